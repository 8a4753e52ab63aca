//! Headings, and the braces that may end them.

use std::ops::Range;

use super::attributes::Attribute;
use super::doubts::marked_up;
use super::reader::MarkdownReader;
use crate::document::{Heading, Inline, plain_text};

impl MarkdownReader<'_, '_> {
    pub fn heading(&mut self, level: u8, id: Option<&str>, span: Range<usize>) -> Heading {
        let mut heading = Heading {
            level,
            id: id.unwrap_or_default().to_owned(),
            content: self.inlines(),
            words_for_id: None,
            doubt: None,
        };

        let typed = self.body.part(span);
        let Some(braces) = last_braces(typed.text()) else {
            return heading;
        };
        let inside = &braces[1..braces.len() - 1];

        // The parser takes any braces at the end for attributes, even the set in "Moves {1, 3, 4}".
        if !are_attributes(inside) {
            heading.words_for_id = Some(plain_text(&heading.content));
            heading.content.push(Inline::Text(format!(" {braces}")));
        } else if !Attribute::all_in(inside).all(|found| found.key == "id" || found.is_understood())
        {
            heading.doubt = Some(marked_up(&typed.find(braces)));
        }
        heading
    }
}

fn last_braces(heading: &str) -> Option<&str> {
    let line = heading
        .lines()
        .rfind(|line| line.contains(char::is_alphanumeric))?;
    let line = line.trim_end().trim_end_matches('#').trim_end();
    let braces = &line[line.rfind('{')?..];
    let inside = braces[1..].strip_suffix('}')?;
    (!inside.contains(['}', '<', '>', '\\'])).then_some(braces)
}

fn are_attributes(inside: &str) -> bool {
    let is_attribute = |word: &str| {
        let has_key = word.split_once('=').is_some_and(|(key, _)| key.len() > 2);
        word.starts_with(['#', '.', ':']) || has_key || word == "-"
    };
    let first = inside.split_whitespace().next();
    let has_attributes = first.is_some_and(is_attribute) || inside.contains('#');
    has_attributes && (!inside.contains(", ") || inside.contains('"'))
}
