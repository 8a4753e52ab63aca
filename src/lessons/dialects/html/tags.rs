//! The tags in a lesson, and which closes which.

use std::collections::HashMap;
use std::ops::Range;

use html5gum::{DefaultEmitter, Token, Tokenizer};

use crate::document::NoteKind;
use crate::lessons::attributes::{Attribute, hides};
use crate::lessons::dialects::regions::Regions;
use crate::lessons::vocabulary::mentioned;

pub(super) struct HtmlTag {
    pub name: String,
    pub span: Range<usize>,
    pub is_closing: bool,
    attributes: HashMap<String, String>,
    /// The block of HTML that it is in, unless it stands within a line of markdown.
    pub block: Option<Range<usize>>,
    /// The index of the tag that closes or opens it.
    pub partner: Option<usize>,
}

impl HtmlTag {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.get(name).map(String::as_str)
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
        self.attributes.contains_key("hidden")
            || classes.any(|class| ["hidden", "d-none", "collapse"].contains(&class))
            || self.attribute("color") == Some("white")
            || self.attribute("style").is_some_and(hides)
    }

    /// Whether it hides what it holds, or says that it should.
    pub fn conceals(&self) -> bool {
        self.is_hidden() || self.secret_kind().is_some()
    }

    /// In `0<a and b>0` those are no attributes, so only one with a value counts.
    pub fn has_unknown_attribute(&self) -> bool {
        let mut attributes = self.attributes.iter();
        attributes
            .any(|(key, value)| !value.is_empty() && !Attribute { key, value }.is_understood())
    }
}

fn tokens(html: &str) -> impl Iterator<Item = Token<usize>> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    // What a script holds is not tags.
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten()
}

fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// The words of some HTML, without its tags.
pub(super) fn words_in(html: &str) -> String {
    let words = tokens(html).filter_map(|token| match token {
        Token::String(words) => Some(text_of(&words.value)),
        _ => None,
    });
    words.collect()
}

/// In order.
pub(super) fn find_all(text: &str, regions: &Regions) -> Vec<HtmlTag> {
    let mut tags = Vec::new();
    for span in regions.html_blocks.iter() {
        tags.extend(tags_in(text, span.clone(), Some(span)));
    }
    for span in regions.inline_html.iter() {
        tags.extend(tags_in(text, span, None));
    }
    tags.sort_by_key(|tag| tag.span.start);

    let mut open: HashMap<String, Vec<usize>> = HashMap::new();
    for index in 0..tags.len() {
        let same = open.entry(tags[index].name.clone()).or_default();
        if !tags[index].is_closing {
            same.push(index);
        } else if let Some(opener) = same.pop() {
            tags[opener].partner = Some(index);
            tags[index].partner = Some(opener);
        }
    }
    tags
}

fn tags_in(text: &str, span: Range<usize>, block: Option<Range<usize>>) -> Vec<HtmlTag> {
    let tags = tokens(&text[span.clone()]).filter_map(|token| {
        let (name, place, attributes, is_closing) = match token {
            Token::StartTag(tag) => (tag.name, tag.span, tag.attributes, false),
            Token::EndTag(tag) => (tag.name, tag.span, Default::default(), true),
            _ => return None,
        };

        let attributes = attributes.iter();
        Some(HtmlTag {
            name: text_of(&name),
            span: span.start + place.start..span.start + place.end,
            is_closing,
            attributes: attributes
                .map(|(name, value)| (text_of(name), text_of(&value.value)))
                .collect(),
            block: block.clone(),
            partner: None,
        })
    });
    tags.collect()
}
