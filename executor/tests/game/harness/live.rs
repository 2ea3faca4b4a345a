//! Plays the game in a real window and in real time, with real key presses.

use std::process::Command;

use super::{
    Outcome,
    screen::{Program, Screen, eventually},
};

pub struct LiveGame<'a> {
    screen: &'a Screen,
    pub program: Program,
}

impl<'a> LiveGame<'a> {
    /// Runs the command on a screen of 1280 by 720, and waits until the game is drawn.
    pub fn start(screen: &'a Screen, command: &mut Command) -> Self {
        let is_drawn = |picture: &image::RgbImage| picture.get_pixel(640, 680).0 != [0; 3];
        screen.wait_for("the last window has gone", |picture| !is_drawn(picture));
        // The menu's focus follows the pointer, so the pointer must stay away from it.
        screen.xdotool("mousemove 5 300");
        let program = screen.open(command, "Overburden");
        screen.wait_for("the hotbar is drawn", is_drawn);
        Self { screen, program }
    }

    pub fn press(&self, keys: &str) {
        self.screen.xdotool(&format!("key --delay 0 {keys}"));
    }

    /// Sends a signal that `kill` knows by this name.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.program.id());
        Outcome::of(Command::new("sh").args(["-c", &kill])).succeeded();
    }

    /// Presses keys while the game is held still, as on a machine that stalls.
    pub fn press_within_one_frame(&self, keys: &str) {
        self.signal("STOP");
        self.press(keys);
        self.signal("CONT");
    }

    /// Runs xdotool, and waits until the hotbar looks different. The window manager passes the
    /// wheel on in its own time, so a key that is sent straight after it could get there first.
    pub fn change_hotbar(&self, words: &str) {
        let row = |picture: &image::RgbImage| {
            Vec::from_iter((500..780).map(|x| *picture.get_pixel(x, 680)))
        };
        let before = row(&self.screen.pixels());
        self.screen.xdotool(words);
        self.screen
            .wait_for("the hotbar changes", |picture| row(picture) != before);
    }

    /// Opens the menu and chooses Quit. Returns what the game wrote to standard error.
    pub fn quit(self) -> String {
        self.press("Escape Up Return");
        self.wait_for_exit()
    }

    pub fn wait_for_exit(mut self) -> String {
        let status = eventually("the game quits", || self.program.status());
        assert!(status.success(), "{status}");
        self.program.stderr()
    }
}
