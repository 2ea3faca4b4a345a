//! The guide: a list of all items and materials to search, and a page of links for each.

mod view;

use std::sync::Arc;

use overburden_data::{
    Data,
    guide::{Link, Subject, search},
};
use overburden_rules::settings::{Input, Key};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{prelude::*, window_parts::close_if_asked};
use crate::input::item_at;

/// In letters.
const LONGEST_SEARCH: usize = 40;
/// How many pages Back remembers.
const LONGEST_TRAIL: usize = 50;
/// How far Page Up and Page Down move.
const ROWS_A_PAGE_KEY: isize = 8;

#[derive(Default)]
pub struct GuideScreen {
    view: view::GuideView,
    search: TextField,
    /// The pages that links have led through. The last is shown.
    trail: Vec<Subject>,
    lists: Lists,
    /// What the lists were worked out from. `None` when they must be worked out again.
    data: Option<Arc<Data>>,
    /// It has just opened. Its lists cannot scroll to the page until they have been laid out.
    is_new: bool,
}

#[derive(Default)]
struct Lists {
    found: Vec<Subject>,
    sources: Vec<Link>,
    uses: Vec<Link>,
}

impl Screen for GuideScreen {
    fn layout(&self) -> Layout {
        layout_file!("guide")
    }

    /// Its keys are fixed, because every letter goes to the search.
    fn window(&self) -> Option<WindowStyle> {
        Some(WindowStyle {
            name: "guide",
            bindings: None,
            is_modal: true,
            pauses: false,
            goes_back: true,
        })
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        (self.view, self.data) = (view::GuideView::find(parts), None);
        self.search.widget = parts.find("search");
    }

    fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        self.search.show(ui);
        self.view.show(ui, context, self);
    }

    fn animate(&self, ui: &mut UserInterface, context: &UiContext) {
        self.view.show_topics(ui, context, self);
    }

    fn opens_on(&mut self, event: ScreenEvent, context: &mut UiContext) -> bool {
        if !matches!(event, ScreenEvent::Action(Action::Guide, _)) {
            return false;
        }
        let subject = match context.interaction.last_aimed_at() {
            Target::Recipe(Some(id)) => context
                .game
                .data()
                .recipes
                .get(id)
                .map(|it| it.product().0.into()),
            Target::Topic(subject) => Some(subject.clone()),
            target => item_at(target, context.game).map(|stack| Subject::Item(stack.item)),
        };
        if let Some(subject) = subject {
            self.trail = vec![subject];
        }
        (self.search.text, self.data) = (String::new(), None);
        context.interaction.skips_text = true;
        true
    }

    fn handle(
        &mut self,
        event: ScreenEvent,
        ui: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        match (event, context.interaction.hover.clone()) {
            (ScreenEvent::Opened, _) => self.is_new = true,
            (ScreenEvent::Tick, _) if self.is_new && self.data.is_some() => {
                self.is_new = false;
                self.view.scroll_to_page(ui, self);
                return false;
            }
            (ScreenEvent::Refresh, _) => {
                if self.search.read(ui) {
                    self.lists.found =
                        search(context.game.data(), &self.search.text, context.words);
                    self.choose(self.lists.found.first().cloned(), ui, context);
                }
                self.update_lists(context);
                return false;
            }
            (ScreenEvent::Text(text), _) => self.search.write(text, LONGEST_SEARCH, ui, context),
            (ScreenEvent::Press(Input::Key(key), _), _) => self.press(key, ui, context),
            (
                ScreenEvent::ButtonClicked("back")
                | ScreenEvent::Press(Input::Button(MouseButton::Back), _),
                _,
            ) => self.go_back(ui, context),
            (ScreenEvent::Click(MouseButton::Left), Target::Topic(subject)) => {
                self.choose(Some(subject), ui, context)
            }
            (
                ScreenEvent::Click(MouseButton::Left),
                link @ (Target::Source(_) | Target::Use(_)),
            ) => self.follow(&link, ui, context),
            (ScreenEvent::Wheel(steps), _) => self.view.scroll(ui, context, steps),
            _ => return close_if_asked(event, context),
        }
        true
    }

    fn save(&self) -> Value {
        json!([self.search.text, self.trail])
    }

    fn restore(&mut self, saved: &Value) -> bool {
        self.data = None;
        let saved = <(String, Vec<Subject>)>::deserialize(saved);
        saved
            .map(|saved| (self.search.text, self.trail) = saved)
            .is_ok()
    }
}

impl GuideScreen {
    fn page(&self) -> Option<&Subject> {
        self.trail.last()
    }

    /// The row of the list that the page is about, if the search has found it.
    fn row(&self) -> Option<usize> {
        self.lists
            .found
            .iter()
            .position(|found| Some(found) == self.page())
    }

    /// Works the lists out again if the data has changed.
    fn update_lists(&mut self, context: &UiContext) {
        let data = context.game.data();
        if self
            .data
            .as_ref()
            .is_none_or(|known| !Arc::ptr_eq(known, data))
        {
            self.lists.found = search(data, &self.search.text, context.words);
            self.trail.retain(|page| page.name(data).is_some());
            if self.trail.is_empty() {
                self.trail.extend(self.lists.found.first().cloned());
            }
            self.update_links(context);
            self.data = Some(data.clone());
        }
    }

    fn update_links(&mut self, context: &UiContext) {
        let (data, words) = (context.game.data(), context.words);
        let links = self
            .page()
            .map(|page| (page.sources(data, words), page.uses(data, words)));
        (self.lists.sources, self.lists.uses) = links.unwrap_or_default();
    }

    fn turn_page(&mut self, ui: &UserInterface, context: &mut UiContext) {
        self.update_links(context);
        self.view.scroll_to_page(ui, self);
        context.interaction.focus = Target::World;
    }

    /// Shows a page of the list, from which there is no way back.
    fn choose(&mut self, page: Option<Subject>, ui: &UserInterface, context: &mut UiContext) {
        self.trail = Vec::from_iter(page);
        self.turn_page(ui, context);
    }

    fn follow(&mut self, link: &Target, ui: &UserInterface, context: &mut UiContext) {
        let link = match *link {
            Target::Source(row) => self.lists.sources.get(row),
            Target::Use(row) => self.lists.uses.get(row),
            _ => None,
        };
        if let Some(page) = link.and_then(|link| link.to.clone()) {
            self.trail.push(page);
            self.trail
                .drain(..self.trail.len().saturating_sub(LONGEST_TRAIL));
            self.turn_page(ui, context);
            context.sound("select");
        }
    }

    fn go_back(&mut self, ui: &UserInterface, context: &mut UiContext) {
        if self.trail.len() > 1 {
            self.trail.pop();
            self.turn_page(ui, context);
            context.sound("select");
        }
    }

    fn press(&mut self, key: Key, ui: &mut UserInterface, context: &mut UiContext) {
        let focus = context.interaction.focus.clone();
        let rows = match key {
            Key::ArrowUp => -1,
            Key::ArrowDown => 1,
            Key::PageUp => -ROWS_A_PAGE_KEY,
            Key::PageDown => ROWS_A_PAGE_KEY,
            Key::Tab => return self.next_list(ui, context),
            Key::Enter | Key::NumpadEnter if focus == Target::World => {
                return self.next_list(ui, context);
            }
            Key::Enter | Key::NumpadEnter => return self.follow(&focus, ui, context),
            Key::ArrowLeft if self.trail.len() > 1 => return self.go_back(ui, context),
            _ => return self.search.press(key, LONGEST_SEARCH, ui, context),
        };
        context.interaction.keys.repeat(Input::Key(key));
        let moved = |row: usize, length: usize| {
            row.saturating_add_signed(rows)
                .min(length.saturating_sub(1))
        };
        context.interaction.focus = match focus {
            Target::Source(row) => Target::Source(moved(row, self.lists.sources.len())),
            Target::Use(row) => Target::Use(moved(row, self.lists.uses.len())),
            _ => {
                let row = self
                    .row()
                    .map_or(0, |row| moved(row, self.lists.found.len()));
                return self.choose(self.lists.found.get(row).cloned(), ui, context);
            }
        };
        ui.scroll_to(&context.interaction.focus);
    }

    /// The focus goes from the list to the sources, to the uses, and back.
    fn next_list(&self, ui: &UserInterface, context: &mut UiContext) {
        context.interaction.focus = match context.interaction.focus {
            Target::World if !self.lists.sources.is_empty() => Target::Source(0),
            Target::World | Target::Source(_) if !self.lists.uses.is_empty() => Target::Use(0),
            _ => Target::World,
        };
        ui.scroll_to(&context.interaction.focus);
    }
}
