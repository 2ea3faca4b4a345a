//! Reads one value against its shape, and says how it falls short.

use std::sync::Arc;

use super::id_index::{IdIndex, id_advice};
use crate::{
    Between, Colour, Picture,
    id::{id_of_name, written_name},
    limits,
    problem::{Finding, Findings, did_you_mean, one_of},
    schema::{Bounds, Content, Origin, Shape, Value, VocabularyValues, split_noun},
    shorten, split_mod,
    syntax::{Node, Source, Span, Syntax, Text, parse},
};

/// A place where one entry names another.
#[derive(Clone, Debug)]
pub struct Reference {
    /// The index of the entry that is named.
    pub to: usize,
    pub at: Span,
    pub spelling: Spelling,
}

/// How a reference is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spelling {
    Quoted,
    BareName,
    FieldName,
}

/// Why a path gives no picture.
#[derive(Clone, Debug)]
pub enum NoPicture {
    Outside,
    Missing,
    Unusable(String),
}

/// Where the pictures that files name come from. Paths have forward slashes.
pub(crate) trait PictureSource {
    fn get(&mut self, path: &str) -> Result<Picture, NoPicture>;
    /// Offers a file for a path that is missing.
    fn suggest(&self, path: &str) -> Option<String>;
    fn exists(&self, path: &str) -> bool;
}

/// For a file that names no picture.
struct NoPictures;

impl PictureSource for NoPictures {
    fn get(&mut self, _: &str) -> Result<Picture, NoPicture> {
        Err(NoPicture::Missing)
    }

    fn suggest(&self, _: &str) -> Option<String> {
        None
    }

    fn exists(&self, _: &str) -> bool {
        false
    }
}

pub(crate) struct Reader<'a> {
    pub sources: &'a [Arc<Source>],
    pub ids: &'a IdIndex,
    pub pictures: &'a mut dyn PictureSource,
    pub findings: &'a mut Findings,
    pub references: Vec<Reference>,
    /// While a default is read, the record that gets it. The default itself is in no file.
    pub default_for: Option<Span>,
    pub vocabulary: VocabularyValues,
}

impl<'a> Reader<'a> {
    pub fn new(
        sources: &'a [Arc<Source>],
        ids: &'a IdIndex,
        pictures: &'a mut dyn PictureSource,
        findings: &'a mut Findings,
    ) -> Self {
        Self {
            sources,
            ids,
            pictures,
            findings,
            references: Vec::new(),
            default_for: None,
            vocabulary: VocabularyValues::new(),
        }
    }

    pub fn error(&mut self, at: Span, message: String) -> &mut Finding {
        self.findings.error(self.default_for.unwrap_or(at), message)
    }

    pub fn refuse(&mut self, at: Span, message: String, help: impl Into<String>) -> Content {
        self.error(at, message).help(help);
        Content::Broken
    }

    /// A node as it was typed.
    fn typed(&self, node: &Node) -> &'a str {
        match self.default_for {
            Some(_) => "its default",
            None => &self.sources[node.span.file].text[node.span.range()],
        }
    }

    /// `what` names the value in messages. `base` is the same value in the entry that is extended.
    pub fn read(
        &mut self,
        node: &Node,
        shape: &'static Shape,
        what: &str,
        base: Option<&Value>,
    ) -> Value {
        let (at, name) = (node.span, node.name());
        let content = match (shape, &node.syntax) {
            (_, Syntax::Broken) => Content::Broken,
            (Shape::Optional(_), _) if node.is_none() => Content::None,
            (Shape::Optional(inner), _) => return self.read(node, inner, what, base),
            (Shape::Flag, Syntax::Word(word)) if word == "true" => Content::Flag(true),
            (Shape::Flag, Syntax::Word(word)) if word == "false" => Content::Flag(false),
            (Shape::Number(_) | Shape::Whole(_), _) => self.number(node, shape, what),
            (Shape::Between(bounds), _) => self.between(node, *bounds, what),
            (Shape::Picture, Syntax::Text(text)) => self.picture(at, &path_of(text)),
            (Shape::Name(noun), _) if node.text().or(node.word()).is_some() => {
                self.name(node, noun, what)
            }
            (Shape::Text(_) | Shape::Id | Shape::Reference(_), Syntax::Text(text)) => {
                self.text(at, text, shape, what)
            }
            (Shape::Colour, Syntax::Text(text)) => self.colour(at, &text.value),
            (Shape::List(row, bounds), Syntax::List(_)) => self.list(node, row, *bounds, what),
            (Shape::Record(record), Syntax::Round(_))
                if name.is_none_or(|(name, _)| name == record.name) =>
            {
                self.record(node, record, base)
            }
            (Shape::Choice(_, options), _) if name.is_some() => {
                let (name, at) = name.unwrap_or_default();
                if let Some(option) = options.iter().find(|option| option.name == name) {
                    let same_option = base.filter(|base| base.option() == Some(name));
                    self.record(node, option, same_option)
                } else {
                    let help = did_you_mean(name, options.iter().map(|option| option.name))
                        .unwrap_or_else(|| format!("it can be {}", shape.expectation()));
                    self.refuse(at, format!("{what} cannot be `{}`", shorten(name)), help)
                }
            }
            _ => self.mismatch(node, shape, what),
        };
        match self.default_for {
            Some(record) => Value::new(record, Origin::Default, content),
            None => Value::new(at, Origin::Written, content),
        }
    }

    fn mismatch(&mut self, node: &Node, shape: &Shape, what: &str) -> Content {
        let typed = shorten(self.typed(node));
        let quoted = matches!(shape, Shape::Text(_) | Shape::Id | Shape::Reference(_));
        let help = match (shape, &node.syntax) {
            (_, Syntax::Word(_) | Syntax::Number(_)) if quoted && !node.is_none() => {
                Some(format!("write `\"{typed}\"`"))
            }
            (Shape::Flag, Syntax::Word(word)) => did_you_mean(word, ["true", "false"]),
            (Shape::List(..), Syntax::Text(_)) => Some(format!("write `[{typed}]`")),
            (Shape::Record(_), Syntax::Text(_)) => None,
            (_, Syntax::Text(_)) => Some("write it without quotes".into()),
            (Shape::Record(record), Syntax::Round(_)) => Some(format!(
                "remove the name before the bracket, or make it `{}`",
                record.name
            )),
            (_, Syntax::Other) if typed.starts_with('{') => {
                Some("curly brackets are not used in these files".into())
            }
            (_, Syntax::Other) => Some("text stands in straight double quotes: `\"`".into()),
            _ => None,
        };
        let message = format!("{what} must be {}", shape.expectation());
        self.error(node.span, message).suggest(help);
        Content::Broken
    }

    fn number(&mut self, node: &Node, shape: &Shape, what: &str) -> Content {
        let (&Syntax::Number(number), Shape::Whole(bounds) | Shape::Number(bounds)) =
            (&node.syntax, shape)
        else {
            return self.mismatch(node, shape, what);
        };
        let (typed, whole) = (self.typed(node), matches!(shape, Shape::Whole(_)));
        let (before, after) = typed.split_once('.').unwrap_or_default();
        let three_digits = after.len() == 3 && after.parse::<u32>().is_ok();
        if whole && three_digits && !matches!(before, "" | "0") && number.abs() < 1e3 {
            let message = format!("the point in `{typed}` may mark thousands or decimals");
            let help = format!("write a whole number without it: `{before}{after}` or `{before}`");
            self.refuse(node.span, message, help)
        } else if whole && number.is_finite() && number.fract() != 0.0 {
            let help = format!("write `{}` or `{}`", number.floor(), number.ceil());
            self.refuse(node.span, format!("{what} must be a whole number"), help)
        } else if !bounds.contains(number) {
            let message = format!("{what} cannot be {}", shorten(typed));
            self.refuse(node.span, message, format!("it must be {bounds}"))
        } else {
            // Adding zero makes -0 into 0.
            Content::Number(number + 0.0)
        }
    }

    fn between(&mut self, node: &Node, bounds: Bounds, what: &str) -> Content {
        let ends = match (&node.syntax, node.name(), node.members()) {
            (Syntax::Number(_), ..) => [node, node],
            (Syntax::Round(_), None, [low, high]) if low.key.is_none() => [&low.value, &high.value],
            _ => return self.mismatch(node, &Shape::Between(bounds), what),
        };
        let mut read = [0; 2];
        for (end, read) in ends.into_iter().zip(&mut read) {
            match self.number(end, &Shape::Whole(bounds), what) {
                Content::Number(number) => *read = number as u32,
                broken => return broken,
            }
        }
        let [min, max] = read;
        if min > max {
            let help = format!("put the lower end first: `({max}, {min})`");
            return self.refuse(node.span, format!("the range of {what} is reversed"), help);
        }
        Content::Between(Between { min, max })
    }

    fn text(&mut self, at: Span, text: &Text, shape: &Shape, what: &str) -> Content {
        if let Some(backslash) = text.bad_escape {
            let help = "write `\\\\` for a backslash, or `\\n` for a new line";
            return self.refuse(backslash, "this backslash starts no escape".into(), help);
        }
        let (text, length) = (&text.value, text.value.chars().count());
        match shape {
            Shape::Reference(noun) => self.reference(at, noun, text, Spelling::Quoted),
            Shape::Id => match id_advice(text) {
                Some(help) => self.refuse(at, format!("`{}` cannot be an id", shorten(text)), help),
                None => Content::Text(text.clone()),
            },
            Shape::Text(bounds) if bounds.min > 0.0 && text.trim().is_empty() => {
                let help = "write something between the quotes";
                self.refuse(at, format!("{what} is empty"), help)
            }
            Shape::Text(bounds) if !bounds.contains(length as f64) => {
                let help = format!("its length must be {bounds}");
                self.refuse(at, format!("{what} is {length} characters long"), help)
            }
            _ => Content::Text(text.clone()),
        }
    }

    fn colour(&mut self, at: Span, text: &str) -> Content {
        let help = "write `#` and six hex digits, such as `\"#c8703c\"`";
        match Colour::parse(text) {
            Some(colour) => Content::Text(colour.to_string()),
            None => self.refuse(at, format!("`{}` is not a colour", shorten(text)), help),
        }
    }

    /// Reads an id of a vocabulary. There are few of those, so a message lists them.
    fn name(&mut self, node: &Node, noun: &str, what: &str) -> Content {
        let (at, is_bare) = (node.span, node.word().is_some());
        let typed = node.word().or(node.text()).unwrap_or_default();
        let (id, spelling) = match is_bare {
            true => (id_of_name(typed), Spelling::BareName),
            false => (typed.to_owned(), Spelling::Quoted),
        };
        let is_known =
            self.ids.find(noun, &id).is_some() && (!is_bare || written_name(&id) == typed);
        if is_known || self.ids.may_hide(noun, &id) {
            return self.reference(at, noun, &id, spelling);
        }
        let names = Vec::from_iter(self.ids.current(noun).map(written_name));
        let names = || names.iter().map(String::as_str);
        let help = match did_you_mean(typed, names()) {
            _ if !is_bare && names().any(|name| name == typed) => {
                "write it without quotes".to_owned()
            }
            Some(guess) => guess,
            None => format!(
                "it can be {}, or what you add to {}",
                one_of(names()),
                self.ids.main_file(noun)
            ),
        };
        self.refuse(at, format!("{what} cannot be `{}`", shorten(typed)), help)
    }

    pub fn reference(&mut self, at: Span, noun: &str, id: &str, spelling: Spelling) -> Content {
        let (ids, at) = (self.ids, self.default_for.unwrap_or(at));
        let (noun, other_word) = split_noun(noun);
        if other_word == Some(id) {
            return Content::Text(id.to_owned());
        }
        let Some(known) = ids.find(noun, id) else {
            let message = format!("there is no {noun} `{}`", shorten(id));
            ids.report_unknown(noun, id, at, message, self.findings);
            return Content::Broken;
        };
        if self.default_for.is_none() {
            let to = known.entry;
            self.references.push(Reference { to, at, spelling });
        }
        Content::Text(known.current.as_deref().unwrap_or(id).to_owned())
    }

    pub fn picture(&mut self, at: Span, path: &str) -> Content {
        let shown = shorten(path);
        let (message, help) = match self.pictures.get(path) {
            Ok(picture) => return Content::Picture(path.to_owned(), picture),
            Err(NoPicture::Outside) => (
                format!(
                    "the picture `{shown}` is outside {}",
                    folder_of(&self.sources[at.file])
                ),
                "copy it there, and give its path from that folder".into(),
            ),
            Err(NoPicture::Unusable(reason)) => (
                format!("the picture `{shown}` cannot be used: {reason}"),
                "save it again as a PNG file".into(),
            ),
            Err(NoPicture::Missing) => (
                format!("there is no picture `{shown}`"),
                (self.ids.limit_suggestions(|| self.pictures.suggest(path)))
                    .unwrap_or("a path starts from the data folder".into()),
            ),
        };
        self.refuse(at, message, help)
    }

    fn list(&mut self, node: &Node, row: &'static Shape, bounds: Bounds, what: &str) -> Content {
        let (members, row_name) = (node.members(), format!("a row of {what}"));
        let mut rows: Vec<Value> = (members.iter().take(limits::ENTRIES))
            .map(|member| self.read(&member.value, row, &row_name, None))
            .collect();
        if !bounds.contains(members.len() as f64) {
            // An extra broken row makes the list invalid, so that no review trusts its length.
            let message = format!("{what} has {} rows", members.len());
            let broken = self.refuse(node.span, message, format!("it must have {bounds}"));
            rows.push(Value::new(node.span, Origin::Default, broken));
        }
        Content::List(rows)
    }
}

/// What a message calls the folder that the paths in a file start from.
pub(crate) fn folder_of(source: &Source) -> String {
    match split_mod(&source.name).0 {
        Some(id) => format!("the folder of the mod `{id}`"),
        None => "the data folder".to_owned(),
    }
}

/// The tree of a file. If it has a syntax error, that is reported, and the tree is a broken node.
pub(crate) fn parse_source(source: &Source, file: usize, findings: &mut Findings) -> Node {
    let parsed = (source.unreadable.clone()).map_or_else(|| parse(&source.text, file), Err);
    parsed.unwrap_or_else(|error| {
        let (start, end) = (error.bytes.start, error.bytes.end);
        let at = Span { file, start, end };
        findings.error(at, error.message).help(error.help);
        Node::new(Span::start_of(file), Syntax::Broken)
    })
}

/// Reads the last of the sources, which is one record that names no entry and no picture.
pub fn read_alone(
    sources: &[Arc<Source>],
    shape: &'static Shape,
    findings: &mut Findings,
) -> Value {
    let file = sources.len() - 1;
    let tree = parse_source(&sources[file], file, findings);
    let (ids, mut pictures) = (IdIndex::default(), NoPictures);
    Reader::new(sources, &ids, &mut pictures, findings).read(&tree, shape, "this file", None)
}

/// A path with forward slashes, however its separators were typed.
fn path_of(text: &Text) -> String {
    let raw = text.raw.as_deref().filter(|raw| !raw.contains("\\u{"));
    let typed = raw.unwrap_or(&text.value).replace('\\', "/");
    let parts = typed.split('/').filter(|part| !matches!(*part, "" | "."));
    let root = if typed.starts_with('/') { "/" } else { "" };
    format!("{root}{}", parts.collect::<Vec<_>>().join("/"))
}
