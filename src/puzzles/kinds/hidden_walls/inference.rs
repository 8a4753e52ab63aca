//! One use of a rule, and the sentence that explains it.

use super::clues::Gap;
use crate::games::{Board, Square};
use crate::problem::{Arg, Message, msg};

pub(super) enum Inference {
    Blind(Square),
    OnlySite {
        wall: Square,
        gap: Gap,
    },
    /// The last wall has to close these gaps, so it is on one of these squares.
    LastWall {
        gaps: Vec<Gap>,
        sites: Vec<Square>,
    },
    OnlyView {
        witness: Square,
        cross: Square,
        cleared: Vec<Square>,
    },
    Supposed {
        witness: Square,
        cleared: Vec<Square>,
    },
    Remaining(Square),
    /// There are as many walls left as these gaps, which share no square.
    OneEach(Vec<Gap>),
    /// A wall on any of these would make a wall of the witness too.
    TooMany {
        witness: Square,
        cleared: Vec<Square>,
    },
    /// The gap has one square left that is not known to be free.
    Narrowed {
        wall: Square,
        gap: Gap,
    },
}

impl Inference {
    /// The wall that it finds.
    pub(super) fn wall(&self) -> Option<Square> {
        match *self {
            Self::Blind(wall)
            | Self::OnlySite { wall, .. }
            | Self::Narrowed { wall, .. }
            | Self::Remaining(wall) => Some(wall),
            Self::LastWall { .. }
            | Self::OnlyView { .. }
            | Self::Supposed { .. }
            | Self::OneEach(_)
            | Self::TooMany { .. } => None,
        }
    }

    /// Where to look, without what is found there.
    pub(super) fn hint(&self, board: &Board) -> Option<Message> {
        match self {
            Self::Blind(wall) => {
                let mut row = (1..=wall.column()).map(|column| Square::new(column, wall.row()));
                let start = row.find(|&square| !board.is_missing(square))?;
                Some(msg!("walls-hint-row", start = start))
            }
            Self::OnlySite { gap, .. } => Some(msg!("walls-hint-cross", cross = gap.upper)),
            Self::OnlyView { witness, .. }
            | Self::Supposed { witness, .. }
            | Self::TooMany { witness, .. } => Some(msg!("walls-hint-witness", witness = *witness)),
            Self::OneEach(gaps) => Some(msg!("walls-hint-count-gaps", count = gaps.len())),
            Self::LastWall { .. } | Self::Narrowed { .. } | Self::Remaining(_) => None,
        }
    }

    pub(super) fn explain(&self) -> Message {
        match self {
            Self::Blind(wall) => msg!("walls-step-blind", wall = *wall),
            Self::OnlySite { wall, gap } => msg!(
                "walls-step-between",
                wall = *wall,
                upper = gap.upper,
                lower = gap.lower
            ),
            Self::LastWall { gaps, sites } => {
                let sites = Arg::choice(sites.clone());
                msg!("walls-step-last", gaps = named(gaps), places = sites)
            }
            Self::OnlyView {
                witness,
                cross,
                cleared,
            } => msg!(
                "walls-step-view",
                witness = *witness,
                cross = *cross,
                cleared = Arg::choice(cleared.clone())
            ),
            Self::Supposed { witness, cleared } => msg!(
                "walls-step-suppose",
                witness = *witness,
                cleared = Arg::choice(cleared.clone())
            ),
            Self::Remaining(wall) => msg!("walls-step-remaining", wall = *wall),
            Self::OneEach(gaps) => msg!("walls-step-each", count = gaps.len(), gaps = named(gaps)),
            Self::TooMany { witness, cleared } => msg!(
                "walls-step-too-many",
                witness = *witness,
                cleared = Arg::choice(cleared.clone())
            ),
            Self::Narrowed { wall, gap } => msg!(
                "walls-step-narrowed",
                wall = *wall,
                upper = gap.upper,
                lower = gap.lower
            ),
        }
    }
}

fn named(gaps: &[Gap]) -> Vec<Message> {
    gaps.iter()
        .map(|gap| msg!("walls-gap", upper = gap.upper, lower = gap.lower))
        .collect()
}
