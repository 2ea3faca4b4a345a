//! The first pass: parses the files, lists their entries by id, and gives each entry its patches.

use super::{Analysis, Kinds};
use crate::{
    MANIFEST, did_you_mean, later_counts,
    problem::warning::{MOD_CLASH, NO_EFFECT},
    read::{FileEntry, PATCH, Part, parse_source},
    schema::{FileLayout, Kind, with_article},
    shorten, split_mod,
    syntax::{Node, Span, Syntax},
};

impl Analysis {
    pub(super) fn list_entries(&mut self) {
        let mut patches = Vec::new();
        for (file, source) in self.sources.clone().iter().enumerate() {
            let Some(kind) = self.kinds.of_file(&source.name) else {
                let (reason, help) = why_unread(self.kinds, &source.name);
                let message = format!("this file is not read, because {reason}");
                let finding = self.findings.warning(Span::start_of(file), message);
                finding.help(help);
                continue;
            };
            let tree = parse_source(source, file, &mut self.findings);
            match kind.files {
                FileLayout::Entries => patches.extend(self.list_rows(kind, &tree)),
                FileLayout::RecordEach | FileLayout::OneRecord => self.list_record(kind, tree.span),
            }
            self.trees.push(tree);
        }
        self.add_former_ids();
        for (kind, patch) in patches {
            self.attach(kind, patch);
        }
        self.parts.sort_by_key(|(part, _)| part.span);
    }

    fn add_entry(&mut self, kind: &'static Kind, id: String, named: bool, part: Part) {
        self.parts.push((part, self.entries.len()));
        self.entries.push(FileEntry {
            key: kind.key(id),
            kind,
            file: part.file,
            row: part.row,
            named,
            span: part.span,
            first_file: part.file,
            patches: Vec::new(),
            value: None,
        });
    }

    /// A file that is one record. In a mod it is a patch, if there is a file of that name before it.
    fn list_record(&mut self, kind: &'static Kind, span: Span) {
        let (file, row) = (span.file, None);
        let name = split_mod(&self.sources[file].name).1;
        let main = Some(kind.main_file()).filter(|main| name.eq_ignore_ascii_case(main));
        let (name, part) = (main.unwrap_or(name.to_owned()), Part { file, row, span });
        match self.ids.find(kind.noun, &name) {
            Some(known) if self.layers[file] > 0 => {
                self.entries[known.entry].patches.push(part);
                self.parts.push((part, known.entry));
            }
            _ => {
                let index = self.entries.len();
                self.ids.of(kind).insert(&name, index, None, span);
                self.add_entry(kind, name, true, part);
            }
        }
    }

    /// Lists the entries of a list file, and returns its patches.
    fn list_rows(&mut self, kind: &'static Kind, tree: &Node) -> Vec<(&'static Kind, Part)> {
        let (file, noun, mut patches) = (tree.span.file, kind.noun, Vec::new());
        let (source, ids) = (self.sources[file].clone(), self.ids.of(kind));
        if tree.is_broken() {
            // Any word may be an id, and a file that does not end its list may be half saved.
            let separator = |c: char| !c.is_alphanumeric() && c != '_' && c != '-';
            let words = source.text.split(separator).map(str::to_owned);
            ids.incomplete |= !source.text.trim_end().ends_with(']');
            ids.possible.extend(words);
            return patches;
        }
        let Syntax::List(list) = &tree.syntax else {
            let message = format!("this file must be a list of {noun} entries");
            let help = "put them between `[` and `]`";
            self.findings.error(tree.span, message).help(help);
            ids.incomplete = true;
            return patches;
        };
        for (number, node) in list.members.iter().map(|member| &member.value).enumerate() {
            let (row, span) = (Some(number), node.span);
            let part = Part { file, row, span };
            if node.field(PATCH).is_some() {
                patches.push((kind, part));
                continue;
            }
            if self.is_misspelt_patch(node) || self.replace_earlier(kind, node, part) {
                continue;
            }
            let (ids, findings) = (self.ids.of(kind), &mut self.findings);
            ids.entries += 1;
            if ids.entries > kind.most_entries {
                let message = format!("this {noun} is past the limit of {}", kind.most_entries);
                findings.error(span, message).help("remove some");
                ids.incomplete = true;
                break;
            }
            let id =
                (node.field("id")).and_then(|id| ids.add(noun, id, self.entries.len(), findings));
            let key = id.map_or_else(|| format!("{} #{}", source.name, number + 1), str::to_owned);
            self.add_entry(kind, key, id.is_some(), part);
        }
        patches
    }

    /// Reports a row that starts with a word like `patch`, so that it is not also said to lack
    /// every field of an entry.
    fn is_misspelt_patch(&mut self, node: &Node) -> bool {
        let first = node.members().first().and_then(|it| it.key.as_ref());
        let first = first.filter(|_| node.field("id").is_none());
        let Some((key, help)) = first.zip(first.and_then(|it| did_you_mean(&it.text, [PATCH])))
        else {
            return false;
        };
        let message = format!("there is no field `{}`", shorten(&key.text));
        self.findings.error(key.span, message).help(help);
        true
    }

    /// Puts a mod's entry in the place of the one that has its id before that mod, if there is one.
    fn replace_earlier(&mut self, kind: &'static Kind, node: &Node, part: Part) -> bool {
        let id = node.field("id");
        let known = id.and_then(|id| self.ids.find(kind.noun, id.text()?));
        let Some((id, index)) = id.zip(known.map(|known| known.entry)) else {
            return false;
        };
        let old = self.entries[index].own_part();
        if self.layers[old.file] == self.layers[part.file] {
            return false;
        }
        let entry = &mut self.entries[index];
        (entry.file, entry.row, entry.span) = (part.file, part.row, part.span);
        (self.ids.of(kind)).insert(&entry.key.id, index, None, id.span);
        self.parts.push((part, index));
        self.warn_of_replaced(index, old);
        true
    }

    /// Warns that what one mod says of an entry is lost, because a later mod has a whole entry.
    fn warn_of_replaced(&mut self, index: usize, lost: Part) {
        let entry = &self.entries[index];
        let mods = self.mod_of(lost.file).zip(self.mod_of(entry.file));
        // A mod with `only_in` replaces it in its own campaigns alone, as it means to.
        let Some((earlier, later)) = mods.filter(|_| !self.is_confined(entry.file)) else {
            return;
        };
        let id = &entry.key.id;
        let message = format!("the mod `{later}` replaces `{id}`, which the mod `{earlier}` sets");
        let help = format!(
            "{}; a `patch` would keep the other fields",
            later_counts(later)
        );
        let finding = self.findings.warning(entry.span, message);
        finding
            .named(MOD_CLASH)
            .related(lost.span, "first set here")
            .help(help);
    }

    fn add_former_ids(&mut self) {
        for (index, entry) in self.entries.iter().enumerate().filter(|(_, it)| it.named) {
            let was = entry.node(&self.trees).field("was");
            for row in was.into_iter().flat_map(Node::members) {
                let ids = self.ids.of(entry.kind);
                ids.add_former(&row.value, index, &entry.key.id, &mut self.findings);
            }
        }
    }

    /// Gives a patch to the entry that it names.
    fn attach(&mut self, kind: &'static Kind, patch: Part) {
        let (node, noun) = (patch.node(&self.trees), kind.noun);
        let target = node.field(PATCH).unwrap_or(node);
        let (at, is_empty) = (target.span, node.members().len() == 1);
        let Some(id) = target.text() else {
            let message = format!(
                "`patch` must be the id of {}, in quotes",
                with_article(noun)
            );
            self.findings.error(at, message);
            return;
        };
        let message = format!("there is no {noun} `{}` to patch", shorten(id));
        let Some(index) = self.ids.find(noun, id).map(|known| known.entry) else {
            let Some(other) = self
                .kinds
                .iter()
                .find(|it| self.ids.find(it.noun, id).is_some())
            else {
                return (self.ids).report_unknown(noun, id, at, message, &mut self.findings);
            };
            let (other, file) = (with_article(other.noun), other.main_file());
            let help = format!("`{id}` is {other}, so its patch belongs in {file}");
            self.findings.error(at, message).help(help);
            return;
        };
        self.parts.push((patch, index));
        let (entry, layer) = (&self.entries[index], self.layers[patch.file]);
        if self.layers[entry.first_file] > layer {
            let later = self.mod_of(entry.first_file).unwrap_or_default();
            let help = format!(
                "the mod `{later}` adds it later: write `after: [\"{later}\"]` in this mod's {MANIFEST}"
            );
            self.findings.error(at, message).help(help);
        } else if self.layers[entry.file] > layer {
            self.warn_of_replaced(index, patch);
        } else {
            if is_empty {
                let help = "give the fields that it changes after the id";
                let finding = self.findings.warning(at, "this patch changes nothing");
                finding.named(NO_EFFECT).help(help);
            }
            self.entries[index].patches.push(patch);
        }
    }
}

/// Why a RON file belongs to no kind, and what to do about it.
fn why_unread(kinds: Kinds, name: &str) -> (&'static str, String) {
    let (owner, name) = split_mod(name);
    if name.contains('/') {
        let folder = owner.map_or("the data folder", |_| "the mod's folder");
        return (
            "it is in a subfolder",
            format!("move it into {folder} itself"),
        );
    }
    let resembled = kinds
        .iter()
        .find(|kind| name.to_lowercase().contains(kind.stem));
    let main_files = Vec::from_iter(kinds.iter().map(Kind::main_file));
    let misspelt = main_files
        .iter()
        .find(|it| it.replace("s.ron", ".ron") == name);
    let help = match (name.strip_suffix(".txt"), resembled) {
        (Some(name), _) => format!("name it `{}`", shorten(name)),
        _ if owner.is_some() && did_you_mean(name, [MANIFEST]).is_some() => {
            format!("name it `{MANIFEST}`")
        }
        (_, Some(kind)) if kind.files == FileLayout::OneRecord => {
            format!("there is only one {}: move this into it", kind.main_file())
        }
        (_, Some(kind)) => format!("start its name with `{}_`", kind.stem),
        (None, None) => match misspelt {
            Some(file) => format!("name it `{file}`"),
            None => format!("if it holds items, name it `items_{}`", shorten(name)),
        },
    };
    ("its name is not that of any kind of data", help)
}
