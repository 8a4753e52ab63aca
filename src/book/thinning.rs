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

/// At most so many puzzles, with the same share of each chapter and each level. One more never costs
/// another its place. There are too few to need headings, so each chapter is one rising run.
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
        let own = places.iter().filter(|kept| kept.1 == number);
        let mut own: Vec<usize> = own.map(|kept| kept.2).collect();
        // Puzzles stand in pairs, and an odd one would often have a page to itself.
        if own.len() > 2 && own.len() % 2 == 1 {
            own.pop();
        }
        own.sort_unstable();

        let kept = own.into_iter().map(|place| StagedPuzzle {
            stage: ChapterStage::Middle,
            ..chapter.puzzles[place].clone()
        });
        Chapter {
            puzzles: kept.collect(),
            has_headings: false,
            ..chapter.clone()
        }
    };
    chapters.iter().enumerate().map(thin).collect()
}
