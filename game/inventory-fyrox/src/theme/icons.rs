//! The data's pictures as engine textures, made when first shown.

use std::collections::HashMap;

use fyrox::{
    asset::Resource,
    core::parking_lot::Mutex,
    material::{Material, MaterialResource},
    resource::texture::{
        Texture, TextureKind, TextureMagnificationFilter, TextureMinificationFilter,
        TexturePixelKind, TextureResource, TextureWrapMode,
    },
};
use overburden_inventory::{ItemData, ItemId};
use overburden_loader::{Colour, Picture, PicturePath};

/// What the engine's 2D material calls a sprite's picture.
pub const SPRITE_TEXTURE: &str = "diffuseTexture";

/// Keeps each texture that it has made. Drop it and make another when the data changes.
#[derive(Debug, Default)]
pub struct Icons {
    textures: Mutex<HashMap<Look, TextureResource>>,
    /// Shared by all sprites of one look, since the scene renderer keeps every material it sees.
    materials: Mutex<HashMap<Look, MaterialResource>>,
}

/// A way to show something.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    /// An item's icon, or a stand-in if the data has no such item.
    Icon(ItemId),
    /// The icon without its colours, for what is unavailable.
    Grey(ItemId),
    /// The icon, repeating beyond its edges.
    Tiles(ItemId),
    /// Any picture that the data names.
    Picture(PicturePath),
    /// A speckled patch of a colour, for what has no picture.
    Swatch(Colour),
}

impl Icons {
    /// An item's icon.
    pub fn icon(&self, data: &ItemData, item: &ItemId) -> TextureResource {
        self.texture(data, Look::Icon(item.clone()))
    }

    /// The texture for a widget.
    pub fn texture(&self, data: &ItemData, look: Look) -> TextureResource {
        let mut textures = self.textures.lock();
        textures
            .entry(look)
            .or_insert_with_key(|look| Resource::new_embedded(look.texture(data)))
            .clone()
    }

    /// The material for a 2D sprite.
    pub fn material(&self, data: &ItemData, look: Look) -> MaterialResource {
        let mut materials = self.materials.lock();
        materials
            .entry(look)
            .or_insert_with_key(|look| sprite_material(self.texture(data, look.clone())))
            .clone()
    }
}

impl Look {
    fn texture(&self, data: &ItemData) -> Texture {
        let mut picture = match self {
            Self::Icon(id) | Self::Grey(id) | Self::Tiles(id) => data
                .item(id)
                .map_or_else(missing_icon, |item| data.pictures.get(&item.icon).squared()),
            Self::Picture(path) => data.pictures.get(path).clone(),
            Self::Swatch(colour) => swatch(*colour),
        };
        if let Self::Grey(_) = self {
            for texel in picture.rgba_mut().chunks_exact_mut(4) {
                let brightness: u32 = texel[..3].iter().copied().map(u32::from).sum();
                texel[..3].fill((brightness / 5 + 16) as u8);
            }
        }
        let mut texture = pixel_art(&picture);
        if let Self::Tiles(_) = self {
            texture.set_s_wrap_mode(TextureWrapMode::Repeat);
            texture.set_t_wrap_mode(TextureWrapMode::Repeat);
        }
        texture
    }
}

fn swatch(Colour(colour): Colour) -> Picture {
    Picture::from_fn(16, 16, |x, y| {
        let brightness =
            [255, 225, 240, 205, 250][((x / 2 * 7 + y / 2 * 3 + x / 2 * (y / 2)) % 5) as usize];
        let [red, green, blue] = colour.map(|part| (u32::from(part) * brightness / 255) as u8);
        let is_inside = (2..14).contains(&x) && (2..14).contains(&y);
        [red, green, blue, if is_inside { 255 } else { 0 }]
    })
}

/// A crossed box.
fn missing_icon() -> Picture {
    Picture::from_fn(16, 16, |x, y| {
        let inside = (2..14).contains(&x) && (2..14).contains(&y);
        let line = x == y || x + y == 15 || [x, y].iter().any(|&at| at == 2 || at == 13);
        [0xbf, 0xa5, 0x87, if inside && line { 255 } else { 0 }]
    })
}

/// The material of a 2D sprite that shows `texture`.
pub fn sprite_material(texture: TextureResource) -> MaterialResource {
    let mut material = Material::standard_2d();
    material.bind(SPRITE_TEXTURE, texture);
    Resource::new_embedded(material)
}

/// A texture that shows as square pixels. `rgba` is cut or padded to fit.
pub fn pixel_texture(width: u32, height: u32, mut rgba: Vec<u8>) -> TextureResource {
    rgba.resize(width as usize * height as usize * 4, 0);
    texture_of(&Picture::new(width, height, rgba).unwrap_or_default())
}

/// A texture that shows a picture as square pixels.
pub fn texture_of(picture: &Picture) -> TextureResource {
    Resource::new_embedded(pixel_art(picture))
}

pub(super) fn pixel_art(picture: &Picture) -> Texture {
    let kind = TextureKind::Rectangle {
        width: picture.width(),
        height: picture.height(),
    };
    let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, picture.rgba().to_vec())
        .unwrap_or_default();
    texture.set_minification_filter(TextureMinificationFilter::Nearest);
    texture.set_magnification_filter(TextureMagnificationFilter::Nearest);
    texture.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_anisotropy_level(1.0);
    texture
}
