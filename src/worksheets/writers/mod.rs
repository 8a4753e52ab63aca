//! Each output of a set.

pub(super) mod archive;
pub(super) mod files;
mod homework;
mod key_notes;
pub(super) mod mark_book;
pub(super) mod marked;
mod pages;
pub(super) mod papers;
mod secret;
mod sheet_blocks;
mod spreadsheet;
pub(super) mod voice;
pub(super) mod workbook;
