//! An engine with no window that reads a data folder afresh, to check what is there now.

use std::{path::Path, sync::Arc};

use fyrox::{core::SafeLock, engine::executor::Executor};
use overburden_data::Data;

use crate::{
    Overburden,
    assets::{self, Library},
    scene::SceneOpener,
};

pub struct Windowless {
    pub engine: Executor,
    library: Library,
}

impl Windowless {
    pub fn new(folder: &Path, data: Arc<Data>) -> Self {
        let mut engine = Executor::new(None);
        assets::mount(&engine.resource_manager, assets::resource_io(folder));
        let library = Library::new(folder);
        library.replace(data, &engine.resource_manager);
        engine.add_plugin(Overburden::new(library.clone()));
        engine.resource_manager.update_or_load_registry();
        Self { engine, library }
    }

    pub fn scenes(&self) -> SceneOpener<'_> {
        SceneOpener {
            folder: self.library.folder(),
            scripts: &self.engine.serialization_context,
            resources: &self.engine.resource_manager,
        }
    }
}

impl Drop for Windowless {
    /// The engine's loaders hold the manager that holds them, so it would never be freed.
    fn drop(&mut self) {
        let loaders = self.engine.resource_manager.state().loaders.clone();
        let held = std::mem::take(&mut *loaders.safe_lock());
        drop(held);
    }
}
