//! Laying one sheet's word on its puzzles.

use std::ops::{Range, RangeInclusive};

use itertools::Itertools;

use super::filler::{Filler, reading_order};
use crate::document::{Block, Exercise, Inline, Style};
use crate::figures::Annotation;
use crate::locale::Locale;
use crate::problem::msg;
use crate::puzzles::{Dice, LetterSpots, Spot};
use crate::worksheets::recipes::secret::SecretWord;

const FEW_SPOTS: usize = 20;
/// Choices with more characters than this are listed one to a line.
const SHORT_CHOICE: usize = 24;

/// For each of a sheet's puzzles, where it can carry letters, if it can.
pub struct SheetSpots(pub Vec<Option<LetterSpots>>);

impl SheetSpots {
    /// Every puzzle gives a letter, or it would go unchecked, and at most one for each right spot.
    pub fn lengths(&self) -> RangeInclusive<usize> {
        let puzzles = self.0.iter().flatten();
        puzzles.clone().count().max(1)..=puzzles.map(|spots| spots.right.len()).sum()
    }

    /// Which letters each puzzle gives. They go round the puzzles, for as long as each has room.
    fn shares(&self, length: usize) -> Vec<Range<usize>> {
        let room = |puzzle: usize| self.0[puzzle].as_ref().map_or(0, |spots| spots.right.len());
        let rounds = (0..length).cartesian_product(0..self.0.len());
        let takers = rounds
            .filter(|&(round, puzzle)| round < room(puzzle))
            .take(length);
        let counts = takers.counts_by(|(_, puzzle)| puzzle);

        let mut end = 0;
        let share = |puzzle: usize| {
            let start = end;
            end += counts.get(&puzzle).unwrap_or(&0);
            start..end
        };
        (0..self.0.len()).map(share).collect()
    }

    /// Puts the letters on the puzzles among some blocks. The word is one of `words`.
    pub fn lay(
        &self,
        word: &SecretWord,
        words: &[SecretWord],
        blocks: &mut [Block],
        dice: &mut Dice,
        locale: &Locale,
    ) {
        let puzzles = blocks.iter_mut().filter_map(|block| match block {
            Block::Exercise(exercise) if exercise.code.is_some() => Some(exercise),
            _ => None,
        });

        let shares = self.shares(word.letters.len());
        for ((exercise, spots), share) in puzzles.zip(&self.0).zip(shares) {
            if let Some(spots) = spots {
                let filler = Filler::new(words, &word.letters, share.clone());
                let letters = letters_for(spots, &word.letters[share], filler, dice);
                print_letters(spots, &letters, exercise, locale);
            }
        }
    }
}

/// What each spot carries, so that the right ones spell `share`.
fn letters_for(
    spots: &LetterSpots,
    share: &[char],
    mut filler: Filler,
    dice: &mut Dice,
) -> Vec<Option<char>> {
    // The last are found from the first, so they are the better check.
    let order = reading_order(&spots.spots);
    let carriers = spots.right.iter().rev().take(share.len());
    let carriers =
        carriers.sorted_by_key(|alike| order.iter().position(|spot| alike.contains(spot)));

    let mut letters = vec![None; spots.spots.len()];
    for (alike, &letter) in carriers.zip(share) {
        for &spot in alike {
            letters[spot] = Some(letter);
        }
    }

    // Where several spots may be right, some of them may be bare. A third of the wrong ones then
    // always are, so that bareness tells nothing.
    let is_patchy = spots.none.is_some() || spots.right.len() > 1;
    let is_wrong = |spot: &usize| {
        !spots.bare.contains(spot) && !spots.right.iter().any(|alike| alike.contains(spot))
    };
    let wrong = order.iter().copied().filter(is_wrong);
    let wrong = wrong.filter(|&spot| !is_patchy || Some(spot) == spots.none || !dice.one_in(3));
    let wrong = wrong.collect_vec();

    let has_figure = matches!(spots.spots[0], Spot::Cell(_));
    if !has_figure || spots.spots.len() <= FEW_SPOTS {
        filler.leave_out(share);
    }
    filler.fill(&spots.spots, &wrong, &mut letters, dice);
    letters
}

fn print_letters(
    spots: &LetterSpots,
    letters: &[Option<char>],
    exercise: &mut Exercise,
    locale: &Locale,
) {
    let mut cells = Vec::new();
    let mut choices = Vec::new();
    for index in reading_order(&spots.spots) {
        match (&spots.spots[index], letters[index]) {
            (Spot::Cell(cell), Some(letter)) => cells.push((cell, letter)),
            (Spot::Choice(words), Some(letter)) => choices.push((words, letter)),
            (_, None) => {}
        }
    }

    if let Some(figure) = exercise.figure.as_mut().filter(|_| !cells.is_empty()) {
        let named = cells
            .iter()
            .map(|((_, _, name), letter)| format!("{name} {letter}"));
        figure.alt += &format!(
            " {}",
            locale.say(&msg!("secret-alt", letters = named.collect_vec()))
        );
        figure.annotate(
            cells
                .into_iter()
                .map(|(cell, letter)| (cell, Annotation::Letter(letter))),
        );
    }

    if let Some(remark) = &spots.remark {
        exercise.prompt.push(Block::text(locale.say(remark)));
    }
    if !choices.is_empty() {
        let lead = Inline::Text(locale.say(&spots.lead));
        exercise
            .prompt
            .push(Block::Paragraph([vec![lead], listed(&choices)].concat()));
    }
}

fn listed(choices: &[(&String, char)]) -> Vec<Inline> {
    let are_short = choices
        .iter()
        .all(|(words, _)| words.chars().count() <= SHORT_CHOICE);

    let mut line = Vec::new();
    for (index, &(words, letter)) in choices.iter().enumerate() {
        // No short choice is split between lines, where its halves would pass for others.
        if are_short {
            let gap = if index == 0 { ' ' } else { '\u{2003}' };
            let words = words.replace(' ', "\u{A0}").replace('–', "–\u{2060}");
            line.push(Inline::Text(format!("{gap}{words}")));
        } else {
            line.extend([Inline::Break, Inline::Text(words.clone())]);
        }

        line.push(Inline::Text("\u{A0}→\u{A0}".to_owned()));
        line.push(Inline::Styled(
            Style::Strong,
            vec![Inline::Text(letter.to_string())],
        ));
    }
    line
}
