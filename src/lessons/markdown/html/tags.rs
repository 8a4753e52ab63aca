//! The tags in some HTML, and what their attributes say.

use std::collections::HashMap;
use std::ops::Range;

use html5gum::Token;

use crate::document::{NoteKind, Style};
use crate::input::html_tokens;
use crate::lessons::words::attributes::{Attribute, hides};
use crate::lessons::words::vocabulary::mentioned;

pub(super) struct HtmlTag {
    /// It is empty for a comment, and for anything else that starts with `<!` or `<?`.
    pub name: String,
    pub span: Range<usize>,
    pub is_closing: bool,
    attributes: Vec<(String, String)>,
}

/// What a tag stands for here.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Element {
    Style(Style),
    /// It lays blocks out, and says nothing of its own.
    Wrapper,
    Link,
    Image,
    Break,
    Code,
    Preformatted,
    Script,
    Rule,
    Heading(u8),
    Quotation,
    Details,
    Summary,
    List,
    Item,
    Table,
    Row,
    Cell,
    Comment,
    Unknown,
}

impl Element {
    /// Whether it stands within a paragraph, rather than ending it.
    pub fn is_inline(self) -> bool {
        matches!(
            self,
            Self::Style(_)
                | Self::Link
                | Self::Image
                | Self::Break
                | Self::Code
                | Self::Comment
                | Self::Unknown
        )
    }
}

impl HtmlTag {
    pub fn element(&self) -> Element {
        match self.name.as_str() {
            "b" | "strong" => Element::Style(Style::Strong),
            "i" | "em" | "cite" | "var" => Element::Style(Style::Emphasis),
            "s" | "del" | "strike" => Element::Style(Style::Struck),
            "u" | "ins" => Element::Style(Style::Underlined),
            "mark" => Element::Style(Style::Marked),
            "sub" => Element::Style(Style::Lowered),
            "sup" => Element::Style(Style::Raised),
            "span" | "font" | "small" | "big" | "abbr" | "nobr" | "q" => {
                Element::Style(Style::Plain)
            }
            "p" | "div" | "center" | "section" | "article" | "aside" | "figure" | "figcaption"
            | "main" | "header" | "footer" | "nav" | "thead" | "tbody" | "tfoot" | "caption"
            | "dl" | "dt" => Element::Wrapper,
            "a" => Element::Link,
            "img" => Element::Image,
            "br" => Element::Break,
            "code" | "kbd" | "tt" => Element::Code,
            "pre" => Element::Preformatted,
            "script" | "style" => Element::Script,
            "hr" => Element::Rule,
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
                Element::Heading(self.name.as_bytes()[1] - b'0')
            }
            "blockquote" => Element::Quotation,
            "details" => Element::Details,
            "summary" => Element::Summary,
            "ul" | "ol" => Element::List,
            "li" | "dd" => Element::Item,
            "table" => Element::Table,
            "tr" => Element::Row,
            "td" | "th" => Element::Cell,
            "" => Element::Comment,
            _ => Element::Unknown,
        }
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        let (_, value) = self.attributes.iter().find(|(key, _)| key == name)?;
        Some(value)
    }

    /// What its name, its id or its classes say that it is, if that is a secret.
    pub fn secret_kind(&self) -> Option<NoteKind> {
        let [id, classes] = ["id", "class"].map(|name| self.attribute(name).unwrap_or_default());
        let id = if self.name == "div" { id } else { "" };
        mentioned(&format!("{} {id} {classes}", self.name)).filter(|kind| kind.is_secret())
    }

    /// Whether a browser would not show what it holds.
    pub fn is_hidden(&self) -> bool {
        let mut classes = self.attribute("class").unwrap_or_default().split(' ');
        self.attribute("hidden").is_some()
            || classes.any(|class| ["hidden", "d-none", "collapse"].contains(&class))
            || self.attribute("color") == Some("white")
            || self.attribute("style").is_some_and(hides)
    }

    /// Whether it hides what it holds, or says that it should.
    pub fn conceals(&self) -> bool {
        let may_say_so = !self.attributes.is_empty() || self.element() == Element::Unknown;
        may_say_so && (self.is_hidden() || self.secret_kind().is_some())
    }

    /// In `0<a and b>0` those are no attributes, so only one with a value counts.
    pub fn has_unknown_attribute(&self) -> bool {
        let mut attributes = self.attributes.iter();
        attributes
            .any(|(key, value)| !value.is_empty() && !Attribute { key, value }.is_understood())
    }

    /// Whether it may be the middle of `a<b and b>c`.
    pub fn has_only_words(&self) -> bool {
        !self.attributes.is_empty() && self.attributes.iter().all(|(_, value)| value.is_empty())
    }

    /// Whether it asks for looks that are lost here.
    pub fn has_looks(&self) -> bool {
        let style = self.attribute("style").unwrap_or_default();
        let names = ["color", "font", "decoration", "vertical", "border"];
        self.attribute("color").is_some() || names.iter().any(|name| style.contains(name))
    }
}

fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

pub(super) fn tags_in(html: &str) -> impl Iterator<Item = HtmlTag> {
    html_tokens(html).filter_map(|token| {
        let (name, place, attributes, is_closing) = match token {
            Token::StartTag(tag) => (tag.name, tag.span, tag.attributes, false),
            Token::EndTag(tag) => (tag.name, tag.span, Default::default(), true),
            Token::Comment(comment) => {
                (Default::default(), comment.span, Default::default(), false)
            }
            _ => return None,
        };

        let attributes = attributes
            .iter()
            .map(|(name, value)| (text_of(name), text_of(&value.value)));
        Some(HtmlTag {
            name: text_of(&name),
            span: html.floor_char_boundary(place.start)..html.floor_char_boundary(place.end),
            is_closing,
            attributes: attributes.collect(),
        })
    })
}

/// Where each closing tag of a text starts, by its name.
pub(super) fn closing_tags(text: &str) -> HashMap<String, Vec<usize>> {
    let mut tags: HashMap<String, Vec<usize>> = HashMap::new();
    for (start, _) in text.match_indices("</") {
        let name = text[start + 2..]
            .split(|c: char| !c.is_ascii_alphanumeric() && c != '-')
            .next();
        tags.entry(name.unwrap_or_default().to_lowercase())
            .or_default()
            .push(start);
    }
    tags
}
