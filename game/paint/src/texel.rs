//! Colours, and the ways in which they are mixed.

/// Red, green, blue and alpha.
pub type Texel = [u8; 4];

/// Shadows fade towards this colour instead of black.
pub const PLUM: Texel = [0x1f, 0x14, 0x24, 255];
/// Highlights fade towards this colour instead of white.
pub const SUNLIGHT: Texel = [0xff, 0xe6, 0xb0, 255];

/// In a frame, the alpha of a texel that hides the sprites behind the terrain.
pub const COVERS: u8 = 255;
/// In a layer, the alpha of a texel that hides the layers behind it, but no sprite.
pub const BACKS: u8 = 254;

#[inline]
pub fn with_alpha([red, green, blue, _]: Texel, alpha: u8) -> Texel {
    [red, green, blue, alpha]
}

/// Blends `amount` 255ths of the way from one colour to another, keeping the first one's alpha.
#[inline]
pub fn mix(from: Texel, to: Texel, amount: u8) -> Texel {
    let share = u32::from(amount) + u32::from(amount >> 7);
    let (from, to) = (u32::from_le_bytes(from), u32::from_le_bytes(to));
    // Red and blue are far enough apart to share a multiplication.
    let lanes = |mask: u32| (((from & mask) * (256 - share) + (to & mask) * share) >> 8) & mask;
    (lanes(0x00ff_00ff) | lanes(0x0000_ff00) | (from & 0xff00_0000)).to_le_bytes()
}

/// Multiplies a colour's brightness by `factor` 128ths.
#[inline]
pub fn scaled([red, green, blue, alpha]: Texel, factor: u32) -> Texel {
    let scale = |channel: u8| ((u32::from(channel) * factor) >> 7).min(255) as u8;
    [scale(red), scale(green), scale(blue), alpha]
}

/// Lays part of a layer's row over part of a frame's.
pub fn lay(frame: &mut [Texel], layer: &[Texel]) {
    // Nearly every texel is clear or opaque, which takes no branch and so is done many at a time.
    let mut translucent = 0;
    for (under, over) in frame.iter_mut().zip(layer) {
        let over = u32::from_le_bytes(*over);
        let alpha = over >> 24;
        let opaque = if alpha == u32::from(COVERS) {
            over
        } else {
            over & 0x00ff_ffff
        };
        let kept = u32::from_le_bytes(*under);
        *under = if alpha >= u32::from(BACKS) {
            opaque
        } else {
            kept
        }
        .to_le_bytes();
        translucent |= u32::from(alpha != 0 && alpha < u32::from(BACKS));
    }
    if translucent != 0 {
        for (under, &over) in frame.iter_mut().zip(layer) {
            if (1..BACKS).contains(&over[3]) {
                *under = mix(*under, over, over[3]);
            }
        }
    }
}

/// A hash of a position, which gives each cell its own fixed noise.
#[inline]
pub fn hash(x: i32, y: i32) -> u32 {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ (bits >> 12)).wrapping_mul(0x297a_2d39);
    bits ^ (bits >> 15)
}

/// Turns the low byte of a hash into a number from 0 to 1.
#[inline]
pub fn share(bits: u32) -> f32 {
    (bits & 255) as f32 / 255.0
}
