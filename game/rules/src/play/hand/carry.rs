//! Carrying loose grains at the cursor, and where they go when they are let go.

use overburden_sand::Matter;

use crate::{
    data::{Goods, Phase, Use},
    play::{Cause, Event, Game, Grain, Tally},
    scene::Point,
};

/// How near the player's body a load must be let go to be pocketed.
const POCKET_MARGIN: i32 = 5;

impl Game {
    /// The radius and reach that loads are carried with. A digging tool carries as bare hands do.
    pub(super) fn grip(&self) -> (u32, u32) {
        let grab = |tool: Option<&Use>| match tool {
            Some(&Use::Grab { radius, reach }) => Some((radius, reach)),
            _ => None,
        };
        grab(self.equipped_use())
            .or_else(|| grab(self.bare_hands()))
            .unwrap_or_default()
    }

    /// Sweeps up grains until the disc is full. A load is all powder, or else all liquid.
    pub(super) fn gather(&mut self, load: &mut Vec<Grain>, cursor: Point) {
        if !self.is_in_reach(cursor) {
            return;
        }
        let (radius, _) = self.grip();
        let room = capacity(radius).saturating_sub(load.len());
        let carried = load.first().and_then(|&grain| self.terrain.material(grain));
        let under = self.terrain.material_at(cursor.cell());
        let phase = match carried.or(under) {
            Some(material) if material.phase == Phase::Liquid => Phase::Liquid,
            _ => Phase::Powder,
        };
        let taken = self.terrain.scoop(cursor, radius, room, phase);
        if load.is_empty() && !taken.is_empty() {
            self.events.push(Event::Grabbed);
        }
        load.extend(taken);
    }

    /// Where a load is, with the cursor at a point.
    pub(super) fn load_position(&self, cursor: Point) -> Point {
        self.within_reach(cursor, self.grip().1)
    }

    pub(super) fn release(&mut self, mut load: Vec<Grain>, cursor: Point) {
        if load.is_empty() {
            return;
        }
        self.events.push(Event::Poured);
        let at = self.load_position(cursor);
        let mut offered = self.tally_of(&load);
        let before = offered.clone();
        if self
            .player
            .body
            .area
            .grown(POCKET_MARGIN)
            .contains(at.cell())
        {
            self.pocket(&mut offered);
        }
        if let Some(receiver) = self.receiver_at(at) {
            for (material, count) in offered.grains.clone() {
                let goods = Goods::Grains(material);
                offered.add(
                    &goods,
                    -i64::from(self.feed(receiver, &goods, count as u32)),
                );
            }
        }
        let mut gone = before;
        gone.merge(&offered, -1);
        load.retain(|&grain| {
            let material = self.terrain.material(grain).map(|material| &material.id);
            let taken = material.filter(|id| gone.grains.contains_key(*id));
            taken.inspect(|id| gone.add_grains(id, -1)).is_none()
        });
        self.terrain.put(self.open_cell_towards_player(at), load);
    }

    /// Turns as many of these grains into items in the bag as make whole ones and fit.
    pub(in crate::play) fn pocket(&mut self, grains: &mut Tally) {
        let data = self.data.clone();
        for (material, count) in grains.grains.clone() {
            let Some(pocket) = data
                .material(&material)
                .and_then(|material| material.pocket.as_ref())
            else {
                continue;
            };
            let each = i64::from(pocket.grains.max(1));
            let whole = (count / each) as u32;
            if whole == 0 {
                continue;
            }
            let stack = self.plain_stack(&pocket.item, whole);
            let kept = self.receive(&stack, self.player.centre());
            if kept < whole {
                self.say_no_room(&stack);
            }
            if kept > 0 {
                self.events.push(Event::Pocketed);
            }
            grains.add_grains(&material, -i64::from(kept) * each);
            let entry = self.ledger.of(Cause::Pocketing);
            entry.add_grains(&material, -i64::from(kept) * each);
            entry.add_items(&pocket.item, kept.into());
        }
    }

    /// The first cell that is not solid, on the way from a point to the player. Grains let go
    /// inside rock come out there, where they can be seen and taken up again.
    pub(super) fn open_cell_towards_player(&self, from: Point) -> Point {
        let way = self.player.centre() - from;
        let cells = way.length().ceil().max(1.0);
        let mut path = (0..=cells as i32).map(|step| from + way * (step as f32 / cells));
        let is_open = |point: &Point| {
            let (x, y) = point.cell();
            self.terrain.world.matter(x, y) != Matter::Hard
        };
        path.find(is_open).unwrap_or(self.player.centre())
    }
}

/// About the cells of a disc.
fn capacity(radius: u32) -> usize {
    (std::f32::consts::PI * (radius as f32 + 0.5).powi(2)).ceil() as usize
}
