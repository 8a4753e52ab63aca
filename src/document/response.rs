//! How an exercise is answered on screen.

use serde::Serialize;

use crate::figures::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum MarkStyle {
    Cross,
    Wall,
    Dot,
}

/// The closed list of ways to answer, so that no renderer or script knows kinds of puzzle. It is
/// serialised as `Answer` in the scripts' `types.d.ts`.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Response {
    Mark {
        label: String,
        mark: MarkStyle,
        side: f64,
        cells: Vec<Cell>,
        /// If the marks are where the piece goes.
        #[serde(skip_serializing_if = "Option::is_none")]
        piece: Option<MovedPiece>,
        /// Whether the question allows "none", which is the empty set.
        none: bool,
        accepted: Option<Vec<Vec<usize>>>,
    },
    Pick {
        label: String,
        options: Vec<String>,
        none: bool,
        accepted: Option<Vec<usize>>,
    },
    Choose {
        label: String,
        options: Vec<String>,
        /// The option which says that there is no winning move, whether or not it is right.
        #[serde(skip_serializing_if = "Option::is_none")]
        losing: Option<usize>,
        /// Any one of these is right.
        accepted: Option<Vec<usize>>,
    },
    Fill {
        label: String,
        fields: Vec<String>,
        side: f64,
        cells: Option<Vec<Cell>>,
        /// Whether the question allows "none", which is 0 in every field.
        none: bool,
        accepted: Option<Vec<u64>>,
    },
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct MovedPiece {
    pub cell: usize,
    pub asks: MovesAsked,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum MovesAsked {
    /// All that there are.
    Reach,
    /// All that win.
    Moves,
    /// Just one.
    Move,
}

impl Response {
    /// Those of the figure, if it is answered there.
    pub fn cells(&self) -> Option<&[Cell]> {
        match self {
            Self::Mark { cells, .. } => Some(cells),
            Self::Fill { cells, .. } => cells.as_deref(),
            Self::Pick { .. } | Self::Choose { .. } => None,
        }
    }

    pub fn allow_none(&mut self) {
        match self {
            Self::Mark { none, .. } | Self::Pick { none, .. } | Self::Fill { none, .. } => {
                *none = true;
            }
            Self::Choose { .. } => {}
        }
    }
}
