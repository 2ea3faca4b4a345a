//! Whether one grain reacts, and what that does to the world.

use crate::{
    Block, Grain, Materials, Reaction, World,
    grid::CellGrid,
    random::{CellRandom, mix},
};

const SIDES: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

pub(super) enum Outcome {
    /// Nothing can happen to it until a cell beside it changes.
    Inert,
    /// Only the roll kept it from reacting.
    Waits,
    Reacts(Change),
}

#[derive(Clone, Copy)]
pub(super) struct Change {
    at: (i32, i32),
    /// The cell that it touches. For a decay, this is its own.
    other: (i32, i32),
    reaction: Reaction,
}

/// The material of a cell as reactions see it. Structures and whatever is in a lift have none.
#[inline]
fn reactant(grid: &CellGrid, materials: &Materials, (x, y): (i32, i32)) -> Option<Grain> {
    let cell = grid.at(x, y);
    (!cell.is_fixed() || cell.is_solid()).then(|| materials.id(cell))
}

/// A reaction happens if the roll is less than this.
#[inline]
pub(super) fn roll_limit(reaction: &Reaction) -> f64 {
    f64::from(reaction.chance) * 2.0_f64.powi(32)
}

/// `reactions` must have all those that the grain could take part in, in their order.
#[inline]
pub(super) fn decide(
    grid: &CellGrid,
    materials: &Materials,
    reactions: &[Reaction],
    random: CellRandom,
    x: i32,
    y: i32,
) -> Outcome {
    let (at, mut outcome) = ((x, y), Outcome::Inert);
    let (own, mut roll) = (reactant(grid, materials, at), random.word(x, y));
    let beside = SIDES.map(|(dx, dy)| grid.at(x + dx, y + dy).at_rest());
    for reaction in reactions.iter().filter(|it| Some(it.of) == own) {
        let wanted = reaction.touching.map(|id| materials.cell(id));
        let touches = |cell| beside.iter().fold(false, |any, &it| any | (it == cell));
        if !wanted.is_none_or(touches) {
            continue;
        }
        if f64::from(roll) < roll_limit(reaction) {
            // The search starts on a random side, so that nothing spreads more readily one way.
            let first = roll as usize % SIDES.len();
            let mut sides = (first..first + SIDES.len()).map(|side| side % SIDES.len());
            let side = sides.find(|&side| Some(beside[side]) == wanted);
            let (dx, dy) = side.map_or((0, 0), |side| SIDES[side]);
            return Outcome::Reacts(Change {
                at,
                other: (x + dx, y + dy),
                reaction: *reaction,
            });
        }
        (outcome, roll) = (Outcome::Waits, mix(roll));
    }
    outcome
}

impl Change {
    /// It lapses if an earlier change of this step has taken one of its grains.
    pub fn make(self, world: &mut World) {
        let Self {
            at,
            other,
            reaction,
        } = self;
        let found = |cell| reactant(&world.grid, &world.materials, cell);
        if found(at) == Some(reaction.of) && (at == other || found(other) == reaction.touching) {
            match world.reactions_made.iter_mut().find(|it| it.0 == reaction) {
                Some((_, times, first)) => {
                    (*times, *first) = (times.saturating_add(1), at.min(*first))
                }
                None => world.reactions_made.push((reaction, 1, at)),
            }
            world.convert(at, reaction.into);
            if let Some(into) = reaction.other_into.filter(|_| at != other) {
                world.convert(other, into);
            }
        }
    }
}

impl World {
    fn convert(&mut self, (x, y): (i32, i32), into: Grain) {
        let (old, new) = (self.grid.at(x, y), self.materials.cell(into));
        let from = self.materials.id(old);
        if from == into {
            return;
        } else if old.is_solid() {
            // A ghost or a barrier may be waiting for this cell, and then it closes and has no grain.
            let is_claimed = self.is_barred(x, y) || self.layer.is_ghost(Block::of_cell(x, y));
            self.reacted[into.index()].made += u32::from(new.is_solid() || !is_claimed);
            self.set(x, y, into);
        } else {
            self.reacted[into.index()].made += 1;
            self.grid.set(x, y, new);
        }
        self.reacted[from.index()].used += 1;
    }
}
