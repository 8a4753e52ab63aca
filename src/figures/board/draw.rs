//! Drawing a board.

use super::ground::Ground;
use super::scene::{BoardScene, LARGEST_GRID};
use crate::figures::canvas::{Anchor, CELL, Canvas, Point};
use crate::figures::drawing::{Cell, Drawing};
use crate::figures::ink::Ink;
use crate::games::{Outcome, Square};
use crate::locale::Locale;

/// Room for the axes. With it, 18 columns of 10 mm and 26 of 7 mm fit on A4.
const AXIS: f64 = 21.0;
const EDGE: f64 = 1.0;

impl BoardScene {
    pub fn draw(&self, locale: &Locale) -> Drawing {
        let locale = &locale.for_board(self.board.size());
        let mut canvas = Canvas::default();

        self.draw_ground(&mut canvas);
        self.draw_axes(&mut canvas, locale);
        self.draw_squares(&mut canvas);
        self.draw_marks(&mut canvas);
        self.draw_arrows(&mut canvas);
        self.draw_numbers(&mut canvas);
        if let Some(square) = self.at
            && self.values.is_empty()
        {
            self.draw_piece(&mut canvas, square);
        }
        self.draw_path(&mut canvas);

        let (width, height) = self.extent();
        let alt = locale.say_all(&self.describe());
        let mut drawing =
            canvas.finish(self.axis() + width + EDGE, EDGE + height + self.axis(), alt);
        drawing.board = Some(self.board.size());
        drawing
    }

    /// Where these squares are in the drawing.
    pub fn cells(&self, squares: &[Square], locale: &Locale) -> Vec<Cell> {
        let cell = |&square: &Square| {
            let (x, y) = self.centre(square);
            (x, y, locale.square(square))
        };
        squares.iter().map(cell).collect()
    }

    fn longest_side(&self) -> u64 {
        self.board.size().width().max(self.board.size().height())
    }

    fn is_large(&self) -> bool {
        self.longest_side() > LARGEST_GRID
    }

    /// A large board is shown much reduced, so its axes have to be drawn larger.
    fn axis(&self) -> f64 {
        if self.is_large() {
            self.longest_side() as f64 * 2.5
        } else {
            AXIS
        }
    }

    /// The width and height of the squares, without the axes.
    fn extent(&self) -> (f64, f64) {
        let size = self.board.size();
        (size.width() as f64 * CELL, size.height() as f64 * CELL)
    }

    fn centre(&self, square: Square) -> Point {
        let from_top = self.board.size().height() - square.row();
        (
            self.axis() + (square.column() as f64 - 0.5) * CELL,
            EDGE + (from_top as f64 + 0.5) * CELL,
        )
    }

    fn draw_ground(&self, canvas: &mut Canvas) {
        let ground = Ground {
            board: &self.board,
            top_left: (self.axis(), EDGE),
            grid: (!self.is_large()).then_some(Ink::Grid),
            outline: Ink::Frame,
        };
        ground.draw(canvas);
        if self.is_large() {
            return;
        }

        for square in self.board.free_squares() {
            let is_shaded = if self.blanks.is_empty() {
                (square.column() + square.row()).is_multiple_of(2)
            } else {
                !self.blanks.contains(&square)
            };
            if is_shaded {
                canvas.square(Ink::Shade, self.centre(square), CELL);
            }
        }
        if !self.board.is_blocked(Square::CORNER) {
            canvas.house(self.centre(Square::CORNER));
        }
    }

    fn draw_axes(&self, canvas: &mut Canvas, locale: &Locale) {
        let size = self.board.size();
        let left = self.axis();
        let (_, height) = self.extent();
        let font = if self.is_large() { left * 0.5 } else { 16.0 };

        for column in self.labelled(size.width()) {
            let (x, _) = self.centre(Square::new(column, 1));
            let name = locale.notation.column(column);
            canvas.label(Ink::Faint, (x, EDGE + height + font * 0.68), font, name);
        }

        for row in self.labelled(size.height()) {
            let (_, y) = self.centre(Square::new(1, row));
            let name = locale.notation.row(row);
            canvas.text(Ink::Faint, (left - font * 0.3, y), font, Anchor::End, name);
        }
    }

    /// Which of so many rows, or columns, have their name on the axis.
    fn labelled(&self, count: u64) -> impl Iterator<Item = u64> {
        let all = !self.is_large();
        (1..=count).filter(move |&line| all || line == 1 || (line % 10 == 1 && line + 2 < count))
    }

    fn draw_squares(&self, canvas: &mut Canvas) {
        for &square in &self.lit {
            canvas.square(Ink::Lit, self.centre(square), CELL);
        }
        for &square in self.board.walls() {
            canvas.wall(self.centre(square));
        }
        for &square in &self.blanks {
            canvas.square(Ink::Gold, self.centre(square), CELL - 4.0);
        }
        for &square in &self.framed {
            canvas.square(Ink::Gold, self.centre(square), CELL + 3.0);
        }
    }

    fn draw_marks(&self, canvas: &mut Canvas) {
        // A piece or a move's number hides the middle of its square, so the mark goes round it.
        let is_covered = |square: Square| Some(square) == self.at || self.path.contains(&square);

        for &square in &self.crosses {
            let centre = self.centre(square);
            if self.is_large() && !is_covered(square) {
                canvas.square(Ink::Spot, centre, CELL);
            } else {
                canvas.mark_round(centre, Outcome::Losing, is_covered(square));
            }
        }

        for &square in &self.rings {
            canvas.mark_round(self.centre(square), Outcome::Winning, is_covered(square));
        }
        for &square in &self.dots {
            canvas.circle(Ink::Faint, self.centre(square), 3.0);
        }
    }

    fn draw_arrows(&self, canvas: &mut Canvas) {
        for &(from, to) in &self.arrows {
            let marked = self.crosses.contains(&to)
                || self.rings.contains(&to)
                || self.values.iter().any(|&(square, _)| square == to);
            let trail = if marked { 13.0 } else { -3.0 };
            // The arrow of a lane starts on the lane's first square, where nothing stands.
            let is_lane = self.lit.contains(&from) && self.at != Some(from);
            let lead = if is_lane { 0.0 } else { 17.0 };
            canvas.arrow(self.centre(from), self.centre(to), lead, trail);
        }
    }

    fn draw_numbers(&self, canvas: &mut Canvas) {
        for &(square, value) in &self.values {
            if Some(square) == self.at {
                canvas.square(Ink::Gold, self.centre(square), CELL - 3.0);
            }
            canvas.label(Ink::Solid, self.centre(square), 21.0, value.to_string());
        }

        for &(square, number) in &self.badges {
            let (x, y) = self.centre(square);
            let corner = (x + 12.0, y - 12.0);
            canvas.circle(Ink::Halo, corner, 7.0);
            canvas.label(Ink::Accent, corner, 15.0, number.to_string());
        }
    }

    fn draw_piece(&self, canvas: &mut Canvas, square: Square) {
        if self.crosses.contains(&square) {
            canvas.circle(Ink::Halo, self.centre(square), 16.0);
        }
        canvas.piece(self.board.piece(), self.centre(square));
    }

    fn draw_path(&self, canvas: &mut Canvas) {
        for (index, pair) in self.path.windows(2).enumerate() {
            let (from, to) = (self.centre(pair[0]), self.centre(pair[1]));
            let lead = if index == 0 { 17.0 } else { 11.0 };
            canvas.arrow(from, to, lead, 12.0);
            canvas.move_number(to, index as u64 + 1);
        }

        if let Some(&start) = self.path.first()
            && Some(start) != self.at
        {
            self.draw_piece(canvas, start);
        }
    }
}
