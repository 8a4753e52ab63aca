//! A page's words under each heading, for search.
//!
//! What is folded away is left out: a search result would spoil it.

use crate::document::{Block, Document, Handout, Heading, Inline, Picture, readable_text};
use crate::figures::Drawing;
use crate::html::HeadingDepths;

#[derive(Default)]
pub(super) struct Section {
    pub id: String,
    pub title: String,
    /// A line for each paragraph.
    pub text: String,
    /// Board sizes and puzzle codes, which the text does not show.
    pub keywords: Vec<String>,
}

/// The keywords of the sheet that a card offers.
pub(super) type CardKeywords<'a> = dyn Fn(&Handout) -> Vec<String> + 'a;

pub(super) fn sections(document: &Document, card_keywords: &CardKeywords<'_>) -> Vec<Section> {
    let mut reader = SectionReader {
        done: Vec::new(),
        current: Section {
            text: format!("{}\n", document.description),
            ..Section::default()
        },
        depths: HeadingDepths::default(),
        card_keywords,
    };

    reader.blocks(&document.blocks);
    for footnote in &document.footnotes {
        reader.blocks(&footnote.blocks);
    }

    reader.done.push(reader.current);
    reader.done
}

struct SectionReader<'a> {
    done: Vec<Section>,
    current: Section,
    depths: HeadingDepths,
    card_keywords: &'a CardKeywords<'a>,
}

impl SectionReader<'_> {
    fn blocks(&mut self, blocks: &[Block]) {
        for block in blocks {
            self.block(block);
            self.end_paragraph();
        }
    }

    fn block(&mut self, block: &Block) {
        match block {
            Block::Heading(heading) => self.heading(heading),
            Block::Paragraph(content) => self.inlines(content),
            Block::List { items, .. } => {
                for item in items {
                    self.blocks(item);
                }
            }
            Block::Quote(blocks) | Block::For(_, blocks) => self.blocks(blocks),
            Block::Code(code) => self.words(code),
            Block::Table(table) => {
                for row in &table.rows {
                    for cell in row {
                        self.inlines(cell);
                        self.space();
                    }
                    self.end_paragraph();
                }
            }
            Block::Figures(row) => {
                for figure in row {
                    self.picture(&figure.content);
                    self.inlines(&figure.caption);
                    self.end_paragraph();
                }
            }
            Block::Note(note) if note.kind.is_folded() => {}
            Block::Note(note) => self.titled(&note.title, &note.blocks),
            Block::Exercise(exercise) => {
                self.titled(&exercise.title, &exercise.prompt);
                self.current.keywords.extend(exercise.code.clone());
                if let Some(drawing) = &exercise.figure {
                    self.drawing(drawing);
                }
            }
            Block::Handouts(cards) => {
                for card in cards {
                    self.words(&card.title);
                    self.end_paragraph();
                    self.current.keywords.extend((self.card_keywords)(card));
                }
            }
            Block::Formula(_) | Block::Rule | Block::Practice(_) | Block::Studio(_) => {}
        }
    }

    /// Only the top two depths start a section.
    fn heading(&mut self, heading: &Heading) {
        let depth = self.depths.enter(heading.level);
        if depth >= 2 {
            return self.inlines(&heading.content);
        }

        let next = Section {
            id: heading.id.clone(),
            title: readable_text(&heading.content),
            keywords: Vec::new(),
            text: String::with_capacity(1024),
        };
        self.done.push(std::mem::replace(&mut self.current, next));
    }

    fn picture(&mut self, picture: &Picture) {
        match picture {
            Picture::Frames(frames) => {
                for (drawing, text) in frames {
                    self.drawing(drawing);
                    self.words(text);
                    self.end_paragraph();
                }
            }
            Picture::Still(drawing) => self.drawing(drawing),
            Picture::Play(play) => self.drawing(&play.still),
            Picture::Explorer(_) => {}
        }
    }

    fn drawing(&mut self, drawing: &Drawing) {
        if let Some(size) = drawing.board {
            self.current.keywords.push(size.to_string());
        }
    }

    fn titled(&mut self, title: &[Inline], blocks: &[Block]) {
        self.inlines(title);
        self.end_paragraph();
        self.blocks(blocks);
    }

    fn inlines(&mut self, inlines: &[Inline]) {
        for inline in inlines {
            match inline {
                Inline::Text(text) | Inline::Code(text) => self.words(text),
                Inline::Formula(_) => self.words(&readable_text(std::slice::from_ref(inline))),
                Inline::Styled(_, content) | Inline::InDoubt(_, content) => self.inlines(content),
                Inline::Link(link) => self.inlines(&link.content),
                Inline::Break => self.space(),
                Inline::Image(_) | Inline::Footnote(_) => {}
            }
        }
    }

    fn words(&mut self, text: &str) {
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', text.as_bytes()) {
            self.current.text.push_str(&text[start..end]);
            self.space();
            start = end + 1;
        }
        self.current.text.push_str(&text[start..]);
    }

    fn end_paragraph(&mut self) {
        if !self.current.text.ends_with('\n') {
            self.current.text.push('\n');
        }
    }

    fn space(&mut self) {
        self.current.text.push(' ');
    }
}
