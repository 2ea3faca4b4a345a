//! The window of a sieve, a filter, a sensor or a gate: what it can be set to. Choosing one closes it.

use overburden_data::{Goods, StructureKind, StructureWindow};
use overburden_inventory_fyrox::widgets::{Highlight, ListRow};
use overburden_rules::play::{Choice, Event};
use overburden_sand::Block;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    list_window::{List, ListPage, keys_to_choose},
    prelude::*,
};

#[derive(Default)]
pub struct SieveChoices {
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

impl SieveChoices {
    /// First those that name no goods, then what the open level wants, and then the other goods.
    /// Where levels open side by side, they come and go too often for the rows to follow them.
    fn choices(&self, context: &UiContext) -> Vec<Choice> {
        let wanted = Vec::from_iter(
            context
                .game
                .open_goals()
                .filter(|_| !context.game.data().progression.branches())
                .map(|goal| goal.stage)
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

impl List for SieveChoices {
    const NAME: &str = "sieve";

    fn page(&self, context: &UiContext) -> ListPage {
        let status = self.sieve.and_then(|block| context.game.machine(block));
        let (title, question, _) =
            wording(status.map_or(StructureKind::Sieve, |it| it.structure.kind));
        ListPage {
            title: context.words.get(title),
            message: context.words.get(question),
            rows: self.rows(context),
            footer: keys_to_choose(context),
        }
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

    fn follow(&mut self, event: ScreenEvent, context: &mut UiContext) -> Option<usize> {
        if matches!(event, ScreenEvent::Refresh) {
            let is_at_hand = self.sieve.is_some_and(|it| context.game.can_use(it));
            context.close_window = !is_at_hand || self.choices(context).is_empty();
        }
        None
    }

    fn choose(&mut self, row: usize, context: &mut UiContext) -> bool {
        context.apply(self.choices(context).swap_remove(row).command)
    }

    fn save(&self) -> Value {
        json!(self.sieve)
    }

    fn restore(&mut self, saved: &Value) -> bool {
        self.sieve = Block::deserialize(saved).ok();
        self.sieve.is_some()
    }
}
