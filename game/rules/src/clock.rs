//! Game time is counted in ticks. The rules never read a real clock.

pub const TICKS_A_SECOND: u32 = 60;

/// The length of a tick, in seconds.
pub const TICK: f32 = 1.0 / TICKS_A_SECOND as f32;

/// The whole number of ticks that is nearest to a time.
pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_A_SECOND as f32).round() as u32
}

/// The time that has been played by a tick.
pub fn time_of(tick: u64) -> std::time::Duration {
    std::time::Duration::from_secs(tick) / TICKS_A_SECOND
}
