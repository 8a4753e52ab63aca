//! How often each guess would have been right, so that generator 2 lets none pay.

use foldhash::HashMap;

use crate::puzzles::parts::guess::Guess;
use crate::puzzles::{Kind, Level, Puzzle};

#[derive(Clone, Default)]
pub struct Tally {
    puzzles: HashMap<(&'static Kind, Level), usize>,
    right: HashMap<(&'static Kind, Level, Guess), usize>,
}

impl Tally {
    pub fn note(&mut self, puzzle: &Puzzle) {
        *self.puzzles.entry((puzzle.kind, puzzle.level)).or_default() += 1;
        for guess in puzzle.task.guesses() {
            *self
                .right
                .entry((puzzle.kind, puzzle.level, guess))
                .or_default() += 1;
        }
    }

    /// How far past their allowances this puzzle would take its guesses.
    pub fn excess(&self, puzzle: &Puzzle) -> usize {
        let puzzles = self.puzzles.get(&(puzzle.kind, puzzle.level)).unwrap_or(&0) + 1;
        let excess = |guess: Guess| {
            let allowance = guess.allowance(puzzles);
            let right = self
                .right
                .get(&(puzzle.kind, puzzle.level, guess))
                .unwrap_or(&0)
                + 1;
            right.saturating_sub(allowance)
        };
        puzzle.task.guesses().into_iter().map(excess).sum()
    }
}
