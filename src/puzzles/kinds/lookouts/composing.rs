//! Making a puzzle: walls by chance, then numbers until the rules finish, then only those that are
//! needed. The numbers stand in pairs, so that a half turn of the board leaves their pattern as it was.

use super::notes::{Notes, Numbers};
use super::terrain::{Squares, Terrain, each};
use crate::puzzles::{Dice, Level};

/// Of so many pairs, the one that helps most is given.
const RIVAL_PAIRS: usize = 3;

/// One in each row and column, none touching, and none on the corner. Many tries end with no room.
pub(super) fn random_walls(terrain: Terrain, dice: &mut Dice) -> Option<Squares> {
    let (mut walls, mut sites) = (0, terrain.all & !1);
    for row in dice.shuffled(1..=terrain.side) {
        let places: Vec<Squares> = each(sites & terrain.row(row)).collect();
        let wall = dice.pick(&places)?;
        walls |= wall;
        sites &= !terrain.ruled_out_by(wall);
    }
    Some(walls)
}

/// The number of every open square.
pub(super) fn all_numbers(terrain: Terrain, walls: Squares) -> Numbers {
    let mut notes = Notes::new(terrain, Numbers::default());
    notes.put_walls(walls);
    notes.look_round();

    let mut numbers = Numbers::default();
    for square in each(terrain.all & !walls) {
        numbers.0[notes.counts(square).0] |= square;
    }
    numbers
}

/// The squares to number, so that the rules up to a level finish and no pair could go.
pub(super) fn choose_clues(
    terrain: Terrain,
    numbers: Numbers,
    level: Level,
    dice: &mut Dice,
) -> Option<Squares> {
    let open = numbers.all() & !1;
    let pairs = each(open)
        .filter(|&square| (square..=terrain.all).contains(&(terrain.opposite(square) & open)));
    let mut pairs = dice.shuffled(pairs.map(|square| square | terrain.opposite(square)));

    let mut given: Vec<Squares> = Vec::new();
    let mut notes = Notes::new(terrain, Numbers::default());
    while !notes.is_solved() {
        // The hardest rule is slow, and taking pairs away will find a use for it.
        let with = |pair: Squares| {
            let mut more = notes;
            more.learn(numbers.only(notes.numbers.all() | pair));
            more.solve(level.min(Level::Two));
            more
        };
        let tries = pairs
            .iter()
            .take(RIVAL_PAIRS)
            .map(|&pair| with(pair))
            .enumerate();
        let (best, more) = tries.min_by_key(|(_, more)| more.sites().count_ones())?;

        notes = more;
        given.push(pairs.remove(best));
        let passed_over = pairs.len().min(RIVAL_PAIRS - 1);
        pairs.rotate_left(passed_over);
    }

    let mut clues = notes.numbers.all();
    for pair in given {
        let mut without = Notes::new(terrain, numbers.only(clues & !pair));
        without.solve(level);
        if without.is_solved() {
            clues &= !pair;
        }
    }
    Some(clues)
}
