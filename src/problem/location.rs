//! Where something was typed.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// A file's text, or an argument on the command line, which has no name.
pub struct Source {
    pub name: Option<String>,
    pub text: String,
    /// The number of the line that the text starts with.
    pub first_line: usize,
    /// The offset of each end of a line, once a line's number has been asked for.
    line_ends: OnceLock<Vec<usize>>,
}

/// A stretch of a source.
#[derive(Clone)]
pub struct Location {
    pub source: Arc<Source>,
    pub span: Range<usize>,
}

/// Its own text, rather than the whole file that it is in.
impl fmt::Debug for Location {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.text(), out)
    }
}

impl Location {
    /// The whole of a file.
    pub fn file(name: impl Into<String>, text: impl Into<String>) -> Self {
        let source = Source {
            name: Some(name.into()),
            text: text.into(),
            first_line: 1,
            line_ends: OnceLock::new(),
        };
        Self {
            span: 0..source.text.len(),
            source: Arc::new(source),
        }
    }

    /// A value typed after `lead` on the command line.
    pub fn argument(lead: &str, value: &str) -> Self {
        let source = Source {
            name: None,
            text: format!("{lead} {value}"),
            first_line: 1,
            line_ends: OnceLock::new(),
        };
        Self {
            span: lead.len() + 1..source.text.len(),
            source: Arc::new(source),
        }
    }

    /// For what has no text to point at, such as a choice in a form.
    pub fn nowhere() -> Self {
        Self::file("", "")
    }

    pub fn is_argument(&self) -> bool {
        self.source.name.is_none()
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.span.clone()]
    }

    /// A part of this. Offsets from other libraries are not trusted to be in range or between
    /// characters.
    pub fn part(&self, span: Range<usize>) -> Self {
        let inside = |offset: usize| self.span.start + self.text().floor_char_boundary(offset);
        Self {
            source: self.source.clone(),
            span: inside(span.start)..inside(span.end.max(span.start)),
        }
    }

    /// The first occurrence of `text` in this, or else all of it.
    pub fn find(&self, text: &str) -> Self {
        match self.text().find(text) {
            Some(start) => self.part(start..start + text.len()),
            None => self.clone(),
        }
    }

    /// The same location, keeping only its own lines, so that thousands of files need not stay in
    /// memory.
    pub fn detached(&self) -> Self {
        // A long file may be all on one line, and such files are few.
        const LONG: usize = 64 << 10;
        let text = &self.source.text;
        if text.len() > LONG {
            return self.clone();
        }

        let start = text[..self.span.start].rfind('\n').map_or(0, |end| end + 1);
        let end = text[self.span.end..]
            .find('\n')
            .map_or(text.len(), |end| self.span.end + end);
        let lines_above = memchr::memchr_iter(b'\n', &text.as_bytes()[..start]).count();
        let source = Source {
            name: self.source.name.clone(),
            text: text[start..end].to_owned(),
            first_line: self.source.first_line + lines_above,
            line_ends: OnceLock::new(),
        };
        Self {
            source: Arc::new(source),
            span: self.span.start - start..self.span.end - start,
        }
    }

    pub fn line(&self) -> usize {
        self.source.first_line + self.ends_of_lines_above().len()
    }

    fn ends_of_lines_above(&self) -> &[usize] {
        let source = &self.source;
        let find_ends = || memchr::memchr_iter(b'\n', source.text.as_bytes()).collect();
        let ends = source.line_ends.get_or_init(find_ends);
        &ends[..ends.partition_point(|&end| end < self.span.start)]
    }

    /// For sorting: its file, its line, and its offset on that line.
    pub fn position(&self) -> (Option<String>, usize, usize) {
        let line_start = self.ends_of_lines_above().last().map_or(0, |end| end + 1);
        let offset = self.span.start - line_start;
        (self.source.name.clone(), self.line(), offset)
    }
}
