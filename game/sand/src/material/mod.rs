//! What the simulation knows of each material, and how that maps to the bytes of cells.

mod reaction;

pub use reaction::{Reacted, Reaction};

use crate::{
    cell::Cell,
    grid::{LANES, Span},
};
use serde::{Deserialize, Serialize};

/// What a cell holds: its material's place in the [`Materials`] table. 0 is air.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Grain(pub u8);

impl Grain {
    pub const AIR: Self = Self(0);

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Solid,
    Powder,
    Liquid,
    Gas,
}

/// How one material behaves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Physics {
    pub phase: Phase,
    /// Any unit will do. A grain sinks through less dense liquids. Every gas is lighter than
    /// air, and everything else heavier.
    pub density: f32,
    /// 0 to 1. A powder's slide: it piles at 63° at 0, 45° at 0.5 and 27° at 1. The flow of a
    /// liquid or gas: how quickly it spreads.
    pub mobility: f32,
    /// Whether a structure may wait in this solid as a ghost. Other solids block building.
    pub soft: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MaterialsError {
    #[error("there are more than {} solids", Materials::MAX_SOLIDS)]
    TooManySolids,
    #[error(
        "there are more than {} powders, liquids and gases",
        Materials::MAX_LOOSE
    )]
    TooManyPowders,
    #[error("there are more than {} liquids and gases", Materials::MAX_FLUIDS)]
    TooManyFluids,
}

/// The table of materials. An id that is not in it acts as air.
#[derive(Clone, Debug, PartialEq)]
pub struct Materials {
    /// Indexed by id minus one, because air has no entry.
    physics: Vec<Physics>,
    cells: [Cell; 256],
    ids: [Grain; 256],
    pub(crate) air: Cell,
    /// The lowest byte that is a powder. Every byte below it is a fluid.
    pub(crate) first_powder: u8,
    /// The byte before that in every lane, ready for vector code to compare with.
    pub(crate) last_fluid: Span,
    /// For each rank, a weight. A grain sinks through every cell whose byte is less than that.
    pub(crate) weights: ByRank,
    /// For each rank, the mobility, from 0 to 128.
    pub(crate) mobilities: ByRank,
    /// For each fluid's rank, the first of the bytes that it [enters](Self::enters), and how many
    /// of them there are.
    pub(crate) first_entered: [u8; 16],
    pub(crate) entered_count: [u8; 16],
    pub(crate) reactions: Vec<Reaction>,
}

/// A byte for each rank of loose cell.
pub(crate) type ByRank = [u8; 32];

impl Materials {
    pub const MAX_SOLIDS: usize = 32;
    /// Powders, liquids and gases together.
    pub const MAX_LOOSE: usize = 31;
    /// Liquids and gases together.
    pub const MAX_FLUIDS: usize = 15;

    /// Air is id 0 and is not listed: the first entry gets id 1, the next id 2, and so on.
    pub fn new(physics: impl IntoIterator<Item = Physics>) -> Result<Self, MaterialsError> {
        let physics: Vec<Physics> = physics.into_iter().collect();
        let by_density = |phase| {
            let mut found: Vec<_> = (1..)
                .zip(&physics)
                .filter(|(_, p)| p.phase == phase)
                .collect();
            found.sort_by(|a: &(usize, _), b| a.1.density.total_cmp(&b.1.density));
            found
        };
        let [solids, powders, liquids, gases] =
            [Phase::Solid, Phase::Powder, Phase::Liquid, Phase::Gas].map(by_density);
        if solids.len() > Self::MAX_SOLIDS {
            return Err(MaterialsError::TooManySolids);
        } else if liquids.len() + gases.len() > Self::MAX_FLUIDS {
            return Err(MaterialsError::TooManyFluids);
        } else if powders.len() + liquids.len() + gases.len() > Self::MAX_LOOSE {
            return Err(MaterialsError::TooManyPowders);
        }

        let air = Cell::loose(gases.len() as u8);
        let first_liquid = gases.len() as u8 + 1;
        let first_powder = first_liquid + liquids.len() as u8;
        let mut table = Self {
            physics: physics.clone(),
            cells: [air; 256],
            ids: [Grain::AIR; 256],
            air,
            first_powder: Cell::loose(first_powder).0,
            last_fluid: Span([Cell::loose(first_powder).0 - 1; LANES]),
            weights: [0; 32],
            mobilities: [0; 32],
            first_entered: [0; 16],
            entered_count: [0; 16],
            reactions: Vec::new(),
        };
        table.weights[air.rank()] = air.0;
        let lighter = |fluids: &[(usize, &Physics)], than: &Physics| {
            fluids
                .iter()
                .filter(|(_, p)| p.density < than.density)
                .count() as u8
        };
        let weight = |p: &Physics| match p.phase {
            Phase::Gas => Cell::loose(lighter(&gases, p)).0,
            _ => Cell::loose(first_liquid + lighter(&liquids, p)).0,
        };
        for (rank, &(id, p)) in (0..)
            .zip(&gases)
            .chain((first_liquid..).zip(liquids.iter().chain(&powders)))
        {
            table.enter_loose(id, Cell::loose(rank), weight(p), p.mobility);
        }
        for (number, &(id, _)) in (0..).zip(&solids) {
            table.cells[id] = Cell::solid(number);
            table.ids[usize::from(Cell::solid(number).0)] = Grain(id as u8);
        }
        for fluid in (0..first_powder).map(Cell::loose) {
            let entered = if table.is_gas(fluid) {
                let heavier = (0..air.0).find(|&other| table.displaces(Cell(other), fluid));
                heavier.unwrap_or(air.0)..air.0 + 1
            } else {
                0..table.weights[fluid.rank()]
            };
            table.first_entered[fluid.rank()] = entered.start;
            table.entered_count[fluid.rank()] = entered.end - entered.start;
        }
        Ok(table)
    }

    /// Of several reactions that a grain could take part in, the earlier has the first chance. One
    /// that can never happen, or that names a material which is not in the table, is left out.
    pub fn with_reactions(mut self, reactions: impl IntoIterator<Item = Reaction>) -> Self {
        let is_possible = |it: &Reaction| {
            it.chance > 0.0
                && it.of != Grain::AIR
                && it
                    .reactants()
                    .chain(it.products())
                    .all(|id| id.index() < self.count())
        };
        self.reactions = reactions.into_iter().filter(is_possible).collect();
        self
    }

    fn enter_loose(&mut self, id: usize, cell: Cell, weight: u8, mobility: f32) {
        self.cells[id] = cell;
        for form in (0..=Cell::SPEED)
            .map(|speed| cell.with_speed(speed))
            .chain([cell.held()])
        {
            self.ids[usize::from(form.0)] = Grain(id as u8);
        }
        self.weights[cell.rank()] = weight;
        self.mobilities[cell.rank()] = (mobility.clamp(0.0, 1.0) * 128.0).round() as u8;
    }

    /// The number of ids, air included.
    pub fn count(&self) -> usize {
        self.physics.len() + 1
    }

    /// `None` for air.
    pub fn get(&self, id: Grain) -> Option<&Physics> {
        self.physics.get(id.index().checked_sub(1)?)
    }

    #[inline]
    pub(crate) fn cell(&self, id: Grain) -> Cell {
        self.cells[id.index()]
    }

    #[inline]
    pub(crate) fn id(&self, cell: Cell) -> Grain {
        self.ids[usize::from(cell.0)]
    }

    /// Whether `grain` is heavy enough to take the place of `other`.
    #[inline]
    pub(crate) fn displaces(&self, grain: Cell, other: Cell) -> bool {
        !grain.is_fixed() && other.0 < self.weights[grain.rank()]
    }

    /// Whether a fluid spreads into `other`. Liquids spread through what is lighter, and gases
    /// through air and heavier gases.
    #[inline]
    pub(crate) fn enters(&self, fluid: Cell, other: Cell) -> bool {
        let rank = fluid.rank() % self.first_entered.len();
        other.0.wrapping_sub(self.first_entered[rank]) < self.entered_count[rank]
    }

    /// A gas, air or a liquid, outside lifts.
    #[inline]
    pub(crate) fn is_fluid(&self, cell: Cell) -> bool {
        cell.0 < self.first_powder
    }

    /// A powder outside lifts.
    #[inline]
    pub(crate) fn is_powder(&self, cell: Cell) -> bool {
        !cell.is_fixed() && !self.is_fluid(cell)
    }

    #[inline]
    pub(crate) fn is_resting_powder(&self, cell: Cell) -> bool {
        self.is_powder(cell) && cell.speed() == 0
    }

    #[inline]
    pub(crate) fn is_liquid(&self, cell: Cell) -> bool {
        self.is_fluid(cell) && cell > self.air
    }

    #[inline]
    pub(crate) fn is_gas(&self, cell: Cell) -> bool {
        cell < self.air
    }
}
