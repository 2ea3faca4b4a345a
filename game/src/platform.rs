//! What the program round the game gives it. This is all that the game knows of a desktop or a browser.

use std::{
    io::{self, Write},
    sync::OnceLock,
    time::Duration,
};

use overburden_loader::Location;

static CURRENT: OnceLock<Platform> = OnceLock::new();

#[derive(Clone, Copy)]
pub struct Platform {
    /// Prints a line of a replay's or a benchmark's results.
    pub print: fn(&str) -> io::Result<()>,
    /// Whether the menus offer Quit. A page cannot close itself.
    pub can_quit: bool,
    /// How often a game at rest looks at gamepads and files. A browser tells only what a pad is
    /// doing now, so there a press that falls between two looks is lost.
    pub poll_every: Duration,
    /// Is told at each frame whether the game is loading, and so keeps its picture.
    pub show_loading: fn(bool),
    /// Gives the next file that was dropped on a page. A desktop's window reports its own.
    pub dropped_file: fn() -> Option<Location>,
    /// Is told the name and the bytes of a mod that was installed, for a data folder that does not last.
    pub keep_mod: fn(&str, &[u8]),
}

impl Platform {
    const DESKTOP: Self = Self {
        print: |line| {
            let mut out = io::stdout().lock();
            writeln!(out, "{line}").and_then(|()| out.flush())
        },
        can_quit: true,
        poll_every: Duration::from_millis(50),
        show_loading: |_| {},
        dropped_file: || None,
        keep_mod: |_, _| {},
    };

    /// Takes the place of the desktop. Call it once, before the game starts.
    pub fn install(self) {
        _ = CURRENT.set(self);
    }

    pub(crate) fn current() -> Self {
        CURRENT.get().copied().unwrap_or(Self::DESKTOP)
    }
}
