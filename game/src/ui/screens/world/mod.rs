//! The world, behind all other screens. It takes the input that they leave: walking, tools, building.

mod markers;

use overburden_inventory as inventory;
use overburden_inventory_fyrox::widgets::Overlay;
use overburden_rules::{
    play::{Command, CopyMode, Tone},
    settings::Input,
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
        ui.show(self.overlay, markers::drawing(context));
    }

    fn handle(
        &mut self,
        event: ScreenEvent,
        _: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        let placing = context.game.inventory().is_placing(context.game.data());
        match event {
            ScreenEvent::Action(action, input) => act(action, input, placing, context),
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
fn act(action: Action, input: Input, placing: bool, context: &mut UiContext) -> bool {
    use Action::*;
    match action {
        Use | UseOther if context.interaction.hold.is_some() => {}
        WalkLeft | WalkRight | Jump | Down | Use | UseOther => {
            context.input.keys.sustain(input, action);
            context.input.needs_tick = true;
        }
        PickStructure => {
            let controls = context.input.controls(
                context.interaction,
                context.viewport,
                context.window.is_some(),
            );
            if let Some(cursor) = controls.cursor {
                context.apply(Command::Pick(cursor));
            }
        }
        Copy => _ = context.apply(Command::SetCopyMode(Some(CopyMode::Selecting))),
        Paste => _ = context.apply(Command::SetCopyMode(Some(CopyMode::Pasting))),
        TurnLeft | TurnRight if placing || context.game.copy_mode().is_some() => {
            _ = context.apply(Command::Turn)
        }
        Talk if context.game.nearby().is_some() => _ = context.apply(Command::Interact),
        StackToChests => _ = context.apply(Command::StackToChests),
        Undo => _ = context.apply(Command::Undo),
        Redo => _ = context.apply(Command::Redo),
        UnlockAll => toggle_unlocks(context),
        _ => return false,
    }
    true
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
