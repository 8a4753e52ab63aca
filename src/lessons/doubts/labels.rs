//! Withholding what a heading, a title, a lead-in or a file's name calls an answer.

use std::iter::Peekable;
use std::mem::{replace, take};

use super::extent::Extent;
use super::lead_ins::{LeadIn, LeadInFinder};
use super::signs::{are_ticked_choices, is_deck, sign_in, withhold_boxes};
use super::verdict::labelled_so;
use crate::document::{Block, Document, Inline, Readers, Table, Target, plain_text};
use crate::lessons::words::vocabulary::{
    announces_secret, heads_secret, is_speaker, names_a_key, names_secret, speaks_of_an_answer,
};
use crate::problem::{Location, Problem};

const LOWEST_HEADING: u8 = 6;
/// How many bytes on a label is looked for, so that a long page of them stays quick.
const FURTHEST: usize = 20_000;

/// A block, with the offset in its file of the outermost one that it is in.
type Placed = (Block, usize);
type Following<'a> = Peekable<&'a mut dyn Iterator<Item = Placed>>;

/// `title` is how many blocks at the start make the page's title, which is judged with the page.
pub fn withhold_labelled(document: &mut Document, title: usize, body: &Location) {
    let mut search = LabelSearch {
        body,
        passed: 0,
        lead_ins: LeadInFinder::for_page(body.text()),
        is_deck: is_deck(body.text()),
    };

    let blocks = document.blocks.split_off(title);
    let mut placed = blocks.into_iter().zip(document.starts.split_off(title));
    search.in_list(&mut placed, &mut document.blocks, &mut |start| {
        document.starts.push(start)
    });

    for footnote in &mut document.footnotes {
        search.passed = 0;
        search.within(&mut footnote.blocks, body.span.start);
    }
}

struct LabelSearch<'a> {
    body: &'a Location,
    /// How much of the body is before the last label that was found.
    passed: usize,
    lead_ins: LeadInFinder,
    is_deck: bool,
}

impl LabelSearch<'_> {
    fn within(&mut self, blocks: &mut Vec<Block>, start: usize) {
        let judged = Vec::with_capacity(blocks.len());
        let mut placed = replace(blocks, judged)
            .into_iter()
            .map(|block| (block, start));
        self.in_list(&mut placed, blocks, &mut |_| {});
    }

    /// `note_start` is told where each block starts that is added to `done`.
    fn in_list(
        &mut self,
        blocks: &mut dyn Iterator<Item = Placed>,
        done: &mut Vec<Block>,
        note_start: &mut dyn FnMut(usize),
    ) {
        let mut rest = blocks.peekable();
        while let Some((mut block, start)) = rest.next() {
            let count = done.len();
            if let Block::Paragraph(content) = &mut block {
                let passage = self.in_paragraph(content, &mut rest, start);
                self.in_links(content, start);
                done.extend((!block.is_blank()).then_some(block));
                done.extend(passage);
            } else if let Some((warning, mut passage)) =
                self.opened_by(&mut block, &mut rest, start)
            {
                passage.insert(0, block);
                done.push(Block::For(Readers::InDoubt(warning), passage));
            } else {
                if let (Some(above), Block::List { items, .. }) = (done.last(), &mut block)
                    && are_ticked_choices(above, items)
                {
                    withhold_boxes(items, &self.warning("x", start));
                }
                self.in_parts(&mut block, start);
                done.push(block);
            }
            (count..done.len()).for_each(|_| note_start(start));
        }
    }

    /// The warning for a block that is wholly in doubt, and the blocks that it takes with it.
    fn opened_by(
        &mut self,
        block: &mut Block,
        rest: &mut Following<'_>,
        start: usize,
    ) -> Option<(Problem, Vec<Block>)> {
        match block {
            Block::Heading(heading) => {
                let text = plain_text(&heading.content);
                let labelled = || heads_secret(&text).then(|| self.warning(&text, start));
                let warning = heading.doubt.take().or_else(labelled)?;

                let mut section = take_within(rest, Extent::Section(heading.level));
                // Its parts may have been given headings of its own level.
                if section.is_empty() {
                    section = take_within(rest, Extent::Key(heading.level));
                }
                // Markdown makes a heading of "x = 4" if a rule comes straight after it.
                let is_sum = |(next, _): &Placed| matches!(next, Block::Heading(next) if plain_text(&next.content).contains('='));
                if section.is_empty() {
                    section.extend(rest.next_if(is_sum).map(|(next, _)| next));
                }
                Some((warning, section))
            }
            // Its title may be the answer itself.
            Block::Note(note) if !note.kind.is_secret() => {
                let text = plain_text(&note.title);
                let says_so = heads_secret(&text) || speaks_of_an_answer(&text);
                says_so.then(|| (self.warning(&text, start), Vec::new()))
            }
            // A label that is quoted by itself is about what follows.
            Block::Quote(inside) if let [Block::Paragraph(content)] = &inside[..] => {
                let lead_in = self
                    .lead_ins
                    .find(content)
                    .filter(|found| found.stands_alone && found.runs_on)?;
                let passage = take_within(rest, extent_of(&lead_in));
                (!passage.is_empty()).then(|| (self.warning(&lead_in.label, start), passage))
            }
            _ => None,
        }
    }

    fn in_parts(&mut self, block: &mut Block, start: usize) {
        match block {
            Block::For(..) => {}
            // The program wrote it.
            Block::Exercise(exercise) if exercise.code.is_some() => {}
            Block::List { start: None, items } => self.in_bullets(items, start),
            Block::Table(table) => self.in_table(table, start),
            Block::Figures(_) => block.each_line(&mut |caption| self.in_line(caption, start)),
            _ => block.each_list(&mut |inner, is_secret| {
                if !is_secret {
                    self.within(inner, start);
                }
            }),
        }
    }

    /// An item that opens with a lead-in takes the next ones, as a paragraph would.
    fn in_bullets(&mut self, items: &mut [Vec<Block>], start: usize) {
        let mut open: Option<Problem> = None;
        for item in items {
            if let Some(warning) = &open
                && item
                    .first()
                    .is_some_and(|first| !Extent::Answer.ends_at(first))
            {
                *item = vec![Block::For(Readers::InDoubt(warning.clone()), take(item))];
                continue;
            }

            let was_paragraph = matches!(item.first(), Some(Block::Paragraph(_)));
            self.within(item, start);
            open = match item.first() {
                Some(Block::For(Readers::InDoubt(warning), _)) if was_paragraph => {
                    Some(warning.clone())
                }
                _ => None,
            };
        }
    }

    /// The first, whether it is a word or a sign.
    fn lead_in(&self, content: &[Inline]) -> Option<LeadIn> {
        let found = [self.lead_ins.find(content), sign_in(content, self.is_deck)];
        found
            .into_iter()
            .flatten()
            .min_by_key(|found| (found.index, found.offset))
    }

    /// A lead-in that starts a line opens a passage, which is taken off the paragraph and the rest.
    fn in_paragraph(
        &mut self,
        content: &mut Vec<Inline>,
        rest: &mut Following<'_>,
        start: usize,
    ) -> Option<Block> {
        let lead_in = self.lead_in(content)?;
        if !lead_in.runs_on {
            self.in_line(content, start);
            return None;
        }

        let mut passage = take_within(rest, extent_of(&lead_in));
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
        if let Some(lead_in) = self.lead_in(content).filter(|found| !found.stands_alone) {
            let answer = lead_in.split_off(content);
            content.push(Inline::InDoubt(self.warning(&lead_in.label, start), answer));
        }
    }

    /// A row is labelled by its first cell, and a column by its head. What stands to the right of the
    /// answers explains them.
    fn in_table(&mut self, table: &mut Table, start: usize) {
        let Some((head, rows)) = table.rows.split_first_mut() else {
            return;
        };
        let of_columns = head
            .iter()
            .enumerate()
            .find_map(|(index, cell)| Some((index, self.in_cell(cell, start)?)));

        for row in rows {
            let of_row = row.first().and_then(|cell| self.in_cell(cell, start));
            let doubt = of_row.map(|warning| (1, warning)).or(of_columns.clone());
            for (index, cell) in row.iter_mut().enumerate() {
                match &doubt {
                    Some((first, warning)) if index >= *first && !is_left_blank(cell) => {
                        *cell = vec![Inline::InDoubt(warning.clone(), take(cell))];
                    }
                    _ => {
                        self.in_line(cell, start);
                        self.in_links(cell, start);
                    }
                }
            }
        }
    }

    fn in_cell(&mut self, cell: &[Inline], start: usize) -> Option<Problem> {
        let text = plain_text(cell);
        let is_only_label = !text.trim_end().trim_end_matches(':').contains(':');
        (is_only_label && announces_secret(&text) && !is_speaker(&text))
            .then(|| self.warning(&text, start))
    }

    /// A picture or a link whose title says so, or a file whose name or whose words do. A page is
    /// judged by itself.
    fn in_links(&mut self, content: &mut [Inline], start: usize) {
        for inline in content {
            let (link, is_image) = match &mut *inline {
                Inline::Styled(_, inside) => {
                    self.in_links(inside, start);
                    continue;
                }
                Inline::Link(link) => (link, false),
                Inline::Image(link) => (link, true),
                _ => continue,
            };

            let in_title = (!link.title.is_empty())
                .then(|| self.lead_ins.find(&[Inline::Text(link.title.clone())]));
            let warning = match (&link.target, in_title.flatten()) {
                (_, Some(lead_in)) if !lead_in.stands_alone => self.warning(&lead_in.label, start),
                (Target::Unresolved { path, location, .. }, _)
                    if is_secret_file(path, &link.content, is_image) =>
                {
                    labelled_so(location)
                }
                _ => continue,
            };
            let link = replace(inline, Inline::Break);
            *inline = Inline::InDoubt(warning, vec![link]);
        }
    }

    /// The tree keeps no place for its words, so the label is looked for in the text again.
    fn warning(&mut self, label: &str, start: usize) -> Problem {
        let from = self.passed.max(start - self.body.span.start);
        let rest = self.body.part(from..self.body.text().len());

        let mut words = label.split(|c: char| !c.is_alphanumeric());
        let first_word = words.find(|word| !word.is_empty()).unwrap_or(label);
        let near = rest.part(0..FURTHEST);
        let Some(typed) = [label, first_word]
            .into_iter()
            .find(|text| near.text().contains(text))
        else {
            return labelled_so(&rest);
        };

        let location = near.find(typed);
        self.passed = location.span.end - self.body.span.start;
        labelled_so(&location)
    }
}

fn is_secret_file(path: &str, words: &[Inline], is_image: bool) -> bool {
    let (stem, ending) = path.rsplit_once('.').unwrap_or_default();
    let is_page = ending.contains('/') || ["", "md", "markdown", "html"].contains(&ending);
    (is_image || !is_page)
        && (stem.split('/').any(names_secret) || announces_secret(&plain_text(words)))
}

fn extent_of(lead_in: &LeadIn) -> Extent {
    if lead_in.stands_alone && names_a_key(&lead_in.label) {
        Extent::Key(LOWEST_HEADING)
    } else {
        Extent::Answer
    }
}

fn take_within(rest: &mut Following<'_>, extent: Extent) -> Vec<Block> {
    let taken = std::iter::from_fn(|| rest.next_if(|(block, _)| !extent.ends_at(block)));
    taken.map(|(block, _)| block).collect()
}

fn is_left_blank(cell: &[Inline]) -> bool {
    let is_blank = |c: char| c.is_whitespace() || "_.…?".contains(c);
    cell.iter()
        .all(|inline| matches!(inline, Inline::Text(text) if text.chars().all(is_blank)))
}
