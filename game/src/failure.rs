//! Why the game could not start or go on, in words for the person who ran it.

use std::{
    cell::Cell,
    fmt,
    io::IsTerminal,
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    sync::Once,
};

use overburden_loader::Problems;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.trim_end())]
pub struct Failure(String);

impl Failure {
    pub fn new(cause: impl fmt::Display) -> Self {
        Self(cause.to_string())
    }
}

impl From<Problems> for Failure {
    fn from(problems: Problems) -> Self {
        let colour = std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
        Self::new(format!(
            "the data has errors\n\n{}",
            problems.render(colour)
        ))
    }
}

thread_local! {
    /// Whether a panic on this thread is the engine's way to report an error.
    static CATCHING: Cell<bool> = const { Cell::new(false) };
}

/// Runs a call into the engine, and returns the message of a panic in it.
///
/// The engine panics on some damaged files, and on a display or a graphics driver that will not do.
/// Keep this round those calls alone, so that a fault of ours still shows as one.
pub(crate) fn catch_engine_panic<T>(call: impl FnOnce() -> T) -> Result<T, String> {
    // A browser can catch no panic, so there it must be shown.
    if cfg!(panic = "abort") {
        return Ok(call());
    }
    static QUIET_HOOK: Once = Once::new();
    QUIET_HOOK.call_once(|| {
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            if !CATCHING.get() {
                usual(panic);
            }
        }));
    });
    let outer = CATCHING.replace(true);
    let outcome = catch_unwind(AssertUnwindSafe(call));
    let was_catching = CATCHING.replace(outer);
    outcome.map_err(|panic| {
        if !was_catching {
            resume_unwind(panic);
        }
        let text = panic.downcast_ref::<&str>().map(|text| text.to_string());
        text.or(panic.downcast_ref::<String>().cloned())
            .unwrap_or_default()
    })
}

/// Called within [`catch_engine_panic`] once the risky part is over. A later panic is a fault again.
pub(crate) fn stop_catching() {
    CATCHING.set(false);
}
