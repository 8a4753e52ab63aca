//! Many puzzles at once, with no repeat, and what to say when there are too few.

pub(super) mod shelves;
pub(super) mod shortage;
pub(super) mod supply;
pub(super) mod tally;
