//! A talk: what a person or a merchant says, and the player's replies.

use overburden_inventory_fyrox::widgets::ListRow;
use overburden_rules::play::{Command, Event};

use super::{
    list_window::{ListPage, ListWindow},
    prelude::*,
};
use crate::assets::skin;

const LIST: &str = "choice";

#[derive(Default)]
pub struct DialogueScreen {
    window: ListWindow,
}

/// A line with no replies has one row, which goes on.
fn rows(context: &UiContext) -> Vec<ListRow> {
    let replies = context
        .game
        .dialogue()
        .map(|it| it.replies)
        .unwrap_or_default();
    let mut texts = Vec::from_iter(replies.into_iter().map(|it| context.words.spoken(it)));
    if texts.is_empty() {
        texts.push(context.words.get("dialogue-go-on"));
    }
    let each = texts.into_iter().enumerate().map(|(place, text)| {
        ListRow::new(
            Target::row(LIST, place),
            skin::ARROW.texture(),
            text,
            String::new(),
        )
    });
    each.collect()
}

/// The key that talks gives the reply in focus, and a slot's key the reply with its number.
fn chosen_by_key(event: ScreenEvent, context: &UiContext) -> Option<usize> {
    let ScreenEvent::Press(input, _) = event else {
        return None;
    };
    let is_key_of = |action| context.settings.bindings.of(action).contains(&input.into());
    match is_key_of(Action::Talk) {
        true => context.interaction.focus.key_in(LIST),
        false => Action::SLOTS.into_iter().position(is_key_of),
    }
}

impl Screen for DialogueScreen {
    fn layout(&self) -> Layout {
        ListWindow::layout()
    }

    fn window(&self) -> Option<WindowStyle> {
        Some(WindowStyle {
            bindings: Some(Context::Merchant),
            is_modal: true,
            ..WindowStyle::with_bag(self.saved_as())
        })
    }

    fn saved_as(&self) -> &'static str {
        "dialogue"
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        self.window = ListWindow::find(parts);
    }

    fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        let Some(dialogue) = context.game.dialogue() else {
            return;
        };
        let page = ListPage {
            title: dialogue
                .speaker
                .name(context.game.data())
                .unwrap_or_default()
                .to_uppercase(),
            message: context.words.spoken(dialogue.line),
            rows: rows(context),
            footer: context.with_keys("list-choose-keys", &[("confirm", Action::Confirm)]),
        };
        self.window.show(ui, context, page);
    }

    fn opens_on(&mut self, event: ScreenEvent, context: &mut UiContext) -> bool {
        matches!(
            event,
            ScreenEvent::Game(Event::Talked) | ScreenEvent::Refresh
        ) && context.game.dialogue().is_some()
            && (context.window.is_none() || matches!(event, ScreenEvent::Game(_)))
    }

    fn handle(
        &mut self,
        event: ScreenEvent,
        ui: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        let is_talking = context.game.dialogue().is_some();
        match event {
            ScreenEvent::Opened | ScreenEvent::Game(Event::Talked) => {
                (context.interaction.focus, context.interaction.by_keys) =
                    (Target::row(LIST, 0), true);
            }
            ScreenEvent::Closed if is_talking => _ = context.apply(Command::EndTalk),
            ScreenEvent::Refresh => context.close_window = !is_talking,
            ScreenEvent::Tick | ScreenEvent::Game(_) => {}
            _ => {
                let rows = rows(context);
                let chosen =
                    ListWindow::chosen(event, &rows, context).or(chosen_by_key(event, context));
                let Some(reply) = chosen.filter(|&it| it < rows.len()) else {
                    return self.window.handle(event, &rows, ui, context);
                };
                context.apply(Command::Reply(reply));
                return true;
            }
        }
        false
    }
}
