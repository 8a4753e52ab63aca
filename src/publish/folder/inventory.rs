//! What a page has that the rest of its site has to know of.
//!
//! A large site's pages do not fit in a processor's cache, so each walk over all of them is slow. One
//! walk finds everything, and later steps only open the pages that concern them.

use crate::document::{
    Block, Document, HandoutSource, Inline, NoteKind, Picture, Readers, Target, walk_blocks,
    walk_line,
};

/// What pupils must not have. What is within one of these is not counted again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Secret {
    Solution,
    Key,
    Practice,
    Note,
    Page,
    Doubt,
    Explorer,
    Studio,
}

#[derive(Default)]
pub struct Inventory {
    /// The routes of the files that it links to or shows.
    pub files: Vec<String>,
    /// The route and the anchor of each link to a page.
    pub links: Vec<(String, String)>,
    pub secrets: Vec<Secret>,
    pub has_cards: bool,
    pub has_practice: bool,
    pub has_studio: bool,
}

impl Inventory {
    pub fn of(document: &mut Document) -> Self {
        let mut inventory = Self::default();
        for blocks in document.parts() {
            walk_blocks(blocks, &mut |block, is_secret| {
                inventory.add_block(block, is_secret);
            });
        }
        inventory
    }

    fn add_block(&mut self, block: &mut Block, is_secret: bool) {
        self.has_cards |= matches!(block, Block::Handouts(_));
        self.has_practice |= matches!(block, Block::Practice(_));
        self.has_studio |= matches!(block, Block::Studio(_));
        if !is_secret {
            note_secrets(block, &mut self.secrets);
        }

        block.each_line(&mut |line| {
            walk_line(line, &mut |inline| self.add_inline(inline, is_secret));
        });
    }

    fn add_inline(&mut self, inline: &Inline, is_secret: bool) {
        match inline {
            Inline::InDoubt(..) if !is_secret => self.secrets.push(Secret::Doubt),
            Inline::Link(link) | Inline::Image(link) => match &link.target {
                Target::File { route } => self.files.push(route.clone()),
                Target::Page { route, anchor } => self.links.push((route.clone(), anchor.clone())),
                Target::Outside(_) | Target::Unresolved { .. } => {}
            },
            _ => {}
        }
    }
}

fn note_secrets(block: &Block, found: &mut Vec<Secret>) {
    match block {
        Block::Exercise(exercise) if exercise.solution.is_some() => found.push(Secret::Solution),
        Block::Note(note) if note.kind == NoteKind::Solution => found.push(Secret::Solution),
        Block::Note(note) if note.kind == NoteKind::Teacher => found.push(Secret::Note),
        Block::For(Readers::Teachers, _) => found.push(Secret::Note),
        Block::For(Readers::InDoubt(_), _) => found.push(Secret::Doubt),
        Block::Handouts(cards) => {
            let sheets = cards
                .iter()
                .filter(|card| matches!(card.source, HandoutSource::Sheet(_)));
            found.extend(sheets.map(|_| Secret::Key));
        }
        Block::Figures(row) if matches!(row[0].content, Picture::Explorer(_)) => {
            found.push(Secret::Explorer);
        }
        Block::Practice(_) => found.push(Secret::Practice),
        Block::Studio(_) => found.push(Secret::Studio),
        _ => {}
    }
}
