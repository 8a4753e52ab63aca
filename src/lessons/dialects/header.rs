//! The words that open another tool's box.

use super::callout::{Callout, OurNote, our_word};
use crate::lessons::attributes::Attribute;
use crate::lessons::vocabulary::mentioned;

#[derive(Default)]
pub(super) struct Header {
    pub name: String,
    pub title: String,
    is_folded: bool,
    /// Whether its name stood bare between braces.
    is_directive: bool,
}

impl Header {
    /// `tip Title`, `tip "Title"`, `tip[Title]`, `tip | Title`, `{tip} Title` or
    /// `{.tip title="Title" collapse="true"}`.
    pub fn parse(text: &str) -> Self {
        let text = text.trim_start_matches("ad-").trim_end_matches(':').trim();
        if let Some((inside, after)) = text
            .strip_prefix('{')
            .and_then(|rest| rest.rsplit_once('}'))
        {
            return Self::from_attributes(inside, after);
        }

        if let Some(title) = text
            .strip_prefix('\'')
            .and_then(|rest| rest.strip_suffix('\''))
        {
            return Self::from_attributes(".tab", title);
        }

        let is_quoted = |(name, _): &(&str, &str)| name.split_whitespace().count() <= 3;
        let (name, title) = match text.strip_suffix('"').and_then(|text| text.split_once('"')) {
            Some(quoted) if is_quoted(&quoted) => quoted,
            _ => match text.split_once([' ', '[', '|']) {
                Some((name, title)) if text[name.len()..].starts_with('[') => {
                    (name, title.strip_suffix(']').unwrap_or(title))
                }
                Some((name, title)) => (name, title.trim_start_matches(['|', ' '])),
                None => (text, ""),
            },
        };

        Self {
            name: if name.is_empty() { "tab" } else { name }.trim().to_owned(),
            title: title.to_owned(),
            ..Self::default()
        }
    }

    fn from_attributes(attributes: &str, after: &str) -> Self {
        let mut header = Self {
            title: after.trim().to_owned(),
            is_directive: attributes.starts_with(char::is_alphabetic),
            ..Self::default()
        };
        for attribute in Attribute::all_in(attributes) {
            header.add(attribute);
        }
        header
    }

    /// Takes a line such as `:class: dropdown` or `title: Answer`, if it is one.
    pub fn take_option(&mut self, line: &str) -> bool {
        let Some((key, value)) = line.trim_start_matches(':').split_once(':') else {
            return false;
        };

        let is_option = ["class", "type", "title", "collapse"].contains(&key)
            || (line.starts_with(':') && !key.is_empty() && !key.contains(' '));
        if is_option {
            self.add(Attribute {
                key,
                value: value.trim(),
            });
        }
        is_option
    }

    /// What is not understood goes into the name, which then is not either.
    fn add(&mut self, attribute: Attribute<'_>) {
        let Attribute { key, value } = attribute;
        let start = value.split('-').next().unwrap_or_default();
        let words = match key {
            "class" | "type" => value.to_owned(),
            // Quarto tells a theorem by the start of its id.
            "id" if our_word(start).is_some() || mentioned(start).is_some() => start.to_owned(),
            "title" => return value.clone_into(&mut self.title),
            "collapse" => return self.is_folded = !matches!(value, "open" | "false" | "none"),
            _ if attribute.is_understood() && !(self.is_directive && self.name.is_empty()) => {
                return;
            }
            _ => format!("{key} {value}"),
        };
        self.name = format!("{} {words}", self.name).trim().to_owned();
    }

    /// An unknown box may be followed by a selector, such as `div.result`, rather than a title.
    pub fn title_if_words(&self) -> &str {
        if self.name == "html" { "" } else { &self.title }
    }

    /// `None` if it is not understood.
    pub fn note(&self, is_folded: bool) -> Option<OurNote> {
        // A directive that asks a question holds its answer too, in a syntax of its own.
        if self.is_directive && self.name.starts_with("question") {
            return None;
        }

        let callout = Callout {
            name: &self.name,
            title: &self.title,
            is_folded: is_folded || self.is_folded,
        };
        callout.translate()
    }
}
