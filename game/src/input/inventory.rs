//! The inventory window's input. The keyboard can do all that the mouse can.

use fyrox::core::algebra::Vector2;
use overburden_rules::{
    data::{Category, Data, Item, WornSlot},
    inventory::{self, BagIndex, Command, GRID_CELLS},
    settings::{Action, Button},
};

use super::{Grip, Hold, List, Press, Router, Target, Turn, router::direction};
use crate::widgets::Tags;

/// The items of the tools' or the structures' list, in file order.
pub fn listed(data: &Data, list: List) -> impl Iterator<Item = &Item> {
    let category = match list {
        List::Structures => Category::Structure,
        _ => Category::Tool,
    };
    data.items
        .iter()
        .filter(move |item| item.category == category)
}

impl Router {
    /// The rows that the two lists share.
    pub const LIST_ROWS: usize = 7;

    /// What keys act on and the detail pane shows: what the mouse is over, or else the focus.
    pub fn pointed(&self) -> &Target {
        use Target::*;
        match self.hover {
            Slot(_) | Entry(_) | Bag(_) | Worn(_) if !self.by_keys => &self.hover,
            _ => &self.focus,
        }
    }

    pub(super) fn fit_inventory(&mut self, data: &Data) {
        let tools = listed(data, List::Tools).count();
        let structures = listed(data, List::Structures).count();
        let left_over = Self::LIST_ROWS.saturating_sub(structures);
        let room = tools.min(left_over.max(Self::LIST_ROWS.div_ceil(2)));
        self.scroll_mut(List::Tools).fit(tools, room);
        self.scroll_mut(List::Structures)
            .fit(structures, Self::LIST_ROWS - room);
    }

    /// Scrolls a list until `target`'s row has a widget.
    pub fn reveal_entry(&mut self, target: &Target, data: &Data) {
        let Target::Entry(id) = target else { return };
        for list in [List::Tools, List::Structures] {
            if let Some(row) = listed(data, list).position(|item| item.id == *id) {
                self.scroll_mut(list).reveal(row);
            }
        }
    }

    pub(super) fn hovered_list(&self, data: &Data) -> List {
        match &self.hover {
            &Target::ScrollBar(list) => list,
            Target::Entry(id) if listed(data, List::Structures).any(|item| item.id == *id) => {
                List::Structures
            }
            _ => List::Tools,
        }
    }

    pub(super) fn inventory_click(&mut self, target: Target, button: Button, turn: &mut Turn) {
        match (&target, button) {
            (Target::Button(Press::Sort), Button::Left) => _ = turn.apply(Command::Sort),
            (Target::Button(Press::Lock), Button::Left) => {
                on_stack(&self.focus, Command::ToggleLock, turn);
            }
            (Target::Button(Press::Drop), Button::Left) => {
                on_stack(&self.focus, Command::DropStack, turn);
            }
            (_, Button::Left) if self.keys.shift() => quick(&target, turn),
            (Target::Bag(_) | Target::Worn(_), Button::Left) | (Target::Bag(_), Button::Right) => {
                self.focus = target.clone();
                self.grab(target, button, turn);
            }
            (Target::Entry(_), Button::Left) => {
                self.grab(target.clone(), button, turn);
                if self.hold.is_some() {
                    self.focus = target;
                }
            }
            _ => {}
        }
    }

    /// Returns whether the window took the action.
    pub(super) fn inventory_action(&mut self, action: Action, turn: &mut Turn) -> bool {
        if let Some(way) = direction(action) {
            self.move_focus(way, turn);
            return true;
        }
        if let Some(slot) = action.slot() {
            return self.assign_by_key(slot, turn);
        }
        let pointed = self.pointed().clone();
        match action {
            Action::Confirm if self.hold.is_some() => self.put_down(pointed, turn),
            Action::Confirm if self.keys.shift() => quick(&pointed, turn),
            Action::Confirm | Action::TakeHalf if self.hold.is_none() => {
                let half = action == Action::TakeHalf && matches!(pointed, Target::Bag(_));
                let hold = Hold::of(pointed.clone(), Grip::Keys, turn.game);
                self.hold = hold.map(|hold| Hold { half, ..hold });
                if self.hold.is_some() {
                    (self.focus, self.by_keys) = (pointed, true);
                    turn.sound("hold");
                }
            }
            Action::Lock => on_stack(&pointed, Command::ToggleLock, turn),
            Action::Sort => {
                self.hold = None;
                turn.apply(Command::Sort);
            }
            Action::Drop => {
                let pointed = self.hold.take().map_or(pointed, |hold| hold.source);
                on_stack(&pointed, Command::DropStack, turn);
                if let Target::Slot(_) = pointed {
                    self.hold = Hold::of(pointed, Grip::Keys, turn.game);
                    self.put_down(Target::World, turn);
                }
            }
            _ => return false,
        }
        true
    }

    /// A number key over an entry or a stack. Anywhere else it is left to select its slot.
    fn assign_by_key(&mut self, slot: usize, turn: &mut Turn) -> bool {
        let source = match &self.hold {
            Some(hold) => hold.source.clone(),
            None if self.by_keys => self.focus.clone(),
            None => self.hover.clone(),
        };
        let stack = super::item_at(&source, turn.game);
        let Some(stack) = stack.filter(|_| matches!(source, Target::Entry(_) | Target::Bag(_)))
        else {
            return false;
        };
        // Made even of what is unavailable, so that the rules say why it cannot be assigned.
        self.hold = Some(Hold {
            source,
            item: stack.item,
            half: false,
            grip: Grip::Keys,
        });
        self.put_down(Target::Slot(slot), turn);
        true
    }

    fn move_focus(&mut self, way: Vector2<isize>, turn: &mut Turn) {
        self.by_keys = true;
        let data = turn.game.data();
        let lists = || listed(data, List::Tools).chain(listed(data, List::Structures));
        let next = match &self.focus {
            Target::Entry(id) if way.y != 0 => {
                let row = lists().position(|item| item.id == *id);
                let next = row.and_then(|row| lists().nth(row.checked_add_signed(way.y)?));
                next.map(|item| Target::Entry(item.id.clone()))
            }
            _ => self.nearest(way.cast(), turn),
        };
        if let Some(next) = next {
            self.reveal_entry(&next, data);
            self.focus = next;
            turn.sound("select");
        }
    }

    /// The nearest place that the layout has in a direction from the focus.
    fn nearest(&self, way: Vector2<f32>, turn: &Turn) -> Option<Target> {
        let Some(from) = turn.ui.bounds_of(&self.focus) else {
            return Some(Target::Bag(0));
        };
        let entries = [List::Tools, List::Structures]
            .into_iter()
            .flat_map(|list| {
                let shown = self.scroll(list).shown();
                let rows = listed(turn.game.data(), list)
                    .skip(shown.start)
                    .take(shown.len());
                rows.map(|item| Target::Entry(item.id.clone()))
            });
        let places = (entries.chain((0..GRID_CELLS).map(Target::Bag)))
            .chain(WornSlot::ALL.map(Target::Worn))
            .chain((0..turn.game.inventory().slot_count()).map(Target::Slot));
        let on_bar = |target: &Target| matches!(target, Target::Slot(_));
        let ranked = places.filter_map(|place| {
            let offset = turn.ui.bounds_of(&place)?.center() - from.center();
            let (along, aside) = (offset.dot(&way), offset.perp(&way).abs());
            // Up and down keep to a column, but for the step to and from the hotbar.
            let crosses = on_bar(&place) != on_bar(&self.focus);
            let allowed = if way.y == 0.0 {
                !crosses
            } else {
                crosses || aside < from.w() * 1.2
            };
            (allowed && along > from.h() / 2.0).then_some((along + 2.0 * aside, place))
        });
        ranked
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, place)| place)
    }
}

/// Shift-click: wears gear or takes it off, and puts anything else on the hotbar.
fn quick(target: &Target, turn: &mut Turn) {
    match target {
        &Target::Worn(slot) => _ = turn.apply(Command::TakeOff { slot, to: None }),
        Target::Entry(item) => {
            let target = inventory::Target::Item(item.clone());
            turn.apply(Command::Assign { target, slot: None });
        }
        _ => on_stack(target, Command::Quick, turn),
    }
}

/// Gives a command about a bag cell, if `target` is one.
pub(super) fn on_stack(target: &Target, command: fn(BagIndex) -> Command, turn: &mut Turn) {
    if let &Target::Bag(cell) = target
        && let Some(cell) = BagIndex::new(cell)
    {
        turn.apply(command(cell));
    }
}
