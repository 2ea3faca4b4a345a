//! Reads an outline in one pass over the tokens, with no recursion, so any depth of brackets will do.

use std::ops::Range;

use super::{
    Form, Stored,
    tokens::{Token, next_token},
};

#[derive(Default)]
pub(super) struct Builder<'a> {
    text: &'a str,
    trusts_indents: bool,
    /// Where the next token is looked for, unless one has been put back.
    cursor: usize,
    put_back: Option<(Token, Range<usize>)>,
    /// The indent of the last token's line, and whether that token is the first on it.
    indent: usize,
    starts_line: bool,
    pub pieces: Vec<Stored>,
    pub comments: Vec<Range<usize>>,
    /// The groups that are open, each with the indent of the line that opened it.
    open: Vec<(usize, usize)>,
    /// A field name that waits for its value.
    key: Option<Range<usize>>,
    pub is_balanced: bool,
    pub has_stray_bracket: bool,
}

impl<'a> Builder<'a> {
    pub fn read(text: &'a str, trusts_indents: bool) -> Self {
        let mut it = Self {
            text,
            pieces: Vec::with_capacity(text.len() / 12),
            trusts_indents,
            is_balanced: true,
            ..Self::default()
        };
        while let Some((token, at)) = it.next_token() {
            match token {
                Token::Word => it.add_word(at),
                Token::Text | Token::OpenText => it.add_text(token == Token::Text, at),
                Token::Mark(b'(') => {
                    if let Some(depth) = it.depth_by_indent() {
                        it.close_down_to(depth, at.start);
                    }
                    it.open(Form::Round, at.start..at.start, at.end);
                }
                Token::Mark(b'[') => it.open(Form::List, at.start..at.start, at.end),
                Token::Mark(b')') => it.close(Form::Round, at.start),
                Token::Mark(b']') => it.close(Form::List, at.start),
                _ => it.end_field(at.start),
            }
        }
        it.is_balanced &= it.open.is_empty();
        it.close_down_to(0, text.len());
        it
    }

    fn next_token(&mut self) -> Option<(Token, Range<usize>)> {
        if let Some(token) = self.put_back.take() {
            return Some(token);
        }
        self.starts_line = false;
        loop {
            let (token, bytes) = next_token(self.text, self.cursor)?;
            self.cursor = bytes.end;
            match token {
                Token::Comment => self.comments.push(bytes),
                Token::Indent => (self.indent, self.starts_line) = (bytes.len() - 1, true),
                _ => return Some((token, bytes)),
            }
        }
    }

    /// How many groups stay open, if the last token starts a row and its indent ends some.
    fn depth_by_indent(&self) -> Option<usize> {
        let within_root = self
            .open
            .get(1..)
            .filter(|_| self.trusts_indents && self.starts_line)?;
        Some(within_root.iter().position(|it| it.1 >= self.indent)? + 1)
    }

    /// Only what follows a word tells whether it is a field name, the name of a group, or a value.
    fn add_word(&mut self, word: Range<usize>) {
        match self.next_token() {
            Some((Token::Mark(b':'), _)) => {
                self.end_field(word.start);
                self.key = Some(word);
            }
            Some((Token::Mark(b'('), bracket)) if self.depth_by_indent().is_none() => {
                self.open(Form::Round, word, bracket.end);
            }
            other => {
                self.put_back = other;
                self.add(Form::Word, word.clone(), word);
            }
        }
    }

    fn add(&mut self, form: Form, head: Range<usize>, inside: Range<usize>) {
        let bytes = |it: Range<usize>| [it.start as u32, it.end as u32];
        self.pieces.push(Stored {
            to_parent: self.open.last().map_or(0, |it| self.pieces.len() - it.0) as u32,
            descendants: 0,
            key: bytes(self.key.take().unwrap_or(head.start..head.start)),
            head: bytes(head),
            inside: bytes(inside),
            form,
        });
    }

    fn add_text(&mut self, is_closed: bool, at: Range<usize>) {
        let (written, is_quote) = (&self.text.as_bytes()[at.clone()], |it: &u8| *it == b'"');
        let start = written.iter().position(is_quote).map_or(0, |it| it + 1);
        let end = written.iter().rposition(is_quote).filter(|_| is_closed);
        let inside = at.start + start..at.start + end.unwrap_or(written.len()).max(start);
        self.is_balanced &= is_closed;
        self.add(Form::Text { is_closed }, at, inside);
    }

    /// Keeps a field name that no value has followed.
    fn end_field(&mut self, at: usize) {
        if self.key.is_some() {
            self.add(Form::Missing, at..at, at..at);
        }
    }

    fn open(&mut self, form: Form, name: Range<usize>, inside: usize) {
        self.add(form, name, inside..inside);
        self.open.push((self.pieces.len() - 1, self.indent));
    }

    /// A bracket closes the nearest group of its own sort, and any that is still open within that.
    fn close(&mut self, form: Form, at: usize) {
        let depth = (self.open.iter()).rposition(|it| self.pieces[it.0].form == form);
        self.has_stray_bracket |= depth.is_none();
        self.is_balanced &= depth.is_some_and(|depth| depth + 1 == self.open.len());
        self.close_down_to(depth.unwrap_or(self.open.len()), at);
    }

    fn close_down_to(&mut self, depth: usize, at: usize) {
        self.end_field(at);
        while self.open.len() > depth
            && let Some((group, _)) = self.open.pop()
        {
            self.pieces[group].inside[1] = at as u32;
            self.pieces[group].descendants = (self.pieces.len() - group - 1) as u32;
        }
    }
}
