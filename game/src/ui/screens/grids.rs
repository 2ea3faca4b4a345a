//! The gestures that work the same in the bag, a chest and a machine. The keyboard can do all that
//! the mouse can. Whatever happens once a stack is held is in `held`.

use fyrox::core::algebra::Vector2;
use overburden_rules::{
    inventory::{Amount, Cell, Command, Grid, Transfer},
    settings::Input,
};

use super::prelude::*;
use crate::input::{Grip, Hold, direction, item_at};

/// Returns whether the event was such a gesture.
pub fn handle(event: ScreenEvent, ui: &UserInterface, context: &mut UiContext) -> bool {
    let (hover, selected) = (
        context.interaction.hover.clone(),
        context.interaction.focus.clone(),
    );
    let is_free_cell = hover.cell().is_some() && context.interaction.hold.is_none();
    match event {
        ScreenEvent::Click(button) if is_free_cell => press_cell(hover, button, context),
        ScreenEvent::Press(Input::Button(MouseButton::Middle), []) if is_free_cell => {
            press_cell(hover, MouseButton::Middle, context)
        }
        ScreenEvent::Action(action, _) => return act(action, ui, context),
        ScreenEvent::ButtonClicked("lock") => {
            context.transfer_cell(&selected, Transfer::ToggleLock)
        }
        _ => return false,
    }
    true
}

fn press_cell(cell: Target, button: MouseButton, context: &mut UiContext) {
    if button == MouseButton::Left && context.interaction.keys.shift() {
        context.send(&cell, Amount::All);
    } else {
        (context.interaction.focus, context.interaction.by_keys) = (cell.clone(), false);
        context.pick_up(cell, button);
    }
}

fn act(action: Action, ui: &UserInterface, context: &mut UiContext) -> bool {
    if let Some(way) = direction(action) {
        move_focus(way.cast(), ui, context);
        return true;
    }
    if let Some(slot) = action.slot() {
        return assign_by_key(slot, context);
    }
    let interaction = &mut *context.interaction;
    let (pointed, has_other) = (
        interaction.pointed().clone(),
        interaction.container.is_some(),
    );
    let (shift, ctrl) = (interaction.keys.shift(), interaction.keys.ctrl());
    match (action, &mut interaction.hold) {
        (Action::Confirm, Some(_)) => context.put_down(pointed),
        (Action::Confirm, None) if shift => context.send(&pointed, Amount::All),
        (Action::Confirm, None) if ctrl && has_other => context.send(&pointed, Amount::TEN),
        (Action::Confirm, None) => lift(pointed, false, ctrl.then_some(10), context),
        (Action::TakeHalf, None) => lift(pointed, true, None, context),
        (Action::TakeOne, None) => lift(pointed, false, Some(1), context),
        (Action::TakeOne, Some(hold)) if hold.source.cell().is_some() => {
            hold.adjust(1, context.game)
        }
        (Action::Gather, _) => context.transfer_cell(&pointed, Transfer::Gather),
        (Action::Lock, _) => context.transfer_cell(&pointed, Transfer::ToggleLock),
        (Action::Sort, _) => {
            let grid = pointed.cell().map_or(Grid::Bag, |Cell(grid, _)| grid);
            context.transfer(Transfer::Sort(grid));
        }
        (Action::Drop, hold) => match hold.take().map_or(pointed, |hold| hold.source) {
            slot @ Target::Slot(_) => {
                *hold = Hold::of(slot, Grip::Keys, context.game);
                context.put_down(Target::World);
            }
            other => context.apply_to_stack(other, Command::DropStack),
        },
        _ => return false,
    }
    true
}

/// Picks something up with the keyboard. Only from a cell can that be a part of a stack.
fn lift(source: Target, half: bool, count: Option<u32>, context: &mut UiContext) {
    let Some(mut hold) = Hold::of(source.clone(), Grip::Keys, context.game) else {
        return;
    };
    if source.cell().is_some() {
        (hold.half, hold.count) = (half, count);
    }
    let interaction = &mut *context.interaction;
    (interaction.hold, interaction.focus, interaction.by_keys) = (Some(hold), source, true);
    context.sound("hold");
}

/// A number key over an entry or a stack. Anywhere else the key is left to select its slot.
fn assign_by_key(slot: usize, context: &mut UiContext) -> bool {
    let interaction = &mut *context.interaction;
    let source = match &interaction.hold {
        Some(hold) => hold.source.clone(),
        None => interaction.last_aimed_at().clone(),
    };
    let (Target::Entry(_) | Target::Bag(_), Some(stack)) =
        (&source, item_at(&source, context.game))
    else {
        return false;
    };
    // Even what is unavailable is held for this, so that the rules say why it cannot be assigned.
    interaction.hold = Some(Hold::new(source, stack.item, Grip::Keys));
    context.put_down(Target::Slot(slot));
    true
}

/// Moves to the nearest place in a direction, wherever the layout has put things.
fn move_focus(way: Vector2<f32>, ui: &UserInterface, context: &mut UiContext) {
    context.interaction.by_keys = true;
    let (focus, places) = (&context.interaction.focus, ui.targets());
    let Some(from) = places
        .iter()
        .find(|place| place.target == *focus)
        .map(|place| place.area)
    else {
        context.interaction.focus = Target::Bag(0);
        return;
    };
    let on_hotbar = |target: &Target| matches!(target, Target::Slot(_));
    let in_list = |target: &Target| matches!(target, Target::Entry(_));
    let next = if way.y != 0.0 && in_list(focus) {
        // Up and down go through the whole of both lists, which scroll along.
        let rows: Vec<_> = places
            .iter()
            .map(|place| &place.target)
            .filter(|row| in_list(row))
            .collect();
        let row = rows.iter().position(|&row| row == focus);
        row.and_then(|row| rows.get(row.checked_add_signed(way.y as isize)?).copied())
    } else {
        let is_item =
            |target: &Target| !matches!(target, Target::Button(_) | Target::Panel | Target::World);
        let ranked = places
            .iter()
            .filter(|place| place.in_view && is_item(&place.target))
            .filter_map(|place| {
                let offset = place.area.center() - from.center();
                let (along, aside) = (offset.dot(&way), offset.perp(&way).abs());
                // Up and down keep to a column, but for the step to and from the hotbar.
                let crosses = on_hotbar(&place.target) != on_hotbar(focus);
                let allowed = if way.y == 0.0 {
                    !crosses
                } else {
                    crosses || aside < from.w() * 1.2
                };
                (allowed && along > from.h() / 2.0).then_some((along + 2.0 * aside, &place.target))
            });
        ranked
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, target)| target)
    };
    if let Some(next) = next {
        ui.scroll_to(next);
        context.interaction.focus = next.clone();
        context.interaction.mark_pointed();
        context.sound("select");
    }
}
