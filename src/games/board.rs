//! A board with its shape and its walls, and the moves that they allow.

use std::collections::HashSet;

use super::{Error, Game, Piece, Size, Square};

/// A board with its shape, its walls and its piece. As a [`Game`], a position is the square where
/// the piece stands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    piece: Piece,
    walls: Vec<Square>,
    missing: Vec<Square>,
}

impl Board {
    /// A board with no walls.
    pub fn new(size: Size, piece: Piece) -> Self {
        Self {
            size,
            piece,
            walls: Vec::new(),
            missing: Vec::new(),
        }
    }

    /// The same board with more walls, which a piece may neither land on nor slide across.
    pub fn with_walls(mut self, walls: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        for wall in walls {
            if self.is_missing(wall) {
                return Err(Error::OnMissingSquare(wall));
            }
            self.walls.push(wall);
        }

        self.walls = sorted_within(self.size, self.walls)?;
        Ok(self)
    }

    /// The same board with these squares cut away, and any walls on them. The gaps block a piece as
    /// walls do.
    pub fn without(mut self, squares: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        self.missing.extend(squares);
        let missing = sorted_within(self.size, self.missing)?;

        self.walls
            .retain(|wall| missing.binary_search(wall).is_err());
        self.missing = missing;
        Ok(self)
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What moves on it.
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// Its walls, sorted.
    pub fn walls(&self) -> &[Square] {
        &self.walls
    }

    /// Whether the square is a wall.
    pub fn is_wall(&self, square: Square) -> bool {
        self.walls.binary_search(&square).is_ok()
    }

    /// The squares that its shape lacks, sorted.
    pub fn missing(&self) -> &[Square] {
        &self.missing
    }

    /// Whether its shape lacks the square.
    pub fn is_missing(&self, square: Square) -> bool {
        self.missing.binary_search(&square).is_ok()
    }

    /// Whether the square is a wall or is missing.
    #[inline]
    pub fn is_blocked(&self, square: Square) -> bool {
        self.is_wall(square) || self.is_missing(square)
    }

    /// Succeeds if the piece can stand on the square.
    pub fn check(&self, square: Square) -> Result<(), Error> {
        if !self.size.contains(square) {
            Err(Error::OffBoard(square))
        } else if self.is_wall(square) {
            Err(Error::OnWall(square))
        } else if self.is_missing(square) {
            Err(Error::OnMissingSquare(square))
        } else {
            Ok(())
        }
    }

    /// The squares where the piece can stand, in the order of [`Size::squares`].
    pub fn free_squares(&self) -> impl Iterator<Item = Square> {
        self.size
            .squares()
            .filter(|&square| !self.is_blocked(square))
    }

    /// The squares one move away, line by line, each once. There are none from a square where the
    /// piece cannot stand.
    pub fn reach(&self, from: Square) -> impl Iterator<Item = Square> {
        let mut met = self.piece.has_meeting_lines().then(HashSet::new);
        let is_new = move |&square: &Square| met.as_mut().is_none_or(|met| met.insert(square));
        self.reach_with_repeats(from).filter(is_new)
    }

    /// Quicker, where it does not matter that two lines may lead to one square.
    pub(crate) fn reach_with_repeats(&self, from: Square) -> impl Iterator<Item = Square> {
        let can_stand = self.can_stand(from);
        let mut ways = self.piece.ways().take_while(move |_| can_stand);

        // Puzzles spend most of their time here, and one loop is much quicker than nested iterators.
        let (mut next, mut step, mut steps_left) = (None, (0, 0), 0);
        std::iter::from_fn(move || {
            loop {
                if let Some(square) =
                    next.filter(|&square| steps_left > 0 && !self.is_blocked(square))
                {
                    next = square.step(step);
                    steps_left -= 1;
                    return Some(square);
                }

                let way = ways.next()?;
                (next, step, steps_left) = (from.step(way.first), way.step, way.length);
            }
        })
    }

    fn can_stand(&self, square: Square) -> bool {
        self.size.contains(square) && !self.is_blocked(square)
    }

    /// Whether the piece can stand on the square, and has no move from it.
    pub fn is_dead_end(&self, square: Square) -> bool {
        let mut neighbours = self.piece.ways().filter_map(|way| square.step(way.first));
        neighbours.all(|to| self.is_blocked(to)) && self.can_stand(square)
    }

    /// Its walls and its missing squares, sorted.
    pub(super) fn blocked(&self) -> impl Iterator<Item = Square> {
        let (mut walls, mut missing) = (&self.walls[..], &self.missing[..]);
        std::iter::from_fn(move || match (walls.first(), missing.first()) {
            (Some(wall), gap) if gap.is_none_or(|gap| wall < gap) => {
                walls.split_off_first().copied()
            }
            _ => missing.split_off_first().copied(),
        })
    }

    /// The columns of each row's blocked squares, counted from 0, from the bottom row up.
    pub(super) fn blocked_by_row(&self) -> Vec<Vec<usize>> {
        let mut rows = vec![Vec::new(); self.size.height() as usize];
        for square in self.walls.iter().chain(&self.missing) {
            rows[square.row() as usize - 1].push(square.column() as usize - 1);
        }
        for row in &mut rows {
            row.sort_unstable();
        }
        rows
    }
}

/// The squares in order, each once, unless one is off the board.
fn sorted_within(size: Size, mut squares: Vec<Square>) -> Result<Vec<Square>, Error> {
    squares.sort_unstable();
    squares.dedup();

    match squares.iter().find(|&&square| !size.contains(square)) {
        Some(&square) => Err(Error::OffBoard(square)),
        None => Ok(squares),
    }
}

impl Game for Board {
    type Position = Square;

    fn moves(&self, &from: &Square) -> Vec<Square> {
        let mut moves: Vec<Square> = self.reach(from).collect();
        moves.sort_unstable();
        moves
    }
}
