//! Keeps the engine from catching up without end.

/// Past this a slow machine slows the game, and does not fall ever further behind.
const MOST_TICKS_A_FRAME: u32 = 4;

/// Counts the ticks since the last frame.
#[derive(Default)]
pub struct Pace {
    ticks: u32,
}

impl Pace {
    pub fn tick(&mut self, lag: &mut f32) {
        self.ticks += 1;
        if self.ticks >= MOST_TICKS_A_FRAME {
            *lag = 0.0;
        }
    }

    pub fn frame(&mut self) {
        self.ticks = 0;
    }
}
