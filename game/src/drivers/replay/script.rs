//! Where a replay's lines come from: a file, or another program as it goes.

use std::{
    io::{self, BufRead},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    time::Duration,
};

use overburden_loader::{Location, NotText, decode};

use crate::Failure;

pub struct Script {
    name: String,
    lines: Receiver<io::Result<String>>,
    interactive: bool,
    pub(super) reloads_only_on_wait: bool,
    /// The number of the last line that was taken.
    number: usize,
}

impl Script {
    pub fn open(file: &Location) -> Result<Self, Failure> {
        let name = file.display().to_string();
        let bytes = file
            .read()
            .map_err(|error| Failure::new(format!("the script {name} cannot be read: {error}")))?;
        let text = text_of(&bytes).map_err(|why| Failure::new(format!("{name}: {why}")))?;
        Ok(Self::of_text(name, &text))
    }

    /// Each line is run as it arrives. With `reloads_only_on_wait`, changed data is looked for only before a `wait`.
    pub fn from_stdin(reloads_only_on_wait: bool) -> Self {
        let (sender, lines) = mpsc::sync_channel(64);
        std::thread::spawn(move || {
            let lines = io::stdin().lock().split(b'\n');
            lines
                .map(|line| line.and_then(|bytes| text_of(&bytes).map_err(io::Error::other)))
                .try_for_each(|line| sender.send(line))
        });
        Self {
            name: "standard input".to_owned(),
            lines,
            interactive: true,
            reloads_only_on_wait,
            number: 0,
        }
    }

    /// `name` is for messages.
    pub fn of_text(name: String, text: &str) -> Self {
        let (sender, lines) = mpsc::channel();
        for line in text.replace("\r\n", "\n").split(['\n', '\r']) {
            _ = sender.send(Ok(line.to_owned()));
        }
        Self {
            name,
            lines,
            interactive: false,
            reloads_only_on_wait: false,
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
    pub(super) fn next(
        &mut self,
        timeout: Duration,
    ) -> Result<io::Result<String>, RecvTimeoutError> {
        let line = match self.interactive {
            true => self.lines.recv_timeout(timeout),
            false => self
                .lines
                .try_recv()
                .or(Err(RecvTimeoutError::Disconnected)),
        };
        line.inspect(|_| self.number += 1)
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
