//! The frame of a plot, and where each square falls in it.

use crate::figures::canvas::{Anchor, Canvas, Point};
use crate::figures::ink::Ink;
use crate::games::{Size, Square};

const SIDE: f64 = 360.0;
const LEFT: f64 = 44.0;
const TOP: f64 = 22.0;

/// How a board is fitted into the drawing.
pub(super) struct PlotAxes {
    size: Size,
    /// The side of a square.
    pub scale: f64,
    width: f64,
    height: f64,
}

impl PlotAxes {
    pub(super) fn new(size: Size) -> Self {
        let scale = SIDE / size.width().max(size.height()) as f64;
        Self {
            size,
            scale,
            width: size.width() as f64 * scale,
            height: size.height() as f64 * scale,
        }
    }

    /// Where the heaps `a` and `b` are plotted.
    fn point(&self, a: f64, b: f64) -> Point {
        (
            LEFT + (a + 0.5) * self.scale,
            TOP + self.height - (b + 0.5) * self.scale,
        )
    }

    pub(super) fn centre(&self, square: Square) -> Point {
        self.point((square.column() - 1) as f64, (square.row() - 1) as f64)
    }

    /// With room for the labels.
    pub(super) fn extent(&self) -> (f64, f64) {
        (LEFT + self.width + 34.0, TOP + self.height + 24.0)
    }

    /// Fills a row from one square to another.
    pub(super) fn fill(&self, canvas: &mut Canvas, ink: Ink, first: Square, last: Square) {
        // Edges are rounded as they will be written, so that neighbours meet exactly.
        let corner = |column: u64, row: u64| {
            let (x, y) = self.point(column as f64 - 0.5, row as f64 - 0.5);
            ((x * 10.0).round() / 10.0, (y * 10.0).round() / 10.0)
        };

        let (left, top) = corner(first.column() - 1, last.row());
        let (right, bottom) = corner(last.column(), first.row() - 1);
        canvas.rectangle(ink, (left, top), right - left, bottom - top);
    }

    /// The number of squares between grid lines.
    fn spacing(&self) -> usize {
        let longest = self.size.width().max(self.size.height());
        let mut steps = [1, 2, 5, 10, 20, 50, 100, 200, 500].into_iter();
        steps.find(|&step: &u64| longest / step <= 7).unwrap_or(500) as usize
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, with_grid: bool) {
        let (right, bottom) = (LEFT + self.width, TOP + self.height);
        canvas.rectangle(Ink::Paper, (LEFT, TOP), self.width, self.height);
        canvas.rectangle(Ink::Frame, (LEFT, TOP), self.width, self.height);

        for a in (0..self.size.width()).step_by(self.spacing()) {
            let (x, _) = self.point(a as f64, 0.0);
            if with_grid {
                canvas.line(Ink::Grid, (x, TOP), (x, bottom));
            }
            canvas.label(Ink::Faint, (x, bottom + 13.0), 16.0, a.to_string());
        }

        for b in (0..self.size.height()).step_by(self.spacing()) {
            let (_, y) = self.point(0.0, b as f64);
            if with_grid {
                canvas.line(Ink::Grid, (LEFT, y), (right, y));
            }
            canvas.text(
                Ink::Faint,
                (LEFT - 6.0, y),
                16.0,
                Anchor::End,
                b.to_string(),
            );
        }
    }

    /// A line from the origin to the frame, with its name just outside.
    pub(super) fn draw_slope(&self, canvas: &mut Canvas, slope: f64, name: &str) {
        let at_right = self.size.width() as f64 - 0.5;
        let at_top = (self.size.height() as f64 - 0.5) / slope;
        let a = at_right.min(at_top);
        let (x, y) = self.point(a, a * slope);
        canvas.line(Ink::Gold, self.point(0.0, 0.0), (x, y));

        let outside = if y < TOP + 1.0 {
            (x, y - 13.0)
        } else {
            (x + 17.0, y)
        };
        canvas.label(Ink::Solid, outside, 17.0, name);
    }
}
