//! Doubt withholds: what may be an answer or a teacher's note stays out of the pupils' edition.
//!
//! | rule | found by |
//! |---|---|
//! | a heading, a title or a lead-in says so | `labels`, with `lead_ins` and `extent` |
//! | a tick or another sign gives it away | `labels`, with `signs` |
//! | a pair of markers encloses it | `edges`, for code and for `fences` |
//! | it has markup that is not understood | `fences` and `markdown` |
//!
//! Each leaves its warning in the tree. `verdict` then gives those that matter, and lifts the doubt
//! from what the author vouches for.

mod edges;
mod extent;
mod labels;
mod lead_ins;
mod signs;
mod verdict;

pub(super) use edges::{Edge, split_code};
pub(super) use labels::withhold_labelled;
pub(super) use verdict::{marked_up, settle};
