//! Which rows of a list are in view. Only those have widgets, so a list may be of any length.

use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scroll {
    first: usize,
    room: usize,
    rows: usize,
}

impl Scroll {
    /// The same place in a list that now has `rows`, with `room` for so many.
    pub fn fit(&mut self, rows: usize, room: usize) {
        (self.rows, self.room) = (rows, room);
        self.by(0);
    }

    pub fn shown(self) -> Range<usize> {
        self.first..self.rows.min(self.first + self.room)
    }

    pub fn by(&mut self, rows: isize) {
        self.first = self.first.saturating_add_signed(rows).min(self.hidden());
    }

    /// To a place on its scroll bar, from 0 to 1.
    pub fn to(&mut self, share: f32) {
        let middle = share * self.rows as f32 - self.room as f32 / 2.0;
        self.first = (middle.round() as usize).min(self.hidden());
    }

    /// No further than it takes to show `row`.
    pub fn reveal(&mut self, row: usize) {
        self.first = self.first.max((row + 1).saturating_sub(self.room)).min(row);
    }

    pub fn overflows(self) -> bool {
        self.hidden() > 0
    }

    pub fn share_shown(self) -> f32 {
        self.shown().len() as f32 / self.rows.max(1) as f32
    }

    /// From 0 at the top to 1 at the bottom.
    pub fn progress(self) -> f32 {
        self.first as f32 / self.hidden().max(1) as f32
    }

    fn hidden(self) -> usize {
        self.rows.saturating_sub(self.room)
    }
}
