//! How far the pass has got, and the ways to cover what it finds.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use memchr::memmem;

use super::lines::SourceLine;
use super::signs::{Covered, Sign, SignAt};
use crate::problem::{Location, Message, Problem, Problems};

pub(super) struct Scan<'a, 'p> {
    pub text: &'a str,
    pub line: SourceLine<'a>,
    /// Whether the line may go on with a paragraph.
    pub follows_text: bool,
    /// What is before this offset has been seen to.
    pub done: usize,
    pub covered: Covered<'a>,
    /// Where each text that was asked for stands next, so that no stretch is searched twice for it.
    ahead: HashMap<&'static str, (usize, Option<usize>)>,
    body: &'a Location,
    problems: &'p mut Problems,
}

impl<'a, 'p> Scan<'a, 'p> {
    pub fn new(body: &'a Location, problems: &'p mut Problems) -> Self {
        let text = body.text();
        Self {
            text,
            line: SourceLine::starting(text, 0),
            follows_text: false,
            done: 0,
            covered: Covered {
                text: Cow::Borrowed(text),
                signs: Vec::new(),
                has_templated_address: false,
            },
            ahead: HashMap::new(),
            body,
            problems,
        }
    }

    /// The first place where `wanted` stands, from an offset on.
    pub fn next(&mut self, wanted: &'static str, from: usize) -> Option<usize> {
        if let Some(&(searched_from, found)) = self.ahead.get(wanted)
            && searched_from <= from
            && found.is_none_or(|found| found >= from)
        {
            return found;
        }

        let found = memmem::find(&self.text.as_bytes()[from..], wanted.as_bytes());
        let found = found.map(|length| from + length);
        self.ahead.insert(wanted, (from, found));
        found
    }

    pub fn warn(&mut self, message: Message, span: Range<usize>) {
        let warning = Problem::warning(message).at(&self.body.part(span));
        self.problems.add(warning);
    }

    pub fn note(&mut self, span: Range<usize>, sign: Sign<'a>) {
        self.covered.signs.push(SignAt { span, sign });
    }

    /// The parser gets `cover` at the start of a span, and `filler` in the rest of it.
    pub fn cover(&mut self, span: Range<usize>, cover: &str, filler: &str) {
        let cover = cover.to_owned() + &filler.repeat(span.len() - cover.len());
        self.covered.text.to_mut().replace_range(span, &cover);
    }

    /// The parser gets a plain word.
    pub fn as_word(&mut self, span: Range<usize>, sign: Sign<'a>) {
        self.cover(span.clone(), "", "x");
        self.pass_over(span, sign);
    }

    /// The parser gets a rule, which ends a paragraph and takes up no more than its own line.
    pub fn as_rule(&mut self, span: Range<usize>, sign: Sign<'a>) {
        self.cover(span.clone(), "___", " ");
        self.pass_over(span, sign);
    }

    /// A line that is all gone is an empty one, unless that would end a paragraph, and so let the
    /// rest of it out of its note.
    pub fn as_nothing(&mut self, span: Range<usize>, sign: Sign<'a>) {
        if self.is_whole_line(&span) && !self.follows_text {
            self.cover(span.clone(), "", " ");
            self.pass_over(span, sign);
        } else {
            self.as_word(span, sign);
        }
    }

    /// For the edge of some blocks, which may also stand within a line.
    pub fn as_edge(&mut self, span: Range<usize>, sign: Sign<'a>) {
        if self.is_whole_line(&span) {
            self.as_rule(span, sign);
        } else {
            self.as_word(span, sign);
        }
    }

    fn pass_over(&mut self, span: Range<usize>, sign: Sign<'a>) {
        self.done = self.done.max(span.end);
        self.note(span, sign);
    }

    fn is_whole_line(&self, span: &Range<usize>) -> bool {
        let after = self.text[span.end..].trim_start_matches([' ', '\t']);
        span.start == self.line.content_start() && (after.is_empty() || after.starts_with('\n'))
    }

    /// The text from an offset on, cut at a length.
    pub fn near(&self, start: usize, longest: usize) -> &'a str {
        let rest = &self.text[start..];
        &rest[..rest.floor_char_boundary(longest)]
    }
}
