//! Which keys and buttons are down, what each was taken for, and when one repeats.

use fyrox::core::algebra::Vector2;
use overburden_data::Action;
use overburden_inventory::Direction;
use overburden_inventory_fyrox::interaction::Action as ItemAction;
use overburden_rules::settings::{Binding, Input, Key};
use serde::{Deserialize, Serialize};

/// A held key repeats after this many ticks, and then once in `REPEAT_EVERY`.
const REPEAT_DELAY: u32 = 18;
const REPEAT_EVERY: u32 = 4;

#[derive(Default, Serialize, Deserialize)]
pub struct Keys {
    /// Each input that is down, with the action that lasts until its release, if any.
    down: Vec<(Input, Option<Action>)>,
    /// The key that repeats, and for how many ticks it has been down.
    repeating: Option<(Input, u32)>,
}

impl Keys {
    /// Returns false if it was down already.
    pub fn press(&mut self, input: Input) -> bool {
        let fresh = self.down.iter().all(|&(down, _)| down != input);
        if fresh {
            self.down.push((input, None));
        }
        fresh
    }

    /// Returns the action that this ends.
    pub fn release(&mut self, input: Input) -> Option<Action> {
        self.repeating = self.repeating.filter(|&(key, _)| key != input);
        let place = self.down.iter().position(|&(down, _)| down == input)?;
        self.down.remove(place).1
    }

    /// Makes an action last until `input` is released.
    pub fn sustain(&mut self, input: Input, action: Action) {
        for (_, lasting) in self.down.iter_mut().filter(|(down, _)| *down == input) {
            *lasting = Some(action);
        }
    }

    /// Ends the lasting actions that `keep` turns down, and any repeating.
    pub fn retain(&mut self, keep: impl Fn(Input, Action) -> bool) {
        self.repeating = None;
        for (input, lasting) in &mut self.down {
            *lasting = lasting.filter(|&action| keep(*input, action));
        }
    }

    pub fn down(&self) -> impl Iterator<Item = Input> {
        self.down.iter().map(|&(input, _)| input)
    }

    pub fn holds(&self, action: Action) -> bool {
        self.down
            .iter()
            .any(|&(_, lasting)| lasting == Some(action))
    }

    /// Has `input` come again and again while it stays down.
    pub fn repeat(&mut self, input: Input) {
        if self.repeating.is_none_or(|(key, _)| key != input) {
            self.repeating = Some((input, 0));
        }
    }

    /// Counts a tick, and returns the key that comes again in it.
    pub fn tick(&mut self) -> Option<Input> {
        let (input, ticks) = self.repeating.as_mut()?;
        *ticks += 1;
        let late = ticks.checked_sub(REPEAT_DELAY)?;
        late.is_multiple_of(REPEAT_EVERY).then_some(*input)
    }

    pub fn shift(&self) -> bool {
        self.any_key(Key::is_shift)
    }

    pub fn ctrl(&self) -> bool {
        self.any_key(Key::is_ctrl)
    }

    /// `input` together with the state of Ctrl.
    pub fn binding(&self, input: Input) -> Binding {
        Binding::from(input).with_ctrl(self.ctrl())
    }

    fn any_key(&self, test: fn(Key) -> bool) -> bool {
        let mut down = self.down.iter();
        down.any(|&(input, _)| matches!(input, Input::Key(key) if test(key)))
    }
}

/// The way that an action moves the focus, if it does.
pub fn direction(action: Action) -> Option<Vector2<isize>> {
    match action {
        Action::FocusLeft => Some(Vector2::new(-1, 0)),
        Action::FocusRight => Some(Vector2::new(1, 0)),
        Action::FocusUp => Some(Vector2::new(0, -1)),
        Action::FocusDown => Some(Vector2::new(0, 1)),
        _ => None,
    }
}

/// What an action means to the inventory library's screens, if anything.
pub fn item_action(action: Action) -> Option<ItemAction> {
    Some(match action {
        Action::Inventory => ItemAction::Inventory,
        Action::SwitchGrid => ItemAction::SwitchGrid,
        Action::Confirm => ItemAction::Confirm,
        Action::TakeHalf => ItemAction::TakeHalf,
        Action::TakeOne => ItemAction::TakeOne,
        Action::Gather => ItemAction::Gather,
        Action::Lock => ItemAction::Lock,
        Action::Sort => ItemAction::Sort,
        Action::Drop => ItemAction::Drop,
        Action::TakeAll => ItemAction::TakeAll,
        Action::StoreAll => ItemAction::StoreAll,
        Action::Rename => ItemAction::Rename,
        Action::NextRow => ItemAction::NextRow,
        Action::PreviousSlot => ItemAction::Cycle(Direction::Previous),
        Action::NextSlot => ItemAction::Cycle(Direction::Next),
        Action::QuickMove => ItemAction::QuickMove,
        Action::Filter => ItemAction::Search,
        Action::PreviousGroup => ItemAction::Group(Direction::Previous),
        Action::NextGroup => ItemAction::Group(Direction::Next),
        _ => {
            return action
                .slot()
                .map(ItemAction::Slot)
                .or(direction(action).map(|way| ItemAction::Focus(way.x, way.y)));
        }
    })
}
