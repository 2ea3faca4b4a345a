//! The data folder as the engine sees it: resources, textures and fonts.

mod data_file;
mod engine_text;
mod folder;
mod fonts;
mod icons;
mod library;
mod prefab_loader;
mod sound_loader;
mod texels;

pub use data_file::{DataFile, WrongKind};
pub(crate) use engine_text::{engine_text, with_own_ids};
pub(crate) use folder::{mount, relative_path, resource_path, within};
pub use fonts::cover_data;
pub(crate) use fonts::{FONT_ATLAS_SIDE, cover_letters, set_font_language, shrink_font_atlases};
use fyrox::{
    asset::{Resource, TypedResourceData, manager::ResourceManager},
    core::{SafeLock, futures::executor::block_on},
    resource::texture::{
        TextureImportOptions, TextureMagnificationFilter, TextureMinificationFilter,
        TextureWrapMode, loader::TextureLoader,
    },
};
pub(crate) use icons::pixel_art;
pub use icons::texture_of;
pub use icons::{Icons, pixel_texture, sprite_material};
pub use library::Library;

pub(crate) use sound_loader::SOUND_FORMATS;
pub(crate) use texels::with_texels;

use crate::Failure;

/// What the engine's 2D material calls a sprite's picture.
pub(crate) const SPRITE_TEXTURE: &str = "diffuseTexture";

/// Teaches the engine to load RON files, and to take every picture for pixel art.
pub(crate) fn register(resources: &ResourceManager, library: &Library) {
    resources.add_loader(library::Loader(library.clone()));
    prefab_loader::register(resources, library.io());
    sound_loader::register(resources);
    let state = resources.state();
    state.constructors_container.add::<DataFile>();
    if let Some(textures) = state.loaders.safe_lock().find_mut::<TextureLoader>() {
        textures.default_import_options = TextureImportOptions::default()
            .with_minification_filter(TextureMinificationFilter::Nearest)
            .with_magnification_filter(TextureMagnificationFilter::Nearest)
            .with_s_wrap_mode(TextureWrapMode::ClampToEdge)
            .with_t_wrap_mode(TextureWrapMode::ClampToEdge)
            .with_anisotropy(1.0);
    }
}

/// Loads a file of the data folder, and waits for it.
pub fn load_now<T: TypedResourceData>(
    resources: &ResourceManager,
    file: &str,
) -> Result<Resource<T>, Failure> {
    let path = resource_path(file);
    if !resources.resource_io().exists_sync(&path) {
        return Err(Failure::new(format!("the data folder has no {file}")));
    }
    block_on(resources.request(path))
        .map_err(|error| Failure::new(format!("{file} cannot be read: {error}")))
}
