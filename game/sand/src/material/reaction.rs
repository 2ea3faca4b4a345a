//! How one material turns into another: by touching a third, or by itself.

use super::Grain;

/// A change that a grain may undergo in any step. Grains inside a lift take no part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reaction {
    pub of: Grain,
    /// What must be on one of its four sides. With `None` it needs nothing, and so decays.
    pub touching: Option<Grain>,
    pub into: Grain,
    /// What the touched grain becomes. With `None` it stays.
    pub other_into: Option<Grain>,
    /// From 0 to 1, for each step in which it could happen.
    pub chance: f32,
}

impl Reaction {
    pub(crate) fn reactants(&self) -> impl Iterator<Item = Grain> {
        [self.of].into_iter().chain(self.touching)
    }

    pub(crate) fn products(&self) -> impl Iterator<Item = Grain> {
        [self.into].into_iter().chain(self.other_into)
    }
}

/// How many grains of one material reactions have made and used up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reacted {
    pub made: u32,
    pub used: u32,
}
