//! The blocks that are open, and what each becomes when it closes.

use std::mem::take;
use std::ops::Range;

use super::notes::{attach, take_back};
use super::reader::{BlockFrame, BlockRole, Closer, DEEPEST, MarkdownReader, SpanRole, touches};
use crate::document::{Align, Block, Figure, Footnote, Inline, Picture, Readers, Table};
use crate::lessons::doubts::marked_up;
use crate::problem::msg;

/// Items, rows and cells are open too, but are no levels of their own.
const MOST_FRAMES: usize = 4 * DEEPEST;

impl<'a> MarkdownReader<'a> {
    pub fn open(&mut self, role: BlockRole<'a>, closer: Closer, span: Range<usize>) {
        self.end_line();
        self.push_frame(BlockFrame::new(role, closer, span));
    }

    pub fn push_frame(&mut self, frame: BlockFrame<'a>) {
        let span = frame.span.clone();
        self.frames.push(frame);

        let is_level = |frame: &&BlockFrame<'_>| {
            matches!(
                frame.role,
                BlockRole::Note(_) | BlockRole::List(_) | BlockRole::Footnote(_)
            ) || frame.doubt.is_some()
        };
        if self.frames.len() > MOST_FRAMES || self.frames.iter().filter(is_level).count() > DEEPEST
        {
            self.refuse_depth(span);
        }
    }

    /// Whether it is within a cell or a heading of markdown, where no block can start.
    pub fn is_for_words_only(&mut self) -> bool {
        let top = self.top();
        matches!(top.role, BlockRole::Cell | BlockRole::Heading(..))
            && !matches!(top.closer, Closer::Tag(_))
    }

    /// Closes the innermost span, block or wrapper that waits for this, and says whether there is one.
    pub fn close(&mut self, closer: &Closer) -> bool {
        if self.close_span(closer) {
            return true;
        }

        for frame in self.frames.iter_mut().rev() {
            if let Closer::Tag(name) = closer
                && let Some(count @ 1..) = frame.wrappers.get_mut(name)
            {
                *count -= 1;
                return true;
            }
            if frame.closer == *closer && !frame.is_over {
                frame.is_over = true;
                self.close_frames_that_are_over();
                return true;
            }
        }
        false
    }

    pub fn close_parsers_frame(&mut self) {
        self.end_line();
        self.close_frames_from(self.parsers_frame().max(1));
        self.close_frames_that_are_over();
    }

    fn parsers_frame(&self) -> usize {
        self.frames
            .iter()
            .rposition(|frame| frame.closer == Closer::Parser)
            .unwrap_or(0)
    }

    fn close_frames_that_are_over(&mut self) {
        let first = self.parsers_frame();
        if let Some(index) = self.frames[first..].iter().position(|frame| frame.is_over) {
            self.end_line();
            self.close_frames_from(first + index);
        }
    }

    /// A secret whose own end has not come yet goes on after them, as a doubt.
    pub fn close_frames_from(&mut self, first: usize) {
        let mut going_on = Vec::new();
        while self.frames.len() > first
            && let Some(mut frame) = self.frames.pop()
        {
            let is_secret = matches!(&frame.role, BlockRole::Note(callout) if callout.is_secret());
            if frame.closer != Closer::Parser
                && !frame.is_over
                && (is_secret || frame.doubt.is_some())
            {
                let warning = frame
                    .doubt
                    .clone()
                    .unwrap_or_else(|| marked_up(&self.body.part(frame.span.clone())));
                going_on.push((warning, frame.closer.clone(), frame.span.clone()));
            }

            if !frame.is_over {
                for (name, count) in take(&mut frame.wrappers) {
                    *self.top().wrappers.entry(name).or_default() += count;
                }
            }
            self.finish(frame);
        }

        for (warning, closer, span) in going_on.into_iter().rev() {
            self.open_span(
                SpanRole::Doubt {
                    warning,
                    outlasts: true,
                },
                closer,
                span,
            );
        }
    }

    fn finish(&mut self, frame: BlockFrame<'a>) {
        let BlockFrame {
            role,
            closer,
            span,
            mut blocks,
            doubt,
            ..
        } = frame;
        blocks.shrink_to_fit();

        // A last item may end in a secret. Another tool's box has an end of its own.
        let mut may_spill =
            closer == Closer::Parser && matches!(blocks.last(), Some(Block::List { .. }));
        let blocks = match role {
            BlockRole::Plain | BlockRole::List(_) => blocks,
            BlockRole::Note(callout) => {
                may_spill = closer == Closer::Parser && callout.ends_in_secret(&blocks);
                self.note(callout, blocks, span.clone())
            }
            BlockRole::Summary => match (&mut self.top().role, as_words(blocks)) {
                (BlockRole::Note(callout), Ok(title)) => {
                    return callout.title = without_styles(title);
                }
                (_, Ok(title)) => vec![Block::Paragraph(title)],
                (_, Err(blocks)) => blocks,
            },
            BlockRole::Item => return self.add_item(blocks, span),
            BlockRole::Footnote(label) => return self.footnotes.push(Footnote { label, blocks }),
            BlockRole::Heading(level, id) => match as_words(blocks) {
                Ok(content) => vec![self.heading(level, id, content, &closer, span.clone())],
                Err(blocks) => blocks,
            },
            BlockRole::Table {
                columns,
                rows,
                has_merged_cells,
            } => {
                blocks.extend(self.table(columns, rows, has_merged_cells, span.clone()));
                blocks
            }
            BlockRole::Row => blocks,
            BlockRole::Cell => match self.open_row() {
                Some(row) => return row.push(blocks),
                None => blocks,
            },
        };

        match doubt {
            Some(warning) if !blocks.is_empty() => {
                self.add(Block::For(Readers::InDoubt(warning), blocks), span)
            }
            _ => blocks
                .into_iter()
                .for_each(|block| self.add(block, span.clone())),
        }
        self.top().may_spill |= may_spill;
    }

    /// For a block that no tag opens.
    pub fn add_alone(&mut self, block: Block, span: Range<usize>) {
        self.end_line();
        // Only within a table or the like is a doubt still a span by now.
        match self.open_doubt_warning() {
            Some(warning) => self.add(Block::For(Readers::InDoubt(warning), vec![block]), span),
            None => self.add(block, span),
        }
    }

    pub fn add(&mut self, block: Block, span: Range<usize>) {
        if let Some((list, place)) = self.top().attributes.take() {
            for block in self.with_attributes(vec![block], list, place) {
                self.add(block, span.clone());
            }
            return;
        }

        let text = self.text;
        let frame = self.top();
        let count = frame.blocks.len();
        // Most items and cells have just the one.
        frame.blocks.reserve_exact(usize::from(count == 0));
        push_or_join(&mut frame.blocks, block);

        frame.may_spill = frame.may_spill
            && frame.blocks.len() > count
            && take_back(&mut frame.blocks, touches(text, &frame.latest.1, &span));
        if frame.latest.1 != span {
            frame.latest = (count.min(frame.blocks.len() - 1), span.clone());
            if frame.may_spill {
                self.warn(msg!("spilled-secret"), span.clone());
            }
        }

        if let [page] = &self.frames[..] {
            self.starts
                .resize(page.blocks.len(), self.body.span.start + span.start);
        }
    }

    /// An item that is in no list, as a definition is, starts one.
    fn add_item(&mut self, item: Vec<Block>, span: Range<usize>) {
        let digits = self.text[span.clone()]
            .trim_start()
            .split(|c: char| !c.is_ascii_digit())
            .next();
        let typed: u64 = digits.and_then(|digits| digits.parse().ok()).unwrap_or(0);

        // Markdown would renumber the answers to questions 1, 3 and 7.
        let frame = self.top();
        let (start, skips) = match &mut frame.role {
            BlockRole::List(Some(next)) => {
                let (number, skips) = (typed.max(*next), typed > *next);
                *next = number.saturating_add(1);
                (Some(number), skips)
            }
            _ => (None, false),
        };

        match frame.blocks.last_mut() {
            Some(Block::List { items, .. }) if !skips => items.push(item),
            _ => self.add(
                Block::List {
                    start,
                    items: vec![item],
                },
                span,
            ),
        }
    }

    /// The cells so far of the row that is open.
    fn open_row(&mut self) -> Option<&mut Vec<Vec<Block>>> {
        let [.., table, row] = &mut self.frames[..] else {
            return None;
        };
        let (BlockRole::Table { rows, .. }, BlockRole::Row) = (&mut table.role, &row.role) else {
            return None;
        };

        if table.latest.1 != row.span {
            table.latest.1 = row.span.clone();
            rows.push(Vec::new());
        }
        rows.last_mut()
    }

    /// A table of HTML may be no plain grid of words. Its cells then follow each other.
    fn table(
        &mut self,
        mut columns: Vec<Align>,
        rows: Vec<Vec<Vec<Block>>>,
        has_merged_cells: bool,
        span: Range<usize>,
    ) -> Vec<Block> {
        let Some(width) = rows.iter().map(Vec::len).max() else {
            return Vec::new();
        };
        let cells: usize = rows.iter().map(Vec::len).sum();
        let is_ragged = cells < width * rows.len() / 2;
        if has_merged_cells || is_ragged || !rows.iter().flatten().flatten().all(is_words) {
            self.warn(msg!("table-unread"), span);
            return rows.into_iter().flatten().flatten().collect();
        }

        columns.resize(width, Align::Left);
        let rows = rows.into_iter().map(|mut row| {
            row.resize(width, Vec::new());
            row.into_iter()
                .map(|cell| as_words(cell).unwrap_or_default())
                .collect()
        });
        vec![Block::Table(Box::new(Table {
            columns,
            rows: rows.collect(),
        }))]
    }
}

fn is_words(block: &Block) -> bool {
    matches!(block, Block::Paragraph(_) | Block::Formula(_))
}

/// Paragraphs as one line, or else the blocks as they are.
fn as_words(blocks: Vec<Block>) -> Result<Vec<Inline>, Vec<Block>> {
    if !blocks.iter().all(is_words) {
        return Err(blocks);
    }

    let mut words = Vec::new();
    for block in blocks {
        match block {
            Block::Paragraph(content) if words.is_empty() => words = content,
            Block::Paragraph(content) => words.extend([Inline::Break].into_iter().chain(content)),
            Block::Formula(formula) => words.push(Inline::Formula(formula)),
            _ => {}
        }
    }
    Ok(words)
}

/// A title has a style of its own.
fn without_styles(title: Vec<Inline>) -> Vec<Inline> {
    match <[Inline; 1]>::try_from(title) {
        Ok([Inline::Styled(_, inside)]) => inside,
        Ok(only) => only.into(),
        Err(title) => title,
    }
}

/// Figures, and cards, that follow each other share a row, and an exercise takes its hints and its
/// solution.
fn push_or_join(blocks: &mut Vec<Block>, block: Block) {
    match (blocks.last_mut(), block) {
        (Some(Block::Figures(row)), Block::Figures(more)) if share_a_row(row, &more) => {
            row.extend(more)
        }
        (Some(Block::Handouts(row)), Block::Handouts(more)) => row.extend(more),
        (Some(Block::Exercise(exercise)), block) => {
            let other = attach(exercise, block);
            blocks.extend(other);
        }
        (_, block) => blocks.push(block),
    }
}

/// Only still figures stand side by side.
fn share_a_row(row: &[Figure], more: &[Figure]) -> bool {
    let is_still = |figure: &Figure| matches!(figure.content, Picture::Still(_));
    row.iter().chain(more).all(is_still)
}
