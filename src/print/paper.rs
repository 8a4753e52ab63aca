//! Sizes on paper, in millimetres.

use super::data::PageGeometry;
use super::runs::Run;
use crate::document::{Block, BookRole, Layout, PageSetup, Paper, PrintPart, Printout};
use crate::problem::{Problem, msg};
use crate::puzzles::LONGEST_SIDE;

/// The smallest square that a pupil can write in.
pub(super) const LEAST_CELL: f64 = 7.0;
/// What large print should give at least.
const LARGE_CELL: f64 = 11.0;
/// The width of a board's axis, in squares.
const AXIS: f64 = 0.55;

impl PageGeometry {
    pub(super) fn of(layout: Layout, setup: PageSetup) -> Self {
        let (mut width, mut height) = setup.paper.size();
        if setup.is_half_size() {
            (width, height) = (height / 2.0, width);
        }
        if setup.landscape {
            (width, height) = (height, width);
        }

        let (margin, binding) = match (layout, setup.paper) {
            // A booklet lies flat, so it loses nothing in its fold.
            (Layout::Book, _) if setup.booklet && setup.paper != Paper::A4 => (10.0, 10.0),
            (Layout::Book, Paper::A5) => (13.0, 18.0),
            (Layout::Book, _) => (20.0, 26.0),
            (Layout::Kit, _) => (10.0, 10.0),
            _ if setup.two_up => (10.0, 10.0),
            _ => (12.0, 12.0),
        };
        Self {
            width,
            height,
            margin,
            binding,
        }
    }

    fn room(&self) -> f64 {
        self.width - self.margin - self.binding
    }
}

/// How many squares, with their axis, fit in a length.
fn squares_in(length: f64) -> u64 {
    (length / LEAST_CELL - AXIS) as u64
}

/// Whether a problem is that the puzzles do not fit their pages.
pub fn is_misfit(problem: &Problem) -> bool {
    problem.message.id == "does-not-fit"
}

pub(super) fn does_not_fit(printout: &Printout) -> Problem {
    let page = PageGeometry::of(printout.layout, printout.setup);
    // The margins, the heading and a question of a few lines.
    let taken = 100.0;

    let message = msg!(
        "does-not-fit",
        paper = printout.setup.paper.label(),
        columns = squares_in(page.room()).min(LONGEST_SIDE),
        rows = squares_in(page.height - taken).min(LONGEST_SIDE),
    );
    Problem::error(message).in_field("paper")
}

/// The largest that the squares of the widest board to write on can be.
fn widest_cell(layout: Layout, setup: PageSetup, parts: &[PrintPart]) -> f64 {
    let is_written_on =
        |part: &&PrintPart| layout == Layout::Sheets || part.role == BookRole::Puzzles;
    let blocks = parts
        .iter()
        .filter(is_written_on)
        .flat_map(|part| &part.document.blocks);
    let columns = blocks.filter_map(|block| match block {
        Block::Exercise(exercise) => exercise.columns_to_write_in,
        _ => None,
    });

    PageGeometry::of(layout, setup).room() / (columns.max().unwrap_or(0) as f64 + AXIS)
}

/// Refuses at once a board that is too wide to write on. Heights depend on text, so the templates
/// check those.
pub fn check_widths(printout: &Printout) -> Result<(), Problem> {
    let is_too_wide =
        |run: &Run<'_>| widest_cell(printout.layout, run.setup, run.parts) < LEAST_CELL;
    if Run::all(printout).iter().any(is_too_wide) {
        return Err(does_not_fit(printout));
    }
    Ok(())
}

/// The size of the squares in large print, if a board's width keeps them smaller than they should
/// be.
pub fn cramped_large_cell(sheets: &Printout) -> Option<u64> {
    let runs = Run::all(sheets)
        .into_iter()
        .filter(|run| run.setup.large_print);
    let cells = runs.map(|run| widest_cell(sheets.layout, run.setup, run.parts));
    cells
        .filter(|&cell| cell < LARGE_CELL)
        .map(|cell| cell as u64)
        .min()
}

/// Whether its boards are so much wider than tall that they would be larger on a turned page.
pub fn is_larger_turned(sheets: &Printout) -> bool {
    let blocks = sheets.parts.iter().flat_map(|part| &part.document.blocks);
    let mut figures = blocks.filter_map(|block| match block {
        Block::Exercise(exercise) => exercise
            .figure
            .as_ref()
            .filter(|_| exercise.columns_to_write_in.is_some()),
        _ => None,
    });
    figures.all(|figure| figure.width > 1.6 * figure.height)
}
