//! Headings, and the braces that may end them.

use std::ops::Range;

use super::notes::take_id;
use super::reader::{Closer, MarkdownReader};
use crate::document::{Block, Heading, Inline, plain_text};
use crate::input::slug;
use crate::lessons::doubts::marked_up;
use crate::lessons::words::attributes::Attribute;

impl MarkdownReader<'_> {
    pub fn heading(
        &mut self,
        level: u8,
        id: String,
        content: Vec<Inline>,
        closer: &Closer,
        span: Range<usize>,
    ) -> Block {
        let mut heading = Heading {
            level,
            id,
            content,
            words_for_id: None,
            doubt: None,
        };

        match closer {
            Closer::Parser => self.read_braces(&mut heading, span),
            Closer::Sign(_) => heading.id = take_id(&mut heading.content),
            Closer::Tag(_) => {}
        }
        Block::Heading(Box::new(heading))
    }

    fn read_braces(&mut self, heading: &mut Heading, span: Range<usize>) {
        // Another tool would have made its anchor of all that was typed.
        let typed = self.body.part(span.clone());
        if memchr::memchr3(b'<', b'{', b'%', typed.text().as_bytes()).is_some() {
            self.places.push((slug(typed.text(), ""), typed.span.start));
        }

        let Some(braces) = last_braces(&self.covered[span]) else {
            return;
        };
        let inside = &braces[1..braces.len() - 1];
        let is_for_a_span = typed.text().contains(&format!("]{braces}"));

        // The parser takes any braces at the end for attributes, even the set in "Moves {1, 3, 4}".
        if !are_attributes(inside) {
            heading.words_for_id = Some(plain_text(&heading.content));
            heading.content.push(Inline::Text(format!(" {braces}")));
        } else if !is_for_a_span
            && !Attribute::all_in(inside).all(|found| found.key == "id" || found.is_understood())
        {
            heading.doubt = Some(marked_up(&typed.find(braces)));
        }
    }
}

fn last_braces(heading: &str) -> Option<&str> {
    memchr::memchr(b'}', heading.as_bytes())?;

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
