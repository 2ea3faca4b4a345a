//! The RON files of a data folder, in the order in which they are read.

use std::{collections::HashMap, sync::Arc};

use super::Kinds;
use crate::{
    DataFolder, has_extension, split_mod,
    syntax::{Node, Source, parse},
};

/// Whether a file is RON. Notepad adds a `.txt`: such a file is not read, but is worth a warning.
pub fn is_data_file(name: &str) -> bool {
    has_extension(name.strip_suffix(".txt").unwrap_or(name), "ron")
}

impl Kinds {
    /// Reads every RON file of the folder and of the mods that are on. A main file that is missing
    /// becomes an error, unless the kind has one built in.
    pub fn read(self, folder: &DataFolder) -> Vec<Arc<Source>> {
        let names = Vec::from_iter(folder.names().filter(|name| is_data_file(name)));
        let mut sources = Vec::from_iter(names.iter().map(|name| Arc::new(folder.source(name))));
        for kind in self.iter().filter(|kind| kind.has_main_file()) {
            let main = kind.main_file();
            if !names.iter().any(|name| name.eq_ignore_ascii_case(&main)) {
                sources.push(Arc::new(match kind.built_in {
                    None => folder.source(&main),
                    Some(ron) => Source::absent(&main, ron),
                }));
            }
        }
        self.sort(&mut sources, folder);
        sources
    }

    /// The folder's own files come first and then each mod's, by kind, the main one before the
    /// others. Files of no kind are last.
    pub fn sort(self, sources: &mut [Arc<Source>], folder: &DataFolder) {
        sources.sort_by_cached_key(|source| {
            let (layer, name) = (folder.layer_of(&source.name), split_mod(&source.name).1);
            let kind = self.of_file(&source.name);
            let place = kind.and_then(|kind| self.iter().position(|it| it.noun == kind.noun));
            let is_main = kind.is_some_and(|kind| name.eq_ignore_ascii_case(&kind.main_file()));
            (kind.is_none(), layer, place, !is_main, name.to_owned())
        });
    }
}

/// Each text that is first written in a mod's RON file, with that mod's layer. A translation from an
/// earlier layer cannot be of such a text.
pub fn texts_of_mods(kinds: Kinds, folder: &DataFolder) -> HashMap<String, usize> {
    fn collect(node: &Node, layer: usize, texts: &mut HashMap<String, usize>) {
        if let Some(text) = node.text() {
            texts.entry(text.to_owned()).or_insert(layer);
        }
        node.members()
            .iter()
            .for_each(|member| collect(&member.value, layer, texts));
    }
    let mut texts = HashMap::new();
    if folder.mods().iter().any(|it| it.on) {
        let mut sources = kinds.read(folder);
        sources.sort_by_key(|source| folder.layer_of(&source.name));
        for source in sources {
            if let Ok(tree) = parse(&source.text, 0) {
                collect(&tree, folder.layer_of(&source.name), &mut texts);
            }
        }
    }
    texts.retain(|_, layer| *layer > 0);
    texts
}
