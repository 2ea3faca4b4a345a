//! Loads a scene file, and names whatever it needs that is missing.

use std::{path::Path, sync::Arc};

use fyrox::{
    asset::{manager::ResourceManager, state::ResourceState},
    core::{futures::executor::block_on, visitor::Visitor},
    engine::SerializationContext,
    scene::{Scene, SceneLoader},
};

use crate::{Failure, assets::relative_path, failure::EngineGuard};

/// The file may be anywhere. What it refers to must be in the data folder.
pub fn load_scene(
    file: &Path,
    scripts: &Arc<SerializationContext>,
    resources: &ResourceManager,
) -> Result<Scene, Failure> {
    let unreadable = format!("the scene {} cannot be read", file.display());
    let failure = |cause: &dyn std::fmt::Display| Failure::new(format!("{unreadable}: {cause}"));
    let bytes = std::fs::read(file).map_err(|error| failure(&error))?;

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

    let mut faults = Vec::new();
    for resource in scene.collect_used_resources() {
        let (path, id) = (resources.resource_path(&resource), resource.resource_uuid());
        if let ResourceState::LoadError { error, .. } = &resource.lock().state {
            faults.push(match path {
                Some(path) => format!("{}: {error}", relative_path(&path).display()),
                None => format!("it uses a file that is gone, or has lost its .meta file ({id})"),
            });
        }
    }
    faults.sort();
    if faults.is_empty() {
        Ok(scene)
    } else {
        Err(failure(&faults.join("\n")))
    }
}
