//! Finding the pupils in a class list as a school's system exports it.
//!
//! 1. `worksheet` turns the file into rows of cells, with `workbook` for a spreadsheet.
//! 2. `table` picks the worksheet, and finds the row of headings.
//! 3. `columns` and `names` work out which columns hold what, unless the teacher says.
//! 4. `rules` and `wording` tell the pupils from totals, footers and staff.
//! 5. `pupils` reads a pupil from each of their rows.
//!
//! The rows hold private things, so a problem names the file and the line, and quotes
//! no more of a row than what stands for its name.

mod columns;
mod headings;
mod names;
mod pupils;
mod row;
mod rules;
mod table;
#[cfg(test)]
mod tests;
mod wording;
mod workbook;
mod worksheet;

pub use columns::Columns;
pub use pupils::ClassList;
pub use row::{class_name, tidy};
pub use table::ClassTable;

pub const CLASS_FILE_LIMIT: u64 = 20 << 20;
