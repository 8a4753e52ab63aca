//! All the crosses are shown, and exactly k blank squares are walls: find them. The level is that
//! of the hardest rule needed; see [`deduce`], and [`counting`] for several hard walls at once.

mod clues;
mod counting;
mod deduce;
mod inference;
mod rivals;
mod task;

use super::prelude::*;

pub(super) static KIND: Kind = Kind {
    material: Material::Board,
    misere: false,
    cost: 16,
    most_candidates: 2,
    set: Some((HandSet::Walls, task::set)),
    ..Kind::new("hidden-walls", task::generate, task::read)
};
