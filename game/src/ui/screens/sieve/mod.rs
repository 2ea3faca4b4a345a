//! The window of a sieve, a filter, a sensor or a gate: what it can be set to. Choosing one closes it.

use overburden_data::{Goods, StructureKind, StructureWindow};
use overburden_inventory_fyrox::widgets::{Highlight, ListRow};
use overburden_rules::play::{Choice, Event};
use overburden_sand::Block;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    list_window::{ListPage, ListWindow},
    prelude::*,
};

#[derive(Default)]
pub struct SieveScreen {
    window: ListWindow,
    sieve: Option<Block>,
}

/// The keys of a window's title, of its question, and of its rows that name no goods.
fn wording(kind: StructureKind) -> (&'static str, &'static str, &'static [&'static str]) {
    match kind {
        StructureKind::Filter => ("filter-title", "sieve-question", &["sieve-nothing"]),
        StructureKind::Sensor => ("sensor-title", "sensor-question", &["sensor-anything"]),
        StructureKind::Gate => ("gate-title", "gate-question", &["gate-opens", "gate-shuts"]),
        _ => ("sieve-title", "sieve-question", &["sieve-nothing"]),
    }
}

impl SieveScreen {
    /// First those that name no goods, then what the level wants, and then the other goods.
    fn choices(&self, context: &UiContext) -> Vec<Choice> {
        let stage = context.game.goal().map(|goal| goal.stage);
        let wanted = Vec::from_iter(
            stage
                .iter()
                .flat_map(|it| it.all_wants())
                .map(|it| it.goods()),
        );
        let mut choices = self.sieve.map_or(Vec::new(), |it| context.game.choices(it));
        choices.sort_by_key(|it| it.goods.as_ref().map(|goods| !wanted.contains(goods)));
        choices
    }

    fn rows(&self, context: &UiContext) -> Vec<ListRow> {
        let Some(status) = self.sieve.and_then(|block| context.game.machine(block)) else {
            return Vec::new();
        };
        let (data, (_, _, plain)) = (context.game.data(), wording(status.structure.kind));
        let choices = self.choices(context).into_iter().enumerate();
        let rows = choices.map(|(number, choice)| {
            let target = match &choice.goods {
                Some(Goods::Grains(id)) => Target::row("material", id),
                Some(Goods::Item(id)) => Target::row("guide", id),
                None => Target::row("row", number),
            };
            let (icon, name) = match &choice.goods {
                Some(goods) => (context.icon_of(goods), data.name_of(goods).to_owned()),
                None => (
                    context.icons.icon(data, &status.structure.item),
                    context.words.get(plain[number.min(plain.len() - 1)]),
                ),
            };
            let highlight = if choice.is_chosen {
                Highlight::Selected
            } else {
                Highlight::None
            };
            ListRow {
                highlight,
                ..ListRow::new(target, icon, name, String::new())
            }
        });
        rows.collect()
    }
}

impl Screen for SieveScreen {
    fn layout(&self) -> Layout {
        ListWindow::layout()
    }

    fn window(&self) -> Option<WindowStyle> {
        Some(WindowStyle::with_bag(self.saved_as()))
    }

    fn saved_as(&self) -> &'static str {
        "sieve"
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        self.window = ListWindow::find(parts);
    }

    fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        let status = self.sieve.and_then(|block| context.game.machine(block));
        let kind = status.map_or(StructureKind::Sieve, |it| it.structure.kind);
        let (title, question, _) = wording(kind);
        let page = ListPage {
            title: context.words.get(title),
            message: context.words.get(question),
            rows: self.rows(context),
            footer: context.with_keys("list-choose-keys", &[("confirm", Action::Confirm)]),
        };
        self.window.show(ui, context, page);
    }

    fn opens_on(&mut self, event: ScreenEvent, _: &mut UiContext) -> bool {
        let ScreenEvent::Game(&Event::Clicked {
            window: StructureWindow::Sieve,
            block: sieve,
        }) = event
        else {
            return false;
        };
        self.sieve = Some(sieve);
        true
    }

    fn handle(
        &mut self,
        event: ScreenEvent,
        ui: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        if matches!(event, ScreenEvent::Tick | ScreenEvent::Game(_)) {
            return false;
        }
        let rows = self.rows(context);
        if let Some(chosen) = ListWindow::chosen(event, &rows, context) {
            let command = self.choices(context).swap_remove(chosen).command;
            context.close_window = context.apply(command);
            return true;
        }
        if rows.is_empty() || !self.sieve.is_some_and(|it| context.game.can_use(it)) {
            context.close_window = true;
            return false;
        }
        self.window.handle(event, &rows, ui, context)
    }

    fn save(&self) -> Value {
        json!(self.sieve)
    }

    fn restore(&mut self, saved: &Value) -> bool {
        self.sieve = Block::deserialize(saved).ok();
        self.sieve.is_some()
    }
}
