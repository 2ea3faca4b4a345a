//! The engine's loaders of prefabs and pictures, reading what the mods put in a file's place. The
//! editor needs this, since it has an IO of its own, which knows nothing of mods.

use std::{
    future::poll_fn,
    path::{Path, PathBuf},
    sync::Arc,
    task::Poll,
};

use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedImportOptionsLoaderFuture, BoxedLoaderFuture, ResourceLoader},
        manager::ResourceManager,
        options::BaseImportOptions,
        state::LoadError,
    },
    core::{SafeLock, uuid::Uuid},
    resource::{
        model::loader::ModelLoader,
        texture::{
            TextureImportOptions, TextureMagnificationFilter, TextureMinificationFilter,
            TextureWrapMode, loader::TextureLoader,
        },
    },
};
use overburden_inventory_fyrox::resources::DataResources;

use super::{resource_io, within};
use crate::failure::catch_engine_panic;

struct FromFolder<L> {
    stock: L,
    files: DataResources,
}

pub(super) fn register(resources: &ResourceManager, files: &DataResources) {
    let state = resources.state();
    let mut loaders = state.loaders.safe_lock();
    if let Some(stock) = loaders.find::<ModelLoader>() {
        let stock = ModelLoader {
            resource_manager: stock.resource_manager.clone(),
            serialization_context: stock.serialization_context.clone(),
            dyn_type_constructors: stock.dyn_type_constructors.clone(),
            default_import_options: stock.default_import_options.clone(),
        };
        loaders.try_replace::<ModelLoader, _>(FromFolder {
            stock,
            files: files.clone(),
        });
    }
    // Every picture is taken for pixel art.
    let stock = TextureLoader {
        default_import_options: TextureImportOptions::default()
            .with_minification_filter(TextureMinificationFilter::Nearest)
            .with_magnification_filter(TextureMagnificationFilter::Nearest)
            .with_s_wrap_mode(TextureWrapMode::ClampToEdge)
            .with_t_wrap_mode(TextureWrapMode::ClampToEdge)
            .with_anisotropy(1.0),
    };
    loaders.try_replace::<TextureLoader, _>(FromFolder {
        stock,
        files: files.clone(),
    });
}

impl<L> FromFolder<L> {
    /// The editor also shows files that the folder does not know: new ones, and those of a mod that is off.
    fn io_for(&self, path: &Path, engines: Arc<dyn ResourceIo>) -> Arc<dyn ResourceIo> {
        match self.files.folder().find(&within(path)) {
            Some(_) => resource_io(&self.files),
            None => engines,
        }
    }
}

impl<L: ResourceLoader> ResourceLoader for FromFolder<L> {
    /// The engine panics on some damaged files, on a thread of its own, and whoever waits for the
    /// file would then wait for ever.
    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let io = self.io_for(&path, io);
        let mut loading = self.stock.load(path, io);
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
