//! Who has which puzzles.

pub(super) mod deal;
mod dealer;
mod identity;
mod pool;
pub(super) mod record;
mod requests;
mod roll;
mod seating;
pub(super) mod selection;
pub(super) mod set;
