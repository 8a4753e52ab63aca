//! Text that was gathered from pieces of a file, such as the lines of a block inside a quotation.

use std::ops::Range;

use crate::input::Fields;
use crate::problem::{Location, Problems};

#[derive(Clone, Debug)]
pub struct Excerpt {
    pub text: String,
    /// All of it, as it stands in the file.
    pub location: Location,
    pieces: Vec<PieceStart>,
}

#[derive(Clone, Copy, Debug)]
struct PieceStart {
    in_text: usize,
    in_file: usize,
}

impl Excerpt {
    /// One with no text yet.
    pub fn new(location: Location) -> Self {
        Self {
            text: String::new(),
            location,
            pieces: Vec::new(),
        }
    }

    /// Adds a piece, which starts at that offset in the file.
    pub fn push(&mut self, piece: &str, in_file: usize) {
        let in_text = self.text.len();
        self.pieces.push(PieceStart { in_text, in_file });
        self.text += piece;
    }

    /// Its text as TOML, with places that point into the file.
    pub fn fields(&self) -> Result<Fields, Problems> {
        Fields::toml_excerpt(&self.text, &self.location, &|span| self.locate(span))
    }

    fn locate(&self, span: Range<usize>) -> Location {
        self.location.part(self.span_within(span, &self.location))
    }

    /// Where a stretch of its text stands, within a longer stretch of the file.
    pub fn span_within(&self, span: Range<usize>, outer: &Location) -> Range<usize> {
        let start = self.offset_in_file(span.start);
        // An end belongs to the piece before it, and not to the margin of the next.
        let end = if span.is_empty() {
            start
        } else {
            self.offset_in_file(span.end - 1) + 1
        };

        let within = outer
            .part(start.saturating_sub(outer.span.start)..end.saturating_sub(outer.span.start));
        within.span.start - outer.span.start..within.span.end - outer.span.start
    }

    pub fn offset_in_file(&self, offset: usize) -> usize {
        let count = self.pieces.partition_point(|piece| piece.in_text <= offset);
        match self.pieces[..count].last() {
            Some(piece) => piece.in_file + offset - piece.in_text,
            None => self.location.span.start,
        }
    }
}
