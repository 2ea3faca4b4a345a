//! The one rule for where a body may be: in the nearest room that it can get to.
//!
//! A body that is placed or teleported may go to any room near by. One that a solid has
//! appeared on gets out through that solid alone, and never through what was already there. If it
//! cannot, it stays where it is.

use overburden_data::Phase;
use overburden_sand::{Area, Block, Matter};

use super::Terrain;
use crate::scene::terrain_key;

/// The ways in which room is searched for, in order of preference.
const WAYS: [(i32, i32); 6] = [UP, (-1, 0), (1, 0), (-1, -1), (1, -1), (0, 1)];
const UP: (i32, i32) = (0, -1);
/// How far the search goes, in cells. Upwards it goes on to the top of the world.
const SEARCH: i32 = 96;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum NewSolid {
    /// The rock that a ghost waits in is no part of it.
    Built(Block),
    Filled(Area),
}

impl Terrain {
    /// Whether a body can be here.
    pub fn has_room(&self, area: Area) -> bool {
        self.world.has_room(area)
    }

    /// Where a body ends up if it moves so far up or down and then so far across, unless something
    /// is in its way.
    pub fn step_to(&self, body: Area, dx: i32, dy: i32) -> Option<Area> {
        let (turn, end) = (body.moved(0, dy), body.moved(dx, dy));
        let is_clear =
            self.has_room(turn.union(end)) && (dy == 0 || self.has_room(body.union(turn)));
        is_clear.then_some(end)
    }

    /// Where a body is put that is meant to be at `body`.
    pub fn room_near(&self, body: Area) -> Area {
        self.nearest_room(body, &[], |_| true).unwrap_or(body)
    }

    /// Where a body goes to get out of the solids that have appeared on it, and clear of those
    /// that are `planned`. `None` if it would be trapped.
    pub fn way_out(&self, body: Area, planned: &[Area]) -> Option<Area> {
        let is_filled = |cell| {
            let mut solids = self.new_solids.iter();
            solids.any(|it| matches!(it, NewSolid::Filled(area) if area.contains(cell)))
        };
        let is_built = |(x, y)| {
            let block = Block::of_cell(x, y);
            // A ghost that is dug clear becomes a block round whoever stands in it.
            let is_new =
                self.new_solids.contains(&NewSolid::Built(block)) || block.area().overlaps(body);
            is_new && self.solid_at((x, y)).is_none()
        };
        self.nearest_room(body, planned, |cell| {
            body.contains(cell) || is_filled(cell) || is_built(cell)
        })
    }

    /// Whether anything has been built or filled in that bodies have yet to make way for.
    pub fn has_new_solids(&self) -> bool {
        !self.new_solids.is_empty()
    }

    /// Call this once every body has made way. From then on the new solids are like any others.
    pub fn clear_new_solids(&mut self) {
        self.new_solids.clear();
    }

    /// The place nearest to `start` where a body stands on ground that has not been dug away. It
    /// follows the surface that the scene began with, so it is never at the bottom of a dug hole.
    pub fn surface_near(&self, start: Area) -> Area {
        let start = self.room_near(start);
        let first = self.onto_first_surface(start, start.y);
        let search = |way: i32| {
            let next = |body: &Area| self.onto_first_surface(body.moved(way, 0), body.height);
            let mut places = std::iter::successors(first, next);
            places.find_map(|body| self.footing(body))
        };
        let far = |body: &Area| (body.x - start.x).abs() + (body.y - start.y).abs();
        let found = [1, -1].into_iter().filter_map(search).min_by_key(far);
        found.unwrap_or(start)
    }

    fn nearest_room(
        &self,
        body: Area,
        planned: &[Area],
        may_cross: impl Fn((i32, i32)) -> bool,
    ) -> Option<Area> {
        let fits =
            |&area: &Area| self.has_room(area) && !planned.iter().any(|it| it.overlaps(area));
        if fits(&body) {
            return Some(body);
        }
        let is_passable = |(x, y)| self.matter(x, y) != Matter::Hard || may_cross((x, y));
        let mut ways = WAYS.to_vec();
        for far in 1.. {
            let place = |&(dx, dy): &(i32, i32)| body.moved(dx * far, dy * far);
            ways.retain(|way| {
                let swept = place(way).union(place(way).moved(-way.0, 0));
                (far <= SEARCH || *way == UP && far <= body.y) && swept.cells().all(is_passable)
            });
            let found = ways.iter().map(place).find(fits);
            if found.is_some() || ways.is_empty() {
                return found;
            }
        }
        None
    }

    /// Sets a body down on the terrain as the scene had it, after lifting it by at most `climb`.
    fn onto_first_surface(&self, body: Area, climb: i32) -> Option<Area> {
        let was_free = |area: &Area| !area.cells().any(|cell| self.was_ground(cell));
        let free = (0..=climb).map(|up| body.moved(0, -up)).find(was_free)?;
        (0..)
            .map(|down| free.moved(0, down))
            .take_while(was_free)
            .last()
    }

    /// Where a body stands, if the scene's ground is still under the whole width of this place. It
    /// stands on top of anything low that has been built there.
    fn footing(&self, body: Area) -> Option<Area> {
        let is_intact = |x| {
            let mut below = body.bottom()..=body.bottom() + body.width;
            below.find(|&y| self.was_ground((x, y))).is_some_and(|y| {
                let colour = self.material_at((x, y)).map(|it| it.terrain_key().rgba());
                self.matter(x, y) == Matter::Hard || colour == Some(self.first_texel((x, y)))
            })
        };
        let mut above = (0..=body.height).map(|up| body.moved(0, -up));
        let is_on_ground = (body.x..body.right()).all(is_intact);
        is_on_ground.then(|| above.find(|&it| self.has_room(it)))?
    }

    /// Whether the scene began with a solid or a powder in a cell. The world's edge counts too.
    pub(super) fn was_ground(&self, cell: (i32, i32)) -> bool {
        let key = terrain_key(self.first_texel(cell));
        let mut fluids =
            (self.table.iter()).filter(|(_, it)| matches!(it.phase, Phase::Liquid | Phase::Gas));
        !self.area().contains(cell)
            || key.is_some_and(|key| fluids.all(|(_, it)| it.terrain_key() != key))
    }

    fn first_texel(&self, (x, y): (i32, i32)) -> [u8; 4] {
        self.first.texel(x as u32, y as u32)
    }
}
