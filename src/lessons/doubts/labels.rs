//! What a heading, a title or a lead-in calls an answer, and how far that goes.

use std::iter::Peekable;
use std::vec::IntoIter;

use super::lead_ins::LeadIn;
use super::verdict::labelled_so;
use crate::document::{Block, Document, Inline, Readers, Table, plain_text};
use crate::lessons::vocabulary::{announces_secret, opens_task};
use crate::problem::{Location, Problem};

/// A block, with the offset in its file of the outermost one that it is in.
type Placed = (Block, usize);

/// `title` is how many blocks at the start make the page's title, which is judged with the page.
pub fn withhold_labelled(document: &mut Document, title: usize, body: &Location) {
    let mut search = LabelSearch { body, passed: 0 };

    let blocks = document.blocks.split_off(title);
    let placed = blocks.into_iter().zip(document.starts.split_off(title));
    for (block, start) in search.in_list(placed.collect()) {
        document.blocks.push(block);
        document.starts.push(start);
    }

    for footnote in &mut document.footnotes {
        search.passed = 0;
        search.within(&mut footnote.blocks, body.span.start);
    }
}

struct LabelSearch<'a> {
    body: &'a Location,
    /// How much of the body is before the last label that was found.
    passed: usize,
}

impl LabelSearch<'_> {
    fn within(&mut self, blocks: &mut Vec<Block>, start: usize) {
        let placed = blocks.drain(..).map(|block| (block, start)).collect();
        blocks.extend(self.in_list(placed).into_iter().map(|(block, _)| block));
    }

    fn in_list(&mut self, blocks: Vec<Placed>) -> Vec<Placed> {
        let mut done = Vec::with_capacity(blocks.len());
        let mut rest = blocks.into_iter().peekable();

        while let Some((mut block, start)) = rest.next() {
            let mut doubt = None;
            let mut passage = Vec::new();
            match &mut block {
                Block::Heading(heading) => {
                    let level = heading.level;
                    doubt = heading.doubt.take();
                    doubt = doubt.or_else(|| self.in_title(&heading.content, start));
                    if doubt.is_some() {
                        passage = take_until(&mut rest, |next| ends_section(next, level));
                    }
                }
                Block::Paragraph(content) => {
                    if let Some(passage) = self.in_paragraph(content, &mut rest, start) {
                        done.extend((!block.is_blank()).then_some((block, start)));
                        done.push((passage, start));
                        continue;
                    }
                }
                Block::Note(note) if !note.kind.is_secret() => {
                    doubt = self.in_note_title(&note.title, start);
                }
                Block::Table(table) => self.in_table(table, start),
                _ => {}
            }

            if let Some(warning) = doubt {
                passage.insert(0, block);
                done.push((Block::For(Readers::InDoubt(warning), passage), start));
            } else {
                self.in_parts(&mut block, start);
                done.push((block, start));
            }
        }
        done
    }

    fn in_parts(&mut self, block: &mut Block, start: usize) {
        match block {
            Block::For(..) => {}
            // The program wrote it.
            Block::Exercise(exercise) if exercise.code.is_some() => {}
            Block::Figures(row) => {
                for figure in row {
                    self.in_line(&mut figure.caption, start);
                }
            }
            _ => block.each_list(&mut |inner, is_secret| {
                if !is_secret {
                    self.within(inner, start);
                }
            }),
        }
    }

    fn in_title(&mut self, title: &[Inline], start: usize) -> Option<Problem> {
        let text = plain_text(title);
        announces_secret(&text).then(|| self.warning(&text, start))
    }

    /// A note's title may be the answer itself: "The answer is five".
    fn in_note_title(&mut self, title: &[Inline], start: usize) -> Option<Problem> {
        let text = plain_text(title).replace(" is ", ":").replace(" est ", ":");
        announces_secret(&text).then(|| self.warning(&text, start))
    }

    /// A lead-in that starts a line opens a passage, which is taken off the paragraph and the rest.
    fn in_paragraph(
        &mut self,
        content: &mut Vec<Inline>,
        rest: &mut Peekable<IntoIter<Placed>>,
        start: usize,
    ) -> Option<Block> {
        let lead_in = LeadIn::find(content)?;
        if !lead_in.starts_line {
            self.in_line(content, start);
            return None;
        }

        let mut passage = take_until(rest, ends_answer);
        // With nothing after it, it is a place for the pupil's own answer.
        if passage.is_empty() && lead_in.stands_alone {
            return None;
        }

        passage.insert(0, Block::Paragraph(lead_in.split_off(content)));
        let warning = self.warning(&lead_in.label, start);
        Some(Block::For(Readers::InDoubt(warning), passage))
    }

    /// From a lead-in to the end of its paragraph, cell or caption.
    fn in_line(&mut self, content: &mut Vec<Inline>, start: usize) {
        if let Some(lead_in) = LeadIn::find(content).filter(|lead_in| !lead_in.stands_alone) {
            let answer = lead_in.split_off(content);
            content.push(Inline::InDoubt(self.warning(&lead_in.label, start), answer));
        }
    }

    /// A column is labelled by its head, and a row by its first cell.
    fn in_table(&mut self, table: &mut Table, start: usize) {
        let Some((head, rows)) = table.rows.split_first_mut() else {
            return;
        };
        let columns: Vec<Option<Problem>> =
            head.iter().map(|cell| self.in_title(cell, start)).collect();

        for row in rows {
            let of_row = row.first().and_then(|cell| self.in_title(cell, start));
            for (index, (cell, of_column)) in row.iter_mut().zip(&columns).enumerate() {
                match of_column.as_ref().or(of_row.as_ref().filter(|_| index > 0)) {
                    Some(warning) if !is_left_blank(cell) => {
                        *cell = vec![Inline::InDoubt(warning.clone(), std::mem::take(cell))];
                    }
                    _ => self.in_line(cell, start),
                }
            }
        }
    }

    /// The tree keeps no place for its words, so the label is looked for in the text again.
    fn warning(&mut self, label: &str, start: usize) -> Problem {
        let from = self.passed.max(start - self.body.span.start);
        let rest = self.body.part(from..self.body.text().len());

        let mut words = label.split(|c: char| !c.is_alphanumeric());
        let first_word = words.find(|word| !word.is_empty()).unwrap_or(label);
        let Some(typed) = [label, first_word]
            .into_iter()
            .find(|text| rest.text().contains(text))
        else {
            return labelled_so(&rest);
        };

        let location = rest.find(typed);
        self.passed = location.span.end - self.body.span.start;
        labelled_so(&location)
    }
}

fn take_until(rest: &mut Peekable<IntoIter<Placed>>, ends: impl Fn(&Block) -> bool) -> Vec<Block> {
    let taken = std::iter::from_fn(|| rest.next_if(|(block, _)| !ends(block)));
    taken.map(|(block, _)| block).collect()
}

fn ends_section(block: &Block, level: u8) -> bool {
    matches!(block, Block::Heading(heading) if heading.level <= level)
}

/// An answer has no mark at its end, so it goes on until something new plainly starts.
fn ends_answer(block: &Block) -> bool {
    match block {
        Block::Heading(_)
        | Block::Rule
        | Block::Exercise(_)
        | Block::Handouts(_)
        | Block::Practice(_)
        | Block::Studio(_)
        | Block::For(Readers::Everyone, _) => true,
        Block::List { start, .. } => start.is_some_and(|first| first > 1),
        Block::Paragraph(content) => {
            let text = plain_text(content);
            text.trim_end().ends_with('?') || opens_task(&text)
        }
        _ => false,
    }
}

fn is_left_blank(cell: &[Inline]) -> bool {
    let is_blank = |inline: &Inline| matches!(inline, Inline::Text(text) if text.chars().all(|c| c.is_whitespace() || "_.…?".contains(c)));
    cell.iter().all(is_blank)
}
