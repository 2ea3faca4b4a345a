//! Builds the tree, and finds its feet again after each syntax error.
//!
//! One slip should give one message. So the parser mends what it can (a forgotten comma, colon
//! or bracket) as if it had been typed, and says no more than one thing about any line.

use super::{
    Group, Member, Name, Node, Source, Span, Syntax,
    lexer::{Lexeme, Token, tokens},
};
use crate::{limits, problem::Findings};

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    pub root: Node,
    /// It has a syntax error.
    pub damaged: bool,
    /// Part of it is missing or was not read, so nothing can be said of what it lacks.
    pub partial: bool,
}

/// Reads a source, which is number `file` in the check.
pub(crate) fn parse(source: &Source, file: usize, findings: &mut Findings) -> Tree {
    let nothing = Tree {
        root: Node::new(Span::start_of(file), Syntax::Broken),
        damaged: true,
        partial: true,
    };
    if let Some(unreadable) = &source.unreadable {
        let at = Span {
            file,
            start: unreadable.offset,
            end: unreadable.offset,
        };
        findings
            .error(at, &unreadable.message)
            .help(unreadable.help);
        return nothing;
    }
    let mut tokens = tokens(&source.text, file);
    if tokens.len() == 1 {
        findings
            .error(Span::start_of(file), "this file is empty")
            .help("an empty list is `[]`; if it is still being saved, it will be read again");
        return nothing;
    }
    if let Some(past) = tokens.get(limits::TOKENS) {
        let message = format!(
            "this file has more than the limit of {} values and marks",
            limits::TOKENS
        );
        findings
            .error(past.span, message)
            .help("split it into several files");
        return nothing;
    }
    let mut surplus = [0; 128];
    for token in &tokens {
        match token.lexeme {
            Lexeme::Open(bracket) => surplus[usize::from(bracket)] += 1,
            Lexeme::Close(bracket) => surplus[usize::from(bracket)] -= 1,
            _ => {}
        }
    }
    tokens.reverse();
    let previous = Span::start_of(file);
    let mut parser = Parser {
        source,
        findings,
        tokens,
        previous,
        surplus,
        open: Vec::new(),
        faults: 0,
        faulty_line: 0,
        partial: false,
    };
    let root = parser.value();
    parser.skip_junk();
    if matches!(parser.peek(0).lexeme, Lexeme::Comma) {
        parser.take();
    }
    if !matches!(parser.peek(0).lexeme, Lexeme::End) {
        parser.fault(
            parser.peek(0).span,
            "the data has ended, but the file goes on",
            "move this inside the outer brackets, or remove it",
        );
        parser.partial = true;
    }
    Tree {
        root,
        damaged: parser.faults > 0,
        partial: parser.partial,
    }
}

struct Parser<'a> {
    source: &'a Source,
    findings: &'a mut Findings,
    /// Those still to read, the next one last. The end is never taken.
    tokens: Vec<Token>,
    previous: Span,
    /// For each opening bracket, how many more the file has than closing ones. It tells a
    /// forgotten bracket from one too many.
    surplus: [i32; 128],
    open: Vec<u8>,
    faults: usize,
    faulty_line: usize,
    partial: bool,
}

fn closer(bracket: u8) -> char {
    match bracket {
        b'(' => ')',
        b'[' => ']',
        _ => '}',
    }
}

impl Parser<'_> {
    fn peek(&self, ahead: usize) -> &Token {
        &self.tokens[self.tokens.len().saturating_sub(ahead + 1)]
    }

    fn take(&mut self) -> Token {
        let last = self.tokens.len() - 1;
        let token = if last == 0 {
            self.tokens[0].clone()
        } else {
            self.tokens.remove(last)
        };
        if let Some(fault) = &token.fault {
            self.fault(token.span, &fault.message, &fault.help);
        }
        self.previous = token.span;
        token
    }

    fn fault(&mut self, at: Span, message: &str, help: &str) {
        self.faults += 1;
        let (line, _) = self.source.line(at.start);
        if std::mem::replace(&mut self.faulty_line, line) != line && !self.partial {
            self.findings.error(at, message).help(help);
        }
        if self.faults >= limits::PROBLEMS {
            self.give_up();
        }
    }

    fn give_up(&mut self) {
        self.tokens.truncate(1);
        self.partial = true;
    }

    fn skip_junk(&mut self) {
        while matches!(self.peek(0).lexeme, Lexeme::Junk) {
            let junk = self.take().span;
            // An open comment has swallowed the rest, closing brackets and all.
            self.partial |= self.source.text[junk.range()].starts_with("/*");
        }
    }

    fn after_previous(&self) -> Span {
        Span {
            start: self.previous.end,
            ..self.previous
        }
    }

    fn at_key(&self) -> bool {
        matches!(
            (&self.peek(0).lexeme, &self.peek(1).lexeme),
            (
                Lexeme::Value(Syntax::Word(_) | Syntax::Text(_)),
                Lexeme::Colon
            )
        )
    }

    fn value(&mut self) -> Node {
        self.skip_junk();
        let starts_value = matches!(self.peek(0).lexeme, Lexeme::Value(_) | Lexeme::Open(_));
        if !starts_value || (self.at_key() && !self.open.is_empty()) {
            let at = self.after_previous();
            self.fault(
                at,
                "a value is missing here",
                "write one, or remove the field",
            );
            return Node::new(at, Syntax::Broken);
        }
        let token = self.take();
        match token.lexeme {
            Lexeme::Open(bracket) => self.brackets(bracket, token.span, None),
            Lexeme::Value(Syntax::Word(text))
                if matches!(self.peek(0).lexeme, Lexeme::Open(b'(')) =>
            {
                let opening = self.take().span;
                unwrap_some(self.brackets(
                    b'(',
                    opening,
                    Some(Name {
                        text,
                        span: token.span,
                    }),
                ))
            }
            Lexeme::Value(syntax) => Node::new(token.span, syntax),
            _ => Node::new(token.span, Syntax::Broken),
        }
    }

    fn brackets(&mut self, bracket: u8, opening: Span, name: Option<Name>) -> Node {
        if self.open.len() >= limits::NESTING {
            let message = format!("brackets are nested more than {} deep", limits::NESTING);
            self.faulty_line = 0;
            self.fault(
                opening,
                &message,
                "no data needs so many: look for brackets that are never closed",
            );
            self.give_up();
            return Node::new(opening, Syntax::Broken);
        }
        let faults = self.faults;
        if bracket == b'{' {
            self.fault(
                opening,
                "curly brackets are not used in these files",
                "put fields in `( )`, and lists in `[ ]`",
            );
        }
        let start = name.as_ref().map_or(opening, |name| name.span);
        let mut group = Group {
            name,
            ..Group::default()
        };
        self.open.push(bracket);
        while !self.closes(bracket, opening, &group) {
            self.member(bracket, &mut group);
        }
        self.open.pop();
        group.damaged = self.faults > faults;
        Node::new(
            start.to(self.previous),
            if bracket == b'[' {
                Syntax::List(group)
            } else {
                Syntax::Round(group)
            },
        )
    }

    /// Whether the group ends here, with its bracket or for want of it.
    fn closes(&mut self, bracket: u8, opening: Span, group: &Group) -> bool {
        self.skip_junk();
        let lacking = self.surplus[usize::from(bracket)] > 0;
        let forgotten = match self.peek(0).lexeme {
            Lexeme::Close(other) if other == bracket => {
                self.take();
                return true;
            }
            Lexeme::Close(other) if lacking && self.surplus[usize::from(other)] < 0 => {
                let at = self.take().span;
                let message = format!("`{}` cannot close `{}`", closer(other), char::from(bracket));
                self.fault(at, &message, &format!("use `{}`", closer(bracket)));
                self.surplus[usize::from(other)] += 1;
                self.surplus[usize::from(bracket)] -= 1;
                return true;
            }
            Lexeme::End => {
                let message = format!(
                    "the file ends before this `{}` is closed",
                    char::from(bracket)
                );
                self.fault(
                    opening,
                    &message,
                    &format!(
                        "add the `{}`, unless the file is only half saved",
                        closer(bracket)
                    ),
                );
                self.partial = true;
                return true;
            }
            Lexeme::Close(other) => lacking && self.open.contains(&other),
            _ if bracket == b'[' => lacking && self.at_key(),
            _ => self.at_next_row(group),
        };
        if forgotten {
            let (line, _) = self.source.line(self.previous.start);
            let message = format!("this `{}` is never closed", char::from(bracket));
            self.fault(
                opening,
                &message,
                &format!("add a `{}`, probably on line {line}", closer(bracket)),
            );
            self.surplus[usize::from(bracket)] -= 1;
        }
        forgotten
    }

    /// Whether a list's next row starts where a field of this row was due.
    fn at_next_row(&self, group: &Group) -> bool {
        has_fields(group)
            && matches!(self.peek(0).lexeme, Lexeme::Open(b'('))
            && self.open.ends_with(b"[(")
    }

    fn member(&mut self, bracket: u8, group: &mut Group) {
        let at = self.peek(0).span;
        let (key, value) = match self.peek(0).lexeme {
            Lexeme::Comma | Lexeme::Colon | Lexeme::Close(_) => {
                if let Lexeme::Close(other) = self.take().lexeme {
                    self.surplus[usize::from(other)] += 1;
                }
                return self.fault(
                    at,
                    &format!("this `{}` is one too many", &self.source.text[at.range()]),
                    "remove it",
                );
            }
            _ if bracket == b'[' && self.at_key() => {
                self.fault(
                    at,
                    "fields in a list need round brackets",
                    "add a `(` before this",
                );
                self.surplus[usize::from(b'(')] += 1;
                (None, self.brackets(b'(', at, None))
            }
            _ => (self.key(bracket, group), self.value()),
        };
        self.skip_junk();
        group.members.push(Member {
            key,
            value,
            comma: None,
        });
        match self.peek(0).lexeme {
            Lexeme::Comma => {
                let comma = self.take().span;
                group
                    .members
                    .last_mut()
                    .into_iter()
                    .for_each(|member| member.comma = Some(comma));
                self.decimal_comma(group);
            }
            Lexeme::Close(_) | Lexeme::End => {}
            // A row that lacked its bracket has taken the comma, and has been reported.
            _ if self.at_next_row(group) || self.source.text[self.previous.range()] == *"," => {}
            _ => self.fault(self.after_previous(), "a comma is missing here", "add `,`"),
        }
    }

    fn key(&mut self, bracket: u8, group: &Group) -> Option<Name> {
        let span = self.peek(0).span;
        if self.at_key() {
            let text = self.source.text[span.range()].trim_matches('"').to_owned();
            if matches!(self.take().lexeme, Lexeme::Value(Syntax::Text(_))) {
                self.fault(
                    span,
                    "a field's name has no quotes",
                    &format!("write `{}:`", crate::problem::brief(&text)),
                );
            }
            self.take();
            return Some(Name { text, span });
        }
        if let (Lexeme::Value(Syntax::Word(text)), Lexeme::Value(_) | Lexeme::Open(b'['), b'(') =
            (&self.peek(0).lexeme, &self.peek(1).lexeme, bracket)
        {
            let text = text.clone();
            self.take();
            self.fault(self.after_previous(), "a colon is missing here", "add `:`");
            return Some(Name { text, span });
        }
        if has_fields(group) && self.peek(0).fault.is_none() {
            self.fault(
                span,
                "this value has no field name",
                "write it as `name: value`",
            );
        }
        None
    }

    /// Explains `ratio: 0,5` and `price: 1,000`, just after the comma.
    fn decimal_comma(&mut self, group: &mut Group) {
        let Some(member) = group
            .members
            .last_mut()
            .filter(|member| member.key.is_some())
        else {
            return;
        };
        let (whole, next) = (member.value.span, self.peek(0));
        let numbers = matches!(
            (&member.value.syntax, &next.lexeme),
            (Syntax::Number(_), Lexeme::Value(Syntax::Number(_)))
        );
        if !numbers || next.span.start != whole.end + 1 {
            return;
        }
        let fraction = self.take().span;
        let text = &self.source.text;
        let (before, after) = (&text[whole.range()], &text[fraction.range()]);
        let mut help = format!("write `{before}.{after}`");
        if after.len() == 3 && before != "0" {
            help += &format!(", or `{before}{after}` if it marks thousands");
        }
        self.fault(
            whole.to(fraction),
            "a number cannot have a decimal comma",
            &help,
        );
        member.value = Node::new(whole.to(fraction), Syntax::Broken);
        member.comma = matches!(self.peek(0).lexeme, Lexeme::Comma).then(|| self.take().span);
    }
}

fn has_fields(group: &Group) -> bool {
    group
        .members
        .first()
        .is_some_and(|member| member.key.is_some())
}

/// `Some(5)` is `5`, and `Some(a: 1)` is `(a: 1)`.
fn unwrap_some(mut node: Node) -> Node {
    let Syntax::Round(group) = &mut node.syntax else {
        return node;
    };
    if group.name.as_ref().is_none_or(|name| name.text != "Some") {
        return node;
    }
    if has_fields(group) {
        group.name = None;
    } else if group.members.len() == 1 {
        return Node {
            outer: node.span,
            ..group.members.remove(0).value
        };
    }
    node
}
