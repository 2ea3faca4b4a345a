//! A machine's window: its recipes to choose from, what it is doing, and what it holds.

mod view;

use overburden_data::Recipe;
use overburden_rules::play::{Block, Command, Event, Game};
use serde::Deserialize;
use serde_json::Value;

use super::{prelude::*, window_parts::close_if_asked};
use crate::input::direction;

#[derive(Default)]
pub struct MachineScreen {
    view: view::MachineView,
    /// The machine that it was last opened on.
    machine: Option<Block>,
}

/// What a machine can be set to: first `None`, for automatic, then each of its recipes.
fn choices(game: &Game, machine: Block) -> Vec<Option<&Recipe>> {
    let recipes = game.machine(machine).map(|status| {
        game.data()
            .recipes_of(&status.structure.item)
            .map(Some)
            .collect::<Vec<_>>()
    });
    recipes.map_or_else(Vec::new, |recipes| {
        [None].into_iter().chain(recipes).collect()
    })
}

impl Screen for MachineScreen {
    fn layout(&self) -> Layout {
        layout_file!("machine")
    }

    fn window(&self) -> Option<WindowStyle> {
        Some(WindowStyle {
            name: "machine",
            bindings: Some(Context::Inventory),
            is_modal: false,
            pauses: false,
        })
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        self.view = view::MachineView::find(parts);
    }

    fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        if let Some(status) = self
            .machine
            .and_then(|machine| context.game.machine(machine))
        {
            self.view.show(ui, context, &status);
        }
    }

    fn animate(&self, ui: &mut UserInterface, context: &UiContext) {
        if let Some(status) = self
            .machine
            .and_then(|machine| context.game.machine(machine))
        {
            self.view.show_progress(ui, context, &status);
        }
    }

    fn opens_on(&mut self, event: ScreenEvent, _: &mut UiContext) -> bool {
        let ScreenEvent::Game(&Event::MachineClicked(machine)) = event else {
            return false;
        };
        self.machine = Some(machine);
        true
    }

    fn handle(
        &mut self,
        event: ScreenEvent,
        ui: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        let Some(machine) = self.machine else {
            return false;
        };
        match (event, context.interaction.hover.clone()) {
            (ScreenEvent::Refresh, _) => {
                // It closes once its machine is gone or out of sight.
                let away = context
                    .game
                    .player()
                    .centre
                    .distance(machine.area().centre());
                let out_of_sight =
                    away * context.viewport.zoom > context.viewport.screen.max() / 2.0;
                context.close_window = out_of_sight || context.game.machine(machine).is_none();
                return false;
            }
            (ScreenEvent::Click(MouseButton::Left), Target::World) => context.close_window = true,
            (ScreenEvent::Click(MouseButton::Left), Target::Recipe(recipe)) => {
                _ = context.apply(Command::ChooseRecipe { machine, recipe })
            }
            (ScreenEvent::ButtonClicked("load") | ScreenEvent::Action(Action::Confirm, _), _) => {
                _ = context.apply(Command::LoadMachine(machine))
            }
            (ScreenEvent::ButtonClicked("empty") | ScreenEvent::Action(Action::Drop, _), _) => {
                _ = context.apply(Command::EmptyMachine(machine))
            }
            (ScreenEvent::Action(action, _), _) => {
                let Some(way) = direction(action) else {
                    return false;
                };
                choose_next(machine, way.y, ui, context);
            }
            // While a hotbar slot is held, the wheel is the hotbar's.
            (ScreenEvent::Wheel(steps), _) if context.interaction.held_slot().is_none() => {
                ui.scroll_by(self.view.scroll, steps)
            }
            _ => return close_if_asked(event, context),
        }
        true
    }

    fn save(&self) -> Value {
        serde_json::to_value(self.machine).unwrap_or_default()
    }

    fn restore(&mut self, saved: &Value) -> bool {
        self.machine = Block::deserialize(saved).ok();
        self.machine.is_some()
    }
}

/// Chooses the recipe so many rows below the chosen one.
fn choose_next(machine: Block, rows: isize, ui: &UserInterface, context: &mut UiContext) {
    let choices = choices(context.game, machine);
    let chosen = context
        .game
        .machine(machine)
        .and_then(|status| status.chosen);
    let row = choices
        .iter()
        .position(|&choice| choice == chosen)
        .filter(|_| rows != 0);
    if let Some(next) = row.and_then(|row| choices.get(row.checked_add_signed(rows)?)) {
        let recipe = next.map(|recipe| recipe.id.clone());
        ui.scroll_to(&Target::Recipe(recipe.clone()));
        context.apply(Command::ChooseRecipe { machine, recipe });
    }
}
