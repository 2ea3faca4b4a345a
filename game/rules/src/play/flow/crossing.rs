//! The upright way through a crossing. Whatever takes it keeps its column, and never meets what a
//! belt brings, which passes from side to side as any surplus does.

use overburden_data::{Intake, Material, Phase};
use overburden_sand::{Area, BLOCK, Block, Grain, MAX_SPEED, Matter, Point};

use super::Neighbours;
use crate::play::{
    Structure, Terrain,
    world_item::{Routing, Toss},
};

/// How many rows it draws from. No lift raises a grain through so many in one step, so none reaches
/// the top of the lift beneath, which would throw it out.
const ROWS: i32 = MAX_SPEED as i32 + 1;
/// The velocity with which what falls through leaves, in cells a second.
const FALL: Point = Point::new(0.0, 60.0);

impl<'a> Neighbours<'a, '_> {
    pub fn crossing_above(self, block: Block) -> Option<&'a Structure> {
        let above = self.structures.covering(block.moved(0, -1));
        above.filter(|it| it.kind.traits().intake == Intake::Crossed)
    }
}

impl Terrain {
    /// Moves grains up and down through a crossing. Returns whether any moved.
    pub fn cross_grains(&mut self, crossing: &Structure) -> bool {
        let (area, mut has_moved) = (crossing.area(), false);
        for x in (area.x..area.right()).step_by(BLOCK as usize) {
            let above = Area::new(x, area.y - ROWS, BLOCK, ROWS);
            let below = Area::new(x, area.bottom(), BLOCK, ROWS);
            if !self.is_in_lift((x, area.y - 1)) {
                has_moved |= self.let_fall(above, below.y);
            } else if self.is_in_lift((x, below.y)) {
                has_moved |= self.hand_up(below, above);
            }
        }
        has_moved
    }

    /// Whether powder lies on a crossing with no room beneath to fall into.
    pub fn is_crossing_blocked(&self, crossing: &Structure) -> bool {
        let area = crossing.area();
        (area.x..area.right()).any(|x| {
            self.matter(x, area.y - 1) == Matter::Powder
                && matches!(self.matter(x, area.bottom()), Matter::Powder | Matter::Hard)
        })
    }

    fn let_fall(&mut self, from: Area, row: i32) -> bool {
        if self.loose_in(from).is_empty() {
            return false;
        }
        let mut has_moved = false;
        for x in from.x..from.right() {
            let beneath = self.matter(x, row);
            let falls = |it: &Material| match beneath {
                Matter::Open => it.phase != Phase::Gas,
                Matter::Liquid => it.phase == Phase::Powder,
                Matter::Powder | Matter::Hard => false,
            };
            for grain in self.drain(
                Area {
                    x,
                    width: 1,
                    ..from
                },
                usize::MAX,
                falls,
            ) {
                self.throw((x, row), grain, FALL);
                has_moved = true;
            }
        }
        has_moved
    }

    fn hand_up(&mut self, from: Area, to: Area) -> bool {
        let is_free = |&(x, y): &(i32, i32)| self.world().get(x, y) == Grain::AIR;
        let free = Vec::from_iter(to.cells().filter(is_free));
        let grains = self.drain(from, free.len(), |_| true);
        for (&grain, &(x, y)) in grains.iter().zip(free.iter().rev()) {
            self.fill(Area::new(x, y, 1, 1), grain);
        }
        !grains.is_empty()
    }
}

/// Sends on an item that touches the top or the underside of a crossing.
pub(super) fn cross(
    terrain: &Terrain,
    crossing: &Structure,
    count: u32,
    item: Area,
    routing: &mut Routing,
) {
    let area = crossing.area();
    routing.watch(area.grown(BLOCK));
    let x = item.x.clamp(area.x, area.right() - item.width);
    let [above, below] = [area.y - item.height, area.bottom()].map(|y| Area { x, y, ..item });
    let is_lifted = |it: Area| terrain.lift_in(it).is_some();
    let to = match (item.y < area.y, is_lifted(item)) {
        (true, false) => below,
        (false, true) if is_lifted(above) => above,
        _ => return,
    };
    if terrain.has_room(to) {
        let (from, velocity) = (to.centre(), Point::default());
        routing.departures.push((count, Toss { from, velocity }));
    }
}
