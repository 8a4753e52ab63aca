//! How many sheets go in one PDF. A tagged PDF is written whole, so all its pages are in memory at once.

use crate::document::KeyStyle;
use crate::games::Size;
use crate::puzzles::Order;
use crate::worksheets::Set;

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
pub(super) fn sheets_in_a_volume(set: &Set) -> usize {
    let (plan, settings) = (&set.plan, &set.plan.settings);

    let board = |order: &Order| match order {
        Order::Generated { request, .. } => Some(request.size),
        Order::Fixed(puzzle) => puzzle.board().map(|board| board.size()),
    };
    let own_sizes = set.sheets.iter().filter_map(|sheet| sheet.pupil()?.size);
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
    (MEMORY / memory).max(1).next_multiple_of(2)
}
