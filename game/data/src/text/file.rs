//! One `.ftl` file, parsed, with its syntax errors and the place of everything in it.

use std::{ops::Range, sync::Arc};

use fluent_bundle::FluentResource;
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser::{ErrorKind, ParserError, parse_runtime},
};
use overburden_loader::{
    limits,
    problem::Findings,
    syntax::{Source, Span, SyntaxError, merge_conflict},
};

pub(super) struct File {
    pub source: Arc<Source>,
    pub resource: Arc<FluentResource>,
    /// The layer of its mod, or 0.
    pub layer: usize,
    errors: Vec<SyntaxError>,
}

/// The value of a message or a term, or one of its attributes.
pub(super) struct Definition<'a> {
    /// Such as `item-coal` or `item-coal.description`.
    pub key: String,
    /// The last part of the key, as a slice of the file.
    pub name: &'a str,
    pub is_term: bool,
    pub pattern: &'a Pattern<&'a str>,
}

impl File {
    /// A message with an error is left out, and all the others count.
    pub fn parse(source: &Source, layer: usize) -> Self {
        // Fluent takes neither a lone CR for the end of a line, nor a tab for an indent.
        let text = source
            .text
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .replace('\t', " ");
        let (mut sound, mut errors) = (String::new(), Vec::from_iter(source.unreadable.clone()));
        let shown = if errors.is_empty() {
            source.with_text(text)
        } else {
            source.clone()
        };
        if errors.is_empty() {
            errors.extend(merge_conflict(&shown.text));
            let has_conflict = !errors.is_empty();
            for message in messages(&shown.text) {
                let Some(mut error) = fault_of(message) else {
                    sound += message;
                    continue;
                };
                error.bytes = error.bytes.start + sound.len()..error.bytes.end + sound.len();
                errors.extend((!has_conflict).then_some(error));
                // Blank lines keep every later message at its place.
                sound.extend(std::iter::repeat_n('\n', message.len()));
            }
        }
        Self {
            source: Arc::new(shown),
            resource: Arc::new(FluentResource::try_new(sound).unwrap_or_else(|(read, _)| read)),
            layer,
            errors,
        }
    }

    /// The files of the data folder and of mods go by their whole path.
    pub fn is_built_in(&self) -> bool {
        !self.source.name.contains('/')
    }

    /// Adds its syntax errors. `index` is the file's place among those being checked.
    pub fn report(&self, index: usize, findings: &mut Findings) {
        for error in &self.errors {
            findings
                .error(span(index, error.bytes.clone()), &error.message)
                .help(&error.help);
        }
    }

    /// Where a slice of the parsed text lies in the file.
    pub fn bytes_of(&self, slice: &str) -> Range<usize> {
        let start = slice.as_ptr().addr() - self.resource.source().as_ptr().addr();
        start..start + slice.len()
    }

    pub fn definitions(&self) -> impl Iterator<Item = Definition<'_>> {
        definitions(self.resource.entries())
    }
}

fn definitions<'a>(
    entries: impl Iterator<Item = &'a Entry<&'a str>>,
) -> impl Iterator<Item = Definition<'a>> {
    let entries = entries.filter_map(|entry| match entry {
        Entry::Message(it) => Some((it.id.name, false, it.value.as_ref(), &it.attributes)),
        Entry::Term(it) => Some((it.id.name, true, Some(&it.value), &it.attributes)),
        _ => None,
    });
    entries.flat_map(|(id, is_term, value, attributes)| {
        let value = value.map(|pattern| (id.to_owned(), id, pattern));
        let attributes = attributes
            .iter()
            .map(move |it| (format!("{id}.{}", it.id.name), it.id.name, &it.value));
        let all = value.into_iter().chain(attributes);
        all.map(move |(key, name, pattern)| Definition {
            key,
            name,
            is_term,
            pattern,
        })
    })
}

/// Cuts a file before each line that starts a message, a term or a comment.
fn messages(text: &str) -> impl Iterator<Item = &str> {
    let starts_one = |line: &str| {
        let key = line.split_once('=').map(|(key, _)| key.trim_end());
        let in_key = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        line.starts_with(['#', '<', '>']) || key.is_some_and(|key| key.chars().all(in_key))
    };
    let mut lines = text.split_inclusive('\n').peekable();
    let mut start = 0;
    std::iter::from_fn(move || {
        let mut end = start + lines.next()?.len();
        while let Some(line) = lines.next_if(|line| !starts_one(line)) {
            end += line.len();
        }
        Some(&text[std::mem::replace(&mut start, end)..end])
    })
}

/// What is wrong with the text of one message.
fn fault_of(text: &str) -> Option<SyntaxError> {
    too_many_braces(text)
        .or_else(|| broken_escape(text))
        .or_else(|| match parse_runtime(text) {
            Ok(resource) => definitions(resource.body.iter()).find_map(|it| needless_braces(&it)),
            Err((_, errors)) => errors.first().map(|error| explain(error, text)),
        })
}

/// Fluent allows `{{ a }}` and a choice on a constant. They serve nothing, and the library
/// panics when a message that is too large has one.
fn needless_braces(definition: &Definition) -> Option<SyntaxError> {
    use InlineExpression::{NumberLiteral, Placeable, StringLiteral};
    let is_needless = |expression: &&Expression<&str>| {
        matches!(
            expression,
            Expression::Inline(Placeable { .. })
                | Expression::Select {
                    selector: Placeable { .. } | StringLiteral { .. } | NumberLiteral { .. },
                    ..
                }
        )
    };
    expressions(definition.pattern)
        .iter()
        .any(is_needless)
        .then(|| {
            SyntaxError::new(
                0..0,
                "this message has doubled braces, or chooses by a constant",
                "write a variable in one pair of braces, as in `{ $name }`",
            )
        })
}

impl<'a> Definition<'a> {
    /// What stands in its braces: variables, references and constants, in every variant.
    pub fn placeables(&self) -> impl Iterator<Item = &'a InlineExpression<&'a str>> + use<'a> {
        let all = expressions(self.pattern).into_iter();
        all.map(|(Expression::Inline(it) | Expression::Select { selector: it, .. })| it)
    }

    /// The names of the variables that it uses, as slices of the file.
    pub fn variables(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.placeables().filter_map(|placeable| match placeable {
            InlineExpression::VariableReference { id } => Some(id.name),
            _ => None,
        })
    }
}

fn expressions<'a>(pattern: &'a Pattern<&'a str>) -> Vec<&'a Expression<&'a str>> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            found.push(expression);
            if let Expression::Select { variants, .. } = expression {
                found.extend(variants.iter().flat_map(|it| expressions(&it.value)));
            }
        }
    }
    found
}

pub(super) fn span(file: usize, bytes: Range<usize>) -> Span {
    Span {
        file,
        start: bytes.start,
        end: bytes.end,
    }
}

/// The parser calls itself at each brace, so thousands in one message would overflow the stack.
fn too_many_braces(text: &str) -> Option<SyntaxError> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    let braces: usize = lines.map(|line| line.matches(['{', '(']).count()).sum();
    let message = || format!("this message has over {} braces", limits::BRACES);
    (braces > limits::BRACES).then(|| SyntaxError::new(0..0, message(), "shorten it"))
}

/// The parser panics when a letter outside ASCII cuts an escape such as `\u00e4` short.
fn broken_escape(text: &str) -> Option<SyntaxError> {
    let (at, _) = text.match_indices('\\').find(|&(at, _)| {
        let mut rest = text[at + 1..].chars();
        let digits = match rest.next() {
            Some('u') => 4,
            Some('U') => 6,
            _ => 0,
        };
        let stray = rest.take(digits).find(|it| !it.is_ascii_hexdigit());
        stray.is_some_and(|letter| !letter.is_ascii())
    })?;
    let help = "type the letter itself, with no backslash";
    Some(SyntaxError::new(at..at, "this escape is cut short", help))
}

fn explain(error: &ParserError, text: &str) -> SyntaxError {
    const LINE: &str = "write `key = text`, and indent any further line of the text. A key has \
        only the letters a to z, digits, `-` and `_`, and a comment starts with `#`";
    const BRACES: &str = "write a variable as `{ $name }`, and a brace itself as `{\"{\"}`";
    const CHOICE: &str = "give each variant a line of its own, and mark one as in `*[other]`";
    let entry = error.slice.clone().unwrap_or(0..text.len());
    // An unclosed brace is only noticed on a later line, which is not the one to mend.
    let last = entry.start + text[entry.clone()].trim_end().len();
    let at = text.floor_char_boundary(error.pos.start.min(last));
    let (message, help) = match &error.kind {
        ErrorKind::ExpectedMessageField { entry_id } => (
            format!("`{entry_id}` has no text"),
            "write it after the `=`, or `{\"\"}` for none",
        ),
        ErrorKind::MissingDefaultVariant | ErrorKind::MultipleDefaultVariants => {
            ("this choice needs one default variant".to_owned(), CHOICE)
        }
        _ if !text[entry.start..at].contains('=') => ("this is not a message".to_owned(), LINE),
        ErrorKind::ExpectedToken(token) => (format!("expected `{token}` here"), BRACES),
        other => (format!("this cannot be read as Fluent: {other}"), BRACES),
    };
    SyntaxError::new(at..at, message, help)
}
