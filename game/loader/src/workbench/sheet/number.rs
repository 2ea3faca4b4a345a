//! Numbers as spreadsheets write them, with a decimal point or a decimal comma. Nothing says which
//! of the two a sheet has, so each number must show that by itself.

use super::cell::GUARD;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum NotANumber {
    Other,
    /// As in `1.250`, the mark may stand before decimals or between thousands. These are the two.
    Ambiguous([f64; 2]),
}

/// After a number, this says that it is meant as it stands, and that its mark is a decimal mark.
/// It also makes the cell text, which a spreadsheet does not spell anew.
pub(super) const MEANT: char = '!';
/// Marks that stand only between thousands.
const SPACES: [char; 5] = [' ', '\u{a0}', '\u{202f}', '\'', '’'];

/// A third decimal gets a fourth, which shows that the point marks no thousands.
pub(super) fn write(number: f64) -> String {
    match decimals(number) {
        3 => format!("{number}0"),
        _ => number.to_string(),
    }
}

/// Where points mark thousands, Excel drops one that three or more digits follow, and takes `1.5`
/// for a date unless a space comes before it.
pub(super) fn write_for_excel(number: f64) -> String {
    match decimals(number) {
        3.. => format!("{GUARD}{number}"),
        1.. if number >= 1.0 => format!(" {number}"),
        _ => number.to_string(),
    }
}

fn decimals(number: f64) -> usize {
    number
        .to_string()
        .split_once('.')
        .map_or(0, |it| it.1.len())
}

pub(super) fn read(text: &str) -> Result<f64, NotANumber> {
    let (text, is_meant) = text
        .strip_suffix(MEANT)
        .map_or((text, false), |it| (it.trim_end(), true));
    let (sign, digits) = match text.strip_prefix(['-', '−']) {
        Some(rest) => (-1.0, rest),
        None => (1.0, text.strip_prefix('+').unwrap_or(text)),
    };
    let last_mark = digits.rfind(['.', ',']).map(|at| (at, &digits[at..=at]));
    let (whole, decimals) = match last_mark.filter(|(_, mark)| digits.matches(mark).count() == 1) {
        Some((at, _)) => (&digits[..at], &digits[at + 1..]),
        None => (digits, ""),
    };
    let whole = ungrouped(whole).unwrap_or_else(|| whole.to_owned());
    let plain = match decimals {
        "" => whole,
        _ => format!("{whole}.{decimals}"),
    };
    let is_unsigned = plain.starts_with(|c: char| c.is_ascii_digit() || c == '.');
    let number = plain
        .parse()
        .ok()
        .filter(|it: &f64| is_unsigned && it.is_finite());
    let number = sign * number.ok_or(NotANumber::Other)?;
    match !decimals.is_empty() && ungrouped(digits).is_some() && !is_meant {
        true => Err(NotANumber::Ambiguous([number, (number * 1e3).round()])),
        false => Ok(number),
    }
}

/// The digits of `1,234,567`, if one mark divides them into thousands.
fn ungrouped(text: &str) -> Option<String> {
    let mark = text.chars().find(|c| !c.is_ascii_digit())?;
    let groups = Vec::from_iter(text.split(mark));
    let is_grouped = (SPACES.contains(&mark) || mark == '.' || mark == ',')
        && (1..=3).contains(&groups[0].len())
        && !text.starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    Some(groups.concat()).filter(|it| is_grouped && it.bytes().all(|c| c.is_ascii_digit()))
}

#[test]
fn each_spelling_is_read_or_refused_and_none_is_guessed() {
    use NotANumber::{Ambiguous, Other};
    for (text, expected) in [
        ("0,25", Ok(0.25)),
        ("0.125", Ok(0.125)),
        ("−3", Ok(-3.0)),
        ("40.00", Ok(40.0)),
        ("1,234,567", Ok(1_234_567.0)),
        ("1.234,500", Ok(1_234.5)),
        ("1\u{a0}234,5", Ok(1_234.5)),
        ("1,00E-03", Ok(0.001)),
        ("1.1250", Ok(1.125)),
        ("1.125", Err(Ambiguous([1.125, 1_125.0]))),
        ("-1,125", Err(Ambiguous([-1.125, -1_125.0]))),
        ("1,125!", Ok(1.125)),
        ("25 !", Ok(25.0)),
        ("01.05.26", Err(Other)),
        ("01. Mai", Err(Other)),
        ("--1", Err(Other)),
        ("50%", Err(Other)),
        ("1e999", Err(Other)),
        ("NaN", Err(Other)),
        ("", Err(Other)),
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
    assert_eq!([0.125, 1.5, 40.0].map(write), ["0.1250", "1.5", "40"]);
    let for_excel = [0.125, 0.25, 1.5, 40.0].map(write_for_excel);
    assert_eq!(for_excel, ["'0.125", "0.25", " 1.5", "40"]);
}
