//! A set's secret words: which sheet has which, and whether they fit.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::laying::SheetSpots;
use crate::document::{Block, PrintPart, SecretBoxes};
use crate::locale::Locale;
use crate::problem::{Problem, Problems, msg};
use crate::puzzles::Dice;
use crate::worksheets::recipes::secret::SecretWord;
use crate::worksheets::writers::papers::{Hand, Papers};
use crate::worksheets::writers::sheet_blocks::SheetContent;

impl Papers<'_> {
    fn secret_words(&self) -> &[SecretWord] {
        let secret = self.plan.settings.secret.as_ref();
        secret.map_or(&[], |secret| &secret.words)
    }

    fn secret_word(&self, hand: &Hand<'_>) -> Option<&SecretWord> {
        self.plan
            .settings
            .secret
            .as_ref()?
            .for_sheet(hand.sheet.number)
    }

    /// Lays a sheet's word, if it has one, and returns the lengths that would fit it.
    pub(in crate::worksheets::writers) fn lay_secret(
        &self,
        hand: &Hand<'_>,
        content: &SheetContent<'_>,
        sheet: &mut PrintPart,
    ) -> Option<RangeInclusive<usize>> {
        let word = self.secret_word(hand)?;
        let locale = &sheet.locale;
        let spots = SheetSpots(content.letter_spots(locale));
        if !spots.lengths().contains(&word.letters.len()) {
            return Some(spots.lengths());
        }

        // These dice are no part of dealing, so no seed changes.
        let purpose = format!("secret {}", hand.sheet.number);
        let mut dice = Dice::new(&self.plan.print_of(hand.sheet), &purpose);
        spots.lay(
            word,
            self.secret_words(),
            &mut sheet.document.blocks,
            &mut dice,
            locale,
        );

        sheet.secret = Some(SecretBoxes {
            title: locale.say(&msg!("secret-title")),
            instruction: locale.say(&msg!("secret-instruction")),
            letters: word.letters.len(),
        });
        Some(spots.lengths())
    }

    /// Fails unless every word fits every sheet, given the lengths that each of those takes.
    pub(in crate::worksheets::writers) fn check_secrets(
        &self,
        lengths: impl Iterator<Item = RangeInclusive<usize>>,
    ) -> Result<(), Problems> {
        let shared = lengths.reduce(|a, b| *a.start().max(b.start())..=*a.end().min(b.end()));
        let Some(lengths) = shared else {
            return Ok(());
        };
        let locate = |problem: Problem| self.plan.origin.locate(problem.in_field("secret"));
        if lengths.is_empty() {
            return Err(locate(msg!("secret-no-room").into()).into());
        }

        let (least, most) = (*lengths.start(), *lengths.end());
        let misfits = self
            .secret_words()
            .iter()
            .filter(|word| !lengths.contains(&word.letters.len()));
        let refusal = |word: &SecretWord| {
            let (word, length) = (&word.typed, word.letters.len());
            locate(
                msg!(
                    "secret-misfit",
                    word = word,
                    length = length,
                    least = least,
                    most = most,
                    exact = least == most
                )
                .into(),
            )
        };
        misfits.map(refusal).collect::<Problems>().check()
    }

    /// If neighbours will share a word.
    pub fn secret_warning(&self) -> Option<Problem> {
        let is_shared = self.secret_words().len() == 1 && self.set.sheets.len() > 1;
        let warning = Problem::warning(msg!("secret-one-word")).in_field("secret");
        is_shared.then(|| self.plan.origin.locate(warning))
    }

    /// For the key: which sheets have each word.
    pub(in crate::worksheets::writers) fn secret_note(&self, locale: &Locale) -> Option<Block> {
        let words = self.secret_words().iter().filter_map(|word| {
            let has_it = |hand: &&Hand<'_>| {
                self.secret_word(hand)
                    .is_some_and(|own| own.letters == word.letters)
            };
            let hands = self.hands.iter().filter(has_it).collect_vec();
            let sheets = hands
                .iter()
                .filter_map(|hand| hand.sheet.mark())
                .collect_vec();

            let word: String = word.letters.iter().collect();
            (!hands.is_empty()).then(|| msg!("secret-for", word = word, sheets = sheets))
        });

        let words = words.collect_vec();
        (!words.is_empty()).then(|| Block::text(locale.say_all(&words)))
    }
}
