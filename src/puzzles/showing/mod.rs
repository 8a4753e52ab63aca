//! Puzzles as a reader meets them: their rules, an example, an exercise or a picture.

pub(super) mod checking;
mod diagram;
pub(super) mod example;
pub(super) mod exercise;
pub(super) mod picture;
pub(super) mod rules;
pub(super) mod spots;
