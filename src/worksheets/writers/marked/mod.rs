//! Each output of work that has been handed in.

mod book;
mod feedback;
mod report;
pub(in crate::worksheets) mod results;
pub(in crate::worksheets) mod scripts;
