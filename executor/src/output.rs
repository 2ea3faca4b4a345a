//! Results go to standard output, and all else to standard error.

use std::io::{ErrorKind, Write};

use overburden_game::Failure;

/// Writes a line to standard error. `eprintln!` would panic once the reader has gone.
pub fn tell(text: impl std::fmt::Display) {
    _ = writeln!(std::io::stderr(), "{text}");
}

/// Prints a result. A reader that has stopped reading, such as `head`, is no failure.
pub fn print(text: &str) -> Result<(), Failure> {
    match writeln!(std::io::stdout(), "{}", text.trim_end()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::new(error)),
        _ => Ok(()),
    }
}
