//! The settings as a RON file. One that cannot be used is reported and kept, never overwritten.

use std::{io, path::PathBuf};

use overburden_loader::{Location, Writing};
use ron::extensions::Extensions;
use serde::{Deserialize, Serialize};

use super::{Settings, UiScale, Zoom};

const VERSION: u32 = 1;
/// The largest file that is read. A real settings file has under 5,000 bytes.
const MEBIBYTES: u64 = 1;
const HEADING: &str = "// Overburden's settings. Whatever is left out has its default.\n";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    version: u32,
    #[serde(default)]
    settings: Settings,
}

/// The one field that a settings file of any version is sure to have.
#[derive(Deserialize)]
#[serde(rename = "Contents")]
struct Version {
    version: u32,
}

/// Why the settings could not be read or written, in words for the player.
#[derive(Debug)]
pub enum SettingsError {
    Unusable { path: PathBuf, why: Unusable },
    Unwritable { path: PathBuf, cause: io::Error },
}

/// What is wrong with a settings file.
#[derive(Debug)]
pub enum Unusable {
    /// A newer version of the game wrote it.
    Newer,
    /// The system, the parser or the check of its ranges said this.
    Other(String),
}

impl From<String> for Unusable {
    fn from(message: String) -> Self {
        Self::Other(message)
    }
}

impl Settings {
    /// The file's settings, or the defaults and what is wrong. No file at all is not wrong.
    pub fn load(path: &Location) -> (Self, Option<SettingsError>) {
        match read(path) {
            Ok(settings) => (settings, None),
            Err(why) => (
                Self::default(),
                Some(SettingsError::Unusable {
                    path: path.to_path_buf(),
                    why,
                }),
            ),
        }
    }

    /// Replaces the file whole. One that could not be used is first moved to `NAME.kept-N`.
    pub fn store(&self, path: &Location) -> Result<(), SettingsError> {
        let write = || {
            self.check().map_err(io::Error::other)?;
            let contents = Contents {
                version: VERSION,
                settings: self.clone(),
            };
            let style = ron::ser::PrettyConfig::new().compact_arrays(true);
            let text = ron::ser::to_string_pretty(&contents, style).map_err(io::Error::other)?;
            let _lock = path.lock()?;
            let draft = path.draft(format!("{HEADING}{text}\n").as_bytes(), Writing::Own)?;
            if read(path).is_err() {
                path.set_aside()?;
            }
            draft.swap_in()
        };
        write().map_err(|cause| SettingsError::Unwritable {
            path: path.to_path_buf(),
            cause,
        })
    }

    fn check(&self) -> Result<(), String> {
        if let UiScale::Fixed(scale) = self.ui_scale {
            within("ui_scale", scale, UiScale::RANGE)?;
        }
        if let Zoom::Pixels(pixels) = self.zoom {
            within("zoom", pixels, Zoom::RANGE)?;
        }
        within("music_volume", self.music_volume, 0.0..=1.0)?;
        within("effects_volume", self.effects_volume, 0.0..=1.0)?;
        within("volume", self.volume, 0.0..=1.0)
    }
}

fn within<T: PartialOrd + std::fmt::Display>(
    name: &str,
    value: T,
    range: std::ops::RangeInclusive<T>,
) -> Result<(), String> {
    match range.contains(&value) {
        true => Ok(()),
        false => Err(format!(
            "{name} is {value}, not from {} to {}",
            range.start(),
            range.end()
        )),
    }
}

fn read(path: &Location) -> Result<Settings, Unusable> {
    let bytes = match path.read_at_most(MEBIBYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Settings::default()),
        bytes => bytes.map_err(|error| error.to_string())?,
    };
    let text = &overburden_loader::decode(&bytes).map_err(|why| why.to_string())?;
    if ron::from_str(text).is_ok_and(|Version { version }| version > VERSION) {
        return Err(Unusable::Newer);
    }
    // By hand, `language: "de"` may be written without `Some`.
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let Contents { settings, .. } = options
        .from_str(text)
        .map_err(|error| format!("line {}: {}", error.span.start.line, error.code))?;
    settings.check()?;
    Ok(settings)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use overburden_data::Action;
    use overburden_loader::Memory;

    use super::*;
    use crate::settings::Button;

    #[test]
    fn what_is_stored_is_loaded_and_no_file_means_defaults() {
        let folder = tempfile::tempdir().unwrap();
        let path = Location::on_disk(folder.path()).join("new/settings.ron");
        let (mut settings, None) = Settings::load(&path) else {
            panic!("no file is no error")
        };
        settings.store(&path).unwrap();
        assert!(!fs::read_to_string(&path).unwrap().contains("language"));
        settings.language = Some("de".into());
        settings.ui_scale = UiScale::Fixed(1.25);
        settings
            .bindings
            .rebind(Action::Jump, 0, Button::Back.into())
            .unwrap();
        settings.bindings.clear(Action::Sort, 0);
        settings.store(&path).unwrap();
        assert_eq!(Settings::load(&path).0, settings);
    }

    #[test]
    fn in_memory_they_come_back_and_a_bad_file_is_kept() {
        let file = Location::from(Memory::new([("settings.ron", "(volum")])).join("settings.ron");
        let (mut settings, error) = Settings::load(&file);
        assert!(error.unwrap().to_string().contains("line 1"));
        settings.volume = 0.25;
        settings.store(&file).unwrap();
        assert!(matches!(Settings::load(&file), (loaded, None) if loaded == settings));
        assert_eq!(file.with_suffix("kept-1").read().unwrap(), b"(volum");
    }

    #[test]
    fn a_hand_written_file_may_have_a_byte_order_mark_and_leave_things_out() {
        let folder = tempfile::tempdir().unwrap();
        let path = Location::on_disk(folder.path()).join("settings.ron");
        let text = "\u{feff}(version: 1,\r\nsettings: (volume: 1, language: \"de\", bindings: {Sort: [\"KeyO\"]}))";
        fs::write(&path, text).unwrap();
        let settings = read(&path).unwrap();
        fs::write(
            &path,
            Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)),
        )
        .unwrap();
        assert_eq!(read(&path).unwrap(), settings, "as UTF-16");
        assert_eq!(settings.volume, 1.0);
        assert_eq!(settings.language.unwrap(), "de");
        let keys =
            [Action::Sort, Action::Jump].map(|action| settings.bindings.of(action)[0].to_string());
        assert_eq!(keys, ["KeyO", "KeyW"]);
    }

    #[test]
    fn a_bad_file_gives_its_cause_and_defaults_and_outlives_the_next_store() {
        let folder = tempfile::tempdir().unwrap();
        let path = Location::on_disk(folder.path()).join("settings.ron");
        let cases = [
            ("", "line 1"),
            ("(version: 1,\nsettings: (volum: 1))", "line 2"),
            ("(version: 1, settings: (volume: NaN))", "volume is NaN"),
            ("(version: 1, settings: (zoom: Pixels(0)))", "zoom is 0"),
            (
                "(version: 1, settings: (bindings: {Jump: [\"Spcae\"]}))",
                "Spcae",
            ),
            (
                "(version: 1, settings: (bindings: {Jump: [\"Escape\"]}))",
                "Escape",
            ),
            (
                "(version: 2, settings: (shadows: Soft(3)))",
                "newer version",
            ),
        ];
        for (number, (text, cause)) in (1..).zip(cases) {
            fs::write(&path, text).unwrap();
            let (settings, error) = Settings::load(&path);
            let message = error.unwrap().to_string();
            assert!(
                message.contains(cause) && message.contains("settings.ron"),
                "{message}"
            );
            assert_eq!(settings, Settings::default());
            settings.store(&path).unwrap();
            let kept = folder.path().join(format!("settings.ron.kept-{number}"));
            assert_eq!(fs::read_to_string(kept).unwrap(), text);
        }
    }
}
