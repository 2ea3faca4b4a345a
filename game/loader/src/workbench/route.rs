//! Decides in which file and where each edit is written.
//!
//! With no mod chosen, a value is changed where it is written, and one that is inherited or a default
//! becomes the entry's own, unless a mod has a say in it. With a mod chosen, only that mod's files change: what it does not have
//! yet goes into a patch. A patch changes a list through `add`, `remove` and `change`, so that it
//! combines with other mods, and restates the list only for a row that has no name of its own.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use super::{
    EditError,
    batch::{Action, Edit},
    crossing::Unmodded,
    fields::{PathStep, follow_path},
    rewrite::{Rewrite, Rewrites},
    ron_text::quoted,
    target::Target,
};
use crate::{
    check::Analysis,
    read::{FileEntry, PATCH, Part, Verb},
    schema::{Origin, Shape, Value},
    syntax::{Node, Source, Span},
};

/// The sources with one round of edits made.
pub(super) fn edited(
    analysis: &Analysis,
    target: Option<Target>,
    edits: &[Edit],
) -> Result<Vec<Arc<Source>>, EditError> {
    let (mut row_names, unmodded) = (RowNames::new(), Unmodded::new(analysis));
    let mut route = |edit| Route::new(analysis, &unmodded, target, edit, &mut row_names);
    let routes: Vec<Route> = edits.iter().map(&mut route).collect::<Result<_, _>>()?;
    // If one edit has a list restated, the others must be made in that text too.
    let restating = routes.iter().filter(|it| it.way == Way::Restated);
    let restated: HashSet<_> = restating.filter_map(Route::list_identity).collect();
    let mut rewrites = Rewrites::new(analysis);
    for mut route in routes {
        if (route.list_identity()).is_some_and(|list| restated.contains(&list)) {
            route.way = Way::Restated;
        }
        route.refuse_if_overridden()?;
        route.refuse_to_copy_another_mod()?;
        route.write(&mut rewrites);
    }
    rewrites.apply()
}

/// For each list that has been looked at, how many of its rows have each name.
type RowNames<'a> = HashMap<*const Value, HashMap<&'a str, usize>>;

struct Route<'a> {
    analysis: &'a Analysis,
    entry: &'a FileEntry,
    action: &'a Action,
    steps: Vec<PathStep<'a>>,
    /// The layer that is written into.
    target: Target<'a>,
    /// The depth of the first list on the path.
    list: Option<usize>,
    way: Way,
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    /// Within the value of the step at this depth, which the layer has written at this place.
    InPlace(usize, Span),
    /// Down from the layer's text for the entry.
    ByFields,
    /// Through `add`, `remove` or `change`.
    ByVerb(Verb),
    /// As `ByFields`, with the whole list written out.
    Restated,
}

impl<'a> Route<'a> {
    fn new(
        analysis: &'a Analysis,
        unmodded: &Unmodded,
        target: Option<Target<'a>>,
        edit: &'a Edit,
        row_names: &mut RowNames<'a>,
    ) -> Result<Self, EditError> {
        let steps = follow_path(analysis, edit.entry, &edit.path);
        let steps = steps.ok_or_else(|| EditError::Gone(edit.path.clone()))?;
        let entry = &analysis.entries[edit.entry];
        let is_list = |step: &PathStep| matches!(step.shape.required(), Shape::List(..));
        let mut route = Self {
            analysis,
            entry,
            action: &edit.action,
            list: steps.iter().position(is_list),
            steps,
            target: target.unwrap_or_else(|| Target::of_file(analysis, entry.file)),
            way: Way::ByFields,
        };
        if target.is_none() {
            route.target = Target::of_file(analysis, route.home_file(unmodded, edit.entry)?);
        }
        route.way = route.choose_way(row_names);
        Ok(route)
    }

    /// The file whose layer gets the edit when no mod is chosen.
    fn home_file(&self, unmodded: &Unmodded, entry: usize) -> Result<usize, EditError> {
        let (analysis, own, leaf) = (self.analysis, self.entry.file, self.steps.len() - 1);
        let written = (self.steps.iter()).rposition(|step| step.value.origin == Origin::Written);
        let file = written.map_or(own, |depth| self.steps[depth].value.at.file);
        let patcher = (analysis.mod_of(file)).filter(|&id| Some(id) != analysis.mod_of(own));
        // A list that is not written yet is written as a whole.
        let depth = self.list.unwrap_or(leaf);
        if written >= Some(depth) {
            let is_shared = || self.steps[depth].whole_node(analysis).is_none();
            let is_replaced = self.list == Some(leaf) && matches!(self.action, Action::Set(_));
            let doubt = match is_replaced {
                true => "its rows cannot be moved past each other",
                false => "a new last row may be meant for it or not",
            };
            return match patcher {
                Some(id) if (is_replaced || self.adds_to_the_end()) && is_shared() => {
                    let list = self.named(depth);
                    let cause = format!("the mod `{id}` changes {list}, so {doubt}");
                    Err(EditError::Crossing(cause))
                }
                _ => Ok(file),
            };
        }
        let is_unmodded = || unmodded.has_the_same(entry, &self.path_to(depth));
        match patcher {
            _ if analysis.mod_of(own).is_none() && is_unmodded() => Ok(own),
            None if analysis.mod_of(own).is_none() => Err(EditError::Crossing(format!(
                "{} follows from what a mod sets, but would go into the game's own files",
                self.named(depth)
            ))),
            _ => Ok(file),
        }
    }

    /// Whether the edit adds rows to the end of the first list on the path.
    fn adds_to_the_end(&self) -> bool {
        match (self.action, self.list.map(|depth| &self.steps[depth..])) {
            (Action::Append(_), Some([_])) => true,
            (Action::InsertAfter(_), Some([list, row])) => {
                (list.value.rows().last()).is_some_and(|last| std::ptr::eq(last, row.value))
            }
            _ => false,
        }
    }

    fn path_to(&self, depth: usize) -> String {
        Vec::from_iter(self.steps[..=depth].iter().map(|step| step.name)).join(".")
    }

    /// "`price` of `coal`".
    fn named(&self, depth: usize) -> String {
        format!("`{}` of `{}`", self.path_to(depth), self.entry.key.id)
    }

    fn choose_way(&self, row_names: &mut RowNames<'a>) -> Way {
        let leaf = self.steps.len() - 1;
        // A group above the rows may be spread over several patches, so it is reached by name.
        let first = self.list.map_or(leaf, |list| leaf.min(list + 1));
        let own = |depth: usize| Some(Way::InPlace(depth, self.own_place(&self.steps[depth])?));
        if let Some(way) = (first..=leaf).rev().find_map(own) {
            return way;
        }
        let Some(depth) = self.list else {
            return Way::ByFields;
        };
        let list = self.steps[depth].value;
        if list.origin != Origin::Written && self.own_part() == Some(self.entry.own_part()) {
            return Way::ByFields;
        }
        let Some(row) = self.steps.get(depth + 1).map(|step| step.value) else {
            return match self.action {
                Action::Append(_) => Way::ByVerb(Verb::Add),
                _ => Way::Restated,
            };
        };
        let counts = row_names.entry(list).or_insert_with(|| count_names(list));
        let has_name = !row.row_name().is_empty() && counts[row.row_name()] == 1;
        let renames = self.steps[leaf].value.text() == row.row_name();
        match (self.action, leaf == depth + 1) {
            // With another row's name, it would also get the changes that are meant for that row.
            (Action::Set(ron), _) if renames && counts.contains_key(ron.trim_matches('"')) => {
                Way::Restated
            }
            (_, false) if has_name || self.own_change().is_some() => Way::ByVerb(Verb::Change),
            (Action::Remove, true) if has_name => Way::ByVerb(Verb::Remove),
            (Action::InsertAfter(_), true) if self.adds_to_the_end() => Way::ByVerb(Verb::Add),
            _ => Way::Restated,
        }
    }

    fn list_identity(&self) -> Option<*const Value> {
        Some(self.steps[self.list?].value)
    }

    fn is_own(&self, file: usize) -> bool {
        self.analysis.layers[file] == self.target.layer
    }

    /// Where the layer has written a step's value, if it has.
    fn own_place(&self, step: &PathStep) -> Option<Span> {
        let node = step.whole_node(self.analysis)?;
        self.is_own(node.span.file).then_some(node.span)
    }

    /// The layer's last text for the entry: the entry itself, or a patch.
    fn own_part(&self) -> Option<Part> {
        self.entry.parts().rev().find(|part| self.is_own(part.file))
    }

    /// The layer's row in `change` for the row that the path leads through.
    fn own_change(&self) -> Option<&'a Node> {
        let row = self.steps.get(self.list? + 1)?.value;
        let mut places = row.fields().filter(|(_, it)| it.origin == Origin::Written);
        places.find_map(|(_, Value { at, .. })| {
            let path = self.analysis.trees[at.file].path_to(*at)?;
            let group = &path.get(path.len().checked_sub(2)?)?.1.value;
            (self.is_own(at.file) && group.field(PATCH).is_some()).then_some(group)
        })
    }

    /// Fails if the edit would have no effect, because a later mod has the last word.
    fn refuse_if_overridden(&self) -> Result<(), EditError> {
        let (analysis, leaf) = (self.analysis, self.steps.len() - 1);
        let places = |(depth, step): (usize, &PathStep)| {
            let is_replaced = depth == leaf && matches!(self.action, Action::Set(_));
            let is_restated = self.way == Way::Restated && self.list == Some(depth);
            let is_row = step.name.parse::<usize>().is_ok();
            let is_whole_list = self.list == Some(depth) && step.whole_node(analysis).is_some();
            match step.value.origin {
                Origin::Written if is_replaced || is_restated => step.value.written_places(),
                Origin::Written if is_row || is_whole_list => vec![step.value.at],
                _ => Vec::new(),
            }
        };
        let places = self.steps.iter().enumerate().flat_map(places);
        let mut files = places.map(|at| at.file).chain([self.entry.file]);
        match files.find(|&file| analysis.layers[file] > self.target.layer) {
            Some(file) => {
                Err((self.target).overridden_by(analysis.mod_of(file), &self.named(leaf)))
            }
            None => Ok(()),
        }
    }

    /// A list that is restated would keep another mod's rows when that mod is off. That is right
    /// only in a mod which says that it builds on the other.
    fn refuse_to_copy_another_mod(&self) -> Result<(), EditError> {
        let (Some(depth), Way::Restated, Some(own)) = (self.list, self.way, self.target.id) else {
            return Ok(());
        };
        let mods = self.analysis.folder.mods().iter().filter(|it| it.id == own);
        let builds_on = Vec::from_iter(mods.flat_map(|it| &it.after).map(String::as_str));
        let places = self.steps[depth].value.written_places();
        let mut owners = places.iter().filter_map(|at| self.analysis.mod_of(at.file));
        match owners.find(|id| *id != own && !builds_on.contains(id)) {
            Some(other) => Err(EditError::Crossing(format!(
                "this would copy all {} into `{own}`, with what the mod `{other}` has there, \
                 though `{own}` lacks `after: [\"{other}\"]`",
                self.named(depth)
            ))),
            None => Ok(()),
        }
    }

    fn write(&self, rewrites: &mut Rewrites) {
        let depth = self.list.unwrap_or_default();
        let leaf = match self.way {
            Way::InPlace(depth, at) => {
                let step = &self.steps[depth];
                let home = rewrites.at(at);
                home.brackets_if_none(|| step.as_brackets());
                descend(home, &self.steps[depth + 1..])
            }
            Way::ByFields => descend(self.home(rewrites), &self.steps),
            Way::Restated => {
                self.drop_verbs(rewrites);
                let list = descend(self.home(rewrites), &self.steps[..=depth]);
                list.is_written_anew = true;
                descend(list, &self.steps[depth + 1..])
            }
            Way::ByVerb(Verb::Change) => {
                let row = match self.own_change() {
                    Some(row) => rewrites.at(row.span),
                    None => (self.verb_list(rewrites, Verb::Change))
                        .new_row(format!("({PATCH}: {})", self.selector())),
                };
                descend(row, &self.steps[depth + 2..])
            }
            Way::ByVerb(Verb::Remove) => {
                if let Some(row) = self.own_change() {
                    rewrites.at(row.span).is_removed = true;
                }
                let list = self.verb_list(rewrites, Verb::Remove);
                return list.appended.push(self.selector());
            }
            Way::ByVerb(Verb::Add) => {
                let list = self.verb_list(rewrites, Verb::Add);
                return list.appended.extend_from_slice(self.action.rows());
            }
        };
        match self.action {
            Action::Set(ron) => leaf.ron = Some(ron.clone()),
            Action::Append(rows) => leaf.appended.extend_from_slice(rows),
            Action::InsertBefore(rows) => leaf.before.extend_from_slice(rows),
            Action::InsertAfter(rows) => leaf.after.extend_from_slice(rows),
            Action::Remove => leaf.is_removed = true,
        }
    }

    /// The layer's text for the entry. If it has none, that is a new patch.
    fn home<'r>(&self, rewrites: &'r mut Rewrites) -> &'r mut Rewrite {
        let (entry, analysis) = (self.entry, self.analysis);
        match (self.own_part(), entry.row) {
            (Some(part), _) => rewrites.at(part.span),
            (None, None) => rewrites.file(&self.target.file(analysis, &entry.key.id)),
            (None, Some(_)) => {
                let file = rewrites.file(&self.target.file(analysis, &entry.kind.main_file()));
                file.new_row(format!("({PATCH}: {})", quoted(&entry.key.id)))
            }
        }
    }

    /// The rows that a verb has for the path's list.
    fn verb_list<'r>(&self, rewrites: &'r mut Rewrites, verb: Verb) -> &'r mut Rewrite {
        let depth = self.list.unwrap_or_default();
        let lists = self.home(rewrites).part(verb.name(), || "()".into());
        descend(lists, &self.steps[..depth]).part(self.steps[depth].name, || "[]".into())
    }

    /// The RON that names the path's row, as it is before the layer changes it.
    fn selector(&self) -> String {
        match self.own_change().and_then(|row| row.field(PATCH)) {
            Some(Node { span, .. }) => self.analysis.sources[span.file].text[span.range()].into(),
            None => quoted(
                self.steps[self.list.unwrap_or_default() + 1]
                    .value
                    .row_name(),
            ),
        }
    }

    /// A list that is restated has the layer's own additions and removals in it.
    fn drop_verbs(&self, rewrites: &mut Rewrites) {
        let names = || {
            self.steps[..=self.list.unwrap_or_default()]
                .iter()
                .map(|it| it.name)
        };
        for part in self.entry.parts().filter(|part| self.is_own(part.file)) {
            let node = part.node(&self.analysis.trees);
            let lists = Verb::ALL
                .iter()
                .filter_map(|verb| names().try_fold(node.field(verb.name())?, Node::field));
            lists.for_each(|list| rewrites.at(list.span).is_removed = true);
        }
    }
}

fn descend<'r>(from: &'r mut Rewrite, steps: &[PathStep]) -> &'r mut Rewrite {
    (steps.iter()).fold(from, |group, step| {
        group.part(step.name, || step.as_brackets())
    })
}

fn count_names(list: &Value) -> HashMap<&str, usize> {
    let mut counts = HashMap::new();
    for row in list.rows() {
        *counts.entry(row.row_name()).or_default() += 1;
    }
    counts
}
