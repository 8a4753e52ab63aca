//! The quotation marks and spaces of each language.

use std::borrow::Cow;

use crate::locale::{Lang, french_spaces};

/// Prose with the typography of its language.
pub fn typeset<'a>(text: &'a str, lang: &Lang) -> Cow<'a, str> {
    if !lang.is_french() {
        return Cow::Borrowed(text);
    }

    let with_guillemets = text.replace('“', "«").replace('”', "»");
    Cow::Owned(french_spaces(&with_guillemets).into_owned())
}
