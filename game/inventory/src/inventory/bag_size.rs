//! How large the bag is: as its file says, with the rows that the player has added.
//!
//! No stack ever moves or goes because the data has changed. A bag that has become smaller keeps
//! the rows up to its last stack, and loses them as they are emptied.

use super::{BagIndex, Inventory, Refusal};
use crate::data::{BagSize, ItemData};

impl Inventory {
    /// The columns and rows of [`bag`](Self::bag).
    pub fn bag_size(&self) -> BagSize {
        let (owed, in_use) = (self.owed_bag_size(), self.bag.cells_in_use() as u32);
        let columns = owed.columns.max(in_use.div_ceil(BagSize::MAX_ROWS));
        let rows = owed.rows.max(in_use.div_ceil(columns));
        BagSize {
            columns,
            rows,
            ..owed
        }
    }

    /// Adds as many of these rows as the limit allows, and refuses if that is none.
    pub fn enlarge_bag(&mut self, data: &ItemData, rows: u32) -> Result<(), Refusal> {
        let size = self.owed_bag_size();
        match rows.min(size.max_rows.saturating_sub(size.rows)) {
            0 => Err(Refusal::BagAtLimit),
            rows => {
                self.update(data, |next| next.added_rows += rows);
                Ok(())
            }
        }
    }

    pub(super) fn fit_bag(&mut self) {
        self.bag.resize(self.bag_size().cells());
    }

    pub(super) fn require_cell(&self, at: BagIndex) -> Result<(), Refusal> {
        (at.get() < self.bag().len())
            .then_some(())
            .ok_or(Refusal::NoSuchCell)
    }

    /// The size that the bag has when nothing is left in it from a larger one.
    fn owed_bag_size(&self) -> BagSize {
        let size = self.first_bag_size;
        let enlarged = size.rows.saturating_add(self.added_rows).min(size.max_rows);
        // Plain `ron` does not check the ranges.
        BagSize {
            columns: size.columns.clamp(1, BagSize::MAX_COLUMNS),
            rows: enlarged.max(size.rows).min(BagSize::MAX_ROWS),
            max_rows: size.max_rows.min(BagSize::MAX_ROWS),
        }
    }
}
