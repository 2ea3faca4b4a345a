//! What a key or button can be bound to, and where each action applies.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

use super::{Binding, Button, Key};

/// Who is listening to the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Context {
    /// No window is open.
    Play,
    Inventory,
    Merchant,
}

/// Something that the player can ask for. Escape is not here: it cannot be rebound.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, EnumIter,
)]
#[non_exhaustive]
pub enum Action {
    WalkLeft,
    WalkRight,
    /// Before `Jump`, with which it shares a key: beside a merchant it wins.
    Talk,
    Jump,
    Down,
    Inventory,
    Use,
    UseOther,
    PickStructure,
    TurnLeft,
    TurnRight,
    Undo,
    Redo,
    Slot1,
    Slot2,
    Slot3,
    Slot4,
    Slot5,
    Slot6,
    Slot7,
    Slot8,
    Slot9,
    Slot10,
    FocusUp,
    FocusDown,
    FocusLeft,
    FocusRight,
    SwitchGrid,
    Confirm,
    TakeHalf,
    Lock,
    Sort,
    Drop,
    UnlockAll,
    Console,
}

impl Action {
    /// The actions that select the hotbar's slots, in order.
    pub const SLOTS: [Self; 10] = [
        Self::Slot1,
        Self::Slot2,
        Self::Slot3,
        Self::Slot4,
        Self::Slot5,
        Self::Slot6,
        Self::Slot7,
        Self::Slot8,
        Self::Slot9,
        Self::Slot10,
    ];

    /// Every action, in the order of the settings menu.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::iter()
    }

    /// The hotbar slot that this selects, counted from 0.
    pub fn slot(self) -> Option<usize> {
        Self::SLOTS.iter().position(|&action| action == self)
    }

    /// Its name in the settings menu.
    pub fn label(self) -> &'static str {
        self.definition().0
    }

    /// Whether its bindings do anything in that context.
    pub(crate) fn applies_in(self, context: Context) -> bool {
        self.definition().1.contains(&context)
    }

    pub(super) fn shares_a_context_with(self, other: Self) -> bool {
        let (_, contexts, _) = self.definition();
        contexts.iter().any(|&context| other.applies_in(context))
    }

    pub(super) fn moves_the_player(self) -> bool {
        use Action::*;
        matches!(self, WalkLeft | WalkRight | Jump | Down)
    }

    pub(super) fn moves_the_focus(self) -> bool {
        use Action::*;
        matches!(self, FocusUp | FocusDown | FocusLeft | FocusRight)
    }

    pub(super) fn default_bindings(self) -> Vec<Binding> {
        let ctrl = matches!(self, Self::Undo | Self::Redo);
        match self {
            Self::Use => vec![Button::Left.into()],
            Self::UseOther => vec![Button::Right.into()],
            Self::PickStructure => vec![Button::Middle.into()],
            _ => {
                let keys = self.definition().2.iter();
                keys.map(|&key| Binding::from(key).with_ctrl(ctrl))
                    .collect()
            }
        }
    }

    /// The label, the contexts and the default keys.
    fn definition(self) -> (&'static str, &'static [Context], &'static [Key]) {
        use Key::*;
        const PLAY: &[Context] = &[Context::Play];
        const BAG: &[Context] = &[Context::Inventory];
        const SHOP: &[Context] = &[Context::Merchant];
        const AFOOT: &[Context] = &[Context::Play, Context::Inventory];
        const WINDOWS: &[Context] = &[Context::Inventory, Context::Merchant];
        const ANYWHERE: &[Context] = &[Context::Play, Context::Inventory, Context::Merchant];
        match self {
            Self::WalkLeft => ("Walk left", AFOOT, &[KeyA, ArrowLeft]),
            Self::WalkRight => ("Walk right", AFOOT, &[KeyD, ArrowRight]),
            Self::Talk => ("Talk to merchant", PLAY, &[Space]),
            Self::Jump => ("Jump", AFOOT, &[KeyW, ArrowUp, Space]),
            Self::Down => ("Go down", AFOOT, &[KeyS, ArrowDown]),
            Self::Inventory => ("Inventory", AFOOT, &[Tab, KeyI]),
            Self::Use => ("Use", PLAY, &[]),
            Self::UseOther => ("Carry or remove", PLAY, &[]),
            Self::PickStructure => ("Pick structure", PLAY, &[]),
            Self::TurnLeft => ("Turn left", PLAY, &[KeyQ]),
            Self::TurnRight => ("Turn right", PLAY, &[KeyE]),
            Self::Undo => ("Undo building", PLAY, &[KeyZ]),
            Self::Redo => ("Redo building", PLAY, &[KeyY]),
            Self::Slot1 => ("Slot 1", AFOOT, &[Digit1]),
            Self::Slot2 => ("Slot 2", AFOOT, &[Digit2]),
            Self::Slot3 => ("Slot 3", AFOOT, &[Digit3]),
            Self::Slot4 => ("Slot 4", AFOOT, &[Digit4]),
            Self::Slot5 => ("Slot 5", AFOOT, &[Digit5]),
            Self::Slot6 => ("Slot 6", AFOOT, &[Digit6]),
            Self::Slot7 => ("Slot 7", AFOOT, &[Digit7]),
            Self::Slot8 => ("Slot 8", AFOOT, &[Digit8]),
            Self::Slot9 => ("Slot 9", AFOOT, &[Digit9]),
            Self::Slot10 => ("Slot 10", AFOOT, &[Digit0]),
            Self::FocusUp => ("Window: up", WINDOWS, &[ArrowUp]),
            Self::FocusDown => ("Window: down", WINDOWS, &[ArrowDown]),
            Self::FocusLeft => ("Window: left", WINDOWS, &[ArrowLeft]),
            Self::FocusRight => ("Window: right", WINDOWS, &[ArrowRight]),
            Self::SwitchGrid => ("Shop: switch grid", SHOP, &[Tab]),
            Self::Confirm => ("Window: confirm", WINDOWS, &[Enter, NumpadEnter]),
            Self::TakeHalf => ("Bag: take half", BAG, &[KeyH]),
            Self::Lock => ("Bag: lock", WINDOWS, &[KeyL]),
            Self::Sort => ("Bag: sort", BAG, &[KeyR]),
            Self::Drop => ("Bag: drop", BAG, &[Delete]),
            Self::UnlockAll => ("Unlock all (debug)", AFOOT, &[F8]),
            Self::Console => ("Console", ANYWHERE, &[Backquote]),
        }
    }
}
