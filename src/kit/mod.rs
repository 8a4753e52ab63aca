//! All that a class needs to play on paper: a board for real counters, things to cut out, a rules
//! card, a game record and a tournament table.

mod order;
mod tiling;
mod tournament;

pub use order::Kit;
