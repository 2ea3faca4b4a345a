//! Randomness as a hash of seed, step and position.
//!
//! Nothing is drawn from a sequence, so skipping a cell or visiting cells in another order
//! changes no other cell's random numbers.

/// What a random number decides. Each purpose gets numbers of its own.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Fall,
    Slide,
    Grip,
    Spill,
    Lift,
    Order,
    Scene,
    React,
}

#[derive(Clone, Copy)]
pub(crate) struct CellRandom(u32);

impl CellRandom {
    pub const COLUMN_STRIDE: u32 = 0x9e37_79b1;
    pub const MIXERS: [u32; 2] = [0x7feb_352d, 0x846c_a68b];
    const ROW_STRIDE: u32 = 0x85eb_ca77;

    pub fn new(seed: u64, tick: u64, purpose: Purpose) -> Self {
        let parts = [seed, seed >> 32, tick, tick >> 32, purpose as u64];
        Self(parts.iter().fold(1, |key, &part| {
            mix(key ^ part as u32).wrapping_add(Self::ROW_STRIDE)
        }))
    }

    /// The input that [`Self::word`] hashes. Vector code hashes eight neighbours of it at once.
    #[inline]
    pub fn unmixed(self, x: i32, y: i32) -> u32 {
        let row = (y as u32).wrapping_mul(Self::ROW_STRIDE);
        self.0
            .wrapping_add(row)
            .wrapping_add((x as u32).wrapping_mul(Self::COLUMN_STRIDE))
    }

    #[inline]
    pub fn word(self, x: i32, y: i32) -> u32 {
        mix(self.unmixed(x, y))
    }

    /// A cell's roll. Four cells in a row share one word.
    #[cfg(test)]
    pub(crate) fn byte(self, x: i32, y: i32) -> u8 {
        self.word(x >> 2, y).to_le_bytes()[(x & 3) as usize]
    }

    pub fn coin(self) -> bool {
        self.0 & 1 == 1
    }
}

#[inline]
pub(crate) fn mix(mut word: u32) -> u32 {
    word = (word ^ word >> 16).wrapping_mul(CellRandom::MIXERS[0]);
    word = (word ^ word >> 15).wrapping_mul(CellRandom::MIXERS[1]);
    word ^ word >> 16
}
