//! A square board as the bits of one number, so that a rule is tried on every square at once.

use std::ops::RangeInclusive;

use crate::games::Square;

pub(super) const SIDES: RangeInclusive<u64> = 5..=10;
/// One more than the longest side, so that no line runs round from one row into the next.
const STRIDE: u32 = 11;
/// What takes a square's bit to the next one left, down, and diagonally down-left.
pub(super) const LOOKS: [u32; 3] = [1, STRIDE, STRIDE + 1];

/// A set of squares.
pub(super) type Squares = u128;

pub(super) fn bit(square: Square) -> Squares {
    1 << ((square.row() - 1) * u64::from(STRIDE) + square.column() - 1)
}

/// The lowest of some squares.
pub(super) fn first(squares: Squares) -> Square {
    let place = squares.trailing_zeros();
    Square::new(u64::from(place % STRIDE) + 1, u64::from(place / STRIDE) + 1)
}

/// Each as a set of its own, row by row from the bottom.
pub(super) fn each(mut squares: Squares) -> impl Iterator<Item = Squares> + Clone {
    std::iter::from_fn(move || {
        let lowest = squares & squares.wrapping_neg();
        squares ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

pub(super) fn listed(squares: Squares) -> Vec<Square> {
    let mut list: Vec<Square> = each(squares).map(first).collect();
    list.sort_unstable();
    list
}

#[derive(Clone, Copy)]
pub(super) struct Terrain {
    pub side: u64,
    pub all: Squares,
    bottom_row: Squares,
    left_column: Squares,
}

impl Terrain {
    pub fn new(side: u64) -> Self {
        let bottom_row = (1 << side) - 1;
        let left_column = (1..=side)
            .map(|row| bit(Square::new(1, row)))
            .sum::<Squares>();
        Self {
            side,
            all: bottom_row * left_column,
            bottom_row,
            left_column,
        }
    }

    pub fn row(&self, row: u64) -> Squares {
        self.bottom_row * bit(Square::new(1, row))
    }

    pub fn column(&self, column: u64) -> Squares {
        self.left_column << (column - 1)
    }

    /// Where a wall on this square leaves no room for another.
    pub fn ruled_out_by(&self, wall: Squares) -> Squares {
        let square = first(wall);
        let beside = wall | wall << 1 | wall >> 1;
        let touching = beside | beside << STRIDE | beside >> STRIDE;
        (touching | self.row(square.row()) | self.column(square.column())) & self.all & !wall
    }

    /// The squares that see one of `targets` along a line, with nothing but `clear` squares between.
    pub fn seeing(&self, targets: Squares, clear: Squares, look: u32) -> Squares {
        let (mut found, mut edge) = (0, targets);
        while edge != 0 {
            edge = edge << look & self.all & !found;
            found |= edge;
            edge &= clear;
        }
        found
    }

    /// The squares that one of `watchers` sees along a line, in the same way.
    pub fn seen_by(&self, watchers: Squares, clear: Squares, look: u32) -> Squares {
        let (mut found, mut edge) = (0, watchers);
        while edge != 0 {
            edge = edge >> look & self.all & !found;
            found |= edge;
            edge &= clear;
        }
        found
    }

    /// Where a half turn of the board takes a square.
    pub fn opposite(&self, square: Squares) -> Squares {
        let square = first(square);
        bit(Square::new(
            self.side + 1 - square.column(),
            self.side + 1 - square.row(),
        ))
    }
}
