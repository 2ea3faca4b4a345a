//! A structure's frames, cut out at the size at which they are painted, each when it is first needed.

use std::sync::OnceLock;

use overburden_loader::Picture;
use overburden_sand::Area;

use crate::{
    frame::Frame,
    texel::{COVERS, Texel, mix, with_alpha},
};

/// The line round a structure, which sets it off from whatever is behind it.
pub const OUTLINE: Texel = [0x14, 0x0c, 0x10, 255];

/// From this alpha on a texel hides what is behind it. Only full alpha is outlined, so a flame need not be.
const NEARLY_OPAQUE: u8 = 240;

/// A row of square frames.
pub struct Sheet {
    picture: Picture,
    /// The side of a frame in the world, in cells.
    pub side: i32,
    /// Each frame as it is, and mirrored.
    cutouts: Vec<[OnceLock<Cutout>; 2]>,
}

pub struct Cutout {
    pub shape: Shape,
    pub outline: Shape,
}

/// The texels of a picture that are not clear, in runs along its rows.
pub struct Shape(Vec<((i32, i32), Vec<Texel>)>);

impl Sheet {
    pub fn new(picture: &Picture, side: i32) -> Self {
        let frames = (picture.width() / picture.height().max(1)).max(1);
        Self {
            picture: picture.clone(),
            side,
            cutouts: (0..frames).map(|_| Default::default()).collect(),
        }
    }

    pub fn frames(&self) -> usize {
        self.cutouts.len()
    }

    /// The texel of a frame that a cell shows. Outside the frame it is clear.
    pub fn texel(&self, number: usize, is_mirrored: bool, (x, y): (i32, i32)) -> Texel {
        if !Area::new(0, 0, self.side, self.side).contains((x, y)) {
            return [0; 4];
        }
        let (width, height) = (
            self.picture.width() as usize,
            self.picture.height() as usize,
        );
        let x = if is_mirrored { self.side - 1 - x } else { x };
        let [x, y] = [x, y].map(|at| at as usize * height / self.side as usize);
        let texels = self.picture.rgba().as_chunks().0;
        (texels.get(y * width + number * height + x).copied()).unwrap_or_default()
    }

    pub fn cutout(&self, number: usize, is_mirrored: bool) -> &Cutout {
        self.cutouts[number][usize::from(is_mirrored)].get_or_init(|| {
            let texel = |cell| self.texel(number, is_mirrored, cell);
            let outline = |(x, y)| {
                let beside = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
                match texel((x, y))[3] == 0 && beside.iter().any(|&it| texel(it)[3] == 255) {
                    true => OUTLINE,
                    false => [0; 4],
                }
            };
            let area = Area::new(0, 0, self.side, self.side);
            Cutout {
                shape: Shape::of(area, texel),
                outline: Shape::of(area.grown(1), outline),
            }
        })
    }
}

impl Shape {
    pub fn of(area: Area, texel: impl Fn((i32, i32)) -> Texel) -> Self {
        let mut runs = Vec::new();
        for y in area.y..area.bottom() {
            let row = Vec::from_iter((area.x..area.right()).map(|x| texel((x, y))));
            let mut x = area.x;
            for run in row.chunk_by(|a, b| (a[3] == 0) == (b[3] == 0)) {
                if run[0][3] != 0 {
                    runs.push(((x, y), run.to_vec()));
                }
                x += run.len() as i32;
            }
        }
        Self(runs)
    }

    /// Paints it behind all that covers the frame so far.
    pub fn paint(&self, frame: &mut Frame, (left, top): (i32, i32)) {
        for ((x, y), run) in &self.0 {
            let (skipped, span) = frame.span(left + x, top + y, run.len() as i32);
            for (under, &texel) in span.iter_mut().zip(&run[skipped..]) {
                if under[3] != COVERS {
                    *under = match texel[3] {
                        NEARLY_OPAQUE.. => with_alpha(texel, COVERS),
                        alpha => mix(*under, texel, alpha),
                    };
                }
            }
        }
    }
}
