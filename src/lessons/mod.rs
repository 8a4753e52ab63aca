//! From markdown to a [`Document`](crate::document::Document).
//!
//! 1. `front` takes the settings off the top of the file, which decide its language and notation.
//! 2. `fences` covers, in one pass, what the parser would cut in the wrong places.
//! 3. `markdown` turns the parser's events into the tree, and hands fenced blocks and facts to `computed`.
//! 4. `maths` converts the formulas, `doubts` withholds what may be an answer, and `anchors` gives
//!    everything a unique id.
//!
//! `words` knows what authors call things. A mistake is noted and reading goes on, so that one run
//! reports them all. Links are left for `publish`.

mod anchors;
mod computed;
mod doubts;
mod fences;
mod front;
mod lesson;
mod markdown;
mod maths;
mod passage;
mod seeded;
mod words;

pub use front::{FrontMatter, InBook, Standing, standing_by_name};
pub use lesson::read;
pub use passage::Passage;
pub use seeded::seeded_blocks;
