//! A sieve's window: the list of what it can let through. Choosing one closes it.

use overburden_data::{Goods, Material, StructureWindow};
use overburden_inventory_fyrox::widgets::{Highlight, ListRow};
use overburden_rules::play::{Command, Event};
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

/// First `None`, then what the level wants, and then the other materials.
fn choices<'a>(context: &'a UiContext) -> Vec<Option<&'a Material>> {
    let materials = context
        .game
        .data()
        .materials
        .iter()
        .filter(|it| it.can_be_sifted());
    let stage = context.game.goal().map(|goal| goal.stage);
    let wanted = Vec::from_iter(
        stage
            .iter()
            .flat_map(|it| it.all_wants())
            .map(|it| it.goods()),
    );
    let mut materials = Vec::from_iter(materials);
    materials.sort_by_key(|it| !wanted.contains(&Goods::Grains(it.id.clone())));
    [None]
        .into_iter()
        .chain(materials.into_iter().map(Some))
        .collect()
}

impl SieveScreen {
    fn rows(&self, context: &UiContext) -> Vec<ListRow> {
        let Some(status) = self.sieve.and_then(|block| context.game.machine(block)) else {
            return Vec::new();
        };
        let rows = choices(context).into_iter().map(|choice| {
            let (target, icon, name) = match choice {
                Some(it) => (
                    Target::row("material", &it.id),
                    context.icon_of(&Goods::Grains(it.id.clone())),
                    it.name.clone(),
                ),
                None => (
                    Target::row("row", 0),
                    context
                        .icons
                        .icon(context.game.data(), &status.structure.item),
                    context.words.get("sieve-nothing"),
                ),
            };
            let highlight = if choice == status.material {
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
        let page = ListPage {
            title: context.words.get("sieve-title"),
            message: context.words.get("sieve-question"),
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
        if let Some((sieve, chosen)) = self.sieve.zip(ListWindow::chosen(event, &rows, context)) {
            let material = choices(context)[chosen].map(|it| it.id.clone());
            context.close_window = context.apply(Command::ChooseMaterial { sieve, material });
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
