//! The hotbar: a row of slots on a plate, each with a short name below it.

use overburden_inventory::Rows;

use super::{Highlight, SlotContents, prelude::*, sample::sample};
use crate::interaction::Target;

/// How far the plate reaches past the slots. A near miss lands on it, and not on the world, where
/// it would drop what is held.
const APRON: f32 = 10.0;
/// How far the button that changes the row reaches past the last slot.
const SWITCH: f32 = 30.0;

/// What the hotbar shows.
#[derive(Clone, Debug, PartialEq)]
pub struct HotbarContents {
    /// From left to right.
    pub slots: Vec<SlotContents>,
    /// What changes the row, if there are several.
    pub switch: Option<RowSwitch>,
    /// The side of a slot.
    pub slot_size: f32,
    /// The space between two slots.
    pub gap: f32,
}

impl MessageData for HotbarContents {}

/// The button after the last slot, which shows which row this is.
#[derive(Clone, Debug, PartialEq)]
pub struct RowSwitch {
    /// What it stands for.
    pub target: Target,
    /// It has a bar for each.
    pub rows: Rows,
    /// The key that does the same.
    pub key: String,
}

/// The hotbar. hotbar.ron has the number of its slots, their size, and its distance from the edge.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d0b6a52-7c0e-4f6b-9d53-0c6f1e0a7a08")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct Hotbar {
    /// The toolkit's part of it: its place, size and name.
    pub widget: Widget,
    /// Draws a plate behind the slots.
    pub show_plate: bool,
    /// Puts the slots one above the other, for the side of the screen.
    pub upright: bool,
    #[visit(skip)]
    #[reflect(hidden)]
    contents: Option<HotbarContents>,
    #[visit(skip)]
    #[reflect(hidden)]
    #[component(include)]
    last_drawing: LastDrawing,
}

impl Default for Hotbar {
    fn default() -> Self {
        Self {
            widget: Widget::default(),
            show_plate: true,
            upright: false,
            contents: None,
            last_drawing: LastDrawing::default(),
        }
    }
}

drawn_control!(Hotbar, "Hotbar");

impl DrawnControl for Hotbar {
    type Contents = HotbarContents;

    fn contents(&self) -> Option<&HotbarContents> {
        self.contents.as_ref()
    }

    fn sample(&self) -> HotbarContents {
        let slot = |number: usize| SlotContents {
            key: (number + 1).to_string(),
            caption: (sample(number).short_name, Ink::Plain),
            highlight: if number == 0 {
                Highlight::Selected
            } else {
                Highlight::None
            },
            ..SlotContents::sample(number)
        };
        HotbarContents {
            slots: (0..5).map(slot).collect(),
            switch: None,
            slot_size: 60.0,
            gap: 8.0,
        }
    }

    fn drawing(&self, contents: &HotbarContents) -> Drawing {
        let mut drawing = Drawing::default();
        if self.show_plate {
            // The plate's lower rim lies below the names, and so off the screen at its bottom edge.
            let mut plate = self.bounding_rect();
            plate.size.y += 6.0;
            drawing.frame(plate, Skin::PLATE, Color::WHITE);
        }
        let size = Vector2::repeat(contents.slot_size);
        for (number, slot) in contents.slots.iter().enumerate() {
            let position = (self.step(contents) * number as f32).add_scalar(APRON);
            let area = Rect { position, size };
            slot.draw(&mut drawing, area, area);
            let below = Rect::new(area.x(), area.y() + size.y, size.x, Self::NAME_HEIGHT);
            let name = Text::new(&slot.caption.0, TextStyle::Badge, slot.caption.1);
            drawing.text(below.inflate(contents.gap / 2.0 - 1.0, 0.0), name.centred());
        }
        if let Some(switch) = &contents.switch {
            let corner = (self.step(contents) * contents.slots.len() as f32).add_scalar(APRON);
            let size = if self.upright {
                Vector2::new(size.x, SWITCH)
            } else {
                Vector2::new(SWITCH - contents.gap.min(APRON), size.y)
            };
            switch.draw(
                &mut drawing,
                Rect {
                    position: corner,
                    size,
                },
            );
        }
        drawing
    }

    fn natural_size(
        &self,
        contents: &HotbarContents,
        _: &UserInterface,
        _: Vector2<f32>,
    ) -> Vector2<f32> {
        let last = self.step(contents) * contents.slots.len().saturating_sub(1) as f32;
        let along = if self.upright {
            Vector2::y() * (SWITCH + Self::NAME_HEIGHT + contents.gap)
        } else {
            Vector2::x() * (SWITCH + (contents.gap - APRON).max(0.0))
        };
        let switch = along * f32::from(contents.switch.is_some());
        switch
            + last.add_scalar(contents.slot_size + APRON)
            + Vector2::new(APRON, Self::NAME_HEIGHT)
    }
}

impl Hotbar {
    /// The height of the line of names, below the slots.
    pub const NAME_HEIGHT: f32 = 20.0;

    /// From one slot to the next.
    fn step(&self, contents: &HotbarContents) -> Vector2<f32> {
        let step = contents.slot_size + contents.gap;
        if self.upright {
            Vector2::new(0.0, step + Self::NAME_HEIGHT)
        } else {
            Vector2::new(step, 0.0)
        }
    }
}

impl RowSwitch {
    fn draw(&self, drawing: &mut Drawing, area: Rect<f32>) {
        drawing.cell(area, self.target.clone());
        Highlight::None.draw(drawing, area, false);
        let mut bars = area.deflate(6.0, 6.0);
        let height = (bars.h() / self.rows.count as f32).floor();
        for row in 0..self.rows.count {
            let ink = if row == self.rows.shown {
                Ink::Accent
            } else {
                Ink::Faint
            };
            drawing.fill(
                bars.cut_top(height).deflate(0.0, 1.0),
                TextStyle::Badge.colour(ink),
            );
        }
        let below = Rect::new(area.x(), area.y() + area.h(), area.w(), Hotbar::NAME_HEIGHT);
        drawing.text(
            below.inflate(APRON / 2.0, 0.0),
            Text::new(&self.key, TextStyle::Badge, Ink::Plain).centred(),
        );
    }
}
