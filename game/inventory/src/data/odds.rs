//! How likely each entry of a pool is to be in stock, worked out and not sampled.
//!
//! Drawing by weight without putting back is a race: each entry arrives after an exponential time
//! whose rate is its weight, and the first few to arrive are drawn. An entry that arrives at time
//! `t` is in stock if fewer than the draw came before it. That is integrated over `t`.

use super::{Pool, PoolEntry};

/// The step of the integration, in the logarithm of time.
/// The integrand is smooth, so this is good to many decimals.
const STEP: f64 = 0.2;

impl Pool {
    /// For each entry, the chance from 0 to 1 that a fresh stock has it, if all are offered.
    pub fn stock_odds(&self) -> Vec<f64> {
        let odds = self.entries.iter().zip(odds_of_draw(self));
        odds.map(|(entry, odds)| if entry.always { 1.0 } else { odds })
            .collect()
    }
}

fn odds_of_draw(pool: &Pool) -> Vec<f64> {
    let weight = |entry: &PoolEntry| {
        if entry.always {
            0.0
        } else {
            entry.weight.into()
        }
    };
    let weights: Vec<f64> = pool.entries.iter().map(weight).collect();
    let (least, most) = (pool.draw.min as usize, pool.draw.max as usize);
    let most = most.max(least);
    let mut odds = vec![0.0; weights.len()];
    let positive = weights.iter().copied().filter(|&weight| weight > 0.0);
    let Some(lightest) = positive.reduce(f64::min).filter(|_| most > 0) else {
        return odds;
    };
    // The chance that the draw is larger than each number of earlier arrivals.
    let room: Vec<f64> = (0..most)
        .map(|earlier| (most + 1 - least.max(earlier + 1)) as f64 / (most + 1 - least) as f64)
        .collect();

    let mut time = 1e-7 / weights.iter().sum::<f64>();
    let mut ahead = vec![0.0; weights.len() * most];
    while time * lightest < 30.0 {
        let arrived = |weight: f64| -(-weight * time).exp_m1();
        // For each entry: the chance of there being room, given how many of those listed before it
        // have arrived, and allowing for those listed after it.
        let mut chance = room.clone();
        for (ahead, &weight) in ahead.chunks_mut(most).zip(&weights).rev() {
            ahead.copy_from_slice(&chance);
            let arrived = arrived(weight);
            for count in 0..most {
                chance[count] += arrived * (chance.get(count + 1).unwrap_or(&0.0) - chance[count]);
            }
        }
        let mut before = vec![0.0; most];
        before[0] = 1.0;
        for ((ahead, &weight), odds) in ahead.chunks(most).zip(&weights).zip(&mut odds) {
            let arrived = arrived(weight);
            let has_room: f64 = before
                .iter()
                .zip(ahead)
                .map(|(before, ahead)| before * ahead)
                .sum();
            *odds += has_room * weight * (1.0 - arrived) * time * STEP;
            for count in (0..most).rev() {
                before[count] += arrived
                    * (count.checked_sub(1).map_or(0.0, |fewer| before[fewer]) - before[count]);
            }
        }
        time *= STEP.exp();
    }
    odds.into_iter().map(|odds| odds.clamp(0.0, 1.0)).collect()
}
