//! A talk: what a person or a merchant says, and the player's replies.

use overburden_inventory_fyrox::widgets::ListRow;
use overburden_rules::play::{Command, Event};

use super::{
    list_window::{List, ListPage, keys_to_choose},
    prelude::*,
};
use crate::assets::skin;

const LIST: &str = "choice";

#[derive(Default)]
pub struct Replies;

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
    let is_key_of = |action| context.is_bound(action, input);
    match is_key_of(Action::Talk) {
        true => context.interaction.focus.key_in(LIST),
        false => Action::SLOTS.into_iter().position(is_key_of),
    }
}

impl List for Replies {
    const NAME: &str = "dialogue";

    fn style() -> WindowStyle {
        WindowStyle {
            bindings: Some(Context::Merchant),
            is_modal: true,
            ..WindowStyle::with_bag(Self::NAME)
        }
    }

    fn page(&self, context: &UiContext) -> ListPage {
        let dialogue = context.game.dialogue();
        let speaker = dialogue
            .as_ref()
            .and_then(|it| it.speaker.name(context.game.data()));
        ListPage {
            title: speaker.unwrap_or_default().to_uppercase(),
            message: dialogue
                .as_ref()
                .map(|it| context.words.spoken(it.line))
                .unwrap_or_default(),
            rows: rows(context),
            footer: keys_to_choose(context),
        }
    }

    fn opens_on(&mut self, event: ScreenEvent, context: &mut UiContext) -> bool {
        matches!(
            event,
            ScreenEvent::Game(Event::Talked) | ScreenEvent::Refresh
        ) && context.game.dialogue().is_some()
            && (context.window.is_none() || matches!(event, ScreenEvent::Game(_)))
    }

    fn follow(&mut self, event: ScreenEvent, context: &mut UiContext) -> Option<usize> {
        let is_talking = context.game.dialogue().is_some();
        match event {
            ScreenEvent::Opened | ScreenEvent::Game(Event::Talked) => {
                context.interaction.focus_by_keys(Target::row(LIST, 0))
            }
            ScreenEvent::Closed if is_talking => _ = context.apply(Command::EndTalk),
            ScreenEvent::Refresh => context.close_window = !is_talking,
            _ => {}
        }
        chosen_by_key(event, context)
    }

    fn choose(&mut self, row: usize, context: &mut UiContext) -> bool {
        context.apply(Command::Reply(row));
        false
    }
}
