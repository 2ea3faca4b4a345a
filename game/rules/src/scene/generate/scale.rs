//! Fits a recipe's counts and lengths to a world of another size than its own.

use overburden_data::WorldRecipe;
use overburden_sand::Area;

/// Caves, lakes and lodes keep this far from the sides and the bottom, which clears the border.
pub const MARGIN: i32 = 16;
/// However small the recipe's own size, a world gets no more than one of a thing to this many cells.
const DENSEST: i32 = 8_000;

#[derive(Clone, Copy)]
pub struct Scale {
    pub width: i32,
    pub height: i32,
    across: f32,
    down: f32,
}

impl Scale {
    pub fn new(recipe: &WorldRecipe, width: u32, height: u32) -> Self {
        Self {
            width: width as i32,
            height: height as i32,
            across: width as f32 / recipe.width as f32,
            down: height as f32 / recipe.height as f32,
        }
    }

    /// The world without its margin.
    pub fn inner(self) -> Area {
        Area::new(MARGIN, 0, self.width - 2 * MARGIN, self.height - MARGIN)
    }

    /// How many there are of something underground. What the recipe has at all, every world has.
    pub fn count(self, count: u32) -> u32 {
        let most = self.width * self.height / DENSEST;
        scaled(count, self.across * self.down, most)
    }

    /// Likewise, for something that is spread along the surface.
    pub fn count_across(self, count: u32) -> u32 {
        scaled(count, self.across, self.width / 64)
    }

    /// The width or height of a landform. Both shrink alike in a small world, so slopes stay the same.
    pub fn landform(self, length: u32) -> f32 {
        length as f32 * self.across.min(self.down).min(1.0)
    }
}

fn scaled(count: u32, factor: f32, most: i32) -> u32 {
    let scaled = (count as f32 * factor).round() as u32;
    scaled.min(most as u32).max(count.min(1))
}
