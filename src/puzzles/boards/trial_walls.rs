//! Trying one more wall on a board, and remembering what came of it.
//!
//! Once a class has used up the easy finds on a small board, millions of tries pass through the same few
//! thousand boards. What is remembered only saves time: it never changes which puzzle a seed gives.

use std::cell::RefCell;
use std::rc::Rc;

use foldhash::HashMap;

use super::solved_board::{SolvedBoard, is_below};
use crate::games::{Board, OutcomeGrid, Square};

/// All are forgotten when there are this many, so that a large board, where few come again, stays cheap.
const MOST_REMEMBERED: usize = 100_000;

type Trial = (Rc<SolvedBoard>, Square, WallDuty);

thread_local! {
    static TRIED: RefCell<HashMap<Trial, Option<Rc<SolvedBoard>>>> = RefCell::default();
}

/// What each wall of a board has to do.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum WallDuty {
    Nothing,
    ChangeACross,
    /// Change the winning moves of a piece on that square, or a cross below it.
    MatterTo(Square),
}

/// The board with one more wall, if that is fair and every wall then does its duty.
pub fn try_wall(solved: &Rc<SolvedBoard>, site: Square, duty: WallDuty) -> Option<Rc<SolvedBoard>> {
    let attempt = || {
        let built = solved.with_wall(site)?;
        built.walls_do(duty).then(|| Rc::new(built))
    };

    TRIED.with_borrow_mut(|tried| {
        if tried.len() == MOST_REMEMBERED {
            tried.clear();
        }
        let trial = (Rc::clone(solved), site, duty);
        tried.entry(trial).or_insert_with(attempt).clone()
    })
}

impl SolvedBoard {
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

    /// Each added wall is judged by taking it away.
    pub fn walls_do(&self, duty: WallDuty) -> bool {
        let piece = match duty {
            WallDuty::Nothing => return true,
            WallDuty::ChangeACross => None,
            WallDuty::MatterTo(at) => Some(at),
        };

        let matters = |cross: &Square| piece.is_none_or(|at| is_below(*cross, at));
        let is_alike = |other: &OutcomeGrid| {
            self.each_cross()
                .filter(matters)
                .eq(other.losing_by_row().filter(matters))
                && piece.is_none_or(|at| self.winning_moves(at) == other.winning_moves(at))
        };

        let walls = self.added_walls();
        walls.iter().all(|wall| {
            let others = walls.iter().filter(|other| *other != wall);
            let board = self.bare_board().with_walls(others.copied());
            board.is_ok_and(|board| !is_alike(&OutcomeGrid::new(&board, self.ending)))
        })
    }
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
