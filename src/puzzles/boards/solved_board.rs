//! What the board kinds share: a board with its ending and its crosses.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use serde_json::{Value, json};

use crate::figures::BoardScene;
use crate::games::{Board, Ending, Game, Limit, OutcomeGrid, Piece, RoundGrid, Size, Square, Step};
use crate::problem::{Arg, Message, msg};
use crate::puzzles::parts::statement::{Briefing, Terms, Topic};
use crate::puzzles::{Fingerprint, LONGEST_SIDE, PuzzleRequest};
use crate::setup::{
    Shape, ending_rule, invented_json, is_invented, piece_name, piece_rules, piece_word,
    square_json,
};

const DEAD_ENDS_NAMED: usize = 2;

#[derive(Clone, Debug)]
pub struct SolvedBoard {
    pub board: Board,
    pub ending: Ending,
    /// What the teacher drew, if anything. Its walls are no part of any puzzle's secret.
    pub shape: Option<Shape>,
    solution: Arc<BoardSolution>,
}

/// It is shared, since every try at a puzzle copies a few boards.
#[derive(Debug)]
struct BoardSolution {
    outcomes: OutcomeGrid,
    sorted_crosses: OnceLock<Vec<Square>>,
}

/// The outcomes follow from the rest.
impl PartialEq for SolvedBoard {
    fn eq(&self, other: &Self) -> bool {
        (&self.board, self.ending, &self.shape) == (&other.board, other.ending, &other.shape)
    }
}

impl Eq for SolvedBoard {}

impl Hash for SolvedBoard {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.board.walls().hash(state);
    }
}

impl SolvedBoard {
    pub fn new(board: Board, ending: Ending) -> Self {
        let solution = BoardSolution {
            outcomes: OutcomeGrid::new(&board, ending),
            sorted_crosses: OnceLock::new(),
        };
        Self {
            solution: Arc::new(solution),
            board,
            ending,
            shape: None,
        }
    }

    /// With only the walls of its shape.
    pub fn bare(size: Size, shape: Option<Shape>, piece: Piece, ending: Ending) -> Self {
        thread_local! {
            /// Every try starts from the same one.
            static LAST: RefCell<Option<SolvedBoard>> = const { RefCell::new(None) };
        }

        let board = bare_board(size, shape, piece);
        LAST.with_borrow_mut(|last| {
            last.take_if(|last| last.board != board || last.ending != ending);
            let solved = last.get_or_insert_with(|| Self::new(board, ending));
            Self {
                shape,
                ..solved.clone()
            }
        })
    }

    /// For a board that is no puzzle, and so has no secret walls.
    pub fn as_drawn(board: &Board, ending: Ending) -> Self {
        let size = board.size();
        let fits = size.width().max(size.height()) <= LONGEST_SIDE;
        Self {
            shape: fits.then(|| Shape::of(board)),
            ..Self::new(board.clone(), ending)
        }
    }

    pub fn plain(request: &PuzzleRequest) -> Self {
        Self::bare(request.size, request.shape, request.piece, request.ending())
    }

    pub fn without_walls(&self) -> Self {
        Self::bare(self.size(), self.shape, self.board.piece(), self.ending)
    }

    pub fn bare_board(&self) -> Board {
        bare_board(self.size(), self.shape, self.board.piece())
    }

    /// The same game, on a board that differs in its walls.
    pub fn with_board(&self, board: Board) -> Self {
        Self {
            shape: self.shape,
            ..Self::new(board, self.ending)
        }
    }

    pub fn is_teachers_own(&self) -> bool {
        self.shape.is_some() || is_invented(self.board.piece())
    }

    /// Those that are not its shape's.
    pub fn added_walls(&self) -> Vec<Square> {
        let mut walls = self.board.walls().to_vec();
        if let Some(shape) = &self.shape {
            walls.retain(|&wall| !shape.has_wall(wall));
        }
        walls
    }

    /// Whether a square is a gap or a wall that every pupil can see.
    pub fn is_blocked_by_shape(&self, square: Square) -> bool {
        self.board.is_missing(square)
            || self
                .shape
                .as_ref()
                .is_some_and(|shape| shape.has_wall(square))
    }

    /// The squares where play ends before any wall is added, nearest to the corner first.
    pub fn dead_ends(&self) -> Vec<Square> {
        let board = self.bare_board();
        let mut squares: Vec<Square> = board.free_squares().collect();
        squares.retain(|&square| board.is_dead_end(square));
        squares.sort_by_key(|square| square.column() + square.row());
        squares
    }

    /// Whether every game ends at the house.
    pub fn ends_at_home(&self) -> bool {
        let squares = self.size().squares();
        (squares.filter(|&square| self.board.is_dead_end(square))).eq([Square::CORNER])
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn is_cross(&self, square: Square) -> bool {
        self.solution.outcomes.is_losing(square)
    }

    /// A square where the piece cannot stand counts too.
    pub fn is_dead_end(&self, square: Square) -> bool {
        self.board.is_dead_end(square) || self.board.is_blocked(square)
    }

    pub fn is_move(&self, from: Square, to: Square) -> bool {
        self.board
            .reach_with_repeats(from)
            .any(|reached| reached == to)
    }

    /// The squares that some cells of an answer on this board stand for.
    pub fn squares_at(&self, cells: impl Iterator<Item = usize>) -> Vec<Square> {
        let squares: Vec<Square> = self.board.free_squares().collect();
        cells.map(|cell| squares[cell]).collect()
    }

    pub fn crosses(&self) -> Vec<Square> {
        self.sorted_crosses().to_vec()
    }

    pub fn sorted_crosses(&self) -> &[Square] {
        let BoardSolution {
            outcomes,
            sorted_crosses,
        } = &*self.solution;
        sorted_crosses.get_or_init(|| outcomes.losing())
    }

    /// In no order that a seed may depend on, which is quicker.
    pub fn each_cross(&self) -> impl Iterator<Item = Square> {
        self.solution.outcomes.losing_by_row()
    }

    /// The crosses that play from a square might meet.
    pub fn crosses_below(&self, from: Square) -> Vec<Square> {
        let mut crosses = self.crosses();
        crosses.retain(|&cross| cross != from && is_below(cross, from));
        crosses
    }

    /// Whether play from a square has anything to do with the walls, if there are any.
    pub fn walls_matter_from(&self, from: Square) -> bool {
        let walls = self.added_walls();
        walls.is_empty() || walls.iter().any(|&wall| is_below(wall, from))
    }

    pub fn winning_moves(&self, from: Square) -> Vec<Square> {
        self.solution.outcomes.winning_moves(from)
    }

    pub fn rounds(&self) -> RoundGrid {
        RoundGrid::new(&self.board, self.ending).expect("a puzzle's board is far below the limit")
    }

    /// A third of the plain board's crosses: the step between levels, where they count crosses.
    pub fn stride(&self) -> usize {
        // Half of a weak piece's squares may be crosses, and no few walls could move a third of
        // them. This is about what the queen has on a board of the same area.
        if self.is_teachers_own() {
            let area = self.size().area() - self.board.missing().len() as u64;
            return (area.isqrt() as usize / 4).max(2);
        }
        (self.without_walls().sorted_crosses().len() / 3).max(2)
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
        let goal = if self.ends_at_home() {
            msg!("rules-home", misere = misere)
        } else {
            // Those behind added walls are left for pupils to notice, and would give a hidden wall away.
            let mut examples = self.dead_ends();
            examples.retain(|&square| square != Square::CORNER);
            examples.truncate(DEAD_ENDS_NAMED);

            let dead_ends = msg!(
                "rules-dead-ends",
                squares = Arg::choice(examples),
                misere = misere
            );
            msg!(
                "list-sentences",
                most = ending_rule(self.ending),
                last = dead_ends
            )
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
            start: Some(if self.ends_at_home() {
                msg!("rules-start-board")
            } else {
                msg!("rules-start-dead-ends")
            }),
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
            "piece": piece_word(self.board.piece()),
            "misere": self.ending == Ending::Misere,
        });

        if let Some(shape) = self.shape {
            given["shape"] = shape.to_string().into();
        }
        merged(merged(given, invented_json(self.board.piece())), more)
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
        let piece = self.board.piece();
        let (walls, missing) = (self.board.walls(), self.board.missing());
        let plain = piece_key(piece, false).squares(missing).squares(walls);
        let mirror_image = piece_key(piece, true)
            .squares(&sorted(mirrored(missing)))
            .squares(&sorted(mirrored(walls)));

        let (width, height) = (self.size().width(), self.size().height());
        (plain.squares(squares))
            .min(mirror_image.squares(mirrored_squares))
            .number(width.min(height))
            .number(width.max(height))
            .number(self.ending as u64)
    }
}

fn bare_board(size: Size, shape: Option<Shape>, piece: Piece) -> Board {
    match shape {
        Some(shape) => shape.board(piece),
        None => Board::new(size, piece),
    }
}

/// The piece, or the one that moves as its mirror image does.
pub fn piece_key(piece: Piece, is_mirrored: bool) -> Fingerprint {
    // Steps are short, so a bit for each makes a set.
    let bit = |(left, down): Step| {
        let (left, down) = if is_mirrored {
            (down, left)
        } else {
            (left, down)
        };
        1 << (left * (Limit::Step.value() + 1) + down)
    };

    Fingerprint::new()
        .number(piece.slides().map(bit).sum())
        .number(piece.leaps().map(bit).sum())
        .numbers(&[piece.reach().unwrap_or(0), piece.diagonal()])
}

/// The fields of two objects.
pub fn merged(mut object: Value, more: Value) -> Value {
    if let (Value::Object(fields), Value::Object(more)) = (&mut object, more) {
        fields.extend(more);
    }
    object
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
