//! The pictures that windows are made of.
//!
//! Each is a built-in texture such as "Theme window", which a `.ui` file names by a fixed id. A
//! theme fills those textures from its skin's folder, so a layout works with every skin.

use std::collections::BTreeMap;

use fyrox::{
    asset::{Resource, manager::BuiltInResource, untyped::ResourceKind},
    core::{algebra::Vector2, parking_lot::Mutex, uuid::Uuid},
    resource::texture::{Texture, TextureResource},
};
use overburden_inventory::{Theme, WornSlotId};
use overburden_loader::{Colour, DataFolder, Picture};

use super::icons::pixel_art;

/// The folder of the pictures that a theme's own skin lacks.
const BASE_SKIN: &str = "art/ui";
/// How wide the edge of a frame is drawn. It is a third of the frame's picture.
const RIM: u32 = 12;
/// The first half of each texture's id. The second half is its number.
const ID: u64 = 0x5d0b_6a52_7c0e_4f6c;

/// One picture of the skin. A game may have more of its own, with numbers that these do not use.
#[derive(Clone, Copy, Debug)]
pub struct Skin {
    number: u64,
    name: &'static str,
    source: Source,
}

#[derive(Clone, Copy, Debug)]
enum Source {
    /// The PNG file to use if the data folder has none.
    File(&'static [u8]),
    Colour(fn(&Theme) -> Colour),
}

macro_rules! picture {
    ($number:literal, $name:literal) => {
        Skin::file(
            $number,
            $name,
            include_bytes!(concat!("../../assets/skin/", $name, ".png")),
        )
    };
}

impl Skin {
    /// A window's frame.
    pub const WINDOW: Self = picture!(0, "window");
    /// A sunken frame.
    pub const WELL: Self = picture!(1, "well");
    /// A small raised frame.
    pub const PLATE: Self = picture!(2, "plate");
    /// A slot's frame.
    pub const SLOT: Self = picture!(3, "slot");
    /// A slot under the pointer.
    pub const SLOT_HOVER: Self = picture!(4, "slot_hover");
    /// The selected slot.
    pub const SLOT_SELECTED: Self = picture!(5, "slot_selected");
    /// A button's frame.
    pub const BUTTON: Self = picture!(6, "button");
    /// A button under the pointer.
    pub const BUTTON_HOVER: Self = picture!(7, "button_hover");
    /// The keyboard's focus.
    pub const FOCUS: Self = picture!(8, "focus");
    /// The padlock on a locked stack.
    pub const LOCK: Self = picture!(9, "lock");
    /// Beside the gold.
    pub const COIN: Self = picture!(10, "coin");
    /// A window's X.
    pub const CLOSE: Self = picture!(12, "close");
    const WORN: [Self; 7] = [
        picture!(14, "worn_head"),
        picture!(15, "worn_chest"),
        picture!(16, "worn_hands"),
        picture!(17, "worn_legs"),
        picture!(18, "worn_feet"),
        picture!(19, "worn_off_hand"),
        picture!(20, "worn_ring"),
    ];
    /// What darkens the things behind it.
    pub const SHADE: Self = Self::colour(21, "shade", |theme| theme.colours.shade);
    const SCROLL_THUMB: Self = Self::colour(24, "scroll_thumb", |theme| theme.text.muted);

    pub(super) const ALL: [Self; 21] = {
        let [head, chest, hands, legs, feet, off_hand, ring] = Self::WORN;
        [
            Self::WINDOW,
            Self::WELL,
            Self::PLATE,
            Self::SLOT,
            Self::SLOT_HOVER,
            Self::SLOT_SELECTED,
            Self::BUTTON,
            Self::BUTTON_HOVER,
            Self::FOCUS,
            Self::LOCK,
            Self::COIN,
            Self::CLOSE,
            Self::SHADE,
            Self::SCROLL_THUMB,
            head,
            chest,
            hands,
            legs,
            feet,
            off_hand,
            ring,
        ]
    };

    /// The picture `NAME.png` of the skin's folder, or else `built_in`. Layouts store its number, so that must never change.
    pub const fn file(number: u64, name: &'static str, built_in: &'static [u8]) -> Self {
        Self {
            number,
            name,
            source: Source::File(built_in),
        }
    }

    /// A picture that is all one colour of the theme.
    pub const fn colour(number: u64, name: &'static str, colour: fn(&Theme) -> Colour) -> Self {
        Self {
            number,
            name,
            source: Source::Colour(colour),
        }
    }

    /// What an empty worn slot shows, if the skin has a picture for its id.
    pub fn for_worn(slot: &WornSlotId) -> Option<Self> {
        Self::WORN
            .into_iter()
            .find(|it| it.name.strip_prefix("worn_") == Some(slot.as_str()))
    }

    /// It is the same texture for good. A new theme only changes what it shows.
    pub fn texture(self) -> TextureResource {
        static TEXTURES: Mutex<BTreeMap<u64, TextureResource>> = Mutex::new(BTreeMap::new());
        let make = || {
            let picture = self
                .read(&Theme::default(), &DataFolder::default())
                .unwrap_or_default();
            Resource::new_ok(
                Uuid::from_u64_pair(ID, self.number),
                ResourceKind::External,
                pixel_art(&picture),
            )
        };
        TEXTURES
            .lock()
            .entry(self.number)
            .or_insert_with(make)
            .clone()
    }

    pub(super) fn as_built_in_resource(self) -> BuiltInResource<Texture> {
        BuiltInResource::new_no_source(format!("Theme {}", self.name), self.texture())
    }

    pub(super) fn show(self, picture: &Picture) {
        *self.texture().data_ref() = pixel_art(picture);
    }

    pub(super) fn read(self, theme: &Theme, folder: &DataFolder) -> Result<Picture, String> {
        let files =
            [theme.skin.as_str(), BASE_SKIN].map(|skin| format!("{skin}/{}.png", self.name));
        let picture = match (self.source, files.iter().find_map(|file| folder.find(file))) {
            (Source::Colour(colour), _) => Picture::from_fn(1, 1, |_, _| colour(theme).rgba()),
            (_, Some(file)) => folder
                .picture(file)
                .map_err(|error| format!("{file} cannot be read: {error}"))?,
            (Source::File(built_in), None) => Picture::decode(built_in).unwrap_or_default(),
        };
        Ok(if self.number <= Self::FOCUS.number {
            to_frame(picture)
        } else {
            picture
        })
    }
}

impl PartialEq for Skin {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

/// The toolkit's nine-patch draws its edges at one texel a pixel, so a frame is made three rims wide.
fn to_frame(picture: Picture) -> Picture {
    let side = 3 * RIM;
    Picture::from_fn(side, side, |x, y| {
        picture.texel(x * picture.width() / side, y * picture.height() / side)
    })
}

/// How wide the edge of a frame of this size is drawn.
pub fn frame_rim(size: Vector2<f32>) -> f32 {
    (RIM as f32).min(size.min() / 2.0)
}
