//! The headings that a page's contents list.

use crate::document::{Block, Document, readable_text};

pub struct ContentsEntry<'a> {
    pub id: &'a str,
    pub title: String,
    pub nested: bool,
}

/// The author's levels of the headings above some point.
#[derive(Default)]
pub struct HeadingDepths(Vec<u8>);

impl HeadingDepths {
    /// How many headings one of this level would be under.
    pub fn of(&self, level: u8) -> usize {
        self.0.iter().filter(|&&above| above < level).count()
    }

    /// The same, for a heading that what follows is under.
    pub fn enter(&mut self, level: u8) -> usize {
        let depth = self.of(level);
        self.0.truncate(depth);
        self.0.push(level);
        depth
    }
}

/// Those of the top two depths, unless they are folded away.
pub fn contents(document: &Document) -> Vec<ContentsEntry<'_>> {
    let mut entries = Vec::new();
    gather(
        &document.blocks,
        &mut HeadingDepths::default(),
        &mut entries,
    );
    entries
}

fn gather<'a>(
    blocks: &'a [Block],
    depths: &mut HeadingDepths,
    entries: &mut Vec<ContentsEntry<'a>>,
) {
    for block in blocks {
        match block {
            Block::Heading(heading) => {
                let depth = depths.enter(heading.level);
                if depth < 2 && !heading.id.is_empty() {
                    entries.push(ContentsEntry {
                        id: &heading.id,
                        title: readable_text(&heading.content),
                        nested: depth > 0,
                    });
                }
            }
            Block::List { items, .. } => {
                for item in items {
                    gather(item, depths, entries);
                }
            }
            Block::Quote(blocks) | Block::For(_, blocks) => gather(blocks, depths, entries),
            Block::Note(note) if !note.kind.is_folded() => gather(&note.blocks, depths, entries),
            Block::Exercise(exercise) => gather(&exercise.prompt, depths, entries),
            _ => {}
        }
    }
}
