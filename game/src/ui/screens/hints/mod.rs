//! The hints so far, to read again. The one that is pointed at is written out in full.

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

/// The latest lesson is first.
fn texts(context: &UiContext) -> Vec<String> {
    let known = context.game.known_hints().into_iter().rev();
    known.map(|hint| context.hint_text(hint)).collect()
}

fn rows(texts: &[String]) -> Vec<ListRow> {
    let each = texts.iter().enumerate().map(|(place, text)| {
        let start = match text.char_indices().nth(ROW_LETTERS) {
            Some((end, _)) => format!("{}…", text[..end].trim_end()),
            None => text.clone(),
        };
        ListRow::new(
            Target::row("row", place),
            skin::MARK_GOAL.texture(),
            start,
            String::new(),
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
            title: context.words.get("hints-title"),
            message: texts.get(pointed).cloned().unwrap_or_default(),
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
