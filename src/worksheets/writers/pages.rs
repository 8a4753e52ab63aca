//! A set as documents: the sheets, their key, and their hints.

use std::ops::RangeInclusive;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::files::SetFile;
use super::key_notes::key_notes;
use super::papers::{Hand, Papers};
use super::sheet_blocks::SheetContent;
use super::voice::{Voice, Voices};
use crate::document::{
    Block, Document, Edition, Images, KeyStyle, Layout, PrintPart, Printout, SheetLink,
};
use crate::figures::Drawing;
use crate::host::Host;
use crate::input::slug;
use crate::problem::{Problems, msg};
use crate::puzzles::{Depth, Puzzle};
use crate::worksheets::Enclosure;

/// So many worked examples are kept for each kind of sheet, of which each takes the first that gives
/// away none of its puzzles.
const EXAMPLES: usize = 12;

/// One sheet's share of each file.
struct SheetParts {
    questions: PrintPart,
    key: PrintPart,
    hints: Option<PrintPart>,
    /// The lengths of the secret words that would fit it, if it is to have one.
    secret_lengths: Option<RangeInclusive<usize>>,
}

impl<'a> Papers<'a> {
    /// The PDFs, the sheets first. The key is for all of these papers, and the rest for those at
    /// the `printed` places. No answer is in the sheets, nor in what they are made from.
    pub fn printouts(
        &self,
        printed: &[usize],
        voices: &Voices,
        host: &dyn Host,
    ) -> Result<Vec<(SetFile, Printout)>, Problems> {
        let main = voices.main();
        let examples = self.examples();
        let parts = host.map(&self.hands, |hand| {
            self.parts(hand, voices.of(hand.sheet), main, &examples)
        });

        self.check_secrets(
            parts
                .iter()
                .filter_map(|parts| parts.secret_lengths.clone()),
        )?;

        let (setup, images) = (self.plan.settings.page_setup(), Arc::new(self.images()));
        let printout = |layout: Layout, parts: Vec<PrintPart>| Printout {
            parts,
            images: images.clone(),
            ..Printout::new(main.title.clone(), layout, setup, &main.locale)
        };

        let (mut sheets, mut new, mut hints) = (Vec::new(), Vec::new(), Vec::new());
        let mut key = printout(Layout::Key(self.key_style()), Vec::new());
        let mut own_files = Vec::new();
        for (hand, parts) in self.hands.iter().zip(parts) {
            if printed.contains(&hand.place) {
                own_files.extend(self.own_files(hand, &parts, printout));
                new.extend(hand.sheet.is_new.then(|| parts.questions.clone()));
                sheets.push(parts.questions);
                hints.extend(parts.hints);
            }
            key.parts.push(parts.key);
        }

        key.notes = key_notes(
            self.plan,
            self.key_style(),
            self.secret_note(&main.locale),
            main,
        );
        if !self.plan.seed().is_empty() {
            key.footer = main.locale.say(&msg!("key-seed", seed = self.plan.seed()));
        }

        let has_old_and_new = (1..sheets.len()).contains(&new.len());
        let mut files = vec![(SetFile::Sheets, printout(Layout::Sheets, sheets))];
        files.extend(has_old_and_new.then(|| (SetFile::NewSheets, printout(Layout::Sheets, new))));
        files.push((SetFile::Key, key));
        if !hints.is_empty() {
            files.push((SetFile::Hints, printout(Layout::Hints, hints)));
        }
        files.extend(own_files);
        Ok(files)
    }

    /// What can be sent to one pupil alone, if that is asked for.
    fn own_files(
        &self,
        hand: &Hand<'a>,
        parts: &SheetParts,
        printout: impl Fn(Layout, Vec<PrintPart>) -> Printout,
    ) -> Vec<(SetFile, Printout)> {
        if self.plan.settings.each != Some(true) {
            return Vec::new();
        }

        // The number tells namesakes apart.
        let name = parts.questions.locale.show(&hand.sheet.label());
        let name: String = slug(&name, "").chars().take(60).collect();
        let (class, number) = (self.class_of(hand), hand.sheet.number);
        let stem = slug(&format!("{class} {number:02} {name}"), "");

        let alone = |layout: Layout, part: &PrintPart| {
            let mut alone = printout(layout, vec![part.clone()]);
            alone.title = part.document.title.clone();
            alone.locale = part.locale.clone();
            alone.setup.two_up = false;
            alone
        };
        let sheet = alone(Layout::Sheets, &parts.questions);
        let mut files = vec![(SetFile::OwnSheet(stem.clone()), sheet)];
        if self.key_style() == KeyStyle::Explained {
            let answers = alone(Layout::Key(KeyStyle::Explained), &parts.key);
            files.push((SetFile::OwnAnswers(stem), answers));
        }
        files
    }

    pub(super) fn images(&self) -> Images {
        let images = self
            .plan
            .files
            .iter()
            .filter_map(|(name, file)| match file {
                Enclosure::Image(data) => Some((name.clone(), BASE64_STANDARD.decode(data).ok()?)),
                _ => None,
            });
        images.collect()
    }

    fn key_style(&self) -> KeyStyle {
        self.plan.settings.key.unwrap_or_default()
    }

    /// They hang on nothing but the seed and the kind of puzzle, so a reprint gets the same one.
    pub(super) fn examples(&self) -> Vec<(Puzzle, Vec<Puzzle>)> {
        if self.plan.settings.example != Some(true) || self.plan.is_test() {
            return Vec::new();
        }

        let mut examples: Vec<(Puzzle, Vec<Puzzle>)> = Vec::new();
        for model in self.hands.iter().filter_map(Hand::model_for_example) {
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
        hand: &Hand<'a>,
        own: &Voice,
        main: &Voice,
        examples: &[(Puzzle, Vec<Puzzle>)],
    ) -> SheetParts {
        let content = SheetContent::new(self.plan, &hand.puzzles);

        let mut blocks = content.opening(own, hand.example_among(examples));
        blocks.extend(content.questions(own));
        let mut questions = self.part(hand, own, blocks);
        questions.document.description = self
            .plan
            .settings
            .instructions()
            .unwrap_or_default()
            .to_owned();
        questions.document.keep_edition(Edition::Pupil);
        questions.link = self.link(hand, own);
        let secret_lengths = self.lay_secret(hand, &content, &mut questions);

        // An explained key is for the pupil, and the others are for the teacher.
        let key = match self.key_style() {
            KeyStyle::Explained => self.part(hand, own, content.answers(own, Depth::EveryStep)),
            KeyStyle::Compact | KeyStyle::Table => PrintPart {
                large_print: false,
                levels: hand.levels(self.plan),
                ..self.part(hand, main, content.answers(main, Depth::Answer))
            },
        };

        let has_hints = self.plan.settings.hints == Some(true) && !hand.puzzles.is_empty();
        let hints = has_hints.then(|| self.part(hand, own, content.answers(own, Depth::Deciding)));
        SheetParts {
            questions,
            key,
            hints,
            secret_lengths,
        }
    }

    fn link(&self, hand: &Hand<'a>, voice: &Voice) -> Option<SheetLink> {
        let address = self.plan.link_to(hand.sheet)?;
        Some(SheetLink {
            code: Drawing::qr_code(&address, voice.locale.say(&msg!("homework-qr")))?,
            caption: voice.locale.say(&msg!("homework-scan")),
            address,
        })
    }

    fn part(&self, hand: &Hand<'a>, voice: &Voice, blocks: Vec<Block>) -> PrintPart {
        let document = Document {
            title: voice.title.clone(),
            blocks,
            ..Document::default()
        };

        let mark = hand.sheet.mark().map(|mark| voice.locale.say(&mark));
        let pupil = hand.sheet.pupil().cloned().unwrap_or_default();
        PrintPart {
            mark: mark.unwrap_or_default(),
            class: self.class_of(hand).to_owned(),
            pupil: pupil.name,
            large_print: pupil.large_print,
            ..PrintPart::new(document, &voice.locale)
        }
    }
}

impl Hand<'_> {
    /// The rules box already shows a warm-up, so that only counts if there is nothing else.
    fn model_for_example(&self) -> Option<&Puzzle> {
        self.puzzles.iter().min_by_key(|puzzle| puzzle.kind.warm_up)
    }

    pub(super) fn example_among<'a>(
        &self,
        examples: &'a [(Puzzle, Vec<Puzzle>)],
    ) -> Option<&'a Puzzle> {
        let model = self.model_for_example()?;
        let (_, candidates) = examples
            .iter()
            .find(|(known, _)| known.has_examples_of(model))?;

        let is_safe =
            |example: &&Puzzle| !self.puzzles.iter().any(|puzzle| example.gives_away(puzzle));
        candidates.iter().find(is_safe)
    }
}
