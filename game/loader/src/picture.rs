//! An RGBA image whose texels are shared between its clones.

use std::{
    collections::HashMap,
    fmt,
    io::Cursor,
    sync::{Arc, LazyLock},
};

use image::{DynamicImage, ImageDecoder, codecs::png::PngDecoder};
use indexmap::IndexSet;

use png::{ColorType, Compression, Filter};
use serde::{Deserialize, Serialize};

use crate::{Location, limits};

/// Why a picture could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error("it cannot be read: {0}")]
    Unreadable(String),
    #[error("it is not a PNG file")]
    NotPng,
    #[error(
        "it is too large: the limits are {} pixels a side and {} in all",
        Picture::MAX_SIDE,
        limits::PICTURE_PIXELS
    )]
    TooLarge,
    #[error("it is damaged or only half written")]
    Damaged,
    #[error("it has no pixels")]
    Empty,
}

/// Rows of RGBA8 texels, from the top, with straight alpha.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Picture {
    width: u32,
    height: u32,
    rgba: Arc<Vec<u8>>,
}

impl Picture {
    /// The longest side that is decoded.
    pub const MAX_SIDE: u32 = limits::PICTURE_SIDE;

    /// Refuses a size that is past the limits.
    pub fn check_size(width: u32, height: u32) -> Result<(), PictureError> {
        let pixels = u64::from(width) * u64::from(height);
        match width.max(height) <= Self::MAX_SIDE && pixels <= limits::PICTURE_PIXELS {
            true => Ok(()),
            false => Err(PictureError::TooLarge),
        }
    }

    /// `None` unless there are four bytes for each texel.
    pub fn new(width: u32, height: u32, rgba: Vec<u8>) -> Option<Self> {
        let fits = rgba.len() as u128 == u128::from(width) * u128::from(height) * 4;
        fits.then(|| Self {
            width,
            height,
            rgba: Arc::new(rgba),
        })
    }

    pub fn from_fn(width: u32, height: u32, mut texel: impl FnMut(u32, u32) -> [u8; 4]) -> Self {
        let mut rgba = Vec::with_capacity(width as usize * height as usize * 4);
        for y in 0..height {
            for x in 0..width {
                rgba.extend(texel(x, y));
            }
        }
        Self {
            width,
            height,
            rgba: Arc::new(rgba),
        }
    }

    /// Reads a PNG file.
    pub fn open(file: &Location) -> Result<Self, PictureError> {
        Self::decode(
            &file
                .read()
                .map_err(|error| PictureError::Unreadable(error.to_string()))?,
        )
    }

    /// Reads the bytes of a PNG file, of any colour type and depth.
    pub fn decode(png: &[u8]) -> Result<Self, PictureError> {
        const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
        if !png.starts_with(SIGNATURE) && !SIGNATURE.starts_with(png) {
            return Err(PictureError::NotPng);
        }
        // The header is read first, so that a picture that is too large is refused at once.
        let decoder = PngDecoder::new(Cursor::new(png)).map_err(|_| PictureError::Damaged)?;
        let (width, height) = decoder.dimensions();
        Self::check_size(width, height)?;
        let image = DynamicImage::from_decoder(decoder).map_err(|_| PictureError::Damaged)?;
        Ok(Self {
            width,
            height,
            rgba: Arc::new(image.into_rgba8().into_raw()),
        })
    }

    /// The bytes of a PNG file that has every texel exactly. A picture of at most 256 colours, as
    /// a terrain is, is written with a palette, which makes it several times smaller.
    pub fn encode(&self) -> Result<Vec<u8>, PictureError> {
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, self.width, self.height);
        let indexed = self.indexed();
        if let Some((colours, _)) = &indexed {
            let palette = colours.iter().flat_map(|colour| &colour[..3]).copied();
            encoder.set_color(ColorType::Indexed);
            encoder.set_palette(palette.collect::<Vec<_>>());
            encoder.set_trns(colours.iter().map(|colour| colour[3]).collect::<Vec<_>>());
            encoder.set_compression(Compression::Balanced);
            encoder.set_filter(Filter::NoFilter);
        } else {
            encoder.set_color(ColorType::Rgba);
            encoder.set_compression(Compression::Fast);
        }
        let bytes = indexed.as_ref().map_or(self.rgba(), |(_, indices)| indices);
        (encoder.write_header())
            .and_then(|mut writer| writer.write_image_data(bytes).and(writer.finish()))
            .map_err(|_| PictureError::Empty)?;
        Ok(png)
    }

    /// Its colours and the index of each texel's colour, if a byte can hold those.
    fn indexed(&self) -> Option<(IndexSet<[u8; 4]>, Vec<u8>)> {
        let (mut colours, mut indices) = (IndexSet::new(), Vec::new());
        for run in self.rgba.as_chunks().0.chunk_by(|a, b| a == b) {
            let index = u8::try_from(colours.insert_full(run[0]).0).ok()?;
            indices.resize(indices.len() + run.len(), index);
        }
        Some((colours, indices))
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }

    /// The texels, to change. They are copied first if a clone shares them.
    pub fn rgba_mut(&mut self) -> &mut [u8] {
        Arc::make_mut(&mut self.rgba).as_mut_slice()
    }

    /// Transparent outside the picture.
    pub fn texel(&self, x: u32, y: u32) -> [u8; 4] {
        if x >= self.width || y >= self.height {
            return [0; 4];
        }
        self.rgba.as_chunks().0[y as usize * self.width as usize + x as usize]
    }

    /// The picture in the middle of a transparent square, so that a square slot keeps its shape.
    pub fn squared(&self) -> Self {
        if self.width == self.height {
            return self.clone();
        }
        // A long strip is sampled, so that its square is not enormous.
        let step = self.width.max(self.height).div_ceil(1024);
        let side = self.width.max(self.height);
        let (left, top) = ((side - self.width) / 2, (side - self.height) / 2);
        Self::from_fn(side / step, side / step, |x, y| {
            self.texel((x * step).wrapping_sub(left), (y * step).wrapping_sub(top))
        })
    }

    /// Whether both are clones of one picture: a quick way to tell that nothing needs redrawing.
    pub fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.rgba, &other.rgba)
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Picture({}x{})", self.width, self.height)
    }
}

/// The path of a PNG file, from the data folder.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PicturePath(pub String);

crate::impl_json_schema!(PicturePath, { "type": "string", "format": "picture" });

/// The pictures that the files name. Its clones share them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PictureSet(pub(crate) Arc<HashMap<String, Picture>>);

impl PictureSet {
    /// A picture with no pixels, if it does not have that one.
    pub fn get(&self, path: &PicturePath) -> &Picture {
        static EMPTY: LazyLock<Picture> = LazyLock::new(Picture::default);
        self.0.get(&path.0).unwrap_or(&EMPTY)
    }

    /// Whether a file names the picture at this path.
    pub fn has(&self, path: &str) -> bool {
        self.0.contains_key(path)
    }
}
