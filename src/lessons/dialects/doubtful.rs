//! How a step tells the reader that it does not understand something, which may then hold an answer.

use std::ops::Range;

use super::lines::SourceLine;
use super::links::GUESSED;
use super::step::Step;

/// The word of the quotation that says whom a passage is for.
pub const READERS_MARKER: &str = "FOR";
/// The word of the quotation that holds blocks which are in doubt.
pub const DOUBT_MARKER: &str = "DOUBTFUL";

/// The name of the tags round words that are in doubt.
pub(super) const DOUBT_TAG: &str = "doubtful";
pub(super) const OPENING_TAG: &str = "<doubtful>";
pub(super) const CLOSING_TAG: &str = "</doubtful>";

pub fn is_doubt_tag(html: &str) -> bool {
    html == OPENING_TAG || html == CLOSING_TAG
}

/// Text that is shown as it was typed, without what the steps have put in it.
pub fn without_own_marks(text: &str) -> String {
    text.replace(GUESSED, "")
        .replace(OPENING_TAG, "")
        .replace(CLOSING_TAG, "")
}

impl Step<'_> {
    /// For some words within a line. Other edits may still be made among them.
    pub fn doubt_words(&mut self, span: Range<usize>) {
        self.insert(span.start, OPENING_TAG);
        self.insert(span.end, CLOSING_TAG);
    }

    /// For anything longer. It makes a box of no known kind, which `containers` then opens.
    pub fn doubt_blocks(&mut self, span: Range<usize>) {
        let gap = SourceLine::at(self.text, span.start).paragraph_break();
        self.insert(span.start, format!("{gap}::: {DOUBT_TAG}{gap}"));
        self.insert(span.end, format!("{gap}:::{gap}"));
    }

    /// Whichever of those suits.
    pub fn doubt(&mut self, span: Range<usize>) {
        if self.text[span.clone()].contains('\n') {
            self.doubt_blocks(span);
        } else {
            self.doubt_words(span);
        }
    }
}
