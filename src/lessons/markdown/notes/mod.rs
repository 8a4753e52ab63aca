//! Notes and exercises: the markers that start them, what each box becomes, and what has slipped out.

mod attributes;
mod callout;
mod markers;
mod spills;

pub(super) use callout::{attach, take_id};
pub(super) use markers::is_secret_marker;
pub use markers::report_strays;
pub(super) use spills::take_back;
