//! Where things have changed, for those who sleep until something does.
//!
//! The grain world reports its own changes at each step, with the edits that came before it. A part
//! that changes something after the step, or that changes something other than a cell, calls `disturb`.

use overburden_sand::Area;

use super::Terrain;

#[derive(Clone, Debug, Default)]
pub(super) struct Disturbed {
    areas: Vec<Area>,
    /// How many came before those in `areas`.
    dropped: usize,
    /// How many of `areas` were there when the last step began.
    old: usize,
}

impl Terrain {
    pub fn disturb(&mut self, area: Area) {
        self.disturbed.areas.push(area);
    }

    pub fn disturb_all(&mut self) {
        self.disturb(self.area());
    }

    /// The areas that came after the first `seen`, and how many there have been in all. Ask once
    /// in every tick, since they are kept for only two steps.
    pub fn disturbed_since(&self, seen: usize) -> (&[Area], usize) {
        let Disturbed { areas, dropped, .. } = &self.disturbed;
        let new = areas
            .get(seen.saturating_sub(*dropped)..)
            .unwrap_or_default();
        (new, dropped + areas.len())
    }

    pub(super) fn note_step(&mut self) {
        let Disturbed {
            areas,
            dropped,
            old,
        } = &mut self.disturbed;
        *dropped += areas.drain(..*old).count();
        *old = areas.len();
        self.world.for_each_change(|it| areas.push(it));
    }
}
