//! What a generator is asked for.

use super::options::GameChoice;
use crate::games::{Ending, Piece, Size};
use crate::input::within;
use crate::problem::Problem;
use crate::puzzles::{Dice, Generator, Level};
use crate::rulebooks::GameTitle;
use crate::setup::{Shape, is_invented};

/// A bit for each, so that a request is cheap to copy.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Amounts(u32);

impl Amounts {
    const LARGEST: u64 = 30;

    pub fn new(amounts: &[u64]) -> Result<Self, Problem> {
        within(amounts.len() as u64, 1..=Self::LARGEST)?;

        let mut bits = 0;
        for &amount in amounts {
            bits |= 1 << within(amount, 1..=Self::LARGEST)?;
        }
        Ok(Self(bits))
    }

    pub fn list(self) -> Vec<u64> {
        (1..=Self::LARGEST)
            .filter(|amount| self.0 >> amount & 1 == 1)
            .collect()
    }
}

/// A kind ignores the settings that mean nothing to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PuzzleRequest {
    pub level: Level,
    pub size: Size,
    pub shape: Option<Shape>,
    pub piece: Piece,
    pub misere: Option<bool>,
    pub wall_count: Option<u64>,
    pub game: Option<GameChoice>,
    /// For a game that has a rulebook.
    pub amounts: Option<Amounts>,
    pub up_to: Option<u64>,
    pub decoy: bool,
    pub winnable: bool,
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

    /// On another board, or on as much of its shape as fits one.
    pub fn on_board(self, size: Size) -> Self {
        let shape = self.shape.map(|shape| shape.within(size));
        Self {
            size: shape.map_or(size, |shape| shape.size()),
            shape,
            ..self
        }
    }

    pub fn title(&self) -> Option<&'static GameTitle> {
        self.game?.title()
    }

    pub fn is_teachers_own(&self) -> bool {
        self.shape.is_some() || is_invented(self.piece)
    }

    /// The squares that its board has.
    pub fn area(&self) -> u64 {
        self.shape.map_or(self.size.area(), |shape| shape.area())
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

    /// Whether a win in a few must have a slower winning move too. Some boards have no such puzzle.
    pub fn wants_decoy(&self) -> bool {
        self.decoy && !self.eased
    }

    pub fn ending(&self) -> Ending {
        Ending::misere_if(self.misere == Some(true))
    }

    /// Three on 8x8, five on 12x12, seven on 20x20 and nine on 26x26.
    pub fn usual_walls(&self) -> u64 {
        self.area().isqrt() / 3 + 1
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
