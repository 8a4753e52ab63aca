//! What every kind of puzzle has to do.

use serde_json::Value;

use super::boards::solved_board::SolvedBoard;
use super::parts::credit::{CheckedPart, Credit};
use super::parts::digits::CodeWriter;
use super::parts::guess::Guess;
use super::parts::statement::{Explanation, Statement, Why};
use super::{Fingerprint, Level};
use crate::figures::Scene;
use crate::games::Ending;
use crate::problem::{Message, msg};
use crate::rulebooks::Survey;

/// One puzzle of some kind.
pub(super) trait Task: Send + Sync {
    fn level(&self) -> Level;

    /// Where generator 2 grades differently.
    fn newer_level(&self) -> Level {
        self.level()
    }

    /// How much work it is beside others of its kind and level, which are put in this order.
    fn effort(&self) -> u64;

    /// The guesses that it would reward, the most telling first.
    fn guesses(&self) -> Vec<Guess>;

    /// Stores the least that rebuilds it.
    fn write(&self, code: &mut CodeWriter);

    /// Equal for two puzzles that are the same, or mirror images.
    fn canonical_key(&self) -> Fingerprint;

    /// Equal for two puzzles that look the same, which is what generator 2 never repeats.
    fn look(&self) -> Fingerprint {
        self.canonical_key()
    }

    /// Equal for two puzzles that one pupil could answer by copying from another.
    fn answer_key(&self) -> Fingerprint;

    /// The question, as `--json` gives it.
    fn given_json(&self) -> Value;

    /// Every right answer, as `--json` gives it.
    fn answer_json(&self) -> Value;

    fn statement(&self) -> Statement;

    fn explanation(&self) -> Explanation;

    /// What an answer earns that is not wholly right, as its case of `kind-marking` tells a teacher.
    /// It has a part for each of the statement's replies.
    fn part_credit(&self, parts: &[CheckedPart]) -> Credit;

    fn why(&self) -> Why {
        Why {
            question: msg!("why-answer"),
            answer: self.explanation().steps,
        }
    }

    /// Its board, if it is played on one.
    fn solved_board(&self) -> Option<&SolvedBoard> {
        None
    }

    /// Its game, if that has a rulebook.
    fn survey(&self) -> Option<&Survey> {
        None
    }

    /// A kind with a misère form and neither of those has to say this for itself.
    fn ending(&self) -> Ending {
        let on_board = self.solved_board().map(|solved| solved.ending);
        (on_board.or(self.survey().map(|survey| survey.ending))).unwrap_or_default()
    }

    /// Equal for different puzzles that are much the same work, which are kept apart for as long
    /// as there are others.
    fn theme(&self) -> Option<Fingerprint> {
        None
    }

    /// A picture of a move, if that of its topic would not show its own rules.
    fn rule_picture(&self) -> Option<Scene> {
        None
    }

    /// The easiest level that asks what this one does.
    fn example_level(&self) -> Level {
        Level::One
    }

    /// Whether chance has given it another task than its kind's usual one.
    fn is_variant(&self) -> bool {
        false
    }

    /// If its working is the start of a longer puzzle's: what they share, and how far its own goes.
    fn working(&self) -> Option<(Fingerprint, u64)> {
        None
    }

    /// Its question alone, to follow the numbered puzzle that has its working.
    fn follow_on(&self, _number: usize) -> Statement {
        self.statement()
    }

    /// A test of generator 1 that is too slow to put to every try.
    fn passes_last_test(&self) -> bool {
        true
    }

    /// Why a puzzle that was set by hand is not sound.
    fn warning(&self) -> Option<Message> {
        None
    }
}

pub(super) type BoxedTask = Box<dyn Task>;
