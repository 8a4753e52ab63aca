//! From a recipe and a class list to sheets and their key.
//!
//! 1. Flags, TOML and the studio's JSON are each read into a [`Recipe`].
//! 2. [`Plan`] merges a recipe with the flags, and settles which puzzles a sheet has.
//! 3. [`deal`] gives each pupil their puzzles, in a [`Set`]. So does a key's [`SetRecord`].
//! 4. [`Papers`] writes each output of a set.
//! 5. [`MarkedWork`] checks the receipts in a [`ReceiptHeap`] against it, and writes the marks.

mod class_list;
mod pupil;
mod receipts;
mod recipes;
mod sets;
mod writers;

pub use class_list::{CLASS_FILE_LIMIT, ClassList, ClassTable, Columns, class_name, tidy};
pub use pupil::{MOST_PUPILS, Pupil, WrittenPupil};
pub use receipts::heap::{HEAP_LIMIT, ReceiptHeap, is_hidden};
pub use recipes::files::{Enclosure, EnclosureKind, Enclosures};
pub use recipes::homework::PageAddress;
pub use recipes::plan::Plan;
pub use recipes::recipe::Recipe;
pub use recipes::settings::SheetSettings;
pub use recipes::staging::{ChapterStage, Staging};
pub use sets::deal::deal;
pub use sets::record::SetRecord;
pub use sets::selection::Selection;
pub use sets::set::{Set, SetStanding, Sheet, SheetCodes};
pub use writers::archive::zipped;
pub use writers::files::SetFile;
pub use writers::mark_book::MarkBook;
pub use writers::marked::results::Results;
pub use writers::marked::scripts::MarkedWork;
pub use writers::papers::Papers;
pub use writers::voice::Voices;
pub use writers::workbook::is_untouched_workbook;
