//! The words that open another tool's box.

use crate::lessons::words::attributes::Attribute;
use crate::lessons::words::box_names::{BoxMeaning, meaning_of, our_kind};
use crate::lessons::words::vocabulary::mentioned;

#[derive(Clone, Default)]
pub struct BoxHeader<'a> {
    /// Its type and its classes, with any attribute that is not understood.
    pub name: String,
    pub title: &'a str,
    pub is_folded: bool,
    /// Whether a first heading is its title, as in Quarto and The Carpentries.
    pub may_have_heading: bool,
    /// Whether its name stood bare between braces.
    pub is_directive: bool,
}

impl<'a> BoxHeader<'a> {
    pub fn named(name: &str, title: &'a str) -> Self {
        Self {
            name: name.to_owned(),
            title,
            ..Self::default()
        }
    }

    /// `tip Title`, `tip "Title"`, `tip[Title]`, `tip | Title`, `{tip} Title` or
    /// `{.tip title="Title" collapse="true"}`.
    pub fn parse(text: &'a str) -> Self {
        let text = text.trim_start_matches("ad-").trim_end_matches(':').trim();
        if let Some((inside, after)) = text.strip_prefix('{').and_then(|rest| rest.split_once('}'))
        {
            return Self::from_attributes(inside, after);
        }
        if let Some(title) = text
            .strip_prefix('\'')
            .and_then(|rest| rest.strip_suffix('\''))
        {
            return Self::named("tab", title);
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
        Self::named(if name.is_empty() { "tab" } else { name.trim() }, title)
    }

    pub fn from_attributes(attributes: &'a str, title: &'a str) -> Self {
        let mut header = Self::named("", title.trim());
        header.is_directive = attributes.starts_with(char::is_alphabetic);
        for attribute in Attribute::all_in(attributes) {
            header.add(attribute);
        }
        header
    }

    /// Takes a line such as `:class: dropdown` or `title: Answer`, if it is one.
    pub fn take_option(&mut self, line: &'a str) -> bool {
        let Some((key, value)) = line.trim_start_matches(':').split_once(':') else {
            return false;
        };

        let is_option = ["class", "type", "title", "collapse"].contains(&key)
            || (line.starts_with(':') && !line.starts_with("::") && !key.contains(' '));
        if is_option {
            let value = value.trim();
            self.add(Attribute { key, value });
        }
        is_option
    }

    /// What is not understood goes into the name, which then is not either.
    fn add(&mut self, attribute: Attribute<'a>) {
        let Attribute { key, value } = attribute;
        let start = value.split('-').next().unwrap_or_default();
        let words = match key {
            "class" | "type" => value.to_owned(),
            // Quarto tells a theorem by the start of its id.
            "id" if our_kind(start).is_some() || mentioned(start).is_some() => start.to_owned(),
            "title" => return self.title = value,
            "collapse" => return self.is_folded = !matches!(value, "open" | "false" | "none"),
            _ if attribute.is_understood() && !(self.is_directive && self.name.is_empty()) => {
                return;
            }
            _ => format!("{key} {value}"),
        };

        if !self.name.is_empty() {
            self.name.push(' ');
        }
        self.name += words.trim();
    }

    /// `None` if it is not understood. The title is given, since it may come from elsewhere.
    pub fn meaning_with(&self, title: &str) -> Option<BoxMeaning> {
        // A directive that asks a question holds its answer too, in a syntax of its own.
        if self.is_directive && self.name.starts_with("question") {
            return None;
        }
        meaning_of(&self.name, title, self.is_folded)
    }

    pub fn meaning(&self) -> Option<BoxMeaning> {
        self.meaning_with(self.title)
    }
}
