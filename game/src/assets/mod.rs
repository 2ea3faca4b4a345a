//! The data folder as the engine sees it: resources, textures and fonts.

mod engine_text;
mod folder;
mod folder_loaders;
mod fonts;
pub mod skin;
mod sound_loader;
mod stock_loaders;
mod texels;

pub(crate) use engine_text::{engine_text, with_own_ids};
pub use folder::data_resources;
pub(crate) use folder::{mount, resource_io, resource_path, scan, within};
pub use fonts::cover_data;
pub(crate) use fonts::{set_font_language, shrink_font_atlases};
use fyrox::asset::{Resource, TypedResourceData, manager::ResourceManager};
use overburden_inventory::Theme;
use overburden_inventory_fyrox::{
    resources::{DataResources, wait_for},
    theme::{self, LoadedTheme},
};
use overburden_loader::{DataFolder, has_extension};
pub(crate) use stock_loaders::resource_manager;

use crate::Failure;

pub(crate) use texels::with_texels;

/// Teaches the engine to load RON files, and to take every picture for pixel art.
pub(crate) fn register(resources: &ResourceManager, files: &DataResources) {
    files.register(resources);
    folder_loaders::register(resources, files);
    sound_loader::register(resources);
    theme::register(resources, &skin::ALL);
    theme::set_font_fallback(|text| fonts::cover_letters(text.chars()));
}

/// Has the textures of these paths follow their files.
pub fn reload_pictures(
    resources: &ResourceManager,
    paths: impl IntoIterator<Item = impl AsRef<str>>,
) {
    for path in paths
        .into_iter()
        .filter(|path| has_extension(path.as_ref(), "png"))
    {
        let mut state = resources.state();
        if let Some(texture) = state.find_by_path(&resource_path(path.as_ref())).cloned() {
            state.reload_resource(texture);
        }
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
    wait_for(resources.request(path))
        .map_err(|error| Failure::new(format!("{file} cannot be read: {error}")))
}

/// Reads a theme's fonts, and the pictures of the skin.
pub fn read_theme(theme: &Theme, folder: &DataFolder) -> Result<LoadedTheme, Failure> {
    LoadedTheme::read(theme, folder, &skin::ALL).map_err(Failure::new)
}
