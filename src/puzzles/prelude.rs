//! What every kind's file needs.

pub(super) use serde_json::{Value, json};

pub(super) use crate::document::{MarkStyle, MovesAsked};
pub(super) use crate::figures::{BoardScene, Scene};
pub(super) use crate::games::{Ending, Game, Square};
pub(super) use crate::problem::{Arg, Message, Problem, msg};
pub(super) use crate::puzzles::boards::solved_board::{SolvedBoard, merged, squares_json};
pub(super) use crate::puzzles::boards::trial_walls::WallDuty;
pub(super) use crate::puzzles::boards::working_back::followed_by;
pub(super) use crate::puzzles::kind::{ContestForm, Material, TypedSet, TypedSetting};
pub(super) use crate::puzzles::parts::credit::{CheckedPart, Credit};
pub(super) use crate::puzzles::parts::digits::{CodeReader, CodeWriter};
pub(super) use crate::puzzles::parts::guess::Guess;
pub(super) use crate::puzzles::parts::request::Amounts;
pub(super) use crate::puzzles::parts::statement::{
    Brief, Briefing, Explanation, Reply, Statement, StepPicture, Terms, Topic, Why,
};
pub(super) use crate::puzzles::task::{BoxedTask, Task};
pub(super) use crate::puzzles::{Dice, Fingerprint, HandSet, Kind, Level, PuzzleRequest};
pub(super) use crate::setup::square_json;

/// Squares or moves for a table's cell, or "none".
pub(super) fn brief_list<T: Into<Arg>>(items: Vec<T>) -> Brief {
    Brief::Words(msg!("brief-list", items = items))
}

/// How a game on counters is won.
pub(super) fn last_counter_goal(ending: Ending) -> Message {
    msg!("rules-last-counter", misere = ending == Ending::Misere)
}
