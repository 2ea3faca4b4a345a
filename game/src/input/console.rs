//! The designer's console: a line being typed, earlier lines, and what they answered.

use overburden_rules::settings::{Input, Key};

use super::{Ask, Turn};

const LONGEST_LINE: usize = 200;

#[derive(Default)]
pub struct Console {
    pub open: bool,
    pub line: String,
    /// The last few lines and answers, with whether each is a complaint.
    pub log: Vec<(String, bool)>,
    history: Vec<String>,
    /// How many lines back the arrows have gone.
    recalled: usize,
    /// The key that opened it is about to write its letter.
    just_opened: bool,
}

impl Console {
    pub const LOG_LINES: usize = 6;

    pub fn print(&mut self, text: String, is_complaint: bool) {
        self.log.push((text, is_complaint));
        self.log
            .drain(..self.log.len().saturating_sub(Self::LOG_LINES));
    }

    pub(super) fn toggle(&mut self) {
        self.open = !self.open;
        self.just_opened = self.open;
    }

    pub(super) fn tick(&mut self) {
        self.just_opened = false;
    }

    pub(super) fn write(&mut self, text: &str) {
        if !self.open || std::mem::take(&mut self.just_opened) {
            return;
        }
        for letter in text.chars() {
            // Backspace comes as text too, and so repeats as the system has it.
            if letter == '\u{8}' {
                self.line.pop();
            } else if !letter.is_control() && self.line.len() < LONGEST_LINE {
                self.line.push(letter);
            }
        }
    }

    pub(super) fn press(&mut self, input: Input, turn: &mut Turn) {
        self.just_opened = false;
        match input {
            Input::Key(Key::Enter | Key::NumpadEnter) if !self.line.trim().is_empty() => {
                let line = std::mem::take(&mut self.line);
                self.print(format!("> {line}"), false);
                self.history.push(line.clone());
                self.recalled = 0;
                turn.asks.push(Ask::Run(line));
            }
            Input::Key(Key::ArrowUp) => self.recall(1),
            Input::Key(Key::ArrowDown) => self.recall(-1),
            _ => {}
        }
    }

    fn recall(&mut self, back: isize) {
        self.recalled = self
            .recalled
            .saturating_add_signed(back)
            .min(self.history.len());
        let line = self.history.get(self.history.len() - self.recalled);
        self.line = line.cloned().unwrap_or_default();
    }
}
