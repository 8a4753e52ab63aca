//! The key of one puzzle, for the screen.

use serde::Serialize;

use super::Maker;
use super::faults::Fault;
use crate::figures::Palette;
use crate::locale::Notation;
use crate::problem::Problems;
use crate::puzzles::{Placing, Puzzle};

#[derive(Serialize)]
pub struct SolvedPuzzle {
    code: String,
    title: String,
    prompt: String,
    answer: String,
    steps: Vec<String>,
    /// An SVG element.
    figure: Option<String>,
    sound: bool,
    /// Why it is not sound.
    notes: Vec<Fault>,
}

impl Maker<'_> {
    pub fn solve(&self, puzzle: &Puzzle, notation: Option<Notation>) -> SolvedPuzzle {
        let locale = &self
            .locale
            .with_notation(notation.unwrap_or(self.locale.notation));
        let statement = puzzle.statement();
        let explanation = puzzle.explanation();
        let warnings = Problems::from_iter(puzzle.warning());

        SolvedPuzzle {
            code: puzzle.code(),
            title: locale.say(&puzzle.kind.title()),
            prompt: locale.say_all(&puzzle.prompt(&statement, Placing::ALONE)),
            answer: locale.say(&statement.answer),
            steps: explanation
                .steps
                .iter()
                .chain(&explanation.legend)
                .map(|step| locale.say(step))
                .collect(),
            figure: explanation
                .figure
                .or(statement.key)
                .map(|scene| scene.draw(locale).svg(Palette::Colour)),
            sound: warnings.is_empty(),
            notes: Fault::all(&warnings, locale),
        }
    }
}
