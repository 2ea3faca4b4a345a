//! The input of a machine's window.

use overburden_rules::{
    data::Recipe,
    play::{Block, Command, Game},
    settings::{Action, Button},
};

use super::{List, Press, Router, Target, Turn, Window, router::direction};

/// What a machine can be set to: first `None`, for automatic, then each of its recipes.
pub fn recipe_rows(game: &Game, machine: Block) -> Vec<Option<&Recipe>> {
    let Some(status) = game.machine(machine) else {
        return Vec::new();
    };
    let recipes = game.data().recipes_of(&status.structure.item);
    [None].into_iter().chain(recipes.map(Some)).collect()
}

impl Router {
    pub const RECIPE_ROWS: usize = 7;

    /// Closes the window once its machine is gone or out of sight.
    pub(super) fn fit_machine(&mut self, turn: &mut Turn) {
        let Some(Window::Machine(machine)) = self.window else {
            return;
        };
        let rows = recipe_rows(turn.game, machine).len();
        self.scroll_mut(List::Recipes).fit(rows, Self::RECIPE_ROWS);
        let away = turn.game.player().centre.distance(machine.area().centre());
        if rows == 0 || away * turn.shot.zoom > turn.shot.screen.max() / 2.0 {
            self.show(None, turn);
        }
    }

    /// Scrolls until `target`'s row has a widget.
    pub fn reveal_recipe(&mut self, target: &Target, game: &Game) {
        if let (&Some(Window::Machine(machine)), Target::Recipe(id)) = (&self.window, target)
            && let Some(row) = recipe_rows(game, machine)
                .iter()
                .position(|recipe| recipe.map(|recipe| &recipe.id) == id.as_ref())
        {
            self.scroll_mut(List::Recipes).reveal(row);
        }
    }

    pub(super) fn machine_click(&mut self, target: Target, button: Button, turn: &mut Turn) {
        let (Some(Window::Machine(machine)), Button::Left) = (self.window.clone(), button) else {
            return;
        };
        match target {
            Target::Recipe(recipe) => _ = turn.apply(Command::ChooseRecipe { machine, recipe }),
            Target::Button(Press::Load) => _ = turn.apply(Command::LoadMachine(machine)),
            Target::Button(Press::Empty) => _ = turn.apply(Command::EmptyMachine(machine)),
            Target::World => self.show(None, turn),
            _ => {}
        }
    }

    /// Returns whether the window took the action.
    pub(super) fn machine_action(
        &mut self,
        machine: Block,
        action: Action,
        turn: &mut Turn,
    ) -> bool {
        let target = match (action, direction(action)) {
            (_, Some(way)) => {
                let rows = recipe_rows(turn.game, machine);
                let chosen = turn.game.machine(machine).and_then(|status| status.chosen);
                let row = rows.iter().position(|&row| row == chosen);
                let next = row.and_then(|row| rows.get(row.checked_add_signed(way.y)?));
                let Some(next) = next.filter(|_| way.y != 0) else {
                    return true;
                };
                Target::Recipe(next.map(|recipe| recipe.id.clone()))
            }
            (Action::Confirm, _) => Target::Button(Press::Load),
            (Action::Drop, _) => Target::Button(Press::Empty),
            _ => return false,
        };
        self.reveal_recipe(&target, turn.game);
        self.machine_click(target, Button::Left, turn);
        true
    }
}
