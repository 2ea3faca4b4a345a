//! Applying a terrain picture that has been edited. Only the cells that differ from the old picture
//! change, so what the player has dug elsewhere stays.

use overburden_loader::Picture;
use overburden_sand::{Area, Grain, World, WorldError};

use super::Terrain;
use crate::scene::{area_of, terrain_key};

impl Terrain {
    /// `cells` are the picture's, as [`Terrain::new`] takes them. If the size has changed, the caller
    /// must build the structures and the buckets' walls again. On an error nothing changes.
    pub fn repaint(
        &mut self,
        picture: &Picture,
        cells: &[u8],
        seed: u64,
    ) -> Result<(), WorldError> {
        let (old_area, width) = (self.area(), picture.width() as usize);
        if area_of(picture) != old_area {
            self.resize(picture.width(), picture.height(), seed)?;
        }
        for (y, row) in (0..).zip(cells.chunks(width)) {
            let painted = |(x, &cell): (u32, &u8)| {
                let is_new = !old_area.contains((x as i32, y as i32))
                    || terrain_key(self.first.texel(x, y)) != terrain_key(picture.texel(x, y));
                is_new.then_some(cell)
            };
            let row = Vec::from_iter((0..).zip(row).map(painted));
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                if let Some(cell) = run[0] {
                    let area = Area::new(x, y as i32, run.len() as i32, 1);
                    self.world.fill(area, Grain(cell));
                }
                x += run.len() as i32;
            }
        }
        self.first = picture.clone();
        Ok(())
    }

    /// The top left corner stays where it is, and new cells are air.
    fn resize(&mut self, width: u32, height: u32, seed: u64) -> Result<(), WorldError> {
        let mut cells = vec![Grain::AIR; width as usize * height as usize];
        let kept = self.world.width().min(width as i32) as usize;
        for (y, row) in (0..self.world.height()).zip(cells.chunks_mut(width as usize)) {
            self.world.read_row(0, y, &mut row[..kept]);
        }
        let materials = self.world.materials().clone();
        let mut world = World::new(width, height, &cells, materials, seed)?;
        for particle in self.world.particles() {
            let [x, y] = particle.position;
            world.throw(x as i32, y as i32, particle.material, particle.velocity);
        }
        self.world = world;
        Ok(())
    }
}
