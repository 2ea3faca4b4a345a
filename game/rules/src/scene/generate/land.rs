//! The terrain while it is being made.

use overburden_data::Material;
use rand::Rng;

use super::wave::{Wave, ease};

/// Half the width of the level stretch in the middle, where the player starts.
pub const LEVEL_STRETCH: i32 = 40;

pub struct Land<'a> {
    pub width: i32,
    pub height: i32,
    surface: Vec<i32>,
    cells: Vec<Option<&'a Material>>,
}

impl<'a> Land<'a> {
    pub fn with_hills(width: i32, height: i32, filler: &'a Material, rng: &mut impl Rng) -> Self {
        let level = (height as f32 * 0.3).clamp(56.0, 320.0);
        let hills = Wave::new(170.0, rng);
        let surface: Vec<i32> = (0..width)
            .map(|x| {
                let wild = ease(((x - width / 2).abs() - LEVEL_STRETCH) as f32 / 120.0);
                (level + hills.at(x) * level * 0.22 * wild).round() as i32
            })
            .collect();
        let row = |y| surface.iter().map(move |&top| (y >= top).then_some(filler));
        let cells = (0..height).flat_map(row).collect();
        Self {
            width,
            height,
            surface,
            cells,
        }
    }

    /// The row of the hills' top cell.
    pub fn surface(&self, x: i32) -> i32 {
        self.surface[x.clamp(0, self.width - 1) as usize]
    }

    /// The row at a depth between 0, the surface, and 1, the bottom.
    pub fn row_at(&self, x: i32, depth: f32) -> i32 {
        self.surface(x) + ((self.height - self.surface(x)) as f32 * depth) as i32
    }

    /// `None` for air, and outside.
    pub fn get(&self, x: i32, y: i32) -> Option<&'a Material> {
        self.cells[self.index(x, y)?]
    }

    pub fn set(&mut self, x: i32, y: i32, material: Option<&'a Material>) {
        if let Some(index) = self.index(x, y) {
            self.cells[index] = material;
        }
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let inside = x >= 0 && x < self.width && y >= 0 && y < self.height;
        inside.then(|| (y * self.width + x) as usize)
    }
}
