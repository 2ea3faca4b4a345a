//! The menu's pages, and the lines that each has.

use overburden_rules::settings::{Action, Bindings};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::settings::Setting;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Page {
    #[default]
    Main,
    Settings,
    Controls,
    ConfirmNewGame,
    /// The save could not be read. Nothing is played or written until the player has chosen.
    BadSave {
        why: String,
        has_previous: bool,
    },
    Ending,
}

/// A button of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Line {
    Choose(Choice),
    /// Steps a setting down or up.
    Adjust(Setting, i8),
    /// One of an action's bindings.
    Rebind(Action, usize),
}

/// A button that leads somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub enum Choice {
    Resume,
    Save,
    NewGame,
    ReturnToStart,
    Settings,
    Quit,
    Controls,
    Defaults,
    Back,
    /// Agrees to start a new game.
    StartOver,
    /// Takes the save before one that could not be read.
    Previous,
}

impl Line {
    /// The name of its widget, which is also its target in a replay.
    pub fn name(self) -> String {
        match self {
            Self::Choose(choice) => format!("menu:{}", <&str>::from(choice)),
            Self::Adjust(setting, ..0) => format!("less:{}", <&str>::from(setting)),
            Self::Adjust(setting, _) => format!("more:{}", <&str>::from(setting)),
            Self::Rebind(action, 0) => format!("bind:{action:?}"),
            Self::Rebind(action, column) => format!("bind:{action:?}:{column}"),
        }
    }
}

impl Page {
    /// The most choices that any page has.
    pub const MOST_CHOICES: usize = 6;

    /// The buttons below whatever else the page has, from the top.
    pub fn choices(&self) -> &'static [Choice] {
        use Choice::*;
        match self {
            Self::Main => &[Resume, Save, Settings, ReturnToStart, NewGame, Quit],
            Self::Settings => &[Controls, Back],
            Self::Controls => &[Defaults, Back],
            Self::ConfirmNewGame => &[Back, StartOver],
            Self::BadSave {
                has_previous: true, ..
            } => &[Previous, StartOver, Quit],
            Self::BadSave { .. } => &[Quit, StartOver],
            Self::Ending => &[Resume],
        }
    }

    /// All its buttons, row by row. The up and down arrows go through the rows.
    pub fn rows(&self) -> Vec<Vec<Line>> {
        let own: Vec<Vec<_>> = match self {
            Self::Settings => Setting::VARIANTS
                .iter()
                .map(|&setting| vec![Line::Adjust(setting, 1), Line::Adjust(setting, -1)])
                .collect(),
            Self::Controls => Action::all()
                .map(|action| {
                    (0..Bindings::PER_ACTION)
                        .map(|column| Line::Rebind(action, column))
                        .collect()
                })
                .collect(),
            _ => Vec::new(),
        };
        own.into_iter()
            .chain(
                self.choices()
                    .iter()
                    .map(|&choice| vec![Line::Choose(choice)]),
            )
            .collect()
    }

    /// The line whose widget has this name.
    pub fn line_named(&self, name: &str) -> Option<Line> {
        self.rows()
            .into_iter()
            .flatten()
            .find(|line| line.name() == name)
    }
}

/// Where the player is in the menu.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MenuState {
    pub page: Page,
    /// The line that Enter presses.
    pub focus: Line,
    /// The focus is a binding that waits for its new key.
    pub listening: bool,
}

impl Default for MenuState {
    fn default() -> Self {
        Self::at(Page::Main)
    }
}

impl MenuState {
    pub fn at(page: Page) -> Self {
        Self {
            focus: page.rows()[0][0],
            page,
            listening: false,
        }
    }

    /// Moves up or down, round the ends. Among the bindings it keeps to its column.
    pub fn step(&mut self, by: isize) {
        let rows = self.page.rows();
        let row = rows
            .iter()
            .position(|row| row.contains(&self.focus))
            .unwrap_or(0);
        let next = rows[(row as isize + by).rem_euclid(rows.len() as isize) as usize][0];
        self.focus = match (next, self.focus) {
            (Line::Rebind(action, _), Line::Rebind(_, column)) => Line::Rebind(action, column),
            _ => next,
        };
    }
}
