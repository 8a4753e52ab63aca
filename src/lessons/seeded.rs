//! The blocks of a lesson whose puzzles come from a seed, found without making any.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::computed::blocks::is_seeded;
use super::dialects;
use super::syntax::OPTIONS;
use crate::input::Fields;
use crate::problem::{Location, Problems};

/// The settings of each, if they can be read.
pub fn seeded_blocks(body: &Location) -> Vec<Fields> {
    let translated = dialects::translate(body, &mut Problems::default());
    let mut events = Parser::new_ext(translated.body.text(), OPTIONS);

    let mut blocks = Vec::new();
    while let Some(event) = events.next() {
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event
            && info.split_whitespace().next().is_some_and(is_seeded)
        {
            let mut toml = String::new();
            while let Some(Event::Text(text)) = events.next() {
                toml += &text;
            }
            blocks.extend(Fields::toml(&Location::file("", toml)));
        }
    }
    blocks
}
