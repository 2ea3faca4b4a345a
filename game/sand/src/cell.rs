//! One cell in one byte, laid out so that the rules are comparisons that vectorise.
//!
//! | bits       | holds                                                                 |
//! |------------|-----------------------------------------------------------------------|
//! | `0rrrrrss` | rank `r`: the gases, air, the liquids by density, and then the powders |
//! | `1rrrrr00` | one of those, held in a lift                                          |
//! | `1nnnnn01` | solid number `n`                                                      |
//! | `11111011` | a barrier                                                             |
//! | `11111111` | closed: a belt, a wall, the cleared part of a ghost, the world's edge |
//!
//! `s` is the speed of falling, 0 at rest. Gravity ignores every cell with the top bit set.
//! Fluids and powders share the 32 ranks, so only the `Materials` know which of the two a cell is.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell(pub u8);

impl Cell {
    pub const FIXED: u8 = 0x80;
    pub const SPEED: u8 = 0x03;
    pub const BARRIER: Self = Self(0xfb);
    pub const CLOSED: Self = Self(0xff);

    pub const fn loose(rank: u8) -> Self {
        Self(rank << 2)
    }

    pub const fn solid(number: u8) -> Self {
        Self(Self::FIXED | number << 2 | 1)
    }

    pub const fn rank(self) -> usize {
        (self.0 >> 2 & 31) as usize
    }

    pub const fn is_fixed(self) -> bool {
        self.0 & Self::FIXED != 0
    }

    pub const fn is_solid(self) -> bool {
        self.0 & (Self::FIXED | Self::SPEED) == Self::FIXED | 1
    }

    /// Inside a lift, whether or not a grain is there.
    pub const fn is_held(self) -> bool {
        self.0 & (Self::FIXED | Self::SPEED) == Self::FIXED
    }

    pub const fn is_falling(self) -> bool {
        !self.is_fixed() && self.speed() != 0
    }

    pub const fn speed(self) -> u8 {
        self.0 & Self::SPEED
    }

    pub const fn with_speed(self, speed: u8) -> Self {
        Self(self.0 & !Self::SPEED | speed)
    }

    /// This cell without its speed. A fixed cell has none, and stays as it is.
    pub const fn at_rest(self) -> Self {
        if self.is_fixed() {
            self
        } else {
            self.with_speed(0)
        }
    }

    /// This loose cell as it is stored inside a lift.
    pub const fn held(self) -> Self {
        Self(self.with_speed(0).0 | Self::FIXED)
    }
}
