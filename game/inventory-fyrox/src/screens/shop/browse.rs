//! Finding a ware in a large stock: it is shown in the order of the categories, and can be narrowed
//! to one of them or to a search. A small stock is shown as it is.

use fyrox_ui::message::KeyCode;
use overburden_inventory::{CategoryId, Direction, Item, Shop};
use overburden_loader::Search;
use serde::{Deserialize, Serialize};

use super::super::{groups, prelude::*, text_field::BACKSPACE};
use crate::{theme::Skin, widgets::TabsContents};

/// A stock of more wares than this is large.
const SMALL: usize = 12;
/// In letters.
const LONGEST_SEARCH: usize = 24;
/// The name of the button that starts a search.
const SEARCH: &str = "search";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Browse {
    /// The categories of a large stock, as it was when the window opened.
    groups: Vec<CategoryId>,
    group: Option<CategoryId>,
    search: String,
    is_typing: bool,
    /// The cells in the order in which they are shown. A trade never changes it, so that no ware moves.
    order: Vec<usize>,
}

impl Browse {
    pub fn of(host: &dyn Host) -> Self {
        let mut browse = Self::default();
        let wares = host.shop().into_iter().flat_map(Shop::stock).flatten();
        if wares.filter(|it| !it.is_buy_back()).count() > SMALL {
            browse.arrange(host);
            let categories = browse
                .order
                .iter()
                .filter_map(|&cell| Some(item_in(cell, host)?.category.clone()));
            browse.groups = categories.collect();
            browse.groups.dedup();
        }
        browse
    }

    pub fn is_typing(&self) -> bool {
        self.is_typing
    }

    fn is_narrowed(&self) -> bool {
        self.group.is_some() || !self.search.is_empty()
    }

    /// The cells to show.
    pub fn cells(&self, host: &dyn Host) -> Vec<usize> {
        let count = host.shop().map_or(0, |it| it.stock().len());
        let added = (self.order.len()..count).filter(|_| !self.is_narrowed());
        (self.order.iter().copied().filter(|&cell| cell < count))
            .chain(added)
            .collect()
    }

    fn arrange(&mut self, host: &dyn Host) {
        let (data, search) = (host.data(), Search::new(&self.search));
        let is_found = |item: &Item| {
            self.group.iter().all(|it| *it == item.category)
                && search.finds(&[&item.name, data.label_of(item)])
        };
        let cells = 0..host.shop().map_or(0, |it| it.stock().len());
        let mut order = Vec::from_iter(
            cells.filter(|&cell| !self.is_narrowed() || item_in(cell, host).is_some_and(is_found)),
        );
        let place = |cell| data.categories.position(&item_in(cell, host)?.category);
        order.sort_by_key(|&cell| place(cell).unwrap_or(usize::MAX));
        self.order = order;
    }

    /// Returns whether the event was for the groups or the search.
    pub fn handle(&mut self, event: Event, host: &mut dyn Host) -> bool {
        let hover = host.interaction().hover.clone();
        match event {
            _ if self.groups.is_empty() => return false,
            Event::Text(BACKSPACE) if self.is_typing => _ = self.search.pop(),
            Event::Text(text) if self.is_typing => {
                let room = LONGEST_SEARCH.saturating_sub(self.search.chars().count());
                self.search
                    .extend(text.chars().filter(|it| !it.is_control()).take(room));
            }
            Event::Key(KeyCode::Enter | KeyCode::NumpadEnter) if self.is_typing => {
                self.is_typing = false
            }
            Event::Key(
                KeyCode::ArrowUp
                | KeyCode::ArrowDown
                | KeyCode::ArrowLeft
                | KeyCode::ArrowRight
                | KeyCode::Tab,
            ) => {
                self.is_typing = false;
                return false;
            }
            Event::Key(_) if self.is_typing => return true,
            Event::Escape if self.is_typing || !self.search.is_empty() => {
                (self.is_typing, self.search) = Default::default()
            }
            Event::Action(Action::Search) => self.begin_search(true, host),
            Event::Click(MouseButton::Left) if hover.is_button(SEARCH) => {
                self.begin_search(false, host)
            }
            Event::Action(Action::Group(direction)) => self.step(direction, host),
            Event::Click(_) => {
                self.is_typing = false;
                let Some(group) = groups::group_at(&hover) else {
                    return false;
                };
                self.group = group.map(CategoryId::from);
                host.play_sound("select");
            }
            _ => return false,
        }
        self.arrange(host);
        true
    }

    fn begin_search(&mut self, by_key: bool, host: &mut dyn Host) {
        (self.is_typing, self.group) = (true, None);
        host.begin_typing(by_key);
    }

    fn step(&mut self, direction: Direction, host: &mut dyn Host) {
        self.group = groups::beside(&self.groups, self.group.as_ref(), direction);
        host.play_sound("select");
    }

    pub fn tabs(&self, host: &dyn Host) -> TabsContents {
        if self.groups.is_empty() {
            return TabsContents::default();
        }
        let data = host.data();
        let entries = host
            .shop()
            .and_then(Shop::pool)
            .into_iter()
            .flat_map(|it| &it.entries);
        let items = Vec::from_iter(entries.filter_map(|it| data.item(&it.item)));
        let each = self.groups.iter().map(|id| groups::Group {
            key: id.to_string(),
            name: data
                .categories
                .get(id)
                .map(|it| it.name.clone())
                .unwrap_or_default(),
            icon: (items.iter().find(|it| it.category == *id)).map_or_else(
                || Skin::COIN.texture(),
                |it| host.icons().icon(data, &it.id),
            ),
        });
        let mut tabs = groups::tabs(each, self.group.as_ref().map(|it| it.as_str()), host);
        tabs.caption_target = Some(Target::Button(SEARCH.into()));
        if self.is_typing || !self.search.is_empty() {
            let text = format!("{}{}", self.search, if self.is_typing { "|" } else { "" });
            tabs.caption = (
                host.messages()
                    .format("merchant-searching", &[("text", text.into())]),
                Ink::Accent,
            );
        } else {
            tabs.caption.0 += &format!("   ·   {}", host.with_key_names("merchant-search"));
        }
        tabs
    }
}

fn item_in(cell: usize, host: &dyn Host) -> Option<&Item> {
    host.data()
        .item(&host.shop()?.stock().get(cell)?.as_ref()?.stack.item)
}
