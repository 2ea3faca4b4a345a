//! Where each action applies, and the keys that it starts with.

use overburden_data::Action::{self, *};

use super::{Binding, Button, Input, Key, PadButton};

/// Which window is open, which decides what the keys do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Context {
    /// No window is open.
    Play,
    /// The inventory, a chest or a machine.
    Inventory,
    Merchant,
}

/// Whether its bindings do anything in that context.
pub(crate) fn applies_in(action: Action, context: Context) -> bool {
    definition(action).0.contains(&context)
}

pub(super) fn share_a_context(action: Action, other: Action) -> bool {
    let (contexts, _) = definition(action);
    contexts.iter().any(|&context| applies_in(other, context))
}

pub(super) fn moves_the_player(action: Action) -> bool {
    matches!(action, WalkLeft | WalkRight | Jump | Down)
}

/// In a window, a button that does one of these does not also move the player.
pub(super) fn works_the_focus(action: Action) -> bool {
    matches!(
        action,
        FocusUp | FocusDown | FocusLeft | FocusRight | Confirm
    )
}

/// What an input does in a window whose keys are fixed, so that no binding can lock the player out.
/// While the window has a text field, the keys that edit text are left to that.
pub fn fixed_action(input: Input, takes_text: bool) -> Option<Action> {
    use {Input::Pad, PadButton::*};
    Some(match input {
        Input::Key(Key::Space | Key::Delete | Key::Backspace | Key::ArrowRight) if takes_text => {
            return None;
        }
        Input::Key(Key::ArrowUp) | Pad(DPadUp | StickUp) => FocusUp,
        Input::Key(Key::ArrowDown) | Pad(DPadDown | StickDown) => FocusDown,
        Input::Key(Key::ArrowLeft) | Pad(DPadLeft | StickLeft) => FocusLeft,
        Input::Key(Key::ArrowRight) | Pad(DPadRight | StickRight) => FocusRight,
        Input::Key(Key::Enter | Key::NumpadEnter | Key::Space) | Pad(South) => Confirm,
        Input::Key(Key::Delete | Key::Backspace) | Pad(West) => Drop,
        Input::Key(Key::Tab) | Pad(North) => SwitchGrid,
        Input::Key(Key::PageUp) | Pad(LeftTrigger) => PreviousGroup,
        Input::Key(Key::PageDown) | Pad(RightTrigger) => NextGroup,
        _ => return None,
    })
}

pub(super) fn default_pad_buttons(action: Action) -> &'static [PadButton] {
    use PadButton::*;
    match action {
        WalkLeft => &[StickLeft],
        WalkRight => &[StickRight],
        Down => &[StickDown],
        Jump | Confirm => &[South],
        Talk | PocketOre | QuickMove => &[West],
        Inventory | SwitchGrid => &[North],
        Use => &[RightTrigger2],
        UseOther => &[LeftTrigger2],
        PreviousSlot | PreviousGroup => &[LeftTrigger],
        NextSlot | NextGroup => &[RightTrigger],
        PickStructure | Lock => &[RightThumb],
        NextRow => &[LeftThumb],
        Map => &[DPadUp],
        Drink => &[DPadDown],
        Undo => &[DPadLeft],
        TurnRight => &[DPadRight],
        ActionList | TakeHalf => &[Select],
        FocusUp => &[DPadUp, StickUp],
        FocusDown => &[DPadDown, StickDown],
        FocusLeft => &[DPadLeft, StickLeft],
        FocusRight => &[DPadRight, StickRight],
        _ => &[],
    }
}

pub(super) fn default_bindings(action: Action) -> Vec<Binding> {
    let ctrl = matches!(action, Undo | Redo | Copy | Paste);
    match action {
        Use => vec![Button::Left.into()],
        UseOther => vec![Button::Right.into()],
        // Prompts name the first, and a Mac has no middle button.
        PickStructure if cfg!(target_os = "macos") => vec![Key::KeyF.into(), Button::Middle.into()],
        PickStructure => vec![Button::Middle.into(), Key::KeyF.into()],
        _ => {
            let keys = definition(action).1.iter();
            keys.map(|&key| Binding::from(key).with_ctrl(ctrl))
                .collect()
        }
    }
}

/// The contexts and the default keys.
fn definition(action: Action) -> (&'static [Context], &'static [Key]) {
    use Key::{
        ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backquote, Backspace, Delete, Digit0, Digit1,
        Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Enter, Equal, F8, KeyA,
        KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ, KeyR,
        KeyS, KeyT, KeyV, KeyW, KeyX, KeyY, KeyZ, Minus, NumpadAdd, NumpadEnter, NumpadSubtract,
        PageDown, PageUp, ShiftLeft, Space, Tab,
    };
    const PLAY: &[Context] = &[Context::Play];
    const BAG: &[Context] = &[Context::Inventory];
    const SHOP: &[Context] = &[Context::Merchant];
    const AFOOT: &[Context] = &[Context::Play, Context::Inventory];
    const WINDOWS: &[Context] = &[Context::Inventory, Context::Merchant];
    const ANYWHERE: &[Context] = &[Context::Play, Context::Inventory, Context::Merchant];
    match action {
        WalkLeft => (AFOOT, &[KeyA, ArrowLeft]),
        WalkRight => (AFOOT, &[KeyD, ArrowRight]),
        Talk => (PLAY, &[Space]),
        Jump => (AFOOT, &[KeyW, ArrowUp, Space]),
        Down => (AFOOT, &[KeyS, ArrowDown]),
        Inventory => (AFOOT, &[Tab, KeyI]),
        Use => (PLAY, &[]),
        UseOther => (PLAY, &[]),
        PickStructure => (PLAY, &[]),
        TurnLeft => (PLAY, &[KeyQ]),
        TurnRight => (PLAY, &[KeyE]),
        Undo => (PLAY, &[KeyZ]),
        Redo => (PLAY, &[KeyY]),
        Slot1 => (AFOOT, &[Digit1]),
        Slot2 => (AFOOT, &[Digit2]),
        Slot3 => (AFOOT, &[Digit3]),
        Slot4 => (AFOOT, &[Digit4]),
        Slot5 => (AFOOT, &[Digit5]),
        Slot6 => (AFOOT, &[Digit6]),
        Slot7 => (AFOOT, &[Digit7]),
        Slot8 => (AFOOT, &[Digit8]),
        Slot9 => (AFOOT, &[Digit9]),
        Slot10 => (AFOOT, &[Digit0]),
        FocusUp => (WINDOWS, &[ArrowUp]),
        FocusDown => (WINDOWS, &[ArrowDown]),
        FocusLeft => (WINDOWS, &[ArrowLeft]),
        FocusRight => (WINDOWS, &[ArrowRight]),
        SwitchGrid => (SHOP, &[Tab]),
        Confirm => (WINDOWS, &[Enter, NumpadEnter]),
        TakeHalf => (WINDOWS, &[KeyH]),
        Lock => (WINDOWS, &[KeyL]),
        Sort => (BAG, &[KeyR]),
        Drop => (BAG, &[Delete, Backspace]),
        UnlockAll => (AFOOT, &[F8]),
        Console => (ANYWHERE, &[Backquote]),
        Drink => (PLAY, &[KeyH]),
        Guide => (ANYWHERE, &[KeyG]),
        StackToChests => (AFOOT, &[KeyV]),
        TakeOne => (BAG, &[KeyO]),
        Gather => (BAG, &[KeyC]),
        TakeAll => (BAG, &[KeyT]),
        StoreAll => (BAG, &[KeyP]),
        Rename => (BAG, &[KeyN]),
        Filter => (WINDOWS, &[KeyF]),
        Copy => (PLAY, &[KeyC]),
        Paste => (PLAY, &[KeyV]),
        Production => (PLAY, &[KeyP]),
        Map => (PLAY, &[KeyM]),
        Hints => (PLAY, &[KeyJ]),
        NextRow => (AFOOT, &[KeyX]),
        PreviousSlot | NextSlot => (AFOOT, &[]),
        PocketOre => (PLAY, &[ShiftLeft]),
        ZoomIn => (PLAY, &[Equal, NumpadAdd]),
        ZoomOut => (PLAY, &[Minus, NumpadSubtract]),
        ActionList => (PLAY, &[]),
        QuickMove => (WINDOWS, &[]),
        PreviousGroup => (SHOP, &[PageUp]),
        NextGroup => (SHOP, &[PageDown]),
    }
}
