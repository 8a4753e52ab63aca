//! What goes on a sheet, and how it is printed, just as it was written: the same keys in a file, a
//! lesson, the flags and the studio.

use serde::{Serialize, Serializer};

use super::scoring::{Scoring, WrittenQuestion};
use super::settings::SheetSettings;
use super::staging::Staging;
use super::wording::{Wording, limited};
use crate::input::{Fields, Origin, Written};
use crate::lessons::Passage;
use crate::problem::Problems;
use crate::puzzles::{Generator, PuzzleChoice, PuzzleOptions, is_picked_seed};

pub const MOST_PUZZLES: u64 = 200;
const LONGEST_INSTRUCTION: usize = 400;

#[derive(Clone, Default)]
pub struct Recipe {
    pub settings: SheetSettings,
    /// A book's first page of text.
    pub introduction: Option<Passage>,
    /// The keys about puzzles that stand at the top: defaults for the tables, or puzzles in their
    /// place.
    pub top: PuzzleTable,
    pub tables: Vec<PuzzleTable>,
}

#[derive(Clone, Default)]
pub struct PuzzleTable {
    pub options: PuzzleOptions,
    pub count: Option<u64>,
    pub choice: PuzzleChoice,
    /// In place of what its kind asks.
    pub instruction: Option<Wording<String>>,
    /// After its puzzles, if it has any.
    pub written: Option<WrittenQuestion>,
    pub scoring: Scoring,
    pub staging: Staging,
    pub origin: Origin,
    /// What could not be read. It is kept for the plan, which reports it along with every
    /// other mistake, unless a flag has taken the setting's place.
    pub mistakes: Problems,
}

impl Recipe {
    pub fn read(mut fields: Fields) -> Self {
        let settings = SheetSettings::read(&mut fields);
        let tables = fields.tables("puzzles");
        Self {
            settings,
            introduction: Passage::read(&mut fields, "introduction"),
            top: PuzzleTable::read(fields, PuzzleChoice::read),
            tables: tables.into_iter().map(PuzzleTable::read_own).collect(),
        }
    }

    /// Takes its folder's generator, unless it names one.
    pub fn follow_folder(&mut self, generator: Option<Generator>) {
        let seed = self.settings.seed.as_deref().unwrap_or_default();
        let own = &mut self.top.options.generator;
        *own = own.or(Generator::of_folder(generator, seed));
    }

    /// Whether it has puzzles that were dealt by generator 1 in the releases where that was the
    /// usual one for a typed seed.
    pub fn leaves_generator_open(&self) -> bool {
        let seed = self.settings.seed.as_deref().unwrap_or_default();
        let generates = |table: &PuzzleTable| table.choice.is_made() && !table.choice.is_fixed();
        let has_generated = if self.top.choice.is_made() {
            generates(&self.top)
        } else {
            self.tables.is_empty() || self.tables.iter().any(generates)
        };
        has_generated && self.top.options.generator.is_none() && !is_picked_seed(seed)
    }

    pub fn written(&self) -> Written {
        let mut out = Written::default();
        self.settings.write(&mut out);
        out.put(
            "introduction",
            self.introduction.as_ref().map(|passage| &passage.text),
        );
        self.top.write(&mut out);
        if !self.tables.is_empty() {
            out.put("puzzles", Some(&self.tables));
        }
        out
    }
}

impl Serialize for Recipe {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.written().serialize(serializer)
    }
}

impl PuzzleTable {
    /// One of the `[[puzzles]]`.
    fn read_own(mut fields: Fields) -> Self {
        let staging = Staging::read(&mut fields);
        let is_written = fields.has("question") || fields.has("answer");
        let read_choice = if is_written {
            PuzzleChoice::read
        } else {
            PuzzleChoice::read_required
        };
        Self {
            staging,
            ..Self::read(fields, read_choice)
        }
    }

    fn read(mut fields: Fields, read_choice: fn(&mut Fields) -> PuzzleChoice) -> Self {
        let options = PuzzleOptions::read(&mut fields);
        let count = fields.number("count", 1..=MOST_PUZZLES);
        let mut choice = read_choice(&mut fields);
        // Flags must know that amounts alone do not set such a puzzle by hand.
        if choice.moves.is_some() {
            choice = choice.for_game(&options);
        }

        Self {
            options,
            count,
            choice,
            instruction: Wording::read(&mut fields, "instruction", |fields, key| {
                limited(fields, key, Fields::prose, LONGEST_INSTRUCTION)
            }),
            written: WrittenQuestion::read(&mut fields),
            scoring: Scoring::read(&mut fields),
            staging: Staging::default(),
            origin: fields.origin(),
            mistakes: fields.into_problems(),
        }
    }

    fn write(&self, out: &mut Written) {
        self.choice.write(out);
        out.put("count", self.count);
        self.options.write(out);
        out.put(
            "instruction",
            self.instruction.as_ref().map(Wording::written),
        );
        if let Some(written) = &self.written {
            written.write(out);
        }
        self.scoring.write(out);
        self.staging.write(out);
    }
}

impl Serialize for PuzzleTable {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut out = Written::default();
        self.write(&mut out);
        out.serialize(serializer)
    }
}
