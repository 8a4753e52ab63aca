//! A puzzle, or its answer, as one picture for somebody's own document.

use crate::figures::Drawing;
use crate::locale::Locale;
use crate::puzzles::{Placing, Puzzle};

impl Puzzle {
    /// Unless it is `bare`, its question or its answer stands below the figure, with its code. A
    /// puzzle with no figure always has its words.
    pub fn picture(&self, answer: bool, bare: bool, locale: &Locale) -> Drawing {
        let statement = self.statement();
        let (scene, words) = if answer {
            let key = statement.key.or_else(|| self.explanation().figure);
            (key, locale.say(&statement.answer))
        } else {
            let prompt = self.prompt(&statement, Placing::ALONE);
            (statement.scene, locale.say_all(&prompt))
        };

        match scene.map(|scene| scene.draw(locale)) {
            Some(figure) if bare => figure,
            figure => Drawing::captioned(figure, &words, &self.code()),
        }
    }
}
