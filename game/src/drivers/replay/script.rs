//! Where a replay's lines come from: a file, or another program as it goes.

use std::{
    io::BufRead,
    path::Path,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    time::Duration,
};

use overburden_loader::{NotText, decode};

use crate::Failure;

pub struct Script {
    name: String,
    lines: Receiver<std::io::Result<String>>,
    interactive: bool,
    /// The number of the last line that was taken.
    number: usize,
}

pub(super) enum Next {
    Line(String),
    NotYet,
    End,
}

impl Script {
    pub fn open(file: &Path) -> Result<Self, Failure> {
        let name = file.display().to_string();
        let bytes = std::fs::read(file)
            .map_err(|error| Failure::new(format!("the script {name} cannot be read: {error}")))?;
        let text = text_of(&bytes).map_err(|why| Failure::new(format!("{name}: {why}")))?;
        Ok(Self::of_text(name, &text))
    }

    /// Each line is run as it arrives.
    pub fn from_stdin() -> Self {
        let (sender, lines) = mpsc::sync_channel(64);
        std::thread::spawn(move || {
            let lines = std::io::stdin().lock().split(b'\n');
            lines
                .map(|line| line.and_then(|bytes| text_of(&bytes).map_err(std::io::Error::other)))
                .try_for_each(|line| sender.send(line))
        });
        Self {
            name: "standard input".to_owned(),
            lines,
            interactive: true,
            number: 0,
        }
    }

    pub(crate) fn of_text(name: String, text: &str) -> Self {
        let (sender, lines) = mpsc::channel();
        for line in text.replace("\r\n", "\n").split(['\n', '\r']) {
            _ = sender.send(Ok(line.to_owned()));
        }
        Self {
            name,
            lines,
            interactive: false,
            number: 0,
        }
    }

    /// Whether whoever writes the lines may be changing the data between them.
    pub(super) fn is_interactive(&self) -> bool {
        self.interactive
    }

    /// Names the last line taken.
    pub(super) fn place(&self) -> String {
        format!("{}, line {}", self.name, self.number)
    }

    /// Waits no longer than `timeout`.
    pub(super) fn next(&mut self, timeout: Duration) -> Result<Next, String> {
        match self.lines.recv_timeout(timeout) {
            Ok(line) => {
                self.number += 1;
                line.map(Next::Line).map_err(|error| error.to_string())
            }
            Err(RecvTimeoutError::Timeout) => Ok(Next::NotYet),
            Err(RecvTimeoutError::Disconnected) => Ok(Next::End),
        }
    }
}

/// A letter in another encoding can only be in a comment or in a bad step, so it is let through.
fn text_of(bytes: &[u8]) -> Result<String, NotText> {
    decode(bytes).or_else(|why| {
        if why.so_far.contains('\0') {
            Err(why)
        } else {
            Ok(why.so_far)
        }
    })
}
