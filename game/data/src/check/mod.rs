//! The one checker, which the command line, the game and the editor all use.
//!
//! The loader reads the files and has each kind review them. This adds what the scenes ask of the data.

mod scene;

use std::sync::Arc;

use overburden_loader::{
    DataFolder, Problems,
    check::{Analysis, OtherFiles, Review},
    syntax::Source,
};
pub(crate) use scene::item_sources;
pub use scene::{Mention, Scene, is_prefab};

use crate::{Data, kinds};

/// All the scenes of a data folder.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scenes(pub Vec<Scene>);

impl OtherFiles for Scenes {
    fn sources(&self) -> Vec<Arc<Source>> {
        self.0.iter().map(|scene| scene.source.clone()).collect()
    }

    fn review(&self, review: &mut Review) {
        let (analysis, scenes) = (review.analysis, &self.0);
        for (file, scene) in (analysis.sources.len()..).zip(scenes) {
            scene.check(file, &analysis.ids, review.findings);
        }
        scene::require_campaigns_scenes(analysis.data(), review);
        if analysis.is_valid() {
            scene::warn_of_unobtainable(analysis.data(), scenes, review);
            scene::review_places(analysis.data(), scenes, review);
            scene::review_named_nodes(analysis.data(), scenes, review);
            scene::warn_of_unplaced(analysis.data(), scenes, review);
        }
    }

    fn uses(&self, is_it: &dyn Fn(&str, &str) -> bool) -> Vec<String> {
        let all = self
            .0
            .iter()
            .flat_map(|scene| scene.mentions.iter().map(move |it| (scene, it)));
        let uses = all.filter(|(_, it)| is_it(it.noun, &it.id));
        uses.map(|(scene, it)| format!("node `{}` ({})", it.node, scene.file()))
            .collect()
    }
}

/// The outcome of a check.
#[derive(Debug)]
pub struct Report {
    /// `None` if the RON files have an error. An error in a scene leaves the data usable.
    pub data: Option<Data>,
    /// Errors and warnings.
    pub problems: Problems,
    analysis: Analysis,
}

impl Report {
    /// Checks the ids that the scenes use, against files that have been read.
    pub fn of(analysis: Analysis, scenes: &[Scene]) -> Self {
        Self {
            data: analysis.is_valid().then(|| analysis.data::<Data>().clone()),
            problems: analysis.problems(Some(&Scenes(scenes.to_vec()))),
            analysis,
        }
    }

    /// The data as JSON, with every default and inherited field spelled out and no path in it.
    /// Files that mean the same give the same text.
    pub fn normal_form(&self) -> Option<String> {
        self.data
            .as_ref()
            .map(|_| format!("{:#}", self.analysis.normal_form()))
    }
}

/// Checks a data folder with its mods, and the ids that the scenes use.
pub fn check(folder: &DataFolder, scenes: &[Scene]) -> Report {
    Report::of(Analysis::of_folder(kinds(), folder), scenes)
}

/// The data of a folder with its mods, or every problem with it.
pub fn load(folder: &DataFolder) -> Result<Data, Problems> {
    let shared = Analysis::of_folder(kinds(), folder).valid_data();
    shared.map(Arc::unwrap_or_clone)
}
