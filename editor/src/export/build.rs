//! Builds the game for release and has it package itself, while the editor goes on.

use std::{
    io::{self, BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, TryRecvError},
};

use crate::project::DATA;

/// Dropping it stops cargo. A crate that is being compiled is still finished.
pub struct Build {
    cargo: Child,
    lines: Receiver<String>,
}

#[derive(Clone, Copy)]
pub enum Target {
    /// The kind of system that the editor runs on.
    Desktop,
    Browser,
}

pub enum Progress {
    /// Cargo or the game has written this line.
    Said(String),
    Succeeded,
    Failed,
}

impl Build {
    pub fn start(target: Target, folder: &Path) -> io::Result<Self> {
        let (program, arguments) = match target {
            Target::Desktop => (
                "cargo",
                format!(
                    "run --locked --release --color never --package executor -- package --data {DATA} --"
                ),
            ),
            Target::Browser => ("bash", "scripts/web".to_owned()),
        };
        let mut cargo = Command::new(program)
            .args(arguments.split(' '))
            .arg(folder)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()?;
        let (sender, lines) = mpsc::channel();
        if let Some(output) = cargo.stderr.take() {
            let mut lines = BufReader::new(output).lines().map_while(Result::ok);
            std::thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
        }
        Ok(Self { cargo, lines })
    }

    /// The next thing that has happened, if anything has.
    pub fn poll(&mut self) -> Option<Progress> {
        match self.lines.try_recv() {
            Ok(line) => Some(Progress::Said(line)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(match self.cargo.wait() {
                Ok(status) if status.success() => Progress::Succeeded,
                _ => Progress::Failed,
            }),
        }
    }
}

impl Drop for Build {
    fn drop(&mut self) {
        _ = self.cargo.kill();
        _ = self.cargo.wait();
    }
}
