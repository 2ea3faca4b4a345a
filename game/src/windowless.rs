//! An engine with no window that reads a data folder afresh, to check what is there now.

use std::sync::Arc;

use fyrox::{core::SafeLock, engine::executor::Executor};
use overburden_data::{Data, Mods};

use crate::{
    Overburden,
    assets::{self, Library},
    scene::SceneOpener,
};

pub struct Windowless {
    pub engine: Executor,
    mods: Mods,
}

impl Windowless {
    pub fn new(mods: &Mods, data: Arc<Data>) -> Self {
        let mut engine = Executor::new(None);
        let library = Library::with_mods(mods.clone());
        assets::mount(&engine.resource_manager, library.io());
        library.replace(data, &engine.resource_manager);
        engine.add_plugin(Overburden::new(library));
        engine.resource_manager.update_or_load_registry();
        let mods = mods.clone();
        Self { engine, mods }
    }

    pub fn scenes(&self) -> SceneOpener<'_> {
        SceneOpener {
            mods: &self.mods,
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
