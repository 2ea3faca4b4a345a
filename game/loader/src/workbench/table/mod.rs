//! Entries down and fields across, to compare many and to set many at once.
//!
//! A [`Table`] holds what the designer chose: columns, order, filter and selection. The values
//! come from the workbench each time, so a table never shows stale ones.

mod formula;
mod set;

use std::{
    cmp::Ordering,
    collections::{HashMap, HashSet},
};

use super::{
    Workbench,
    columns::{Column, cell, cell_text, columns},
    form::label,
    listing,
};
use crate::{
    EntryKey, Picture,
    schema::{Content, Kind, Origin, Shape, Value},
};

/// The column of a pool's table that is worked out, and cannot be set.
const ODDS: &str = "odds";
const FIRST_COLUMNS: usize = 8;

#[derive(Clone, Debug)]
pub struct Table {
    subject: Subject,
    row_shape: &'static Shape,
    fields: Vec<Column>,
    /// The paths of the fields that are columns.
    shown: HashSet<String>,
    sorted_by: Option<(String, SortOrder)>,
    filter: String,
    selected: HashSet<RowId>,
    /// Where a [`Select::Range`] starts.
    last_clicked: Option<RowId>,
}

#[derive(Clone, Debug)]
enum Subject {
    Kind(String),
    /// The rows of the list that an entry has at a path.
    List(EntryKey, String),
}

/// Names a row by its first field, so that a selection survives sorting, edits and reloads.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RowId {
    name: String,
    /// How many rows before it have the same name.
    namesakes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SortOrder {
    Ascending,
    Descending,
}

/// What a click on a row does to the selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Select {
    Only,
    Toggle,
    /// Selects all from the row that was last clicked to this one.
    Range,
}

/// A table as it is drawn: only the chosen columns, and the rows that pass the filter, in order.
#[derive(Clone, Debug, PartialEq)]
pub struct TableView {
    pub columns: Vec<TableColumn>,
    pub rows: Vec<TableRow>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TableColumn {
    /// What [`Table::sort_by`] and [`Table::set`] take: `stats.attack`.
    pub path: String,
    /// "Attack".
    pub label: String,
    pub doc: &'static str,
    pub sorted: Option<SortOrder>,
    pub editable: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TableRow {
    pub id: RowId,
    pub icon: Option<Picture>,
    pub selected: bool,
    pub cells: Vec<TableCell>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TableCell {
    /// Empty if the row has no such field.
    pub text: String,
    pub origin: Origin,
    number: Option<f64>,
}

/// A field that can be a column.
#[derive(Clone, Debug, PartialEq)]
pub struct TableField {
    pub path: String,
    pub doc: &'static str,
    pub shown: bool,
}

/// A row, and where its values are.
struct Row<'a> {
    id: RowId,
    entry: usize,
    /// What comes before a column's path, within the entry: nothing, or `entries.3.`.
    prefix: String,
    value: &'a Value,
    odds: Option<f64>,
}

impl RowId {
    /// An entry's id, or the first field of a list's row.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl Table {
    /// The entries of a kind, such as "item".
    pub fn of_kind(bench: &Workbench, noun: &str) -> Self {
        Self::new(bench, Subject::Kind(noun.to_owned()))
    }

    /// The rows of one of an entry's lists, with their odds if they have any.
    pub fn of_list(bench: &Workbench, key: EntryKey, path: &str) -> Self {
        Self::new(bench, Subject::List(key, path.to_owned()))
    }

    /// Takes the columns afresh. Call it when the data has changed, since a new stat is a new column.
    pub fn refresh(&mut self, bench: &Workbench) {
        let fresh = Self::new(bench, self.subject.clone());
        (self.row_shape, self.fields) = (fresh.row_shape, fresh.fields);
    }

    fn new(bench: &Workbench, subject: Subject) -> Self {
        let row_shape = subject.row_shape(bench).unwrap_or(&Shape::Flag);
        let mut fields = columns(row_shape);
        let is_telling = |column: &&Column| match column.shape {
            Shape::Whole(_) | Shape::Number(_) | Shape::Between(_) | Shape::Flag => true,
            Shape::List(..) => false,
            _ => column.required && !column.path.contains('.'),
        };
        let first = fields.iter().filter(is_telling).take(FIRST_COLUMNS);
        let mut shown = HashSet::from_iter(first.map(|column| column.path.clone()));
        if subject.with_odds(bench).is_some() {
            shown.insert(ODDS.into());
            fields.push(Column {
                path: ODDS.into(),
                doc: "The chance that it is drawn.",
                shape: &Shape::Flag,
                required: false,
            });
        }
        Self {
            subject,
            row_shape,
            fields,
            shown,
            sorted_by: None,
            filter: String::new(),
            selected: HashSet::new(),
            last_clicked: None,
        }
    }

    /// Every field that can be a column, in the order that columns have.
    pub fn fields(&self) -> Vec<TableField> {
        let field = |column: &Column| TableField {
            path: column.path.clone(),
            doc: column.doc,
            shown: self.shown.contains(&column.path),
        };
        self.fields.iter().map(field).collect()
    }

    pub fn toggle_column(&mut self, path: &str) {
        if !self.shown.remove(path) {
            self.shown.insert(path.to_owned());
        }
    }

    /// Sorts by a column, or reverses the order if it is sorted by that one. Empty cells come last.
    pub fn sort_by(&mut self, path: &str) {
        let order = match self.order_of(path) {
            Some(SortOrder::Ascending) => SortOrder::Descending,
            _ => SortOrder::Ascending,
        };
        self.sorted_by = Some((path.to_owned(), order));
    }

    /// Keeps the rows that have each of these words in some cell that is shown, in any case.
    pub fn set_filter(&mut self, words: &str) {
        self.filter = words.to_lowercase();
    }

    pub fn select(&mut self, bench: &Workbench, row: &RowId, how: Select) {
        if how != Select::Toggle {
            self.selected.clear();
        }
        if how == Select::Range {
            let rows = self.shown_rows(bench);
            let place = |id: &RowId| rows.iter().position(|(it, _)| it.id == *id);
            let start = self.last_clicked.as_ref().and_then(place);
            if let Some((start, end)) = start.zip(place(row)) {
                let range = &rows[start.min(end)..=start.max(end)];
                self.selected = range.iter().map(|(it, _)| it.id.clone()).collect();
                return;
            }
        }
        if !self.selected.remove(row) {
            self.selected.insert(row.clone());
        }
        self.last_clicked = Some(row.clone());
    }

    /// Selects the rows that pass the filter.
    pub fn select_all(&mut self, bench: &Workbench) {
        let rows = self.shown_rows(bench).into_iter();
        self.selected = rows.map(|(row, _)| row.id).collect();
    }

    pub fn select_none(&mut self) {
        self.selected.clear();
    }

    pub fn view(&self, bench: &Workbench) -> TableView {
        let column = |column: &Column| TableColumn {
            path: column.path.clone(),
            label: label(column.path.rsplit('.').next().unwrap_or_default()),
            doc: column.doc,
            sorted: self.order_of(&column.path),
            editable: is_editable(column),
        };
        let row = |(row, cells): (Row, _)| TableRow {
            icon: self.icon(bench, &row),
            selected: self.selected.contains(&row.id),
            id: row.id,
            cells,
        };
        TableView {
            columns: self.columns().map(column).collect(),
            rows: self.shown_rows(bench).into_iter().map(row).collect(),
        }
    }

    fn columns(&self) -> impl Iterator<Item = &Column> {
        (self.fields.iter()).filter(|column| self.shown.contains(&column.path))
    }

    fn order_of(&self, path: &str) -> Option<SortOrder> {
        let (sorted, order) = self.sorted_by.as_ref()?;
        (sorted == path).then_some(*order)
    }

    /// The rows that pass the filter, in order, with their cells.
    fn shown_rows<'a>(&self, bench: &'a Workbench) -> Vec<(Row<'a>, Vec<TableCell>)> {
        let with_cells = |row: Row<'a>| {
            let cells = Vec::from_iter(self.columns().map(|column| self.cell(&row, column)));
            let texts = Vec::from_iter(cells.iter().map(|cell| cell.text.to_lowercase()));
            let is_there = |word| texts.iter().any(|text| text.contains(word));
            (self.filter.split_whitespace().all(is_there)).then_some((row, cells))
        };
        let mut rows = Vec::from_iter(self.rows(bench).into_iter().filter_map(with_cells));
        let mut orders = self.columns().map(|it| self.order_of(&it.path)).enumerate();
        if let Some((at, order)) = orders.find_map(|(at, order)| Some((at, order?))) {
            rows.sort_by(|(_, a), (_, b)| a[at].compare(&b[at], order));
        }
        rows
    }

    fn rows<'a>(&self, bench: &'a Workbench) -> Vec<Row<'a>> {
        let mut seen = HashMap::new();
        let mut row = |name: String, entry, prefix, value, odds| {
            let count = seen.entry(name.clone()).or_insert(0);
            let namesakes = std::mem::replace(count, *count + 1);
            Row {
                id: RowId { name, namesakes },
                entry,
                prefix,
                value,
                odds,
            }
        };
        let entries = &bench.analysis.entries;
        match &self.subject {
            Subject::Kind(noun) => (entries.iter().enumerate())
                .filter(|(_, entry)| entry.key.kind == noun)
                .map(|(at, it)| row(it.key.id.clone(), at, String::new(), it.value(), None))
                .collect(),
            Subject::List(key, path) => {
                let Some(entry) = bench.position(key) else {
                    return Vec::new();
                };
                let list = path.split('.').fold(entries[entry].value(), Value::field);
                let odds = self.subject.with_odds(bench).map(|key| bench.odds(key));
                let odds = odds.unwrap_or_default();
                let rows = list.written_rows().iter().enumerate().map(|(at, value)| {
                    let first = value.fields().map(|(_, it)| it.text()).next();
                    let name = first.unwrap_or_default().to_owned();
                    row(
                        name,
                        entry,
                        format!("{path}.{at}."),
                        value,
                        odds.get(at).copied(),
                    )
                });
                rows.collect()
            }
        }
    }

    fn cell(&self, row: &Row, column: &Column) -> TableCell {
        let (text, origin, number) = match (cell(self.row_shape, row.value, &column.path), row.odds)
        {
            (Some(step), _) => {
                let number = match step.value.content {
                    Content::Number(number) => Some(number),
                    Content::Between(range) => Some(f64::from(range.min + range.max) / 2.0),
                    _ => None,
                };
                (cell_text(&step), step.value.origin, number)
            }
            (None, Some(odds)) if column.path == ODDS => {
                (format!("{:.1}%", odds * 100.0), Origin::Default, Some(odds))
            }
            _ => (String::new(), Origin::Default, None),
        };
        TableCell {
            text,
            origin,
            number,
        }
    }

    /// An entry's own picture, or that of the entry which a list's row names.
    fn icon(&self, bench: &Workbench, row: &Row) -> Option<Picture> {
        let entry = match (&self.subject, self.fields.first()?.shape) {
            (Subject::Kind(_), _) => row.entry,
            (Subject::List(..), Shape::Reference(noun)) => bench.index_of(noun, &row.id.name)?,
            (Subject::List(..), _) => return None,
        };
        listing::icon(&bench.analysis.entries[entry])
    }
}

impl Subject {
    fn row_shape(&self, bench: &Workbench) -> Option<&'static Shape> {
        let kinds = bench.analysis.kinds;
        let (key, path) = match self {
            Self::Kind(noun) => return kinds.named(noun).map(Kind::shape),
            Self::List(key, path) => (key, path),
        };
        let list = columns(kinds.named(key.kind)?.shape())
            .into_iter()
            .find(|it| it.path == *path)?;
        match list.shape.required() {
            Shape::List(row, _) => Some(row),
            _ => None,
        }
    }

    /// The entry whose list this is, if its rows have odds.
    fn with_odds(&self, bench: &Workbench) -> Option<&EntryKey> {
        let Self::List(key, path) = self else {
            return None;
        };
        (bench.analysis.kinds.named(key.kind)?.row_odds?.0 == path).then_some(key)
    }
}

impl TableCell {
    fn compare(&self, other: &Self, order: SortOrder) -> Ordering {
        let ascending = match self.number.zip(other.number) {
            Some((own, other)) => own.total_cmp(&other),
            None => self.text.to_lowercase().cmp(&other.text.to_lowercase()),
        };
        let empty_last = self.text.is_empty().cmp(&other.text.is_empty());
        empty_last.then(match order {
            SortOrder::Ascending => ascending,
            SortOrder::Descending => ascending.reverse(),
        })
    }
}

/// An id is changed by renaming, and a list through its rows.
fn is_editable(column: &Column) -> bool {
    column.path != ODDS && !matches!(column.shape, Shape::Id | Shape::List(..))
}
