//! Works out what a new id changes in the files. It writes nothing, so a text editor can use it too.

use std::{collections::BTreeSet, ops::Range};

use super::{
    EditError,
    entries::{NOT_OWN, require_good_syntax, unused_key},
    ron_text::quoted,
    splice::Splices,
};
use crate::{
    EntryKey,
    check::Analysis,
    id::written_name,
    read::{Spelling, id_advice},
    syntax::{Node, Syntax},
};

const NO_ID: EditError = EditError::Impossible("this goes by its file's name, and has no id");
const REPLACES: EditError =
    EditError::Impossible("this replaces an earlier entry, and must keep that one's id");

/// Bytes of a file, and the text that takes their place.
pub type Replacement = (Range<usize>, String);

/// For each source, what [`Workbench::rename`](super::Workbench::rename) would replace in order to give
/// an entry this id. If a `layer` asks, the entry must be that layer's own.
pub fn renaming(
    analysis: &Analysis,
    entry: usize,
    id: &str,
    layer: Option<usize>,
) -> Result<Vec<Vec<Replacement>>, EditError> {
    let (_, splices) = splices(analysis, entry, id, layer)?;
    Ok(splices.into_iter().map(Splices::into_list).collect())
}

/// The entry's new key, and the changes to each source.
pub(super) fn splices<'a>(
    analysis: &'a Analysis,
    index: usize,
    id: &str,
    asking_layer: Option<usize>,
) -> Result<(EntryKey, Vec<Splices<'a>>), EditError> {
    require_good_syntax(analysis)?;
    let entry = &analysis.entries[index];
    let layer = analysis.layers[entry.file];
    entry.row.ok_or(NO_ID)?;
    if asking_layer.is_some_and(|it| it != layer) {
        return Err(NOT_OWN);
    } else if entry.first_file != entry.file {
        return Err(REPLACES);
    }
    let mut splices = Vec::from_iter(analysis.sources.iter().map(|it| Splices::new(it)));
    let is_own =
        |id: &str| (analysis.ids.find(entry.key.kind, id)).is_some_and(|it| it.entry == index);
    let renamed = match unused_key(analysis, entry.kind, id) {
        Err(EditError::Taken(id)) if id == entry.key.id => return Ok((entry.key.clone(), splices)),
        // An entry may take back one of its own former ids.
        Err(EditError::Taken(id)) if is_own(&id) => entry.kind.key(id),
        other => other?,
    };
    let references = analysis.references.iter();
    let references = references.filter(|it| it.to == index && analysis.layers[it.at.file] == layer);
    for (at, spelling) in BTreeSet::from_iter(references.map(|it| (it.at, it.spelling))) {
        splices[at.file].replace(at.range(), spelling.write(&renamed.id));
    }
    let (own_file, node) = (&mut splices[entry.file], entry.node(&analysis.trees));
    own_file.put(node, "id", &quoted(&renamed.id));
    if entry.named && id_advice(&entry.key.id).is_none() {
        keep_former_id(own_file, node, &quoted(&entry.key.id), &renamed.id);
    }
    Ok((renamed, splices))
}

impl Spelling {
    /// An id as RON.
    pub fn write(self, id: &str) -> String {
        match self {
            Self::Quoted => quoted(id),
            Self::BareName => written_name(id),
            Self::FieldName => as_field_name(id),
        }
    }
}

/// Adds the quoted id `old` to `was`, in place of `new` if that is there.
fn keep_former_id(splices: &mut Splices, entry: &Node, old: &str, new: &str) {
    let Some(was) = entry.field("was") else {
        if let Some(id) = entry.members().iter().find(|member| member.is("id")) {
            splices.insert_after(id, &format!("was: [{old}]"));
        }
        return;
    };
    let taken_back = was.members().iter().find(|it| it.value.text() == Some(new));
    match (&was.syntax, taken_back) {
        (Syntax::List(_), Some(row)) => splices.replace_value(&row.value, old),
        (Syntax::List(_), None) => splices.append(was, old),
        (Syntax::Text(it), _) => {
            splices.replace_value(was, &format!("[{}, {old}]", quoted(&it.value)))
        }
        _ => splices.replace_value(was, &format!("[{old}]")),
    }
}

/// RON takes a name with a `-`, or one that starts with a digit, only in its raw form.
fn as_field_name(id: &str) -> String {
    let is_raw = id.contains('-') || id.starts_with(|it: char| it.is_ascii_digit());
    format!("{}{id}", if is_raw { "r#" } else { "" })
}
