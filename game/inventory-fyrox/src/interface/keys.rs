//! Which key means what.

use fyrox_ui::message::KeyCode;
use overburden_inventory::Direction;

use crate::interaction::Action;

/// Each key with a meaning that it has, by its place on an American keyboard. Of a key's meanings,
/// the first that applies counts.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyMap(pub Vec<(KeyCode, Action)>);

impl Default for KeyMap {
    fn default() -> Self {
        use {Action::*, KeyCode::*};
        let mut keys = vec![
            (Tab, SwitchGrid),
            (KeyI, Inventory),
            (Tab, Inventory),
            (Space, Use),
            (Enter, Confirm),
            (ArrowLeft, Focus(-1, 0)),
            (ArrowRight, Focus(1, 0)),
            (ArrowUp, Focus(0, -1)),
            (ArrowDown, Focus(0, 1)),
            (KeyH, TakeHalf),
            (KeyO, TakeOne),
            (KeyC, Gather),
            (KeyL, Lock),
            (KeyR, Sort),
            (Delete, Drop),
            (KeyT, TakeAll),
            (KeyP, StoreAll),
            (KeyN, Rename),
            (KeyX, NextRow),
            (KeyF, Search),
            (PageUp, Group(Direction::Previous)),
            (PageDown, Group(Direction::Next)),
        ];
        let digits = [
            Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0,
        ];
        keys.extend(digits.into_iter().zip((0..).map(Slot)));
        Self(keys)
    }
}

impl KeyMap {
    pub(super) fn actions_of(&self, key: KeyCode) -> Vec<Action> {
        self.0
            .iter()
            .filter(|(own, _)| *own == key)
            .map(|&(_, action)| action)
            .collect()
    }

    /// What is printed on the action's first key.
    pub(super) fn name_of(&self, action: Action) -> String {
        let key = self
            .0
            .iter()
            .find(|(_, own)| *own == action)
            .map(|(key, _)| format!("{key:?}"))
            .unwrap_or_default();
        ["Key", "Digit", "Arrow"]
            .into_iter()
            .find_map(|prefix| key.strip_prefix(prefix))
            .unwrap_or(&key)
            .to_owned()
    }
}
