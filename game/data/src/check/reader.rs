//! Reads one value against its shape, and says how it falls short.

use std::sync::Arc;

use super::id_index::IdIndex;
use crate::{
    Between, Colour,
    folder::{NoPicture, Pictures},
    limits,
    problem::{Finding, Findings, did_you_mean, shorten},
    schema::{Bounds, Content, Origin, Shape, Value},
    syntax::{Group, Node, Source, Span, Syntax, Text},
};

/// A place where one entry names another.
#[derive(Clone, Debug)]
pub(crate) struct Reference {
    /// Its place among the analysis's entries.
    pub to: usize,
    pub at: Span,
}

pub(super) struct Reader<'a> {
    sources: &'a [Arc<Source>],
    pub names: &'a IdIndex,
    pub pictures: &'a mut Pictures,
    pub findings: &'a mut Findings,
    pub references: Vec<Reference>,
    /// While a default is read, the place to blame: the default itself is in no file.
    pub filling: Option<Span>,
}

impl<'a> Reader<'a> {
    pub fn new(
        sources: &'a [Arc<Source>],
        names: &'a IdIndex,
        pictures: &'a mut Pictures,
        findings: &'a mut Findings,
    ) -> Self {
        Self {
            sources,
            names,
            pictures,
            findings,
            references: Vec::new(),
            filling: None,
        }
    }

    pub fn error(&mut self, at: Span, message: String) -> &mut Finding {
        self.findings.error(self.filling.unwrap_or(at), message)
    }

    fn refuse(&mut self, at: Span, message: String, help: impl Into<String>) -> Content {
        self.error(at, message).help(help);
        Content::Broken
    }

    /// A node as it was typed.
    fn typed(&self, node: &Node) -> &'a str {
        if self.filling.is_some() {
            "its default"
        } else {
            &self.sources[node.span.file].text[node.span.range()]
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
        let at = node.span;
        let content = match (shape, &node.syntax) {
            (_, Syntax::Broken) => Content::Broken,
            (Shape::Optional(_), _) if node.is_none() => Content::None,
            (Shape::Optional(inner), _) => return self.read(node, inner, what, base),
            (Shape::Flag, Syntax::Word(word)) if word == "true" || word == "false" => {
                Content::Flag(word == "true")
            }
            (Shape::Number(bounds), &Syntax::Number(number)) => {
                self.bounded(node, number, *bounds, what)
            }
            (Shape::Whole(bounds), &Syntax::Number(number)) => {
                self.whole(node, number, *bounds, what)
            }
            (Shape::Between(bounds), Syntax::Number(_)) => {
                self.between(node, [node, node], *bounds, what)
            }
            (
                Shape::Between(bounds),
                Syntax::Round(Group {
                    name: None,
                    members,
                    ..
                }),
            ) if members.len() == 2 && members[0].key.is_none() => {
                self.between(node, [&members[0].value, &members[1].value], *bounds, what)
            }
            (Shape::Picture, Syntax::Text(text)) => self.picture(at, &path_of(text)),
            (
                Shape::Text(_) | Shape::Id | Shape::Reference(_),
                &Syntax::Text(Text {
                    bad_escape: Some(at),
                    ..
                }),
            ) => self.refuse(
                at,
                "this backslash starts no escape".into(),
                "write `\\\\` for a backslash, or `\\n` for a new line",
            ),
            (Shape::Text(bounds), Syntax::Text(text)) => self.text(at, &text.value, *bounds, what),
            (Shape::Id, Syntax::Text(text)) => self.id(at, &text.value),
            (Shape::Reference(noun), Syntax::Text(text)) => self.reference(at, noun, &text.value),
            (Shape::Colour, Syntax::Text(text)) => match Colour::parse(&text.value) {
                Some(colour) => Content::Text(colour.to_string()),
                None => self.refuse(
                    at,
                    format!("`{}` is not a colour", shorten(&text.value)),
                    "write `#` and six hex digits, such as `\"#c8703c\"`",
                ),
            },
            (Shape::List(row, bounds), Syntax::List(list)) => {
                self.list(at, list, row, *bounds, what)
            }
            (Shape::Record(record), Syntax::Round(group))
                if group
                    .name
                    .as_ref()
                    .is_none_or(|name| name.text == record.name) =>
            {
                self.record(node, record, base)
            }
            (Shape::Choice(_, options), _) if option_of(node).is_some() => {
                let (name, at) = option_of(node).unwrap_or_default();
                if let Some(option) = options.iter().find(|option| option.name == name) {
                    self.record(
                        node,
                        option,
                        base.filter(|base| base.option() == Some(option.name)),
                    )
                } else {
                    self.error(at, format!("{what} cannot be `{}`", shorten(name)))
                        .help(format!("it can be {}", shape.expectation()))
                        .suggest(did_you_mean(name, options.iter().map(|option| option.name)));
                    Content::Broken
                }
            }
            _ => self.mismatch(node, shape, what),
        };
        let origin = if self.filling.is_some() {
            Origin::Default
        } else {
            Origin::Written
        };
        Value {
            at: self.filling.unwrap_or(at),
            origin,
            content,
        }
    }

    fn mismatch(&mut self, node: &Node, shape: &Shape, what: &str) -> Content {
        let typed = shorten(self.typed(node));
        let help = match (shape, &node.syntax) {
            (
                Shape::Text(_) | Shape::Id | Shape::Reference(_),
                Syntax::Word(_) | Syntax::Number(_),
            ) if !node.is_none() => Some(format!("write `\"{typed}\"`")),
            (Shape::Flag, Syntax::Word(word)) => did_you_mean(word, ["true", "false"]),
            (
                Shape::Whole(_) | Shape::Number(_) | Shape::Flag | Shape::Choice(..),
                Syntax::Text(_),
            ) => Some("write it without quotes".to_owned()),
            (Shape::List(..), Syntax::Text(_)) => Some(format!("write `[{typed}]`")),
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
        self.error(node.span, format!("{what} must be {}", shape.expectation()))
            .suggest(help);
        Content::Broken
    }

    fn bounded(&mut self, node: &Node, number: f64, bounds: Bounds, what: &str) -> Content {
        if bounds.contains(number) {
            // Adding zero makes -0 into 0.
            return Content::Number(number + 0.0);
        }
        self.refuse(
            node.span,
            format!("{what} cannot be {}", shorten(self.typed(node))),
            format!("it must be {bounds}"),
        )
    }

    fn whole(&mut self, node: &Node, number: f64, bounds: Bounds, what: &str) -> Content {
        let typed = self.typed(node);
        if let Some((before, after)) = typed.split_once('.').filter(|(before, after)| {
            after.len() == 3
                && after.parse::<u32>().is_ok()
                && !matches!(*before, "" | "0")
                && number.abs() < 1e3
        }) {
            let message = format!("the point in `{typed}` may mark thousands or decimals");
            return self.refuse(
                node.span,
                message,
                format!("write a whole number without it: `{before}{after}` or `{before}`"),
            );
        }
        if number.fract() != 0.0 {
            return self.refuse(
                node.span,
                format!("{what} must be a whole number"),
                format!("write `{}` or `{}`", number.floor(), number.ceil()),
            );
        }
        self.bounded(node, number, bounds, what)
    }

    fn between(&mut self, node: &Node, ends: [&Node; 2], bounds: Bounds, what: &str) -> Content {
        let mut read = [0; 2];
        for (end, read) in ends.into_iter().zip(&mut read) {
            let content = match end.syntax {
                Syntax::Number(number) => self.whole(end, number, bounds, what),
                _ => self.mismatch(end, &Shape::Whole(bounds), &format!("each end of {what}")),
            };
            let Content::Number(number) = content else {
                return content;
            };
            *read = number as u32;
        }
        let [min, max] = read;
        if min > max {
            return self.refuse(
                node.span,
                format!("the range of {what} is reversed"),
                format!("put the lower end first: `({max}, {min})`"),
            );
        }
        Content::Between(Between { min, max })
    }

    fn text(&mut self, at: Span, text: &str, bounds: Bounds, what: &str) -> Content {
        let length = text.chars().count();
        if bounds.min > 0.0 && text.trim().is_empty() {
            self.refuse(
                at,
                format!("{what} is empty"),
                "write something between the quotes",
            )
        } else if !bounds.contains(length as f64) {
            self.refuse(
                at,
                format!("{what} is {length} characters long"),
                format!("its length must be {bounds}"),
            )
        } else {
            Content::Text(text.to_owned())
        }
    }

    fn id(&mut self, at: Span, id: &str) -> Content {
        match id_advice(id) {
            Some(help) => self.refuse(at, format!("`{}` cannot be an id", shorten(id)), help),
            None => Content::Text(id.to_owned()),
        }
    }

    fn reference(&mut self, at: Span, noun: &str, id: &str) -> Content {
        let Some(known) = self.names.find(noun, id) else {
            let message = format!("there is no {noun} `{}`", shorten(id));
            self.names
                .report_unknown(noun, id, self.filling.unwrap_or(at), message, self.findings);
            return Content::Broken;
        };
        if self.filling.is_none() {
            self.references.push(Reference {
                to: known.entry,
                at,
            });
        }
        Content::Text(known.current.as_deref().unwrap_or(id).to_owned())
    }

    pub fn picture(&mut self, at: Span, path: &str) -> Content {
        let shown = shorten(path);
        match self.pictures.get(path) {
            Ok(picture) => Content::Picture(path.to_owned(), picture),
            Err(NoPicture::Outside) => self.refuse(
                at,
                format!("the picture `{shown}` is outside the data folder"),
                "copy it there, and give its path from that folder",
            ),
            Err(NoPicture::Unusable(reason)) => self.refuse(
                at,
                format!("the picture `{shown}` cannot be used: {reason}"),
                "save it again as a PNG file",
            ),
            Err(NoPicture::Missing) => {
                let suggestion = self
                    .names
                    .may_suggest()
                    .then(|| self.pictures.suggest(path))
                    .flatten();
                self.refuse(
                    at,
                    format!("there is no picture `{shown}`"),
                    suggestion.unwrap_or("a path starts from the data folder".into()),
                )
            }
        }
    }

    fn list(
        &mut self,
        at: Span,
        list: &Group,
        row: &'static Shape,
        bounds: Bounds,
        what: &str,
    ) -> Content {
        let length = list.members.len();
        if !bounds.contains(length as f64) {
            self.error(at, format!("{what} has {length} rows"))
                .help(format!("it must have {bounds}"));
        }
        let what = format!("a row of {what}");
        let mut rows: Vec<Value> = list
            .members
            .iter()
            .take(limits::ENTRIES)
            .map(|member| self.read(&member.value, row, &what, None))
            .collect();
        // A broken row makes the list invalid, so that no review trusts its length.
        if !bounds.contains(length as f64) {
            rows.push(Value {
                at,
                origin: Origin::Default,
                content: Content::Broken,
            });
        }
        Content::List(rows)
    }
}

/// What to do about a text that cannot be an id.
pub(crate) fn id_advice(id: &str) -> Option<String> {
    let allowed = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || c == '_' || c == '-';
    let mended: String = id
        .trim()
        .to_lowercase()
        .chars()
        .map(|c| if allowed(c) { c } else { '_' })
        .collect();
    if mended.is_empty() || id.chars().count() > limits::ID_LENGTH {
        Some(format!(
            "an id has from 1 to {} characters",
            limits::ID_LENGTH
        ))
    } else {
        (mended != id).then(|| {
            format!("an id has only lower case letters, digits, `_` and `-`: try `{mended}`")
        })
    }
}

/// The name in `Ore` or `Dig(...)`.
pub(crate) fn option_of(node: &Node) -> Option<(&str, Span)> {
    match &node.syntax {
        Syntax::Word(word) => Some((word, node.span)),
        Syntax::Round(Group {
            name: Some(name), ..
        }) => Some((&name.text, name.span)),
        _ => None,
    }
}

/// A path with forward slashes, however its separators were typed.
fn path_of(text: &Text) -> String {
    let typed = text
        .raw
        .as_deref()
        .filter(|raw| !raw.contains("\\u{"))
        .unwrap_or(&text.value);
    let parts: Vec<&str> = typed
        .split(['/', '\\'])
        .filter(|part| !matches!(*part, "" | "."))
        .collect();
    format!(
        "{}{}",
        if typed.starts_with(['/', '\\']) {
            "/"
        } else {
            ""
        },
        parts.join("/")
    )
}
