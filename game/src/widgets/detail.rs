//! The one detail pane: all about one item, as a column or as a strip.

use fyrox::{
    core::{color::Color, pool::Handle},
    resource::texture::TextureResource,
};
use fyrox_ui::{UiNode, UserInterface, widget::WidgetBuilder};
use overburden_rules::data::Stat;

use super::{
    Art, Builder, Label, Look, Placing, Show, sized,
    theme::{self, GAP, TIGHT, WIDE},
    widget,
};

/// A longer name is cut short, or wrapped.
const NAME_ROOM: f32 = 280.0;
const AGAINST_ROOM: f32 = 170.0;
/// In letters: three lines of the strip.
const DESCRIPTION_ROOM: usize = 200;

/// What the pane says. Empty text takes no room.
#[derive(Clone, Default)]
pub struct Detail {
    pub icon: Option<TextureResource>,
    pub name: String,
    /// Of the name and the quality's label.
    pub colour: Option<Color>,
    pub category: String,
    pub quality: String,
    pub quantity: u32,
    pub description: String,
    /// Why it cannot be had or sold, or what else stands out.
    pub note: String,
    pub price: Option<(String, Color)>,
    pub stats: Vec<StatLine>,
    /// Names what the stats are compared with.
    pub against: String,
}

#[derive(Clone, Copy)]
pub struct StatLine {
    pub stat: Stat,
    pub value: i32,
    /// What wearing or wielding it would change.
    pub change: i32,
}

#[derive(Clone, Copy)]
pub enum Shape {
    Column,
    Strip,
}

pub struct DetailPane {
    pub root: Handle<UiNode>,
    icon: Handle<Art>,
    name: Handle<Label>,
    category: Handle<Label>,
    quality: Handle<Label>,
    quantity: Handle<Label>,
    description: Handle<Label>,
    note: Handle<Label>,
    price: Handle<Label>,
    against: Handle<Label>,
    stats: Vec<StatRow>,
}

struct StatRow {
    root: Handle<UiNode>,
    name: Handle<Label>,
    value: Handle<Label>,
    change: Handle<Label>,
}

impl StatRow {
    fn build(b: &mut Builder, place: WidgetBuilder) -> Self {
        let name = b.label(widget(), theme::BODY.sized(14.0).inked(theme::MUTED), "");
        let value = b.label(widget(), theme::STRONG.sized(14.0), "");
        let change = b.label(widget().right(), theme::STRONG.sized(14.0), "");
        let room = b.layers(
            widget().with_min_size([32.0, 0.0].into()),
            [change.to_base()],
        );
        let root = b.spread(place, TIGHT, 0, [name.to_base(), value.to_base(), room]);
        Self {
            root,
            name,
            value,
            change,
        }
    }

    fn show(&self, ui: &UserInterface, line: Option<&StatLine>) {
        ui.show(self.root, line.is_some());
        let Some(line) = line else { return };
        ui.show_text(self.name, line.stat.label());
        ui.show_text(self.value, &line.value.to_string());
        let (change, ink) = match line.change {
            0 => (String::new(), theme::CREAM),
            1.. => (format!("{:+}", line.change), theme::GOOD),
            _ => (line.change.to_string(), theme::BAD),
        };
        ui.show_line(self.change, &change, ink);
    }
}

impl DetailPane {
    pub fn build(b: &mut Builder, place: WidgetBuilder, shape: Shape) -> Self {
        let stat_place = || match shape {
            Shape::Column => widget(),
            Shape::Strip => widget().with_width(124.0),
        };
        let prose = theme::BODY.sized(14.0).wrapped();
        let name_style = match shape {
            Shape::Column => theme::NAME.wrapped(),
            Shape::Strip => theme::NAME,
        };
        let mut pane = Self {
            root: Handle::NONE,
            icon: b.art(sized(48.0, 48.0).middle(), Look::default()),
            name: b.label(
                widget()
                    .middle()
                    .with_max_size([NAME_ROOM, f32::INFINITY].into()),
                name_style,
                "",
            ),
            category: b.label(widget().middle(), theme::SMALL, ""),
            quality: b.label(widget().middle(), theme::HEADING, ""),
            quantity: b.label(widget().middle(), theme::SMALL, ""),
            description: b.label(widget(), prose, ""),
            note: b.label(widget(), prose, ""),
            price: b.label(widget().bottom(), theme::NAME, ""),
            against: b.label(
                widget().with_max_size([AGAINST_ROOM, f32::INFINITY].into()),
                theme::SMALL,
                "",
            ),
            stats: Vec::from(Stat::ALL.map(|_| StatRow::build(b, stat_place()))),
        };
        let contents = match shape {
            Shape::Column => pane.as_column(b),
            Shape::Strip => pane.as_strip(b),
        };
        // However much a designer writes, it stays inside the pane.
        let place = place.with_clip_to_bounds(true);
        pane.root = b.panel(place, Look::frame(b.skin.well.clone()), [contents]);
        pane
    }

    fn as_column(&self, b: &mut Builder) -> Handle<UiNode> {
        let kind = [self.category, self.quality].map(Handle::to_base);
        let kind = b.row(widget(), GAP, kind);
        let titles = [self.name.to_base(), kind, self.quantity.to_base()];
        let titles = b.column(widget().middle(), 0.0, titles);
        let head = b.spread(widget(), GAP, 1, [self.icon.to_base(), titles]);
        let stats = self.stats.iter().map(|row| row.root);
        let stats = b.column(widget(), 1.0, stats.chain([self.against.to_base()]));
        let body = [head, stats, self.description.to_base(), self.note.to_base()];
        let above_price = super::margins(0.0, 0.0, 0.0, 24.0);
        let body = b.column(widget(), GAP, body);
        let body = b.layers(
            widget().with_margin(above_price).with_clip_to_bounds(true),
            [body],
        );
        b.layers(widget().inset(12.0, 10.0), [body, self.price.to_base()])
    }

    fn as_strip(&self, b: &mut Builder) -> Handle<UiNode> {
        let head = [self.name, self.category, self.quality, self.quantity];
        let head = head.into_iter().chain([self.against, self.price]);
        b.context[self.against].set_vertical_alignment(fyrox_ui::VerticalAlignment::Center);
        let head = b.row(widget(), 12.0, head.map(Handle::to_base));
        let words = [head, self.description.to_base(), self.note.to_base()];
        let words = b.column(widget().middle(), 1.0, words);
        let halves: Vec<_> = (self.stats.chunks(3))
            .map(|half| b.column(widget().middle(), 1.0, half.iter().map(|row| row.root)))
            .collect();
        let stats = b.row(widget(), WIDE, halves);
        let parts = [self.icon.to_base(), words, stats];
        b.spread(widget().inset(12.0, TIGHT), 12.0, 1, parts)
    }

    pub fn show(&self, ui: &UserInterface, detail: &Detail) {
        let icon = detail.icon.clone().map(Look::picture);
        ui.show(self.icon, icon.is_some());
        ui.show_look(self.icon, icon.unwrap_or_default());
        let colour = detail.colour.unwrap_or(theme::CREAM);
        ui.show_line(self.name, &detail.name, colour);
        ui.show_line(self.category, &detail.category, theme::MUTED);
        ui.show_line(self.quality, &detail.quality, colour);
        let quantity = (detail.quantity > 1).then(|| format!("Quantity: {}", detail.quantity));
        ui.show_line(self.quantity, &quantity.unwrap_or_default(), theme::MUTED);
        let prose = if detail.name.is_empty() {
            theme::GREY
        } else {
            theme::CREAM
        };
        let mut letters = detail.description.chars();
        let mut description: String = letters.by_ref().take(DESCRIPTION_ROOM).collect();
        description.extend(letters.next().map(|_| '…'));
        ui.show_line(self.description, &description, prose);
        ui.show_line(self.note, &detail.note, theme::GOLD);
        let (price, ink) = detail.price.clone().unwrap_or_default();
        ui.show_line(self.price, &price, ink);
        ui.show_line(self.against, &detail.against, theme::GREY);
        for (line, row) in self.stats.iter().enumerate() {
            row.show(ui, detail.stats.get(line));
        }
    }
}
