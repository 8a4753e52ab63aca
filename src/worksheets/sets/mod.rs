//! Who has which puzzles.

pub(super) mod deal;
pub(super) mod set;
