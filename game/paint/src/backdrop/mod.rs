//! What lies behind the terrain: the sky, clouds and hills, and the back wall of caves.
//!
//! The pictures may be of any size. One that cannot be read is left out, and reported. Those
//! of the sun, the moon, and the sky at twilight and at night are optional.

mod heavens;

pub use heavens::Heavens;

use heavens::Firmament;
use overburden_loader::{DataFolder, Picture, PictureError};

use crate::{
    frame::Frame,
    hour::{Hour, Luminary},
    texel::{BACKS, Texel, lay, mix, with_alpha},
};

pub(crate) const FOLDER: &str = "art/backdrop";
const PLAIN_SKY: Texel = [0x8f, 0xbc, 0xdc, 255];
const PLAIN_WALL: Texel = [0x30, 0x24, 0x28, 255];
/// Without a picture of its own, the sky at twilight and at night is mixed from the day's with these.
const PLAIN_TWILIGHT: Texel = [0xf2, 0x98, 0x78, 150];
const PLAIN_NIGHT: Texel = [0x22, 0x28, 0x4c, 235];
/// How far hills and clouds fade into the sky by day, at twilight and at night, in 255ths.
const HAZE: [u8; 3] = [0, 135, 190];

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
    pub fn new(picture: &Picture) -> Self {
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
    pub hour: Hour,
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
    /// By day, at twilight and at night.
    skies: [Wallpaper; 3],
    sun: Option<Picture>,
    moon: Option<Picture>,
    clouds: Wallpaper,
    hills: [(Wallpaper, Parallax); 2],
    pub wall: Wallpaper,
    pub problems: Vec<ArtProblem>,
}

impl Backdrop {
    pub fn open(folder: &DataFolder) -> Self {
        let mut problems = Vec::new();
        let mut read = |name: &str, is_optional: bool| {
            let path = format!("{FOLDER}/{name}");
            if is_optional && folder.find(&path).is_none() {
                return None;
            }
            let picture = folder.picture(&path);
            picture
                .map_err(|cause| problems.push(ArtProblem { path, cause }))
                .ok()
        };
        let [sun, moon, twilight, night] =
            ["sun.png", "moon.png", "sky_twilight.png", "sky_night.png"].map(|it| read(it, true));
        let mut open = |name, plain: Texel| {
            read(name, false).unwrap_or_else(|| Picture::from_fn(64, 1, |_, _| plain))
        };
        let day = open("sky.png", PLAIN_SKY);
        let sky = |own: Option<Picture>, plain: Texel| {
            let mixed = |_, y| mix(day.texel(0, y), plain, plain[3]);
            Wallpaper::new(&own.unwrap_or_else(|| Picture::from_fn(1, day.height(), mixed)))
        };
        let mut open = |name, plain| Wallpaper::new(&open(name, plain));
        Self {
            skies: [
                Wallpaper::new(&day),
                sky(twilight, PLAIN_TWILIGHT),
                sky(night, PLAIN_NIGHT),
            ],
            sun,
            moon,
            clouds: open("clouds.png", [0; 4]),
            hills: [
                (open("hills_far.png", [0; 4]), FAR_HILLS),
                (open("hills_near.png", [0; 4]), NEAR_HILLS),
            ],
            wall: open("cave.png", PLAIN_WALL),
            problems,
        }
    }

    /// Fills the frame's rows above `hidden_from`, and returns what shines in them.
    pub fn paint(&self, frame: &mut Frame, viewpoint: Viewpoint, hidden_from: i32) -> Heavens {
        let (window, hour) = (frame.area(), viewpoint.hour);
        let sky_bottom = viewpoint.corner(&self.skies[0], &SKY).1 + self.skies[0].height;
        let firmament = Firmament {
            window,
            level: sky_bottom - SKY.sunk,
            hour,
            luminary: match hour.luminary {
                Luminary::Sun => self.sun.as_ref(),
                Luminary::Moon => self.moon.as_ref(),
            },
            beat: viewpoint.wind,
        };
        let haze = hour.blend(HAZE.map(|it| [it; 4]))[0];
        let clouds = viewpoint.corner(&self.clouds, &CLOUDS);
        let mut heavens = Heavens::default();
        for (y, row) in frame.rows().take_while(|(y, _)| *y < hidden_from) {
            let colour = |it: &Wallpaper| it.row((y - sky_bottom).clamp(-it.height, -1))[0];
            let sky = with_alpha(hour.blend(self.skies.each_ref().map(colour)), 0);
            row.fill(sky);
            heavens.add_row(&firmament, y, sky);
            if (0..self.clouds.height).contains(&(y - clouds.1)) {
                let from = window.x - clouds.0 - viewpoint.wind;
                repeat(row, self.clouds.row(y - clouds.1), from);
            }
            for (picture, parallax) in &self.hills {
                let (x, top) = viewpoint.corner(picture, parallax);
                // Hills go on downwards as their last row.
                if y >= top {
                    let layer = picture.row((y - top).min(picture.height - 1));
                    repeat(row, layer, window.x - x);
                }
            }
            if haze > 0 {
                row.iter_mut().for_each(|it| *it = mix(*it, sky, haze));
            }
        }
        heavens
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
