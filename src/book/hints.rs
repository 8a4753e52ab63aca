//! Which one of its hints each puzzle has in a book.

use std::collections::HashMap;

use crate::document::{Block, Edition, Hint, PrintPart, plain_text, walk_blocks};

/// A hint that is read more often than this has stopped being about its puzzle.
const MOST_REPEATS: usize = 5;

/// The first gives the method, as the chapter has, and the second names the first real step. Pupils
/// may only have the first. A puzzle whose hints are all worn out has none.
pub(super) fn keep_one_hint_each(parts: &mut [PrintPart], edition: Edition) {
    let mut uses: HashMap<String, usize> = HashMap::new();
    for part in parts {
        walk_blocks(&mut part.document.blocks, &mut |block, _| {
            let Block::Exercise(exercise) = block else {
                return;
            };
            if exercise.code.is_none() {
                return;
            }

            let mut hints = std::mem::take(&mut exercise.hints);
            match edition {
                Edition::Pupil => hints.truncate(1),
                Edition::Teacher if !hints.is_empty() => hints.rotate_left(1),
                Edition::Teacher => {}
            }
            if let Some(hint) = hints
                .into_iter()
                .find(|hint| uses.get(&words_of(hint)) < Some(&MOST_REPEATS))
            {
                *uses.entry(words_of(&hint)).or_default() += 1;
                exercise.hints.push(hint);
            }
        });
    }
}

fn words_of(hint: &Hint) -> String {
    let paragraphs = hint.blocks.iter().filter_map(|block| match block {
        Block::Paragraph(line) => Some(plain_text(line)),
        _ => None,
    });
    paragraphs.collect()
}
