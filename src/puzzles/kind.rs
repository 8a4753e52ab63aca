//! All that the rest of the program knows about a kind of puzzle.

use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use super::boards::solved_board::SolvedBoard;
use super::parts::digits::CodeReader;
use super::parts::options::GameChoice;
use super::task::BoxedTask;
use super::{Dice, PuzzleOptions, PuzzleRequest};
use crate::games::{Ending, Size, Square, Subtraction};
use crate::input::{Parse, within};
use crate::problem::{Arg, Message, Problem, msg};
use crate::rulebooks::{Arrangement, Contest, GameTitle};

pub(super) const MOST_WALLS: u64 = 100;

/// What a teacher gives, besides a board and its walls, to set a puzzle by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum HandSet {
    Walls,
    Square,
    Squares,
}

/// What a kind is played on, which decides the options that it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Material {
    /// One board: `size`, `piece` and `wall-count`.
    Board,
    /// One heap, in a choice of `game`.
    Heap,
    Other,
}

pub(super) type Setter = fn(SolvedBoard, &[Square]) -> Result<BoxedTask, Problem>;

/// What a teacher types to set a puzzle that has no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum TypedSet {
    /// `at` is the heaps.
    Heaps,
    /// `moves` is the amounts, and `at` the start.
    Strip,
    /// `moves` alone.
    Amounts,
    /// `at` is a sum, as `solve` takes it.
    Games,
}

pub(super) struct TypedSetting<'a> {
    pub kind: &'static Kind,
    pub at: Option<&'a str>,
    pub moves: Option<&'a [u64]>,
}

pub(super) type TypedSetter = fn(&TypedSetting<'_>, &PuzzleRequest) -> Result<BoxedTask, Problem>;

impl TypedSetting<'_> {
    pub(super) fn position(&self) -> Result<&str, Problem> {
        match (self.at, self.moves) {
            (Some(at), None) => Ok(at),
            _ => Err(Problem::error(msg!("moves-unused", kind = self.kind)).in_field("moves")),
        }
    }

    pub(super) fn heaps(&self, sizes: RangeInclusive<u64>) -> Result<Vec<u64>, Problem> {
        let heaps = Vec::<u64>::parse(self.position()?)?;
        heaps
            .into_iter()
            .map(|heap| within(heap, sizes.clone()))
            .collect()
    }

    pub(super) fn take_away(&self, largest: u64) -> Result<Subtraction, Problem> {
        let game = || -> Result<Subtraction, Problem> {
            let amounts = self.moves.ok_or(msg!("missing-moves"))?;
            for &amount in amounts {
                within(amount, 1..=largest)?;
            }
            Ok(Subtraction::take_away(amounts.iter().copied())?)
        };
        game().map_err(|problem| problem.in_field("moves"))
    }
}

/// A kind as it is for any game that has a rulebook.
#[derive(Clone, Copy)]
pub(super) struct ContestForm {
    pub needs_track: bool,
    /// Whether it is set by a whole game, and not only by its start.
    pub takes_path: bool,
    pub generate: Generate,
    pub read: Read,
    pub set: fn(&Contest, Ending, &[Arrangement]) -> Result<BoxedTask, Problem>,
}

/// One try. Most fail, and the level is checked by the caller.
pub(super) type Generate = fn(&PuzzleRequest, &mut Dice) -> Option<BoxedTask>;

pub(super) type Read = fn(&mut CodeReader) -> Option<BoxedTask>;

pub struct Kind {
    pub name: &'static str,
    pub(super) material: Material,
    /// If its board has to be a square: the least side, and the greatest.
    pub square_sides: Option<(u64, u64)>,
    /// The named rules that solve it, easiest first.
    pub(super) techniques: &'static [&'static str],
    /// Whether it has a misère form.
    pub misere: bool,
    /// Whether it only checks the rules, so that a few are enough.
    pub warm_up: bool,
    /// The most that `puzzle` makes in one run.
    pub most_at_once: u64,
    /// The cost of one try, against that of solving a board once. It divides the number of tries.
    pub(super) cost: u64,
    /// Where good puzzles are dear, generator 2 chooses among fewer.
    pub(super) most_candidates: u64,
    /// Why its reasoning does not hold for a request's piece, if it does not.
    pub(super) obstacle: fn(&PuzzleRequest) -> Option<Message>,
    pub(super) generate: Generate,
    pub(super) read: Read,
    pub(super) set: Option<(HandSet, Setter)>,
    pub(super) set_typed: Option<(TypedSet, TypedSetter)>,
    pub(super) on_contest: Option<ContestForm>,
}

impl Kind {
    pub const USUAL_MOST_AT_ONCE: u64 = 1000;

    /// A kind with no board, cheap to try, with a misère form, and never set by hand.
    pub(super) const fn new(name: &'static str, generate: Generate, read: Read) -> Self {
        Self {
            name,
            material: Material::Other,
            square_sides: None,
            techniques: &[],
            misere: true,
            warm_up: false,
            most_at_once: Self::USUAL_MOST_AT_ONCE,
            cost: 1,
            most_candidates: u64::MAX,
            obstacle: |_| None,
            generate,
            read,
            set: None,
            set_typed: None,
            on_contest: None,
        }
    }

    pub fn title(&self) -> Message {
        msg!("kind-title", kind = self.name)
    }

    /// What it asks, in a sentence.
    pub fn about(&self) -> Message {
        msg!("kind-about", kind = self.name)
    }

    /// How to solve any of them.
    pub fn method(&self) -> Message {
        msg!("kind-method", kind = self.name)
    }

    /// The name of each rule that its method speaks of, and what the rule says.
    pub fn techniques(&self) -> impl Iterator<Item = (Message, Message)> {
        self.techniques.iter().map(|&technique| {
            (
                msg!("technique-name", technique = technique),
                msg!("technique-about", technique = technique),
            )
        })
    }

    /// Whether it is played on one board, of a size that can be chosen.
    pub fn is_sized(&self) -> bool {
        self.material == Material::Board
    }

    /// The same, once the game is known.
    pub fn has_board(&self, request: &PuzzleRequest) -> bool {
        self.is_sized() && request.title().is_none()
    }

    /// Whether it can be set in a game that has a rulebook.
    pub fn suits(&self, title: &GameTitle) -> bool {
        (self.on_contest).is_some_and(|form| title.is_track || !form.needs_track)
    }

    pub(super) fn try_once(&self, request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
        match request.title() {
            Some(_) => (self.on_contest?.generate)(request, dice),
            None => (self.generate)(request, dice),
        }
    }

    pub fn takes_game(&self) -> bool {
        self.material == Material::Heap
    }

    pub fn hand_set(&self) -> Option<HandSet> {
        self.set.map(|(hand_set, _)| hand_set)
    }

    pub fn typed_set(&self) -> Option<TypedSet> {
        self.set_typed.map(|(typed_set, _)| typed_set)
    }

    /// How to share a question's marks out among the parts of its answer.
    pub fn marking(&self, marks: u64) -> Message {
        let working = marks / 2;
        msg!(
            "kind-marking",
            kind = self.name,
            marks = marks,
            working = working,
            rest = marks - working
        )
    }

    /// The options, with the usual value for each that is left open.
    pub fn request(&self, options: PuzzleOptions) -> Result<PuzzleRequest, Problem> {
        if options.misere == Some(true) && !self.misere {
            return Err(Problem::error(msg!("kind-not-misere", kind = self)).in_field("misere"));
        }

        // The other kinds are each about a game of their own, whatever the rest of a sheet is about.
        let game = options.game.filter(|_| self.material != Material::Other);
        if let Some(title) = game
            .and_then(GameChoice::title)
            .filter(|title| !self.suits(title))
        {
            let (game, board) = ((title.title)(), self.is_sized());
            let message = msg!("kind-not-for-game", kind = self, game = game, board = board);
            return Err(Problem::error(message).in_field("game"));
        }

        let shape = options.shape.filter(|_| self.is_sized());
        if shape.is_some_and(|shape| shape.wall_count() > MOST_WALLS) {
            return Err(Problem::error(msg!("limit-walls", limit = MOST_WALLS)).in_field("shape"));
        }

        let request = PuzzleRequest {
            level: options.level.unwrap_or_default(),
            size: match shape.map(|shape| shape.size()).or(options.size) {
                Some(size) if self.is_sized() => size,
                _ => Size::CHESS,
            },
            shape: shape.filter(|shape| !shape.is_plain()),
            piece: options.piece.piece()?,
            misere: options.misere,
            wall_count: options.wall_count,
            game,
            amounts: None,
            up_to: options.up_to,
            decoy: options.decoy == Some(true),
            winnable: options.winnable == Some(true),
            generator: options.generator,
            one_task: false,
            relaxed: false,
            eased: false,
        };
        match (self.obstacle)(&request) {
            Some(reason) => Err(Problem::error(reason).in_field("kind")),
            None => Ok(request),
        }
    }
}

/// Each kind is a static, so its address is its identity.
impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Kind {}

impl Hash for Kind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

impl From<&Kind> for Arg {
    fn from(kind: &Kind) -> Self {
        Self::Term(kind.name, kind.title())
    }
}
