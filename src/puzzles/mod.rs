//! Making, grading and explaining puzzles.
//!
//! A kind is one file in `kinds/`, its messages, and one line in [`KINDS`]. Two things here are
//! fixed for good, because people keep them: what a code means, and which puzzle a seed gives.
//! Fixtures in the tests pin both. A seed's puzzles hang only on the dice, the generators,
//! [`Fingerprint`]s and `sketch`: never on JSON, wording or a picture.

mod boards;
mod by_hand;
mod choice;
mod code;
mod contests;
mod kind;
mod kinds;
mod order;
mod parts;
mod prelude;
mod puzzle;
mod showing;
mod stock;
mod task;

pub use choice::PuzzleChoice;
pub use code::forged_code;
pub use kind::{HandSet, Kind, TypedSet};
pub use kinds::KINDS;
pub use order::Order;
pub use parts::credit::{Credit, GivenItem};
pub use parts::dice::Dice;
pub use parts::fingerprint::Fingerprint;
pub use parts::generator::{Generator, is_picked_seed, picked_seed};
pub use parts::level::Level;
pub use parts::options::{GameChoice, LONGEST_SIDE, PuzzleOptions};
pub use parts::request::PuzzleRequest;
pub use parts::statement::Statement;
pub use puzzle::{Puzzle, TaskSort};
pub use showing::checking::CheckedAnswer;
pub use showing::exercise::{Depth, Placing};
pub use showing::first_steps::first_steps;
pub use showing::rules::{SharedRules, board_rules};
pub use showing::spots::{LetterSpots, Spot};
pub use stock::shelves::ShelfOrder;
pub use stock::shortage::Shortage;
pub use stock::supply::Supply;
