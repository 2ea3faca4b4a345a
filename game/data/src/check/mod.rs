//! The one checker, which the command line, the game and the editor all use.
//!
//! All files are checked together, in passes that each take time in step with the data: parse,
//! collect the ids, read each entry against its shape, and then each kind's own review. No pass
//! stops at a fault, and none repeats what follows from a fault already reported.

mod names;
mod normal_form;
mod reader;
mod record;
mod review;
mod scene;
mod supply;
mod survey;

use std::path::Path;

pub(crate) use reader::id_fault;
pub(crate) use review::{Loaded, Review};
pub use scene::{Mention, Scene};
pub(crate) use supply::Supply;
pub use survey::EntryKey;
pub(crate) use survey::{Found, Survey};

use super::{
    Data, Problems,
    folder::{FileBytes, Pictures, read_sources, sources_of},
};

/// The outcome of a check.
#[derive(Debug)]
pub struct Report {
    /// `None` if the RON files have an error. An error in a scene leaves the data usable.
    pub data: Option<Data>,
    /// Errors and warnings.
    pub problems: Problems,
    survey: Survey,
}

impl Report {
    fn new(mut survey: Survey, scenes: &[Scene]) -> Self {
        let problems = survey.problems(Some(scenes));
        let data = survey.is_sound().then(|| std::mem::take(&mut survey.data));
        Self {
            data,
            problems,
            survey,
        }
    }

    /// The data as JSON, with every default and inherited field spelled out and no path in it.
    /// Files that mean the same give the same text.
    pub fn normal_form(&self) -> Option<String> {
        self.data.is_some().then(|| normal_form::of(&self.survey))
    }
}

/// Checks a data folder, and the ids that the scenes use.
pub fn check(folder: impl AsRef<Path>, scenes: &[Scene]) -> Report {
    let folder = folder.as_ref();
    Report::new(
        Survey::take(read_sources(folder), &mut Pictures::new(folder)),
        scenes,
    )
}

/// As [`check`], for RON files that the caller has read. Only pictures are read from `folder`.
pub fn check_files(
    files: impl IntoIterator<Item = FileBytes>,
    folder: impl AsRef<Path>,
    scenes: &[Scene],
) -> Report {
    let mut pictures = Pictures::new(folder.as_ref());
    Report::new(Survey::take(sources_of(files), &mut pictures), scenes)
}

/// The data of a folder, or every problem with it.
pub fn load(folder: impl AsRef<Path>) -> Result<Data, Problems> {
    let folder = folder.as_ref();
    Survey::take(read_sources(folder), &mut Pictures::new(folder)).into_data()
}

/// As [`load`], for RON files that the caller has read. Only pictures are read from `folder`.
pub fn load_files(
    files: impl IntoIterator<Item = FileBytes>,
    folder: impl AsRef<Path>,
) -> Result<Data, Problems> {
    Survey::take(sources_of(files), &mut Pictures::new(folder.as_ref())).into_data()
}
