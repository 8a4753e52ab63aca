//! A board's alternative text.

use super::scene::BoardScene;
use crate::games::Square;
use crate::problem::{Message, msg};
use crate::setup::piece_name;

impl BoardScene {
    pub(super) fn describe(&self) -> Vec<Message> {
        let (width, height) = (self.board.size().width(), self.board.size().height());
        let mut alt = vec![msg!("alt-board", width = width, height = height)];

        if !self.board.missing().is_empty() {
            alt.push(msg!("alt-missing", squares = self.board.missing()));
        }
        if !self.board.walls().is_empty() {
            alt.push(msg!("alt-walls", squares = self.board.walls()));
        }
        if let Some(square) = self.at {
            let piece = piece_name(self.board.piece());
            alt.push(msg!("alt-piece", piece = piece, square = square));
        }

        self.describe_marks(&mut alt);
        self.describe_moves(&mut alt);

        for numbers in [&self.values, &self.badges] {
            if !numbers.is_empty() {
                alt.push(msg!("alt-numbers", numbers = numbered(numbers)));
            }
        }
        alt
    }

    fn describe_marks(&self, alt: &mut Vec<Message>) {
        if !self.lit.is_empty() {
            alt.push(msg!("alt-lit", squares = sorted(&self.lit)));
        }
        if !self.blanks.is_empty() {
            alt.push(msg!("alt-framed", squares = sorted(&self.blanks)));
        }
        if !self.crosses.is_empty() {
            alt.push(msg!("alt-crosses", squares = sorted(&self.crosses)));
        }

        if !self.rings.is_empty() {
            let marks = self.crosses.len() + self.rings.len();
            if marks == self.board.free_squares().count() {
                alt.push(msg!("alt-rings-elsewhere"));
            } else {
                alt.push(msg!("alt-rings", squares = sorted(&self.rings)));
            }
        }

        if !self.dots.is_empty() {
            alt.push(msg!("alt-dots", squares = sorted(&self.dots)));
        }
        if !self.framed.is_empty() {
            alt.push(msg!("alt-framed", squares = sorted(&self.framed)));
        }
    }

    fn describe_moves(&self, alt: &mut Vec<Message>) {
        if !self.arrows.is_empty() {
            let arrows: Vec<Message> = self
                .arrows
                .iter()
                .map(|&(from, to)| msg!("alt-arrow", from = from, to = to))
                .collect();
            alt.push(msg!("alt-arrows", arrows = arrows));
        }

        if !self.path.is_empty() {
            alt.push(msg!("alt-path", squares = self.path.as_slice()));
        }
    }
}

fn sorted(squares: &[Square]) -> Vec<Square> {
    let mut squares = squares.to_vec();
    squares.sort_unstable();
    squares.dedup();
    squares
}

fn numbered(numbers: &[(Square, u64)]) -> Vec<Message> {
    numbers
        .iter()
        .map(|&(square, number)| msg!("alt-number-on", number = number, square = square))
        .collect()
}
