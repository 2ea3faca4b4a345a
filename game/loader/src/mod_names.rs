//! How the files of mods are named within the data folder.

/// The folder of the mods, within the data folder.
pub const MODS: &str = "mods";
/// The file in which a mod describes itself.
pub const MANIFEST: &str = "mod.ron";

/// `mods/iron/items.ron` gives `iron` and `items.ron`, and a name outside the mods gives itself.
pub fn split_mod(name: &str) -> (Option<&str>, &str) {
    let in_mods = name
        .split_once('/')
        .filter(|(top, _)| top.eq_ignore_ascii_case(MODS));
    match in_mods.and_then(|(_, rest)| rest.split_once('/')) {
        Some((id, path)) => (Some(id), path),
        None => (None, name),
    }
}

/// The help for two mods that disagree.
pub fn later_counts(later: &str) -> String {
    format!("`{later}` comes later and wins, unless `after` in {MANIFEST} changes the order")
}

/// Whether a name is that of something in `mods/`.
pub(crate) fn is_in_mods(name: &str) -> bool {
    name.split_once('/')
        .is_some_and(|(top, _)| top.eq_ignore_ascii_case(MODS))
}

/// Whether a name is that of something in `mods/` itself, and not within a mod.
pub(crate) fn is_directly_in_mods(name: &str) -> bool {
    is_in_mods(name) && name.matches('/').count() == 1
}

/// The name within the data folder of a mod's file.
pub fn in_mod(id: &str, path: &str) -> String {
    format!("{MODS}/{id}/{path}")
}
