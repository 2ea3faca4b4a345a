//! The menu's pages, and the lines that each has.

use overburden_data::Action;
use overburden_rules::settings::Bindings;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::settings::Setting;
use crate::{
    Platform,
    ui::{GameEntry, Start},
};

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
    Title,
    /// A page of the campaigns that a new game can be of.
    Campaigns {
        first: usize,
    },
    /// The choice of a seed for the game that has this place in the list.
    World {
        game: usize,
        seed: u64,
        /// The first digit that is typed replaces a seed that was only offered.
        is_typed: bool,
    },
    /// A page of the saved games.
    Saves {
        first: usize,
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
    /// Plays the game that has this place in the list.
    Game(usize),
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
    Title,
    /// Shows the campaigns.
    Campaigns,
    /// Shows the saved games.
    Load,
    Mods,
    /// Plays the world of the chosen seed.
    Begin,
    /// Plays it with everything free.
    Sandbox,
    /// Offers another seed.
    OtherSeed,
    /// Goes on to the next page of a list.
    More,
}

impl Line {
    /// An action's row on the Controls page.
    pub fn bindings_of(action: Action) -> Vec<Self> {
        Vec::from_iter((0..Bindings::PER_ACTION).map(|column| Self::Rebind(action, column)))
    }

    /// The name of its widget, which is also its target in a replay.
    pub fn name(self) -> String {
        match self {
            Self::Choose(choice) => format!("menu:{}", <&str>::from(choice)),
            Self::Adjust(setting, ..0) => format!("less:{}", <&str>::from(setting)),
            Self::Adjust(setting, _) => format!("more:{}", <&str>::from(setting)),
            Self::Rebind(action, 0) => format!("bind:{action:?}"),
            Self::Rebind(action, column) => format!("bind:{action:?}:{column}"),
            Self::Game(place) => format!("game:{}", place + 1),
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
    /// The player has come here from the title screen, and goes back to it.
    #[serde(default)]
    pub from_title: bool,
    /// The game behind the title screen has been played.
    #[serde(skip)]
    pub has_begun: bool,
    #[serde(skip)]
    pub games: Vec<GameEntry>,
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
            from_title: false,
            has_begun: false,
            games: Vec::new(),
            mods: 0,
        }
    }
}

impl MenuState {
    /// The most buttons that any page has.
    pub const MOST_BUTTONS: usize = 7;
    const ENTRIES_ON_A_PAGE: usize = Self::MOST_BUTTONS - 2;

    /// The whole list that this page shows a part of, and where that part starts.
    fn entries(&self) -> (Vec<Line>, usize) {
        let games = |new: bool| {
            let places =
                (0..self.games.len()).filter(|&at| (self.games[at].start == Start::New) == new);
            places.map(Line::Game).collect()
        };
        match self.page {
            Page::Mods { first } => ((0..self.mods).map(Line::Mod).collect(), first),
            Page::Campaigns { first } => (games(true), first),
            Page::Saves { first } => (games(false), first),
            _ => (Vec::new(), 0),
        }
    }

    /// Takes a new list of games, and keeps the focus on a button that is there.
    pub fn set_games(&mut self, games: &[GameEntry], has_begun: bool) {
        (self.games, self.has_begun) = (games.to_vec(), has_begun);
        if !self.rows().iter().flatten().any(|line| *line == self.focus) {
            self.go_to(self.page.clone());
        }
    }

    /// Goes on to the next part of the list, or from its end back to its start.
    pub fn turn_page(&mut self) {
        let (mut page, count) = (self.page.clone(), self.entries().0.len());
        if let Page::Mods { first } | Page::Campaigns { first } | Page::Saves { first } = &mut page
        {
            *first = Some(*first + Self::ENTRIES_ON_A_PAGE)
                .filter(|&next| next < count)
                .unwrap_or(0);
        }
        self.go_to(page);
    }

    /// Changes the seed by what was typed: digits are added while it fits, and Backspace takes one off.
    pub fn type_seed(&mut self, text: &str) {
        let Page::World { seed, is_typed, .. } = &mut self.page else {
            return;
        };
        for letter in text.chars() {
            let typed = match letter.to_digit(10) {
                Some(digit) if !*is_typed => Some(digit.into()),
                Some(digit) => seed
                    .checked_mul(10)
                    .and_then(|it| it.checked_add(digit.into())),
                None => (letter == '\u{8}').then_some(*seed / 10),
            };
            if let Some(typed) = typed {
                (*seed, *is_typed) = (typed, true);
            }
        }
    }

    /// The game of this line, or else the first on the page.
    pub fn game_shown_at(&self, focus: Line) -> Option<&GameEntry> {
        if let Page::World { game, .. } = self.page {
            return self.games.get(game);
        }
        [focus]
            .into_iter()
            .chain(self.buttons())
            .find_map(|line| match line {
                Line::Game(place) => self.games.get(place),
                _ => None,
            })
    }

    /// The buttons below whatever else the page has, from the top.
    pub fn buttons(&self) -> impl Iterator<Item = Line> {
        let (entries, first) = self.entries();
        let more = (entries.len() > Self::ENTRIES_ON_A_PAGE).then_some(Choice::More);
        let has_saves = self.games.iter().any(|game| game.start != Start::New);
        let applies = move |choice: &Choice| match choice {
            Choice::Resume => self.has_begun || !self.from_title,
            Choice::Load => has_saves,
            Choice::Mods => self.mods > 0,
            Choice::Quit => Platform::current().can_quit,
            _ => true,
        };
        let choices = more
            .into_iter()
            .chain(self.choices().iter().copied().filter(applies));
        (entries
            .into_iter()
            .skip(first)
            .take(Self::ENTRIES_ON_A_PAGE))
        .chain(choices.map(Line::Choose))
    }

    fn choices(&self) -> &'static [Choice] {
        use Choice::*;
        match self.page {
            Page::Main => &[Resume, Save, Settings, ReturnToStart, NewGame, Title, Quit],
            Page::Title => &[Resume, Campaigns, Load, Mods, Settings, Quit],
            Page::Settings if self.from_title => &[Controls, Back],
            Page::Settings => &[Controls, Mods, Back],
            Page::Mods { .. } | Page::Campaigns { .. } | Page::Saves { .. } => &[Back],
            Page::World { .. } => &[Begin, Sandbox, OtherSeed, Back],
            Page::Controls => &[Defaults, Back],
            Page::ConfirmNewGame => &[Back, StartOver],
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
            Page::Controls => Action::all().map(Line::bindings_of).collect(),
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
