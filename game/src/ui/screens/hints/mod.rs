//! What the player has been told, and the hints that they have been given, to read again.

use overburden_inventory_fyrox::widgets::{ListRow, RowForm};

use super::{
    list_window::{List, ListPage},
    prelude::*,
};
use crate::assets::skin;

#[derive(Default)]
pub struct HintLog;

impl List for HintLog {
    const NAME: &str = "hints";
    const KEY: Option<Action> = Some(Action::Hints);

    /// The latest is first, and the hints come last.
    fn page(&self, context: &UiContext) -> ListPage {
        let (game, words) = (&*context.game, context.words);
        let heard = game.journal().iter().rev().map(|it| {
            let speaker = it.from.as_ref().and_then(|it| it.name(game.data()));
            (words.spoken(&it.text), speaker.unwrap_or_default())
        });
        let hints = game
            .known_hints()
            .into_iter()
            .rev()
            .map(|hint| (context.hint_text(hint), ""));
        let rows = heard
            .chain(hints)
            .enumerate()
            .map(|(place, (text, speaker))| ListRow {
                form: RowForm::Paragraph,
                ..ListRow::new(
                    Target::row("row", place),
                    skin::MARK_GOAL.texture(),
                    text,
                    speaker.to_owned(),
                )
            });
        ListPage {
            title: words.get(if game.journal().is_empty() {
                "hints-title"
            } else {
                "journal-title"
            }),
            message: String::new(),
            rows: rows.collect(),
            footer: context.prompt("hints-keys"),
        }
    }
}
