//! How far the reading of some markdown has got, and the ways to move on through its events.

use std::iter::Peekable;
use std::ops::Range;

use pulldown_cmark::{Event, OffsetIter, Parser};

use super::dialects::{LiftedFormula, Translated};
use super::syntax::OPTIONS;
use crate::document::{Excerpt, Footnote};
use crate::locale::Locale;
use crate::problem::{Location, Problem, Problems, msg};
use crate::puzzles::Generator;

/// How deep quotations, lists and emphasis may nest. Every later stage recurses over the tree.
const DEEPEST: usize = 16;

pub(super) struct MarkdownReader<'a, 'p> {
    pub events: Peekable<OffsetIter<'a>>,
    pub body: &'a Location,
    pub lifted: &'a [LiftedFormula],
    pub locale: &'a Locale,
    /// The folder's, if it names one.
    pub generator: Option<Generator>,
    pub problems: &'p mut Problems,
    pub footnotes: Vec<Footnote>,
    /// The offset in the file of each block that is in no other.
    pub starts: Vec<usize>,
    pub depth: usize,
}

impl<'a, 'p> MarkdownReader<'a, 'p> {
    pub fn new(
        source: &'a Translated,
        locale: &'a Locale,
        generator: Option<Generator>,
        problems: &'p mut Problems,
    ) -> Self {
        let body = &source.body;
        let parser = Parser::new_ext(body.text(), OPTIONS);
        Self {
            events: parser.into_offset_iter().peekable(),
            body,
            lifted: &source.formulas,
            locale,
            generator,
            problems,
            footnotes: Vec::new(),
            starts: Vec::new(),
            depth: 0,
        }
    }

    pub fn report(&mut self, problem: impl Into<Problem>, span: Range<usize>) {
        self.problems.add(problem.into().at(&self.body.part(span)));
    }

    /// Reads what is inside the tag that was just opened, or skips it if that is too deep.
    pub fn nested<T: Default>(
        &mut self,
        span: Range<usize>,
        read: impl FnOnce(&mut Self) -> T,
    ) -> T {
        if self.depth >= DEEPEST {
            self.report(msg!("limit-nesting", limit = DEEPEST), span);
            self.skip_to_end_of_tag();
            return T::default();
        }

        self.depth += 1;
        let inside = read(self);
        self.depth -= 1;
        inside
    }

    fn skip_to_end_of_tag(&mut self) {
        let mut open_tags = 1;
        while open_tags > 0 {
            match self.events.next() {
                Some((Event::Start(_), _)) => open_tags += 1,
                Some((Event::End(_), _)) | None => open_tags -= 1,
                _ => {}
            }
        }
    }

    /// Reads each child of the tag that is open.
    pub fn children<T>(&mut self, mut read: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let mut children = Vec::new();
        while let Some((Event::Start(_), _)) = self.events.next() {
            children.push(read(self));
        }
        children
    }

    /// The raw text up to the end of the tag that is open.
    pub fn excerpt(&mut self, span: Range<usize>) -> Excerpt {
        let mut excerpt = Excerpt::new(self.body.part(span));
        while let Some((Event::Text(text) | Event::Html(text), piece)) = self.events.next() {
            excerpt.push(&text, self.body.span.start + piece.start);
        }
        excerpt
    }
}
