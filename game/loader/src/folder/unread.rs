//! The files that nothing reads, each with a guess at what was meant.

use std::collections::BTreeSet;

use super::{DataFolder, has_extension, index::key, mods::ModReport};
use crate::{Problems, did_you_mean, later_counts, split_mod};

/// A guess looks at every path that was asked for, so only this many are made.
const MOST_GUESSES: usize = 200;

/// Whether a file is one for people to read, such as a README or a licence.
pub fn is_note(name: &str) -> bool {
    const NOTES: [&str; 9] = [
        "readme",
        "license",
        "licence",
        "copying",
        "notice",
        "credits",
        "authors",
        "changelog",
        "ofl",
    ];
    let own = key(name.rsplit('/').next().unwrap_or(name));
    let is_plain = !own.contains('.') || has_extension(&own, "txt") || has_extension(&own, "md");
    is_plain
        && own
            .split(|it: char| !it.is_alphabetic())
            .any(|word| NOTES.contains(&word))
}

impl DataFolder {
    /// Warns of the files that have had no effect. Call it once all that a game loads has been read.
    ///
    /// Any such file of a mod is reported. The data folder itself may hold spare art, so a file
    /// there is reported only if it is in the wrong format for a path that was asked for.
    pub fn unread(&self) -> Problems {
        let (usage, mut report) = (self.usage(), ModReport::default());
        let asked = BTreeSet::from_iter(usage.paths.iter().map(|path| key(split_mod(path).1)));
        let asked = Vec::from_iter(
            asked
                .into_iter()
                .filter(|path| !self.describes_another(path)),
        );
        let is_unread = |name: &&str| {
            !usage.names_read.contains(*name)
                && !usage.names_reported.contains(*name)
                && !is_note(name)
                && !self.describes_another(name)
        };
        for (count, name) in self.names().filter(is_unread).enumerate() {
            let (owner, path) = split_mod(name);
            let winner = self.index.find(path).filter(|&winner| winner != name);
            let (message, help) = match (owner, winner.map(|it| (it, split_mod(it).0))) {
                (_, Some((twin, other))) if other == owner => (
                    format!("this file is not read, because `{twin}` has the same name"),
                    "upper and lower case count as the same: remove one of them".to_owned(),
                ),
                (Some(own), Some((_, Some(later)))) if !self.follows(later, own) => (
                    format!("the mods `{own}` and `{later}` both have `{path}`"),
                    later_counts(later),
                ),
                (_, Some(_)) => continue,
                (_, None) => {
                    let asked = if count < MOST_GUESSES {
                        &asked[..]
                    } else {
                        &[]
                    };
                    let path = key(path);
                    let help = match (owner, in_other_format(&path, asked)) {
                        // It was found, and a file in another format went before it.
                        _ if asked.contains(&path) && owner.is_none() => continue,
                        _ if asked.contains(&path) => {
                            "a file of this name in another format is used".to_owned()
                        }
                        (None, _) if !is_exported(&path) => continue,
                        (_, Some(help)) => help,
                        (Some(_), None) => misplaced(&path, asked).unwrap_or(
                            "no file names it, and it replaces none that is used".to_owned(),
                        ),
                        (None, None) => continue,
                    };
                    ("nothing reads this file".to_owned(), help)
                }
            };
            let at = report.whole_file(name);
            report.findings.warning(at, message).help(help);
        }
        (report.findings).finish(self.location(), &report.sources, |_| None)
    }

    /// Whether a mod says that it comes after another, and so means to replace that one's files.
    fn follows(&self, later: &str, earlier: &str) -> bool {
        self.mod_named(later)
            .is_some_and(|it| it.after.iter().any(|id| id == earlier))
    }

    /// Whether a file is the id or the import options that an engine keeps beside another.
    fn describes_another(&self, name: &str) -> bool {
        has_extension(name, "meta") || has_extension(name, "options")
    }
}

/// Whether a file is a finished picture or sound, and not a paint program's own file.
fn is_exported(path: &str) -> bool {
    const FORMATS: [&str; 12] = [
        "jpg", "jpeg", "bmp", "gif", "webp", "tga", "opus", "m4a", "aac", "aif", "aiff", "wma",
    ];
    FORMATS.iter().any(|format| has_extension(path, format))
}

/// `art/coal.png.jpg` gives `art/coal`.
fn without_extensions(path: &str) -> &str {
    let start = path.rfind('/').map_or(0, |slash| slash + 1);
    path[start..]
        .find('.')
        .map_or(path, |dot| &path[..start + dot])
}

fn in_other_format(path: &str, asked: &[String]) -> Option<String> {
    let alike = asked
        .iter()
        .filter(|it| without_extensions(it) == without_extensions(path));
    let alike = Vec::from_iter(alike.map(String::as_str));
    (!alike.is_empty()).then(|| format!("save it as {}", crate::problem::one_of(alike)))
}

/// Offers the same file in another folder, or a like name in this one.
fn misplaced(path: &str, asked: &[String]) -> Option<String> {
    let parts = |path| {
        without_extensions(path)
            .rsplit_once('/')
            .unwrap_or(("", without_extensions(path)))
    };
    let (folder, own) = parts(path);
    let moved = asked
        .iter()
        .find(|it| it.rsplit('/').next() == path.rsplit('/').next());
    let beside = asked.iter().filter(|it| parts(it).0 == folder);
    let misspelt = || {
        let near = beside.filter(|it| did_you_mean(own, [parts(it).1]).is_some());
        near.min_by_key(|it| strsim::osa_distance(it, path))
    };
    moved
        .or_else(misspelt)
        .map(|meant| format!("did you mean `{meant}`?"))
}
