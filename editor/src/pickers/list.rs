//! The one popup list that every picker opens.

use std::sync::Arc;

use fyrox::{
    core::pool::Handle,
    gui::{
        UiNode, UserInterface,
        button::ButtonBuilder,
        grid::Row,
        message::{KeyCode, UiMessage},
        popup::{Placement, Popup, PopupBuilder, PopupMessage},
        text::TextMessage,
        widget::{WidgetBuilder, WidgetMessage},
    },
};

use super::{Choice, Choices, Offer, Picked};
use crate::controls::{self, FAINT, ROW};

/// More rows than this are slow to build, and searching is quicker than scrolling through them.
const MOST_ROWS: usize = 100;

/// What a row stands for.
#[derive(Clone)]
struct Value(String);

pub struct PickList {
    popup: Handle<Popup>,
    search: Handle<UiNode>,
    rows: Handle<UiNode>,
    /// The picker that it was opened for.
    owner: Handle<UiNode>,
    choices: Arc<[Choice]>,
    /// What Enter picks.
    best: Option<String>,
}

impl PickList {
    pub fn build(ui: &mut UserInterface) -> Self {
        let context = &mut ui.build_ctx();
        let search = controls::search_box(context);
        let rows = controls::column(context, []);
        let scrolled = controls::scrolled(context, rows);
        let content = controls::down(
            context,
            vec![(Row::auto(), search), (Row::stretch(), scrolled)],
        );
        let popup = PopupBuilder::new(WidgetBuilder::new().with_width(280.0).with_height(330.0));
        let popup = popup.with_content(content).build(context);
        Self {
            popup,
            search,
            rows,
            owner: Handle::NONE,
            choices: Arc::default(),
            best: None,
        }
    }

    pub fn on_ui_message(
        &mut self,
        message: &UiMessage,
        ui: &mut UserInterface,
        choices: &Choices,
    ) {
        if controls::is_click(message) {
            if let Some(offer) = controls::meaning::<Offer>(message, ui) {
                (self.owner, self.choices) = (message.destination(), choices.of(&offer));
                self.list(ui, "");
                controls::set_text(ui, self.search, "");
                ui.send(
                    self.popup,
                    PopupMessage::Placement(Placement::LeftBottom(self.owner)),
                );
                ui.send(self.popup, PopupMessage::Open);
                // After the popup has taken the focus for itself.
                ui.send(self.search, FocusSoon);
            } else if let Some(Value(value)) = controls::meaning(message, ui) {
                self.pick(ui, value);
            }
        } else if let Some(FocusSoon) = message.data() {
            ui.send(self.search, WidgetMessage::Focus);
        } else if let Some(TextMessage::Text(search)) = message.data_from(self.search) {
            self.list(ui, search);
        } else if let Some(WidgetMessage::KeyDown(KeyCode::Enter)) = message.data_from(self.search)
            && let Some(best) = self.best.take()
        {
            self.pick(ui, best);
        }
    }

    fn pick(&self, ui: &UserInterface, value: String) {
        ui.send(self.popup, PopupMessage::Close);
        // A hidden box that kept the focus would swallow the editor's hot keys.
        ui.send(self.search, WidgetMessage::Unfocus);
        ui.post(self.owner, Picked(value));
    }

    fn list(&mut self, ui: &mut UserInterface, search: &str) {
        let search = search.to_lowercase();
        let found = self.choices.iter().filter(|choice| {
            let words = format!("{} {}", choice.value, choice.label).to_lowercase();
            search.split_whitespace().all(|word| words.contains(word))
        });
        let found: Vec<_> = found.collect();
        let exact = found.iter().find(|choice| choice.value == search);
        self.best = exact.or(found.first()).map(|choice| choice.value.clone());

        let context = &mut ui.build_ctx();
        let mut rows = Vec::new();
        for choice in found.iter().take(MOST_ROWS) {
            let face = controls::captioned(context, choice.icon.clone(), &choice.label, None);
            let place = controls::meaning_of(Value(choice.value.clone())).with_height(ROW);
            rows.push(
                ButtonBuilder::new(place)
                    .with_content(face)
                    .build(context)
                    .to_base(),
            );
        }
        let note = match found.len() {
            0 => "Nothing matches".to_owned(),
            1..=MOST_ROWS => String::new(),
            all => format!("{} more: type to narrow the list", all - MOST_ROWS),
        };
        rows.push(controls::captioned(context, None, &note, Some(FAINT)));
        ui.send(self.rows, WidgetMessage::ReplaceChildren(rows));
    }
}

#[derive(Clone, Debug, PartialEq)]
struct FocusSoon;

impl fyrox::gui::message::MessageData for FocusSoon {}
