//! What the board kinds share: a board with its ending and its crosses.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::figures::BoardScene;
use crate::games::{Board, Ending, Game, OutcomeGrid, RoundGrid, Size, Square};
use crate::input::Named;
use crate::problem::{Arg, Message, msg};
use crate::puzzles::parts::statement::{Briefing, Terms, Topic};
use crate::puzzles::{Fingerprint, PuzzleRequest};
use crate::setup::{ending_rule, piece_name, piece_rules, square_json};

#[derive(Clone, Debug)]
pub struct SolvedBoard {
    pub board: Board,
    pub ending: Ending,
    outcomes: OutcomeGrid,
}

impl SolvedBoard {
    pub fn new(board: Board, ending: Ending) -> Self {
        Self {
            outcomes: OutcomeGrid::new(&board, ending),
            board,
            ending,
        }
    }

    pub fn plain(request: &PuzzleRequest) -> Self {
        Self::new(Board::new(request.size, request.piece), request.ending())
    }

    pub fn without_walls(&self) -> Self {
        Self::new(Board::new(self.size(), self.board.piece()), self.ending)
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn is_cross(&self, square: Square) -> bool {
        self.outcomes.is_losing(square)
    }

    pub fn is_dead_end(&self, square: Square) -> bool {
        self.board.reach(square).next().is_none()
    }

    pub fn is_move(&self, from: Square, to: Square) -> bool {
        self.board.reach(from).any(|reached| reached == to)
    }

    pub fn crosses(&self) -> Vec<Square> {
        self.outcomes.losing()
    }

    /// The crosses that play from a square might meet.
    pub fn crosses_below(&self, from: Square) -> Vec<Square> {
        let mut crosses = self.crosses();
        crosses.retain(|&cross| cross != from && is_below(cross, from));
        crosses
    }

    /// Whether play from a square has anything to do with the walls, if there are any.
    pub fn walls_matter_from(&self, from: Square) -> bool {
        let walls = self.board.walls();
        walls.is_empty() || walls.iter().any(|&wall| is_below(wall, from))
    }

    pub fn winning_moves(&self, from: Square) -> Vec<Square> {
        self.outcomes.winning_moves(from)
    }

    pub fn rounds(&self) -> RoundGrid {
        RoundGrid::new(&self.board, self.ending).expect("a puzzle's board is far below the limit")
    }

    /// A third of the plain board's crosses: the step between levels, where they count crosses.
    pub fn stride(&self) -> usize {
        (self.without_walls().crosses().len() / 3).max(2)
    }

    /// The far corner, from which all of the board matters.
    pub fn far_corner(&self) -> Square {
        Square::new(self.size().width(), self.size().height())
    }

    pub fn piece(&self) -> Message {
        piece_name(self.board.piece())
    }

    pub fn scene(&self) -> BoardScene {
        BoardScene::new(&self.board)
    }

    pub fn scene_with_piece(&self, at: Square) -> BoardScene {
        BoardScene {
            at: Some(at),
            ..self.scene()
        }
    }

    /// The piece with some of its moves, and every cross that it might meet.
    pub fn scene_with_moves(&self, from: Square, moves: &[Square]) -> BoardScene {
        let mut scene = self.scene_with_piece(from);
        scene.show_moves_to(from, moves.to_vec());
        scene.crosses = self.crosses_below(from);
        scene
    }

    pub fn briefing(&self, terms: Terms) -> Briefing {
        let misere = self.ending == Ending::Misere;
        let mut squares = self.board.free_squares();
        let ends_at_home =
            squares.all(|square| self.is_dead_end(square) == (square == Square::CORNER));
        let goal = if ends_at_home && !self.board.is_wall(Square::CORNER) {
            msg!("rules-home", misere = misere)
        } else {
            ending_rule(self.ending)
        };

        Briefing {
            topic: Topic::Board,
            moves: vec![piece_rules(self.board.piece())],
            goal: Some(goal),
            start: None,
            terms,
        }
    }

    /// For a puzzle that is solved by finding the crosses.
    pub fn briefing_to_work_back(&self) -> Briefing {
        Briefing {
            start: Some(msg!("rules-start-board")),
            ..self.briefing(Terms::CrossesAndRings)
        }
    }

    /// What the other player does after each move from a losing square.
    pub fn replies(&self, from: Square, reply: impl Fn(Square) -> Option<Square>) -> Arg {
        let mut moves_by_reply: BTreeMap<Option<Square>, Vec<Square>> = BTreeMap::new();
        for to in self.board.moves(&from) {
            moves_by_reply.entry(reply(to)).or_default().push(to);
        }

        moves_by_reply
            .into_iter()
            .map(|(reply, moves)| match reply {
                Some(reply) => msg!("reply", to = Arg::choice(moves), reply = reply),
                None => msg!("reply-stuck", to = Arg::choice(moves)),
            })
            .reduce(|most, last| msg!("list-clauses", most = most, last = last))
            .map_or(Arg::List(Vec::new()), Arg::from)
    }

    /// The fields of JSON that every board kind has, and then a kind's own.
    pub fn given_json(&self, more: Value) -> Value {
        let mut given = json!({
            "size": [self.size().width(), self.size().height()],
            "walls": squares_json(self.board.walls()),
            "piece": self.board.piece().name(),
            "misere": self.ending == Ending::Misere,
        });

        if let (Value::Object(fields), Value::Object(more)) = (&mut given, more) {
            fields.extend(more);
        }
        given
    }

    /// The board with a puzzle's own squares, in their order. It is the same for mirror images.
    pub fn canonical_key(&self, squares: &[Square]) -> Fingerprint {
        self.lesser_listing(squares, &mirrored(squares))
    }

    /// The same, for squares whose order means nothing.
    pub fn canonical_key_of_set(&self, squares: &[Square]) -> Fingerprint {
        self.lesser_listing(&sorted(squares.to_vec()), &sorted(mirrored(squares)))
    }

    fn lesser_listing(&self, squares: &[Square], mirrored_squares: &[Square]) -> Fingerprint {
        let walls = self.board.walls();
        let plain = Fingerprint::new().squares(walls).squares(squares);
        let mirror_image = Fingerprint::new()
            .squares(&sorted(mirrored(walls)))
            .squares(mirrored_squares);

        let (width, height) = (self.size().width(), self.size().height());
        plain
            .min(mirror_image)
            .number(width.min(height))
            .number(width.max(height))
            .number(self.board.piece() as u64)
            .number(self.ending as u64)
    }
}

pub fn squares_json(squares: &[Square]) -> Value {
    squares.iter().copied().map(square_json).collect()
}

pub fn is_below(square: Square, other: Square) -> bool {
    square.column() <= other.column() && square.row() <= other.row()
}

fn mirrored(squares: &[Square]) -> Vec<Square> {
    squares.iter().map(|square| square.mirrored()).collect()
}

fn sorted(mut squares: Vec<Square>) -> Vec<Square> {
    squares.sort_unstable();
    squares
}
