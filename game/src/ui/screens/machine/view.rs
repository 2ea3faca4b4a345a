//! The machine window's parts, and what each is told to show.

use fyrox_ui::{button::Button, progress_bar::ProgressBar, scroll_viewer::ScrollViewer};
use overburden_data::{Goods, Recipe, text};
use overburden_inventory::{GRID_SIDE, Stack};
use overburden_inventory_fyrox::{
    screens::{WindowParts, item_view},
    widgets::{Detail, DetailPane, Highlight, ItemGrid, ItemList, ListRow},
};
use overburden_rules::play::{MachineState, MachineStatus};

use super::{super::prelude::*, choices, is_on_recipes, recipe_of, recipe_row};

#[derive(Default)]
pub struct MachineView {
    pub scroll: Handle<ScrollViewer>,
    window: WindowParts,
    recipes: Handle<ItemList>,
    summary: Handle<Label>,
    progress: Handle<ProgressBar>,
    needs: Handle<Label>,
    inside: Handle<Label>,
    cells: Handle<ItemGrid>,
    bag: Handle<ItemGrid>,
    detail: Handle<DetailPane>,
    gestures: Handle<Label>,
    filter: Handle<Button>,
    buttons: [Handle<Button>; 2],
}

impl MachineView {
    pub fn find(parts: &mut Parts) -> Self {
        Self {
            scroll: parts.find("recipes_scroll"),
            window: WindowParts::find(parts),
            recipes: parts.find("recipes"),
            summary: parts.find("summary"),
            progress: parts.find("progress"),
            needs: parts.find("needs"),
            inside: parts.find("inside"),
            cells: parts.find("cells"),
            bag: parts.find("bag"),
            detail: parts.find("detail"),
            gestures: parts.find("gestures"),
            filter: parts.find("filter"),
            buttons: [parts.find("load"), parts.find("empty")],
        }
    }

    pub fn show(
        &self,
        ui: &mut UserInterface,
        context: &UiContext,
        status: &MachineStatus,
        is_filtered: bool,
    ) {
        let own = Goods::Item(status.structure.item.clone());
        ui.show_text(
            self.window.title,
            context.game.data().name_of(&own).to_uppercase(),
        );
        let choices = choices(context.game, status.structure.block, is_filtered).into_iter();
        ui.show(
            self.recipes,
            choices.map(|recipe| row(context, status, recipe)).collect(),
        );
        let filter = context.words.get(if is_filtered {
            "machine-show-all"
        } else {
            "machine-show-possible"
        });
        ui.show_hover(self.filter, &context.interaction.hover, true, Some(filter));
        ui.show(
            self.bag,
            item_view::bag_grid(context, |cell| item_view::slot(context, cell)),
        );
        let by_keys = context.interaction.by_keys && !is_on_recipes(context);
        let gestures = if by_keys { "grids-keys" } else { "grids-mouse" };
        ui.show_text(self.gestures, context.with_key_names(gestures));
        for button in self.buttons {
            ui.show_hover(button, &context.interaction.hover, true, None);
        }
        use Action::*;
        let keys = [
            ("up", FocusUp),
            ("down", FocusDown),
            ("right", FocusRight),
            ("filter", Filter),
            ("load", Confirm),
            ("empty", Drop),
            ("quick", QuickMove),
        ];
        self.window
            .show(ui, context, context.with_keys("machine-keys", &keys));
    }

    pub fn show_progress(&self, ui: &UserInterface, context: &UiContext, status: &MachineStatus) {
        let (data, words) = (context.game.data(), context.words);
        let ink = match status.state {
            MachineState::Working => Ink::Good,
            MachineState::Blocked
            | MachineState::Cold
            | MachineState::Flooded
            | MachineState::Clogged => Ink::Bad,
            _ => Ink::Plain,
        };
        ui.show_inked(self.summary, status.summary(data, words), ink);
        ui.show_progress(self.progress, status.progress);

        let columns = |cells: usize| cells.min(2 * GRID_SIDE);
        ui.show(self.cells, item_view::stored_grid(context, columns));
        ui.show(self.detail, detail(context, status));

        let lines = |lines: Vec<String>, between, otherwise| {
            if lines.is_empty() {
                words.get(otherwise)
            } else {
                lines.join(between)
            }
        };
        let needs = status.inputs.iter().map(|input| {
            let needed = text::amount(data, &input.goods, input.needs, words);
            let in_bag = context.game.takeable(&input.goods);
            let args = [
                ("needed", needed.into()),
                ("has", input.has.into()),
                ("bag", in_bag.into()),
            ];
            words.format(
                if in_bag > 0 {
                    "machine-input-and-bag"
                } else {
                    "machine-input"
                },
                &args,
            )
        });
        ui.show_text(
            self.needs,
            lines(needs.collect(), "\n", "machine-no-recipe"),
        );
        let items = status
            .contents
            .items
            .iter()
            .map(|(id, &count)| (Goods::Item(id.clone()), count));
        let grains = status
            .contents
            .grains
            .iter()
            .map(|(id, &count)| (Goods::Grains(id.clone()), count));
        let inside = items.chain(grains).filter(|&(_, count)| count > 0);
        let inside = inside.map(|(goods, count)| text::amount(data, &goods, count as u32, words));
        ui.show_text(
            self.inside,
            lines(inside.collect(), ", ", "machine-nothing-inside"),
        );
    }
}

/// Describes the item under the pointer, or the result of the recipe under it or of the machine's own.
fn detail(context: &UiContext, status: &MachineStatus) -> Detail {
    let (data, interaction) = (context.game.data(), &*context.interaction);
    let hovered = recipe_of(&interaction.hover)
        .filter(|_| !interaction.by_keys)
        .and_then(|id| data.recipes.get(&id));
    let result = |recipe: &Recipe| match recipe.product() {
        Some((Goods::Item(item), count)) => {
            item_view::detail(context, &Stack::plain(data, item, count), true)
        }
        _ => item_view::detail(
            context,
            &Stack::plain(data, status.structure.item.clone(), 1),
            false,
        ),
    };
    (hovered.map(result))
        .or_else(|| item_view::pointed_detail(context))
        .or_else(|| status.recipe.map(result))
        .unwrap_or_else(|| item_view::invitation_to_point(context))
}

fn row(context: &UiContext, status: &MachineStatus, recipe: Option<&Recipe>) -> ListRow {
    let is_locked = recipe.is_some_and(|it| context.game.is_locked(it));
    let is_possible = recipe.is_some_and(|it| context.game.could_make(status.structure.block, it));
    let (data, words) = (context.game.data(), context.words);
    let (name, tag, below) = match recipe {
        Some(recipe) => {
            let products = recipe.products().map(|(product, count)| match count {
                1 => data.name_of(&product).to_owned(),
                count => text::amount(data, &product, count, words),
            });
            let name = Vec::from_iter(products).join(" + ");
            let time = words.format("machine-seconds", &[("seconds", recipe.seconds.into())]);
            let tag = match is_possible {
                true => words.format("machine-possible", &[("time", time.into())]),
                false => time,
            };
            let below = match is_locked {
                true => recipe.why_locked(data, words),
                false => text::amounts(data, &recipe.inputs, words),
            };
            (name, tag, below)
        }
        None => (
            words.get("machine-automatic"),
            String::new(),
            words.get("machine-automatic-note"),
        ),
    };
    let target = recipe_row(recipe.map(|recipe| &recipe.id));
    let highlight = match () {
        () if status.chosen == recipe => Highlight::Selected,
        () if is_locked => Highlight::Unavailable,
        () if context.interaction.hover == target => Highlight::Hovered,
        () if is_possible => Highlight::Accepting,
        () => Highlight::None,
    };
    let product = recipe.and_then(Recipe::product);
    let shown = product.map_or(Goods::Item(status.structure.item.clone()), |it| it.0);
    let icon = context.icon_of(&shown);
    ListRow {
        tag,
        highlight,
        ..ListRow::new(target, icon, name, below)
    }
}
