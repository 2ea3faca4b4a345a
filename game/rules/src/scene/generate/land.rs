//! The cells while they are being made. Whatever is read or written outside the world is air.

use std::ops::Range;

use overburden_data::{Material, MaterialId, Phase};
use overburden_loader::{Catalog, Picture};
use overburden_sand::{Area, Grain};

pub struct Land<'a> {
    materials: &'a Catalog<Material>,
    pub area: Area,
    /// Column by column, since nearly every shape is drawn as upright runs of cells.
    cells: Vec<Grain>,
}

/// The rows of one column, as an area.
pub fn run(x: i32, rows: Range<i32>) -> Area {
    Area::new(x, rows.start, 1, (rows.end - rows.start).max(0))
}

impl<'a> Land<'a> {
    pub fn new(materials: &'a Catalog<Material>, width: i32, height: i32) -> Self {
        Self {
            materials,
            area: Area::new(0, 0, width, height),
            cells: vec![Grain::AIR; (width * height) as usize],
        }
    }

    /// One more than the material's position in the data.
    pub fn grain(&self, id: &MaterialId) -> Grain {
        let number = (self.materials.position(id)).and_then(|at| u8::try_from(at + 1).ok());
        number.map_or(Grain::AIR, Grain)
    }

    /// `None` for air.
    pub fn material(&self, grain: Grain) -> Option<&'a Material> {
        self.materials[..].get(grain.index().checked_sub(1)?)
    }

    pub fn phase(&self, grain: Grain) -> Option<Phase> {
        self.material(grain).map(|it| it.phase)
    }

    pub fn get(&self, x: i32, y: i32) -> Grain {
        match self.area.contains((x, y)) {
            true => self.column(x)[y as usize],
            false => Grain::AIR,
        }
    }

    /// A whole column, which must be one of the world's.
    pub fn column(&self, x: i32) -> &[Grain] {
        &self.cells[(x * self.area.height) as usize..][..self.area.height as usize]
    }

    pub fn column_mut(&mut self, x: i32) -> &mut [Grain] {
        &mut self.cells[(x * self.area.height) as usize..][..self.area.height as usize]
    }

    fn edit(&mut self, area: Area, mut each: impl FnMut(&mut [Grain])) {
        let area = area.within(self.area);
        if !area.is_empty() {
            for x in area.x..area.right() {
                each(&mut self.column_mut(x)[area.y as usize..area.bottom() as usize]);
            }
        }
    }

    pub fn fill(&mut self, area: Area, grain: Grain) {
        self.edit(area, |cells| cells.fill(grain));
    }

    /// Changes only the cells that are `old`, and returns how many those were.
    pub fn replace(&mut self, area: Area, old: Grain, new: Grain) -> i32 {
        let mut count = 0;
        self.edit(area, |cells| {
            for cell in cells.iter_mut().filter(|cell| **cell == old) {
                *cell = new;
                count += 1;
            }
        });
        count
    }

    /// The terrain picture, in the materials' `key` colours.
    pub fn picture(&self) -> Picture {
        /// Turning columns into rows this many at a time keeps both in the cache.
        const BAND: usize = 16;
        let colours: [[u8; 4]; 256] = std::array::from_fn(|number| {
            let material = self.material(Grain(number as u8));
            material.map_or([0; 4], |it| it.terrain_key().rgba())
        });
        let (width, height) = (self.area.width as usize, self.area.height as usize);
        let mut texels = vec![[0; 4]; width * height];
        for (band, columns) in self.cells.chunks(BAND * height).enumerate() {
            for (y, row) in texels.chunks_mut(width).enumerate() {
                let cells = columns[y..].iter().step_by(height);
                for (texel, cell) in row[band * BAND..].iter_mut().zip(cells) {
                    *texel = colours[cell.index()];
                }
            }
        }
        Picture::new(width as u32, height as u32, texels.into_flattened()).unwrap_or_default()
    }
}
