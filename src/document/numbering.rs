//! Numbers for figures, exercises and footnotes, and the names that cross-references take.

use std::collections::HashMap;

use super::block::{Block, Exercise, Figure, Note, NoteKind};
use super::inline::{Inline, readable_text};
use super::tree::{Document, Footnote};
use super::walk::{walk_blocks, walk_inlines};
use crate::input::Named;
use crate::problem::{Arg, Message, msg};

impl Document {
    /// Numbers the exercises, and the figures that have a caption or an id. Those in secret parts
    /// get no number, so that a teacher and a pupil mean the same thing by "Figure 3".
    pub fn number(&mut self) {
        let mut figure_numbers = 1..;
        let mut exercise_numbers = 1..;

        walk_blocks(&mut self.blocks, &mut |block, secret| {
            if secret {
                return;
            }

            match block {
                Block::Exercise(exercise) => exercise.number = exercise_numbers.next(),
                Block::Figures(row) => {
                    for figure in row {
                        if !figure.caption.is_empty() || !figure.id.is_empty() {
                            figure.number = figure_numbers.next();
                        }
                    }
                }
                Block::Heading(_)
                | Block::Paragraph(_)
                | Block::List { .. }
                | Block::Quote(_)
                | Block::For(..)
                | Block::Code(_)
                | Block::Formula(_)
                | Block::Table(_)
                | Block::Rule
                | Block::Note(_)
                | Block::Handouts(_)
                | Block::Practice(_)
                | Block::Studio(_) => {}
            }
        });

        self.order_footnotes();
    }

    /// Puts the footnotes in order of first use, and drops those that are not used.
    pub(super) fn order_footnotes(&mut self) {
        if self.footnotes.is_empty() {
            return;
        }

        let mut unused: HashMap<String, Footnote> = self
            .footnotes
            .drain(..)
            .rev()
            .map(|footnote| (footnote.label.clone(), footnote))
            .collect();
        self.footnotes = take_used(&mut self.blocks, &mut unused);

        let mut index = 0;
        while let Some(footnote) = self.footnotes.get_mut(index) {
            let more = take_used(&mut footnote.blocks, &mut unused);
            self.footnotes.extend(more);
            index += 1;
        }
    }

    /// Each anchor, with the name that a link with no text takes from it.
    pub fn anchors(&mut self) -> Vec<(String, Arg)> {
        let mut anchors = vec![(self.title_id.clone(), Arg::from(&self.title))];
        let mut add = |id: &str, name: Arg| anchors.push((id.to_owned(), name));

        let mut visit = |block: &mut Block, secret: bool| match block {
            // Its words must not be copied to a link that pupils see.
            Block::Heading(heading) if secret => add(&heading.id, NoteKind::Note.label().into()),
            Block::Heading(heading) => add(&heading.id, readable_text(&heading.content).into()),
            Block::Exercise(exercise) => {
                let number = exercise.number.unwrap_or(0);
                add(&exercise.id, msg!("exercise-link", number = number).into());
            }
            Block::Note(note) => add(&note.id, note.label().into()),
            Block::Figures(row) => {
                for figure in row {
                    let number = figure.number.unwrap_or(0);
                    add(&figure.id, msg!("figure-link", number = number).into());
                }
            }
            Block::Paragraph(_)
            | Block::List { .. }
            | Block::Quote(_)
            | Block::For(..)
            | Block::Code(_)
            | Block::Formula(_)
            | Block::Table(_)
            | Block::Rule
            | Block::Handouts(_)
            | Block::Practice(_)
            | Block::Studio(_) => {}
        };
        for blocks in self.parts() {
            walk_blocks(blocks, &mut visit);
        }

        anchors.retain(|(id, _)| !id.is_empty());
        anchors
    }
}

/// Takes the footnotes that the blocks use out of `unused`, in order of first use.
fn take_used(blocks: &mut [Block], unused: &mut HashMap<String, Footnote>) -> Vec<Footnote> {
    let mut used = Vec::new();
    walk_inlines(blocks, &mut |inline| {
        if let Inline::Footnote(label) = inline
            && let Some(footnote) = unused.remove(label.as_str())
        {
            used.push(footnote);
        }
    });
    used
}

impl Exercise {
    pub fn label(&self) -> Message {
        msg!("exercise-label", number = self.number.unwrap_or(0))
    }
}

impl NoteKind {
    fn label(self) -> Message {
        msg!("note-label", kind = self.name())
    }
}

impl Note {
    pub fn label(&self) -> Message {
        self.kind.label()
    }

    /// Whether its label would add nothing to its title.
    pub fn is_named_by_title(&self) -> bool {
        matches!(self.kind, NoteKind::Note | NoteKind::Tip) && !self.title.is_empty()
    }
}

impl Figure {
    pub fn label(&self) -> Message {
        msg!("figure-label", number = self.number.unwrap_or(0))
    }
}
