//! Who a document is for.

use super::block::{Block, Exercise, Picture};
use super::response::Response;
use super::tree::Document;
use crate::input::named;

named! {
    pub enum Edition { Teacher = "teacher", Pupil = "pupil" }
}

impl Document {
    /// Drops what the edition's readers must not have.
    pub fn keep_edition(&mut self, edition: Edition) {
        if edition == Edition::Teacher {
            return;
        }

        self.retain(keep_for_pupils);
        self.order_footnotes();
    }
}

/// Takes any answer out of a block, and says whether pupils may have what is left.
fn keep_for_pupils(block: &mut Block) -> bool {
    match block {
        Block::Studio(_) => false,
        Block::Note(note) => !note.kind.is_secret(),
        Block::Exercise(exercise) => {
            exercise.withhold_answer();
            true
        }
        Block::Figures(row) => {
            for figure in row {
                match &mut figure.content {
                    Picture::Play(play) => play.explains = false,
                    Picture::Still(_) | Picture::Frames(_) | Picture::Explorer(_) => {}
                }
            }
            true
        }
        Block::Heading(_)
        | Block::Paragraph(_)
        | Block::List { .. }
        | Block::Quote(_)
        | Block::Code(_)
        | Block::Formula(_)
        | Block::Table(_)
        | Block::Rule
        | Block::Handouts(_)
        | Block::Practice(_) => true,
    }
}

impl Exercise {
    /// Drops everything that tells or checks the answer.
    pub fn withhold_answer(&mut self) {
        self.solution = None;
        self.short_solution = None;
        self.hints.retain(|hint| !hint.strong);

        for response in &mut self.responses {
            match response {
                Response::Mark { accepted, .. } => *accepted = None,
                Response::Pick { accepted, .. } => *accepted = None,
                Response::Choose { accepted, .. } => *accepted = None,
                Response::Fill { accepted, .. } => *accepted = None,
            }
        }
    }
}
