//! A scene's terrain picture while it is being edited, and the file that it belongs in.

use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

use fyrox::core::log::Log;
use overburden_data::Picture;
use overburden_game::scene::Space;
use overburden_rules::scene::{Area, Canvas};

pub struct Ground {
    pub space: Space,
    /// Why the file could not be read or written.
    pub trouble: Option<String>,
    canvas: Canvas,
    file: Option<PathBuf>,
    /// When the file was last changed, as far as is known here.
    stamp: Option<SystemTime>,
    unsaved: bool,
    /// What has changed since the preview last asked.
    changed: Vec<Area>,
}

impl Default for Ground {
    fn default() -> Self {
        let canvas = Canvas::new(Picture::default());
        Self {
            space: Space::default(),
            trouble: None,
            canvas,
            file: None,
            stamp: None,
            unsaved: false,
            changed: Vec::new(),
        }
    }
}

impl Ground {
    pub fn picture(&self) -> &Picture {
        self.canvas.picture()
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub fn is_unsaved(&self) -> bool {
        self.unsaved
    }

    /// `edit` returns the area that it changed, if any.
    pub fn edit(&mut self, edit: impl FnOnce(&mut Canvas) -> Option<Area>) {
        if let Some(area) = edit(&mut self.canvas) {
            self.unsaved = true;
            self.changed.push(area);
        }
    }

    pub fn take_changes(&mut self) -> Vec<Area> {
        std::mem::take(&mut self.changed)
    }

    /// Reads the file if it is another one now, or if a paint program has changed it and nothing
    /// painted here would be lost. Returns whether it did.
    pub fn use_file(&mut self, file: Option<PathBuf>) -> bool {
        let stamp = file.as_deref().and_then(modified);
        if file == self.file && (stamp == self.stamp || self.unsaved) {
            return false;
        }
        self.save();
        let read = file.as_deref().map(Picture::open).transpose();
        self.trouble = read
            .as_ref()
            .err()
            .map(|error| format!("the terrain cannot be read: {error}"));
        let picture = read.ok().flatten().unwrap_or_default();
        self.changed = vec![Area::new(
            0,
            0,
            picture.width() as i32,
            picture.height() as i32,
        )];
        (self.canvas, self.file, self.stamp, self.unsaved) =
            (Canvas::new(picture), file, stamp, false);
        true
    }

    pub fn save(&mut self) {
        let Some(file) = self.file.as_deref().filter(|_| self.unsaved) else {
            return;
        };
        let kept = match modified(file) {
            stamp if stamp.is_none() || stamp == self.stamp => Ok(()),
            _ => keep_beside(file),
        };
        let saved = kept.and_then(|()| self.canvas.save(file).map_err(|error| error.to_string()));
        self.trouble = saved.err();
        match &self.trouble {
            Some(trouble) => Log::err(trouble),
            None => (self.stamp, self.unsaved) = (modified(file), false),
        }
    }
}

fn modified(file: &Path) -> Option<SystemTime> {
    file.metadata().ok()?.modified().ok()
}

/// Keeps what another program wrote while the brush was at work on the same picture.
fn keep_beside(file: &Path) -> Result<(), String> {
    let mut names = (1..).map(|number| file.with_extension(format!("outside-{number}.png")));
    let kept = names.find(|name| !name.exists()).unwrap_or_default();
    std::fs::copy(file, &kept)
        .map_err(|error| format!("{} cannot be written: {error}", kept.display()))?;
    Log::warn(format!(
        "{} was changed by another program: that is kept as {}",
        file.display(),
        kept.display()
    ));
    Ok(())
}
