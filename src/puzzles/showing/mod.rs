//! Puzzles as a reader meets them: their rules, an example, an exercise or a picture.

pub(super) mod checking;
mod diagram;
pub(super) mod example;
pub(super) mod exercise;
pub(super) mod first_steps;
pub(super) mod picture;
mod rule_card;
pub(super) mod rules;
pub(super) mod spots;
