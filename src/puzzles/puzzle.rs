//! One puzzle, of any kind.

use std::sync::Arc;

use super::statement::{Explanation, Statement, Why};
use super::task::{BoxedTask, Task};
use super::{Fingerprint, Kind, Level};
use crate::games::Board;
use crate::problem::Problem;

#[derive(Clone)]
pub struct Puzzle {
    pub kind: &'static Kind,
    pub level: Level,
    pub(super) task: Arc<dyn Task>,
}

impl Puzzle {
    pub(super) fn new(kind: &'static Kind, task: BoxedTask) -> Self {
        Self {
            kind,
            level: task.level(),
            task: task.into(),
        }
    }

    /// Its board, if it is played on one.
    pub fn board(&self) -> Option<&Board> {
        Some(&self.task.solved_board()?.board)
    }

    pub fn statement(&self) -> Statement {
        self.task.statement()
    }

    pub fn explanation(&self) -> Explanation {
        self.task.explanation()
    }

    pub fn why(&self) -> Why {
        self.task.why()
    }

    pub fn answer_key(&self) -> Fingerprint {
        self.task.answer_key()
    }

    /// A warning, if it was set by hand and is not sound.
    pub fn warning(&self) -> Option<Problem> {
        self.task.warning().map(Problem::warning)
    }
}
