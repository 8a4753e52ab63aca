//! Fair ways to put walls, and a piece, on a board by chance.

use super::solved_board::{SolvedBoard, is_below};
use crate::games::{Board, OutcomeGrid, Size, Square};
use crate::puzzles::{Dice, PuzzleRequest};
use crate::setup::Shape;

const TRIES_PER_WALL: usize = 16;

impl SolvedBoard {
    /// A board with as many walls as the request wants.
    pub fn random(request: &PuzzleRequest, dice: &mut Dice) -> Option<Self> {
        let count = request.walls_wanted(dice);
        let far = Square::new(request.size.width(), request.size.height());
        let is_kept = |solved: &Self| !request.is_choosy() || solved.has_no_idle_wall(far, false);
        Self::plain(request).grow(count, dice, is_kept)
    }

    /// For generator 2: a piece that has much of the board before it, and walls that all matter to it.
    pub fn with_piece(request: &PuzzleRequest, dice: &mut Dice) -> Option<(Self, Square)> {
        let at = dice.pick(&far_squares(request))?;
        let count = request.walls_wanted(dice);
        Some((Self::with_walls_for(at, count, request, dice)?, at))
    }

    pub fn with_walls_for(
        at: Square,
        count: u64,
        request: &PuzzleRequest,
        dice: &mut Dice,
    ) -> Option<Self> {
        let mut solved = Self::plain(request);
        for _ in 0..count {
            let crosses = solved.crosses_below(at);
            let site = |dice: &mut Dice| match dice.below(3) {
                0 => dice.pick(&crosses),
                _ => Some(Square::new(
                    dice.within(1..=at.column()),
                    dice.within(1..=at.row()),
                )),
            };
            let mut failed = vec![at];
            solved = (0..TRIES_PER_WALL).find_map(|_| {
                let site = site(dice).filter(|site| !failed.contains(site))?;
                failed.push(site);
                solved
                    .with_wall(site)
                    .filter(|solved| solved.has_no_idle_wall(at, true))
            })?;
        }
        Some(solved)
    }

    /// Whether taking any one wall away would change a cross below a square; or, if a piece stands
    /// there, its winning moves.
    pub fn has_no_idle_wall(&self, from: Square, has_piece: bool) -> bool {
        let matters = |cross: &Square| is_below(*cross, from);
        let is_alike = |other: &OutcomeGrid| {
            self.each_cross()
                .filter(matters)
                .eq(other.losing_by_row().filter(matters))
                && (!has_piece || self.winning_moves(from) == other.winning_moves(from))
        };

        let walls = self.added_walls();
        walls.iter().all(|wall| {
            let others = walls.iter().filter(|other| *other != wall);
            let board = self.bare_board().with_walls(others.copied());
            board.is_ok_and(|board| !is_alike(&OutcomeGrid::new(&board, self.ending)))
        })
    }

    /// Adds walls one at a time, keeping each only if the board then passes the test.
    pub fn grow(
        mut self,
        count: u64,
        dice: &mut Dice,
        keep: impl Fn(&Self) -> bool,
    ) -> Option<Self> {
        for _ in 0..count {
            let crosses = self.crosses();
            let mut failed = Vec::with_capacity(TRIES_PER_WALL);
            self = (0..TRIES_PER_WALL).find_map(|_| {
                // Half of the sites are among a few crosses, so many come again.
                let site = self
                    .wall_site(&crosses, dice)
                    .filter(|site| !failed.contains(site))?;
                failed.push(site);
                self.with_wall(site).filter(&keep)
            })?;
        }
        Some(self)
    }

    /// Most squares of a large board matter to no cross, so half of all walls go on one.
    pub fn wall_site(&self, crosses: &[Square], dice: &mut Dice) -> Option<Square> {
        if dice.one_in(2) {
            dice.pick(crosses)
        } else {
            Some(self.any_square(dice))
        }
    }

    pub fn any_square(&self, dice: &mut Dice) -> Square {
        let index = dice.below(self.size().area());
        self.size().square(index as usize)
    }

    /// A square in the quarter furthest from the corner, or anywhere once the request is eased. It
    /// may be a wall, or missing.
    pub fn outer_square(&self, request: &PuzzleRequest, dice: &mut Dice) -> Square {
        let least = |side: u64| if request.eased { 1 } else { side / 2 + 1 };
        let (width, height) = (self.size().width(), self.size().height());

        let column = dice.within(least(width)..=width);
        let row = dice.within(least(height)..=height);
        Square::new(column, row)
    }

    /// The board with one more wall, unless that is on a dead end, pinches a diagonal, or makes a
    /// dead end in a game that had only the house.
    pub fn with_wall(&self, wall: Square) -> Option<Self> {
        if self.is_dead_end(wall) || pinches(&self.board, wall) {
            return None;
        }

        let board = self.board.clone().with_walls([wall]).ok()?;
        if has_dead_end_behind(&board, wall) && self.ends_at_home() {
            return None;
        }
        Some(self.with_board(board))
    }

    /// The squares left of and below one, and the most that any square has.
    pub fn room_below(&self, square: Square) -> (u64, u64) {
        let shape = self.shape.as_ref();
        (room_below(square, shape), most_room(self.size(), shape))
    }
}

fn room_below(square: Square, shape: Option<&Shape>) -> u64 {
    match shape {
        Some(shape) => shape.room_below(square),
        None => square.column() * square.row(),
    }
}

fn most_room(size: Size, shape: Option<&Shape>) -> u64 {
    let rooms = shape.and_then(|shape| size.squares().map(|at| shape.room_below(at)).max());
    rooms.unwrap_or(size.area())
}

/// The squares with at least half as much room left of and below them as any has, or a third once the
/// request is relaxed.
pub fn far_squares(request: &PuzzleRequest) -> Vec<Square> {
    let shape = request.shape.as_ref();
    let share = if request.relaxed { 3 } else { 2 };
    let most = most_room(request.size, shape);

    let is_far = |&square: &Square| {
        share * room_below(square, shape) >= most
            && !shape.is_some_and(|shape| shape.has_wall(square))
    };
    request.size.squares().filter(is_far).collect()
}

/// Whether a diagonal would run between the corners of this wall and another, where pupils would
/// argue about whether the piece can pass.
fn pinches(board: &Board, wall: Square) -> bool {
    let (column, row) = (wall.column(), wall.row());
    board.is_blocked(Square::new(column - 1, row + 1))
        || board.is_blocked(Square::new(column + 1, row - 1))
}

fn has_dead_end_behind(board: &Board, wall: Square) -> bool {
    board.piece().ways().any(|way| {
        let (right, up) = way.first;
        board.is_dead_end(Square::new(wall.column() + right, wall.row() + up))
    })
}
