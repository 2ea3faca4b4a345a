//! Work that takes longer than a frame. It is an `async` function that calls [`pause`] between its
//! pieces, so that a window or a web page can go on answering while it is done.

use std::{
    future::poll_fn,
    pin::Pin,
    task::{Context, Poll, Waker},
};

pub struct Loading<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Loading<T> {
    /// `work` may await nothing but [`pause`], and other such work.
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Works until the next pause, and gives the result if that was the last piece.
    pub fn next_piece(&mut self) -> Option<T> {
        let mut context = Context::from_waker(Waker::noop());
        match self.0.as_mut().poll(&mut context) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.next_piece() {
                return result;
            }
        }
    }
}

/// Ends a piece of [`Loading`].
pub async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| match std::mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    })
    .await;
}

/// A browser has no threads, so there the work goes on piece by piece.
#[cfg(target_family = "wasm")]
pub async fn on_a_thread<T>(work: impl Future<Output = T>) -> T {
    work.await
}

/// Does work on another thread, and pauses until it is done.
#[cfg(not(target_family = "wasm"))]
pub async fn on_a_thread<T: Send + 'static>(work: impl Future<Output = T> + Send + 'static) -> T {
    let thread = overburden_loader::Background::start("loading", || Loading::new(work).finish());
    while !thread.is_finished() {
        // A caller that asks again at once would otherwise take a core from the thread.
        std::thread::sleep(std::time::Duration::from_micros(100));
        pause().await;
    }
    thread.wait().expect("loading has crashed")
}

#[test]
fn each_pause_ends_one_piece() {
    let mut loading = Loading::new(async {
        pause().await;
        pause().await;
        7
    });
    assert_eq!(
        [(); 3].map(|()| loading.next_piece()),
        [None, None, Some(7)]
    );
}
