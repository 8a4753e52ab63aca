//! How far an answer goes, since nothing marks its end.

use crate::document::{Block, Readers, plain_text};
use crate::lessons::words::vocabulary::opens_task;

#[derive(Clone, Copy)]
pub(super) enum Extent {
    /// What is under a heading of this level.
    Section(u8),
    /// One answer, up to where something new plainly starts.
    Answer,
    /// The answers to many tasks, which are named again among them. A heading of this level or
    /// above ends it, unless that names a task.
    Key(u8),
}

impl Extent {
    pub fn ends_at(self, block: &Block) -> bool {
        match (self, block) {
            (Self::Section(level), Block::Heading(heading)) => heading.level <= level,
            (Self::Section(_), _) => false,
            (Self::Key(level), Block::Heading(heading)) => {
                heading.level <= level && !opens_task(&plain_text(&heading.content))
            }
            (Self::Key(_), _) => is_plainly_for_pupils(block),
            (Self::Answer, Block::Heading(_) | Block::Rule) => true,
            (Self::Answer, Block::List { start, .. }) => start.is_some_and(|first| first > 1),
            (Self::Answer, Block::Paragraph(content)) => {
                let text = plain_text(content);
                text.trim_end().ends_with('?') || opens_task(&text)
            }
            (Self::Answer, _) => is_plainly_for_pupils(block),
        }
    }
}

fn is_plainly_for_pupils(block: &Block) -> bool {
    matches!(
        block,
        Block::Exercise(_)
            | Block::Handouts(_)
            | Block::Practice(_)
            | Block::Studio(_)
            | Block::For(Readers::Everyone, _)
    )
}
