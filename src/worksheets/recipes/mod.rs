//! What a teacher asks for: a recipe as it was written, and the plan that it comes to.

mod bookmaking;
pub(super) mod enclosures;
pub(super) mod files;
pub(super) mod homework;
mod merging;
pub(super) mod plan;
pub(super) mod recipe;
mod rewriting;
pub(super) mod scoring;
pub(super) mod secret;
pub(super) mod settings;
pub(super) mod staging;
pub(super) mod wording;
