//! What generator 2 lets no pupil get far by.

use crate::games::Square;
use crate::puzzles::Fingerprint;

/// An answer, or a part of one, that a pupil might give without thinking.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Guess {
    answer: Fingerprint,
    /// The most puzzles in a hundred that it should be right for.
    percent: usize,
}

impl Guess {
    /// A little under a quarter.
    const USUAL_PERCENT: usize = 22;
    const EVEN_PERCENT: usize = 50;

    pub fn of(answer: Fingerprint) -> Self {
        Self::up_to(Self::USUAL_PERCENT, answer)
    }

    pub fn up_to(percent: usize, answer: Fingerprint) -> Self {
        Self { answer, percent }
    }

    pub fn number(number: u64) -> Self {
        Self::of(Fingerprint::new().number(number))
    }

    pub fn yes_or_no(yes: bool) -> Self {
        Self::up_to(Self::EVEN_PERCENT, Fingerprint::new().number(yes.into()))
    }

    /// Each of these squares, or "none".
    pub fn squares(squares: &[Square]) -> Vec<Self> {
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
    pub fn allowance(&self, puzzles: usize) -> usize {
        (puzzles * self.percent).div_ceil(100) + usize::from(self.percent == Self::EVEN_PERCENT)
    }
}
