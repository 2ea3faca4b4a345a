//! The one checker, which the command line, the game and the editor all use.
//!
//! The loader reads the files. This fills in the [`Data`], runs each kind's own review, and checks
//! what the scenes ask of the data.

mod item_sources;
mod scene;

use std::{ops::Deref, sync::Arc};

pub(crate) use item_sources::ItemSources;
use overburden_loader::{
    DataFolder, Problems,
    check::{Analysis, Pictures},
    schema::{FileLayout, Kind},
    syntax::Source,
};
pub use scene::{Mention, Scene};

use crate::{
    Data,
    definition::{Definition, kinds},
};

/// The loader's analysis of some files, with the data that they hold.
#[derive(Debug)]
pub(crate) struct Checked {
    analysis: Analysis,
    /// It has placeholders where the files have errors.
    pub data: Data,
}

impl Checked {
    pub fn of(sources: Vec<Arc<Source>>, pictures: &mut Pictures) -> Self {
        let (mut analysis, mut data) = (Analysis::of(kinds(), sources, pictures), Data::default());
        for kind in Definition::all() {
            (kind.store)(&mut data, analysis.entries_of(kind.noun));
        }
        for kind in Definition::all() {
            analysis.review(kind.noun, |review| (kind.review)(&data, review));
        }
        Self { analysis, data }
    }

    pub fn into_data(self) -> Result<Data, Problems> {
        match self.is_valid() {
            true => Ok(self.data),
            false => Err(self.problems(None)),
        }
    }

    /// Which items nobody can obtain can be said only when the scenes are given.
    pub fn problems(&self, scenes: Option<&[Scene]>) -> Problems {
        let files = scenes
            .unwrap_or_default()
            .iter()
            .map(|scene| scene.source.clone());
        self.analysis.problems(files, |review| {
            for (file, scene) in (self.sources.len()..).zip(scenes.unwrap_or_default()) {
                scene.check(file, &self.ids, review.findings);
            }
            if scenes.is_some() {
                scene::require_campaigns_scenes(&self.data, review);
            }
            if let Some(scenes) = scenes.filter(|_| self.is_valid()) {
                item_sources::warn_of_unobtainable(&self.data, scenes, review);

                scene::review_places(&self.data, scenes, review);
                scene::warn_of_unplaced(&self.data, scenes, review);
            }
        })
    }
}

impl Deref for Checked {
    type Target = Analysis;

    fn deref(&self) -> &Analysis {
        &self.analysis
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
    /// The data as JSON, with every default and inherited field spelled out and no path in it.
    /// Files that mean the same give the same text.
    pub fn normal_form(&self) -> Option<String> {
        self.data.as_ref()?;
        let on_disk = || self.analysis.sources.iter().filter(|source| !source.absent);
        let is_present = |kind: &&Kind| {
            on_disk()
                .filter_map(|source| kinds().of_file(&source.name))
                .any(|own| own.noun == kind.noun)
        };
        let kinds = kinds().iter().filter(is_present).map(|kind| {
            let own = self
                .analysis
                .entries
                .iter()
                .filter(|entry| entry.key.kind == kind.noun);
            let mut entries = own.filter_map(|entry| {
                let json = entry.value.as_ref()?.normal_form(kind.shape());
                Some((entry.key.id.trim_end_matches(".ron"), json))
            });
            let json = match kind.files {
                FileLayout::Entries => entries.map(|(_, entry)| entry).collect(),
                FileLayout::RecordEach => entries.collect(),
                FileLayout::OneRecord => entries.next().unwrap_or_default().1,
            };
            (kind.stem, json)
        });
        let mut all: serde_json::Value = kinds.collect();
        all.sort_all_objects();
        Some(format!("{all:#}"))
    }
}

/// Checks a data folder with its mods, and the ids that the scenes use.
pub fn check(folder: &DataFolder, scenes: &[Scene]) -> Report {
    let checked = Checked::of(kinds().read(folder), &mut Pictures::new(folder));
    let problems = checked.problems(Some(scenes));
    Report {
        data: checked.is_valid().then_some(checked.data),
        problems,
        analysis: checked.analysis,
    }
}

/// The data of a folder with its mods, or every problem with it.
pub fn load(folder: &DataFolder) -> Result<Data, Problems> {
    Checked::of(kinds().read(folder), &mut Pictures::new(folder)).into_data()
}
