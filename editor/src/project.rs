//! The data folder, as all the tools share it.

use std::sync::Arc;

use fyrox::asset::manager::ResourceManager;
use overburden_data::{Data, Scene, Scenes};
use overburden_game::{
    assets::{cover_data, reload_pictures},
    inspect,
};
use overburden_inventory_fyrox::{resources::DataResources, theme::Icons};
use overburden_loader::{DataFolder, FolderWatch, split_mod, workbench::Workbench};

use crate::pickers::Choices;

/// The engine's editor knows only this folder, below the working directory.
pub const DATA: &str = "data";

pub struct Project {
    pub workbench: Workbench,
    /// The last that was free of errors.
    pub data: Arc<Data>,
    pub icons: Icons,
    pub choices: Choices,
    files: DataResources,
    /// Every scene: as it is in the editor if it is open, and otherwise as it was saved.
    scenes: Vec<Scene>,
    seen: Option<u64>,
    changes: FolderWatch,
}

impl Project {
    pub fn open(files: DataResources) -> Self {
        let mut workbench = Workbench::open(overburden_data::kinds(), &files.folder());
        let scenes = inspect(workbench.folder()).scenes;
        workbench.set_other_files(Scenes(scenes.clone()));
        Self {
            changes: FolderWatch::new(workbench.folder()),
            workbench,
            data: Arc::default(),
            icons: Icons::default(),
            choices: Choices::default(),
            files,
            scenes,
            seen: None,
        }
    }

    pub fn folder(&self) -> &DataFolder {
        self.workbench.folder()
    }

    /// Shows the data with the mod that a file lies in, if it lies in one. `file` is a path within
    /// the data folder.
    pub fn switch_on_mod_of(&mut self, file: &str) {
        if let (Some(id), _) = split_mod(&file.replace('\\', "/")) {
            // The checker tells of a folder that is no mod.
            _ = self.workbench.switch_mod(id, true);
        }
    }

    /// Follows edits, its own and other programs'. Returns whether there is new data, or other mods.
    pub fn refresh(&mut self, resources: &ResourceManager) -> bool {
        if self.changes.poll(self.workbench.folder()).is_some() {
            self.workbench.refresh();
        }
        let revision = self.workbench.revision();
        if self.seen == Some(revision) {
            return false;
        }
        let before = self.files.folder();
        self.files.set_folder(self.folder());
        let changed = self.workbench.folder().changes_since(&before);
        // The engine's own pickers list its registry, and it notices no file in a new folder.
        if self.folder().names().ne(before.names()) {
            resources.update_or_load_registry();
        }
        reload_pictures(resources, &changed);
        let mods_changed = before.mods() != self.folder().mods();
        if mods_changed {
            self.scenes = inspect(self.folder()).scenes;
            self.workbench.set_other_files(Scenes(self.scenes.clone()));
        }
        self.seen = Some(self.workbench.revision());
        let fresh = self
            .workbench
            .data::<Data>()
            .filter(|&data| *data != *self.data);
        let fresh = fresh.map(|data| Arc::new(data.clone()));
        if let Some(data) = &fresh {
            cover_data(data);
            self.files.replace(data.inventory_files(), resources);
            (self.data, self.icons) = (data.clone(), Icons::default());
        }
        self.choices.update(&self.workbench, &self.data);
        fresh.is_some() || mods_changed
    }

    /// Has the checker look at a scene as it is now.
    pub fn describe(&mut self, scene: Scene) {
        self.scenes.retain(|known| known.file() != scene.file());
        self.scenes.push(scene);
        self.workbench.set_other_files(Scenes(self.scenes.clone()));
    }
}
