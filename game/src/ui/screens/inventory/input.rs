//! What only the inventory window does with input. The rest is in `grids`.

use overburden_rules::inventory::{self, Command};

use super::super::prelude::*;

/// Returns whether the window took the event.
pub fn handle(event: ScreenEvent, context: &mut UiContext) -> bool {
    let interaction = &*context.interaction;
    let (hover, selected) = (interaction.hover.clone(), interaction.focus.clone());
    let is_quick = interaction.keys.shift() && interaction.hold.is_none();
    match (event, &hover) {
        (
            ScreenEvent::Click(MouseButton::Left),
            Target::Bag(_) | Target::Worn(_) | Target::Entry(_),
        ) if is_quick => quick_move(hover, context),
        (ScreenEvent::Action(Action::Confirm, _), _) if is_quick => {
            quick_move(interaction.pointed().clone(), context)
        }
        (ScreenEvent::Click(MouseButton::Left), Target::Worn(_) | Target::Entry(_)) => {
            context.pick_up(hover.clone(), MouseButton::Left);
            if context.interaction.hold.is_some() || matches!(hover, Target::Worn(_)) {
                context.interaction.focus = hover;
            }
        }
        (ScreenEvent::ButtonClicked("sort"), _) => _ = context.apply(Command::Sort),
        (ScreenEvent::ButtonClicked("drop"), _) => {
            context.apply_to_stack(selected, Command::DropStack)
        }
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
