//! Putting messages into a language, and squares into a notation.

mod choices;
mod files;
mod french;
mod language;
mod languages;
mod notation;
mod outline;
mod references;
#[cfg(feature = "app")]
mod report;
mod speech;
mod translation;

pub use files::{built_in_messages, message_ids, message_variables, messages_for_paper};
pub use french::french_spaces;
pub use language::Lang;
pub use languages::Languages;
pub use notation::Notation;
pub use speech::{Locale, Patterns};
pub use translation::MessageFile;
