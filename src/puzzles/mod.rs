//! Making, grading and explaining puzzles.
//!
//! A kind is one file in `kinds/`, its messages, and one line in [`KINDS`]. Two things here are
//! fixed for good, because people keep them: what a code means, and which puzzle a seed gives.
//! Fixtures in the tests pin both. A seed's puzzles hang only on the dice, the generators,
//! [`Fingerprint`]s and `sketch`: never on JSON, wording or a picture.

mod board_code;
mod choice;
mod code;
mod dice;
mod digits;
mod example;
mod exercise;
mod fingerprint;
mod generator;
mod guess;
mod kind;
mod kinds;
mod level;
mod options;
mod picture;
mod puzzle;
mod random_board;
mod request;
mod rules;
mod shelves;
mod shortage;
mod solved_board;
mod statement;
mod supply;
mod tally;
mod task;
mod working_back;

pub use choice::{Order, PuzzleChoice};
pub use code::forged_code;
pub use dice::Dice;
pub use exercise::{Depth, Placing};
pub use fingerprint::Fingerprint;
pub use generator::{Generator, is_picked_seed, picked_seed};
pub use kind::{HandSet, Kind, TypedSet};
pub use kinds::KINDS;
pub use level::Level;
pub use options::{LONGEST_SIDE, PuzzleOptions};
pub use puzzle::Puzzle;
pub use request::PuzzleRequest;
pub use rules::{SharedRules, board_rules};
pub use shelves::ShelfOrder;
pub use shortage::Shortage;
pub use statement::Statement;
pub use supply::Supply;
