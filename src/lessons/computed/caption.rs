//! A figure's caption, which is markdown within a block within markdown.

use crate::document::{Block, Inline, Target, walk_inlines};
use crate::input::Fields;
use crate::lessons::markdown::{self, Computer};
use crate::problem::{Location, Problems};

/// The line of markdown under a key.
pub fn read(
    key: &'static str,
    fields: &mut Fields,
    computer: &dyn Computer,
    problems: &mut Problems,
) -> Vec<Inline> {
    let Some(text) = fields.get::<String>(key) else {
        return Vec::new();
    };

    // Where the caption stands in the file just as it reads, its mistakes and links can be pointed
    // at exactly.
    let in_file = fields.location_of(key).find(&text);
    let blocks = if in_file.text() == text {
        markdown::read(&in_file, computer, problems).document.blocks
    } else {
        let copy = Location::file("", text.as_str());
        let mut mistakes = Problems::default();
        let mut blocks = markdown::read(&copy, computer, &mut mistakes)
            .document
            .blocks;

        relocate(&mut blocks, &mut mistakes, &in_file);
        problems.add(mistakes);
        blocks
    };

    match <[Block; 1]>::try_from(blocks) {
        Ok([Block::Paragraph(content)]) => content,
        // Such as "1. The start", which markdown takes for a list.
        _ => vec![Inline::Text(text)],
    }
}

/// Points every mistake, link and formula at the caption as a whole.
fn relocate(blocks: &mut [Block], mistakes: &mut Problems, caption: &Location) {
    for mistake in mistakes.iter_mut() {
        mistake.location = Some(caption.clone());
    }

    walk_inlines(blocks, &mut |inline| {
        if let Inline::Link(link) | Inline::Image(link) = inline
            && let Target::Unresolved { location, .. } = &mut link.target
        {
            *location = caption.clone();
        }
        if let Inline::Formula(formula) = inline
            && let Some(source) = &mut formula.source
        {
            source.location = caption.clone();
        }
    });
}
