//! Every board at once, to point at on screen: a smaller board is the corner of the largest.

use serde::Serialize;

use super::play::{Graph, LONGEST_SIDE};
use crate::figures::{BoardScene, BoardShow, Drawing};
use crate::games::{Board, Ending, Part, Piece, RoundGrid, Size, Square};
use crate::input::{Named, size_within};
use crate::locale::Locale;
use crate::problem::Problem;

/// It is serialised as `ExplorerData` in the scripts' `types.d.ts`.
#[derive(Clone, Debug, Serialize)]
pub struct Explorer {
    /// What stands in for it in print, and without scripts.
    #[serde(skip)]
    pub still: Drawing,
    games: Vec<ExploredGame>,
    size: [u64; 2],
}

#[derive(Clone, Debug, Serialize)]
struct ExploredGame {
    #[serde(flatten)]
    graph: Graph,
    rounds: Vec<u64>,
}

impl Explorer {
    /// `size` is the board that it opens at.
    pub fn new(size: Size, locale: &Locale) -> Result<Self, Problem> {
        let opening = Board::new(size_within(size, LONGEST_SIDE)?, Piece::Queen);
        let scene = BoardScene::showing(&opening, Ending::Normal, None, BoardShow::Crosses, None)?;

        let mut games = Vec::new();
        for &(_, piece) in Piece::NAMES {
            for ending in [Ending::Normal, Ending::Misere] {
                games.push(ExploredGame::new(piece, ending, locale)?);
            }
        }

        Ok(Self {
            still: scene.draw(locale),
            games,
            size: [size.width(), size.height()],
        })
    }
}

impl ExploredGame {
    fn new(piece: Piece, ending: Ending, locale: &Locale) -> Result<Self, Problem> {
        let size = Size::new(LONGEST_SIDE, LONGEST_SIDE)?;
        let board = Board::new(size, piece);

        let grid = RoundGrid::new(&board, ending)?;
        let rounds = size.squares().filter_map(|square| grid.round(square));
        let rounds = rounds.collect();

        let (graph, _) = Graph::new(&Part::Board(board, Square::CORNER), ending, locale)?;
        Ok(Self { graph, rounds })
    }
}
