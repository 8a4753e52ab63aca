//! Blocks, from the parser's events.

use std::ops::Range;

use pulldown_cmark::{Alignment, CodeBlockKind, Event, Tag};

use super::attributes::are_understood;
use super::computed::blocks;
use super::doubts::marked_up;
use super::reader::MarkdownReader;
use super::{dialects, notes, spills};
use crate::document::{
    Align, Block, Document, Figure, Footnote, Formula, Inline, Picture, Readers, Table,
};
use crate::locale::Locale;
use crate::problem::{Location, Problem, Problems, msg};
use crate::puzzles::Generator;

/// A document with nothing but its blocks and footnotes, and no MathML yet.
pub(super) fn read(
    body: &Location,
    locale: &Locale,
    generator: Option<Generator>,
    problems: &mut Problems,
) -> Document {
    let translation = dialects::translate(body, problems);
    let mut reader = MarkdownReader::new(&translation, locale, generator, problems);
    Document {
        blocks: reader.blocks(),
        starts: reader.starts,
        footnotes: reader.footnotes,
        ..Document::default()
    }
}

impl MarkdownReader<'_, '_> {
    /// The blocks up to the end of the tag that is open.
    fn blocks(&mut self) -> Vec<Block> {
        let mut blocks = Vec::new();
        // Where the quotation stands that was read last, if it ended in a secret.
        let mut secret: Option<Range<usize>> = None;
        loop {
            // The items of a tight list hold their text with no paragraph round it.
            push_paragraph(&mut blocks, self.line());

            let count = blocks.len();
            let (event, span) = self.events.next().unzip();
            let span = span.unwrap_or_default();
            let mut ends_in_secret = false;
            match event {
                Some(Event::Start(Tag::BlockQuote(_))) => {
                    ends_in_secret = self.nested(span.clone(), |reader| {
                        reader.quotation(span.clone(), &mut blocks)
                    });
                }
                Some(Event::Start(tag)) => {
                    // Its last item may.
                    ends_in_secret = matches!(tag, Tag::List(_));
                    self.nested(span.clone(), |reader| {
                        reader.block(tag, span.clone(), &mut blocks)
                    });
                }
                Some(Event::Rule) => blocks.push(Block::Rule),
                _ => break,
            }

            if let Some(quote) = secret.take()
                && blocks.len() == count + 1
                && spills::take_back(&mut blocks, quote, span.clone(), self.body)
            {
                self.report(Problem::warning(msg!("spilled-secret")), span.clone());
                ends_in_secret = true;
            }
            if self.depth == 0 {
                let start = self.body.part(span.clone()).as_typed().span.start;
                self.starts.resize(blocks.len(), start);
            }
            if ends_in_secret {
                secret = Some(span);
            }
        }

        blocks.shrink_to_fit();
        blocks
    }

    /// Says whether it ends in a secret, out of which something may have slipped.
    fn quotation(&mut self, span: Range<usize>, blocks: &mut Vec<Block>) -> bool {
        let inside = self.blocks();
        let location = self.body.part(span);
        let ends_in_secret = notes::push_quote(blocks, inside, &location, self.problems);

        // Another tool's box has an end of its own.
        ends_in_secret && location.as_typed().text().trim_start().starts_with('>')
    }

    fn block(&mut self, tag: Tag<'_>, span: Range<usize>, blocks: &mut Vec<Block>) {
        match tag {
            Tag::Heading { level, id, .. } => {
                let heading = self.heading(level as u8, id.as_deref(), span);
                blocks.push(Block::Heading(Box::new(heading)));
            }
            Tag::CodeBlock(kind) => {
                for block in self.code_block(&kind, span) {
                    push_or_join_row(blocks, block);
                }
            }
            Tag::HtmlBlock => self.html_block(span, blocks),
            Tag::List(start) => {
                let items = self.children(Self::blocks);
                blocks.push(Block::List { start, items });
            }
            Tag::FootnoteDefinition(label) => {
                let footnote = Footnote {
                    label: label.to_lowercase(),
                    blocks: self.blocks(),
                };
                self.footnotes.push(footnote);
            }
            Tag::Table(alignments) => {
                let table = Table {
                    columns: alignments.iter().map(align).collect(),
                    rows: self.children(|reader| reader.children(Self::inlines)),
                };
                blocks.push(Block::Table(Box::new(table)));
            }
            _ => push_paragraph(blocks, self.inlines()),
        }
    }

    /// Any tag that is still here is one that `dialects` could not read, such as a script.
    fn html_block(&mut self, span: Range<usize>, blocks: &mut Vec<Block>) {
        let excerpt = self.excerpt(span.clone());
        let shown = self.without_comments(&excerpt.text, span);
        if shown.trim() == "<br>" {
            return push_paragraph(blocks, vec![Inline::Break]);
        }

        let mut content = Vec::new();
        self.text(&dialects::without_own_marks(&shown), &mut content);
        if shown.contains('<') {
            let mut inside = Vec::new();
            push_paragraph(&mut inside, content);
            blocks.push(Block::For(
                Readers::InDoubt(marked_up(&excerpt.location)),
                inside,
            ));
        } else {
            push_paragraph(blocks, content);
        }
    }

    fn code_block(&mut self, kind: &CodeBlockKind<'_>, span: Range<usize>) -> Vec<Block> {
        let excerpt = self.excerpt(span);
        let info = match kind {
            CodeBlockKind::Fenced(info) => info.trim(),
            CodeBlockKind::Indented => "",
        };
        let (language, attributes) = info.split_once(char::is_whitespace).unwrap_or((info, ""));

        if matches!(language, "math" | "{math}") {
            let formula = Formula::typed(&excerpt.text, true, &excerpt.location, false);
            return vec![Block::Formula(formula)];
        }

        let doubt = (is_directive(language) || !are_understood(attributes))
            .then(|| marked_up(&excerpt.location));
        let blocks = blocks::read(
            language,
            excerpt,
            self.locale,
            self.generator,
            self.problems,
            |caption, locale, problems| read(caption, locale, None, problems),
        );
        match doubt {
            Some(warning) => vec![Block::For(Readers::InDoubt(warning), blocks)],
            None => blocks,
        }
    }
}

/// Whether a fence asks another tool to do something with its lines, rather than to show them.
fn is_directive(language: &str) -> bool {
    let language = language.to_lowercase();
    language.starts_with('{')
        || language.starts_with("ad-")
        || ["quiz", "question", "qcm"]
            .iter()
            .any(|word| language.contains(word))
}

fn align(alignment: &Alignment) -> Align {
    match alignment {
        Alignment::None | Alignment::Left => Align::Left,
        Alignment::Center => Align::Center,
        Alignment::Right => Align::Right,
    }
}

/// Figures, and cards, that follow each other share a row.
fn push_or_join_row(blocks: &mut Vec<Block>, block: Block) {
    match (blocks.last_mut(), block) {
        (Some(Block::Figures(row)), Block::Figures(more)) if share_a_row(row, &more) => {
            row.extend(more);
        }
        (Some(Block::Handouts(row)), Block::Handouts(more)) => row.extend(more),
        (_, block) => blocks.push(block),
    }
}

/// Only still figures stand side by side.
fn share_a_row(row: &[Figure], more: &[Figure]) -> bool {
    let is_still = |figure: &Figure| matches!(figure.content, Picture::Still(_));
    row.iter().chain(more).all(is_still)
}

/// Adds a paragraph, with any displayed formula in it lifted out as a block of its own.
fn push_paragraph(blocks: &mut Vec<Block>, content: Vec<Inline>) {
    if !content.iter().any(is_displayed_formula) {
        push_unless_blank(blocks, content);
        return;
    }

    let mut words = Vec::new();
    for inline in content {
        match inline {
            Inline::Formula(formula) if formula.displayed => {
                push_unless_blank(blocks, std::mem::take(&mut words));
                blocks.push(Block::Formula(formula));
            }
            inline => words.push(inline),
        }
    }
    push_unless_blank(blocks, words);
}

fn is_displayed_formula(inline: &Inline) -> bool {
    matches!(inline, Inline::Formula(formula) if formula.displayed)
}

fn push_unless_blank(blocks: &mut Vec<Block>, content: Vec<Inline>) {
    let paragraph = Block::Paragraph(content);
    if !paragraph.is_blank() {
        blocks.push(paragraph);
    }
}
