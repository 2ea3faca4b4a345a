//! A span of cells as one vector, on whichever instructions this processor has.
//!
//! A [`Kernel`] is written once against [`Lanes`] and compiled for each [`Isa`]. All that it calls
//! with vectors must be `#[inline(always)]`, or it is compiled without the wide instructions.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

pub(crate) use portable::Portable;

use crate::{Materials, cell::Cell, grid::Span, material::ByRank, random::CellRandom};
use std::ops::{BitAnd, BitOr};

/// 32 bytes. A *mask* is a vector whose lanes are each 0 or 255.
pub(crate) trait Lanes: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn load(span: &Span) -> Self;
    fn store(self, span: &mut Span);
    fn splat(byte: u8) -> Self;
    /// The mask with these lanes set.
    fn from_bits(bits: u32) -> Self;
    /// The top bit of each lane.
    fn bits(self) -> u32;
    /// The roll of each cell of the span that starts at this one: the bytes of eight words.
    fn rolls(random: CellRandom, x: i32, y: i32) -> Self;

    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn least(self, other: Self) -> Self;
    fn equals(self, other: Self) -> Self;
    /// Compares as signed bytes, so that fixed cells are less than all others.
    fn exceeds(self, other: Self) -> Self;
    /// `set` where this mask is set, and `clear` elsewhere.
    fn select(self, set: Self, clear: Self) -> Self;
    /// The low four bits of each lane's [`Cell::rank`].
    fn ranks(self) -> Self;
    /// The table's entry for each lane's low four bits, or 0 where its top bit is set.
    fn look_up(self, table: &[u8; 16]) -> Self;
    /// The cells `BY` to the right of these, from -2 to 2. `beside` is the next span that way.
    fn across<const BY: i32>(self, beside: Self) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self.bits() != 0
    }

    /// The mask of lanes whose bits under `mask` are `value`.
    #[inline(always)]
    fn matches(self, mask: u8, value: u8) -> Self {
        (self & Self::splat(mask)).equals(Self::splat(value))
    }

    #[inline(always)]
    fn is_powder(self, materials: &Materials) -> Self {
        self.exceeds(Self::load(&materials.last_fluid))
    }

    #[inline(always)]
    fn is_resting_powder(self, materials: &Materials) -> Self {
        self.is_powder(materials) & self.matches(Cell::SPEED, 0)
    }

    #[inline(always)]
    fn is_fluid(self, materials: &Materials) -> Self {
        self.least(Self::load(&materials.last_fluid)).equals(self)
    }

    #[inline(always)]
    fn is_falling(self) -> Self {
        (self & Self::splat(Cell::FIXED | Cell::SPEED)).exceeds(Self::splat(0))
    }

    /// The table's entry for each loose cell, and 0 for each fixed one.
    #[inline(always)]
    fn by_rank(self, table: &ByRank) -> Self {
        let (ranks, halves) = (
            self.ranks() | self & Self::splat(Cell::FIXED),
            table.as_chunks().0,
        );
        let is_high = self.exceeds(Self::splat(Cell::loose(16).0 - 1));
        is_high.select(ranks.look_up(&halves[1]), ranks.look_up(&halves[0]))
    }

    /// The weight of each cell, to pass to [`Self::yields_to`]. Fixed cells weigh 0.
    #[inline(always)]
    fn weights(self, materials: &Materials) -> Self {
        self.by_rank(&materials.weights)
    }

    /// The mask of these cells that grains of those weights displace.
    #[inline(always)]
    fn yields_to(self, weights: Self) -> Self {
        weights.exceeds(self.least(Self::splat(Cell::FIXED - 1)))
    }
}

/// Work to be done with vectors.
pub(crate) trait Kernel {
    fn run<V: Lanes>(self);
}

/// A set of vector instructions that this processor is known to have.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Isa {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Detected),
}

impl Isa {
    pub fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(detected) = avx2::Detected::new() {
            return Self::Avx2(detected);
        }
        Self::Portable
    }

    #[inline]
    pub fn run(self, kernel: impl Kernel) {
        match self {
            Self::Portable => kernel.run::<Portable>(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(detected) => detected.run(kernel),
        }
    }
}
