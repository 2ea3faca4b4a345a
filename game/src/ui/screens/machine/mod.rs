//! A machine's window: its recipes to choose from, what it is doing, and what it holds.

mod view;

use overburden_data::{Recipe, RecipeId, StructureWindow};
use overburden_inventory_fyrox::screens::grids;
use overburden_rules::play::{Command, Event, Game};
use overburden_sand::Block;
use serde::Deserialize;
use serde_json::{Value, json};

use super::prelude::*;
use crate::input::direction;

#[derive(Default)]
pub struct MachineScreen {
    view: view::MachineView,
    /// The machine that it was last opened on.
    machine: Option<Block>,
    /// It lists only the recipes that can be made now, and the chosen one.
    is_filtered: bool,
}

/// What a machine can be set to: first `None`, for automatic, then each of its recipes.
fn choices(game: &Game, machine: Block, is_filtered: bool) -> Vec<Option<&Recipe>> {
    let Some(status) = game.machine(machine) else {
        return Vec::new();
    };
    let is_listed = |&recipe: &&Recipe| {
        !is_filtered || status.chosen == Some(recipe) || game.could_make(machine, recipe)
    };
    let recipes = game
        .data()
        .recipes_of(&status.structure.item)
        .filter(is_listed);
    [None].into_iter().chain(recipes.map(Some)).collect()
}

/// The row of a recipe. `None` lets the machine choose.
fn recipe_row(recipe: Option<&RecipeId>) -> Target {
    Target::row("recipe", recipe.map_or("", RecipeId::as_str))
}

/// The recipe whose row this is, if it is one's.
pub(super) fn recipe_of(row: &Target) -> Option<RecipeId> {
    row.key_in::<String>("recipe")
        .filter(|id| !id.is_empty())
        .map(RecipeId::from)
}

impl Screen for MachineScreen {
    fn layout(&self) -> Layout {
        layout_file!("machine")
    }

    fn window(&self) -> Option<WindowStyle> {
        Some(WindowStyle::with_bag("machine"))
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        self.view = view::MachineView::find(parts);
    }

    fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        if let Some(status) = self
            .machine
            .and_then(|machine| context.game.machine(machine))
        {
            self.view.show(ui, context, &status, self.is_filtered);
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
        let ScreenEvent::Game(&Event::Clicked {
            window: StructureWindow::Machine,
            block: machine,
        }) = event
        else {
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
                context.close_window =
                    context.game.machine(machine).is_none() || !context.game.can_use(machine);
                return false;
            }
            (ScreenEvent::Click(MouseButton::Left), Target::World) => context.close_window = true,
            (ScreenEvent::Opened, _) => context.input.container = Some(machine),
            (ScreenEvent::Click(MouseButton::Left), hover @ Target::Row(..)) => {
                let recipe = recipe_of(&hover);
                context.interaction.focus = Target::World;
                context.apply(Command::ChooseRecipe { machine, recipe });
            }
            (ScreenEvent::ButtonClicked("filter") | ScreenEvent::Action(Action::Filter, _), _) => {
                self.is_filtered ^= true;
                context.sound("select");
            }
            (ScreenEvent::ButtonClicked("load"), _) => {
                _ = context.apply(Command::LoadMachine(machine))
            }
            (ScreenEvent::ButtonClicked("empty"), _) => {
                _ = context.apply(Command::EmptyMachine(machine))
            }
            (ScreenEvent::Action(action, _), _) if is_on_recipes(context) => {
                return self.act_on_recipes(action, machine, ui, context);
            }
            // While a hotbar slot is held, the wheel is the hotbar's.
            (ScreenEvent::Wheel(steps), _) if context.interaction.held_slot().is_none() => {
                ui.scroll_by(self.view.scroll, steps)
            }
            _ => {
                return event
                    .for_items(context)
                    .is_some_and(|it| grids::handle(it, ui, context))
                    || event.close_if_asked(context);
            }
        }
        true
    }

    fn save(&self) -> Value {
        json!([self.machine, self.is_filtered])
    }

    fn restore(&mut self, saved: &Value) -> bool {
        // The first release saved only the block.
        self.machine = Block::deserialize(saved.get(0).unwrap_or(saved)).ok();
        self.is_filtered = saved[1] == true;
        self.machine.is_some()
    }
}

/// Whether the keys act on the recipes, and not on the grids.
fn is_on_recipes(context: &UiContext) -> bool {
    matches!(context.interaction.focus, Target::World | Target::Row(..))
        && context.interaction.hold.is_none()
}

impl MachineScreen {
    /// Returns whether the window took the action.
    fn act_on_recipes(
        &self,
        action: Action,
        machine: Block,
        ui: &UserInterface,
        context: &mut UiContext,
    ) -> bool {
        match (action, direction(action)) {
            (Action::Confirm, _) => _ = context.apply(Command::LoadMachine(machine)),
            (Action::Drop | Action::QuickMove, _) => {
                _ = context.apply(Command::EmptyMachine(machine))
            }
            (Action::FocusRight, _) => {
                (context.interaction.focus, context.interaction.by_keys) = (Target::Stored(0), true)
            }
            (_, Some(way)) => {
                context.interaction.by_keys = true;
                choose_next(machine, way.y, self.is_filtered, ui, context);
            }
            _ => return false,
        }
        true
    }
}

/// Chooses the recipe so many rows below the chosen one.
fn choose_next(
    machine: Block,
    rows: isize,
    is_filtered: bool,
    ui: &UserInterface,
    context: &mut UiContext,
) {
    let choices = choices(context.game, machine, is_filtered);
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
        ui.scroll_to(&recipe_row(recipe.as_ref()));
        context.apply(Command::ChooseRecipe { machine, recipe });
    }
}
