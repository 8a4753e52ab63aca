//! Other tools' markdown, put into ours before it is read: GitHub's, Obsidian's, MkDocs', Jekyll's,
//! Hugo's and their kin.
//!
//! Each step looks for one family of constructs and returns edits to the text. A problem that is
//! found later is traced back through the edits to what the author typed. What cannot be put into
//! ours draws a warning, and if it may hold an answer it is marked as doubtful.
//!
//! | step | reads |
//! |---|---|
//! | `formulas` | `\(…\)`, `\[…\]`, bare environments, and any formula that markdown would cut |
//! | `pairs` | `BEGIN SOLUTION` and `END SOLUTION` |
//! | `comments` | `%%…%%` and other ways to hide words |
//! | `templates` | `{{< … >}}` and `{% … %}` |
//! | `html` | a short list of tags |
//! | `containers` | `!!!`, `???` and `:::` |
//! | `quotes` | callouts, and near misses of our own markers |
//! | `attributes` | `{: .class}`, and lists of definitions |
//! | `links` | `[[wiki links]]` and bare addresses |
//! | `spans` | roles, spoilers and other marks within a line that are not understood |
//! | `leftovers` | what is only reported |
//!
//! `front` does the same for front matter.

mod attributes;
mod callout;
mod comments;
mod containers;
mod doubtful;
mod formulas;
mod front;
mod header;
mod html;
mod leftovers;
mod lines;
mod links;
mod looks;
mod pairs;
mod places;
mod quotes;
mod regions;
mod shortcode;
mod spans;
mod step;
mod survey;
mod templates;
mod translate;

pub(super) use doubtful::{DOUBT_MARKER, READERS_MARKER, is_doubt_tag, without_own_marks};
pub(super) use formulas::{LiftedFormula, TextPiece, pieces};
pub(super) use front::{ForeignSettings, stray_setting, taken_for};
pub(super) use links::GUESSED;
pub(super) use places::marked_places;
pub(super) use translate::{Translated, translate};
