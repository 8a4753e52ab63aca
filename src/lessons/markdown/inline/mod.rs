//! What is within a line.

mod arithmetic;
mod links;
mod marks;
mod target;
mod text;

pub(super) use links::with_addresses;
