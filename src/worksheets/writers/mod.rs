//! Each output of a set.

mod key_notes;
pub(super) mod mark_book;
pub(super) mod pages;
mod sheet_blocks;
