//! The one screen behind every window that is only a list: `ui/list.ui`, and its keys.

use fyrox_ui::scroll_viewer::{ScrollViewer, ScrollViewerMessage};
use overburden_inventory_fyrox::{
    screens::WindowParts,
    widgets::{Highlight, ItemList, ListContents, ListRow},
};
use overburden_rules::{play::TICKS_A_SECOND, settings::Device};
use serde_json::Value;

use super::prelude::*;
use crate::input::direction;

/// What the window says.
pub struct ListPage {
    pub title: String,
    pub message: String,
    pub rows: Vec<ListRow>,
    pub footer: String,
}

/// All that differs between such windows.
pub trait List {
    /// What a save and a replay's `state` call its window.
    const NAME: &'static str;
    /// The action that opens it, and closes it again.
    const KEY: Option<Action> = None;
    /// Whether its figures change by themselves, and so are shown afresh each second.
    const IS_LIVE: bool = false;

    fn page(&self, context: &UiContext) -> ListPage;

    fn style() -> WindowStyle {
        WindowStyle::with_bag(Self::NAME)
    }

    /// Whether it opens for an event other than its key.
    fn opens_on(&mut self, _event: ScreenEvent, _context: &mut UiContext) -> bool {
        false
    }

    /// Sees each event first. It may give a row that the event chooses.
    fn follow(&mut self, _event: ScreenEvent, _context: &mut UiContext) -> Option<usize> {
        None
    }

    /// The player has chosen a row, counted from 0. Returns whether the window closes.
    fn choose(&mut self, _row: usize, _context: &mut UiContext) -> bool {
        false
    }

    /// What a save keeps of it while it is open.
    fn save(&self) -> Value {
        Value::Null
    }

    /// Returns false if the window cannot come back.
    fn restore(&mut self, _saved: &Value) -> bool {
        true
    }
}

/// The last line of a list whose rows can be chosen.
pub fn keys_to_choose(context: &UiContext) -> String {
    context.with_keys("list-choose-keys", &[("confirm", Action::Confirm)])
}

#[derive(Default)]
pub struct ListScreen<L> {
    list: L,
    window: WindowParts,
    message: Handle<Label>,
    scroll: Handle<ScrollViewer>,
    rows: Handle<ItemList>,
}

impl<L: List> Screen for ListScreen<L> {
    fn layout(&self) -> Layout {
        layout_file!("list")
    }

    fn window(&self) -> Option<WindowStyle> {
        Some(L::style())
    }

    fn saved_as(&self) -> &'static str {
        L::NAME
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        (self.window, self.message) = (WindowParts::find(parts), parts.find("message"));
        (self.scroll, self.rows) = (parts.find("scroll"), parts.find("rows"));
    }

    fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        let (mut page, interaction) = (self.list.page(context), &*context.interaction);
        for row in &mut page.rows {
            row.focused = interaction.by_keys && interaction.focus == row.target;
            if row.highlight == Highlight::None && interaction.hover == row.target {
                row.highlight = Highlight::Hovered;
            }
        }
        ui.show_text(self.window.title, page.title);
        ui.show_visible(self.message, !page.message.is_empty());
        ui.show_text(self.message, page.message);
        ui.show(self.rows, ListContents::from_iter(page.rows));
        self.window.show(ui, context, page.footer);
    }

    fn animate(&self, ui: &mut UserInterface, context: &UiContext) {
        if L::IS_LIVE && context.game.ticks().is_multiple_of(TICKS_A_SECOND.into()) {
            self.show(ui, context);
        }
    }

    fn opens_on(&mut self, event: ScreenEvent, context: &mut UiContext) -> bool {
        matches!(event, ScreenEvent::Action(action, _) if Some(action) == L::KEY)
            || self.list.opens_on(event, context)
    }

    fn handle(
        &mut self,
        event: ScreenEvent,
        ui: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        let chosen = self.list.follow(event, context);
        if matches!(event, ScreenEvent::Opened) {
            ui.send(self.scroll, ScrollViewerMessage::VerticalScroll(0.0));
        }
        if matches!(
            event,
            ScreenEvent::Tick | ScreenEvent::Game(_) | ScreenEvent::Refresh
        ) {
            return false;
        } else if L::KEY.is_some_and(|key| event.close_on_own_key(key, context)) {
            return true;
        }
        let rows = self.list.page(context).rows;
        let row_at = |target: &Target| rows.iter().position(|row| row.target == *target);
        let (hovered, focused) = (
            row_at(&context.interaction.hover),
            row_at(&context.interaction.focus),
        );
        let chosen = match event {
            ScreenEvent::Click(MouseButton::Left) => hovered,
            ScreenEvent::Action(Action::Confirm, _) => focused,
            _ => chosen.filter(|&row| row < rows.len()),
        };
        match (event, chosen) {
            (_, Some(row)) => context.close_window = self.list.choose(row, context),
            (ScreenEvent::Opened, _) if context.input.device == Device::Pad => {
                move_focus(rows.first(), ui, context)
            }
            (ScreenEvent::Action(action, _), _) => match direction(action) {
                Some(way) => move_focus(
                    rows.get(focused.map_or(0, |row| row.saturating_add_signed(way.y))),
                    ui,
                    context,
                ),
                None => return false,
            },
            (ScreenEvent::Wheel(steps), _) => ui.scroll_by(self.scroll, steps),
            (ScreenEvent::Click(MouseButton::Left), _)
                if context.interaction.hover == Target::World =>
            {
                context.close_window = true
            }
            _ => return event.close_if_asked(context),
        }
        true
    }

    fn save(&self) -> Value {
        self.list.save()
    }

    fn restore(&mut self, saved: &Value) -> bool {
        self.list.restore(saved)
    }
}

fn move_focus(row: Option<&ListRow>, ui: &UserInterface, context: &mut UiContext) {
    if let Some(row) = row {
        ui.scroll_to(&row.target);
        context.interaction.focus_by_keys(row.target.clone());
    }
}
