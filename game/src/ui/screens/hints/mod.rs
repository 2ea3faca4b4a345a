//! What the player has been told, and the hints so far, to read again.
//! The one that is pointed at is written out in full.

use overburden_inventory_fyrox::widgets::ListRow;

use super::{
    list_window::{ListPage, ListWindow},
    prelude::*,
};
use crate::assets::skin;

/// A row has room for this many letters of a hint.
const ROW_LETTERS: usize = 46;

#[derive(Default)]
pub struct HintsScreen {
    window: ListWindow,
}

/// Each text with the name of whoever said it. The latest is first, and the hints come last.
fn texts<'a>(context: &'a UiContext) -> Vec<(String, &'a str)> {
    let heard = context.game.journal().iter().rev().map(|it| {
        let speaker = it.from.as_ref().and_then(|it| it.name(context.game.data()));
        (context.words.spoken(&it.text), speaker.unwrap_or_default())
    });
    let known = context.game.known_hints().into_iter().rev();
    heard
        .chain(known.map(|hint| (context.hint_text(hint), "")))
        .collect()
}

fn rows(texts: &[(String, &str)]) -> Vec<ListRow> {
    let each = texts.iter().enumerate().map(|(place, (text, speaker))| {
        let start = match text.char_indices().nth(ROW_LETTERS) {
            Some((end, _)) => format!("{}…", text[..end].trim_end()),
            None => text.clone(),
        };
        ListRow::new(
            Target::row("row", place),
            skin::MARK_GOAL.texture(),
            start,
            (*speaker).to_owned(),
        )
    });
    each.collect()
}

impl Screen for HintsScreen {
    fn layout(&self) -> Layout {
        ListWindow::layout()
    }

    fn window(&self) -> Option<WindowStyle> {
        Some(WindowStyle::with_bag(self.saved_as()))
    }

    fn saved_as(&self) -> &'static str {
        "hints"
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        self.window = ListWindow::find(parts);
    }

    fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        let (texts, interaction) = (texts(context), &*context.interaction);
        let pointed = interaction.last_aimed_at().key_in("row").unwrap_or(0);
        let page = ListPage {
            title: context.words.get(if context.game.journal().is_empty() {
                "hints-title"
            } else {
                "journal-title"
            }),
            message: texts
                .get(pointed)
                .map(|(text, _)| text.clone())
                .unwrap_or_default(),
            rows: rows(&texts),
            footer: context.words.get("hints-keys"),
        };
        self.window.show(ui, context, page);
    }

    fn opens_on(&mut self, event: ScreenEvent, _: &mut UiContext) -> bool {
        matches!(event, ScreenEvent::Action(Action::Hints, _))
    }

    fn handle(
        &mut self,
        event: ScreenEvent,
        ui: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        !matches!(event, ScreenEvent::Tick | ScreenEvent::Game(_))
            && (event.close_on_own_key(Action::Hints, context)
                || self
                    .window
                    .handle(event, &rows(&texts(context)), ui, context))
    }
}
