//! The settings at the top of a lesson, ours and other tools', and who they say may read it.

mod foreign;
mod matter;
mod standing;

pub use matter::{FrontMatter, InBook};
pub use standing::{Standing, standing_by_name};
