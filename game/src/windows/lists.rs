//! A list that scrolls, of rows with an icon and two lines: tools, structures or recipes.

use fyrox::{
    core::{color::Color, pool::Handle},
    resource::texture::TextureResource,
};
use fyrox_ui::{UiNode, UserInterface};

use super::Moment;
use crate::{
    input::{List, Target},
    widgets::{
        Art, Builder, Label, Look, Placing, ScrollBar, Show, Tags, margins, sized,
        theme::{self, GAP, TIGHT},
        widget,
    },
};

const ROW_GAP: f32 = 2.0;

pub struct Row {
    pub target: Target,
    pub icon: TextureResource,
    pub name: String,
    /// At the right of the name.
    pub tag: String,
    pub below: String,
    pub available: bool,
    pub chosen: bool,
}

struct RowWidgets {
    frame: Handle<Art>,
    focus: Handle<Art>,
    icon: Handle<Art>,
    name: Handle<Label>,
    tag: Handle<Label>,
    below: Handle<Label>,
}

pub struct RowList {
    pub root: Handle<UiNode>,
    list: List,
    row_height: f32,
    rows: Vec<RowWidgets>,
    bar: ScrollBar,
}

impl RowList {
    /// It has widgets for `room` rows, however long the list is.
    pub fn build(b: &mut Builder, list: List, width: f32, row_height: f32, room: usize) -> Self {
        let rows: Vec<_> = (0..room)
            .map(|_| RowWidgets::build(b, row_height))
            .collect();
        let column = b.column(
            widget(),
            ROW_GAP,
            rows.iter().map(|row| row.frame.to_base()),
        );
        let bar = ScrollBar::build(b, list);
        let root = b.spread(widget().with_width(width), TIGHT, 0, [column, bar.root]);
        Self {
            root,
            list,
            row_height,
            rows,
            bar,
        }
    }

    /// `all` is the whole list, and `row` is asked only about those in view.
    pub fn show<T>(
        &self,
        ui: &mut UserInterface,
        now: Moment,
        all: impl IntoIterator<Item = T>,
        row: impl Fn(T) -> Row,
    ) {
        let scroll = now.router.scroll(self.list);
        let shown = scroll.shown();
        let mut rows = all.into_iter().skip(shown.start).take(shown.len()).map(row);
        for widgets in &self.rows {
            let row = rows.next();
            ui.show(widgets.frame, row.is_some());
            if let Some(row) = row {
                widgets.show(ui, now, row);
            }
        }
        let height = shown.len() as f32 * (self.row_height + ROW_GAP) - ROW_GAP;
        ui.show_height(self.root, height.max(1.0));
        self.bar.show(ui, scroll, height);
    }
}

impl RowWidgets {
    fn build(b: &mut Builder, height: f32) -> Self {
        let icon = b.art(sized(32.0, 32.0).middle(), Look::default());
        let name = b.label(widget().middle(), theme::STRONG.sized(14.0), "");
        let tag = b.label(widget().middle(), theme::SMALL.sized(12.0), "");
        let below = b.label(widget(), theme::SMALL.sized(12.0), "");
        let head = b.spread(widget(), TIGHT, 0, [name.to_base(), tag.to_base()]);
        let lines = b.column(widget().middle(), -2.0, [head, below.to_base()]);
        let inside = widget().with_margin(margins(TIGHT, 0.0, GAP, 0.0));
        let inside = b.spread(inside, 6.0, 1, [icon.to_base(), lines]);
        let focus = b.art(widget().inset(-2.0, -2.0).untouchable(), Look::default());
        let frame = widget()
            .with_height(height)
            .with_child(inside)
            .with_child(focus);
        let frame = b.art(frame, Look::default());
        Self {
            frame,
            focus,
            icon,
            name,
            tag,
            below,
        }
    }

    fn show(&self, ui: &mut UserInterface, now: Moment, row: Row) {
        let (router, skin) = (now.router, now.skin);
        let frame = match () {
            () if row.chosen => Look::frame(skin.slot_selected.clone()),
            () if !row.available => {
                Look::frame(skin.slot.clone()).tinted(Color::opaque(150, 170, 190))
            }
            () if router.hover == row.target => Look::frame(skin.slot_hover.clone()),
            () => Look::frame(skin.slot.clone()),
        };
        ui.show_look(self.frame, frame);
        let focus = (router.focus == row.target).then(|| Look::frame(skin.focus.clone()));
        ui.show_look(self.focus, focus.unwrap_or_default());
        ui.show_look(self.icon, Look::picture(row.icon));
        let (strong, faint) = if row.available {
            (theme::CREAM, theme::MUTED)
        } else {
            (theme::GREY, theme::GREY)
        };
        ui.show_line(self.name, &row.name, strong);
        ui.show_line(self.tag, &row.tag, faint);
        ui.show_line(self.below, &row.below, faint);
        ui.retag(self.frame.to_base(), row.target);
    }
}
