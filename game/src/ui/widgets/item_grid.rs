//! The one item grid: of the bag, a chest, a machine and a merchant's stock.

use overburden_data::GRID_CELLS;

use super::{SlotContents, prelude::*, slot::SLOT_SIDE};

#[derive(Clone, Debug, PartialEq)]
pub struct GridContents {
    /// Row by row.
    pub slots: Vec<SlotContents>,
    /// How many slots a row has, if the data says so.
    pub columns: Option<u32>,
}

impl MessageData for GridContents {}

/// Slots in rows. They grow and shrink with the grid, and theme.ron has the gap between them.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d0b6a52-7c0e-4f6b-9d53-0c6f1e0a7a07")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct ItemGrid {
    pub widget: Widget,
    /// How many slots a row has. The arrow keys follow this. A bag has the columns that hotbar.ron gives it.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub columns: u32,
    /// Gives each slot a strip below its icon, for its price.
    pub show_prices: bool,
    #[visit(skip)]
    #[reflect(hidden)]
    contents: Option<GridContents>,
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
        }
    }

    fn drawing(&self, GridContents { slots, .. }: &GridContents) -> Drawing {
        let gap = theme::current().spacing.slots;
        let step = self
            .actual_local_size()
            .add_scalar(gap)
            .component_div(&self.shape(slots));
        // A bag of another shape than its area leaves room over, and does not stretch its slots.
        let step = step.inf(&Vector2::new(step.y, step.x + self.strip()));
        let (step, mut drawing) = (step.map(f32::floor), Drawing::default());
        for (cell, slot) in slots.iter().enumerate() {
            let place = Vector2::new(cell % self.columns(), cell / self.columns());
            let area = Rect {
                position: step.component_mul(&place.cast()),
                size: step.add_scalar(-gap),
            };
            let mut icon_area = area;
            let strip = icon_area.cut_bottom(self.strip()).deflate(3.0, 0.0);
            slot.draw(&mut drawing, area, icon_area);
            if self.show_prices {
                let price = Text::new(&slot.caption.0, TextStyle::Strong, slot.caption.1);
                drawing.text(strip.translate(Vector2::new(0.0, -5.0)), price.centred());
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
        step.component_mul(&self.shape(&contents.slots))
            .add_scalar(-gap)
    }
}

impl ItemGrid {
    pub fn columns(&self) -> usize {
        let of_data = self.contents.as_ref().and_then(|contents| contents.columns);
        of_data.unwrap_or(self.columns).max(1) as usize
    }

    pub fn cells(&self) -> usize {
        self.contents
            .as_ref()
            .map_or(0, |contents| contents.slots.len())
    }

    /// How many columns and rows it has.
    fn shape(&self, slots: &[SlotContents]) -> Vector2<f32> {
        Vector2::new(self.columns(), slots.len().div_ceil(self.columns()).max(1)).cast()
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
