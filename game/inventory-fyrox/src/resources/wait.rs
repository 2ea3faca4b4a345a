//! Waiting for the engine to load something, with threads or without.

use std::{
    pin::pin,
    sync::OnceLock,
    task::{Context, Poll, Waker},
};

use fyrox::core::futures::executor::block_on;

static RUN_TASKS: OnceLock<fn() -> bool> = OnceLock::new();

/// In a browser the engine's tasks share the one thread, so whoever waits must run them. `run_tasks`
/// runs those that are ready, and tells whether there were any.
pub fn set_task_runner(run_tasks: fn() -> bool) {
    _ = RUN_TASKS.set(run_tasks);
}

/// Returns when a resource, or anything that awaits resources, is done.
///
/// # Panics
/// If there is a [task runner](set_task_runner), and no task is left that could finish it.
pub fn wait_for<F: Future>(future: F) -> F::Output {
    let Some(run_tasks) = RUN_TASKS.get() else {
        return block_on(future);
    };
    let (mut future, mut context) = (pin!(future), Context::from_waker(Waker::noop()));
    loop {
        match future.as_mut().poll(&mut context) {
            Poll::Ready(done) => return done,
            Poll::Pending => assert!(run_tasks(), "a file is awaited that nothing is loading"),
        }
    }
}
