//! One `.ftl` file, parsed, with its syntax errors and the place of everything in it.

use std::{ops::Range, sync::Arc};

use fluent_bundle::FluentResource;
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser::{ErrorKind, ParserError},
};

use crate::{
    limits,
    problem::Findings,
    syntax::{Source, Span, SyntaxError},
};

pub(super) struct File {
    pub source: Arc<Source>,
    pub resource: Arc<FluentResource>,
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
    pub fn parse(source: &Source) -> Self {
        // Fluent takes neither a lone CR for the end of a line, nor a tab for an indent.
        let text = source.text.replace("\r\n", "\n").replace('\r', "\n");
        let text = text.replace('\t', " ");
        let (shown, refusal) = match &source.unreadable {
            Some(fault) => (source.clone(), Some(fault.clone())),
            None => (
                source.with_text(text.clone()),
                too_many_braces(&text).or_else(|| broken_escape(&text)),
            ),
        };
        let text = if refusal.is_some() {
            String::new()
        } else {
            text
        };
        let (resource, errors) = match FluentResource::try_new(text) {
            Ok(resource) => (resource, Vec::new()),
            Err(partly_read) => partly_read,
        };
        let errors = errors.iter().map(|error| explain(error, &shown.text));
        let mut file = Self {
            errors: errors.chain(refusal).collect(),
            source: Arc::new(shown),
            resource: Arc::new(resource),
        };
        file.errors.extend(file.needless_braces());
        file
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
        let entries = self.resource.entries().filter_map(|entry| match entry {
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

    /// Fluent allows `{{ a }}` and a choice on a constant. They serve nothing, and the library
    /// panics when a message that is too large has one.
    fn needless_braces(&self) -> Vec<SyntaxError> {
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
        self.definitions()
            .filter(|definition| expressions(definition.pattern).iter().any(is_needless))
            .map(|definition| {
                SyntaxError::new(
                    self.bytes_of(definition.name),
                    "this message has doubled braces, or chooses by a constant",
                    "write a variable in one pair of braces, as in `{ $name }`",
                )
            })
            .collect()
    }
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
    let in_key = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    let (mut offset, mut braces) = (0, 0);
    for line in text.split_inclusive('\n') {
        let key = line.split_once('=').map(|(key, _)| key.trim_end());
        if line.starts_with('#') || key.is_some_and(|key| key.chars().all(in_key)) {
            braces = 0;
        }
        if !line.starts_with('#') {
            braces += line.matches(['{', '(']).count();
        }
        if braces > limits::BRACES {
            let message = format!("this message has over {} braces", limits::BRACES);
            return Some(SyntaxError::new(offset..offset, message, "shorten it"));
        }
        offset += line.len();
    }
    None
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
