//! What the factory has made and used up in the last minute, with a graph of the last five.

use overburden_data::Goods;
use overburden_inventory_fyrox::widgets::{ListRow, RowForm};
use overburden_rules::play::Throughput;

use super::{
    guide::topic_row,
    list_window::{List, ListPage},
    prelude::*,
};

#[derive(Default)]
pub struct Production;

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
            form: RowForm::Graph(context.game.production_history(&goods)),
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

impl List for Production {
    const NAME: &str = "production";
    const KEY: Option<Action> = Some(Action::Production);
    const IS_LIVE: bool = true;

    fn page(&self, context: &UiContext) -> ListPage {
        let (game, words) = (&*context.game, context.words);
        let summary = [
            ("gold", game.income().into()),
            ("stalled", game.stalled_machines().count().into()),
        ];
        ListPage {
            title: words.get("production-title"),
            message: format!(
                "{}\n{}",
                words.format("production-summary", &summary),
                words.get("production-graphs")
            ),
            rows: rows(context),
            footer: context.with_keys("production-keys", &[("guide", Action::Guide)]),
        }
    }
}
