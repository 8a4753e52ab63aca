//! One template tag, and its arguments.

use std::ops::Range;

const DELIMITERS: [(&str, &str); 4] = [("{{<", ">}}"), ("{{%", "%}}"), ("{%", "%}"), ("{{", "}}")];
const LONGEST_TAG: usize = 2000;

pub(super) struct TemplateTag<'a> {
    pub span: Range<usize>,
    /// Without the `/` or `end` that closes a pair.
    pub name: &'a str,
    pub arguments: &'a str,
    pub is_closing: bool,
    /// Whether it prints a value, as `{{ page.title }}` does.
    pub is_value: bool,
}

impl<'a> TemplateTag<'a> {
    pub fn at(text: &'a str, start: usize) -> Option<Self> {
        let rest = &text[start..];
        let rest = &rest[..rest.floor_char_boundary(LONGEST_TAG)];
        let (opening, closing) = DELIMITERS
            .into_iter()
            .find(|(opening, _)| rest.starts_with(opening))?;
        let after = &rest[opening.len()..];
        let typed = &after[..memchr::memmem::find(after.as_bytes(), closing.as_bytes())?];

        let inside = typed.trim_matches('-').trim();
        let (name, arguments) = inside
            .split_once(char::is_whitespace)
            .unwrap_or((inside, ""));
        let is_value = opening == "{{";
        // `{{1, 2}, {3}}` is a set of sets.
        let is_named = inside.starts_with(|c: char| c.is_alphabetic() || "/'\".#".contains(c));
        if !is_named || (is_value && (inside.contains(['{', '}', ',']) || inside.len() < 3)) {
            return None;
        }

        let closed = match opening {
            "{%" => name.strip_prefix("end"),
            _ => name.strip_prefix('/'),
        };
        Some(Self {
            span: start..start + opening.len() + typed.len() + closing.len(),
            name: closed.unwrap_or(name),
            arguments: arguments.trim(),
            is_closing: closed.is_some(),
            is_value,
        })
    }

    /// The value of `key="value"`.
    pub fn named(&self, key: &str) -> Option<&'a str> {
        let (_, rest) = self.arguments.split_once(&format!("{key}=\""))?;
        Some(rest.split_once('"')?.0)
    }

    /// Its first argument, without any quotes.
    pub fn first(&self) -> &'a str {
        match self.arguments.strip_prefix(['"', '\'']) {
            Some(rest) => rest.split(['"', '\'']).next(),
            None => self.arguments.split_whitespace().next(),
        }
        .unwrap_or_default()
    }

    pub fn title(&self) -> &'a str {
        let named = ["title", "summary", "header"]
            .into_iter()
            .find_map(|key| self.named(key));
        match named {
            Some(title) => title,
            None if self.arguments.contains('"') => {
                let (unnamed, _) = self
                    .arguments
                    .split_once("=\"")
                    .unwrap_or((self.arguments, ""));
                unnamed.rsplit('"').nth(1).unwrap_or_default()
            }
            None if self.arguments.contains('=') => "",
            None if self.name == "details" => self.arguments,
            None => "",
        }
    }
}
