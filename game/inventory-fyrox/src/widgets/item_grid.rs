//! The one item grid: of the bag, a chest and a merchant's stock.

use std::ops::Range;

use fyrox_ui::message::UiMessage;
use overburden_inventory::GRID_CELLS;

use super::{SlotContents, prelude::*, slot::SLOT_SIDE};
use crate::interaction::Target;

/// The size of the picture after a price.
const CURRENCY: Vector2<f32> = Vector2::new(16.0, 16.0);

/// What a grid shows.
#[derive(Clone, Debug, PartialEq)]
pub struct GridContents {
    /// Row by row.
    pub slots: Vec<SlotContents>,
    /// How many slots a row has, if the data says so.
    pub columns: Option<u32>,
    /// It shows the rows for this many slots at a time, and scrolls if there are more.
    pub most_shown: Option<usize>,
}

impl MessageData for GridContents {}

/// A message that scrolls a grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GridScroll {
    /// No further than it takes to show this slot.
    To(usize),
    /// By so many rows. Positive is down.
    By(i32),
}

impl MessageData for GridScroll {}

/// The width of the bar that shows how far a grid is scrolled.
const SCROLL_BAR: f32 = 6.0;

/// Slots in rows. They grow and shrink with the grid, and theme.ron has the gap between them.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d0b6a52-7c0e-4f6b-9d53-0c6f1e0a7a07")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct ItemGrid {
    /// The toolkit's part of it: its place, size and name.
    pub widget: Widget,
    /// How many slots a row has. The arrow keys follow this. A bag has the columns that hotbar.ron gives it.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub columns: u32,
    /// Gives each slot a strip below its icon, for its price.
    pub show_prices: bool,
    #[visit(skip)]
    #[reflect(hidden)]
    contents: Option<GridContents>,
    /// The first row that it has been asked to show.
    #[visit(skip)]
    #[reflect(hidden)]
    first_row: usize,
    #[visit(skip)]
    #[reflect(hidden)]
    #[component(include)]
    last_drawing: LastDrawing,
}

impl Default for ItemGrid {
    fn default() -> Self {
        Self {
            widget: Widget::default(),
            columns: 5,
            show_prices: false,
            contents: None,
            first_row: 0,
            last_drawing: LastDrawing::default(),
        }
    }
}

drawn_control!(ItemGrid, "Item Grid");

impl DrawnControl for ItemGrid {
    type Contents = GridContents;

    fn contents(&self) -> Option<&GridContents> {
        self.contents.as_ref()
    }

    fn sample(&self) -> GridContents {
        let slot = |cell| match cell {
            0..9 => SlotContents {
                caption: ((15 * cell + 4).to_string(), Ink::Accent),
                ..SlotContents::sample(cell)
            },
            _ => SlotContents::default(),
        };
        GridContents {
            slots: (0..GRID_CELLS).map(slot).collect(),
            columns: None,
            most_shown: None,
        }
    }

    fn read(&mut self, message: &UiMessage) -> bool {
        let Some((scroll, contents)) = message.data_for(self.handle).zip(self.contents.as_ref())
        else {
            return false;
        };
        let shown = self.rows_shown(contents);
        let first_row = match *scroll {
            GridScroll::By(rows) => shown.start.saturating_add_signed(rows as isize),
            GridScroll::To(slot) => {
                let row = slot / self.columns();
                shown
                    .start
                    .clamp((row + 1).saturating_sub(shown.len()), row)
            }
        };
        self.first_row = first_row;
        first_row != shown.start
    }

    fn drawing(&self, contents: &GridContents) -> Drawing {
        let (gap, mut size) = (theme::current().spacing.slots, self.actual_local_size());
        let (rows, shown) = (self.rows(&contents.slots), self.rows_shown(contents));
        let mut drawing = Drawing::default();
        let (scrolls, bar_x) = (shown.len() < rows, size.x - SCROLL_BAR);
        if scrolls {
            size.x = bar_x - gap;
        }
        let step = size.add_scalar(gap).component_div(&self.shape(contents));
        // A bag of another shape than its area leaves room over, and does not stretch its slots.
        let step = step.inf(&Vector2::new(step.y, step.x + self.strip()));
        let step = step.map(f32::floor);
        if scrolls {
            let height = step.y * shown.len() as f32 - gap;
            let [top, length] =
                [shown.start, shown.len()].map(|it| (height * it as f32 / rows as f32).round());
            let shade = theme::colour(theme::current().colours.shade);
            drawing.fill(Rect::new(bar_x, 0.0, SCROLL_BAR, height), shade);
            drawing.fill(
                Rect::new(bar_x, top, SCROLL_BAR, length),
                TextStyle::Strong.colour(Ink::Accent),
            );
        }
        for (cell, slot) in contents.slots.iter().enumerate() {
            let (column, row) = (cell % self.columns(), cell / self.columns());
            let place = Vector2::new(column as f32, row as f32 - shown.start as f32);
            let area = Rect {
                position: step.component_mul(&place),
                size: step.add_scalar(-gap),
            };
            if !shown.contains(&row) {
                // It can still be found, to be scrolled to.
                drawing.cell(area, slot.target.clone());
                continue;
            }
            let mut icon_area = area;
            let strip = icon_area.cut_bottom(self.strip()).deflate(3.0, 0.0);
            slot.draw(&mut drawing, area, icon_area);
            if self.show_prices {
                let price = Text::new(&slot.caption.0, TextStyle::Strong, slot.caption.1);
                let mut line = strip.translate(Vector2::new(0.0, -5.0));
                if let Some(icon) = slot.caption_icon.clone() {
                    line.cut_right(6.0);
                    let corner = line.cut_right(CURRENCY.x).center() - CURRENCY / 2.0;
                    drawing.picture(
                        Rect {
                            position: corner.map(f32::round),
                            size: CURRENCY,
                        },
                        icon,
                        Color::WHITE,
                    );
                }
                drawing.text(line, price.centred());
            }
        }
        drawing
    }

    fn natural_size(
        &self,
        contents: &GridContents,
        _: &UserInterface,
        _: Vector2<f32>,
    ) -> Vector2<f32> {
        let gap = theme::current().spacing.slots;
        let step = Vector2::new(SLOT_SIDE, SLOT_SIDE + self.strip()).add_scalar(gap);
        step.component_mul(&self.shape(contents)).add_scalar(-gap)
    }
}

impl ItemGrid {
    /// How many cells a row has.
    pub fn columns(&self) -> usize {
        let of_data = self.contents.as_ref().and_then(|contents| contents.columns);
        of_data.unwrap_or(self.columns).max(1) as usize
    }

    /// How many cells it has in all.
    pub fn cells(&self) -> usize {
        self.contents
            .as_ref()
            .map_or(0, |contents| contents.slots.len())
    }

    /// The index of the slot that is this target.
    pub fn slot_of(&self, target: &Target) -> Option<usize> {
        self.contents
            .as_ref()?
            .slots
            .iter()
            .position(|it| it.target == *target)
    }

    fn rows(&self, slots: &[SlotContents]) -> usize {
        slots.len().div_ceil(self.columns()).max(1)
    }

    fn rows_shown(&self, contents: &GridContents) -> Range<usize> {
        let rows = self.rows(&contents.slots);
        let shown = contents
            .most_shown
            .map_or(rows, |it| it.div_ceil(self.columns()).clamp(1, rows));
        let first = self.first_row.min(rows - shown);
        first..first + shown
    }

    /// How many columns and rows it shows.
    fn shape(&self, contents: &GridContents) -> Vector2<f32> {
        Vector2::new(self.columns(), self.rows_shown(contents).len()).cast()
    }

    /// The height of the strip for a price.
    fn strip(&self) -> f32 {
        if self.show_prices {
            TextStyle::Strong.size()
        } else {
            0.0
        }
    }
}
