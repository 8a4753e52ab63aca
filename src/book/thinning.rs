//! Fewer of a book's puzzles, so that it fits its pages.

use super::dealing::{Chapter, StagedPuzzle};
use crate::worksheets::ChapterStage;

/// A chapter keeps its first puzzle and its last.
pub(super) fn fewest(chapters: &[Chapter]) -> usize {
    chapters
        .iter()
        .map(|chapter| chapter.puzzles.len().min(2))
        .sum()
}

/// So many puzzles, with the same share of each chapter and each level. One more never costs another
/// its place. There are too few to need headings, so each chapter is one rising run.
pub(super) fn thinned(chapters: &[Chapter], count: usize) -> Vec<Chapter> {
    // The multiples of the golden ratio spread evenly, however few of them are taken.
    const GOLDEN_PER_MILLE: usize = 618;

    let mut places = Vec::new();
    for (number, chapter) in chapters.iter().enumerate() {
        let last = chapter.puzzles.len() - 1;
        let rank = |place: usize| {
            if place == last {
                0
            } else {
                place * GOLDEN_PER_MILLE % 1000
            }
        };
        places.extend((0..=last).map(|place| (rank(place), number, place)));
    }
    places.sort_unstable();
    places.truncate(count);

    let thin = |(number, chapter): (usize, &Chapter)| {
        let is_kept = |&(place, _): &(usize, &StagedPuzzle)| {
            places
                .iter()
                .any(|kept| (kept.1, kept.2) == (number, place))
        };
        let kept = chapter.puzzles.iter().enumerate().filter(is_kept);
        let kept = kept.map(|(_, staged)| StagedPuzzle {
            stage: ChapterStage::Middle,
            ..staged.clone()
        });
        Chapter {
            puzzles: kept.collect(),
            has_headings: false,
            ..chapter.clone()
        }
    };
    chapters.iter().enumerate().map(thin).collect()
}
