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
    /// A page of the list of mods, from this one on.
    Mods {
        first: usize,
    },
    ConfirmNewGame,
    /// A game that was left for another. `age` is 0 for the newest.
    EarlierGame {
        age: usize,
        description: String,
    },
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
    /// Switches the mod that has this place in the list.
    Mod(usize),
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
    /// Shows the games that were left for another.
    Earlier,
    /// Goes on to the next of those.
    Older,
    LoadEarlier,
    Mods,
    /// Goes on to the next page of mods.
    MoreMods,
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
            Self::Mod(place) => format!("mod:{}", place + 1),
        }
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
    /// How many games the player has left for another.
    #[serde(skip)]
    pub earlier_games: usize,
    /// How many mods there are.
    #[serde(skip)]
    pub mods: usize,
}

impl Default for MenuState {
    fn default() -> Self {
        Self {
            page: Page::Main,
            focus: Line::Choose(Choice::Resume),
            listening: false,
            earlier_games: 0,
            mods: 0,
        }
    }
}

impl MenuState {
    /// The most buttons that any page has.
    pub const MOST_BUTTONS: usize = 7;
    pub const MODS_ON_A_PAGE: usize = Self::MOST_BUTTONS - 2;

    /// The buttons below whatever else the page has, from the top.
    pub fn buttons(&self) -> impl Iterator<Item = Line> {
        let mods = match self.page {
            Page::Mods { first } => first..self.mods,
            _ => 0..0,
        };
        let choices = self.choices().iter().copied().map(Line::Choose);
        mods.take(Self::MODS_ON_A_PAGE)
            .map(Line::Mod)
            .chain(choices)
    }

    fn choices(&self) -> &'static [Choice] {
        use Choice::*;
        match self.page {
            Page::Main if self.earlier_games > 0 => &[
                Resume,
                Save,
                Settings,
                ReturnToStart,
                NewGame,
                Earlier,
                Quit,
            ],
            Page::Main => &[Resume, Save, Settings, ReturnToStart, NewGame, Quit],
            Page::Settings if self.mods > 0 => &[Controls, Mods, Back],
            Page::Settings => &[Controls, Back],
            Page::Mods { .. } if self.mods > Self::MODS_ON_A_PAGE => &[MoreMods, Back],
            Page::Mods { .. } => &[Back],
            Page::Controls => &[Defaults, Back],
            Page::ConfirmNewGame => &[Back, StartOver],
            Page::EarlierGame { .. } if self.earlier_games > 1 => &[Older, LoadEarlier, Back],
            Page::EarlierGame { .. } => &[LoadEarlier, Back],
            Page::BadSave {
                has_previous: true, ..
            } => &[Previous, StartOver, Quit],
            Page::BadSave { .. } => &[Quit, StartOver],
            Page::Ending => &[Resume],
        }
    }

    /// All its buttons, row by row. The up and down arrows go through the rows.
    pub fn rows(&self) -> Vec<Vec<Line>> {
        let own: Vec<Vec<_>> = match self.page {
            Page::Settings => Setting::VARIANTS
                .iter()
                .map(|&setting| vec![Line::Adjust(setting, 1), Line::Adjust(setting, -1)])
                .collect(),
            Page::Controls => Action::all()
                .map(|action| {
                    (0..Bindings::PER_ACTION)
                        .map(|column| Line::Rebind(action, column))
                        .collect()
                })
                .collect(),
            _ => Vec::new(),
        };
        own.into_iter()
            .chain(self.buttons().map(|line| vec![line]))
            .collect()
    }

    /// The line whose widget has this name.
    pub fn line_named(&self, name: &str) -> Option<Line> {
        self.rows()
            .into_iter()
            .flatten()
            .find(|line| line.name() == name)
    }

    pub fn go_to(&mut self, page: Page) {
        (self.page, self.listening) = (page, false);
        self.focus = self.rows()[0][0];
    }

    /// Moves up or down, round the ends. Among the bindings it keeps to its column.
    pub fn step(&mut self, by: isize) {
        let rows = self.rows();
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
