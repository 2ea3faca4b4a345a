//! One value as a cell that a spreadsheet leaves alone, and one cell as a value again.

use overburden_loader::{
    problem::shorten,
    schema::{Content, Record, Shape},
};

use super::number::{self, NotANumber};
use crate::workbench::{
    Workbench,
    columns::{cell_text, fitted, is_text},
    fields::PathStep,
    ron_text::{self, quoted},
};

/// Put before text that a spreadsheet would take for a formula, a number, a date or a truth value.
const GUARD: char = '\'';
/// A spreadsheet saves truth values in its own language.
const TRUE: [&str; 4] = ["true", "wahr", "yes", "1"];
const FALSE: [&str; 4] = ["false", "falsch", "no", "0"];

pub(super) fn export(step: &PathStep) -> String {
    match (&step.value.content, step.shape.required()) {
        (Content::Number(value), _) => number::write(*value),
        // A spreadsheet would make a date of `3-8`.
        (Content::Between(it), _) if it.min != it.max => format!("{} to {}", it.min, it.max),
        (_, Shape::List(..) | Shape::Picture) => guarded(&cell_text(step)),
        (_, shape) if is_text(shape) => guarded(&cell_text(step)),
        _ => cell_text(step),
    }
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
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    text.starts_with(['=', '+', '-', '@'])
        || letters <= 1 && text.contains(|c: char| c.is_ascii_digit()) && !text.starts_with('[')
        || TRUE[..2]
            .iter()
            .chain(&FALSE[..2])
            .any(|word| text == *word)
}

/// What a cell means.
pub(super) struct Reading {
    /// For a choice or an optional group, this has empty brackets, which other columns fill.
    pub ron: String,
    pub rounded: bool,
}

/// What reading its exported cell would give, for comparing with what a cell gives.
pub(super) fn current(&PathStep { shape, value, .. }: &PathStep) -> String {
    match (&value.content, shape.required()) {
        (Content::Number(number), _) => fitted(*number, shape).to_string(),
        (Content::Text(text), _) => quoted(text.replace("\r\n", "\n").replace('\r', "\n").trim()),
        (Content::Record(option, _), Shape::Choice(..)) => empty_option(option),
        (Content::Record(..), _) => "()".into(),
        _ => ron_text::ron(value, shape),
    }
}

/// `cell` is trimmed. Ranges and ids are left to the checker.
pub(super) fn read(
    bench: &Workbench,
    cell: &str,
    shape: &Shape,
    decimal_mark: char,
) -> Result<Reading, String> {
    let (text, shown) = (unguarded(cell).trim(), shorten(cell));
    let refusal = |expected: &str| match text {
        "" => format!("it is empty, but must be {expected}"),
        _ => format!("`{shown}` will not do: it must be {expected}"),
    };
    let flag = || {
        let is_in = |words: [&str; 4]| words.iter().any(|it| it.eq_ignore_ascii_case(text));
        let known = is_in(TRUE) || is_in(FALSE);
        (known.then(|| is_in(TRUE))).ok_or_else(|| refusal(&Shape::Flag.expectation()))
    };
    let ron = match shape.required() {
        _ if matches!(text, "" | "None") && matches!(shape, Shape::Optional(_)) => "None".into(),
        Shape::Whole(_) | Shape::Number(_) | Shape::Between(_) => {
            return read_number(bench, text, shape.required(), decimal_mark, refusal);
        }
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
    decimal_mark: char,
    refusal: impl Fn(&str) -> String,
) -> Result<Reading, String> {
    // In a column of whole numbers, `1,200` is as likely to be twelve hundred as a fraction.
    let trusted = matches!(shape, Shape::Number(_)).then_some(decimal_mark);
    match (number::read(text, trusted), shape) {
        (Ok(exact), _) => Ok(Reading {
            ron: fitted(exact, shape).to_string(),
            rounded: (fitted(exact, shape) - exact).abs() > 1e-9 * exact.abs(),
        }),
        (Err(NotANumber::Ambiguous), _) => Err(format!(
            "the mark in `{text}` may stand between thousands or before decimals (write `{}` or \
             `{text}0`)",
            text.replace(['.', ','], "")
        )),
        _ if text.starts_with('=') => Err(refusal("a value: save the sheet without its formulas")),
        (_, Shape::Between(_)) => match bench.typed(text, shape, 0) {
            Ok(ron) => Ok(Reading {
                ron,
                rounded: false,
            }),
            Err(_) => Err(refusal("a range such as `3 to 8`, or one whole number")),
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
