//! How often each guess would have been right, so that generator 2 lets none pay.

use std::collections::HashMap;

use super::{Fingerprint, Kind, Level, Puzzle};
use crate::games::Square;

/// An answer, or a part of one, that a pupil might give without thinking.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Guess {
    answer: Fingerprint,
    /// The most puzzles in a hundred that it should be right for.
    percent: usize,
}

impl Guess {
    /// A little under a quarter.
    const USUAL_PERCENT: usize = 22;
    const EVEN_PERCENT: usize = 50;

    pub(super) fn of(answer: Fingerprint) -> Self {
        Self::up_to(Self::USUAL_PERCENT, answer)
    }

    pub(super) fn up_to(percent: usize, answer: Fingerprint) -> Self {
        Self { answer, percent }
    }

    pub(super) fn number(number: u64) -> Self {
        Self::of(Fingerprint::new().number(number))
    }

    pub(super) fn yes_or_no(yes: bool) -> Self {
        Self::up_to(Self::EVEN_PERCENT, Fingerprint::new().number(yes.into()))
    }

    /// Each of these squares, or "none".
    pub(super) fn squares(squares: &[Square]) -> Vec<Self> {
        if squares.is_empty() {
            return vec![Self::of(Fingerprint::new())];
        }
        squares
            .iter()
            .map(|&square| Self::of(Fingerprint::new().squares(&[square])))
            .collect()
    }

    /// The most times that it may be right among so many puzzles. A yes or a no may run ahead by one,
    /// or they would take turns.
    fn allowance(&self, puzzles: usize) -> usize {
        (puzzles * self.percent).div_ceil(100) + usize::from(self.percent == Self::EVEN_PERCENT)
    }
}

#[derive(Clone, Default)]
pub(super) struct Tally {
    puzzles: HashMap<(&'static Kind, Level), usize>,
    right: HashMap<(&'static Kind, Level, Guess), usize>,
}

impl Tally {
    pub(super) fn note(&mut self, puzzle: &Puzzle) {
        *self.puzzles.entry((puzzle.kind, puzzle.level)).or_default() += 1;
        for guess in puzzle.task.guesses() {
            *self
                .right
                .entry((puzzle.kind, puzzle.level, guess))
                .or_default() += 1;
        }
    }

    /// How far past their allowances this puzzle would take its guesses.
    pub(super) fn excess(&self, puzzle: &Puzzle) -> usize {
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
