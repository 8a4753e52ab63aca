//! One pass over a lesson's lines, for what the parser would cut in the wrong places: other tools'
//! boxes, comments and template tags, and formulas that it does not know.
//!
//! Nothing is translated here. Each such construct is covered with text of the same length that the
//! parser reads harmlessly, and a [`Sign`] says what stood there. So every offset that the parser
//! gives is an offset in the author's file, and the reader meets each sign in its place.

mod boxes;
mod comments;
mod formulas;
mod header;
mod lines;
mod looks;
mod pass;
mod scan;
mod shortcode;
mod signs;
mod templates;

pub(super) use header::BoxHeader;
pub(super) use lines::{SourceLine, find_sign, without_margins};
pub(super) use pass::cover;
pub(super) use signs::{Covered, Opening, Sign, SignAt};
