//! The gestures that work the same in the bag and in any container. The keyboard can do all that
//! the mouse can. Whatever happens once a stack is held is in `held`.

use fyrox::core::algebra::Vector2;
use overburden_inventory::{Amount, Cell, Command, Side, Transfer};

use super::prelude::*;
use crate::interaction::Hold;

/// Returns whether the event was such a gesture.
pub fn handle(event: Event, ui: &UserInterface, host: &mut dyn Host) -> bool {
    let (hover, selected) = (
        host.interaction().hover.clone(),
        host.interaction().focus.clone(),
    );
    let is_free_cell = hover.cell().is_some() && host.interaction().hold.is_none();
    match event {
        Event::Click(button) if is_free_cell => press_cell(hover, button, host),

        Event::Action(action) => return act(action, ui, host),
        Event::Button("lock") => host.transfer_cell(&selected, Transfer::ToggleLock),
        _ => return false,
    }
    true
}

fn press_cell(cell: Target, button: MouseButton, host: &mut dyn Host) {
    if button == MouseButton::Left && host.modifiers().shift {
        host.send(&cell, Amount::All);
    } else {
        let interaction = host.interaction_mut();
        (interaction.focus, interaction.by_keys) = (cell.clone(), false);
        host.pick_up(cell, button);
    }
}

fn act(action: Action, ui: &UserInterface, host: &mut dyn Host) -> bool {
    let (pointed, has_other) = (
        host.interaction().pointed().clone(),
        host.container().is_some(),
    );
    let (shift, ctrl) = (host.modifiers().shift, host.modifiers().control);
    match (
        action,
        host.interaction()
            .hold
            .as_ref()
            .map(|hold| hold.source.clone()),
    ) {
        (Action::Focus(x, y), _) => move_focus(Vector2::new(x, y).cast(), ui, host),
        (Action::Slot(slot), held) => return assign_by_key(slot, held, host),
        (Action::Confirm, Some(_)) => host.put_down(pointed),
        (Action::QuickMove, None) => host.send(&pointed, Amount::All),
        (Action::Confirm, None) if shift => host.send(&pointed, Amount::All),
        (Action::Confirm, None) if ctrl && has_other => host.send(&pointed, Amount::TEN),
        (Action::Confirm, None) => lift(pointed, false, ctrl.then_some(10), host),
        (Action::TakeHalf, None) => lift(pointed, true, None, host),
        (Action::TakeOne, None) => lift(pointed, false, Some(1), host),
        (Action::TakeOne, Some(held)) if held.cell().is_some() => host.adjust_hold(1),
        (Action::Gather, _) => host.transfer_cell(&pointed, Transfer::Gather),
        (Action::Lock, _) => host.transfer_cell(&pointed, Transfer::ToggleLock),
        (Action::Sort, _) => {
            let grid = pointed.cell().map_or(Side::Bag, |Cell(grid, _)| grid);
            host.transfer(Transfer::Sort(grid));
        }
        (Action::Drop, _) => match host
            .interaction_mut()
            .hold
            .take()
            .map_or(pointed, |hold| hold.source)
        {
            slot @ Target::Slot(_) => {
                host.interaction_mut().hold = host.hold_of(slot, Grip::Keys);
                host.put_down(Target::World);
            }
            other => host.apply_to_stack(other, Command::DropStack),
        },
        _ => return false,
    }
    true
}

/// Picks something up with the keyboard. Only from a cell can that be a part of a stack.
fn lift(source: Target, half: bool, count: Option<u32>, host: &mut dyn Host) {
    let Some(mut hold) = host.hold_of(source.clone(), Grip::Keys) else {
        return;
    };
    if source.cell().is_some() {
        (hold.half, hold.count) = (half, count);
    }
    host.interaction_mut().hold = Some(hold);
    host.interaction_mut().focus_by_keys(source);
    host.play_sound("hold");
}

/// A number key over an entry or a stack. Anywhere else the key is left to select its slot.
fn assign_by_key(column: usize, held: Option<Target>, host: &mut dyn Host) -> bool {
    let source = held.unwrap_or(host.interaction().last_aimed_at().clone());
    let (Target::Entry(_) | Target::Bag(_), Some(stack)) = (&source, host.item_at(&source)) else {
        return false;
    };
    // Even what is unavailable is held for this, so that the rules say why it cannot be assigned.
    host.interaction_mut().hold = Some(Hold::new(source, stack.item, Grip::Keys));
    let slot = host.inventory().rows().slot(column);
    host.put_down(slot.map_or(Target::Panel, |it| Target::Slot(it.get())));
    true
}

/// Moves to the nearest place in a direction, wherever the layout has put things.
fn move_focus(way: Vector2<f32>, ui: &UserInterface, host: &mut dyn Host) {
    host.interaction_mut().by_keys = true;
    let (focus, places) = (&host.interaction().focus, ui.targets());
    let Some(from) = places
        .iter()
        .find(|place| place.target == *focus)
        .map(|place| place.area)
    else {
        host.interaction_mut().focus = Target::Bag(0);
        return;
    };
    let on_hotbar = |target: &Target| matches!(target, Target::Slot(_));
    let in_list = |target: &Target| {
        matches!(target, Target::Entry(_))
            || (matches!(target, Target::Row(..)) && host.container().is_none())
    };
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
        host.interaction_mut().focus = next.clone();
        host.mark_pointed();
        host.play_sound("select");
    }
}
