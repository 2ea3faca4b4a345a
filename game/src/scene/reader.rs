//! Reads a data folder's scenes afresh, so that none of them is given a stale file.

use std::sync::Arc;

use fyrox::{asset::manager::ResourceManager, core::SafeLock, engine::SerializationContext};
use overburden_data::Data;
use overburden_loader::DataFolder;

use crate::{assets, scripts};

pub struct SceneReader {
    pub folder: DataFolder,
    /// It has all that the scenes which were read use. The RON resources hold the reader's data.
    pub resources: ResourceManager,
    pub(super) scripts: Arc<SerializationContext>,
}

impl SceneReader {
    pub fn new(folder: &DataFolder, data: &Data) -> Self {
        let (files, scripts) = (
            assets::data_resources(folder),
            Arc::new(SerializationContext::new()),
        );
        scripts::register(&scripts.script_constructors);
        let resources = assets::resource_manager(assets::resource_io(&files), &scripts);
        assets::register(&resources, &files);
        files.replace(data.inventory_files(), &resources);
        assets::scan(&resources);
        Self {
            folder: folder.clone(),
            resources,
            scripts,
        }
    }
}

impl Drop for SceneReader {
    /// The engine's loaders hold the manager that holds them, so it would never be freed.
    fn drop(&mut self) {
        let loaders = self.resources.state().loaders.clone();
        let held = std::mem::take(&mut *loaders.safe_lock());
        drop(held);
    }
}
