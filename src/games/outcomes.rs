//! Who wins from each square, at one bit a square.

use super::piece::Way;
use super::{Board, Ending, Outcome, Square, Step};

/// The outcome of every square of a board.
#[derive(Clone, Debug)]
pub struct OutcomeGrid {
    board: Board,
    losing: Vec<u64>,
}

impl OutcomeGrid {
    /// Solves the board in one sweep, with no looking along lines.
    pub fn new(board: &Board, ending: Ending) -> Self {
        let mut grid = Self {
            board: board.clone(),
            losing: vec![0; (board.size().area() as usize).div_ceil(64)],
        };

        if board.piece().has_plain_slides() {
            grid.sweep_plain_lines(board, ending);
        } else {
            grid.sweep_any_lines(board, ending);
        }
        grid
    }

    fn cross(&mut self, index: usize) {
        self.losing[index / 64] |= 1 << (index % 64);
    }

    /// Remembers whether each row, column and diagonal has had a losing square since its last wall.
    fn sweep_plain_lines(&mut self, board: &Board, ending: Ending) {
        let piece = board.piece();
        let (width, height) = (
            board.size().width() as usize,
            board.size().height() as usize,
        );

        let slides = piece.slides().next().is_some();
        let slides_diagonally = piece.diagonal() > 0;
        let has_leaps = piece.leaps().next().is_some();
        let mut lines = vec![false; width + 2 * height];
        let (rows, all_diagonals) = lines.split_at_mut(height);

        // A board keeps its walls in the order of this sweep, column by column.
        let mut blocked = board.blocked();
        let mut next_wall = blocked.next();
        for x in 0..width {
            let diagonals = &mut all_diagonals[width - x..][..height];
            let mut start = 0;

            while start < height {
                let wall = next_wall.filter(|wall| wall.column() == x as u64 + 1);
                let end = wall.map_or(height, |wall| wall.row() as usize - 1);
                for y in start..end {
                    if rows[y] || diagonals[y] {
                        continue;
                    }

                    let square = Square::new(x as u64 + 1, y as u64 + 1);
                    let wins_by_leap =
                        has_leaps && piece.landings(square).any(|to| self.is_losing(to));
                    if wins_by_leap || (ending == Ending::Misere && board.is_dead_end(square)) {
                        continue;
                    }

                    self.cross(y * width + x);
                    if slides {
                        rows[y] = true;
                        diagonals[y] = slides_diagonally;
                        // The rest of the column, up to the next wall, sees this square.
                        break;
                    }
                }

                if end < height {
                    rows[end] = false;
                    diagonals[end] = false;
                    next_wall = blocked.next();
                }
                start = end + 1;
            }
        }
    }

    /// Remembers, for each square and each way, how many steps on the first losing square is.
    fn sweep_any_lines(&mut self, board: &Board, ending: Ending) {
        const OUT_OF_SIGHT: u16 = u16::MAX;

        let size = board.size();
        let ways: Vec<Way> = board.piece().ways().collect();
        // No move starts with a longer step, so the rows below these are forgotten.
        let rows = ways.iter().map(|way| way.first.1).max().unwrap_or(0) + 1;
        let rows = rows.next_power_of_two();
        let place = |square: Square, way: usize| {
            let index = (square.row() & (rows - 1)) * size.width() + square.column() - 1;
            index as usize * ways.len() + way
        };

        let mut distances = vec![OUT_OF_SIGHT; (rows * size.width()) as usize * ways.len()];
        for square in size.squares() {
            let distance = |distances: &[u16], step: Step, way: usize| {
                (square.step(step)).map_or(OUT_OF_SIGHT, |next| distances[place(next, way)])
            };
            let sees_a_cross = |(index, way): (usize, &Way)| {
                let steps = distance(&distances, way.first, index);
                steps != OUT_OF_SIGHT && u64::from(steps) < way.length
            };

            let is_free = !board.is_blocked(square);
            let wins = ways.iter().enumerate().any(sees_a_cross)
                || (ending == Ending::Misere && board.is_dead_end(square));
            if is_free && !wins {
                self.cross(size.index(square));
            }

            for (index, way) in ways.iter().enumerate() {
                distances[place(square, index)] = match (is_free, wins) {
                    (false, _) => OUT_OF_SIGHT,
                    (true, false) => 0,
                    (true, true) => distance(&distances, way.step, index).saturating_add(1),
                };
            }
        }
    }

    /// Whether the player who must move from the square loses. Walls, and squares off the board, do
    /// not.
    pub fn is_losing(&self, square: Square) -> bool {
        let size = self.board.size();
        if !size.contains(square) {
            return false;
        }

        let index = size.index(square);
        self.losing[index / 64] >> (index % 64) & 1 == 1
    }

    /// The outcome of a square where the piece can stand.
    pub fn outcome(&self, square: Square) -> Option<Outcome> {
        self.board.check(square).ok()?;
        Some(Outcome::losing_if(self.is_losing(square)))
    }

    /// The losing squares, sorted.
    pub fn losing(&self) -> Vec<Square> {
        let mut squares = Vec::with_capacity(self.count_losing());
        squares.extend(self.losing_by_row());
        squares.sort_unstable();
        squares
    }

    pub(crate) fn count_losing(&self) -> usize {
        self.losing
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum()
    }

    pub(crate) fn losing_by_row(&self) -> impl Iterator<Item = Square> {
        let size = self.board.size();
        let (mut word, mut rest) = (0, self.losing[0]);
        std::iter::from_fn(move || {
            while rest == 0 {
                word += 1;
                rest = *self.losing.get(word)?;
            }
            let index = word * 64 + rest.trailing_zeros() as usize;
            rest &= rest - 1;
            Some(size.square(index))
        })
    }

    /// The losing squares one move away, sorted.
    pub fn winning_moves(&self, from: Square) -> Vec<Square> {
        let mut moves: Vec<Square> = self
            .board
            .reach(from)
            .filter(|&to| self.is_losing(to))
            .collect();
        moves.sort_unstable();
        moves
    }
}
