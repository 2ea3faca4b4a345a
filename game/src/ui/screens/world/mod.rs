//! The world, behind all other screens. It takes the input that they leave: walking, tools, building.

mod markers;

use overburden_inventory as inventory;
use overburden_inventory_fyrox::widgets::Overlay;
use overburden_rules::{
    play::{Command, CopyMode, Tone},
    settings::{Input, Zoom},
};

use super::prelude::*;

#[derive(Default)]
pub struct WorldScreen {
    overlay: Handle<Overlay>,
}

impl Screen for WorldScreen {
    fn layout(&self) -> Layout {
        Layout::without_file("world")
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        self.overlay = parts.add_overlay();
    }

    fn track(&self, ui: &mut UserInterface, context: &UiContext) {
        let drawing = markers::drawing(ui, context);
        ui.show(self.overlay, drawing);
    }

    fn handle(
        &mut self,
        event: ScreenEvent,
        _: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        let placing = context.game.inventory().is_placing(context.game.data());
        match event {
            ScreenEvent::Action(action, input) => act(action, input, context),
            ScreenEvent::Escape if context.game.copy_mode().is_some() => {
                context.apply(Command::SetCopyMode(None))
            }
            ScreenEvent::Escape if placing => {
                context.apply(inventory::Command::LeavePlacement);
                true
            }
            _ => false,
        }
    }
}

/// Returns whether the action applies now.
fn act(action: Action, input: Input, context: &mut UiContext) -> bool {
    use Action::*;
    match action {
        Use | UseOther if context.interaction.hold.is_some() => {}
        WalkLeft | WalkRight | Jump | Down | Use | UseOther | PocketOre => {
            context.input.keys.sustain(input, action);
            context.input.needs_tick = true;
        }
        PickStructure => {
            if let Some(cursor) = context.controls().cursor {
                context.apply(Command::Pick(cursor));
            }
        }
        Copy => _ = context.apply(Command::SetCopyMode(Some(CopyMode::Selecting))),
        Paste => _ = context.apply(Command::SetCopyMode(Some(CopyMode::Pasting))),
        TurnLeft | TurnRight => _ = context.apply(Command::Turn),
        Talk if context.game.nearby().is_some() => _ = context.apply(Command::Interact),
        StackToChests => _ = context.apply(Command::StackToChests),
        Undo => _ = context.apply(Command::Undo),
        Redo => _ = context.apply(Command::Redo),
        ZoomIn => zoom(1, context),
        ZoomOut => zoom(-1, context),
        UnlockAll => toggle_unlocks(context),
        _ => return false,
    }
    true
}

/// Steps from the size that is shown, and comes back to automatic at that size.
fn zoom(by: i32, context: &mut UiContext) {
    let (least, most) = Zoom::RANGE.into_inner();
    let pixels = (context.viewport.zoom as u32)
        .saturating_add_signed(by)
        .clamp(least, most);
    let is_automatic = pixels == Zoom::Auto.pixels(context.viewport.screen.y as u32);
    context.settings.zoom = if is_automatic {
        Zoom::Auto
    } else {
        Zoom::Pixels(pixels)
    };
}

/// The first press unlocks every structure, and the next takes that back. Each says so.
fn toggle_unlocks(context: &mut UiContext) {
    let (command, text) = match context.game.inventory().has_unlocks_on_trial() {
        true => (
            Command::TakeBackUnlocks,
            context.words.get("world-unlocks-taken-back"),
        ),
        false => (
            Command::UnlockAll,
            context.with_keys("world-unlocked-all", &[("key", Action::UnlockAll)]),
        ),
    };
    context.apply(command);
    context.notifications.say(text, Tone::Plain);
}
