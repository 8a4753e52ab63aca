//! `sheet`.

mod arguments;
mod class;
mod command;
mod folder;

pub use arguments::SheetCommand;
