//! The plainest sand loop there is: a byte a cell, rows from the bottom up, and each grain tries
//! down, down-left, down-right.

use crate::World;

#[derive(Clone)]
pub(super) struct Yardstick {
    width: usize,
    cells: Vec<u8>,
}

impl Yardstick {
    /// Starts with a grain wherever the world has one.
    pub fn new(world: &World) -> Self {
        let cells = world
            .bounds()
            .cells()
            .map(|(x, y)| world.get(x, y).0)
            .collect();
        Self {
            width: world.width() as usize,
            cells,
        }
    }

    pub fn step(&mut self) {
        let width = self.width;
        for y in (0..self.cells.len() / width - 1).rev() {
            let (row, below) = self.cells[y * width..][..2 * width].split_at_mut(width);
            for x in 0..width {
                if row[x] == 0 {
                    continue;
                }
                if below[x] == 0 {
                    below[x] = std::mem::take(&mut row[x]);
                } else if x > 0 && below[x - 1] == 0 {
                    below[x - 1] = std::mem::take(&mut row[x]);
                } else if x + 1 < width && below[x + 1] == 0 {
                    below[x + 1] = std::mem::take(&mut row[x]);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_column_falls_down_then_left_then_right() {
        let mut yardstick = Yardstick {
            width: 3,
            cells: vec![0, 3, 0, 0, 2, 0, 0, 1, 0, 0, 0, 0],
        };
        (0..3).for_each(|_| yardstick.step());
        assert_eq!(yardstick.cells, [0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 3]);
    }
}
