//! Loads a scene file, and names whatever it needs that is missing.

use std::{
    collections::{BTreeSet, HashMap},
    path::Path,
    sync::Arc,
};

use fyrox::{
    asset::manager::ResourceManager,
    core::{uuid::Uuid, visitor::Visitor},
    engine::SerializationContext,
    scene::{Scene, SceneLoader, dim2::rectangle::Rectangle},
};
use overburden_inventory_fyrox::{resources::wait_for, theme::SPRITE_TEXTURE};
use overburden_loader::{DataFolder, split_mod};

use super::source::SceneFile;
use crate::{
    Failure,
    assets::{engine_text, with_own_ids, within},
    failure::catch_engine_panic,
};

/// What the file refers to must be in the data folder.
pub(super) fn load_scene(
    file: &SceneFile,
    folder: &DataFolder,
    scripts: &Arc<SerializationContext>,
    resources: &ResourceManager,
) -> Result<Scene, Failure> {
    let failure = |cause: &dyn std::fmt::Display| {
        SceneFile::unreadable(&folder.location().join(&file.name), cause)
    };
    let bytes = engine_text(&file.bytes).map_err(|error| failure(&error))?;
    let bytes = with_own_ids(&bytes, Path::new(&file.name));

    let load = || {
        let mut visitor = Visitor::load_from_memory(&bytes)?;
        let (scripts, resources) = (scripts.clone(), resources.clone());
        let loader = SceneLoader::load(
            "Scene",
            scripts,
            Arc::default(),
            resources,
            &mut visitor,
            None,
        );
        loader.map(|loader| wait_for(loader.finish()))
    };
    let loaded = catch_engine_panic(load).map_err(|why| failure(&why))?;
    let mut scene = loaded.map_err(|error| failure(&error))?;
    scene.graph.update_hierarchical_data();
    match Vec::from_iter(faults_of_files(&scene, folder, resources)) {
        faults if faults.is_empty() => Ok(scene),
        faults => Err(failure(&faults.join("; "))),
    }
}

/// What is wrong with each file that the scene uses.
fn faults_of_files(
    scene: &Scene,
    folder: &DataFolder,
    resources: &ResourceManager,
) -> BTreeSet<String> {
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
    let owners = owners_of_ids(folder);
    let faults = used.filter_map(|resource| {
        let id = resource.resource_uuid();
        let claimed = owners.get(&id).map_or(&[][..], Vec::as_slice);
        let mut present = claimed.iter().filter(|file| folder.find(file).is_some());
        if let (Some(first), Some(second)) = (present.next(), present.next()) {
            return Some(format!(
                "{first} and {second} have the same id, so either might be used: delete the copy's .meta file"
            ));
        }
        wait_for(resource.clone()).err()?;
        Some(match (resources.resource_path(&resource), claimed.first()) {
            (Some(path), _) => why_unreadable(folder, &within(&path)),
            (None, Some(file)) => format!("{} is gone", folder.location().join(file).display()),
            (None, None) => format!("it uses a file that has lost its .meta file ({id})"),
        })
    });
    faults.collect()
}

fn why_unreadable(folder: &DataFolder, file: &str) -> String {
    let (file, bytes) = (
        folder.find(file).unwrap_or(file),
        folder.read(file).unwrap_or_default(),
    );
    match engine_text(&bytes) {
        Err(conflict) => format!("in {file}, {conflict}"),
        Ok(_) => format!("{file} is damaged, or only half written"),
    }
}

/// The files that each id stands for, as the `.meta` files say. Some of them may be gone.
fn owners_of_ids(folder: &DataFolder) -> HashMap<Uuid, Vec<String>> {
    let mut owners: HashMap<_, Vec<_>> = HashMap::new();
    for meta in folder.names_with("meta") {
        let text = folder.source(meta).text;
        if let Some(id) = text.split('"').find_map(|part| Uuid::parse_str(part).ok()) {
            let file = split_mod(meta).1.trim_end_matches(".meta");
            owners.entry(id).or_default().push(file.to_owned());
        }
    }
    owners
}
