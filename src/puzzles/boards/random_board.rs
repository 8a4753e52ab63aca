//! Fair ways to put walls, and a piece, on a board by chance.

use std::cell::LazyCell;
use std::rc::Rc;

use super::solved_board::SolvedBoard;
use super::trial_walls::{WallDuty, try_wall};
use crate::games::{Size, Square};
use crate::puzzles::{Dice, PuzzleRequest};
use crate::setup::Shape;

const TRIES_PER_WALL: usize = 16;

impl PuzzleRequest {
    /// For a board that has no piece yet.
    pub(in crate::puzzles) fn wall_duty(&self) -> WallDuty {
        if self.is_choosy() {
            WallDuty::ChangeACross
        } else {
            WallDuty::Nothing
        }
    }
}

impl SolvedBoard {
    /// A board with as many walls as the request wants.
    pub fn random(request: &PuzzleRequest, dice: &mut Dice) -> Option<Self> {
        let count = request.walls_wanted(dice);
        Self::plain(request).grow(count, request.wall_duty(), dice, |_| true)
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
        let mut solved = Rc::new(Self::plain(request));
        for _ in 0..count {
            solved = one_more_wall_for(at, &solved, dice)?;
        }
        Some(Rc::unwrap_or_clone(solved))
    }

    /// Adds walls one at a time, keeping each only if the board then passes the test.
    pub fn grow(
        self,
        count: u64,
        duty: WallDuty,
        dice: &mut Dice,
        keep: impl Fn(&Self) -> bool,
    ) -> Option<Self> {
        let mut solved = Rc::new(self);
        for _ in 0..count {
            solved = (0..TRIES_PER_WALL).find_map(|_| {
                let site = solved.wall_site(dice)?;
                try_wall(&solved, site, duty).filter(|built| keep(built))
            })?;
        }
        Some(Rc::unwrap_or_clone(solved))
    }

    /// Most squares of a large board matter to no cross, so half of all walls go on one.
    pub fn wall_site(&self, dice: &mut Dice) -> Option<Square> {
        if dice.one_in(2) {
            dice.pick(self.sorted_crosses())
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

    /// The squares left of and below one, and the most that any square has.
    pub fn room_below(&self, square: Square) -> (u64, u64) {
        let shape = self.shape.as_ref();
        (room_below(square, shape), most_room(self.size(), shape))
    }
}

fn one_more_wall_for(
    at: Square,
    solved: &Rc<SolvedBoard>,
    dice: &mut Dice,
) -> Option<Rc<SolvedBoard>> {
    let crosses = LazyCell::new(|| solved.crosses_below(at));
    let site = |dice: &mut Dice| match dice.below(3) {
        0 => dice.pick(&crosses),
        _ => Some(Square::new(
            dice.within(1..=at.column()),
            dice.within(1..=at.row()),
        )),
    };

    (0..TRIES_PER_WALL).find_map(|_| {
        let site = site(dice).filter(|&site| site != at)?;
        try_wall(solved, site, WallDuty::MatterTo(at))
    })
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

    // Every try comes here, and `collect` would take twice as long.
    let mut squares = Vec::with_capacity(request.size.area() as usize);
    (request.size.squares().filter(is_far)).for_each(|square| squares.push(square));
    squares
}
