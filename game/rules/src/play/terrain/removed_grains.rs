//! Grains of a material that the data has lost, while the world has no room for one more material.
//!
//! They leave the world, still counted and saved, and go back where they were with their material.

use overburden_data::MaterialId;
use overburden_sand::{Area, Grain, Matter, World};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct RemovedGrains {
    pub material: MaterialId,
    /// How many there are, with those that were in flight or carried.
    pub count: u64,
    /// The runs of cells that they were in.
    runs: Vec<Area>,
}

impl RemovedGrains {
    /// Notes where the grains are. It is for the caller to take them out.
    pub fn note(material: MaterialId, grain: Grain, count: u64, world: &World) -> Self {
        let (mut runs, mut row) = (Vec::new(), vec![Grain::AIR; world.width() as usize]);
        for y in 0..world.height() {
            world.read_row(0, y, &mut row);
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                runs.extend((run[0] == grain).then_some(Area::new(x, y, run.len() as i32, 1)));
                x += run.len() as i32;
            }
        }
        Self {
            material,
            count,
            runs,
        }
    }

    /// Those whose cell has been taken meanwhile come out beside the highest one.
    pub fn put_back(&self, grain: Grain, world: &mut World) {
        let mut left = self.count as usize;
        for (x, y) in self.runs.iter().flat_map(|run| run.cells()) {
            if left > 0 && world.get(x, y) == Grain::AIR && world.matter(x, y) == Matter::Open {
                world.put(x, y, [grain]);
                left -= 1;
            }
        }
        let highest = self.runs.first().copied().unwrap_or_default();
        world.put(highest.x, highest.y, std::iter::repeat_n(grain, left));
    }
}
