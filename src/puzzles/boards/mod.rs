//! What the kinds that are set on a board share.

pub(super) mod board_code;
pub(super) mod random_board;
pub(super) mod solved_board;
pub(super) mod trial_walls;
pub(super) mod working_back;
