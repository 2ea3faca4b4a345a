//! What the factory has made and used up in the last minute.

use overburden_data::Goods;
use overburden_inventory_fyrox::widgets::ListRow;
use overburden_rules::play::{TICKS_A_SECOND, Throughput};

use super::{
    guide::topic_row,
    list_window::{ListPage, ListWindow},
    prelude::*,
};

#[derive(Default)]
pub struct ProductionScreen {
    window: ListWindow,
}

fn rows(context: &UiContext) -> Vec<ListRow> {
    let (data, words) = (context.game.data(), context.words);
    let each = context.game.throughput().into_iter().map(
        |Throughput {
             goods, made, used, ..
         }| ListRow {
            tag: if matches!(goods, Goods::Grains(_)) {
                words.get("production-grains")
            } else {
                String::new()
            },
            ..ListRow::new(
                topic_row(&goods.clone().into()),
                context.icon_of(&goods),
                data.name_of(&goods).to_owned(),
                words.format(
                    "production-row",
                    &[("made", made.into()), ("used", used.into())],
                ),
            )
        },
    );
    each.collect()
}

impl Screen for ProductionScreen {
    fn layout(&self) -> Layout {
        ListWindow::layout()
    }

    fn window(&self) -> Option<WindowStyle> {
        Some(WindowStyle::with_bag(self.saved_as()))
    }

    fn saved_as(&self) -> &'static str {
        "production"
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        self.window = ListWindow::find(parts);
    }

    fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        let (game, words) = (&*context.game, context.words);
        let summary = [
            ("gold", game.income().into()),
            ("stalled", game.stalled_machines().count().into()),
        ];
        let page = ListPage {
            title: words.get("production-title"),
            message: words.format("production-summary", &summary),
            rows: rows(context),
            footer: context.with_keys("production-keys", &[("guide", Action::Guide)]),
        };
        self.window.show(ui, context, page);
    }

    fn animate(&self, ui: &mut UserInterface, context: &UiContext) {
        // The figures change only with the second.
        if context.game.ticks().is_multiple_of(TICKS_A_SECOND.into()) {
            self.show(ui, context);
        }
    }

    fn opens_on(&mut self, event: ScreenEvent, _: &mut UiContext) -> bool {
        matches!(event, ScreenEvent::Action(Action::Production, _))
    }

    fn handle(
        &mut self,
        event: ScreenEvent,
        ui: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        match event {
            ScreenEvent::Tick | ScreenEvent::Game(_) => false,
            _ => {
                event.close_on_own_key(Action::Production, context)
                    || self.window.handle(event, &rows(context), ui, context)
            }
        }
    }
}
