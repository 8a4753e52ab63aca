//! From markdown to a [`Document`](crate::document::Document).
//!
//! 1. `front_matter` takes the settings off the top of the file, which decide its language and
//!    notation.
//! 2. `dialects` puts other tools' markdown into ours.
//! 3. `markdown` turns the parser's events into the tree, with `headings`, `inlines`, `links` and
//!    `tags`. All work on the state in `reader`.
//! 4. `notes` makes exercises and notes of quotations, `spills` keeps their answers in, `blocks`
//!    computes fenced blocks, and `facts` checks claims.
//! 5. `doubts` withholds what may be an answer, `maths` converts the formulas, and
//!    `anchors` gives everything a unique id.
//!
//! A mistake is noted and reading goes on, so that one run reports them all. Links are left for
//! `publish`.

mod anchors;
mod attributes;
mod computed;
mod dialects;
mod doubts;
mod front_matter;
mod headings;
mod inlines;
mod lesson;
mod links;
mod markdown;
mod markers;
mod maths;
mod notes;
mod passage;
mod reader;
mod seeded;
mod spills;
mod standing;
mod syntax;
mod tags;
mod target;
mod typography;
mod vocabulary;

pub use front_matter::{FrontMatter, InBook};
pub use lesson::read;
pub use passage::Passage;
pub use seeded::seeded_blocks;
pub use standing::{Standing, standing_by_name};
