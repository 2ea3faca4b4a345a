//! What has just happened, kept for as long as it stays on the screen.

use std::collections::VecDeque;

use overburden_rules::play::{Floater, Notice, Tone};

const MOST_NOTICES: usize = 5;
const MOST_FLOATERS: usize = 12;
pub const CONSOLE_LINES: usize = 6;
/// Lifetimes, in ticks.
const NOTICE_LIFE: u32 = 210;
const FLOATER_LIFE: u32 = 50;
const REFUSAL_LIFE: u32 = 180;
/// A notice fades during its last ticks.
const FADE: u32 = 20;

#[derive(Default)]
pub struct Notifications {
    /// Why the last reload of the RON files failed, until one succeeds.
    pub data_errors: Vec<String>,
    /// The same for the layouts, the theme's files and the words.
    pub interface_errors: Vec<String>,
    pub word_errors: Vec<String>,
    /// The console's last lines and answers, each with whether it is an error.
    console_log: VecDeque<(String, bool)>,
    /// Each of these comes with the ticks that it has left.
    notices: VecDeque<(Notice, u32)>,
    floaters: VecDeque<(Floater, u32)>,
    refusal: Option<(String, u32)>,
}

impl Notifications {
    pub fn add_notice(&mut self, notice: Notice) {
        self.notices.retain(|(shown, _)| shown.text != notice.text);
        // Long ones, such as a failed save, get time to be read.
        let life = NOTICE_LIFE.max(notice.text.len() as u32 * 4);
        push(&mut self.notices, (notice, life), MOST_NOTICES);
    }

    pub fn say(&mut self, text: impl Into<String>, tone: Tone) {
        self.add_notice(Notice {
            text: text.into(),
            tone,
            item: None,
        });
    }

    pub fn add_floater(&mut self, floater: Floater) {
        push(&mut self.floaters, (floater, FLOATER_LIFE), MOST_FLOATERS);
    }

    pub fn print_in_console(&mut self, text: String, is_error: bool) {
        push(&mut self.console_log, (text, is_error), CONSOLE_LINES);
    }

    /// A window shows a refusal in its last line. Without one, it is a notice.
    pub fn refuse(&mut self, why: String, window_is_open: bool) {
        if window_is_open {
            self.refusal = Some((why, REFUSAL_LIFE));
        } else {
            self.say(why, Tone::Bad);
        }
    }

    pub fn clear_refusal(&mut self) {
        self.refusal = None;
    }

    /// Counts a tick. Returns whether a refusal has run out.
    pub fn tick(&mut self) -> bool {
        fn lives_on<T>((_, left): &mut (T, u32)) -> bool {
            *left -= 1;
            *left > 0
        }
        self.notices.retain_mut(lives_on);
        self.floaters.retain_mut(lives_on);
        self.refusal.take_if(|refusal| !lives_on(refusal)).is_some()
    }

    /// Whether any of them has yet to run out.
    pub fn is_fading(&self) -> bool {
        !self.notices.is_empty() || !self.floaters.is_empty() || self.refusal.is_some()
    }

    pub fn refusal(&self) -> Option<&str> {
        self.refusal.as_ref().map(|(why, _)| why.as_str())
    }

    pub fn errors(&self) -> impl Iterator<Item = &str> {
        self.data_errors
            .iter()
            .chain(&self.word_errors)
            .chain(&self.interface_errors)
            .map(String::as_str)
    }

    pub fn console_log(&self) -> impl Iterator<Item = &(String, bool)> {
        self.console_log.iter()
    }

    /// Oldest first, each with its opacity.
    pub fn notices(&self) -> impl ExactSizeIterator<Item = (&Notice, f32)> {
        self.notices
            .iter()
            .map(|(notice, left)| (notice, (*left as f32 / FADE as f32).min(1.0)))
    }

    /// Newest first, each with how much of its life is left, from 1 down to 0.
    pub fn floaters(&self) -> impl Iterator<Item = (&Floater, f32)> {
        let floaters = self.floaters.iter().rev();
        floaters.map(|(floater, left)| (floater, *left as f32 / FLOATER_LIFE as f32))
    }
}

/// Adds to the end of a queue, and drops the oldest if there are then more than `most`.
fn push<T>(queue: &mut VecDeque<T>, item: T, most: usize) {
    queue.push_back(item);
    queue.drain(..queue.len().saturating_sub(most));
}
