//! A puzzle as a reader meets it, in no language yet.

use crate::document::MarkStyle;
use crate::figures::Scene;
use crate::games::Square;
use crate::problem::{Arg, Message, msg};

/// One part of an answer on screen.
pub enum Reply {
    /// Mark squares of the board. Any one of the sets is right.
    Squares(MarkStyle, Vec<Vec<Square>>),
    /// Cross numbers of the strip.
    Crosses(Vec<u64>),
    /// Tick every right option.
    Pick(Message, Vec<(Arg, bool)>),
    /// Choose one option. There may be several right ones.
    Choose(Message, Vec<(Arg, bool)>),
    /// Give a number for each field.
    Numbers(Message, Vec<(Arg, u64)>),
    /// Write a number on each of these squares of the board.
    Values(Vec<(Square, u64)>),
    /// The same reply, where the question allows "none".
    OrNone(Box<Reply>),
}

impl Reply {
    pub(super) fn or_none(self) -> Self {
        Self::OrNone(Box::new(self))
    }

    /// Whether the player who must move wins.
    pub(super) fn outcome(losing: bool) -> Self {
        let option = |loses: bool| (msg!("outcome-word", losing = loses).into(), loses == losing);
        Self::Choose(msg!("reply-outcome"), vec![option(false), option(true)])
    }
}

pub struct Statement {
    pub prompt: Vec<Message>,
    pub scene: Option<Scene>,
    /// The labels of the lines to write on.
    pub lines: Vec<Message>,
    pub replies: Vec<Reply>,
    /// The first is gentle: it gives away nothing of the answer.
    pub hints: Vec<Message>,
    /// Enough to mark from.
    pub answer: Message,
    pub key: Option<Scene>,
    /// A further figure for the explanation.
    pub aside: Option<Scene>,
    pub steps: Vec<Message>,
}

impl Statement {
    pub(super) fn new(prompt: Vec<Message>, scene: Option<Scene>, answer: Message) -> Self {
        Self {
            prompt,
            scene,
            lines: Vec::new(),
            replies: Vec::new(),
            hints: Vec::new(),
            answer,
            key: None,
            aside: None,
            steps: Vec::new(),
        }
    }
}
