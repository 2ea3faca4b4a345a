//! Runs the real editor on a screen of its own, and sends it real mouse and key events.

use std::{fs, path::Path, process::Command, thread::sleep, time::Duration};

use crate::harness::screen::{Program, Screen, eventually};

pub type Pixel = (i32, i32);

/// The editor draws a few frames in this much processor time, in hundredths of a second.
const FEW_FRAMES: u64 = 200;

const OVERBURDEN_MENU: Pixel = (344, 13);
const GAME_DATA_ITEM: Pixel = (360, 39);

const TABLE_BUTTON: Pixel = (1015, 104);
const FILTER_BOX: Pixel = (400, 144);
pub const SELECT_ALL: Pixel = (586, 144);
const PRICE_HEADING: Pixel = (780, 170);
const VALUE_BOX: Pixel = (1020, 639);

pub struct EditorDriver {
    editor: Program,
    pub screen: Screen,
}

impl EditorDriver {
    /// Starts the editor in a folder that holds `data/`, on a scene or a layout. Programs in
    /// that folder's `bin/` take the place of the system's.
    pub fn open(project: &Path, file: &str) -> Self {
        let screen = Screen::new(1440, 791);
        let mut command = Command::new(super::editor_program());
        let path = std::env::var("PATH").unwrap();
        command.env("PATH", format!("{}/bin:{path}", project.display()));
        let editor = screen.open(command.arg(file).current_dir(project), "FyroxEd");
        Self { editor, screen }
    }

    /// Opens the tests' scene, and waits until it is drawn.
    pub fn open_scene(project: &Path) -> Self {
        let mut editor = Self::open(project, "data/scene.rgs");
        editor
            .screen
            .wait_for("the ground shows under the player", |pixels| {
                let [red, green, blue] = pixels.get_pixel(716, 420).0.map(u32::from);
                red > 90 && red > green + 20 && green > blue + 10
            });
        editor.send("mousemove 700 200");
        editor
    }

    pub fn open_game_data(&mut self) {
        self.click(OVERBURDEN_MENU);
        self.click(GAME_DATA_ITEM);
    }

    /// Selects the items that match in the table of Game Data, and types a price or a formula for them.
    /// Return would then set it.
    pub fn prepare_to_set_prices(&mut self, filter: &str, value: &str) {
        self.click(TABLE_BUTTON);
        self.click(FILTER_BOX);
        self.send(&format!("type {filter}"));
        self.click(SELECT_ALL);
        self.click(PRICE_HEADING);
        self.click(VALUE_BOX);
        self.send(&format!("type {value}"));
    }

    /// Without a GPU a frame can take a second, and the editor reads the pointer and Ctrl once a
    /// frame. It sleeps when it has nothing left to do, so each event waits for that.
    pub fn send(&mut self, events: &str) {
        self.screen.xdotool(events);
        let (mut last, mut still) = (None, 0);
        eventually("the editor rests", || {
            assert_eq!(self.editor.status(), None, "the editor has ended");
            sleep(Duration::from_millis(50));
            let (time, running) = self.time();
            still = if !running && last == Some(time) {
                still + 1
            } else {
                0
            };
            last = Some(time);
            (still == 3).then_some(())
        });
    }

    pub fn click(&mut self, (x, y): Pixel) {
        self.send(&format!("mousemove {x} {y} click 1"));
    }

    pub fn drag(&mut self, (x, y): Pixel, (to_x, to_y): Pixel) {
        self.send(&format!("mousemove {x} {y}"));
        // The editor never rests while a button is down. Each step must see a frame drawn instead.
        for events in ["mousedown 1".to_owned(), format!("mousemove {to_x} {to_y}")] {
            self.screen.xdotool(&events);
            let start = self.time().0;
            eventually("the editor has worked on", || {
                (self.time().0 > start + FEW_FRAMES).then_some(())
            });
        }
        self.send("mouseup 1");
    }

    pub fn control(&mut self, key: &str) {
        self.send(&format!("keydown ctrl key {key}"));
        self.send("keyup ctrl");
    }

    /// Returns the processor time that the editor has had, and whether any of its threads wants more.
    fn time(&self) -> (u64, bool) {
        let threads = fs::read_dir(format!("/proc/{}/task", self.editor.id()))
            .unwrap()
            .flatten();
        let statuses =
            threads.filter_map(|thread| fs::read_to_string(thread.path().join("stat")).ok());
        statuses.fold((0, false), |(time, running), status| {
            let fields: Vec<_> = status.rsplit(") ").next().unwrap().split(' ').collect();
            let used = |field: usize| fields[field].parse::<u64>().unwrap();
            (time + used(11) + used(12), running || fields[0] != "S")
        })
    }
}
