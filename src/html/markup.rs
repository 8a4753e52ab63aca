//! HTML that is known to be well formed, and text on its way into it.

use std::fmt::{self, Display};

use askama::Template;
use askama::filters::HtmlSafe;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// Whole elements and escaped text. Templates take it as it is, and escape anything else.
#[derive(Default)]
pub struct Markup(String);

impl Markup {
    pub fn with_capacity(capacity: usize) -> Self {
        Self(String::with_capacity(capacity))
    }

    pub fn of_text(text: &str) -> Self {
        let mut markup = Self::default();
        markup.text(text);
        markup
    }

    /// What one of our own writers made, such as SVG or MathML.
    pub fn trusted(markup: impl Into<String>) -> Self {
        Self(markup.into())
    }

    /// JSON that cannot end the script element that holds it.
    pub fn json(data: &impl serde::Serialize) -> Self {
        let json = serde_json::to_string(data).expect("the pages' data has only strings for keys");
        Self(json.replace('<', "\\u003c"))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Text, in an element or in a quoted attribute.
    pub fn text(&mut self, mut text: &str) {
        let is_special = |byte: u8| matches!(byte, b'&' | b'<' | b'>' | b'"');
        // Folded rather than searched, so that plain words are checked many bytes at a time.
        if !text.bytes().fold(false, |any, byte| any | is_special(byte)) {
            return self.0.push_str(text);
        }

        while let Some(index) = text.bytes().position(is_special) {
            self.0.push_str(&text[..index]);
            self.0.push_str(match text.as_bytes()[index] {
                b'&' => "&amp;",
                b'<' => "&lt;",
                b'>' => "&gt;",
                _ => "&quot;",
            });
            text = &text[index + 1..];
        }
        self.0.push_str(text);
    }

    pub fn append(&mut self, other: &Self) {
        self.0.push_str(&other.0);
    }

    /// An element with no content.
    pub fn void(&mut self, tag: &str, attributes: &[(&str, &str)]) {
        self.0.extend(["<", tag]);
        for (name, value) in attributes {
            self.0.extend([" ", name, "=\""]);
            self.text(value);
            self.0.push('"');
        }
        self.0.push('>');
    }

    pub fn element(
        &mut self,
        tag: &str,
        attributes: &[(&str, &str)],
        inside: impl FnOnce(&mut Self),
    ) {
        self.void(tag, attributes);
        inside(self);
        self.0.extend(["</", tag, ">"]);
    }

    /// An element that ends its line.
    pub fn line(&mut self, tag: &str, attributes: &[(&str, &str)], inside: impl FnOnce(&mut Self)) {
        self.element(tag, attributes, inside);
        self.end_line();
    }

    pub fn end_line(&mut self) {
        self.0.push('\n');
    }

    pub fn partial(&mut self, partial: &impl Template) {
        partial
            .render_into(&mut self.0)
            .expect("a string takes any text");
    }
}

impl Display for Markup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl HtmlSafe for Markup {}

/// A route or an anchor, as it has to stand in an address.
pub fn encoded(route: &str) -> impl Display {
    const UNSAFE: &AsciiSet = &NON_ALPHANUMERIC
        .remove(b'/')
        .remove(b'.')
        .remove(b'-')
        .remove(b'_');
    utf8_percent_encode(route, UNSAFE)
}
