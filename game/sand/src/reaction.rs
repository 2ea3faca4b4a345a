//! How one material turns into another: by touching a third, or by itself.

use crate::MaterialId;

/// A change that a grain may undergo in any step. Grains inside a lift take no part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reaction {
    pub of: MaterialId,
    /// What must be on one of its four sides. With `None` it needs nothing, and so decays.
    pub touching: Option<MaterialId>,
    pub into: MaterialId,
    /// What the touched grain becomes. With `None` it stays.
    pub other_into: Option<MaterialId>,
    /// From 0 to 1, for each step in which it could happen.
    pub chance: f32,
}

impl Reaction {
    pub(crate) fn reactants(&self) -> impl Iterator<Item = MaterialId> {
        [self.of].into_iter().chain(self.touching)
    }

    pub(crate) fn products(&self) -> impl Iterator<Item = MaterialId> {
        [self.into].into_iter().chain(self.other_into)
    }
}

/// How many grains of one material reactions have made and used up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reacted {
    pub made: u32,
    pub used: u32,
}
