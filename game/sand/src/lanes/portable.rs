//! [`Lanes`] as plain loops, which the compiler vectorises with what every processor of the target has.

use super::Lanes;
use crate::{
    cell::Cell,
    chance::Chance,
    grid::{LANES, Span},
};
use std::ops::{BitAnd, BitOr};

#[derive(Clone, Copy)]
pub(super) struct Portable([u8; LANES]);

impl Portable {
    #[inline(always)]
    fn each(lane: impl Fn(usize) -> u8) -> Self {
        let mut bytes = [0; LANES];
        for (index, byte) in bytes.iter_mut().enumerate() {
            *byte = lane(index);
        }
        Self(bytes)
    }

    #[inline(always)]
    fn mask(lane: impl Fn(usize) -> bool) -> Self {
        Self::each(|i| u8::from(lane(i)).wrapping_neg())
    }
}

impl BitAnd for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::each(|i| self.0[i] & other.0[i])
    }
}

impl BitOr for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self::each(|i| self.0[i] | other.0[i])
    }
}

impl Lanes for Portable {
    #[inline(always)]
    fn load(span: &Span) -> Self {
        Self(span.0)
    }

    #[inline(always)]
    fn store(self, span: &mut Span) {
        span.0 = self.0;
    }

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self([byte; LANES])
    }

    #[inline(always)]
    fn from_bits(bits: u32) -> Self {
        Self::mask(|i| bits.to_le_bytes()[i / 8] & 1 << (i % 8) != 0)
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        // The product gathers the top bits of eight bytes in its highest byte.
        let gather =
            |word: u64| (word & 0x8080_8080_8080_8080).wrapping_mul(0x0002_0408_1020_4081) >> 56;
        let words = self.0.as_chunks().0.iter().rev();
        words.fold(0, |bits, &word| {
            bits << 8 | gather(u64::from_le_bytes(word)) as u32
        })
    }

    #[inline(always)]
    fn rolls(chance: Chance, x: i32, y: i32) -> Self {
        let mut bytes = [0; LANES];
        for (column, word) in (x >> 2..).zip(bytes.as_chunks_mut().0) {
            *word = chance.word(column, y).to_le_bytes();
        }
        Self(bytes)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self::each(|i| self.0[i] & !other.0[i])
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self::each(|i| self.0[i].wrapping_add(other.0[i]))
    }

    #[inline(always)]
    fn least(self, other: Self) -> Self {
        Self::each(|i| self.0[i].min(other.0[i]))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self::mask(|i| self.0[i] == other.0[i])
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> Self {
        Self::mask(|i| self.0[i] as i8 > other.0[i] as i8)
    }

    #[inline(always)]
    fn select(self, set: Self, clear: Self) -> Self {
        set & self | clear.without(self)
    }

    #[inline(always)]
    fn ranks(self) -> Self {
        Self::each(|i| Cell(self.0[i]).rank() as u8)
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> Self {
        // Sixteen comparisons vectorise on any processor, and indexing does not.
        let indices = self & Self::splat(0x8f);
        let mut found = Self::splat(0);
        for (index, &entry) in table.iter().enumerate() {
            found = found | indices.equals(Self::splat(index as u8)) & Self::splat(entry);
        }
        found
    }

    #[inline(always)]
    fn across<const BY: i32>(self, beside: Self) -> Self {
        let both = if BY < 0 {
            [beside.0, self.0]
        } else {
            [self.0, beside.0]
        };
        let first = BY.rem_euclid(LANES as i32) as usize;
        Self::each(|i| both.as_flattened()[first + i])
    }
}
