//! A terrain picture as the editor shows it: in the game's look, fully lit and still.

use overburden_loader::Picture;
use overburden_rules::scene::area_of;
use overburden_sand::Area;

use crate::{
    Painter,
    backdrop::Viewpoint,
    frame::Frame,
    ground::{Cells, Ground, INFLUENCE, Style},
    horizon::Horizon,
    hour::Hour,
    palette::Palette,
    strata::Strata,
    texel::{BACKS, lay},
};

/// What shows where there is no material.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Air {
    /// Air is transparent.
    Clear,
    /// Air shows the sky, the hills and the back wall.
    Backdrop,
}

struct PictureCells<'a> {
    terrain: &'a Picture,
    palette: &'a Palette,
}

impl Cells for PictureCells<'_> {
    fn size(&self) -> (i32, i32) {
        (self.terrain.width() as i32, self.terrain.height() as i32)
    }

    fn read(&self, x: i32, y: i32, cells: &mut [u8]) {
        let texels = &self.terrain.rgba().as_chunks().0[(y * self.size().0 + x) as usize..];
        for (cell, &texel) in cells.iter_mut().zip(texels) {
            *cell = self.palette.cell_of(texel);
        }
    }
}

impl Painter {
    /// Paints any rectangle of a terrain picture, with ordinary straight alpha. What lies outside
    /// the picture is transparent, and a colour that is no material is magenta. With no
    /// materials at all, as when the data has never loaded, the picture keeps its own colours.
    pub fn paint_terrain(&mut self, terrain: &Picture, area: Area, air: Air) -> Picture {
        self.edited = Horizon::of(terrain, &self.palette);
        self.edited_strata = Strata::of_terrain(terrain, &self.palette);
        let mut frame = Frame::default();
        frame.place(area);
        let area = frame.area();
        let style = Style {
            palette: &self.palette,
            horizon: &self.edited,
            strata: &self.edited_strata,
            wall: (air == Air::Backdrop).then_some(&self.backdrop.wall),
            step: 0,
        };
        let mut ground = Ground::default();
        let palette = &self.palette;
        ground.update(area, &PictureCells { terrain, palette }, &style);

        if air == Air::Backdrop {
            let level = self.edited.ground;
            let viewpoint = Viewpoint {
                x: 0,
                y: level,
                ground: level,
                wind: 0,
                hour: Hour::MORNING,
            };
            self.backdrop.paint(&mut frame, viewpoint, i32::MAX);
        }
        let inside = area_of(terrain);
        for (y, row) in frame.rows() {
            let layer = &ground.row_from(area.x, y)[..row.len()];
            match air {
                Air::Clear => row.copy_from_slice(layer),
                Air::Backdrop => lay(row, layer),
            }
            for (x, texel) in (area.x..).zip(row) {
                if !inside.contains((x, y)) {
                    *texel = [0; 4];
                } else if self.materials.is_empty() {
                    *texel = terrain.rgba().as_chunks().0[(y * inside.width + x) as usize];
                } else if air == Air::Backdrop || texel[3] == BACKS {
                    texel[3] = 255;
                }
            }
        }
        Picture::new(area.width as u32, area.height as u32, frame.rgba().to_vec())
            .unwrap_or_default()
    }

    /// What must be painted again, when `changed` is all that has changed in the terrain since
    /// the last [`paint_terrain`](Self::paint_terrain). Edges, grass and the back wall make it
    /// larger than the change.
    pub fn stale_terrain(&self, terrain: &Picture, changed: Area) -> Area {
        let whole = area_of(terrain);
        let (before, now) = (&self.edited, Horizon::of(terrain, &self.palette));
        if before.ground != now.ground {
            return whole;
        }
        let strata = Strata::of_terrain(terrain, &self.palette);
        let walls = self.edited_strata.differences(&strata);
        let mut stale = walls.fold(changed.within(whole), Area::union);
        for x in 0..whole.width {
            let (before, now) = (before.column(x), now.column(x));
            if (before.turf, before.platform, before.wall) != (now.turf, now.platform, now.wall) {
                // The wall's ragged end follows the neighbouring columns too.
                let beside = (x - INFLUENCE..=x + INFLUENCE).map(|x| self.edited.column(x).wall);
                let grass = [before.turf, before.platform, now.turf, now.platform];
                for y in beside.chain([now.wall]).chain(grass.into_iter().flatten()) {
                    stale = stale.union(Area::new(x, y, 1, 1));
                }
            }
        }
        stale.grown(INFLUENCE).within(whole)
    }
}
