//! A list of rows with an icon and two lines, such as that of the tools.
//!
//! It goes inside the toolkit's scroll viewer, and draws only the rows that are in view.

use fyrox::resource::texture::TextureResource;

use super::{Highlight, prelude::*, sample::sample};
use crate::interaction::Target;

const ICON: f32 = 32.0;
/// The room to the left and right of a row's icon and text.
const MARGIN: f32 = 5.0;
const TEXT_MARGIN: f32 = 4.0;
/// The share of a row's width that a graph takes.
const GRAPH_SHARE: f32 = 0.42;

/// What a list shows.
#[derive(Clone, Debug, PartialEq)]
pub struct ListContents {
    /// From the top.
    pub rows: Vec<ListRow>,
    /// A long list is sent only the rows near those in view. This many come before them.
    pub skipped: usize,
    /// How many rows the whole list has.
    pub total: usize,
}

impl FromIterator<ListRow> for ListContents {
    fn from_iter<I: IntoIterator<Item = ListRow>>(rows: I) -> Self {
        let rows = Vec::from_iter(rows);
        Self {
            skipped: 0,
            total: rows.len(),
            rows,
        }
    }
}

impl MessageData for ListContents {}

/// One row of a list.
#[derive(Clone, Debug, PartialEq)]
pub struct ListRow {
    /// What the row stands for.
    pub target: Target,
    /// The picture at its left.
    pub icon: TextureResource,
    /// Its first line.
    pub name: String,
    /// A few words after the name.
    pub tag: String,
    /// The second line.
    pub below: String,
    /// How it stands out.
    pub highlight: Highlight,
    /// Whether it has the keyboard's focus.
    pub focused: bool,
    /// What more it has than two short lines.
    pub form: RowForm,
}

/// The shape of a row.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum RowForm {
    /// Two short lines.
    #[default]
    Plain,
    /// The name is a whole text, and the row is as tall as that needs.
    Paragraph,
    /// At its right are two series on one scale: the first as bars, and the second as a line.
    Graph(Vec<[u32; 2]>),
}

impl ListRow {
    /// A row with no tag, which does not stand out.
    pub fn new(target: Target, icon: TextureResource, name: String, below: String) -> Self {
        Self {
            target,
            icon,
            name,
            tag: String::new(),
            below,
            highlight: Highlight::None,
            focused: false,
            form: RowForm::Plain,
        }
    }
}

/// Rows of items or recipes. Put it in a Scroll Viewer.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d0b6a52-7c0e-4f6b-9d53-0c6f1e0a7a09")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct ItemList {
    /// The toolkit's part of it: its place, size and name.
    pub widget: Widget,
    /// The height of a row. theme.ron has the gap between rows.
    #[reflect(min_value = 16.0, max_value = 200.0)]
    pub row_height: f32,
    /// How many rows it shows in the editor.
    #[reflect(max_value = 50.0)]
    pub sample_rows: u32,
    #[visit(skip)]
    #[reflect(hidden)]
    contents: Option<ListContents>,
    #[visit(skip)]
    #[reflect(hidden)]
    #[component(include)]
    last_drawing: LastDrawing,
}

impl Default for ItemList {
    fn default() -> Self {
        Self {
            widget: Widget::default(),
            row_height: 36.0,
            sample_rows: 3,
            contents: None,
            last_drawing: LastDrawing::default(),
        }
    }
}

drawn_control!(ItemList, "Item List");

impl DrawnControl for ItemList {
    type Contents = ListContents;

    fn contents(&self) -> Option<&ListContents> {
        self.contents.as_ref()
    }

    fn sample(&self) -> ListContents {
        let row = |number| {
            let item = sample(number);
            ListRow::new(Target::Panel, item.icon, item.name, String::new())
        };
        (0..self.sample_rows.min(50) as usize).map(row).collect()
    }

    fn drawing(&self, ListContents { rows, skipped, .. }: &ListContents) -> Drawing {
        let (mut drawing, in_view) = (Drawing::default(), self.clip_bounds());
        let (mut top, width) = (self.height_of(*skipped), self.actual_local_size().x);
        for row in rows {
            let area = Rect::new(
                0.0,
                top,
                width,
                self.row_height + self.extra_height(row, width),
            );
            top += area.h() + theme::current().spacing.rows;
            drawing.cell(area, row.target.clone());
            if area.transform(self.visual_transform()).intersects(in_view) {
                row.draw(&mut drawing, area, self.visual_max_scaling());
            }
        }
        drawing
    }

    fn natural_size(
        &self,
        contents: &ListContents,
        _: &UserInterface,
        room: Vector2<f32>,
    ) -> Vector2<f32> {
        // A scroll viewer offers a little more width than it then gives.
        let width = Some(self.actual_local_size().x)
            .filter(|&it| it > 0.0)
            .unwrap_or(room.x);
        let extra: f32 = contents
            .rows
            .iter()
            .map(|row| self.extra_height(row, width))
            .sum();
        Vector2::new(200.0, self.height_of(contents.total) + extra)
    }
}

impl ItemList {
    /// The height that so many rows take.
    pub fn height_of(&self, rows: usize) -> f32 {
        rows as f32 * self.step()
    }

    /// How much taller than the others a row is.
    fn extra_height(&self, row: &ListRow, width: f32) -> f32 {
        if row.form != RowForm::Paragraph {
            return 0.0;
        }
        let width = width - ICON - 2.0 * (MARGIN + TEXT_MARGIN);
        let text = Text::new(&row.name, TextStyle::Body, Ink::Plain)
            .size(width, self.visual_max_scaling());
        (text.y + row.signature_height() + 4.0 * TEXT_MARGIN - self.row_height).max(0.0)
    }

    fn step(&self) -> f32 {
        self.row_height + theme::current().spacing.rows
    }
}

impl ListRow {
    /// The height of the line below a paragraph.
    fn signature_height(&self) -> f32 {
        f32::from(!self.below.is_empty()) * TextStyle::Small.line_height()
    }

    fn draw(&self, drawing: &mut Drawing, area: Rect<f32>, scale: f32) {
        self.highlight.draw(drawing, area, self.focused);
        let two_lines = TextStyle::Strong.size() + TextStyle::Small.size() + 2.0;
        let spare = match self.form {
            RowForm::Paragraph => TEXT_MARGIN,
            _ => ((area.h() - two_lines.max(ICON)) / 2.0).max(0.0),
        };
        let mut inside = area.deflate(MARGIN, spare);
        // A low row has its icon at half the size, so that the pixels stay even.
        let side = if area.h() < ICON { ICON / 2.0 } else { ICON };
        drawing.picture(inside.cut_left(side), self.icon.clone(), Color::WHITE);
        let mut lines = inside.deflate(TEXT_MARGIN, 0.0);
        let (strong, weak) = match self.highlight {
            Highlight::Unavailable => (Ink::Faint, Ink::Faint),
            _ => (Ink::Plain, Ink::Muted),
        };
        let below = Text::new(&self.below, TextStyle::Small, weak);
        match &self.form {
            RowForm::Plain => {}
            RowForm::Graph(series) => {
                draw_graph(drawing, lines.cut_right(area.w() * GRAPH_SHARE), series)
            }
            RowForm::Paragraph => {
                drawing.text(lines.cut_bottom(self.signature_height()), below);
                return drawing.text(lines, Text::new(&self.name, TextStyle::Body, strong));
            }
        }
        let lower = lines.cut_bottom(f32::from(!self.below.is_empty()) * lines.h() / 2.0);
        let name = Text::new(&self.name, TextStyle::Strong, strong);
        drawing.text_row(
            lines,
            vec![name, Text::new(&self.tag, TextStyle::Small, weak)],
            scale,
        );
        drawing.text(lower, below);
    }
}

fn draw_graph(drawing: &mut Drawing, mut area: Rect<f32>, series: &[[u32; 2]]) {
    const LINE: f32 = 2.0;
    let step = (area.w() / series.len().max(1) as f32).floor();
    area = area.cut_right(step * series.len() as f32);
    drawing.fill(area, theme::colour(theme::current().colours.shade));
    let most = series.iter().flatten().copied().fold(1, u32::max);
    let height = |count: u32| ((area.h() - LINE) * count as f32 / most as f32).ceil();
    let mut columns = area;
    for &[bar, line] in series {
        let column = columns.cut_left(step);
        drawing.fill(
            { column }.cut_left(step - 1.0).cut_bottom(height(bar)),
            TextStyle::Strong.colour(Ink::Good),
        );
        if line > 0 {
            drawing.fill(
                { column }.cut_bottom(height(line) + LINE).cut_top(LINE),
                TextStyle::Strong.colour(Ink::Accent),
            );
        }
    }
}
