//! Which keys and buttons do what.
//!
//! A clash is allowed and reported, never settled silently: the player may be halfway through
//! swapping two keys.

use std::collections::BTreeMap;

use overburden_data::Action;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::{Binding, Context, Keyboard, action};

type Table = BTreeMap<Action, Vec<Binding>>;

/// The bindings of every action on one device. An action that a file leaves out keeps its defaults.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Table", into = "Table")]
pub struct Bindings(Table);

/// Two actions that answer to one binding at the same time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub binding: Binding,
    pub actions: [Action; 2],
}

/// Why a binding was not accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RebindRefusal {
    Escape,
    TooMany,
}

impl Bindings {
    /// How many bindings one action can have.
    pub const PER_ACTION: usize = 3;

    /// The defaults of a gamepad.
    pub fn of_a_pad() -> Self {
        let buttons = |action| {
            action::default_pad_buttons(action)
                .iter()
                .map(|&it| it.into())
                .collect()
        };
        Self(
            Action::all()
                .map(|action| (action, buttons(action)))
                .collect(),
        )
    }

    /// Reads a gamepad's bindings, of which those that are left out keep a gamepad's defaults.
    pub(super) fn read_for_a_pad<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        (Self::of_a_pad().changed_by(Table::deserialize(from)?)).map_err(D::Error::custom)
    }

    fn changed_by(mut self, table: Table) -> Result<Self, RebindRefusal> {
        for (action, list) in table {
            self.0.insert(action, Vec::new());
            for (place, binding) in list.into_iter().enumerate() {
                self.rebind(action, place, binding)?;
            }
        }
        Ok(self)
    }

    /// The action's bindings, the one that prompts name first.
    pub fn of(&self, action: Action) -> &[Binding] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    /// What a press asks for, in the order of [`Action`].
    ///
    /// Ctrl matters only where some action wants it, so holding it does not stop the player
    /// walking. In a window, a key that moves the focus does not also move the player.
    pub fn actions(&self, keyboard: &Keyboard, pressed: Binding, context: Context) -> Vec<Action> {
        let bound_to = |binding| -> Vec<Action> {
            Action::all()
                .filter(|&action| {
                    action::applies_in(action, context) && self.of(action).contains(&binding)
                })
                .collect()
        };
        let mut actions = bound_to(keyboard.binding_of(pressed));
        if actions.is_empty() {
            actions = bound_to(pressed.with_ctrl(false));
        }
        if actions
            .iter()
            .any(|&action| action::works_the_focus(action))
        {
            actions.retain(|&action| !action::moves_the_player(action));
        }
        actions
    }

    /// Replaces the action's binding number `place` (from 0), or adds one if it has no such.
    pub fn rebind(
        &mut self,
        action: Action,
        place: usize,
        binding: Binding,
    ) -> Result<(), RebindRefusal> {
        if binding.input.is_escape() {
            return Err(RebindRefusal::Escape);
        }
        if place >= Self::PER_ACTION {
            return Err(RebindRefusal::TooMany);
        }
        let bindings = self.0.entry(action).or_default();
        let already = bindings.iter().position(|&other| other == binding);
        match (already, place < bindings.len()) {
            (Some(other), true) => bindings.swap(other, place),
            (Some(_), false) => {}
            (None, true) => bindings[place] = binding,
            (None, false) => bindings.push(binding),
        }
        Ok(())
    }

    /// Removes the action's binding number `place`; later ones move up.
    pub fn clear(&mut self, action: Action, place: usize) {
        let bindings = self.0.entry(action).or_default();
        if place < bindings.len() {
            bindings.remove(place);
        }
    }

    /// Every clash. Talking and jumping may share a key, as may walking and moving the focus.
    pub fn conflicts(&self) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        for first in Action::all() {
            for second in Action::all().filter(|&second| first < second && clash(first, second)) {
                let shared = self.of(first).iter();
                let shared = shared.filter(|binding| self.of(second).contains(binding));
                conflicts.extend(shared.map(|&binding| Conflict {
                    binding,
                    actions: [first, second],
                }));
            }
        }
        conflicts
    }
}

fn clash(first: Action, second: Action) -> bool {
    let meant = matches!(
        (first, second),
        (Action::Talk, Action::Jump | Action::PocketOre)
    ) || action::moves_the_player(first) && action::works_the_focus(second);
    !meant && action::share_a_context(first, second)
}

impl Default for Bindings {
    fn default() -> Self {
        let defaults = Action::all().map(|action| (action, action::default_bindings(action)));
        Self(defaults.collect())
    }
}

impl TryFrom<Table> for Bindings {
    type Error = RebindRefusal;

    fn try_from(table: Table) -> Result<Self, RebindRefusal> {
        Self::default().changed_by(table)
    }
}

impl From<Bindings> for Table {
    fn from(bindings: Bindings) -> Self {
        bindings.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Key;
    use overburden_data::text::{Worded, Words};

    fn press(key: Key, context: Context) -> Vec<Action> {
        Bindings::default().actions(&Keyboard::default(), key.into(), context)
    }

    #[test]
    fn the_defaults_bind_everything_without_a_clash() {
        let bindings = Bindings::default();
        assert_eq!(bindings.conflicts(), []);
        let pad = Bindings::of_a_pad();
        let is_bound = |action| !bindings.of(action).is_empty() || !pad.of(action).is_empty();
        assert!(Action::all().all(is_bound));
    }

    #[test]
    fn space_offers_talking_before_jumping() {
        let both = [Action::Talk, Action::Jump];
        assert_eq!(press(Key::Space, Context::Play), both);
    }

    #[test]
    fn in_the_inventory_letters_walk_and_arrows_do_not() {
        assert_eq!(press(Key::KeyA, Context::Inventory), [Action::WalkLeft]);
        let focus = [Action::FocusLeft];
        assert_eq!(press(Key::ArrowLeft, Context::Inventory), focus);
    }

    #[test]
    fn at_the_merchant_tab_switches_grid_and_hotbar_and_walking_wait() {
        assert_eq!(press(Key::Tab, Context::Merchant), [Action::SwitchGrid]);
        for key in [Key::KeyA, Key::Digit1, Key::KeyI] {
            assert_eq!(press(key, Context::Merchant), []);
        }
    }

    #[test]
    fn ctrl_is_needed_to_undo_and_does_not_stop_walking() {
        let with_ctrl = |key: Key| {
            Bindings::default().actions(
                &Keyboard::default(),
                Binding::from(key).with_ctrl(true),
                Context::Play,
            )
        };
        assert_eq!(press(Key::KeyZ, Context::Play), []);
        assert_eq!(with_ctrl(Key::KeyZ), [Action::Undo]);
        assert_eq!(with_ctrl(Key::KeyD), [Action::WalkRight]);
    }

    #[test]
    fn a_rebound_key_changes_the_prompt_and_its_clash_shows_until_cleared() {
        let mut bindings = Bindings::default();
        bindings.rebind(Action::Talk, 0, Key::KeyE.into()).unwrap();
        assert_eq!(bindings.of(Action::Talk)[0], Key::KeyE.into());
        let clash = bindings.conflicts()[0].worded(Words::english());
        assert_eq!(clash, "E is both \"Talk, trade or use\" and \"Turn right\"");
        bindings.clear(Action::TurnRight, 0);
        assert_eq!(bindings.conflicts(), []);
        assert_eq!(bindings.of(Action::TurnRight), []);
    }

    #[test]
    fn escape_and_a_fourth_binding_are_refused() {
        let mut bindings = Bindings::default();
        let escape = bindings.rebind(Action::Jump, 0, Key::Escape.into());
        assert_eq!(escape, Err(RebindRefusal::Escape));
        let fourth = bindings.rebind(Action::Jump, 3, Key::KeyJ.into());
        assert_eq!(fourth, Err(RebindRefusal::TooMany));
        assert_eq!(bindings, Bindings::default());
    }
}
