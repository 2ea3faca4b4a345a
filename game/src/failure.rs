//! Why the game could not start or go on, in words for the person who ran it.

use std::{
    fmt,
    sync::{Mutex, Once, PoisonError},
};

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

static EXPECTED: Mutex<Option<String>> = Mutex::new(None);

/// While this lives, a panic ends the program with a plain message and status 1.
///
/// The engine reports some faults of its input by panicking, on any of its threads: a graphics
/// driver that is too old, or a damaged scene. Keep it round those calls alone, so that a fault of
/// ours still shows as one.
pub(crate) struct EngineGuard {
    outer: Option<String>,
}

impl EngineGuard {
    /// `meaning` says what a panic means now.
    pub fn new(meaning: impl Into<String>) -> Self {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let usual = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                let Some(meaning) = expect(None) else {
                    return usual(panic);
                };
                let cause = panic.payload_as_str().unwrap_or("no reason given");
                eprintln!("error: {meaning}: {cause}");
                std::process::exit(1);
            }));
        });
        let outer = expect(Some(meaning.into()));
        Self { outer }
    }
}

impl Drop for EngineGuard {
    fn drop(&mut self) {
        expect(self.outer.take());
    }
}

fn expect(meaning: Option<String>) -> Option<String> {
    let mut expected = EXPECTED.lock().unwrap_or_else(PoisonError::into_inner);
    std::mem::replace(&mut expected, meaning)
}
