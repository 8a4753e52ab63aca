//! Lessons and chapters of puzzles, gathered into one printout.
//!
//! 1. `contents` says which chapters a recipe asks for, and `usual` gives them where it names none.
//! 2. `dealing` chooses their puzzles, and `chapters` makes each a document.
//! 3. `binding` puts everything in order, with `terms` for the index.
//!
//! Hints, solutions and teacher's notes stay with their place in the tree. Print moves them to the
//! back.

mod binding;
mod chapters;
mod contents;
mod dealing;
mod terms;
mod usual;

pub use binding::{Book, SHEET_KEYS, part_page, unused_settings};
