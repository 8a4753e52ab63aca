//! Exact analysis of Wythoff's game (corner the queen) and the impartial games around it.
//!
//! The [`games`] module is the library. It has no dependency: turn off the default feature, `app`, which is the
//! `wythoff` program, a static-site generator and puzzle book for teaching these games.
//!
//! ```
//! use wythoff::games::{Board, Ending, OutcomeGrid, Piece, Size, Square};
//!
//! let board = Board::new(Size::new(13, 5)?, Piece::Queen).with_walls([Square::new(2, 2)])?;
//! let grid = OutcomeGrid::new(&board, Ending::Normal);
//! assert_eq!(grid.winning_moves(Square::new(5, 5)), [Square::new(4, 4)]);
//! # Ok::<(), wythoff::games::Error>(())
//! ```
//!
//! # Adding a game
//!
//! Say what a position is and which positions follow it. The solver does the rest. In Grundy's game, a move splits
//! a heap into two unequal heaps:
//!
//! ```
//! use wythoff::games::{Ending, Game, Outcome, Solver};
//!
//! struct Split;
//!
//! impl Game for Split {
//!     type Position = Vec<u32>;
//!
//!     fn moves(&self, heaps: &Vec<u32>) -> Vec<Vec<u32>> {
//!         let mut moves = Vec::new();
//!         for (place, &heap) in heaps.iter().enumerate() {
//!             for part in 1..heap.div_ceil(2) {
//!                 let mut next = [&heaps[..place], &[part, heap - part], &heaps[place + 1..]].concat();
//!                 next.sort();
//!                 moves.push(next);
//!             }
//!         }
//!         moves
//!     }
//! }
//!
//! let mut solver = Solver::new(&Split, Ending::Normal);
//! assert_eq!(solver.outcome(&vec![7])?, Outcome::Losing);
//! assert_eq!(solver.winning_moves(&vec![8])?, [[1, 7]]);
//! assert_eq!(solver.grundy(&vec![8])?, Some(2));
//! # Ok::<(), wythoff::games::Error>(())
//! ```

#![deny(unsafe_code)]
// Without the program, much of what it shares with the maker goes unused.
#![cfg_attr(
    all(feature = "maker", not(feature = "app")),
    allow(dead_code, unused_imports)
)]

#[warn(missing_docs)]
pub mod games;

#[cfg(feature = "maker")]
mod book;
#[cfg(feature = "maker")]
mod document;
#[cfg(feature = "maker")]
mod figures;
#[cfg(feature = "maker")]
mod host;
#[cfg(feature = "maker")]
mod html;
#[cfg(feature = "maker")]
mod input;
#[cfg(feature = "maker")]
mod kit;
#[cfg(feature = "maker")]
mod lessons;
#[cfg(feature = "maker")]
mod locale;
#[cfg(feature = "maker")]
mod maker;
#[cfg(feature = "maker")]
mod print;
#[cfg(feature = "maker")]
mod problem;
#[cfg(feature = "maker")]
mod puzzles;
#[cfg(feature = "maker")]
mod rulebooks;
#[cfg(feature = "maker")]
mod setup;
#[cfg(feature = "maker")]
mod sketch;
#[cfg(feature = "maker")]
mod worksheets;

#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod output;
#[cfg(feature = "app")]
mod publish;
#[cfg(feature = "app")]
mod server;
#[cfg(feature = "app")]
mod site;

/// What the program, its tests and its benchmarks need. It promises nothing, and may change in any
/// release.
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod internals {
    pub use crate::cli::main;
    pub use crate::document::{Block, Printout, plain_text};
    pub use crate::host::{AllCores, Host};
    pub use crate::input::{Fields, Parse};
    pub use crate::lessons::{FrontMatter, read as read_lesson};
    pub use crate::locale::{
        Lang, Languages, Locale, built_in_messages, message_ids, message_variables,
    };
    pub use crate::maker::{Maker, Route, SetRequest};
    pub use crate::print::{Fonts, forget, template_data, typeset};
    pub use crate::problem::{Location, Problems};
    pub use crate::puzzles::{KINDS, Puzzle, forged_code};
    pub use crate::setup::Setup;
    pub use crate::sketch::{RegionMap, Sketch};
    pub use crate::worksheets::{ClassList, Papers, Plan, Pupil, Recipe, Selection, Set, SetFile};
}
