//! Which of a flag, a table and the top of a recipe decides a setting.
//!
//! A flag wins over a table, and a table over the top of its recipe. The exception is a puzzle that
//! the recipe sets by hand: another board would make it another puzzle, so flags leave it alone.

use super::recipe::PuzzleTable;
use super::staging::Staging;
use crate::problem::{Problem, Problems};

/// The keys that a flag sets in every table of generated puzzles.
const SHARED_KEYS: [&str; 20] = [
    "generator",
    "marks",
    "explain",
    "lines",
    "instruction",
    "level",
    "size",
    "count",
    "piece",
    "slides",
    "leaps",
    "reach",
    "diagonal",
    "shape",
    "misere",
    "wall-count",
    "game",
    "up-to",
    "decoy",
    "winnable",
];

impl PuzzleTable {
    /// The top of a recipe, as the flags leave it.
    pub fn top_under(&self, flags: &Self) -> Self {
        let is_recipes_own = self.choice.is_by_hand() && !flags.choice.is_fixed();
        let mut mistakes = self.mistakes_left(|key| flags.origin.has(key));
        mistakes.add(flags.mistakes.clone());

        Self {
            options: if is_recipes_own {
                self.options
            } else {
                flags.options.or(self.options)
            },
            count: flags.count.or(self.count),
            choice: flags.choice.or(&self.choice),
            instruction: flags.instruction.clone().or(self.instruction.clone()),
            written: flags.written.clone().or(self.written.clone()),
            scoring: flags.scoring.or(self.scoring),
            staging: Staging::default(),
            origin: self.origin.overridden_by(&flags.origin),
            mistakes,
        }
    }

    /// A table with all that holds for it.
    pub fn under(&self, top: &Self, flags: &Self) -> Self {
        let instructions = [flags, self, top].map(|table| table.instruction.clone());
        let table = Self {
            options: self.options.or(top.options),
            instruction: instructions.into_iter().flatten().next(),
            scoring: flags.scoring.or(self.scoring).or(top.scoring),
            ..self.clone()
        };
        if self.choice.is_fixed() {
            return table;
        }

        Self {
            options: flags.options.or(table.options),
            count: flags.count.or(self.count).or(top.count),
            origin: self.origin.overridden_by(&flags.origin),
            mistakes: self.mistakes_left(|key| SHARED_KEYS.contains(&key) && flags.origin.has(key)),
            ..table
        }
    }

    /// A table with only the settings in which it still has the last word.
    pub fn without(&self, flags: &Self) -> Self {
        let is_fixed = self.choice.is_fixed();
        Self {
            options: if is_fixed {
                self.options
            } else {
                self.options.without(flags.options)
            },
            instruction: (self.instruction.clone()).filter(|_| flags.instruction.is_none()),
            scoring: self.scoring.without(flags.scoring),
            ..self.clone()
        }
    }

    fn mistakes_left(&self, is_overridden: impl Fn(&str) -> bool) -> Problems {
        let is_left = |mistake: &&Problem| !mistake.field.is_some_and(&is_overridden);
        self.mistakes.iter().filter(is_left).cloned().collect()
    }
}
