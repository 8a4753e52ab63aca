//! Who a document is for.

use super::block::{Block, Exercise, Picture};
use super::inline::Inline;
use super::seal::Seal;
use super::tree::Document;
use super::walk::walk_line;
use crate::input::named;

named! {
    pub enum Edition { Pupil = "pupil", Teacher = "teacher" }
}

impl Document {
    /// Drops what the edition's readers must not have.
    pub fn keep_edition(&mut self, edition: Edition) {
        self.open_passages(&|readers| edition == Edition::Teacher || !readers.is_secret());
        if edition == Edition::Teacher {
            return;
        }

        self.retain(keep_for_pupils);
        self.order_footnotes();
    }
}

/// Takes any answer out of a block, and says whether pupils may have what is left.
fn keep_for_pupils(block: &mut Block) -> bool {
    block.each_line(&mut |line| {
        walk_line(line, &mut |inline| {
            if matches!(inline, Inline::InDoubt(..)) {
                *inline = Inline::Text(String::new());
            }
        });
    });

    match block {
        Block::Studio(_) | Block::For(..) => false,
        Block::Note(note) => !note.kind.is_secret(),
        Block::Exercise(exercise) => {
            exercise.withhold_answer();
            true
        }
        Block::Figures(row) => {
            row.retain_mut(|figure| keep_picture(&mut figure.content));
            !row.is_empty()
        }
        Block::List { start: None, items } => {
            items.retain(|item| !is_all_withheld(item));
            !items.is_empty()
        }
        Block::Quote(inside) => !is_all_withheld(inside),
        Block::Paragraph(_) => !block.is_blank(),
        Block::Heading(_)
        | Block::List { .. }
        | Block::Code(_)
        | Block::Formula(_)
        | Block::Table(_)
        | Block::Rule
        | Block::Handouts(_)
        | Block::Practice(_) => true,
    }
}

fn is_all_withheld(blocks: &[Block]) -> bool {
    !blocks.is_empty() && blocks.iter().all(|block| matches!(block, Block::For(..)))
}

fn keep_picture(picture: &mut Picture) -> bool {
    match picture {
        // It shows every plain board solved.
        Picture::Explorer(_) => false,
        Picture::Play(play) => {
            play.explains = false;
            true
        }
        Picture::Still(_) | Picture::Frames(_) => true,
    }
}

impl Exercise {
    /// Drops everything that tells the answer, and leaves only seals to check one by.
    pub fn withhold_answer(&mut self) {
        let code = self.code.clone().unwrap_or_default();
        self.withhold_answer_as(&code);
    }

    /// The same, with a name for its seals to show in place of its code.
    pub fn withhold_answer_as(&mut self, name: &str) {
        self.solution = None;
        self.short_solution = None;
        self.hints.retain(|hint| !hint.strong);

        for (index, response) in self.responses.iter_mut().enumerate() {
            self.seals
                .extend(Seal::take(response, format!("{name}/{index}")));
        }
    }
}
