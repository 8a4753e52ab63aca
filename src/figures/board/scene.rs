//! What is marked on a board, and the standard figures.

use crate::games::{Board, Ending, Game, GrundyGrid, OutcomeGrid, RoundGrid, Square, Way};
use crate::input::{named, size_within};
use crate::problem::{Problem, msg};

/// Past this, grid lines would only make a grey blur, and numbers could not be read.
pub(super) const LARGEST_GRID: u64 = 60;

named! {
    pub enum BoardShow {
        Empty = "empty",
        Moves = "moves",
        WinningMoves = "winning-moves",
        Options = "options",
        Pattern = "pattern",
        Crosses = "crosses",
        Grundy = "grundy",
    }
}

#[derive(Clone, Debug)]
pub struct BoardScene {
    pub board: Board,
    pub at: Option<Square>,
    pub lit: Vec<Square>,
    /// Framed in gold: the answer to a question.
    pub framed: Vec<Square>,
    pub crosses: Vec<Square>,
    pub rings: Vec<Square>,
    /// Squares that are known to have no wall.
    pub dots: Vec<Square>,
    pub arrows: Vec<(Square, Square)>,
    /// Squares to write a number in. They are white, and the others are shaded.
    pub blanks: Vec<Square>,
    /// A number in the middle of a square.
    pub values: Vec<(Square, u64)>,
    /// A small number in its corner.
    pub badges: Vec<(Square, u64)>,
    /// A game: its start, then where each move lands.
    pub path: Vec<Square>,
}

impl BoardScene {
    pub fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            at: None,
            lit: Vec::new(),
            framed: Vec::new(),
            crosses: Vec::new(),
            rings: Vec::new(),
            dots: Vec::new(),
            arrows: Vec::new(),
            blanks: Vec::new(),
            values: Vec::new(),
            badges: Vec::new(),
            path: Vec::new(),
        }
    }

    /// One of the standard figures. `round` stops a pattern early.
    pub fn showing(
        board: &Board,
        ending: Ending,
        at: Option<Square>,
        show: BoardShow,
        round: Option<u64>,
    ) -> Result<Self, Problem> {
        let mut scene = Self {
            at,
            ..Self::new(board)
        };
        let outcomes = OutcomeGrid::new(board, ending);
        let from = || at.ok_or_else(|| Problem::error(msg!("missing-square")));

        let mut marked: Vec<Square> = Vec::new();
        match show {
            BoardShow::Empty => {}
            BoardShow::Moves => scene.show_moves(from()?),
            BoardShow::WinningMoves => {
                let from = from()?;
                scene.show_moves_to(from, outcomes.winning_moves(from));
            }
            BoardShow::Options => {
                marked = board.moves(&from()?);
                scene.lit.clone_from(&marked);
            }
            BoardShow::Pattern => marked = board.free_squares().collect(),
            BoardShow::Crosses => marked = outcomes.losing(),
            BoardShow::Grundy if ending == Ending::Misere => {
                return Err(msg!("misere-has-no-values").into());
            }
            BoardShow::Grundy => {
                scene.values = grundy_values(board)?;
                scene.lit = outcomes.losing();
            }
        }

        if let Some(round) = round {
            if !matches!(show, BoardShow::Pattern | BoardShow::Crosses) {
                return Err(Problem::error(msg!("round-needs-pattern")).in_field("round"));
            }

            // A round after the last shows the finished board.
            let rounds = RoundGrid::new(board, ending)?;
            marked.retain(|&square| rounds.round(square) <= Some(round));
        }

        for square in marked {
            if outcomes.is_losing(square) {
                scene.crosses.push(square);
            } else {
                scene.rings.push(square);
            }
        }
        Ok(scene)
    }

    /// Lights the squares one move away, with an arrow to the end of each line.
    pub fn show_moves(&mut self, from: Square) {
        self.lit = self.board.moves(&from);

        let arrow = |way: Way| {
            let mut line = (way.squares(from)).take_while(|&to| !self.board.is_blocked(to));
            // A lane beside the diagonal does not pass through the piece's own square.
            let start = if way.first == way.step {
                from
            } else {
                line.next()?
            };
            Some((start, line.last()?))
        };
        self.arrows = self.board.piece().ways().filter_map(arrow).collect();
    }

    /// Lights and crosses these squares, with an arrow to each.
    pub fn show_moves_to(&mut self, from: Square, targets: Vec<Square>) {
        self.arrows = targets.iter().map(|&to| (from, to)).collect();
        self.crosses.clone_from(&targets);
        self.lit = targets;
    }
}

fn grundy_values(board: &Board) -> Result<Vec<(Square, u64)>, Problem> {
    size_within(board.size(), LARGEST_GRID)?;
    let grid = GrundyGrid::new(board)?;

    let values = board
        .size()
        .squares()
        .filter_map(|square| Some((square, grid.value(square)?)));
    Ok(values.collect())
}
