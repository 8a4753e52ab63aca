//! What the reader is told of the text that the parser does not see.

use std::borrow::Cow;
use std::ops::Range;

use super::header::BoxHeader;

pub struct Covered<'a> {
    /// What the parser reads. It is exactly as long as what was typed.
    pub text: Cow<'a, str>,
    /// In order.
    pub signs: Vec<SignAt<'a>>,
    /// Whether a template tag gave an address, which is then in another tool's form.
    pub has_templated_address: bool,
}

/// The text in its span is not shown.
pub struct SignAt<'a> {
    pub span: Range<usize>,
    pub sign: Sign<'a>,
}

pub enum Sign<'a> {
    Nothing,
    /// Words to show in place of the span.
    Words(String),
    /// A bare address, with the scheme that it lacks.
    Address(&'static str),
    Formula {
        latex: String,
        displayed: bool,
        /// Whether it may be plain text after all.
        is_guessed: bool,
    },
    Code(String),
    Figure {
        address: &'a str,
        words: &'a str,
        width: Option<&'a str>,
        caption: &'a str,
    },
    /// A name by which links may know this place.
    Place(&'a str),
    /// For the block that it touches above, or else for the next.
    Attributes(&'a str),
    Opens(Opening<'a>),
    /// It closes what was opened at that offset.
    Closes(usize),
}

pub enum Opening<'a> {
    Box(BoxHeader<'a>),
    Heading(u8),
    /// Markup that is not understood, or markers that say "solution".
    Doubt,
}
