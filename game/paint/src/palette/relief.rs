//! The patterns that run through materials, as tiles of lighter and darker tones.

use std::sync::LazyLock;

use overburden_data::Pattern;

use crate::texel::hash;

const SIDE: i32 = 256;
/// The tone between two nuggets.
pub const GAP_BETWEEN_LUMPS: i32 = -7;

/// A square of tones that repeats without a seam.
pub struct Relief(Box<[i8; (SIDE * SIDE) as usize]>);

/// Even noise from -64 to 63, different in each cell.
pub static SPECKS: LazyLock<Relief> =
    LazyLock::new(|| Relief::from_fn(|x, y| f32::from(hash(x, y) as i8 >> 1)));
/// Soft billows from about -64 to 64.
pub static BILLOWS: LazyLock<Relief> = LazyLock::new(|| {
    Relief::from_fn(|x, y| 44.0 * smooth(x, y, (16, 8), 1) + 20.0 * smooth(x, y, (8, 4), 2))
});

static PLAIN: LazyLock<Relief> =
    LazyLock::new(|| Relief::from_fn(|x, y| 0.9 * smooth(x, y, (16, 4), 3)));
static SOIL: LazyLock<Relief> = LazyLock::new(|| Relief::from_fn(soil));
static ROCK: LazyLock<Relief> = LazyLock::new(|| Relief::from_fn(rock));
static NUGGETS: LazyLock<Relief> = LazyLock::new(|| Relief::from_fn(|x, y| lumps(x, y, 48, 6.0)));
static PEBBLES: LazyLock<Relief> = LazyLock::new(|| Relief::from_fn(|x, y| lumps(x, y, 72, 3.5)));
static BRICKS: LazyLock<Relief> = LazyLock::new(|| Relief::from_fn(bricks));
static BRAMBLES: LazyLock<Relief> = LazyLock::new(|| Relief::from_fn(brambles));

impl Relief {
    pub fn of(pattern: Pattern) -> &'static Self {
        match pattern {
            Pattern::Soil => &SOIL,
            Pattern::Rock => &ROCK,
            Pattern::Nuggets => &NUGGETS,
            Pattern::Pebbles => &PEBBLES,
            Pattern::Bricks => &BRICKS,
            Pattern::Brambles => &BRAMBLES,
            Pattern::Plain => &PLAIN,
        }
    }

    fn from_fn(tone: impl Fn(i32, i32) -> f32) -> Self {
        let tone_at = |at: usize| tone(at as i32 % SIDE, at as i32 / SIDE).round() as i8;
        Self(Box::new(std::array::from_fn(tone_at)))
    }

    #[inline]
    pub fn at(&self, x: i32, y: i32) -> i32 {
        self.0[((y & (SIDE - 1)) * SIDE + (x & (SIDE - 1))) as usize].into()
    }
}

/// Turns the low byte of a hash into a number from -1 to 1.
fn signed(bits: u32) -> f32 {
    (bits & 255) as f32 / 127.5 - 1.0
}

/// Value noise whose knots are `spacing` apart, which must divide the side.
fn smooth(x: i32, y: i32, spacing: (i32, i32), salt: i32) -> f32 {
    let axis = |at: i32, spacing: i32| {
        let at = at.rem_euclid(SIDE);
        let part = (at % spacing) as f32 / spacing as f32;
        let next = (at + spacing) % SIDE;
        (
            at / spacing,
            next / spacing,
            part * part * (3.0 - 2.0 * part),
        )
    };
    let ((left, right, across), (top, bottom, down)) = (axis(x, spacing.0), axis(y, spacing.1));
    let knot = |x, y| signed(hash(x + salt * SIDE, y));
    let row = |y| knot(left, y) + (knot(right, y) - knot(left, y)) * across;
    row(top) + (row(bottom) - row(top)) * down
}

/// The piece of a random mosaic that a cell lies in.
struct Piece {
    bits: u32,
    /// The offset from the piece's middle to the cell, measured in pieces.
    offset: (f32, f32),
    /// How far the cell is from the next piece, in pieces.
    inset: f32,
}

fn piece(x: i32, y: i32, count: (i32, i32)) -> Piece {
    let u = x.rem_euclid(SIDE) as f32 * count.0 as f32 / SIDE as f32;
    let v = y.rem_euclid(SIDE) as f32 * count.1 as f32 / SIDE as f32;
    let (mut nearest, mut second, mut found) = (f32::MAX, f32::MAX, (0, (0.0, 0.0)));
    for row in v as i32 - 1..=v as i32 + 1 {
        for column in u as i32 - 1..=u as i32 + 1 {
            let bits = hash(column.rem_euclid(count.0), row.rem_euclid(count.1) + SIDE);
            let dx = u - (column as f32 + 0.5 + 0.42 * signed(bits >> 8));
            let dy = v - (row as f32 + 0.5 + 0.42 * signed(bits >> 16));
            let distance = dx * dx + dy * dy;
            second = second.min(distance.max(nearest));
            if distance < nearest {
                (nearest, found) = (distance, (bits, (dx, dy)));
            }
        }
    }
    Piece {
        bits: found.0,
        offset: found.1,
        inset: second.sqrt() - nearest.sqrt(),
    }
}

/// Wavy beds, clods and the odd small stone.
fn soil(x: i32, y: i32) -> f32 {
    let sag = (7.0 * smooth(x, y, (64, 32), 4) + 1.5 * smooth(x, y, (8, 8), 5)) as i32;
    let beds = 2.1 * smooth(x, y + sag, (128, 8), 6) + 0.9 * smooth(x, y, (4, 2), 7);
    let Piece { bits, offset, .. } = piece(x, y, (22, 26));
    let radius = 0.13 + 0.06 * signed(bits >> 24);
    let within = |dy: f32| offset.0.hypot(offset.1 - dy) < radius;
    match (bits % 5 < 2, within(0.0), within(0.1)) {
        (true, true, true) => beds + 2.0,
        (true, true, false) => beds + 4.0,
        (true, false, true) => beds - 3.5,
        _ => beds,
    }
}

/// Slabs, lit along the top, with cracks between them that come and go.
fn rock(x: i32, y: i32) -> f32 {
    let dx = (2.5 * smooth(x, y, (8, 8), 8)) as i32;
    let dy = (2.0 * smooth(x, y, (8, 8), 9)) as i32;
    let slab = piece(x + dx, y + dy, (11, 19));
    let face = 1.2 * signed(slab.bits) - 1.3 * slab.offset.1 + 1.2 * smooth(x, y, (64, 32), 10);
    let cracked = (0.75 + smooth(x, y, (32, 16), 11)).clamp(0.15, 1.0);
    if slab.inset < 0.075 {
        face - 4.5 * cracked
    } else if slab.inset < 0.19 {
        face - 1.8 * cracked * slab.offset.1.signum()
    } else {
        face
    }
}

/// Packed round lumps, lit from the top left.
fn lumps(x: i32, y: i32, count: i32, contrast: f32) -> f32 {
    let lump = piece(x, y, (count, count));
    if lump.inset < 0.16 {
        -1.2 * contrast
    } else {
        contrast * (0.1 + 0.55 * signed(lump.bits) - 0.7 * lump.offset.0 - lump.offset.1)
    }
}

/// Courses of bricks with sunken joints, each lit along its top and its left.
fn bricks(x: i32, y: i32) -> f32 {
    const SIZE: (i32, i32) = (16, 8);
    let course = y / SIZE.1;
    let along = (x + course % 2 * SIZE.0 / 2) % SIDE;
    let face = 1.5 * signed(hash(along / SIZE.0, course)) + 0.8 * smooth(x, y, (4, 4), 12);
    match (along % SIZE.0, y % SIZE.1) {
        (0, _) | (_, 0) => -6.0,
        (1, _) | (_, 1) => face + 3.0,
        _ => face,
    }
}

/// Stems that wind both ways, with deep shadow between them.
fn brambles(x: i32, y: i32) -> f32 {
    let bend = |salt| (3.0 * smooth(x, y, (8, 8), salt)) as i32;
    match (
        (x + y + bend(13)).rem_euclid(8),
        (x - y + bend(14)).rem_euclid(8),
    ) {
        (0, _) => 7.0,
        (1, _) | (_, 0) => 2.0,
        (_, 1) => -2.0,
        _ => -12.0,
    }
}
