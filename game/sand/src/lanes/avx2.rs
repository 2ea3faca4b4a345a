//! [`Lanes`] in one AVX2 register.
//!
//! Safety, for every block here: `Avx2` is private, and a kernel only gets it through
//! [`Detected::run`], so the instructions exist. Each load and store is of exactly the array that
//! its reference points to, and a [`Span`] is aligned to 32 bytes.
#![allow(
    unsafe_code,
    reason = "vector instructions that are chosen at run time"
)]

use super::{Kernel, Lanes};
use crate::{grid::Span, random::CellRandom};
use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr};

/// Proof that the processor has the instructions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Detected(());

impl Detected {
    pub fn new() -> Option<Self> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt");
        found.then_some(Self(()))
    }

    #[inline]
    pub fn run(self, kernel: impl Kernel) {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
        fn wide(kernel: impl Kernel) {
            kernel.run::<Avx2>();
        }
        unsafe { wide(kernel) }
    }
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl BitAnd for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }
}

impl BitOr for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn load(span: &Span) -> Self {
        Self(unsafe { _mm256_load_si256(span.0.as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, span: &mut Span) {
        unsafe { _mm256_store_si256(span.0.as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self(unsafe { _mm256_set1_epi8(byte as i8) })
    }

    #[inline(always)]
    fn from_bits(bits: u32) -> Self {
        const EACH: i64 = 0x0101_0101_0101_0101;
        unsafe {
            let own_byte = _mm256_setr_epi64x(0, EACH, 2 * EACH, 3 * EACH);
            let own_bit = _mm256_set1_epi64x(0x8040_2010_0804_0201_u64 as i64);
            let bytes = _mm256_shuffle_epi8(_mm256_set1_epi32(bits as i32), own_byte);
            Self(_mm256_cmpeq_epi8(_mm256_and_si256(bytes, own_bit), own_bit))
        }
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        unsafe { _mm256_movemask_epi8(self.0) as u32 }
    }

    #[inline(always)]
    fn rolls(random: CellRandom, x: i32, y: i32) -> Self {
        unsafe {
            let stride = _mm256_set1_epi32(CellRandom::COLUMN_STRIDE as i32);
            let columns = _mm256_mullo_epi32(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), stride);
            let mut words =
                _mm256_add_epi32(_mm256_set1_epi32(random.unmixed(x >> 2, y) as i32), columns);
            words = _mm256_xor_si256(words, _mm256_srli_epi32::<16>(words));
            words = _mm256_mullo_epi32(words, _mm256_set1_epi32(CellRandom::MIXERS[0] as i32));
            words = _mm256_xor_si256(words, _mm256_srli_epi32::<15>(words));
            words = _mm256_mullo_epi32(words, _mm256_set1_epi32(CellRandom::MIXERS[1] as i32));
            Self(_mm256_xor_si256(words, _mm256_srli_epi32::<16>(words)))
        }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(unsafe { _mm256_add_epi8(self.0, other.0) })
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(unsafe { _mm256_sub_epi8(self.0, other.0) })
    }

    #[inline(always)]
    fn least(self, other: Self) -> Self {
        Self(unsafe { _mm256_min_epu8(self.0, other.0) })
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(unsafe { _mm256_cmpeq_epi8(self.0, other.0) })
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> Self {
        Self(unsafe { _mm256_cmpgt_epi8(self.0, other.0) })
    }

    #[inline(always)]
    fn select(self, set: Self, clear: Self) -> Self {
        Self(unsafe { _mm256_blendv_epi8(clear.0, set.0, self.0) })
    }

    #[inline(always)]
    fn ranks(self) -> Self {
        Self(unsafe { _mm256_srli_epi16::<2>(self.0) }) & Self::splat(15)
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> Self {
        unsafe {
            let table = _mm256_broadcastsi128_si256(_mm_loadu_si128(table.as_ptr().cast()));
            Self(_mm256_shuffle_epi8(table, self.0))
        }
    }

    #[inline(always)]
    fn across<const BY: i32>(self, beside: Self) -> Self {
        // Bytes only shift within each half of a register, so first line up the halves that follow.
        unsafe {
            let before = _mm256_permute2x128_si256::<0x21>(beside.0, self.0);
            let after = _mm256_permute2x128_si256::<0x21>(self.0, beside.0);
            Self(match BY {
                -2 => _mm256_alignr_epi8::<14>(self.0, before),
                -1 => _mm256_alignr_epi8::<15>(self.0, before),
                1 => _mm256_alignr_epi8::<1>(after, self.0),
                2 => _mm256_alignr_epi8::<2>(after, self.0),
                _ => self.0,
            })
        }
    }
}
