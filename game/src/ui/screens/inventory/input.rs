//! The inventory window's input. The keyboard can do all that the mouse can.

use fyrox::core::algebra::Vector2;
use overburden_rules::inventory::{self, Command};

use super::super::prelude::*;
use crate::input::{Grip, Hold, direction, item_at};

/// Returns whether the window took the click.
pub fn click(button: MouseButton, context: &mut UiContext) -> bool {
    let target = context.interaction.hover.clone();
    match (&target, button) {
        (Target::Bag(_) | Target::Worn(_) | Target::Entry(_), MouseButton::Left)
            if context.interaction.keys.shift() =>
        {
            quick_move(target, context)
        }
        (Target::Bag(_), _) | (Target::Worn(_), MouseButton::Left) => {
            context.interaction.focus = target.clone();
            context.pick_up(target, button);
        }
        (Target::Entry(_), MouseButton::Left) => {
            context.pick_up(target.clone(), button);
            if context.interaction.hold.is_some() {
                context.interaction.focus = target;
            }
        }
        _ => return false,
    }
    true
}

/// Returns whether the button is one of the window's own.
pub fn press_button(name: &str, context: &mut UiContext) -> bool {
    let selected = context.interaction.focus.clone();
    match name {
        "sort" => _ = context.apply(Command::Sort),
        "lock" => context.apply_to_stack(selected, Command::ToggleLock),
        "drop" => context.apply_to_stack(selected, Command::DropStack),
        _ => return false,
    }
    true
}

/// Returns whether the window took the action.
pub fn act(action: Action, ui: &UserInterface, context: &mut UiContext) -> bool {
    if let Some(way) = direction(action) {
        move_focus(way.cast(), ui, context);
        return true;
    }
    if let Some(slot) = action.slot() {
        return assign_by_key(slot, context);
    }
    let interaction = &mut *context.interaction;
    let pointed = interaction.pointed().clone();
    match action {
        Action::Confirm if interaction.hold.is_some() => context.put_down(pointed),
        Action::Confirm if interaction.keys.shift() => quick_move(pointed, context),
        Action::Confirm | Action::TakeHalf if interaction.hold.is_none() => {
            let half = action == Action::TakeHalf && matches!(pointed, Target::Bag(_));
            if let Some(hold) = Hold::of(pointed.clone(), Grip::Keys, context.game) {
                interaction.hold = Some(Hold { half, ..hold });
                (interaction.focus, interaction.by_keys) = (pointed, true);
                context.sound("hold");
            }
        }
        Action::Lock => context.apply_to_stack(pointed, Command::ToggleLock),
        Action::Sort => {
            interaction.hold = None;
            context.apply(Command::Sort);
        }
        Action::Drop => match interaction.hold.take().map_or(pointed, |hold| hold.source) {
            slot @ Target::Slot(_) => {
                interaction.hold = Hold::of(slot, Grip::Keys, context.game);
                context.put_down(Target::World);
            }
            other => context.apply_to_stack(other, Command::DropStack),
        },
        _ => return false,
    }
    true
}

/// Shift-click: wears gear or takes it off, and puts anything else on the hotbar.
fn quick_move(target: Target, context: &mut UiContext) {
    match target {
        Target::Worn(slot) => _ = context.apply(Command::TakeOff { slot, to: None }),
        Target::Entry(item) => {
            _ = context.apply(Command::Assign {
                target: inventory::Target::Item(item),
                slot: None,
            })
        }
        other => context.apply_to_stack(other, Command::Quick),
    }
}

/// A number key over an entry or a stack. Anywhere else the key is left to select its slot.
fn assign_by_key(slot: usize, context: &mut UiContext) -> bool {
    let interaction = &mut *context.interaction;
    let source = match &interaction.hold {
        Some(hold) => hold.source.clone(),
        None if interaction.by_keys => interaction.focus.clone(),
        None => interaction.hover.clone(),
    };
    let (Target::Entry(_) | Target::Bag(_), Some(stack)) =
        (&source, item_at(&source, context.game))
    else {
        return false;
    };
    // Even what is unavailable is held for this, so that the rules say why it cannot be assigned.
    interaction.hold = Some(Hold {
        source,
        item: stack.item,
        half: false,
        grip: Grip::Keys,
    });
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
        context.sound("select");
    }
}
