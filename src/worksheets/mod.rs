//! From a recipe and a class list to sheets and their key.
//!
//! 1. Flags, TOML and the studio's JSON are each read into a [`Recipe`].
//! 2. [`Plan`] merges a recipe with the flags, and settles which puzzles a sheet has.
//! 3. [`deal`] picks each pupil's puzzles.
//! 4. [`Set`] lays them out as documents.

mod class_list;
mod pupil;
mod recipes;
mod sets;
mod writers;

pub use class_list::{CLASS_FILE_LIMIT, ClassList, ClassTable, Columns, tidy};
pub use pupil::{MOST_PUPILS, Pupil};
pub use recipes::plan::Plan;
pub use recipes::recipe::Recipe;
pub use recipes::settings::SheetSettings;
pub use recipes::staging::{ChapterStage, Staging};
pub use sets::deal::deal;
pub use sets::set::{Selection, Set, SheetCodes};
pub use writers::mark_book::is_blank_mark_book;
pub use writers::pages::SetFile;
