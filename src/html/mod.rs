//! Documents as HTML, with the scripts and styles that bring them to life. A site's pages and a
//! set's homework page are both made of these.

mod blocks;
pub mod bundle;
mod contents;
mod homework;
mod inlines;
mod markup;
mod partials;

pub use blocks::{BlockWriter, exercise_html};
pub use contents::{ContentsEntry, HeadingDepths, contents};
pub use homework::PageHome;
pub use inlines::InlineWriter;
pub use markup::{Markup, encoded};
