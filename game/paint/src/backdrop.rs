//! What lies behind the terrain: the sky, clouds and hills, and the back wall of caves.
//!
//! The pictures may be of any size. One that cannot be read is left out, and reported.

use overburden_loader::{DataFolder, Picture, PictureError};

use crate::{
    frame::Frame,
    texel::{BACKS, Texel, lay, with_alpha},
};

const FOLDER: &str = "art/backdrop";
const PLAIN_SKY: Texel = [0x8f, 0xbc, 0xdc, 255];
const PLAIN_WALL: Texel = [0x30, 0x24, 0x28, 255];

/// A backdrop picture that could not be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{path} is not drawn: {cause}")]
pub struct ArtProblem {
    path: String,
    cause: PictureError,
}

/// A picture that repeats in both directions. It is never empty, and never hides a sprite.
pub struct Wallpaper {
    width: i32,
    height: i32,
    texels: Vec<Texel>,
}

impl Wallpaper {
    fn new(picture: &Picture) -> Self {
        let texels = picture.rgba().as_chunks().0.iter();
        Self {
            width: picture.width() as i32,
            height: picture.height() as i32,
            texels: texels.map(|&it| with_alpha(it, it[3].min(BACKS))).collect(),
        }
    }

    #[inline]
    pub fn row(&self, y: i32) -> &[Texel] {
        &self.texels[(y.rem_euclid(self.height) * self.width) as usize..][..self.width as usize]
    }
}

/// How a layer of the backdrop moves with the camera, which makes it look far away.
struct Parallax {
    /// The percentage of the camera's movement that the layer moves by, across and up.
    scroll: (i32, i32),
    /// How far below the ground's usual level its bottom edge is.
    sunk: i32,
}

const SKY: Parallax = Parallax {
    scroll: (100, 85),
    sunk: 60,
};
const CLOUDS: Parallax = Parallax {
    scroll: (94, 80),
    sunk: -16,
};
const FAR_HILLS: Parallax = Parallax {
    scroll: (88, 72),
    sunk: 16,
};
const NEAR_HILLS: Parallax = Parallax {
    scroll: (70, 50),
    sunk: 36,
};

/// Where the backdrop is seen from.
#[derive(Clone, Copy)]
pub struct Viewpoint {
    pub x: i32,
    pub y: i32,
    /// The row at which the ground usually lies.
    pub ground: i32,
    /// How far the clouds have blown.
    pub wind: i32,
}

impl Viewpoint {
    /// The world's cell at a layer's top left corner.
    fn corner(self, picture: &Wallpaper, parallax: &Parallax) -> (i32, i32) {
        let (across, up) = parallax.scroll;
        let risen = ((self.y - self.ground) * up).div_euclid(100);
        let bottom = self.ground + parallax.sunk + risen;
        ((self.x * across).div_euclid(100), bottom - picture.height)
    }
}

pub struct Backdrop {
    sky: Wallpaper,
    clouds: Wallpaper,
    hills: [(Wallpaper, Parallax); 2],
    pub wall: Wallpaper,
    pub problems: Vec<ArtProblem>,
}

impl Backdrop {
    pub fn open(folder: &DataFolder) -> Self {
        let mut problems = Vec::new();
        let mut open = |name: &str, plain: Texel| {
            let path = format!("{FOLDER}/{name}");
            let picture = folder.picture(&path).unwrap_or_else(|cause| {
                problems.push(ArtProblem { path, cause });
                Picture::from_fn(64, 1, |_, _| plain)
            });
            Wallpaper::new(&picture)
        };
        Self {
            sky: open("sky.png", PLAIN_SKY),
            clouds: open("clouds.png", [0; 4]),
            hills: [
                (open("hills_far.png", [0; 4]), FAR_HILLS),
                (open("hills_near.png", [0; 4]), NEAR_HILLS),
            ],
            wall: open("cave.png", PLAIN_WALL),
            problems,
        }
    }

    /// Fills the frame's rows above `hidden_from`.
    pub fn paint(&self, frame: &mut Frame, viewpoint: Viewpoint, hidden_from: i32) {
        let left = frame.area().x;
        let sky_top = viewpoint.corner(&self.sky, &SKY).1;
        let clouds = viewpoint.corner(&self.clouds, &CLOUDS);
        for (y, row) in frame.rows().take_while(|(y, _)| *y < hidden_from) {
            let sky = self.sky.row((y - sky_top).clamp(0, self.sky.height - 1))[0];
            row.fill(with_alpha(sky, 0));
            if (0..self.clouds.height).contains(&(y - clouds.1)) {
                repeat(
                    row,
                    self.clouds.row(y - clouds.1),
                    left - clouds.0 - viewpoint.wind,
                );
            }
            for (picture, parallax) in &self.hills {
                let (x, top) = viewpoint.corner(picture, parallax);
                // Hills go on downwards as their last row.
                if y >= top {
                    repeat(
                        row,
                        picture.row((y - top).min(picture.height - 1)),
                        left - x,
                    );
                }
            }
        }
    }
}

/// Lays `layer` along the whole row, starting from its texel `from`.
fn repeat(row: &mut [Texel], layer: &[Texel], from: i32) {
    let tail = &layer[from.rem_euclid(layer.len() as i32) as usize..];
    let (first, rest) = row.split_at_mut(tail.len().min(row.len()));
    lay(first, tail);
    for piece in rest.chunks_mut(layer.len()) {
        lay(piece, layer);
    }
}
