//! Reading what people type and save: text files, values, and tables of settings.

mod fields;
mod formats;
mod html;
mod origin;
mod text;
mod values;
mod written;

pub use fields::{Fields, OtherSetting};
pub use html::{html_tokens, words_of_html};
pub use origin::Origin;
pub use text::{
    TEXT_LIMIT, clean, decode, guessed_encoding, has_words, read_bytes, read_text, slug, text_of,
};
pub(crate) use values::named;
pub use values::{Named, Parse, size_within, split_at_word, within};
pub use written::Written;
