//! Which file answers to each path, given a listing and a choice of mods.

use std::collections::{BTreeMap, HashMap};

use unicode_normalization::UnicodeNormalization;

use super::{
    Mod,
    listing::{Listing, Skipped},
    manifest::Manifest,
    mods::ModReport,
    order,
    unread::is_note,
};
use crate::{
    Location, MANIFEST, MODS, Problems, in_mod, limits,
    mod_names::{is_directly_in_mods, is_in_mods},
    split_mod,
    syntax::Source,
};

#[derive(Debug, Default)]
pub(super) struct Index {
    pub mods: Vec<Mod>,
    /// Each mod's place in `mods`, from 1.
    pub layers: HashMap<String, usize>,
    /// The files of the folder and of the mods that are on, by layer and then by name.
    pub names: Vec<String>,
    /// For each [`key`], the names of the files that have it, in that order. A mod's file has two
    /// keys: its path, and its whole name.
    files: BTreeMap<String, Vec<String>>,
    pub problems: Problems,
}

impl Index {
    pub fn new(folder: &Location, listing: &Listing, choices: &BTreeMap<String, bool>) -> Self {
        let mut report = ModReport::default();
        let mut index = Self {
            mods: find_mods(folder, listing, choices, &mut report),
            ..Self::default()
        };
        index.layers = index.mods.iter().map(|it| it.id.clone()).zip(1..).collect();
        index.add(listing.files.keys().filter(|name| !is_in_mods(name)));
        let mut by_mod = HashMap::<&str, Vec<_>>::new();
        for name in listing.files.keys() {
            match split_mod(name) {
                (Some(id), path) if !path.eq_ignore_ascii_case(MANIFEST) => {
                    by_mod.entry(id).or_default().push(name)
                }
                _ => {}
            }
        }
        let mut used = Vec::new();
        for place in 0..index.mods.len() {
            let names = by_mod
                .remove(index.mods[place].id.as_str())
                .unwrap_or_default();
            let paths = Vec::from_iter(names.iter().map(|name| split_mod(name).1));
            let inner = listing.inner_folder(&paths);
            let about = &mut index.mods[place];
            match &inner {
                _ if !about.on => {}
                Some(inner) => report.mod_is_too_deep(&about.id, inner),
                None => used.extend(names),
            }
            about.inner_folder = inner;
        }
        index.add(used);
        index.report_skipped(listing, &mut report);
        index.problems = (report.findings).finish(folder, &report.sources, |_| None);
        index
    }

    fn add<'a>(&mut self, names: impl IntoIterator<Item = &'a String>) {
        for name in names {
            self.names.push(name.clone());
            let (owner, path) = split_mod(name);
            // A folder `mods` within a mod must not pass for another mod.
            let path = Some(path).filter(|path| !is_in_mods(path));
            for path in path.into_iter().chain(owner.map(|_| name.as_str())) {
                self.files.entry(key(path)).or_default().push(name.clone());
            }
        }
    }

    pub fn layer_of(&self, name: &str) -> usize {
        split_mod(name)
            .0
            .and_then(|id| self.layers.get(id))
            .map_or(0, |&layer| layer)
    }

    pub fn find(&self, path: &str) -> Option<&str> {
        (!leads_outside(path)).then(|| winner(self.files.get(&key(path))?))?
    }

    /// Every file that has this path, from the first mod to the last.
    fn rivals(&self, path: &str) -> &[String] {
        self.files.get(&key(path)).map_or(&[], Vec::as_slice)
    }

    pub fn has_name(&self, name: &str) -> bool {
        self.rivals(name).iter().any(|known| known == name)
    }

    pub fn has_folder(&self, path: &str) -> bool {
        let prefix = key(path) + "/";
        let next = self.files.range(prefix.clone()..).next();
        !leads_outside(path) && next.is_some_and(|(key, _)| key.starts_with(&prefix))
    }

    /// The file that answers to each path.
    pub fn winners(&self) -> impl Iterator<Item = &str> {
        let paths = self.files.iter().filter(|(key, _)| !is_in_mods(key));
        paths.filter_map(|(_, names)| winner(names))
    }

    fn report_skipped(&self, listing: &Listing, report: &mut ModReport) {
        for about in self.mods.iter().filter(|it| it.on) {
            if let Some(zip) = listing.zips.get(&about.id)
                && let Err(why) = &zip.archive
            {
                let at = report.whole_file(&zip.name);
                (report
                    .findings
                    .error(at, format!("this mod is refused: {why}")))
                .help("remove it, or ask its maker for another");
            }
        }
        for (name, why) in &listing.skipped {
            let owner = split_mod(name).0.unwrap_or_default();
            let is_off = self
                .layers
                .get(owner)
                .is_some_and(|layer| !self.mods[layer - 1].on);
            if is_off && *why != Skipped::TooMany {
                continue;
            }
            let (at, findings) = (report.whole_file(name), &mut report.findings);
            match why {
                Skipped::Unreadable(why) if name.is_empty() => findings
                    .error(at, format!("the data folder cannot be opened: {why}"))
                    .help("name the folder that holds the game's RON files"),
                Skipped::Unreadable(why) => findings
                    .warning(at, format!("this cannot be read: {why}"))
                    .help("see that you may read it, and that a link leads to something"),
                Skipped::NameTaken => findings
                    .warning(
                        at,
                        "this zip is not read, because a folder beside it has its name",
                    )
                    .help("remove one of them"),
                Skipped::LeadsBack => findings
                    .warning(
                        at,
                        "this link is not followed, because it leads to a folder that holds it",
                    )
                    .help("remove it"),
                Skipped::LeadsOutOfMod => findings
                    .error(
                        at,
                        format!("this link leads out of the folder of the mod `{owner}`"),
                    )
                    .help("put a copy of what it leads to in its place"),
                Skipped::TooMany => findings
                    .error(
                        at,
                        format!(
                            "this is past the limit of {} files and folders",
                            limits::FILES
                        ),
                    )
                    .help("move what the game does not need out of the data folder"),
            };
        }
    }
}

fn find_mods(
    folder: &Location,
    listing: &Listing,
    choices: &BTreeMap<String, bool>,
    report: &mut ModReport,
) -> Vec<Mod> {
    let directly_in_mods = |name: &&String| is_directly_in_mods(name);
    for name in listing
        .files
        .keys()
        .filter(directly_in_mods)
        .filter(|name| !is_note(name))
    {
        let at = report.whole_file(name);
        (report.findings)
            .warning(
                at,
                "this file is not read, because a mod is a folder or a zip",
            )
            .help("move or unpack it into a folder of its own in `mods`");
    }
    let is_manifest = |name: &&String| split_mod(name).1.eq_ignore_ascii_case(MANIFEST);
    let manifests = listing.files.keys().filter(is_manifest);
    let manifests = HashMap::<_, _>::from_iter(manifests.map(|name| (split_mod(name).0, name)));
    let read = |name: &String| {
        let id = &name[MODS.len() + 1..];
        let file = manifests.get(&Some(id)).map(|name| name.as_str());
        let file = file
            .map(|name| Source::of_file(name, listing.read(folder, name, limits::FILE_MEBIBYTES)));
        let mut manifest = Manifest::read(id, file, choices.get(id).copied(), report);
        manifest.about.zip = listing.zips.get(id).map(|it| it.name.clone());
        manifest
    };
    let mods = listing
        .folders
        .iter()
        .filter(directly_in_mods)
        .map(read)
        .collect();
    order::sorted(mods, &mut report.findings)
}

impl ModReport {
    fn mod_is_too_deep(&mut self, id: &str, inner: &str) {
        let at = self.whole_file(&in_mod(id, inner));
        let message =
            format!("the mod `{id}` does nothing, because its files lie one folder too deep");
        let help = format!(
            "move what is in `{}` up into `{MODS}/{id}`",
            in_mod(id, inner)
        );
        self.findings.warning(at, message).help(help);
    }
}

/// A mod replaces a file, but not the `.meta` file beside it, whose id the scenes hold.
fn winner(names: &[String]) -> Option<&str> {
    let (first, last) = (names.first()?, names.last()?);
    Some(if has_extension(first, "meta") {
        first
    } else {
        last
    })
}

/// A path without the ways in which systems and people spell it differently.
pub(super) fn key(path: &str) -> String {
    let parts = path
        .split(['/', '\\'])
        .filter(|part| !matches!(*part, "" | "."));
    let joined = Vec::from_iter(parts).join("/").to_lowercase();
    if joined.is_ascii() {
        joined
    } else {
        joined.nfc().collect()
    }
}

/// Whether a name ends in a dot and this extension, in any case.
pub fn has_extension(name: &str, extension: &str) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, own)| own.eq_ignore_ascii_case(extension))
}

/// Whether a path could name something outside the data folder.
pub fn leads_outside(path: &str) -> bool {
    path.starts_with(['/', '\\'])
        || path.contains(':')
        || path.split(['/', '\\']).any(|part| part == "..")
}
