//! Why the game could not start or go on, in words for the person who ran it.

use std::{
    cell::Cell,
    fmt,
    io::IsTerminal,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Mutex, Once, PoisonError},
};

use overburden_data::Problems;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure(String);

impl Failure {
    pub fn new(cause: impl fmt::Display) -> Self {
        Self(cause.to_string())
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0.trim_end())
    }
}

impl std::error::Error for Failure {}

impl From<Problems> for Failure {
    fn from(problems: Problems) -> Self {
        let colour = std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
        Self::new(format!(
            "the data has errors\n\n{}",
            problems.render(colour)
        ))
    }
}

static EXPECTED: Mutex<Option<String>> = Mutex::new(None);

thread_local! {
    /// Whether this thread is inside `catch_engine_panic`.
    static CATCHING: Cell<bool> = const { Cell::new(false) };
}

/// While this lives, a panic ends the program with a plain message and status 1.
///
/// The engine reports a display or a graphics driver that will not do by panicking. Keep it round
/// those calls alone, so that a fault of ours still shows as one.
pub(crate) struct EngineGuard {
    outer: Option<String>,
}

impl EngineGuard {
    /// `meaning` is the message that a panic ends the program with.
    pub fn new(meaning: impl Into<String>) -> Self {
        install_panic_hook();
        let outer = expect(Some(meaning.into()));
        Self { outer }
    }
}

impl Drop for EngineGuard {
    fn drop(&mut self) {
        expect(self.outer.take());
    }
}

/// Runs a call into the engine that may panic on a user's file, and returns the panic's message.
pub(crate) fn catch_engine_panic<T>(call: impl FnOnce() -> T) -> Result<T, String> {
    install_panic_hook();
    let outer = CATCHING.replace(true);
    let outcome = catch_unwind(AssertUnwindSafe(call));
    CATCHING.set(outer);
    outcome.map_err(|panic| {
        let text = panic.downcast_ref::<&str>().map(|text| text.to_string());
        text.or(panic.downcast_ref::<String>().cloned())
            .unwrap_or_default()
    })
}

fn install_panic_hook() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            if CATCHING.get() {
                return;
            }
            let Some(meaning) = expect(None) else {
                return usual(panic);
            };
            let cause = panic.payload_as_str().unwrap_or("no reason given");
            eprintln!("error: {meaning}: {cause}");
            std::process::exit(1);
        }));
    });
}

/// Sets what a panic means from now on, and returns what it meant before.
fn expect(meaning: Option<String>) -> Option<String> {
    let mut expected = EXPECTED.lock().unwrap_or_else(PoisonError::into_inner);
    std::mem::replace(&mut expected, meaning)
}
