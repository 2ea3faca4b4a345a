//! Loads a scene file, and names whatever it needs that is missing.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

use fyrox::{
    asset::manager::ResourceManager,
    core::{futures::executor::block_on, visitor::Visitor},
    engine::SerializationContext,
    scene::{Scene, SceneLoader, dim2::rectangle::Rectangle},
};

use crate::{
    Failure,
    assets::{SPRITE_TEXTURE, engine_text, relative_path},
    failure::EngineGuard,
};

/// The file may be anywhere. What it refers to must be in the data folder, `folder`.
pub fn load_scene(
    file: &Path,
    folder: &Path,
    scripts: &Arc<SerializationContext>,
    resources: &ResourceManager,
) -> Result<Scene, Failure> {
    let unreadable = format!("the scene {} cannot be read", file.display());
    let failure = |cause: &dyn std::fmt::Display| Failure::new(format!("{unreadable}: {cause}"));
    let bytes = std::fs::read(file).map_err(|error| failure(&error))?;

    let bytes = engine_text(&bytes).map_err(|error| failure(&error))?;

    let _guard = EngineGuard::new(&unreadable);
    let loader = Visitor::load_from_memory(&bytes).and_then(|mut visitor| {
        let (scripts, resources) = (scripts.clone(), resources.clone());
        SceneLoader::load(
            "Scene",
            scripts,
            Arc::default(),
            resources,
            &mut visitor,
            None,
        )
    });
    let mut scene = block_on(loader.map_err(|error| failure(&error))?.finish());
    scene.graph.update_hierarchical_data();
    match Vec::from_iter(missing(&scene, folder, resources)) {
        faults if faults.is_empty() => Ok(scene),
        faults => Err(failure(&faults.join("; "))),
    }
}

/// What is wrong with each file that the scene uses and that did not load.
fn missing(scene: &Scene, folder: &Path, resources: &ResourceManager) -> BTreeSet<String> {
    // The engine's own list leaves out what is inside a sprite's material.
    let sprites = scene
        .graph
        .linear_iter()
        .filter_map(|node| node.cast::<Rectangle>());
    let pictures = sprites.filter_map(|sprite| {
        let material = sprite.material().data_ref();
        Some(
            material
                .as_loaded_ref()?
                .texture(SPRITE_TEXTURE)?
                .into_untyped(),
        )
    });
    let used = pictures.chain(scene.collect_used_resources());
    let failed = used.filter(|resource| block_on(resource.clone()).is_err());
    let faults = failed.map(|resource| {
        let id = resource.resource_uuid().to_string();
        match (
            resources.resource_path(&resource),
            file_that_had(folder, &id),
        ) {
            (Some(path), _) => format!(
                "{} is damaged, or only half written",
                relative_path(&path).display()
            ),
            (None, Some(file)) => format!("{} is gone", file.display()),
            (None, None) => format!("it uses a file that has lost its .meta file ({id})"),
        }
    });
    faults.collect()
}

/// The file that had this id, as told by the `.meta` file that it has left behind.
fn file_that_had(folder: &Path, id: &str) -> Option<PathBuf> {
    std::fs::read_dir(folder).ok()?.flatten().find_map(|entry| {
        let path = entry.path();
        if entry.file_type().ok()?.is_dir() {
            return file_that_had(&path, id);
        }
        let names_it =
            path.extension()? == "meta" && std::fs::read_to_string(&path).ok()?.contains(id);
        names_it.then(|| path.with_extension(""))
    })
}
