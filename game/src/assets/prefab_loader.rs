//! The engine's loader of prefabs, made safe for files as people leave them.

use std::{future::poll_fn, path::PathBuf, sync::Arc, task::Poll};

use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedImportOptionsLoaderFuture, BoxedLoaderFuture, ResourceLoader},
        manager::ResourceManager,
        options::BaseImportOptions,
        state::LoadError,
    },
    core::{SafeLock, uuid::Uuid},
    resource::model::loader::ModelLoader,
};

use crate::failure::catch_engine_panic;

struct PrefabLoader {
    stock: ModelLoader,
    /// It prepares a scene's text for the engine, also in the editor, which has an IO of its own.
    io: Arc<dyn ResourceIo>,
}

pub(super) fn register(resources: &ResourceManager, io: Arc<dyn ResourceIo>) {
    let state = resources.state();
    let mut loaders = state.loaders.safe_lock();
    if let Some(stock) = loaders.find::<ModelLoader>() {
        let stock = ModelLoader {
            resource_manager: stock.resource_manager.clone(),
            serialization_context: stock.serialization_context.clone(),
            dyn_type_constructors: stock.dyn_type_constructors.clone(),
            default_import_options: stock.default_import_options.clone(),
        };
        loaders.try_replace::<ModelLoader, _>(PrefabLoader { stock, io });
    }
}

impl ResourceLoader for PrefabLoader {
    /// The engine panics on some damaged files, on a thread of its own, and whoever waits for the
    /// file would then wait for ever.
    fn load(&self, path: PathBuf, _: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let mut loading = self.stock.load(path, self.io.clone());
        Box::pin(poll_fn(move |context| {
            catch_engine_panic(|| loading.as_mut().poll(context))
                .unwrap_or_else(|why| Poll::Ready(Err(LoadError::new(why))))
        }))
    }

    fn extensions(&self) -> &[&str] {
        self.stock.extensions()
    }

    fn is_native_extension(&self, extension: &str) -> bool {
        self.stock.is_native_extension(extension)
    }

    fn data_type_uuid(&self) -> Uuid {
        self.stock.data_type_uuid()
    }

    fn try_load_import_settings(
        &self,
        path: PathBuf,
        io: Arc<dyn ResourceIo>,
    ) -> BoxedImportOptionsLoaderFuture {
        self.stock.try_load_import_settings(path, io)
    }

    fn default_import_options(&self) -> Option<Box<dyn BaseImportOptions>> {
        self.stock.default_import_options()
    }
}
