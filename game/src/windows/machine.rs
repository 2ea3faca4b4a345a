//! A machine's window: its recipes to choose from, what it is doing, and what it holds.

use fyrox::core::pool::Handle;
use fyrox_ui::UserInterface;
use overburden_rules::{
    data::{Goods, ItemId, Recipe},
    play::{Block, MachineState, MachineStatus},
    settings::Action,
};

use super::{
    Moment,
    frame::{Frame, section},
    lists::{Row, RowList},
};
use crate::{
    input::{List, Press, Router, Target, recipe_rows},
    widgets::{
        Builder, Button, Label, Look, Meter, Placing, Show, sized,
        theme::{self, GAP, TIGHT, WIDE},
        widget,
    },
};

const PANE: f32 = 270.0;

pub struct MachineWindow {
    pub frame: Frame,
    recipes: RowList,
    summary: Handle<Label>,
    progress: Meter,
    needs: Handle<Label>,
    inside: Handle<Label>,
    buttons: [Button; 2],
}

impl MachineWindow {
    pub fn build(b: &mut Builder) -> Self {
        let recipes = RowList::build(b, List::Recipes, 400.0, 42.0, Router::RECIPE_ROWS);
        let summary = b.label(widget(), theme::STRONG.wrapped(), "");
        let progress = Meter::build(b, sized(PANE - 24.0, 14.0), theme::GOLD);
        let [needs, inside] =
            [(); 2].map(|()| b.label(widget(), theme::BODY.sized(14.0).wrapped(), ""));
        let lines = [
            summary.to_base(),
            progress.root,
            section(b, "ONE BATCH TAKES", [], needs.to_base()),
            section(b, "INSIDE", [], inside.to_base()),
        ];
        let lines = b.column(widget().inset(12.0, 12.0), GAP, lines);
        let well = sized(PANE, 268.0).with_clip_to_bounds(true);
        let well = b.panel(well, Look::frame(b.skin.well.clone()), [lines]);
        let buttons = [
            (Press::Load, "Load from bag"),
            (Press::Empty, "Take all back"),
        ]
        .map(|(press, text)| Button::build(b, sized((PANE - TIGHT) / 2.0, 34.0), press, text));
        let row = b.row(widget(), TIGHT, buttons.iter().map(|button| button.root));
        let pane = b.column(widget(), TIGHT, [well, row]);
        let parts = [
            section(b, "RECIPES", [], recipes.root),
            section(b, "STATUS", [], pane),
        ];
        let body = b.row(widget(), WIDE, parts);
        let corner = b.layers(widget(), []);
        let frame = Frame::build(b, "", corner, body);
        Self {
            frame,
            recipes,
            summary,
            progress,
            needs,
            inside,
            buttons,
        }
    }

    pub fn show(&self, ui: &mut UserInterface, now: Moment, machine: Block) {
        let Some(status) = now.game.machine(machine) else {
            return;
        };
        let name = now.game.data().item(&status.structure.item);
        let name = name.map_or(status.structure.item.as_str(), |item| &item.name);
        ui.show_text(self.frame.title, &name.to_uppercase());
        let rows = recipe_rows(now.game, machine);
        self.recipes
            .show(ui, now, rows, |recipe| row(now, &status, recipe));
        for button in &self.buttons {
            button.follow(ui, now.skin, &now.router.hover, true);
        }
        let [up, down, load, empty] = [
            Action::FocusUp,
            Action::FocusDown,
            Action::Confirm,
            Action::Drop,
        ]
        .map(|action| now.key(action));
        let keys = format!(
            "{up}/{down}: choose   ·   {load}: load from your bag   ·   {empty}: take all back   ·   Esc: close"
        );
        self.frame.show_footer(ui, now, &keys);
    }

    pub fn show_progress(&self, ui: &UserInterface, now: Moment, machine: Block) {
        let Some(status) = now.game.machine(machine) else {
            return;
        };
        let data = now.game.data();
        let ink = match status.state {
            MachineState::Working => theme::GOOD,
            MachineState::Blocked => theme::BAD,
            _ => theme::CREAM,
        };
        ui.show_line(self.summary, &status.summary(data), ink);
        self.progress.show(ui, status.progress);

        let needs = status.inputs.iter().map(|input| {
            format!(
                "{} (has {})",
                data.describe(&input.goods, input.needs),
                input.has
            )
        });
        ui.show_text(self.needs, &lines(needs, "Choose a recipe, or feed it."));
        let items = status
            .contents
            .items
            .iter()
            .map(|(id, &count)| (Goods::Item(id.clone()), count));
        let grains =
            (status.contents.grains.iter()).map(|(id, &count)| (Goods::Grains(id.clone()), count));
        let inside = items.chain(grains).filter(|&(_, count)| count > 0);
        let inside = inside.map(|(goods, count)| data.describe(&goods, count as u32));
        ui.show_text(self.inside, &lines(inside, "Nothing"));
    }
}

fn lines(lines: impl Iterator<Item = String>, otherwise: &str) -> String {
    let joined = lines.reduce(|all, line| all + "\n" + &line);
    joined.unwrap_or_else(|| otherwise.to_owned())
}

fn row(now: Moment, status: &MachineStatus, recipe: Option<&Recipe>) -> Row {
    let data = now.game.data();
    let product: &ItemId = recipe.map_or(&status.structure.item, |recipe| &recipe.output);
    let (name, tag, below) = match recipe {
        Some(recipe) => (
            match recipe.count {
                1 => data.name_of(&Goods::Item(product.clone())).to_owned(),
                count => data.describe(&Goods::Item(product.clone()), count),
            },
            format!("{} s", recipe.seconds),
            data.describe_all(&recipe.inputs),
        ),
        None => (
            "Automatic".into(),
            String::new(),
            "Makes what it can of what it is fed".into(),
        ),
    };
    Row {
        target: Target::Recipe(recipe.map(|recipe| recipe.id.clone())),
        icon: now.icons.icon(data, product),
        name,
        tag,
        below,
        available: true,
        chosen: status.chosen == recipe,
    }
}
