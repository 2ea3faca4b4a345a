//! The pictures that windows are made of.
//!
//! Each is a built-in texture such as "Theme window", which a `.ui` file names by a fixed id. A
//! theme fills those textures from its skin's folder, so a layout works with every skin.

use std::sync::LazyLock;

use fyrox::{
    asset::{Resource, manager::BuiltInResource, untyped::ResourceKind},
    core::{algebra::Vector2, uuid::Uuid},
    resource::texture::{Texture, TextureResource},
};
use overburden_data::{Colour, DataFolder, Picture, Theme, WornSlot};
use strum::{IntoStaticStr, VariantArray};

use crate::{Failure, assets::pixel_art};

/// The folder of the pictures that a theme's own skin lacks.
const BASE_SKIN: &str = "art/ui";
/// How wide the edge of a frame is drawn. It is a third of the frame's picture.
const RIM: u32 = 12;
/// The first half of each texture's id. The second half is its variant's number.
const ID: u64 = 0x5d0b_6a52_7c0e_4f6c;

/// A variant's name is its file's, and its number is its id in `.ui` files, so add at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Skin {
    Window,
    Well,
    Plate,
    Slot,
    SlotHover,
    SlotSelected,
    Button,
    ButtonHover,
    Focus,
    Lock,
    Coin,
    Heart,
    Close,
    Arrow,
    WornHead,
    WornChest,
    WornHands,
    WornLegs,
    WornFeet,
    WornOffHand,
    WornRing,
    Shade,
    Health,
    Progress,
    ScrollThumb,
    MarkStalled,
    MarkPlayer,
    MarkGoal,
    MarkMerchant,
    MarkChest,
    MarkWaystone,
    Logo,
}

static TEXTURES: LazyLock<Vec<TextureResource>> = LazyLock::new(|| {
    let blank = |&picture: &Skin| {
        let id = Uuid::from_u64_pair(ID, picture as u64);
        Resource::new_ok(id, ResourceKind::External, pixel_art(1, 1, Vec::new()))
    };
    Skin::VARIANTS.iter().map(blank).collect()
});

impl Skin {
    pub fn texture(self) -> TextureResource {
        TEXTURES[self as usize].clone()
    }

    /// What an empty worn slot shows.
    pub fn for_worn(slot: WornSlot) -> Self {
        match slot {
            WornSlot::Head => Self::WornHead,
            WornSlot::Chest => Self::WornChest,
            WornSlot::Hands => Self::WornHands,
            WornSlot::Legs => Self::WornLegs,
            WornSlot::Feet => Self::WornFeet,
            WornSlot::OffHand => Self::WornOffHand,
            WornSlot::Ring => Self::WornRing,
        }
    }

    fn load(self, theme: &Theme, folder: &DataFolder) -> Result<Picture, Failure> {
        let plain = |Colour([r, g, b])| Ok(Picture::from_fn(1, 1, |_, _| [r, g, b, u8::MAX]));
        match self {
            Self::Shade => plain(theme.colours.shade),
            Self::Health => plain(theme.colours.health),
            Self::Progress => plain(theme.colours.progress),
            Self::ScrollThumb => plain(theme.text.muted),
            _ if self as usize <= Self::Focus as usize => self.read(theme, folder).map(to_frame),
            _ => self.read(theme, folder),
        }
    }

    /// The pictures that the first release did not have, so that its data folders still play.
    fn built_in(self) -> Option<&'static [u8]> {
        macro_rules! file {
            ($name:literal) => {
                include_bytes!(concat!(
                    env!("CARGO_MANIFEST_DIR"),
                    "/../data/art/ui/",
                    $name,
                    ".png"
                ))
            };
        }
        Some(match self {
            Self::MarkStalled => file!("mark_stalled"),
            Self::MarkPlayer => file!("mark_player"),
            Self::MarkGoal => file!("mark_goal"),
            Self::MarkMerchant => file!("mark_merchant"),
            Self::MarkChest => file!("mark_chest"),
            Self::MarkWaystone => file!("mark_waystone"),
            Self::Logo => file!("logo"),
            _ => return None,
        })
    }

    fn read(self, theme: &Theme, folder: &DataFolder) -> Result<Picture, Failure> {
        let name: &str = self.into();
        let [own, base] = [theme.skin.as_str(), BASE_SKIN]
            .map(|skin| format!("{}/{name}.png", skin.replace('\\', "/")));
        let file = [&own, &base].into_iter().find_map(|file| folder.find(file));
        let Some(file) = file else {
            let built_in = self
                .built_in()
                .and_then(|bytes| Picture::decode(bytes).ok());
            return built_in.ok_or_else(|| Failure::new(format!("the data folder has no {base}")));
        };
        folder
            .picture(file)
            .map_err(|error| Failure::new(format!("{file} cannot be read: {error}")))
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

pub(super) fn built_in_resources() -> impl Iterator<Item = BuiltInResource<Texture>> {
    Skin::VARIANTS.iter().map(|&picture| {
        let name: &str = picture.into();
        BuiltInResource::new_no_source(format!("Theme {name}"), picture.texture())
    })
}

/// Every picture, in the order of the variants.
pub(super) fn read(theme: &Theme, folder: &DataFolder) -> Result<Vec<Picture>, Failure> {
    Skin::VARIANTS
        .iter()
        .map(|picture| picture.load(theme, folder))
        .collect()
}

pub(super) fn install(pictures: Vec<Picture>) {
    for (texture, picture) in TEXTURES.iter().zip(pictures) {
        *texture.data_ref() = pixel_art(picture.width(), picture.height(), picture.rgba().to_vec());
    }
}
