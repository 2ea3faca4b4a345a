//! Smooth curves. They use only arithmetic that is the same on every platform.

use rand::Rng;

pub struct Wave {
    knots: [f32; 64],
    length: f32,
}

impl Wave {
    /// `length` is the distance between its largest bends.
    pub fn new(length: f32, rng: &mut impl Rng) -> Self {
        Self {
            knots: std::array::from_fn(|_| rng.gen_range(-1.0..1.0)),
            length,
        }
    }

    /// The curve's value at a distance along it, from -1 to 1.
    pub fn at(&self, along: i32) -> f32 {
        let phase = along as f32 / self.length;
        0.68 * self.octave(phase)
            + 0.24 * self.octave(phase * 2.3 + 17.0)
            + 0.08 * self.octave(phase * 5.9 + 41.0)
    }

    fn octave(&self, phase: f32) -> f32 {
        let knot = |at: f32| self.knots[(at as i32).rem_euclid(self.knots.len() as i32) as usize];
        let (whole, part) = (phase.floor(), phase - phase.floor());
        knot(whole) + (knot(whole + 1.0) - knot(whole)) * ease(part)
    }
}

/// Rises from 0 to 1 between 0 and 1, level at both ends.
pub fn ease(part: f32) -> f32 {
    let part = part.clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

/// Each row as the mean of those within `reach` of it. The ends stay, and no slope gets steeper.
pub fn smoothed(rows: &[f32], reach: usize) -> Vec<f32> {
    let mean = |at: usize| {
        let reach = reach.min(at).min(rows.len() - 1 - at);
        rows[at - reach..=at + reach].iter().sum::<f32>() / (2 * reach + 1) as f32
    };
    (0..rows.len()).map(mean).collect()
}
