//! A set of sheets as documents: the sheets, their key, and their hints.

use itertools::Itertools;

use super::key_notes::key_notes;
use super::sheet_blocks::{SheetContent, Voice};
use crate::document::{Block, Document, Edition, KeyStyle, Layout, PrintPart, Printout};
use crate::games::Piece;
use crate::host::Host;
use crate::locale::{Languages, Locale};
use crate::problem::{Problems, msg};
use crate::puzzles::{Depth, Puzzle};
use crate::worksheets::sets::set::{Set, Sheet};

/// So many worked examples are kept for each kind of sheet, of which each takes the first that gives
/// away none of its puzzles.
const EXAMPLES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetFile {
    Sheets,
    Key,
    Hints,
    MarkBook,
}

impl SetFile {
    pub fn name(self) -> &'static str {
        match self {
            Self::Sheets => "sheets.pdf",
            Self::Key => "key.pdf",
            Self::Hints => "hints.pdf",
            Self::MarkBook => "marks.csv",
        }
    }
}

/// One sheet's share of each file.
struct SheetParts {
    questions: PrintPart,
    key: PrintPart,
    hints: Option<PrintPart>,
}

impl Set {
    pub fn title(&self, locale: &Locale) -> String {
        if let Some(title) = self.plan.settings.title() {
            return title.to_owned();
        }

        let puzzles = || self.sheets.iter().flat_map(|sheet| &sheet.puzzles);
        if let Ok(kind) = puzzles().map(|puzzle| puzzle.kind).all_equal_value() {
            return locale.say(&kind.title());
        }

        let has_queen = |puzzle: &Puzzle| {
            puzzle
                .board()
                .is_some_and(|board| board.piece() == Piece::Queen)
        };
        let queen = puzzles().next().is_some() && puzzles().all(has_queen);
        locale.say(&msg!("sheet-title", queen = queen))
    }

    /// The PDFs of the set. No answer is in the sheets, nor in what they are made from. Warnings
    /// about its written questions are added to `warnings`.
    pub fn printouts(
        &self,
        locale: &Locale,
        languages: &Languages,
        host: &dyn Host,
        warnings: &mut Problems,
    ) -> Result<Vec<(SetFile, Printout)>, Problems> {
        let voices = self.voices(locale, languages, warnings)?;
        let main = &voices[0];
        let examples = self.examples();
        let parts = host.map(&self.sheets, |sheet| {
            let own = voices
                .iter()
                .find(|voice| Some(&voice.locale.lang) == sheet.lang.as_ref());
            self.parts(sheet, own.unwrap_or(main), main, &examples)
        });

        let setup = self.plan.settings.page_setup();
        let empty = |layout| Printout::new(main.title.clone(), layout, setup, &main.locale);
        let mut sheets = empty(Layout::Sheets);
        let mut key = empty(Layout::Key(self.key_style()));
        let mut hints = empty(Layout::Hints);
        for parts in parts {
            sheets.parts.push(parts.questions);
            key.parts.push(parts.key);
            hints.parts.extend(parts.hints);
        }

        key.notes = key_notes(&self.plan, self.key_style(), main);
        if !self.plan.seed().is_empty() {
            key.footer = main.locale.say(&msg!("key-seed", seed = self.plan.seed()));
        }

        let mut files = vec![(SetFile::Sheets, sheets), (SetFile::Key, key)];
        if !hints.parts.is_empty() {
            files.push((SetFile::Hints, hints));
        }
        Ok(files)
    }

    fn key_style(&self) -> KeyStyle {
        self.plan.settings.key.unwrap_or_default()
    }

    /// The set's own language, then each other one that a pupil has.
    fn voices(
        &self,
        locale: &Locale,
        languages: &Languages,
        warnings: &mut Problems,
    ) -> Result<Vec<Voice>, Problems> {
        let notation = self.plan.settings.notation.unwrap_or(locale.notation);
        let voice = |locale: &Locale, problems: &mut Problems| {
            Voice::new(
                &self.plan,
                self.title(locale),
                locale.with_notation(notation),
                problems,
            )
        };

        let mut voices = vec![voice(locale, warnings)];
        warnings.check()?;

        let others = self.sheets.iter().filter_map(|sheet| sheet.lang.as_ref());
        for lang in others.unique().filter(|lang| **lang != locale.lang) {
            let locale = languages
                .locale(lang)
                .map_err(|problem| problem.in_field("class"))?;
            voices.push(voice(&locale, &mut Problems::default()));
        }
        Ok(voices)
    }

    /// They hang on nothing but the seed and the kind of puzzle, so a reprint gets the same one.
    fn examples(&self) -> Vec<(Puzzle, Vec<Puzzle>)> {
        if self.plan.settings.example != Some(true) {
            return Vec::new();
        }

        let mut examples: Vec<(Puzzle, Vec<Puzzle>)> = Vec::new();
        for model in self.sheets.iter().filter_map(Sheet::model_for_example) {
            if !examples
                .iter()
                .any(|(known, _)| known.has_examples_of(model))
            {
                let like = model.examples(self.plan.seed()).take(EXAMPLES);
                examples.push((model.clone(), like.collect()));
            }
        }
        examples
    }

    fn parts(
        &self,
        sheet: &Sheet,
        own: &Voice,
        main: &Voice,
        examples: &[(Puzzle, Vec<Puzzle>)],
    ) -> SheetParts {
        let content = SheetContent::new(&self.plan, sheet);

        let mut blocks = content.opening(own, sheet.example_among(examples));
        blocks.extend(content.questions(own));
        let mut questions = sheet.part(own, blocks);
        questions.document.description = self
            .plan
            .settings
            .instructions()
            .unwrap_or_default()
            .to_owned();
        questions.document.keep_edition(Edition::Pupil);

        // An explained key is for the pupil, and the others are for the teacher.
        let key = match self.key_style() {
            KeyStyle::Explained => sheet.part(own, content.answers(own, Depth::EveryStep)),
            KeyStyle::Compact | KeyStyle::Table => PrintPart {
                large_print: false,
                levels: sheet.levels(&self.plan),
                ..sheet.part(main, content.answers(main, Depth::Answer))
            },
        };

        let has_hints = self.plan.settings.hints == Some(true) && !sheet.puzzles.is_empty();
        let hints = has_hints.then(|| sheet.part(own, content.answers(own, Depth::Deciding)));
        SheetParts {
            questions,
            key,
            hints,
        }
    }
}

impl Sheet {
    /// The rules box already shows a warm-up, so that only counts if there is nothing else.
    fn model_for_example(&self) -> Option<&Puzzle> {
        self.puzzles.iter().min_by_key(|puzzle| puzzle.kind.warm_up)
    }

    fn example_among<'a>(&self, examples: &'a [(Puzzle, Vec<Puzzle>)]) -> Option<&'a Puzzle> {
        let model = self.model_for_example()?;
        let (_, candidates) = examples
            .iter()
            .find(|(known, _)| known.has_examples_of(model))?;

        let is_safe =
            |example: &&Puzzle| !self.puzzles.iter().any(|puzzle| example.gives_away(puzzle));
        candidates.iter().find(is_safe)
    }

    fn part(&self, voice: &Voice, blocks: Vec<Block>) -> PrintPart {
        let document = Document {
            title: voice.title.clone(),
            blocks,
            ..Document::default()
        };

        PrintPart {
            mark: self
                .mark()
                .map(|mark| voice.locale.say(&mark))
                .unwrap_or_default(),
            pupil: self.pupil().to_owned(),
            large_print: self.large_print,
            ..PrintPart::new(document, &voice.locale)
        }
    }
}
