//! The Escape menu's pages and their input.

use overburden_rules::{
    play::Command,
    settings::{Action, Binding, Bindings, Button, Input, Key},
};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Ask, Choice, List, Press, Router, Setting, Target, Turn, Window, options::adjust};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Page {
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Menu {
    pub page: Page,
    /// The line that Enter presses.
    pub focus: Press,
    /// The focus is a binding that waits for its new key.
    pub listening: bool,
}

impl Page {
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

    /// The lines that the arrows go through.
    fn lines(&self) -> Vec<Press> {
        let own: Vec<_> = match self {
            Self::Settings => (Setting::VARIANTS.iter())
                .map(|&setting| Press::Adjust(setting, 1))
                .collect(),
            Self::Controls => Action::all()
                .map(|action| Press::Rebind(action, 0))
                .collect(),
            _ => Vec::new(),
        };
        let choices = self.choices().iter().copied().map(Press::Choose);
        own.into_iter().chain(choices).collect()
    }
}

impl Menu {
    pub const BINDING_ROWS: usize = 11;

    pub fn at(page: Page) -> Self {
        Self {
            focus: page.lines()[0],
            page,
            listening: false,
        }
    }

    pub(super) fn point_at(&mut self, press: Press) {
        if !self.listening && press != Press::Close {
            self.focus = press;
        }
    }

    /// Moves up or down, round the ends, and returns the line's number.
    fn step(&mut self, by: isize) -> usize {
        let lines = self.page.lines();
        let (first, column) = match self.focus {
            Press::Adjust(setting, _) => (Press::Adjust(setting, 1), 0),
            Press::Rebind(action, column) => (Press::Rebind(action, 0), column),
            other => (other, 0),
        };
        let line = lines.iter().position(|&line| line == first).unwrap_or(0);
        let line = (line as isize + by).rem_euclid(lines.len() as isize) as usize;
        self.focus = match lines[line] {
            Press::Rebind(action, _) => Press::Rebind(action, column),
            other => other,
        };
        line
    }
}

impl Router {
    fn menu(&mut self) -> Option<&mut Menu> {
        match &mut self.window {
            Some(Window::Menu(menu)) => Some(menu),
            _ => None,
        }
    }

    /// Scrolls until `target`'s row has a widget.
    pub fn reveal_binding(&mut self, target: &Target) {
        if let &Target::Button(Press::Rebind(wanted, _)) = target
            && let Some(row) = Action::all().position(|action| action == wanted)
        {
            self.scroll_mut(List::Bindings).reveal(row);
        }
    }

    pub(super) fn menu_press(&mut self, input: Input, turn: &mut Turn) {
        let (binding, hover) = (self.keys.binding(input), self.hover.clone());
        let Some(menu) = self.menu() else { return };
        if menu.listening {
            // Ctrl may be the start of a combination, so alone it counts when it is let go.
            if !matches!(input, Input::Key(key) if key.is_ctrl()) {
                rebind(menu, binding, turn);
            }
            return;
        }
        let focus = menu.focus;
        match (input, hover) {
            (Input::Key(key @ (Key::ArrowUp | Key::ArrowDown)), _) => {
                menu.step(if key == Key::ArrowUp { -1 } else { 1 });
                let focus = Target::Button(menu.focus);
                self.reveal_binding(&focus);
                self.keys.repeat(input);
                turn.sound("select");
            }
            (Input::Key(key @ (Key::ArrowLeft | Key::ArrowRight)), _) => {
                let by = if key == Key::ArrowLeft { -1 } else { 1 };
                match focus {
                    Press::Adjust(setting, _) => self.choose(Press::Adjust(setting, by), turn),
                    Press::Rebind(action, column) => {
                        let column = column.saturating_add_signed(by.into());
                        menu.focus = Press::Rebind(action, column.min(Bindings::PER_ACTION - 1));
                    }
                    _ => {}
                }
            }
            (Input::Key(Key::Enter | Key::NumpadEnter | Key::Space), _) => self.choose(focus, turn),
            (Input::Key(Key::Delete | Key::Backspace), _) => unbind(focus, turn),
            (Input::Button(Button::Right), Target::Button(press)) => unbind(press, turn),
            (Input::Button(Button::Left), Target::Button(press)) => {
                menu.point_at(press);
                self.choose(press, turn);
            }
            (Input::Button(Button::Left), _) => _ = self.grab_scroll_bar(turn),
            _ => {}
        }
    }

    pub(super) fn menu_release(&mut self, input: Input, turn: &mut Turn) {
        if let Some(menu) = self.menu().filter(|menu| menu.listening)
            && matches!(input, Input::Key(key) if key.is_ctrl())
        {
            rebind(menu, input.into(), turn);
        }
    }

    /// What Escape does in the menu.
    pub(super) fn menu_back(&mut self, turn: &mut Turn) {
        let Some(menu) = self.menu() else { return };
        match menu.page {
            _ if menu.listening => menu.listening = false,
            Page::Controls => *menu = Menu::at(Page::Settings),
            Page::Settings | Page::ConfirmNewGame => *menu = Menu::at(Page::Main),
            Page::Main | Page::Ending => self.show(None, turn),
            Page::BadSave { .. } => {}
        }
    }

    fn choose(&mut self, press: Press, turn: &mut Turn) {
        let Some(menu) = self.menu() else { return };
        turn.sound("select");
        match press {
            Press::Adjust(setting, by) => adjust(turn.settings, setting, by),
            Press::Rebind(..) => {
                menu.listening = true;
                // An arrow that is still down must not repeat, and so be taken for the new key.
                self.keys.retain(|_, _| false);
            }
            Press::Close | Press::Choose(Choice::Resume) => self.show(None, turn),
            Press::Choose(Choice::Back) => self.menu_back(turn),
            Press::Choose(Choice::Settings) => *menu = Menu::at(Page::Settings),
            Press::Choose(Choice::Controls) => *menu = Menu::at(Page::Controls),
            Press::Choose(Choice::NewGame) => *menu = Menu::at(Page::ConfirmNewGame),
            Press::Choose(Choice::Defaults) => turn.settings.bindings = Bindings::default(),
            Press::Choose(Choice::ReturnToStart) => {
                turn.apply(Command::ReturnToStart);
                self.show(None, turn);
            }
            Press::Choose(Choice::Save) => turn.asks.push(Ask::Save),
            Press::Choose(Choice::StartOver) => turn.asks.push(Ask::NewGame),
            Press::Choose(Choice::Previous) => turn.asks.push(Ask::Previous),
            Press::Choose(Choice::Quit) => turn.asks.push(Ask::Quit),
            _ => {}
        }
    }
}

fn rebind(menu: &mut Menu, binding: Binding, turn: &mut Turn) {
    menu.listening = false;
    if let Press::Rebind(action, column) = menu.focus
        && let Err(refusal) = turn.settings.bindings.rebind(action, column, binding)
    {
        turn.asks.push(Ask::Refuse(refusal.to_string()));
    }
}

fn unbind(press: Press, turn: &mut Turn) {
    if let Press::Rebind(action, column) = press {
        turn.settings.bindings.clear(action, column);
    }
}
