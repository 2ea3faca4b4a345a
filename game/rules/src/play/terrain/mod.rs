//! The grain world in the game's terms: materials by their data, and speeds in cells a second.

mod bench;
mod blocks;
mod buckets;
mod dig;
mod disturbed;
mod footing;
mod material_table;
mod removed_grains;
mod repaint;
mod room;

pub use bench::{bench_fuel, bench_setup};

pub(super) use buckets::BUCKET_WALL;
use disturbed::Disturbed;
use material_table::MaterialTable;
use overburden_data::{Data, Effect, Material, MaterialId, Phase, ReactionId};
use overburden_loader::Picture;
use overburden_sand::{
    Area, Block, Conveyance, Grain, Matter, Point, Reacted, Snapshot, World, WorldError,
};
use removed_grains::RemovedGrains;
use room::NewSolid;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Tally, production::Changes};
use crate::clock::TICK;

#[derive(Clone, Debug)]
pub(super) struct Terrain {
    world: World,
    table: MaterialTable,
    buckets: Vec<Area>,
    removed: Vec<RemovedGrains>,
    /// The scene's picture, which is the terrain before any digging. A save leaves it out.
    pub first: Picture,
    /// What has been built or filled in during this tick or command.
    new_solids: Vec<NewSolid>,
    disturbed: Disturbed,
}

/// One reaction, as often as it happened in a step.
pub(super) struct ReactionsMade {
    pub changes: Changes,
    pub times: u32,
    /// One of its places.
    pub at: Point,
    /// Its id and its `then`, if it has one.
    pub effects: Option<(ReactionId, Vec<Effect>)>,
}

/// The lift that a body is in.
#[derive(Clone, Copy)]
pub(super) struct Lift {
    pub speed: f32,
    /// It is -1 for left and 1 for right.
    pub side: f32,
    /// The x coordinate of the lift's middle.
    pub middle: f32,
}

impl Terrain {
    /// `cells` are numbered as [`SceneLayout::cells`](crate::scene::SceneLayout::cells) gives them.
    pub fn new(data: &Data, first: Picture, cells: Vec<u8>, seed: u64) -> Result<Self, WorldError> {
        let table = MaterialTable::new(data);
        let physics = table.physics()?;
        let cells: Vec<Grain> = cells.into_iter().map(Grain).collect();
        let world = World::new(first.width(), first.height(), &cells, physics, seed)?;
        Ok(Self {
            first,
            ..Self::of(world, table)
        })
    }

    fn of(world: World, table: MaterialTable) -> Self {
        Self {
            world,
            table,
            buckets: Vec::new(),
            removed: Vec::new(),
            first: Picture::default(),
            new_solids: Vec::new(),
            disturbed: Disturbed::default(),
        }
    }

    /// Switches to the materials of new data, and renumbers `carried` to match. `stored` says which
    /// materials there are grains of elsewhere. Returns the names of those whose grains
    /// had to be removed.
    pub fn reload(
        &mut self,
        data: &Data,
        carried: &mut [Grain],
        stored: impl Fn(&MaterialId) -> bool,
    ) -> Result<Vec<String>, WorldError> {
        let mut counts = None;
        let (table, numbers, left_out) = self.table.reloaded(data, |grain| {
            let counts = counts.get_or_insert_with(|| self.world.counts());
            counts.get(grain.index()).is_some_and(|&count| count > 0)
                || carried.contains(&grain)
                || self
                    .material(grain)
                    .is_some_and(|material| stored(&material.id))
        });
        let renumber = |old: Grain| numbers.get(old.index()).copied().unwrap_or(Grain::AIR);
        let physics = table.physics()?;
        let (mut removed, mut names) = (Vec::new(), Vec::new());
        for (grain, material) in left_out {
            let in_world = counts.as_ref().map_or(0, |counts| counts[grain.index()]);
            let count = in_world + count(carried.iter().copied())[grain.index()];
            removed.push(RemovedGrains::note(
                material.id.clone(),
                grain,
                count,
                &self.world,
            ));
            names.push(material.name.clone());
        }
        let same_numbers = numbers
            .iter()
            .enumerate()
            .all(|(old, new)| old == new.index());
        if !same_numbers || physics != *self.world.materials() {
            self.world.set_materials(physics, renumber)?;
        }
        carried
            .iter_mut()
            .for_each(|grain| *grain = renumber(*grain));
        self.removed.retain(|it| {
            let grain = table.find(&it.material);
            grain
                .inspect(|&grain| it.put_back(grain, &mut self.world))
                .is_none()
        });
        self.removed.extend(removed);
        self.table = table;
        Ok(names)
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// Returns what reactions made and used up.
    pub fn step(&mut self) -> Vec<(MaterialId, Reacted)> {
        self.world.step();
        self.note_step();
        let named = |(grain, reacted)| Some((self.table.get(grain)?.id.clone(), reacted));
        self.world.take_reacted().filter_map(named).collect()
    }

    /// The reactions of the last step.
    pub fn take_reactions(&mut self) -> Vec<ReactionsMade> {
        let table = &self.table;
        let id = |grain| Some(table.get(grain)?.id.clone());
        let each = self
            .world
            .take_reactions()
            .map(|(reaction, times, (x, y))| {
                let other = reaction.touching.zip(reaction.other_into);
                let pairs = [(reaction.of, reaction.into)].into_iter().chain(other);
                let changed = pairs.filter(|(before, after)| before != after);
                ReactionsMade {
                    changes: changed
                        .map(|(before, after)| [id(before), id(after)])
                        .collect(),
                    times,
                    at: Point::of_cell(x, y),
                    effects: table
                        .with_effects(reaction)
                        .map(|it| (it.id.clone(), it.then.clone())),
                }
            });
        each.collect()
    }

    /// The damage of the most harmful material in an area, and where that is.
    pub fn hazard_in(&self, area: Area) -> Option<(u32, Point)> {
        self.table
            .iter()
            .find(|(_, material)| material.damage > 0)?;
        let harm = |(x, y)| Some((self.material_at((x, y))?.damage, Point::of_cell(x, y)));
        area.cells()
            .filter_map(harm)
            .filter(|(damage, _)| *damage > 0)
            .max_by_key(|(damage, _)| *damage)
    }

    /// The loose materials that an area has.
    pub fn loose_in(&self, area: Area) -> Vec<(MaterialId, Phase)> {
        let found = self.world.loose_in(area).into_iter();
        found
            .filter_map(|grain| self.material(grain))
            .map(|it| (it.id.clone(), it.phase))
            .collect()
    }

    /// An area, made deep enough to take in the piles that it stands on and whatever bears them.
    pub fn down_to_floor(&self, area: Area) -> Area {
        let floors = (area.x..area.right()).map(|x| self.world.floor_under(x, area.bottom()));
        Area {
            height: floors.max().unwrap_or(area.bottom()) + 1 - area.y,
            ..area
        }
    }

    pub fn area(&self) -> Area {
        Area::new(0, 0, self.world.width(), self.world.height())
    }

    /// `None` for air.
    pub fn material(&self, grain: Grain) -> Option<&Material> {
        self.table.get(grain)
    }

    pub fn material_at(&self, (x, y): (i32, i32)) -> Option<&Material> {
        self.material(self.world.get(x, y))
    }

    pub fn grain_of(&self, material: &MaterialId) -> Option<Grain> {
        self.table.find(material)
    }

    /// Counts grains by material. Air is not counted.
    pub fn tally(&self, grains: &[Grain]) -> Tally {
        self.tally_counts(&count(grains.iter().copied()))
    }

    /// Counts the cells in an area, without what is in flight.
    pub fn tally_in(&self, area: Area) -> Tally {
        self.tally_counts(&count(area.cells().map(|(x, y)| self.world.get(x, y))))
    }

    pub fn tally_all(&self) -> Tally {
        let mut tally = self.tally_counts(&self.world.counts());
        (self.removed.iter()).for_each(|it| tally.add_grains(&it.material, it.count as i64));
        tally
    }

    fn tally_counts(&self, counts: &[u64]) -> Tally {
        let mut tally = Tally::default();
        for (grain, material) in self.table.iter() {
            tally.add_grains(&material.id, counts[grain.index()] as i64);
        }
        tally
    }

    /// Takes up to `limit` loose grains that are `wanted` out of an area.
    pub fn drain(
        &mut self,
        area: Area,
        limit: usize,
        mut wanted: impl FnMut(&Material) -> bool,
    ) -> Vec<Grain> {
        let mut taken = Vec::new();
        self.world.drain(area, |grain| {
            let takes = taken.len() < limit && self.table.get(grain).is_some_and(&mut wanted);
            taken.extend(takes.then_some(grain));
            takes
        });
        if !taken.is_empty() {
            self.disturb(area);
        }
        taken
    }

    /// Takes up to `limit` grains of one phase that can be carried out of a disc, nearest its centre first.
    pub fn scoop(&mut self, centre: Point, radius: u32, limit: usize, phase: Phase) -> Vec<Grain> {
        let (x, y) = centre.cell();
        let wanted = |grain| {
            self.table
                .get(grain)
                .is_some_and(|material| material.phase == phase && !material.only_flows)
        };
        self.world.take_loose(x, y, radius as i32, limit, wanted)
    }

    /// Puts grains into the free cells nearest a point.
    pub fn put(&mut self, at: Point, grains: impl IntoIterator<Item = Grain>) {
        let (x, y) = at.cell();
        self.world.put(x, y, grains);
    }

    /// Works as [`put`](Self::put) does, for a material whose grains may have been removed.
    pub fn put_material(&mut self, at: Point, material: &MaterialId, count: usize) {
        if let Some(grain) = self.grain_of(material) {
            self.put(at, std::iter::repeat_n(grain, count));
        } else if let Some(it) = self.removed.iter_mut().find(|it| it.material == *material) {
            it.count += count as u64;
        }
    }

    /// Puts grains at the first cell that is not solid on the way from `at` to the player. Grains
    /// that are let go inside rock come out there, where they can be seen and taken up again.
    pub fn put_in_the_open(&mut self, at: Point, player: Point, grains: Vec<Grain>) {
        let cells = player.distance(at).ceil().max(1.0);
        let mut path = (0..=cells as i32).map(|step| at + (player - at) * (step as f32 / cells));
        let open = path.find(|it| self.matter(it.cell().0, it.cell().1) != Matter::Hard);
        self.put(open.unwrap_or(player), grains);
    }

    pub fn fill(&mut self, area: Area, grain: Grain) {
        self.world.fill(area, grain);
        if self
            .material(grain)
            .is_some_and(|it| it.phase == Phase::Solid)
        {
            self.new_solids.push(NewSolid::Filled(area));
        }
    }

    pub fn throw(&mut self, (x, y): (i32, i32), grain: Grain, velocity: Point) {
        self.world
            .throw(x, y, grain, [velocity.x * TICK, velocity.y * TICK]);
    }

    /// The cell in which a grain would land if it were thrown from here.
    pub fn landing(&self, (x, y): (i32, i32), velocity: Point) -> (i32, i32) {
        self.world
            .landing(x, y, [velocity.x * TICK, velocity.y * TICK])
    }

    /// What a body meets in a cell.
    pub fn matter(&self, x: i32, y: i32) -> Matter {
        self.world.matter(x, y)
    }

    pub fn lift_in(&self, body: Area) -> Option<Lift> {
        let Conveyance::Lift { speed, throws, .. } = self.world.conveyance(body)? else {
            return None;
        };
        let middle = Block::at(body.centre()).area().centre().x;
        Some(Lift {
            speed: speed / TICK,
            side: throws.factor(),
            middle,
        })
    }

    /// The velocity of the belt under a body, or under the pile that it stands on.
    pub fn belt_under(&self, body: Area) -> f32 {
        match self.world.conveyance(body) {
            Some(Conveyance::Belt { velocity }) => velocity / TICK,
            _ => 0.0,
        }
    }
}

fn count(grains: impl Iterator<Item = Grain>) -> [u64; 256] {
    let mut counts = [0; 256];
    grains.for_each(|grain| counts[grain.index()] += 1);
    counts
}

#[derive(Serialize, Deserialize)]
struct Saved {
    table: MaterialTable,
    buckets: Vec<Area>,
    removed: Vec<RemovedGrains>,
    world: Snapshot,
}

impl Serialize for Terrain {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (table, buckets) = (self.table.clone(), self.buckets.clone());
        Saved {
            table,
            buckets,
            removed: self.removed.clone(),
            world: self.world.snapshot(),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Terrain {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = Saved::deserialize(deserializer)?;
        let physics = saved.table.physics().map_err(D::Error::custom)?;
        let world =
            World::restore(&saved.world, physics, |grain| grain).map_err(D::Error::custom)?;
        Ok(Self {
            buckets: saved.buckets,
            removed: saved.removed,
            ..Self::of(world, saved.table)
        })
    }
}
