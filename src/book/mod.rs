//! Lessons and chapters of puzzles, gathered into one printout.
//!
//! 1. `contents` says which chapters a recipe asks for, and `usual` gives them where it names none.
//! 2. `dealing` chooses their puzzles, `thinning` keeps as many as there is room for, and `chapters`
//!    makes each chapter a document.
//! 3. `binding` puts everything in order, with its `covers`, its `hints` and `terms` for the index.
//!
//! Hints, solutions and teacher's notes stay with their place in the tree. Print moves them to the
//! back.

mod binding;
mod chapters;
mod contents;
mod covers;
mod dealing;
mod hints;
mod terms;
mod thinning;
mod usual;

pub use binding::{Book, DealtBook, SHEET_KEYS, part_page, unused_settings};
