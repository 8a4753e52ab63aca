//! How many sheets go in one PDF. A tagged PDF is written whole, so all its pages are in memory at once.

use crate::document::{KeyStyle, weight};
use crate::games::Size;
use crate::lessons::Passage;
use crate::locale::Locale;
use crate::problem::{Problem, Problems, msg};
use crate::puzzles::Order;
use crate::worksheets::{Plan, Pupil};

/// What the PDFs of one volume may take together, and what one puzzle takes, in kilobytes. They were
/// measured as peak memory.
const MEMORY: usize = 1_000_000;
const FOR_A_PUZZLE: usize = 130;
const SQUARES_FOR_A_KILOBYTE: usize = 3;
const TIMES_IF_EXPLAINED: usize = 6;
/// A kind that is solved by named rules has a picture for every few steps.
const TIMES_IF_EXPLAINED_IN_PICTURES: usize = 14;
const TIMES_WITH_HINTS: usize = 2;

/// It is even, for sheets that share their paper.
pub fn sheets_in_a_volume(
    plan: &Plan,
    pupils: &[Pupil],
    locale: &Locale,
) -> Result<usize, Problem> {
    let blocks = |(passage, _): (&Passage, _)| passage.blocks(locale, &mut Problems::default());
    let for_text: usize = plan.passages().into_iter().map(blocks).map(weight).sum();
    if for_text > MEMORY {
        return Err(msg!("limit-sheet").into());
    }

    let count = MEMORY / (for_puzzles(plan, pupils) + for_text);
    Ok(count.max(1).next_multiple_of(2))
}

fn for_puzzles(plan: &Plan, pupils: &[Pupil]) -> usize {
    let settings = &plan.settings;

    let board = |order: &Order| match order {
        Order::Generated { request, .. } => Some(request.size),
        Order::Fixed(puzzle) => puzzle.board().map(|board| board.size()),
    };
    let own_sizes = pupils.iter().filter_map(|pupil| pupil.size);
    let area = plan
        .orders()
        .filter_map(board)
        .chain(own_sizes)
        .map(Size::area)
        .max();

    let blocks = plan.slots().len() + settings.blank_boards.unwrap_or(0) as usize;
    let mut memory =
        blocks.max(1) * (FOR_A_PUZZLE + area.unwrap_or(0) as usize / SQUARES_FOR_A_KILOBYTE);
    if settings.key == Some(KeyStyle::Explained) {
        let has_pictures = plan
            .orders()
            .any(|order| order.kind().techniques().next().is_some());
        memory *= if has_pictures {
            TIMES_IF_EXPLAINED_IN_PICTURES
        } else {
            TIMES_IF_EXPLAINED
        };
    } else if settings.hints == Some(true) {
        memory *= TIMES_WITH_HINTS;
    }
    memory
}
