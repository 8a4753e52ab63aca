//! From a recipe and a class list to sheets and their key.
//!
//! 1. Flags, TOML and the studio's JSON are each read into a [`Recipe`].
//! 2. [`Plan`] merges a recipe with the flags, and settles which puzzles a sheet has.
//! 3. [`deal`] picks each pupil's puzzles.
//! 4. [`Set`] lays them out as documents.

mod class_list;
mod deal;
mod key_notes;
mod mark_book;
mod pages;
mod plan;
mod pupil;
mod recipe;
mod scoring;
mod set;
mod settings;
mod sheet_blocks;
mod staging;

pub use class_list::{CLASS_FILE_LIMIT, ClassList, ClassTable, Columns, tidy};
pub use deal::deal;
pub use mark_book::is_blank_mark_book;
pub use pages::SetFile;
pub use plan::Plan;
pub use pupil::{MOST_PUPILS, Pupil};
pub use recipe::Recipe;
pub use set::{Selection, Set, SheetCodes};
pub use settings::SheetSettings;
pub use staging::{ChapterStage, Staging};
