//! A terrain picture that can be painted on, with undo.
//!
//! Every mark since the last [`Canvas::finish`] belongs to one [`CanvasEdit`], so a whole drag is
//! undone at once. Undoing restores each texel exactly, even one of a colour that is no material.

mod mark;
#[cfg(test)]
mod tests;

use std::{io, path::PathBuf};

use overburden_loader::{Location, Picture, Writing};
use overburden_sand::Area;

use super::{area_of, veins_near};

pub use mark::{Mark, Pigment};

type Texel = [u8; 4];

/// How much of the ground one stroke turns into veins.
const VEIN_SHARE: f32 = 0.12;

/// A run of texels in one row that all changed from one colour to one other.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Run {
    span: Area,
    before: Texel,
    after: Texel,
}

/// One finished stroke, to undo and redo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CanvasEdit {
    /// The runs are in the order in which they were made, so a later one may cover an earlier one.
    runs: Vec<Run>,
}

impl CanvasEdit {
    /// The smallest rectangle round all that it changed.
    pub fn area(&self) -> Area {
        bounds(&self.runs).unwrap_or_default()
    }
}

fn bounds(runs: &[Run]) -> Option<Area> {
    runs.iter().map(|run| run.span).reduce(Area::union)
}

/// Why the terrain was not saved. The file that was there is untouched.
#[derive(Debug, thiserror::Error)]
#[error("the terrain cannot be saved as {}: {cause}", path.display())]
pub struct CanvasSaveError {
    path: PathBuf,
    cause: io::Error,
}

#[derive(Clone, Debug, Default)]
pub struct Canvas {
    picture: Picture,
    unfinished: Vec<Run>,
}

impl Canvas {
    pub fn new(picture: Picture) -> Self {
        Self {
            picture,
            unfinished: Vec::new(),
        }
    }

    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// Marks every cell within `radius` of the line between two cells, either of which may be
    /// outside the picture. Returns the area that changed, if any did.
    pub fn stroke(
        &mut self,
        from: (i32, i32),
        to: (i32, i32),
        radius: u32,
        mark: impl Into<Mark>,
    ) -> Option<Area> {
        let [ax, ay, bx, by] = [from.0, from.1, to.0, to.1].map(f64::from);
        let (dx, dy) = (bx - ax, by - ay);
        let length_squared = (dx * dx + dy * dy).max(1.0);
        // The half cell rounds the disc, and keeps the thinnest line unbroken.
        let reach = f64::from(radius) + 0.5;
        let touches = |x: i32, y: i32| {
            let (x, y) = (f64::from(x) - ax, f64::from(y) - ay);
            let along = ((x * dx + y * dy) / length_squared).clamp(0.0, 1.0);
            let (x, y) = (x - along * dx, y - along * dy);
            x * x + y * y <= reach * reach
        };
        let near = |a: f64, b: f64, side: u32| {
            let inside = |at: f64| at.clamp(0.0, f64::from(side)) as i32;
            inside(a.min(b) - reach)..inside(a.max(b) + reach + 1.0)
        };
        let columns = near(ax, bx, self.picture.width());
        let rows = near(ay, by, self.picture.height()).filter_map(|y| {
            // The shape is convex, so a row meets it in one piece.
            let mut row = columns.clone();
            let left = row.find(|&x| touches(x, y))?;
            let last = row.rfind(|&x| touches(x, y)).unwrap_or(left);
            Some(Area::new(left, y, last + 1 - left, 1))
        });
        self.mark(&Vec::from_iter(rows), &mark.into())
    }

    /// Marks a rectangle. Returns the area that changed, if any did.
    pub fn fill(&mut self, area: Area, mark: impl Into<Mark>) -> Option<Area> {
        let area = area.within(self.area());
        if area.is_empty() {
            return None;
        }
        let rows = (area.y..area.bottom()).map(|y| Area::new(area.x, y, area.width, 1));
        self.mark(&Vec::from_iter(rows), &mark.into())
    }

    /// Ends the stroke. `None` if it changed nothing.
    pub fn finish(&mut self) -> Option<CanvasEdit> {
        let runs = std::mem::take(&mut self.unfinished);
        (!runs.is_empty()).then_some(CanvasEdit { runs })
    }

    /// Takes an edit back, and returns its area.
    pub fn undo(&mut self, edit: &CanvasEdit) -> Area {
        for run in edit.runs.iter().rev() {
            self.set(run.span, run.before);
        }
        edit.area()
    }

    /// Applies an edit, and returns its area. Harmless when it has just been made.
    pub fn redo(&mut self, edit: &CanvasEdit) -> Area {
        for run in &edit.runs {
            self.set(run.span, run.after);
        }
        edit.area()
    }

    /// Writes a PNG file beside `file` and swaps it in, so that no reader sees half of it.
    pub fn save(&self, file: &Location) -> Result<(), CanvasSaveError> {
        let write = || {
            let png = self.picture.encode().map_err(io::Error::other)?;
            file.write(&png, Writing::Shared)
        };
        write().map_err(|cause| CanvasSaveError {
            path: file.to_path_buf(),
            cause,
        })
    }

    pub fn area(&self) -> Area {
        area_of(&self.picture)
    }

    /// `rows` are inside the picture, one cell high, and in order from the top.
    fn mark(&mut self, rows: &[Area], mark: &Mark) -> Option<Area> {
        let first = self.unfinished.len();
        if let Mark::Veins { seed, .. } = mark {
            let (whole, near) = (self.area(), rows.iter().copied().reduce(Area::union)?);
            let is_touched = |&(x, y): &(i32, i32)| {
                let row = rows.binary_search_by_key(&y, |row| row.y);
                row.is_ok_and(|row| rows[row].contains((x, y)))
            };
            let veins = veins_near(near, VEIN_SHARE, *seed).map(|vein| vein.cells);
            let cells = veins.filter(|cells| cells.iter().any(is_touched)).flatten();
            for (x, y) in cells.filter(|&cell| whole.contains(cell)) {
                self.mark_row(y, x, x + 1, mark);
            }
        } else {
            for row in rows {
                self.mark_row(row.y, row.x, row.right(), mark);
            }
        }
        bounds(&self.unfinished[first..])
    }

    fn mark_row(&mut self, y: i32, left: i32, right: i32, mark: &Mark) {
        let mut x = left;
        let start = y as usize * self.picture.width() as usize;
        let texels = self.picture.rgba_mut().as_chunks_mut().0;
        let row = &mut texels[start + left as usize..start + right as usize];
        for alike in row.chunk_by_mut(|a, b| a == b) {
            let (before, after) = (alike[0], mark.over(alike[0]));
            if before != after {
                alike.fill(after);
                self.unfinished.push(Run {
                    span: Area::new(x, y, alike.len() as i32, 1),
                    before,
                    after,
                });
            }
            x += alike.len() as i32;
        }
    }

    fn set(&mut self, span: Area, texel: Texel) {
        // An edit can outlive its picture, when the file is swapped for a smaller one.
        let span = span.within(self.area());
        if !span.is_empty() {
            let start = span.y as usize * self.picture.width() as usize + span.x as usize;
            self.picture.rgba_mut().as_chunks_mut().0[start..][..span.width as usize].fill(texel);
        }
    }
}
