//! Sends the engine's warnings and errors to standard error, where it would use standard output.

use std::{sync::mpsc, thread::JoinHandle};

use fyrox::core::log::{self, LogMessage, MessageKind};
use overburden_loader::Location;

use crate::output::tell;

/// What the engine says of things that are in order here.
const HARMLESS: [&str; 4] = [
    // A file that no scene refers to needs no `.meta`.
    "Unable to load metadata",
    "Unable to initialize audio output device",
    // The game says the same itself, and names the file.
    "Scene resource loading error",
    "because its parent asset failed to load",
];

pub struct Log {
    sender: mpsc::Sender<LogMessage>,
    printer: JoinHandle<()>,
}

impl Log {
    pub fn start() -> Self {
        let (sender, messages) = mpsc::channel::<LogMessage>();
        log::Log::enable_writing_to_stdout(false);
        log::Log::add_listener(sender.clone());
        let printer = std::thread::spawn(move || {
            for message in messages
                .iter()
                .take_while(|message| !message.content.is_empty())
            {
                let level = match message.kind {
                    _ if HARMLESS.iter().any(|words| message.content.contains(words)) => {
                        continue;
                    }
                    MessageKind::Information => continue,
                    MessageKind::Warning => "warning",
                    MessageKind::Error => "error",
                };
                tell(format!("{level}: {}", message.content.trim_end()));
            }
        });
        Self { sender, printer }
    }

    /// Waits until all has been printed. An empty message marks the end.
    pub fn finish(self) {
        let end = LogMessage {
            kind: MessageKind::Information,
            content: String::new(),
            time: Default::default(),
        };
        if self.sender.send(end).is_ok() {
            _ = self.printer.join();
        }
    }
}

/// Also writes all of the log to a file. Returns false if there is no folder for it.
#[expect(
    clippy::disallowed_methods,
    reason = "the engine writes its log itself"
)]
pub fn also_to(file: &Location) -> bool {
    let has_folder = file
        .with_path(file.with_file_name(""))
        .make_folder()
        .is_ok();
    if has_folder {
        log::Log::set_file_name(file);
    }
    has_folder
}

/// Writes to the log's file alone, without a terminal's colours.
pub fn keep(text: &str) {
    log::Log::info(anstream::adapter::strip_str(text).to_string());
}
