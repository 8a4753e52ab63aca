//! What a generator is asked for.

use super::options::HeapGame;
use crate::games::{Ending, Piece, Size};
use crate::puzzles::{Dice, Generator, Level};

/// A kind ignores the settings that mean nothing to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PuzzleRequest {
    pub level: Level,
    pub size: Size,
    pub piece: Piece,
    pub misere: Option<bool>,
    pub wall_count: Option<u64>,
    pub game: Option<HeapGame>,
    /// `None` is the usual one, unless a book or a folder names another.
    pub generator: Option<Generator>,
    /// Whether only its kind's usual task will do, as in a test.
    pub one_task: bool,
    /// Set once generator 2's first tries have failed: it then asks for less.
    pub relaxed: bool,
    /// Set once the usual tries have failed: a generator then drops its preferences, though never
    /// its rules.
    pub eased: bool,
}

impl PuzzleRequest {
    pub fn at_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// On another board.
    pub fn on_board(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// With that generator, unless it has one.
    pub fn with_generator(self, generator: Option<Generator>) -> Self {
        Self {
            generator: self.generator.or(generator),
            ..self
        }
    }

    pub fn is_newer(&self) -> bool {
        self.generator.unwrap_or_default() == Generator::Second
    }

    /// Whether generator 2's own preferences hold.
    pub fn is_choosy(&self) -> bool {
        self.is_newer() && !self.eased
    }

    pub fn ending(&self) -> Ending {
        Ending::misere_if(self.misere == Some(true))
    }

    /// Three on 8x8, five on 12x12, seven on 20x20 and nine on 26x26.
    pub fn usual_walls(&self) -> u64 {
        self.size.area().isqrt() / 3 + 1
    }

    pub fn walls_wanted(&self, dice: &mut Dice) -> u64 {
        if let Some(count) = self.wall_count {
            return count;
        }

        let usual = self.usual_walls();
        if self.eased {
            dice.within(usual.saturating_sub(3)..=usual + 3)
        } else if self.is_newer() && self.level == Level::One {
            dice.within((usual / 2).max(1)..=usual)
        } else {
            dice.within((usual - 1).max(1)..=usual + 1)
        }
    }
}
