//! The letters on wrong answers. They look like the words' own, and spell nothing rude.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;

use crate::figures::CELL;
use crate::puzzles::{Dice, Spot};
use crate::worksheets::recipes::secret::SecretWord;

/// About as often as English and French use each.
const USUAL_LETTERS: &str = "EEEEEEAAAATTTIIIOOONNNSSSRRRLLUUDDCCMHPGBFVY";

static RUDE_WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let lines = include_str!("../../../../templates/rude-words.txt").lines();
    lines
        .filter(|line| !line.starts_with('#'))
        .flat_map(str::split_whitespace)
        .collect()
});

/// The letters to draw from, for one puzzle.
pub(super) struct Filler(Vec<char>);

impl Filler {
    /// For the puzzle that gives this `share` of `word`. A rare letter of one of the `words` is no
    /// rarer here, and no single slip turns the word into a rude one.
    pub(super) fn new(words: &[SecretWord], word: &[char], share: Range<usize>) -> Self {
        let own = words.iter().flat_map(|word| &word.letters).copied();
        let own = own.cycle().take(USUAL_LETTERS.len() / 2);
        let mut letters = USUAL_LETTERS
            .chars()
            .chain(own)
            .chain(word.iter().copied())
            .collect_vec();

        let rude_already = rude_runs(word).len();
        let is_spoilt = |changed: Range<usize>, letter: char| {
            let slipped = [&word[..changed.start], &[letter], &word[changed.end..]].concat();
            rude_runs(&slipped).len() > rude_already
        };
        let spoils = |&letter: &char| {
            let is_spoilt_at = |at: usize| {
                is_spoilt(at..at, letter)
                    || is_spoilt(at..at + 1, letter)
                    || is_spoilt(at + 1..at + 1, letter)
            };
            share.clone().any(is_spoilt_at)
        };
        let unfit = letters
            .iter()
            .copied()
            .unique()
            .filter(spoils)
            .collect_vec();
        letters.retain(|letter| !unfit.contains(letter));
        Self(letters)
    }

    /// So that a wrong choice cannot pass for the right one. A large figure keeps them, or a pupil who
    /// had guessed the word could look for the one square with its letter.
    pub(super) fn leave_out(&mut self, letters: &[char]) {
        self.0.retain(|letter| !letters.contains(letter));
    }

    /// Gives each of the `wrong` spots a letter.
    pub(super) fn fill(
        &self,
        spots: &[Spot],
        wrong: &[usize],
        letters: &mut [Option<char>],
        dice: &mut Dice,
    ) {
        // It ends long before this, unless the teacher's words leave almost no letters to use.
        const MOST_ROUNDS: usize = 200;

        let mut unsettled = wrong.to_vec();
        for _ in 0..MOST_ROUNDS {
            for &spot in &unsettled {
                letters[spot] = dice.pick(&self.0);
            }

            let rude = rude_spots(spots, letters).into_iter();
            unsettled = rude.filter(|spot| wrong.contains(spot)).unique().collect();
            if unsettled.is_empty() {
                return;
            }
        }
        for spot in unsettled {
            letters[spot] = None;
        }
    }
}

/// Where some letters spell something rude.
fn rude_runs(letters: &[char]) -> Vec<Range<usize>> {
    let text: String = letters.iter().collect();
    let found = RUDE_WORDS.iter().flat_map(|word| text.match_indices(word));
    found
        .map(|(start, word)| start..start + word.len())
        .collect()
}

/// Those in a rude word along any line, either way, whatever gaps it has.
fn rude_spots(spots: &[Spot], letters: &[Option<char>]) -> Vec<usize> {
    let mut rude = Vec::new();
    for line in lines_of(spots) {
        let mut line = line
            .into_iter()
            .filter(|&spot| letters[spot].is_some())
            .collect_vec();
        for _ in ["forwards", "backwards"] {
            let text = line.iter().filter_map(|&spot| letters[spot]).collect_vec();
            rude.extend(
                rude_runs(&text)
                    .into_iter()
                    .flat_map(|run| line[run].to_vec()),
            );
            line.reverse();
        }
    }
    rude
}

/// The spots as a page is read: the figure row by row from the top, then the choices.
pub(super) fn reading_order(spots: &[Spot]) -> Vec<usize> {
    let place = |&spot: &usize| match spots[spot] {
        Spot::Cell((x, y, _)) => (y as i64, x as i64),
        Spot::Choice(_) => (i64::MAX, spot as i64),
    };
    (0..spots.len()).sorted_by_key(place).collect()
}

/// The whole, as it is read, then each column and diagonal.
fn lines_of(spots: &[Spot]) -> Vec<Vec<usize>> {
    let order = reading_order(spots);

    let mut lines: BTreeMap<(i64, i64), Vec<usize>> = BTreeMap::new();
    for &spot in &order {
        if let Spot::Cell((x, y, _)) = spots[spot] {
            let (column, row) = ((x / CELL) as i64, (y / CELL) as i64);
            for slope in [-1, 0, 1] {
                lines
                    .entry((slope, column + slope * row))
                    .or_default()
                    .push(spot);
            }
        }
    }
    [order].into_iter().chain(lines.into_values()).collect()
}
