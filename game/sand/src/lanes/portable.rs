//! [`Lanes`] in two 16-byte vectors of whatever every processor of the target has: NEON, SSE2, or
//! plain loops.

use super::Lanes;
use crate::{
    grid::{LANES, Span},
    random::CellRandom,
};
use bytemuck::cast;
use std::ops::{BitAnd, BitOr};
use wide::{CmpEq, CmpGt, i8x16, u8x16, u16x8};

#[derive(Clone, Copy)]
pub(crate) struct Portable([i8x16; 2]);

impl Portable {
    #[inline(always)]
    fn zip(self, other: Self, each: impl Fn(i8x16, i8x16) -> i8x16) -> Self {
        Self([each(self.0[0], other.0[0]), each(self.0[1], other.0[1])])
    }
}

impl BitAnd for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl Lanes for Portable {
    #[inline(always)]
    fn load(span: &Span) -> Self {
        Self(cast(span.0))
    }

    #[inline(always)]
    fn store(self, span: &mut Span) {
        span.0 = cast(self.0);
    }

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self([i8x16::splat(byte as i8); 2])
    }

    #[inline(always)]
    fn from_bits(bits: u32) -> Self {
        let own_bytes = Self(cast(
            bits.to_le_bytes()
                .map(|byte| u64::from(byte) * 0x0101_0101_0101_0101),
        ));
        let own_bit = Self(cast([[1_u8, 2, 4, 8, 16, 32, 64, 128]; 4]));
        (own_bytes & own_bit).equals(own_bit)
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        self.0[0].move_mask() as u32 | (self.0[1].move_mask() as u32) << 16
    }

    #[inline(always)]
    fn any(self) -> bool {
        (self.0[0] | self.0[1]).any()
    }

    #[inline(always)]
    fn rolls(random: CellRandom, x: i32, y: i32) -> Self {
        let mut words = [0; LANES / 4];
        for (column, word) in (x >> 2..).zip(&mut words) {
            *word = random.word(column, y).to_le();
        }
        Self(cast(words))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.zip(other, |a, b| a - b)
    }

    #[inline(always)]
    fn least(self, other: Self) -> Self {
        self.zip(other, |a, b| cast(u8x16::min(cast(a), cast(b))))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.zip(other, i8x16::cmp_eq)
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> Self {
        self.zip(other, i8x16::cmp_gt)
    }

    #[inline(always)]
    fn select(self, set: Self, clear: Self) -> Self {
        set & self | clear.without(self)
    }

    #[inline(always)]
    fn ranks(self) -> Self {
        Self(self.0.map(|half| cast(cast::<_, u16x8>(half) >> 2))) & Self::splat(15)
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> Self {
        let indices = self & Self::splat(0x8f);
        if cfg!(any(
            target_feature = "neon",
            target_feature = "ssse3",
            target_feature = "simd128"
        )) {
            return indices.zip(Self(cast([*table; 2])), |indices, table| {
                table.swizzle(indices)
            });
        }
        // Without a shuffle instruction it is quicker to compare than to index. Trailing zeros are
        // skipped.
        let used = 16 - u128::from_le_bytes(*table).leading_zeros() as usize / 8;
        let mut found = Self::splat(0);
        let mut index = Self::splat(0);
        for &entry in &table[..used] {
            found = found | indices.equals(index) & Self::splat(entry);
            index = index.plus(Self::splat(1));
        }
        found
    }

    #[inline(always)]
    fn across<const BY: i32>(self, beside: Self) -> Self {
        let both: [u8; 2 * LANES] = cast(if BY < 0 {
            [beside.0, self.0]
        } else {
            [self.0, beside.0]
        });
        let first = BY.rem_euclid(LANES as i32) as usize;
        Self(bytemuck::pod_read_unaligned(&both[first..][..LANES]))
    }
}
