//! What one check of a folder has found, kept for the requests that follow it.

use std::{collections::HashMap, sync::Arc};

use lsp_types::Url;
use overburden_loader::{
    Location, Node, Problems,
    check::{Analysis, Kinds},
    syntax::Source,
};

use super::OpenFiles;
use crate::document::Document;

pub struct Snapshot {
    top: Location,
    pub analysis: Arc<Analysis>,
    pub problems: Problems,
    /// One for each source of the analysis.
    pub documents: Vec<Arc<Document>>,
    /// The last analysis in which every file parsed. It knows the values in a file that is being typed.
    last_whole: Option<Arc<Analysis>>,
}

impl Snapshot {
    pub fn new(
        top: &Location,
        analysis: Analysis,
        problems: Problems,
        open: &OpenFiles,
        last: Option<&Self>,
    ) -> Self {
        let analysis = Arc::new(analysis);
        let earlier = last.iter().flat_map(|it| &it.documents);
        let earlier = HashMap::<_, _>::from_iter(earlier.map(|it| (it.name(), it)));
        let document = |source: &Arc<Source>| {
            // A file that has not changed keeps its outline.
            let same = (earlier.get(source.name.as_str()))
                .filter(|it| it.version.is_none() && it.source == *source);
            let known = open.get(&source.name).or(same.copied()).cloned();
            known.unwrap_or_else(|| {
                Document::new(source.clone(), saved_uri(top, &source.name), None)
            })
        };
        Self {
            top: top.clone(),
            documents: analysis.sources.iter().map(document).collect(),
            last_whole: match analysis.trees.iter().any(|it| it.is_broken()) {
                true => last.and_then(|it| it.last_whole.clone()),
                false => Some(analysis.clone()),
            },
            analysis,
            problems,
        }
    }

    /// Where the editor finds a file of the folder, if it can open it.
    pub fn uri(&self, name: &str) -> Option<Url> {
        match self.documents.iter().find(|it| it.name() == name) {
            Some(document) => document.uri.clone(),
            None => saved_uri(&self.top, name),
        }
    }

    /// The kinds, with the fields that the vocabularies last gave them.
    pub fn kinds(&self) -> Kinds {
        let Analysis {
            kinds,
            sources,
            trees,
            ..
        } = &*self.analysis;
        let is_vocabulary = |source: &Source| {
            kinds
                .of_file(&source.name)
                .is_some_and(|it| it.is_vocabulary)
        };
        let lacks_some = (sources.iter().zip(trees))
            .any(|(source, tree)| tree.is_broken() && is_vocabulary(source));
        self.last_whole
            .as_ref()
            .filter(|_| lacks_some)
            .map_or(*kinds, |it| it.kinds)
    }

    /// The latest analysis that has an entry, and the entry's index there.
    pub fn find(&self, noun: &str, id: &str) -> Option<(&Analysis, usize)> {
        let mut analyses = [&self.analysis].into_iter().chain(&self.last_whole);
        analyses.find_map(|it| Some((&**it, it.ids.find(noun, id)?.entry)))
    }
}

fn saved_uri(top: &Location, name: &str) -> Option<Url> {
    let file = top.join(name);
    file.is(Node::File)
        .then(|| Url::from_file_path(&file).ok())?
}
