//! The parts of a printout that are set together.
//!
//! Typst keeps far more while it lays pages out than the pages need, so a set is laid out in runs,
//! and only their finished pages are kept for the PDF. A pupil with large print also needs a run of
//! their own.

use crate::document::{KeyStyle, Layout, PageSetup, PrintPart, Printout};

/// A run ends once it has this many puzzles. A row of a key's table costs far less than its puzzles.
const BLOCKS_AT_ONCE: usize = 180;
const BLOCKS_AT_ONCE_IN_A_TABLE: usize = 800;

#[derive(Clone, Copy)]
pub(super) struct Run<'a> {
    pub parts: &'a [PrintPart],
    pub setup: PageSetup,
    pub is_last: bool,
    pub pages_before: usize,
    /// The fewest pages that each sheet must have.
    pub least_pages: usize,
}

impl<'a> Run<'a> {
    pub(super) fn whole(printout: &'a Printout) -> Self {
        Self {
            parts: &printout.parts,
            setup: PageSetup {
                two_up: printout.setup.two_up && printout.layout == Layout::Sheets,
                ..printout.setup
            },
            is_last: true,
            pages_before: 0,
            least_pages: 0,
        }
    }

    pub(super) fn all(printout: &'a Printout) -> Vec<Self> {
        let whole = Self::whole(printout);
        let most = match printout.layout {
            Layout::Book | Layout::Report | Layout::Kit | Layout::Figure => return vec![whole],
            Layout::Key(KeyStyle::Table) => BLOCKS_AT_ONCE_IN_A_TABLE,
            Layout::Sheets | Layout::Key(_) | Layout::Hints | Layout::Feedback => BLOCKS_AT_ONCE,
        };
        let each = printout
            .parts
            .iter()
            .map(|part| part.document.blocks.len())
            .max();
        let count = (most / each.unwrap_or(0).max(4)).max(1);
        let count = if whole.setup.two_up {
            count.next_multiple_of(2)
        } else {
            count
        };

        let is_enlarged = |part: &PrintPart| part.large_print && !printout.setup.large_print;
        let mut runs = Vec::new();
        for alike in printout
            .parts
            .chunk_by(|a, b| is_enlarged(a) == is_enlarged(b))
        {
            let mut setup = whole.setup;
            if is_enlarged(&alike[0]) {
                setup.large_print = true;
                setup.two_up = false;
            }
            runs.extend(alike.chunks(count).map(|parts| Self {
                parts,
                setup,
                is_last: false,
                ..whole
            }));
        }

        if let Some(last) = runs.last_mut() {
            last.is_last = true;
        }
        runs
    }

    /// The printout's record goes with its last run alone.
    pub(super) fn record<'p>(&self, printout: &'p Printout) -> Option<&'p str> {
        printout.record.as_deref().filter(|_| self.is_last)
    }

    /// How many pages each of its sheets took, out of so many.
    pub(super) fn pages_each(&self, pages: usize) -> usize {
        let side_by_side = if self.setup.two_up { 2 } else { 1 };
        pages / self.parts.len().div_ceil(side_by_side)
    }
}
