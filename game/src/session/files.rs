//! The data folder as the game has taken it, and the watch for changes to it.

use std::sync::Arc;

use fyrox::asset::manager::ResourceManager;
use overburden_data::Data;
use overburden_inventory_fyrox::resources::DataResources;
use overburden_loader::{DataFolder, Mod, Watch};
use overburden_rules::{save::Playing, scene::SceneLayout};

use crate::scene::{BrokenScenes, Playable, SceneSource, Unplayable};

pub struct Files {
    pub(super) watch: Watch<Data>,
    pub(super) resources: DataResources,
    /// The last data that was accepted, before it is translated.
    pub(super) data: Arc<Data>,
    /// The same in the player's language. Every game starts from this, and never from the last
    /// game's own data, which a sandbox has changed.
    pub(super) translated: Arc<Data>,
    pub(super) source: SceneSource,
    /// What the scene has where, which a new game starts from.
    pub scene: SceneLayout,
    pub(super) rooms: Vec<SceneLayout>,
    pub(super) broken_scenes: BrokenScenes,
}

impl Files {
    pub(super) fn new(
        playable: &Playable,
        broken_scenes: BrokenScenes,
        resources: DataResources,
    ) -> Self {
        Self {
            watch: Watch::new(
                overburden_data::kinds(),
                &playable.reader.folder,
                playable.data.clone(),
            ),
            resources,
            data: playable.data.clone(),
            translated: playable.data.clone(),
            source: playable.source.clone(),
            scene: playable.open.layout.clone(),
            rooms: playable.open.rooms.clone(),
            broken_scenes,
        }
    }

    pub(super) fn folder(&self) -> &DataFolder {
        self.watch.folder()
    }

    /// Every mod, on or off, in the order in which they apply.
    pub fn mods(&self) -> &[Mod] {
        self.folder().mods()
    }

    /// Opens a scene from the files as they stand.
    pub(super) fn open(
        &self,
        source: SceneSource,
    ) -> impl Future<Output = Result<Playable, Unplayable>> + use<> {
        let (folder, data) = (self.folder().clone(), self.watch.data().clone());
        async move { Playable::open(&folder, data, source).await }
    }

    /// Has the resources follow data that the game has taken.
    pub(super) fn accept(&mut self, data: Arc<Data>, resources: &ResourceManager) {
        self.resources.replace(data.inventory_files(), resources);
        self.data = data;
    }

    pub(super) fn errors_of_other_scenes(&self) -> impl Iterator<Item = String> {
        self.broken_scenes
            .iter()
            .flat_map(|(_, errors)| errors.clone())
    }

    /// What a save must fit, to be loaded in place of the game.
    pub(super) fn playing(&self) -> Playing<'_> {
        Playing {
            data: &self.translated,
            scene: &self.scene,
            mods: self.mods(),
        }
    }
}
