//! Each output of a set.

pub(super) mod archive;
pub(super) mod files;
mod key_notes;
mod mark_book;
mod pages;
pub(super) mod papers;
mod sheet_blocks;
mod spreadsheet;
mod voice;
mod workbook;
