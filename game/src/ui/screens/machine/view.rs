//! The machine window's parts, and what each is told to show.

use fyrox_ui::{button::Button, progress_bar::ProgressBar, scroll_viewer::ScrollViewer};
use overburden_data::{Goods, Recipe};
use overburden_rules::{
    play::{MachineState, MachineStatus},
    text,
};

use super::{
    super::{prelude::*, window_parts::WindowParts},
    choices,
};
use crate::ui::widgets::{Highlight, ItemList, ListContents, ListRow};

#[derive(Default)]
pub struct MachineView {
    pub scroll: Handle<ScrollViewer>,
    window: WindowParts,
    recipes: Handle<ItemList>,
    summary: Handle<Label>,
    progress: Handle<ProgressBar>,
    needs: Handle<Label>,
    inside: Handle<Label>,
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
            buttons: [parts.find("load"), parts.find("empty")],
        }
    }

    pub fn show(&self, ui: &mut UserInterface, context: &UiContext, status: &MachineStatus) {
        let own = Goods::Item(status.structure.item.clone());
        ui.show_text(
            self.window.title,
            text::name_of(context.game.data(), &own, context.words).to_uppercase(),
        );
        let choices = choices(context.game, status.structure.block).into_iter();
        ui.show(
            self.recipes,
            ListContents(choices.map(|recipe| row(context, status, recipe)).collect()),
        );
        for button in self.buttons {
            ui.show_hover(button, &context.interaction.hover, true, None);
        }
        use Action::*;
        let keys = [
            ("up", FocusUp),
            ("down", FocusDown),
            ("load", Confirm),
            ("empty", Drop),
        ];
        self.window
            .show(ui, context, context.with_keys("machine-keys", &keys));
    }

    pub fn show_progress(&self, ui: &UserInterface, context: &UiContext, status: &MachineStatus) {
        let (data, words) = (context.game.data(), context.words);
        let ink = match status.state {
            MachineState::Working => Ink::Good,
            MachineState::Blocked => Ink::Bad,
            _ => Ink::Plain,
        };
        ui.show_inked(self.summary, status.summary_in(data, words), ink);
        ui.show_progress(self.progress, status.progress);

        let lines = |lines: Vec<String>, otherwise| {
            if lines.is_empty() {
                words.get(otherwise)
            } else {
                lines.join("\n")
            }
        };
        let needs = status.inputs.iter().map(|input| {
            let needed = text::amount(data, &input.goods, input.needs, words);
            words.format(
                "machine-input",
                &[("needed", needed.into()), ("has", input.has.into())],
            )
        });
        ui.show_text(self.needs, lines(needs.collect(), "machine-no-recipe"));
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
            lines(inside.collect(), "machine-nothing-inside"),
        );
    }
}

fn row(context: &UiContext, status: &MachineStatus, recipe: Option<&Recipe>) -> ListRow {
    let (data, words) = (context.game.data(), context.words);
    let (name, tag, below) = match recipe {
        Some(recipe) => {
            let product = Goods::Item(recipe.output.clone());
            let name = match recipe.count {
                1 => text::name_of(data, &product, words).to_string(),
                count => text::amount(data, &product, count, words),
            };
            let time = words.format("machine-seconds", &[("seconds", recipe.seconds.into())]);
            (name, time, text::amounts(data, &recipe.inputs, words))
        }
        None => (
            words.get("machine-automatic"),
            String::new(),
            words.get("machine-automatic-note"),
        ),
    };
    let target = Target::Recipe(recipe.map(|recipe| recipe.id.clone()));
    let highlight = match () {
        () if status.chosen == recipe => Highlight::Selected,
        () if context.interaction.hover == target => Highlight::Hovered,
        () => Highlight::None,
    };
    let icon = context.icons.icon(
        data,
        recipe.map_or(&status.structure.item, |recipe| &recipe.output),
    );
    ListRow {
        target,
        icon,
        name,
        tag,
        below,
        highlight,
        focused: false,
    }
}
