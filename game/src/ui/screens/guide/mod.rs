//! The guide: a list of the items and materials that the player has met, to search, and a page of links for each.

mod view;

use std::sync::Arc;

use overburden_data::{
    Data,
    guide::{Knowledge, Link, Subject, search},
};
use overburden_inventory::Direction;
use overburden_inventory_fyrox::screens::groups;
use overburden_rules::settings::{Device, Input};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{machine::recipe_of, prelude::*};
use crate::input::direction;

/// In letters.
const LONGEST_SEARCH: usize = 40;
/// How many pages Back remembers.
const LONGEST_TRAIL: usize = 50;
/// The key of the group that has the materials. All others are categories.
const MATERIALS: &str = "terrain";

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

fn group_of<'a>(page: &Subject, data: &'a Data) -> &'a str {
    match page {
        Subject::Item(id) => data.item(id).map_or("", |it| it.category.as_str()),
        _ => MATERIALS,
    }
}

#[derive(Default)]
pub struct GuideScreen {
    view: view::GuideView,
    search: TextField,
    /// The key of the group that the list is narrowed to.
    group: Option<String>,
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
    known: Knowledge,
    /// The first page of each group, with that group's key.
    groups: Vec<(String, Subject)>,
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
            self.trail = vec![subject.page(context.game.data())];
        }
        (self.search.text, self.group, self.data) = Default::default();
        context.input.skips_text = context.input.device == Device::Keyboard;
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
                    self.show_group(None, ui, context);
                }
                self.update_lists(context);
                return false;
            }
            (ScreenEvent::Press(input, &[action]), _) if self.act(action, ui, context) => {
                if direction(action).is_some_and(|way| way.y != 0) {
                    context.input.keys.repeat(input);
                }
            }
            _ if event.type_into(&mut self.search, LONGEST_SEARCH, ui, context) => {}
            (
                ScreenEvent::ButtonClicked("back")
                | ScreenEvent::Press(Input::Button(MouseButton::Back), _),
                _,
            ) => self.go_back(ui, context),
            (ScreenEvent::Click(MouseButton::Left), row @ Target::Row(..)) => {
                match (topic_of(&row), groups::group_at(&row)) {
                    (Some(subject), _) => self.choose(Some(subject), ui, context),
                    (_, Some(group)) => self.show_group(group, ui, context),
                    _ => self.follow(&row, ui, context),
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
            self.lists.known = context.game.knowledge();
            let all = search(data, &self.lists.known, "", context.words).into_iter();
            self.lists.groups = all
                .map(|page| (group_of(&page, data).to_owned(), page))
                .collect();
            self.lists.groups.dedup_by(|next, first| next.0 == first.0);
            self.find(context);
            self.trail.retain(|page| page.name(data).is_some());
            if self.trail.is_empty() {
                self.trail.extend(self.lists.found.first().cloned());
            }
            self.update_links(context);
            self.data = Some(data.clone());
        }
    }

    fn find(&mut self, context: &UiContext) {
        let data = context.game.data();
        self.lists.found = search(data, &self.lists.known, &self.search.text, context.words);
        (self.lists.found).retain(|page| self.group.iter().all(|it| it == group_of(page, data)));
    }

    fn show_group(&mut self, group: Option<String>, ui: &UserInterface, context: &mut UiContext) {
        self.group = group;
        self.find(context);
        self.choose(self.lists.found.first().cloned(), ui, context);
    }

    fn step_group(&mut self, direction: Direction, ui: &UserInterface, context: &mut UiContext) {
        let keys = Vec::from_iter(self.lists.groups.iter().map(|(key, _)| key.clone()));
        self.show_group(
            groups::beside(&keys, self.group.as_ref(), direction),
            ui,
            context,
        );
    }

    fn update_links(&mut self, context: &UiContext) {
        let (data, known, words) = (context.game.data(), &self.lists.known, context.words);
        let links = (self.page()).map(|page| {
            (
                page.sources(data, known, words),
                page.uses(data, known, words),
            )
        });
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

    /// Returns whether the guide has a use for the action, so that its key is not for the search.
    fn act(&mut self, action: Action, ui: &mut UserInterface, context: &mut UiContext) -> bool {
        let focus = context.interaction.focus.clone();
        match action {
            Action::FocusUp => self.move_focus(-1, ui, context),
            Action::FocusDown => self.move_focus(1, ui, context),
            Action::PreviousGroup => self.step_group(Direction::Previous, ui, context),
            Action::NextGroup => self.step_group(Direction::Next, ui, context),
            Action::Confirm if focus != Target::World => self.follow(&focus, ui, context),
            Action::Confirm | Action::SwitchGrid | Action::FocusRight => {
                self.next_list(ui, context)
            }
            Action::FocusLeft if self.trail.len() > 1 => self.go_back(ui, context),
            _ => return false,
        }
        true
    }

    fn move_focus(&mut self, rows: isize, ui: &UserInterface, context: &mut UiContext) {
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
