//! The guide's parts, and what each is told to show.

use fyrox::resource::texture::TextureResource;
use fyrox_ui::{
    button::Button,
    scroll_viewer::{ScrollViewer, ScrollViewerMessage},
};
use overburden_data::guide::{Link, Subject};
use overburden_inventory::Stack;
use overburden_inventory_fyrox::{
    screens::{
        WindowParts,
        groups::{self, Group},
        item_view,
    },
    theme::Skin,
    widgets::{Detail, DetailPane, Highlight, ItemList, ListContents, ListRow, Tabs},
};

use super::{super::prelude::*, GuideScreen, SOURCES, USES, topic_row};
use crate::assets::skin;

/// The list is sent this many rows, of which `ROWS_ABOVE` come before the first in view. That keeps
/// its cost the same for any number of items.
const ROWS_SENT: usize = 120;
const ROWS_ABOVE: usize = 30;

#[derive(Default)]
pub struct GuideView {
    window: WindowParts,
    prompt: Handle<Label>,
    count: Handle<Label>,
    uses_heading: Handle<Label>,
    detail: Handle<DetailPane>,
    back: Handle<Button>,
    /// A layout need not have any.
    tabs: Vec<Handle<Tabs>>,
    topics: ScrolledList,
    sources: ScrolledList,
    uses: ScrolledList,
}

#[derive(Default)]
struct ScrolledList {
    viewer: Handle<ScrollViewer>,
    list: Handle<ItemList>,
}

impl ScrolledList {
    fn find(parts: &mut Parts, name: &str) -> Self {
        Self {
            viewer: parts.find(&format!("{name}_scroll")),
            list: parts.find(name),
        }
    }

    fn scrolled(&self, ui: &UserInterface) -> f32 {
        *ui[ui[self.viewer].v_scroll_bar].value
    }

    /// Scrolls no further than it takes to show a row, which the list need not have been sent.
    fn scroll_to_row(&self, ui: &UserInterface, row: usize) {
        let (list, height) = (&ui[self.list], ui[self.viewer].actual_local_size().y);
        let wanted = self
            .scrolled(ui)
            .max(list.height_of(row + 1) - height)
            .min(list.height_of(row));
        ui.send(self.viewer, ScrollViewerMessage::VerticalScroll(wanted));
    }
}

impl GuideView {
    pub fn find(parts: &mut Parts) -> Self {
        Self {
            window: WindowParts::find(parts),
            prompt: parts.find("prompt"),
            count: parts.find("count"),
            uses_heading: parts.find("uses_heading"),
            detail: parts.find("detail"),
            back: parts.find("back"),
            tabs: parts.all(|_| true),
            topics: ScrolledList::find(parts, "topics"),
            sources: ScrolledList::find(parts, "sources"),
            uses: ScrolledList::find(parts, "uses"),
        }
    }

    /// The wheel scrolls the list under the pointer, or else the topics.
    pub fn scroll(&self, ui: &UserInterface, context: &UiContext, steps: i32) {
        let pointer = context.interaction.pointer.unwrap_or_default();
        let mut links = [&self.sources, &self.uses].into_iter();
        let pointed = links.find(|links| ui[links.viewer].screen_bounds().contains(pointer));
        ui.scroll_by(pointed.unwrap_or(&self.topics).viewer, steps);
    }

    pub fn scroll_to_page(&self, ui: &UserInterface, guide: &GuideScreen) {
        self.topics.scroll_to_row(ui, guide.row().unwrap_or(0));
        self.sources.scroll_to_row(ui, 0);
        self.uses.scroll_to_row(ui, 0);
    }

    /// Sends the list the rows near those in view, wherever it has been scrolled to.
    pub fn show_topics(&self, ui: &mut UserInterface, context: &UiContext, guide: &GuideScreen) {
        let (data, words, found) = (context.game.data(), context.words, &guide.lists.found);
        let first = (self.topics.scrolled(ui) / ui[self.topics.list].height_of(1)) as usize;
        let skipped = first
            .saturating_sub(ROWS_ABOVE)
            .min(found.len().saturating_sub(ROWS_SENT));
        let rows = found.iter().skip(skipped).take(ROWS_SENT).map(|subject| {
            let name = subject.name(data).unwrap_or_default().to_owned();
            let mut row = row(
                context,
                topic_row(subject),
                Some(subject),
                name,
                String::new(),
            );
            row.tag = subject.label(data, words);
            if guide.page() == Some(subject) {
                row.highlight = Highlight::Selected;
            }
            row
        });
        ui.show(
            self.topics.list,
            ListContents {
                rows: rows.collect(),
                skipped,
                total: found.len(),
            },
        );
    }

    pub fn show(&self, ui: &mut UserInterface, context: &UiContext, guide: &GuideScreen) {
        let (words, found) = (context.words, &guide.lists.found);
        ui.show_visible(self.prompt, guide.search.text.is_empty());
        ui.show_text(
            self.count,
            words.format("guide-count", &[("count", found.len().into())]),
        );

        let data = context.game.data();
        for &tabs in &self.tabs {
            let each = guide.lists.groups.iter().map(|(key, first)| Group {
                key: key.clone(),
                name: data
                    .categories
                    .find(key)
                    .map_or_else(|| first.label(data, words), |it| it.name.clone()),
                icon: icon(context, first),
            });
            ui.show(tabs, groups::tabs(each, guide.group.as_deref(), context));
        }
        let links = |links: &[Link], list: &str| {
            let rows = links.iter().enumerate().map(|(number, link)| {
                row(
                    context,
                    Target::row(list, number),
                    link.to.as_ref(),
                    link.title.clone(),
                    link.note.clone(),
                )
            });
            ListContents::from_iter(rows)
        };
        ui.show(self.sources.list, links(&guide.lists.sources, SOURCES));
        ui.show(self.uses.list, links(&guide.lists.uses, USES));
        let heading = match guide.page() {
            Some(Subject::Merchant(_)) => "guide-sells",
            Some(Subject::Creature(_)) => "guide-drops",
            _ => "guide-uses",
        };
        ui.show_text(self.uses_heading, words.get(heading));

        let nothing = || Detail {
            description: words.get("guide-nothing"),
            ..Detail::default()
        };
        ui.show(
            self.detail,
            guide
                .page()
                .map_or_else(nothing, |page| detail(context, page)),
        );
        ui.show_hover(
            self.back,
            &context.interaction.hover,
            guide.trail.len() > 1,
            None,
        );
        self.window.show(ui, context, context.prompt("guide-keys"));
    }
}

fn row(
    context: &UiContext,
    target: Target,
    subject: Option<&Subject>,
    name: String,
    below: String,
) -> ListRow {
    let is_hovered = context.interaction.hover == target && subject.is_some();
    ListRow {
        icon: subject.map_or_else(|| skin::ARROW.texture(), |subject| icon(context, subject)),
        name,
        tag: String::new(),
        below,
        highlight: if is_hovered {
            Highlight::Hovered
        } else {
            Highlight::None
        },
        focused: context.interaction.focus == target,
        target,
        form: Default::default(),
    }
}

fn icon(context: &UiContext, subject: &Subject) -> TextureResource {
    let data = context.game.data();
    match subject {
        Subject::Item(id) => context.icons.icon(data, id),
        Subject::Material(id) => context.icon_of(&overburden_data::Goods::Grains(id.clone())),
        Subject::Merchant(_) => Skin::COIN.texture(),
        _ => skin::HEART.texture(),
    }
}

fn detail(context: &UiContext, page: &Subject) -> Detail {
    let (data, words) = (context.game.data(), context.words);
    let named = match page {
        Subject::Item(id) => item_view::detail(context, &Stack::plain(data, id.clone(), 1), false),
        _ => Detail {
            name: page.name(data).unwrap_or_default().to_owned(),
            category: page.label(data, words),
            facts: page.facts(data, words),
            ..Detail::default()
        },
    };
    Detail {
        icon: Some(icon(context, page)),
        quality: String::new(),
        ..named
    }
}
