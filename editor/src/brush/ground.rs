//! A scene's terrain picture while it is being edited, and the file that it belongs in.

use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

use fyrox::core::log::Log;
use overburden_game::space::Space;
use overburden_loader::{Location, Picture, Writing};
use overburden_rules::scene::Canvas;
use overburden_sand::Area;

#[derive(Default)]
pub struct Ground {
    pub space: Space,
    /// Why the file could not be read or written.
    pub trouble: Option<String>,
    canvas: Canvas,
    file: Option<PathBuf>,
    /// When the file was last changed, as far as is known here.
    stamp: Option<SystemTime>,
    unsaved: bool,
    /// What has changed since the preview last took this.
    pub changed: Option<Area>,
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
            self.changed = Some(self.changed.map_or(area, |it| it.union(area)));
        }
    }

    /// Reads the file if it is another one now, or if a paint program has changed it and nothing
    /// painted here would be lost. Returns whether it did.
    pub fn use_file(&mut self, file: Option<PathBuf>) -> bool {
        let stamp = file.as_deref().and_then(modified);
        if file == self.file && (stamp == self.stamp || self.unsaved) {
            return false;
        }
        self.save();
        let read = file
            .as_ref()
            .map(|it| Picture::open(&Location::on_disk(it)))
            .transpose();
        self.trouble = read
            .as_ref()
            .err()
            .map(|error| format!("the terrain cannot be read: {error}"));
        self.canvas = Canvas::new(read.ok().flatten().unwrap_or_default());
        self.changed = Some(self.canvas.area());
        (self.file, self.stamp, self.unsaved) = (file, stamp, false);
        true
    }

    pub fn save(&mut self) {
        let Some(file) = self.file.as_deref().filter(|_| self.unsaved) else {
            return;
        };
        let file = &Location::on_disk(file);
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
    Location::on_disk(file).status().ok()?.modified
}

/// Keeps what another program wrote while the brush was at work on the same picture.
fn keep_beside(file: &Location) -> Result<(), String> {
    let stem = file.with_path(file.with_extension(""));
    let kept = stem.free_name(|number| format!("outside-{number}.png"));
    file.read()
        .and_then(|png| kept.write(&png, Writing::Shared))
        .map_err(|error| format!("{} cannot be written: {error}", kept.display()))?;
    Log::warn(format!(
        "{} was changed by another program: that is kept as {}",
        file.display(),
        kept.display()
    ));
    Ok(())
}
