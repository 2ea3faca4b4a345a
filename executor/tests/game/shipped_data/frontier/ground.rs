//! A generated world as blocks, and the ways through it for a player who digs.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use overburden_data::{Data, Material, MaterialId, Phase};
use overburden_loader::Picture;
use overburden_rules::scene::{area_of, terrain_key};
use overburden_sand::{Area, BLOCK, Block};

/// The power that it takes to pass what hurts or cannot be dug.
const IMPASSABLE: u32 = u32::MAX;

pub struct Ground<'a> {
    data: &'a Data,
    terrain: &'a Picture,
    columns: i32,
    /// For each block, the pickaxe's power that it takes to pass its worst cell.
    hardness: Vec<u32>,
    /// The blocks that have a lode or a liquid in them.
    sources: BTreeMap<&'a MaterialId, BTreeSet<Block>>,
}

impl<'a> Ground<'a> {
    pub fn of(data: &'a Data, terrain: &'a Picture) -> Self {
        let columns = terrain.width() as i32 / BLOCK;
        let hardness = vec![0; (columns * terrain.height() as i32 / BLOCK) as usize];
        let mut ground = Self {
            data,
            terrain,
            columns,
            hardness,
            sources: BTreeMap::new(),
        };
        let rows = terrain
            .rgba()
            .as_chunks::<4>()
            .0
            .chunks(terrain.width() as usize);
        for (y, row) in (0..).zip(rows) {
            let mut x = 0;
            for run in row.chunk_by(|left, right| left == right) {
                let area = Area::new(x, y, run.len() as i32, 1);
                x = area.right();
                if let Some(material) = ground.material_at((area.x, y)) {
                    ground.note(material, area);
                }
            }
        }
        ground
    }

    fn note(&mut self, material: &'a Material, area: Area) {
        let hardness = match material.phase {
            _ if material.damage > 0 => IMPASSABLE,
            Phase::Solid if material.dug_into.is_none() => IMPASSABLE,
            Phase::Solid => material.hardness,
            _ => 0,
        };
        for block in Block::over(area) {
            let worst = &mut self.hardness[(block.y * self.columns + block.x) as usize];
            *worst = hardness.max(*worst);
        }
        if material.phase == Phase::Liquid || !material.yields.is_empty() {
            self.sources
                .entry(&material.id)
                .or_default()
                .extend(Block::over(area));
        }
    }

    pub fn material_at(&self, (x, y): (i32, i32)) -> Option<&'a Material> {
        let key = terrain_key(self.terrain.texel(x as u32, y as u32))?;
        self.data
            .materials
            .iter()
            .find(|it| it.terrain_key() == key)
    }

    fn index(&self, block: Block) -> Option<usize> {
        let is_inside = area_of(self.terrain).overlaps(block.area());
        is_inside.then(|| (block.y * self.columns + block.x) as usize)
    }

    /// The lodes and liquids that a player can get on top of from a block, each with the fewest
    /// steps. The way is two blocks wide and two high, and leads through nothing that hurts.
    pub fn within_reach(&self, start: Block, power: u32) -> BTreeMap<&'a MaterialId, u32> {
        let is_passable = |block| {
            self.index(block)
                .is_some_and(|it| self.hardness[it] <= power)
        };
        let has_room = |it: Block| {
            [(0, 0), (1, 0), (0, -1), (1, -1)]
                .iter()
                .all(|&(x, y)| is_passable(it.moved(x, y)))
        };
        let mut steps = vec![None; self.hardness.len()];
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((block, far)) = queue.pop_front() {
            if let Some(index) = self.index(block)
                && steps[index].is_none()
                && has_room(block)
            {
                steps[index] = Some(far);
                queue.extend(
                    [(0, -1), (1, 0), (-1, 0), (0, 1)].map(|(x, y)| (block.moved(x, y), far + 1)),
                );
            }
        }
        let nearest = |blocks: &BTreeSet<Block>| {
            blocks
                .iter()
                .filter_map(|it| steps[self.index(it.moved(0, -1))?])
                .min()
        };
        self.sources
            .iter()
            .filter_map(|(&id, blocks)| Some((id, nearest(blocks)?)))
            .collect()
    }

    /// The lodes and liquids of which some part lies above a row of cells.
    pub fn sources_above(&self, row: i32) -> BTreeSet<MaterialId> {
        let high = self
            .sources
            .iter()
            .filter(|(_, blocks)| blocks.iter().any(|it| it.area().y < row));
        high.map(|(&id, _)| id.clone()).collect()
    }
}
