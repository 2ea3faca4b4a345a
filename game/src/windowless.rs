//! An engine with no window that reads a data folder afresh, to check what is there now.

use std::sync::Arc;

use fyrox::{core::SafeLock, engine::executor::Executor};
use overburden_data::{Data, DataFolder};

use crate::{
    Overburden,
    assets::{self, Library},
};

pub struct Windowless {
    pub engine: Executor,
    pub folder: DataFolder,
}

impl Windowless {
    pub fn new(folder: &DataFolder, data: Arc<Data>) -> Self {
        let mut engine = Executor::new(None);
        let library = Library::new(folder);
        assets::mount(&engine.resource_manager, library.io());
        library.replace(data, &engine.resource_manager);
        engine.add_plugin(Overburden::new(library));
        engine.resource_manager.update_or_load_registry();
        let folder = folder.clone();
        Self { engine, folder }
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
