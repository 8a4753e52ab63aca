//! What is within a line.

mod links;
mod marks;
mod target;
mod text;

pub(super) use links::with_addresses;
