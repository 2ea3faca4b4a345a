//! Passing on: the way by which goods leave a piece, whether it has made them or has no use for them.
//!
//! They go through each piece that stands in the way, which takes its share, and come out beyond the
//! last. So pieces work the same with a belt between them and without. Nothing goes through one that
//! clogs.

use overburden_data::{Intake, MaterialId, Phase, StructureBody};
use overburden_sand::{Area, BLOCK, Facing, Matter, Point};

use super::{Cargo, Neighbours, Receiver, Receivers};
use crate::play::{
    PlayContext, Structure, Structures, Terrain,
    world_item::{self, Toss},
};

/// The speeds at which grains leave, in cells a second.
const OUTWARDS: f32 = 18.0;
const DOWNWARDS: f32 = 60.0;
/// The velocity with which an item is passed on to the right, in cells a second.
const TOSS: Point = Point::new(45.0, -45.0);
/// The same for anything that is passed on to the next block of a line.
const DROP: Point = Point::new(30.0, 0.0);
/// Goods pass through at most this many pieces at once.
const LONGEST_ROW: usize = 64;

pub(in crate::play) struct Outlet<'a> {
    /// What the goods are offered to, in order.
    row: Vec<Receiver<'a>>,
    /// The piece that they come out of.
    pub(super) last: &'a Structure,
    pub(super) way: Facing,
    opening: Opening,
    structures: &'a Structures,
}

#[derive(Clone, Copy, PartialEq)]
enum Opening {
    /// At the top of a side, so that things fall onto a belt that is level with the base.
    Side,
    /// On top of the next block, as if a belt had carried them there.
    Ahead,
    Below,
}

impl<'a> Outlet<'a> {
    pub fn beside(
        ctx: &PlayContext,
        all: Neighbours<'a, '_>,
        piece: &'a Structure,
        way: Facing,
    ) -> Self {
        Self::follow(ctx, all, piece, way, Opening::Side)
    }

    /// The way on from a tray.
    pub fn ahead(ctx: &PlayContext, all: Neighbours<'a, '_>, piece: &'a Structure) -> Self {
        Self::follow(ctx, all, piece, piece.facing, Opening::Ahead)
    }

    /// What falls through goes no further than the piece that it falls on.
    pub fn below(all: Neighbours<'a, '_>, piece: &'a Structure) -> Self {
        let mut outlet = Self {
            row: Vec::new(),
            last: piece,
            way: piece.facing,
            opening: Opening::Below,
            structures: all.structures,
        };
        outlet.row.extend(all.within(outlet.area()));
        outlet
    }

    fn follow(
        ctx: &PlayContext,
        all: Neighbours<'a, '_>,
        last: &'a Structure,
        way: Facing,
        opening: Opening,
    ) -> Self {
        let row = Vec::new();
        let mut outlet = Self {
            row,
            last,
            way,
            opening,
            structures: all.structures,
        };
        while ctx.terrain.has_wall_in(outlet.area())
            && let Some(next) = all.structures.at(outlet.area().centre())
            && next.kind.passes_on()
            && !ctx.terrain.is_ghost(next)
            && outlet.row.len() < LONGEST_ROW
        {
            outlet.row.push(Receiver::Structure(next));
            if next.clogs(&ctx.data) {
                break;
            }
            (outlet.last, outlet.opening) = (next, Opening::Side);
        }
        let buckets = all.buckets.overlapping(outlet.area());
        outlet.row.extend(buckets.map(Receiver::Bucket));
        outlet
    }

    /// Puts the piece that the goods have reached first among those that they are offered to.
    pub(super) fn starting_with(mut self, piece: &'a Structure) -> Self {
        self.row.insert(0, Receiver::Structure(piece));
        self
    }

    /// Where things come out. It is as large as an item.
    pub fn area(&self) -> Area {
        let (piece, (width, height)) = (self.last.area(), world_item::SIZE);
        let x = match self.way {
            Facing::Left => piece.x - width,
            Facing::Right => piece.right(),
        };
        match self.opening {
            Opening::Side => Area::new(x, piece.y + 1, width, height),
            Opening::Ahead => Area::new(x, piece.y - height, width, height),
            Opening::Below => Area::new(piece.x + 1, piece.bottom(), width, height),
        }
    }

    /// The area in which a change could open the outlet or shut it.
    pub fn surroundings(&self) -> Area {
        let pieces = self.row.iter().filter_map(|it| match it {
            Receiver::Structure(piece) => Some(piece.area()),
            Receiver::Bucket(_) => None,
        });
        pieces.fold(self.last.area(), Area::union).grown(BLOCK)
    }

    /// How many the pieces and buckets on the way would take between them.
    pub fn room_for(&self, ctx: &PlayContext, all: Neighbours, cargo: Cargo) -> u32 {
        let rooms = self.row.iter().map(|&to| all.room_for(ctx, to, cargo));
        rooms.fold(0, u32::saturating_add)
    }

    /// Offers goods to all on the way, and returns how many they took. Each takes its share. If the
    /// rest cannot leave, each then takes all that it has room for.
    pub fn offer(
        &self,
        ctx: &mut PlayContext,
        all: &mut Receivers,
        cargo: Cargo,
        count: u32,
        can_leave: bool,
    ) -> u32 {
        let mut left = count;
        for &to in self.row.iter().filter(|_| self.opening != Opening::Below) {
            let share = all.neighbours().share_of(ctx, to, self.way, cargo, left);
            left -= all.give(ctx, to, cargo, share);
        }
        if !can_leave || self.opening == Opening::Below {
            for &to in &self.row {
                left -= all.give(ctx, to, cargo, left);
            }
        }
        count - left
    }

    /// The velocity with which a surplus leaves. Where the line goes on it is let down onto the very
    /// next block, so that it skips no piece. Elsewhere it is `thrown` clear.
    pub(super) fn velocity(&self, thrown: Point) -> Point {
        let goes_on = |it: &Structure| match it.kind.traits() {
            traits if traits.intake != Intake::Nowhere => true,
            traits => traits.body == StructureBody::Belt && it.facing == self.way,
        };
        let beneath = Area {
            height: self.last.area().height + 1,
            ..self.area()
        };
        let velocity = if self.structures.within(beneath).any(goes_on) {
            DROP
        } else {
            thrown
        };
        Point::new(velocity.x * self.way.factor(), velocity.y)
    }

    /// Where an item comes out. If a side is shut, that is on top of whatever shuts it.
    pub fn toss(&self, terrain: &Terrain) -> Option<Toss> {
        let (area, is_side) = (self.area(), self.opening == Opening::Side);
        let on_top = is_side.then(|| area.moved(0, self.last.area().y - area.bottom()));
        let place = [area]
            .into_iter()
            .chain(on_top)
            .find(|&it| terrain.has_room(it))?;
        Some(Toss {
            from: place.centre(),
            velocity: match is_side {
                true => self.velocity(TOSS),
                false => Point::default(),
            },
        })
    }

    /// Whether a grain of this material could leave.
    pub fn is_open(&self, ctx: &PlayContext, all: Neighbours, material: &MaterialId) -> bool {
        self.free_cells(ctx, material).next().is_some()
            || self.room_for(ctx, all, Cargo::Grains(material)) > 0
    }

    /// Puts out up to `count` grains, and returns how many. The caller must take those from its own.
    pub fn pour(
        &self,
        ctx: &mut PlayContext,
        all: &mut Receivers,
        material: &MaterialId,
        count: u32,
    ) -> u32 {
        let free = Vec::from_iter(self.free_cells(ctx, material));
        let fed = self.offer(ctx, all, Cargo::Grains(material), count, !free.is_empty());
        let Some(grain) = ctx.terrain.grain_of(material) else {
            return fed;
        };
        let velocity = match self.opening {
            Opening::Side => Point::new(OUTWARDS * self.way.factor(), 0.0),
            Opening::Ahead | Opening::Below => Point::new(0.0, DOWNWARDS),
        };
        let cells = free
            .iter()
            .cycle()
            .skip(ctx.tick as usize % free.len().max(1));
        let thrown = cells
            .take((count - fed) as usize)
            .map(|&cell| ctx.terrain.throw(cell, grain, velocity));
        fed + thrown.count() as u32
    }

    /// Those of the cells that grains come out in which have room for this material.
    fn free_cells(
        &self,
        ctx: &PlayContext,
        material: &MaterialId,
    ) -> impl Iterator<Item = (i32, i32)> {
        let area = self.area();
        let far_half = if self.way == Facing::Left { 0 } else { 3 };
        let mouth = match self.opening {
            Opening::Side => Area::new(area.x + 2, area.y + 1, 2, 1),
            Opening::Ahead => Area::new(area.x + far_half, area.y + 1, 3, 1),
            Opening::Below => Area::new(area.x, area.y, self.last.area().width - 2, 1),
        };
        let phase = ctx.data.material(material).map(|it| it.phase);
        mouth
            .cells()
            .filter(move |&(x, y)| match ctx.terrain.matter(x, y) {
                Matter::Open => phase.is_some(),
                Matter::Liquid => phase == Some(Phase::Powder),
                Matter::Powder | Matter::Hard => false,
            })
    }
}
