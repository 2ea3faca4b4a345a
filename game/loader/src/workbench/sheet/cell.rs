//! One value as a cell that a spreadsheet leaves alone, and one cell as a value again.

use super::{
    list,
    number::{self, MEANT, NotANumber},
};
use crate::{
    check::Analysis,
    schema::{Content, Kind, Origin, Record, Shape},
    shorten,
    workbench::{
        Workbench,
        batch::Action,
        columns::{self, cell_text, fitted, is_text},
        fields::PathStep,
        ron_text::{self, quoted},
    },
};

/// Put before text that a spreadsheet would take for a formula, a number, a date or a truth value.
pub(super) const GUARD: char = '\'';
/// The truth values that are exported. To a spreadsheet they are plain words.
const YES_AND_NO: [&str; 2] = ["yes", "no"];
/// A spreadsheet saves `true` and `false` in its own language.
const TRUE_AND_FALSE: [[&str; 2]; 7] = [
    ["true", "false"],
    ["wahr", "falsch"],
    ["vrai", "faux"],
    ["verdadero", "falso"],
    ["vero", "falso"],
    ["verdadeiro", "falso"],
    ["waar", "onwaar"],
];
/// How the names of the months begin in those languages. A spreadsheet takes `mar1` for a date.
const MONTHS: &str = "jan gen ene feb fev fév mar mär mrz maa mrt apr avr abr may mai mag mei jun \
                      jui giu jul lug aug aoû ago sep set oct okt ott out nov dec déc dez dic";

/// What an entry has in a column. `None` if there is no such entry, or it has no such field.
pub(super) fn find<'a>(
    analysis: &'a Analysis,
    kind: &'static Kind,
    id: &str,
    path: &'a str,
) -> Option<PathStep<'a>> {
    let entry = &analysis.entries[analysis.ids.find(kind.noun, id)?.entry];
    columns::cell(kind.shape(), entry.value(), path)
}

pub(super) fn export(step: Option<PathStep>) -> String {
    let Some(step) = step else {
        return String::new();
    };
    match (&step.value.content, step.shape.required()) {
        (Content::Number(value), _) => number::write(*value),
        // A spreadsheet would make a date of `3-8`.
        (Content::Between(it), _) if it.min != it.max => format!("{} to {}", it.min, it.max),
        (_, Shape::Flag | Shape::Record(_)) => meaning(&cell_text(&step), step.shape),
        (_, Shape::List(..) | Shape::Picture) => guarded(&cell_text(&step)),
        (_, shape) if is_text(shape) => guarded(&cell_text(&step)),
        _ => cell_text(&step),
    }
}

/// One spelling for all those that a spreadsheet may give a cell when it saves it.
pub(super) fn meaning(cell: &str, shape: &Shape) -> String {
    let text = unguarded(cell.trim()).trim();
    let spelt = match shape.required() {
        Shape::Flag | Shape::Record(_) => flag(text).map(|it| YES_AND_NO[usize::from(!it)].into()),
        Shape::Choice(..) | Shape::Colour => Some(text.to_lowercase()),
        Shape::Name(_) => Some(ron_text::same_name(text)),
        _ if is_number(shape) => number::read(text)
            .ok()
            .map(|it| format!("{:.11e}", it + 0.0)),
        _ => None,
    };
    spelt.unwrap_or_else(|| with_plain_line_ends(text))
}

pub(super) fn is_number(shape: &Shape) -> bool {
    matches!(
        shape.required(),
        Shape::Whole(_) | Shape::Number(_) | Shape::Between(_)
    )
}

pub(super) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn flag(text: &str) -> Option<bool> {
    let mut pairs = [YES_AND_NO, ["1", "0"]].into_iter().chain(TRUE_AND_FALSE);
    let place = pairs.find_map(|pair| pair.iter().position(|it| it.eq_ignore_ascii_case(text)));
    place.map(|place| place == 0)
}

pub(super) fn guarded(text: &str) -> String {
    match needs_guard(text) {
        true => format!("{GUARD}{text}"),
        false => text.to_owned(),
    }
}

pub(super) fn unguarded(cell: &str) -> &str {
    let bare = cell.strip_prefix(GUARD);
    bare.filter(|bare| needs_guard(bare)).unwrap_or(cell)
}

/// Text that only looks guarded needs a guard too, or it would lose its own apostrophe.
fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| c == GUARD || c.is_whitespace());
    let text = text.trim_end().to_lowercase();
    text.starts_with(['=', '+', '-', '@'])
        || looks_like_a_quantity(&text)
        || TRUE_AND_FALSE.as_flattened().contains(&text.as_str())
}

/// Digits with one word at most, as in `007`, `1e5`, `5 pm`, `12 eur` and `mar1`, but not `ring2`.
fn looks_like_a_quantity(text: &str) -> bool {
    let mut words = text
        .split(|c: char| !c.is_alphabetic())
        .filter(|it| !it.is_empty());
    let word = words.next().unwrap_or_default();
    let is_a_name = word.chars().count() > 1
        && text.starts_with(word)
        && text.chars().all(|c| c.is_alphanumeric() || c == '_')
        && (text.contains('_') || !MONTHS.split(' ').any(|month| word.starts_with(month)));
    text.contains(|c: char| c.is_ascii_digit())
        && words.next().is_none()
        && !text.starts_with('[')
        && !is_a_name
}

/// What a cell means.
pub(super) struct Reading {
    /// For a choice or an optional group, this has empty brackets, which other columns fill.
    pub ron: String,
    pub rounded: bool,
}

/// The edits for one cell, each with its path, and what the cell was read as.
pub(super) type CellEdits = (Vec<(String, Action)>, Reading);

/// What gives a field the value of a cell, which is trimmed. `None` if the field has that value.
pub(super) fn edits(
    bench: &Workbench,
    path: &str,
    cell: &str,
    step: &PathStep,
) -> Result<Option<CellEdits>, String> {
    let is_valid = step.value.is_valid();
    // A row that was added with empty cells must mean the same when it is imported again.
    let is_left_out = cell.is_empty()
        && (step.value.origin != Origin::Written || matches!(step.shape, Shape::Picture));
    if is_left_out || is_valid && cell == export(Some(*step)).trim() {
        return Ok(None);
    }
    let reading = read(bench, cell, step.shape)?;
    let edits = match step.shape {
        _ if is_valid && reading.ron == current(step) => Vec::new(),
        Shape::List(..) => list::edits(path, step, &reading.ron)?,
        _ => vec![(path.to_owned(), Action::Set(reading.ron.clone()))],
    };
    Ok((!edits.is_empty()).then_some((edits, reading)))
}

/// What reading its exported cell would give, for comparing with what a cell gives.
fn current(&PathStep { shape, value, .. }: &PathStep) -> String {
    match (&value.content, shape.required()) {
        (Content::Number(number), _) => fitted(*number, shape).to_string(),
        (Content::Text(_), Shape::Name(_)) => ron_text::ron(value, shape),
        (Content::Text(text), _) => quoted(with_plain_line_ends(text).trim()),
        (Content::Record(option, _), Shape::Choice(..)) => empty_option(option),
        (Content::Record(..), _) => "()".into(),
        _ => ron_text::ron(value, shape),
    }
}

/// Ranges and ids are left to the checker.
fn read(bench: &Workbench, cell: &str, shape: &Shape) -> Result<Reading, String> {
    let (text, shown) = (unguarded(cell).trim(), shorten(cell));
    let refusal = |expected: &str| match text {
        "" => format!("it is empty, but must be {expected}"),
        _ => format!("`{shown}` will not do: it must be {expected}"),
    };
    let flag = || flag(text).ok_or_else(|| refusal("`yes` or `no`"));
    let ron = match shape.required() {
        _ if matches!(text, "" | "None") && matches!(shape, Shape::Optional(_)) => "None".into(),
        _ if is_number(shape) => return read_number(bench, text, shape.required(), refusal),
        Shape::Flag => flag()?.to_string(),
        Shape::Record(_) => if flag()? { "()" } else { "None" }.into(),
        Shape::Choice(_, options) => {
            let option = options.iter().find(|it| it.name.eq_ignore_ascii_case(text));
            empty_option(option.ok_or_else(|| refusal(&shape.expectation()))?)
        }
        Shape::List(..) if text.starts_with('[') => text.to_owned(),
        Shape::List(row, _) if is_text(row) || text.is_empty() => {
            let words = text.split(',').map(str::trim).filter(|it| !it.is_empty());
            format!("[{}]", Vec::from_iter(words.map(quoted)).join(", "))
        }
        Shape::List(..) => return Err(refusal(&shape.expectation())),
        Shape::Name(_) if text.is_empty() => return Err(refusal(&shape.expectation())),
        Shape::Colour => quoted(&format!("#{}", text.trim_start_matches('#').to_lowercase())),
        shape => bench.typed(text, shape, 0).map_err(|it| it.to_string())?,
    };
    let rounded = false;
    Ok(Reading { ron, rounded })
}

fn read_number(
    bench: &Workbench,
    text: &str,
    shape: &Shape,
    refusal: impl Fn(&str) -> String,
) -> Result<Reading, String> {
    const RANGE: &str = "a range such as `3 to 8`, or one whole number";
    match (number::read(text), shape) {
        // `3,8` may be a range or a fraction.
        (Ok(exact), Shape::Between(_)) if text.contains(',') && exact.fract() != 0.0 => {
            Err(refusal(RANGE))
        }
        (Ok(exact), _) => Ok(Reading {
            ron: fitted(exact, shape).to_string(),
            rounded: (fitted(exact, shape) - exact).abs() > 1e-9 * exact.abs(),
        }),
        (Err(NotANumber::Ambiguous([_, thousands])), _) => Err(format!(
            "the mark in `{text}` may stand between thousands or before decimals (write \
             `{thousands}`, or `{text}{MEANT}` for the fraction)"
        )),
        _ if text.starts_with('=') => Err(refusal("a value: save the sheet without its formulas")),
        (_, Shape::Between(_)) => match bench.typed(text, shape, 0) {
            Ok(ron) => Ok(Reading {
                ron,
                rounded: false,
            }),
            Err(_) => Err(refusal(RANGE)),
        },
        _ if text.contains(|c: char| c.is_ascii_digit()) => Err(refusal(
            "a plain number: if the spreadsheet made a date, a percentage or money of it, format \
             the column as numbers and type it again",
        )),
        _ => Err(refusal(&shape.expectation())),
    }
}

fn empty_option(option: &Record) -> String {
    let brackets = if option.fields.is_empty() { "" } else { "()" };
    format!("{}{brackets}", option.name)
}
