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

use super::{machine::recipe_of, prelude::*};

/// In letters.
const LONGEST_SEARCH: usize = 40;
/// How many pages Back remembers.
const LONGEST_TRAIL: usize = 50;
/// How far Page Up and Page Down move.
const ROWS_A_PAGE_KEY: isize = 8;

/// The lists of what a page comes from, and of what it is used in.
const SOURCES: &str = "source";
const USES: &str = "use";

/// The row of a list that stands for an item or a material. The guide opens on it.
pub(super) fn topic_row(subject: &Subject) -> Target {
    match subject {
        Subject::Item(id) => Target::row("guide", id),
        Subject::Material(id) => Target::row("material", id),
        Subject::Merchant(_) | Subject::Creature(_) => Target::Panel,
    }
}

fn topic_of(row: &Target) -> Option<Subject> {
    let id = |list| row.key_in::<String>(list);
    (id("guide").map(|id| Subject::Item(id.into())))
        .or(id("material").map(|id| Subject::Material(id.into())))
}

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
        let aimed_at = context.interaction.last_aimed_at();
        let product = || {
            Some(
                context
                    .game
                    .data()
                    .recipes
                    .get(&recipe_of(aimed_at)?)?
                    .product()?
                    .0
                    .into(),
            )
        };
        let subject = topic_of(aimed_at)
            .or_else(product)
            .or_else(|| Some(Subject::Item(context.item_at(aimed_at)?.item)));
        if let Some(subject) = subject {
            self.trail = vec![subject];
        }
        (self.search.text, self.data) = (String::new(), None);
        context.input.skips_text = true;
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
            (ScreenEvent::Press(Input::Key(key), _), _) if self.press(key, ui, context) => {}
            _ if event.type_into(&mut self.search, LONGEST_SEARCH, ui, context) => {}
            (
                ScreenEvent::ButtonClicked("back")
                | ScreenEvent::Press(Input::Button(MouseButton::Back), _),
                _,
            ) => self.go_back(ui, context),
            (ScreenEvent::Click(MouseButton::Left), row @ Target::Row(..)) => {
                match topic_of(&row) {
                    Some(subject) => self.choose(Some(subject), ui, context),
                    None => self.follow(&row, ui, context),
                }
            }
            (ScreenEvent::Wheel(steps), _) => self.view.scroll(ui, context, steps),
            _ => return event.close_if_asked(context),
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
        // The data also has the merchants of other campaigns, and the pools that only fill chests.
        let can_be_met = |link: &Link| match &link.to {
            Some(Subject::Merchant(id)) => context.game.merchants().any(|(pool, _)| pool.id == *id),
            _ => true,
        };
        self.lists.sources.retain(can_be_met);
        self.lists.uses.retain(can_be_met);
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

    /// The name of the list of links that a target is a row of, with that list and the row's number.
    fn link_at(&self, target: &Target) -> Option<(&'static str, &[Link], usize)> {
        let lists = [(SOURCES, &self.lists.sources), (USES, &self.lists.uses)];
        lists
            .into_iter()
            .find_map(|(name, links)| Some((name, &links[..], target.key_in(name)?)))
    }

    fn follow(&mut self, link: &Target, ui: &UserInterface, context: &mut UiContext) {
        if let Some(page) = self
            .link_at(link)
            .and_then(|(_, links, row)| links.get(row)?.to.clone())
        {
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

    /// Returns whether the key is the guide's own, and so not for the search.
    fn press(&mut self, key: Key, ui: &mut UserInterface, context: &mut UiContext) -> bool {
        let focus = context.interaction.focus.clone();
        match key {
            Key::ArrowUp => self.move_focus(key, -1, ui, context),
            Key::ArrowDown => self.move_focus(key, 1, ui, context),
            Key::PageUp => self.move_focus(key, -ROWS_A_PAGE_KEY, ui, context),
            Key::PageDown => self.move_focus(key, ROWS_A_PAGE_KEY, ui, context),
            Key::Enter | Key::NumpadEnter if focus != Target::World => {
                self.follow(&focus, ui, context)
            }
            Key::Enter | Key::NumpadEnter | Key::Tab => self.next_list(ui, context),
            Key::ArrowLeft if self.trail.len() > 1 => self.go_back(ui, context),
            _ => return false,
        }
        true
    }

    fn move_focus(&mut self, key: Key, rows: isize, ui: &UserInterface, context: &mut UiContext) {
        context.input.keys.repeat(Input::Key(key));
        let moved = |row: usize, length: usize| {
            row.saturating_add_signed(rows)
                .min(length.saturating_sub(1))
        };
        if let Some((list, links, row)) = self.link_at(&context.interaction.focus) {
            context.interaction.focus = Target::row(list, moved(row, links.len()));
            ui.scroll_to(&context.interaction.focus);
        } else {
            let row = self
                .row()
                .map_or(0, |row| moved(row, self.lists.found.len()));
            self.choose(self.lists.found.get(row).cloned(), ui, context);
        }
    }

    /// The focus goes from the list to the sources, to the uses, and back.
    fn next_list(&self, ui: &UserInterface, context: &mut UiContext) {
        context.interaction.focus = match self.link_at(&context.interaction.focus) {
            None if !self.lists.sources.is_empty() => Target::row(SOURCES, 0),
            None | Some((SOURCES, ..)) if !self.lists.uses.is_empty() => Target::row(USES, 0),
            _ => Target::World,
        };
        ui.scroll_to(&context.interaction.focus);
    }
}
