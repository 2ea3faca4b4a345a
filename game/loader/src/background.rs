//! Work that a frame must not wait for.

use std::{
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
};

/// Work on a thread of its own. Where there are no threads, as in a browser, it is done at once.
/// Dropping this leaves the work to end by itself.
#[derive(Debug)]
pub struct Background<T>(State<T>);

#[derive(Debug)]
enum State<T> {
    Running(JoinHandle<Option<T>>),
    Done(Option<T>),
}

impl<T: Send + 'static> Background<T> {
    /// `name` is the thread's.
    pub fn start(name: &str, work: impl FnOnce() -> T + Send + 'static) -> Self {
        // A thread that cannot be started does not hand its work back, so the work is shared with it.
        let work = Arc::new(Mutex::new(Some(work)));
        let run = move || {
            let work = work.lock().ok()?.take()?;
            Some(work())
        };
        let started = thread::Builder::new().name(name.into()).spawn(run.clone());
        Self(started.map_or_else(|_| State::Done(run()), State::Running))
    }

    /// Whether [`wait`](Self::wait) would return at once.
    pub fn is_finished(&self) -> bool {
        !matches!(&self.0, State::Running(thread) if !thread.is_finished())
    }

    /// The result, or `None` if the work panicked.
    pub fn wait(self) -> Option<T> {
        match self.0 {
            State::Running(thread) => thread.join().ok()?,
            State::Done(result) => result,
        }
    }
}

#[test]
fn it_is_finished_only_once_its_work_is() {
    let (go_on, gate) = std::sync::mpsc::channel();
    let work = Background::start("test", move || gate.recv().unwrap());
    assert!(!work.is_finished());
    go_on.send(7).unwrap();
    assert_eq!(work.wait(), Some(7));
}
