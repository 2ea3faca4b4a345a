//! Numbers as spreadsheets write them, with a decimal point or a decimal comma.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NotANumber {
    Other,
    /// As in `1.250`, the mark may stand before decimals or between thousands.
    Ambiguous,
}

/// Marks that stand only between thousands.
const SPACES: [char; 5] = [' ', '\u{a0}', '\u{202f}', '\'', '’'];

/// A number that no locale can misread: a fourth decimal shows that the point marks no thousands.
pub(super) fn write(number: f64) -> String {
    let text = number.to_string();
    match read(&text, None) {
        Err(NotANumber::Ambiguous) => text + "0",
        _ => text,
    }
}

/// `trusted` is the mark to take for a decimal mark where it could also stand between thousands.
pub(super) fn read(text: &str, trusted: Option<char>) -> Result<f64, NotANumber> {
    let (sign, digits) = match text.strip_prefix(['-', '−']) {
        Some(rest) => (-1.0, rest),
        None => (1.0, text.strip_prefix('+').unwrap_or(text)),
    };
    let last_mark = digits.rfind(['.', ',']).map(|at| (at, &digits[at..=at]));
    let (whole, decimals) = match last_mark.filter(|(_, mark)| digits.matches(mark).count() == 1) {
        Some((at, mark)) => {
            let is_trusted = trusted.is_some_and(|trusted| mark.starts_with(trusted));
            if !is_trusted && ungrouped(digits).is_some() {
                return Err(NotANumber::Ambiguous);
            }
            (&digits[..at], &digits[at + 1..])
        }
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
    number.map(|it| sign * it).ok_or(NotANumber::Other)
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
        ("1.125", Err(Ambiguous)),
        ("1,125", Err(Ambiguous)),
        ("01.05.26", Err(Other)),
        ("01. Mai", Err(Other)),
        ("--1", Err(Other)),
        ("50%", Err(Other)),
        ("1e999", Err(Other)),
        ("NaN", Err(Other)),
        ("", Err(Other)),
    ] {
        assert_eq!(read(text, None), expected, "{text}");
    }
    assert_eq!(read("1,125", Some(',')), Ok(1.125));
    assert_eq!(write(1.125), "1.1250");
}
