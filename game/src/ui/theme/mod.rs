//! The look that all widgets share: `theme.ron`, with its fonts and the skin's pictures.
//!
//! There is one for the whole program, as with the toolkit's own built-in fonts and style. So a
//! widget looks the same in the game and in the editor, and a `.ui` file stores no colour or font.

mod skin;
mod text_style;

use std::sync::{Arc, LazyLock};

use fyrox::{
    asset::{Resource, manager::ResourceManager},
    core::{color::Color, parking_lot::RwLock},
};
use fyrox_ui::font::{BUILT_IN_BOLD, BUILT_IN_FONT, Font, FontResource, FontStyles};
use overburden_data::{Colour, DataFolder, Picture, Theme};

use crate::{Failure, assets::FONT_ATLAS_SIDE, render::PICTURE_MATERIAL};

pub use skin::{Skin, frame_rim};
pub use text_style::{Ink, TextStyle};

/// A theme whose fonts have been loaded.
struct Installed {
    theme: Arc<Theme>,
    regular: FontResource,
    bold: FontResource,
}

static INSTALLED: LazyLock<RwLock<Installed>> = LazyLock::new(|| {
    RwLock::new(Installed {
        theme: Arc::default(),
        regular: BUILT_IN_FONT.resource(),
        bold: BUILT_IN_BOLD.resource(),
    })
});

pub fn current() -> Arc<Theme> {
    INSTALLED.read().theme.clone()
}

/// Makes the skin's pictures and the widgets' material known to the engine, as built-in resources.
pub fn register(resources: &ResourceManager) {
    let built_in = &mut resources.state().built_in_resources;
    built_in.add(PICTURE_MATERIAL.clone());
    for picture in skin::built_in_resources() {
        built_in.add(picture);
    }
}

/// A theme whose files have all been read.
pub struct LoadedTheme(Installed, Vec<Picture>);

impl LoadedTheme {
    pub fn read(theme: &Theme, folder: &DataFolder) -> Result<Self, Failure> {
        let fonts = Installed {
            theme: Arc::new(theme.clone()),
            regular: load_font(folder, &theme.fonts.regular, BUILT_IN_FONT.resource())?,
            bold: load_font(folder, &theme.fonts.bold, BUILT_IN_BOLD.resource())?,
        };
        Ok(Self(fonts, skin::read(theme, folder)?))
    }
}

/// Makes `theme` the current one. If a font or picture cannot be read, nothing changes.
pub fn install(theme: &Theme, folder: &DataFolder) -> Result<(), Failure> {
    let LoadedTheme(fonts, pictures) = LoadedTheme::read(theme, folder)?;
    skin::install(pictures);
    *INSTALLED.write() = fonts;
    Ok(())
}

/// Letters that the file lacks come from `built_in`, which is also the font of an empty name.
fn load_font(
    folder: &DataFolder,
    file: &str,
    built_in: FontResource,
) -> Result<FontResource, Failure> {
    if file.is_empty() {
        return Ok(built_in);
    }
    let unreadable = |cause: &dyn std::fmt::Display| {
        Failure::new(format!(
            "theme.ron: the font {file} cannot be read: {cause}"
        ))
    };
    let bytes = folder.read(file);
    let bytes = bytes.map_err(|error| unreadable(&error))?;
    Font::from_memory(
        bytes,
        FONT_ATLAS_SIDE,
        FontStyles::default(),
        vec![Some(built_in)],
    )
    .map(Resource::new_embedded)
    .map_err(|_| unreadable(&"it is not a TrueType or OpenType font"))
}

/// A colour from the data, as the engine wants it.
pub fn colour(Colour([red, green, blue]): Colour) -> Color {
    Color::opaque(red, green, blue)
}

/// The same colour at an opacity from 0 to 1.
pub fn faded(colour: Color, opacity: f32) -> Color {
    colour.with_new_alpha((f32::from(colour.a) * opacity).round() as u8)
}
