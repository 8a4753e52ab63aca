//! From markdown to blocks, in one walk over the parser's events.
//!
//! The reader keeps a stack of the blocks that are open, and one of the spans that are open within
//! the line. The parser's own tags, HTML's, and the signs that `fences` left all open and close the
//! same few things, so each rule about notes or doubt is written once.
//!
//! | module | reads |
//! |---|---|
//! | `events` | each event, and each sign |
//! | `frames`, `spans` | the two stacks |
//! | `inline` | text, the marks within it, arithmetic and links |
//! | `html` | the tags that have a meaning here |
//! | `notes` | markers, and what a box becomes |
//! | `code`, `headings` | those blocks |

mod code;
mod events;
mod frames;
mod headings;
mod html;
mod inline;
mod notes;
mod reader;
mod spans;
#[cfg(test)]
mod tests;

pub(super) use events::{Reading, read};
pub(super) use notes::report_strays;
pub(super) use reader::Computer;
