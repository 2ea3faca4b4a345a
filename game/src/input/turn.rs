//! What the router may touch while it handles an event, and what it leaves for the session to do.

use fyrox_ui::UserInterface;
use overburden_rules::{
    play::{Command, Game},
    settings::Settings,
};

use crate::view::Shot;

pub struct Turn<'a> {
    pub game: &'a mut Game,
    pub settings: &'a mut Settings,
    /// For hit testing. The router never changes a widget.
    pub ui: &'a UserInterface,
    pub shot: Shot,
    pub asks: &'a mut Vec<Ask>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ask {
    Sound(&'static str),
    Refuse(String),
    /// A window has opened or closed.
    Switched,
    /// A line from the console.
    Run(String),
    Save,
    NewGame,
    /// Play on from the save before the one that could not be read.
    Previous,
    Quit,
}

impl Turn<'_> {
    /// Gives the rules a command, and has a refusal shown. Returns whether it was carried out.
    pub(super) fn apply(&mut self, command: impl Into<Command>) -> bool {
        let outcome = self.game.apply(command);
        if let Some(refusal) = outcome.as_ref().err().filter(|why| !why.is_obvious()) {
            self.asks.push(Ask::Refuse(refusal.to_string()));
        }
        outcome.is_ok()
    }

    pub(super) fn sound(&mut self, name: &'static str) {
        self.asks.push(Ask::Sound(name));
    }
}
