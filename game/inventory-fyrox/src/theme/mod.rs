//! The look that all widgets share: `theme.ron`, with its fonts and the skin's pictures.
//!
//! There is one for the whole program, as with the toolkit's own built-in fonts and style. So a
//! widget looks the same in the game and in the editor, and a `.ui` file stores no colour or font.

mod icons;
mod shading;
mod skin;
mod text_style;

use std::sync::{Arc, LazyLock, OnceLock};

use fyrox::{
    asset::{Resource, manager::ResourceManager},
    core::{color::Color, parking_lot::RwLock},
};
use fyrox_ui::font::{BUILT_IN_BOLD, BUILT_IN_FONT, Font, FontResource, FontStyles};
use overburden_inventory::Theme;
use overburden_loader::{Colour, DataFolder, Picture};

pub use icons::{Icons, Look, SPRITE_TEXTURE, pixel_texture, sprite_material, texture_of};
pub use shading::{GLYPH_MATERIAL, PICTURE_MATERIAL, Shading};
pub use skin::Skin;
pub(crate) use skin::frame_rim;
pub use text_style::{Ink, TextStyle, register_property_editors};

/// The side of a page of a font's atlas. The toolkit's own is much larger, and is uploaded whole for each new letter.
pub const FONT_ATLAS_SIDE: usize = 512;

static FONT_FALLBACK: OnceLock<fn(&str)> = OnceLock::new();

/// Has `find_fonts` called with each text before it is drawn, so that a game can give the built-in
/// fonts fallbacks for its letters. Only the first call counts.
pub fn set_font_fallback(find_fonts: fn(&str)) {
    _ = FONT_FALLBACK.set(find_fonts);
}

pub(crate) fn cover_letters(text: &str) {
    FONT_FALLBACK.get().inspect(|find_fonts| find_fonts(text));
}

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

/// The theme that was installed last, or else the default one.
pub fn current() -> Arc<Theme> {
    INSTALLED.read().theme.clone()
}

/// Makes the widgets' material, the skin's pictures and `more` known to the engine, as built-in resources.
pub fn register(resources: &ResourceManager, more: &[Skin]) {
    let built_in = &mut resources.state().built_in_resources;
    built_in.add(PICTURE_MATERIAL.clone());
    Skin::ALL
        .iter()
        .chain(more)
        .for_each(|it| _ = built_in.add(it.as_built_in_resource()));
}

/// A theme whose files have all been read.
pub struct LoadedTheme(Installed, Vec<(Skin, Picture)>);

impl LoadedTheme {
    /// `more` are the game's own pictures of the skin. The error names the file that cannot be read.
    pub fn read(theme: &Theme, folder: &DataFolder, more: &[Skin]) -> Result<Self, String> {
        let fonts = Installed {
            theme: Arc::new(theme.clone()),
            regular: load_font(folder, &theme.fonts.regular, BUILT_IN_FONT.resource())?,
            bold: load_font(folder, &theme.fonts.bold, BUILT_IN_BOLD.resource())?,
        };
        let pictures = Skin::ALL
            .iter()
            .chain(more)
            .map(|&it| Ok((it, it.read(theme, folder)?)));
        Ok(Self(fonts, pictures.collect::<Result<_, String>>()?))
    }

    /// Makes it the current one.
    pub fn install(self) {
        self.1.iter().for_each(|(skin, picture)| skin.show(picture));
        *INSTALLED.write() = self.0;
    }
}

/// Letters that the file lacks come from `built_in`, which is also the font of an empty name.
fn load_font(
    folder: &DataFolder,
    file: &str,
    built_in: FontResource,
) -> Result<FontResource, String> {
    if file.is_empty() {
        return Ok(built_in);
    }
    let unreadable = |cause: &dyn std::fmt::Display| {
        format!("theme.ron: the font {file} cannot be read: {cause}")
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
