//! A list of rows with an icon and two lines, such as that of the tools.
//!
//! It goes inside the toolkit's scroll viewer, and draws only the rows that are in view.

use fyrox::resource::texture::TextureResource;

use super::{Highlight, prelude::*, sample::sample};
use crate::interaction::Target;

const ICON: f32 = 32.0;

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
        for (number, row) in (*skipped..).zip(rows) {
            let top = number as f32 * self.step();
            let area = Rect::new(0.0, top, self.actual_local_size().x, self.row_height);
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
        _: Vector2<f32>,
    ) -> Vector2<f32> {
        Vector2::new(200.0, self.height_of(contents.total))
    }
}

impl ItemList {
    /// The height that so many rows take.
    pub fn height_of(&self, rows: usize) -> f32 {
        rows as f32 * self.step()
    }

    fn step(&self) -> f32 {
        self.row_height + theme::current().spacing.rows
    }
}

impl ListRow {
    fn draw(&self, drawing: &mut Drawing, area: Rect<f32>, scale: f32) {
        self.highlight.draw(drawing, area, self.focused);
        let two_lines = TextStyle::Strong.size() + TextStyle::Small.size() + 2.0;
        let mut inside = area.deflate(5.0, ((area.h() - two_lines.max(ICON)) / 2.0).max(0.0));
        drawing.picture(inside.cut_left(ICON), self.icon.clone(), Color::WHITE);
        let mut lines = inside.deflate(4.0, 0.0);
        let (strong, weak) = match self.highlight {
            Highlight::Unavailable => (Ink::Faint, Ink::Faint),
            _ => (Ink::Plain, Ink::Muted),
        };
        let below = if self.below.is_empty() {
            0.0
        } else {
            lines.h() / 2.0
        };
        let below = lines.cut_bottom(below);
        let name = Text::new(&self.name, TextStyle::Strong, strong);
        drawing.text_row(
            lines,
            vec![name, Text::new(&self.tag, TextStyle::Small, weak)],
            scale,
        );
        drawing.text(below, Text::new(&self.below, TextStyle::Small, weak));
    }
}
