//! Some squares of a large board as dots, with the golden-ratio lines.

use std::collections::BTreeSet;

use super::axes::PlotAxes;
use crate::figures::canvas::Canvas;
use crate::figures::drawing::Drawing;
use crate::figures::ink::Ink;
use crate::games::{Board, Ending, GrundyGrid, OutcomeGrid, Size, Square};
use crate::input::size_within;
use crate::locale::{Locale, Notation};
use crate::problem::{Message, Problem, msg};

const PHI: f64 = 1.618_033_988_749_895;

/// More than this run together, and only make the page heavy.
const MOST_DOTS: usize = 10_000;

#[derive(Clone, Debug)]
pub struct PlotScene {
    size: Size,
    dots: Vec<Square>,
    /// The Grundy value of the dots, or `None` if they are the losing squares.
    value: Option<u64>,
    pub lines: bool,
    /// A position, and the moves to show from it.
    pub play: Option<(Square, Vec<Square>)>,
}

impl PlotScene {
    pub const LONGEST_SIDE: u64 = 2000;
    const LONGEST_SIDE_WITH_VALUES: u64 = 500;

    pub fn losing(board: &Board, ending: Ending) -> Self {
        Self {
            size: board.size(),
            dots: OutcomeGrid::new(board, ending).losing(),
            value: None,
            lines: true,
            play: None,
        }
    }

    pub fn of_value(board: &Board, value: u64) -> Result<Self, Problem> {
        let size = size_within(board.size(), Self::LONGEST_SIDE_WITH_VALUES)?;
        let grid = GrundyGrid::new(board)?;
        let dots = size
            .squares()
            .filter(|&square| grid.value(square) == Some(value));

        Ok(Self {
            size,
            dots: dots.collect(),
            value: Some(value),
            lines: true,
            play: None,
        })
    }

    pub fn draw(&self, locale: &Locale) -> Drawing {
        let axes = PlotAxes::new(self.size);
        let mut canvas = Canvas::default();
        axes.draw(&mut canvas, true);

        if self.dots.len() <= MOST_DOTS {
            let radius = (axes.scale * 0.55).clamp(1.0, 6.0);
            for &square in &self.dots {
                canvas.circle(Ink::Spot, axes.centre(square), radius);
            }
        } else {
            self.fill_blocks(&mut canvas, &axes);
        }

        if self.lines {
            axes.draw_slope(&mut canvas, PHI, "φ");
            axes.draw_slope(&mut canvas, 1.0 / PHI, "1/φ");
        }
        if let Some((from, moves)) = &self.play {
            canvas.circle(Ink::Solid, axes.centre(*from), 5.0);
            for &to in moves {
                canvas.arrow(axes.centre(*from), axes.centre(to), 0.0, 2.0);
            }
        }

        let locale = locale.with_notation(Notation::Heaps);
        let alt = locale.say_all(&self.describe());
        let (width, height) = axes.extent();
        canvas.finish(width, height, alt).zoomed(1.6)
    }

    /// Fills each small block of squares that has a dot, a row's run at a time.
    fn fill_blocks(&self, canvas: &mut Canvas, axes: &PlotAxes) {
        let side = (1.5 / axes.scale).ceil() as u64;
        let block_of = |dot: &Square| ((dot.row() - 1) / side, (dot.column() - 1) / side);
        let blocks = Vec::from_iter(self.dots.iter().map(block_of).collect::<BTreeSet<_>>());

        for run in blocks.chunk_by(|left, right| (left.0, left.1 + 1) == *right) {
            let ((row, start), (_, end)) = (run[0], run[run.len() - 1]);
            let first = Square::new(start * side + 1, row * side + 1);
            let last = Square::new(
                ((end + 1) * side).min(self.size.width()),
                ((row + 1) * side).min(self.size.height()),
            );
            axes.fill(canvas, Ink::Spot, first, last);
        }
    }

    fn describe(&self) -> Vec<Message> {
        let (width, height) = (self.size.width(), self.size.height());
        let count = self.dots.len();
        let first: Vec<Square> = self.dots.iter().copied().take(8).collect();

        let mut alt = vec![match self.value {
            None => msg!(
                "alt-plot",
                width = width,
                height = height,
                count = count,
                first = first
            ),
            Some(value) => msg!(
                "alt-plot-value",
                width = width,
                height = height,
                count = count,
                first = first,
                value = value
            ),
        }];

        if self.lines {
            alt.push(msg!("alt-golden-lines"));
        }
        if let Some((from, moves)) = &self.play {
            alt.push(msg!(
                "alt-plot-play",
                from = *from,
                moves = moves.as_slice()
            ));
        }
        alt
    }
}
