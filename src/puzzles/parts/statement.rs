//! A puzzle as a reader meets it, in no language yet.

use crate::document::{MarkStyle, MovesAsked};
use crate::figures::{BoardScene, Scene};
use crate::games::Square;
use crate::problem::{Arg, Message};
use crate::rulebooks::GameTitle;

/// One part of an answer on screen.
pub enum Reply {
    /// Mark squares of the board. Any one of the sets is right.
    Squares(MarkStyle, Vec<Vec<Square>>),
    /// The same, for where the piece goes.
    Landings(MovesAsked, Vec<Vec<Square>>),
    /// Cross numbers of the strip.
    Crosses(Vec<u64>),
    /// Mark tokens of the figure. Any one of the sets is right.
    Tokens(MarkStyle, Vec<Vec<usize>>),
    /// Tick every right option.
    Pick(Message, Vec<(Arg, bool)>),
    /// Choose one option. There may be several right ones.
    Choose(Message, Vec<(Arg, bool)>),
    /// Say whether the player who must move wins.
    Outcome { is_losing: bool },
    /// Give a number for each field.
    Numbers(Message, Vec<(Arg, u64)>),
    /// Write a number on each of these squares of the board.
    Values(Vec<(Square, u64)>),
    /// The same reply, where the question allows "none".
    OrNone(Box<Reply>),
}

impl Reply {
    pub fn or_none(self) -> Self {
        Self::OrNone(Box::new(self))
    }

    /// Whether a token or an option is in any right answer.
    pub fn accepts(&self, item: usize) -> bool {
        match self {
            Self::Tokens(_, sets) => sets.iter().any(|set| set.contains(&item)),
            Self::Pick(_, options) | Self::Choose(_, options) => options[item].1,
            _ => false,
        }
    }
}

/// The game that a puzzle is about. A sheet gives each one's rules once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Board,
    Strip,
    Nim,
    TwoHeaps,
    Sum,
    Sprouts,
    Lookouts,
    Game(&'static GameTitle),
}

/// The terms that a reader has to know. Each takes in the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Terms {
    None,
    WinningAndLosing,
    CrossesAndRings,
}

/// What a reader must know of a game before any puzzle about it.
pub struct Briefing {
    pub topic: Topic,
    /// How to move.
    pub moves: Vec<Message>,
    /// How to win, if that matters to the puzzle.
    pub goal: Option<Message>,
    /// How to set about solving.
    pub start: Option<Message>,
    pub terms: Terms,
}

/// The question and its answer.
pub struct Statement {
    pub briefing: Briefing,
    /// The question as it stands alone.
    pub question: Vec<Message>,
    /// The question again, as what its kind always asks and what is left to say of this puzzle.
    pub instruction: Message,
    pub particulars: Vec<Message>,
    pub scene: Option<Scene>,
    /// The labels of the lines to write on.
    pub lines: Vec<Message>,
    pub replies: Vec<Reply>,
    /// Enough to mark from.
    pub answer: Message,
    /// The answer in a cell of a table.
    pub brief: Brief,
    pub key: Option<Scene>,
}

pub enum Brief {
    Words(Message),
    Board(Box<BoardScene>),
    /// With the number that is asked for too.
    CountedBoard(Box<BoardScene>, usize),
}

/// How the answer is found.
#[derive(Default)]
pub struct Explanation {
    /// Each speaks of this puzzle, and none states its answer. The first gives away no part of it.
    pub hints: Vec<Message>,
    pub steps: Vec<Message>,
    /// The same steps, a few to each picture. A key shows these in place of the list.
    pub pictures: Vec<StepPicture>,
    /// What a stuck reader needs beside the key's figure, where there is no room for every step. If
    /// it is empty, that is all of them.
    pub deciding: Vec<Message>,
    /// The key's figure with the working on it, if that differs.
    pub figure: Option<Scene>,
    /// What that figure's small numbers mean. No step says it, since steps also stand without it.
    pub legend: Option<Message>,
    /// A further figure, and what it shows.
    pub aside: Option<Scene>,
    pub aside_legend: Option<Message>,
}

pub struct StepPicture {
    pub scene: Scene,
    pub words: Vec<Message>,
}

/// A question that asks for reasons, on the puzzle's own figure.
pub struct Why {
    pub question: Message,
    pub answer: Vec<Message>,
}
