//! What each of the parser's events does, and each sign that stands among them.

use std::ops::Range;

use pulldown_cmark::{Alignment, Event, OffsetIter, Options, Parser, Tag, TagEnd};

use super::inline::with_addresses;
use super::reader::{
    BlockFrame, BlockRole, Callout, CalloutKind, Closer, Computer, MarkdownReader, OpenLine,
    PlacedEvent, SpanRole,
};
use crate::document::{Align, Block, Document, Excerpt, Formula, Inline, Style};
use crate::lessons::doubts::marked_up;
use crate::lessons::fences::{self, BoxHeader, Covered, Opening, Sign, SignAt};
use crate::problem::{Location, Problems, msg};

/// What the parser reads beyond CommonMark. Its sub- and superscripts are left off: `2^3^` is arithmetic.
const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_SMART_PUNCTUATION)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_MATH)
    .union(Options::ENABLE_WIKILINKS)
    .union(Options::ENABLE_DEFINITION_LIST);

/// In bytes. A title is read as markdown of its own, and may hold a box with a title.
const LONGEST_TITLE: usize = 300;

pub struct Reading {
    /// With nothing but its blocks and footnotes, and no MathML yet.
    pub document: Document,
    /// Each name that marks a place, with its offset in the file.
    pub places: Vec<(String, usize)>,
}

pub fn read(body: &Location, computer: &dyn Computer, problems: &mut Problems) -> Reading {
    let Covered {
        text: covered,
        signs,
        has_templated_address,
    } = fences::cover(body, problems);
    let mut reader = MarkdownReader {
        body,
        text: body.text(),
        covered: &covered,
        has_templated_address,
        signs: with_addresses(signs, &covered).into(),
        done: 0,
        frames: vec![BlockFrame::new(BlockRole::Plain, Closer::Parser, 0..0)],
        line: OpenLine::default(),
        closing_tags: None,
        inner_parsers: 0,
        is_too_deep: false,
        footnotes: Vec::new(),
        starts: Vec::new(),
        places: Vec::new(),
        computer,
        problems,
    };

    reader.read_events(EventSource::new(&covered, None, false));
    reader.pass_signs(covered.len());
    reader.end_line();
    reader.close_frames_from(1);

    let mut blocks = std::mem::take(&mut reader.top().blocks);
    blocks.shrink_to_fit();
    let document = Document {
        blocks,
        starts: reader.starts,
        footnotes: reader.footnotes,
        ..Document::default()
    };
    Reading {
        document,
        places: reader.places,
    }
}

/// The events of the body, or of an excerpt from it.
pub(super) struct EventSource<'t> {
    parsed: &'t str,
    events: OffsetIter<'t>,
    excerpt: Option<&'t Excerpt>,
    /// Whether it stands between two tags, and so its paragraph is part of a longer one.
    is_among_tags: bool,
}

impl<'t> EventSource<'t> {
    fn new(parsed: &'t str, excerpt: Option<&'t Excerpt>, is_among_tags: bool) -> Self {
        Self {
            parsed,
            events: Parser::new_ext(parsed, OPTIONS).into_offset_iter(),
            excerpt,
            is_among_tags,
        }
    }

    fn next(&mut self, body: &Location) -> Option<PlacedEvent<'t>> {
        let (event, mut span) = self.events.next()?;
        let is_verbatim = matches!(&event, Event::Text(text) | Event::Html(text) if self.parsed.get(span.clone()) == Some(text));
        if let Some(excerpt) = self.excerpt {
            span = excerpt.span_within(span, body);
        }
        Some(PlacedEvent {
            event,
            span,
            is_verbatim,
        })
    }

    /// The events up to the end of the block of code or HTML that has just started.
    fn pieces(&mut self, body: &Location) -> Vec<PlacedEvent<'t>> {
        let pieces = std::iter::from_fn(|| self.next(body));
        pieces
            .take_while(|piece| !matches!(piece.event, Event::End(_)))
            .collect()
    }
}

impl<'a> MarkdownReader<'a> {
    /// Reads as markdown what the parser took for code or for HTML.
    pub fn read_excerpt(&mut self, excerpt: &Excerpt, is_among_tags: bool) {
        self.inner_parsers += 1;
        self.read_events(EventSource::new(
            &excerpt.text,
            Some(excerpt),
            is_among_tags,
        ));
        self.inner_parsers -= 1;
    }

    fn read_events(&mut self, mut source: EventSource<'_>) {
        while let Some(PlacedEvent {
            event,
            span,
            is_verbatim,
        }) = source.next(self.body)
        {
            if self.is_too_deep {
                return;
            }
            let is_whole = matches!(
                event,
                Event::Rule
                    | Event::End(
                        TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell | TagEnd::Heading(_)
                    )
            );
            self.pass_signs(if is_whole { span.end } else { span.start });

            match event {
                Event::Start(Tag::HtmlBlock) => {
                    let pieces = source.pieces(self.body);
                    let html = self.gathered(self.covered, pieces, span);
                    self.html_block(&html, source.is_among_tags);
                }
                Event::Start(Tag::CodeBlock(kind)) => {
                    self.code_block(&kind, source.pieces(self.body), span)
                }
                Event::Start(tag) => self.start(tag, span),
                Event::End(TagEnd::Paragraph) if source.is_among_tags => {}
                Event::End(tag) => self.end(tag, span),
                // It may be the cover of a sign.
                Event::Rule if self.done <= span.start => self.add_alone(Block::Rule, span),
                Event::Text(_) if is_verbatim => self.line_text(span),
                event => self.inline(event, span),
            }
        }
    }

    fn start(&mut self, tag: Tag<'_>, span: Range<usize>) {
        let role = match tag {
            Tag::Paragraph | Tag::DefinitionList | Tag::DefinitionListTitle => return,
            Tag::BlockQuote(_) => BlockRole::Note(Callout::default()),
            Tag::List(start) => BlockRole::List(start),
            // It is the cover of a box that is marked by its indentation.
            Tag::Item
                if self.text[span.clone()]
                    .trim_start()
                    .starts_with(['!', '?', '=']) =>
            {
                BlockRole::Plain
            }
            Tag::Item | Tag::DefinitionListDefinition => BlockRole::Item,
            Tag::FootnoteDefinition(label) => BlockRole::Footnote(label.to_lowercase()),
            Tag::Heading { level, id, .. } => {
                BlockRole::Heading(level as u8, id.as_deref().unwrap_or_default().to_owned())
            }
            Tag::Table(alignments) => BlockRole::Table {
                columns: alignments.iter().map(align).collect(),
                rows: Vec::new(),
                has_merged_cells: false,
            },
            Tag::TableHead | Tag::TableRow => BlockRole::Row,
            Tag::TableCell => BlockRole::Cell,
            inline => return self.start_inline(inline, span),
        };
        self.open(role, Closer::Parser, span);
    }

    fn end(&mut self, tag: TagEnd, span: Range<usize>) {
        match tag {
            TagEnd::Paragraph | TagEnd::DefinitionList | TagEnd::DefinitionListTitle => {
                return self.end_line();
            }
            TagEnd::Emphasis
            | TagEnd::Strong
            | TagEnd::Strikethrough
            | TagEnd::Link
            | TagEnd::Image => {
                return self.end_inline(span);
            }
            TagEnd::TableRow => self.report_spare_cells(span.end),
            _ => {}
        }

        self.close_parsers_frame();
        self.line.cell_end = span.end;
    }

    /// Markdown drops the cells of a row that has more than the table's first.
    fn report_spare_cells(&mut self, row_end: usize) {
        let span = self.line.cell_end..row_end;
        let spare = self.text.get(span.clone()).unwrap_or_default();
        if spare.contains(|c: char| c != '|' && !c.is_whitespace()) {
            self.warn(msg!("spare-cells"), span);
        }
    }

    /// Takes the signs that are before an offset. One for a line was in no text, and so is dropped.
    pub fn pass_signs(&mut self, limit: usize) {
        while let Some(next) = self
            .signs
            .pop_front_if(|next| next.span.start < limit || next.span.end <= limit)
        {
            if !matches!(
                next.sign,
                Sign::Words(_) | Sign::Address(_) | Sign::Formula { .. }
            ) {
                self.take_sign(next);
            }
        }
    }

    pub fn take_sign(&mut self, SignAt { span, sign }: SignAt<'a>) {
        let is_passed = span.start < self.done;
        match sign {
            Sign::Address(_) if self.is_in_link() => return,
            Sign::Words(_) | Sign::Address(_) | Sign::Formula { .. } if is_passed => return,
            Sign::Nothing => {}
            Sign::Words(words) => self.push_text(&words, span.start),
            Sign::Address(scheme) => self.bare_address(scheme, span.clone()),
            Sign::Formula {
                latex,
                displayed,
                is_guessed,
            } => {
                let formula =
                    Formula::typed(&latex, displayed, &self.body.part(span.clone()), is_guessed);
                self.push(Inline::Formula(formula), span.start);
            }
            Sign::Code(code) => self.foreign_code(&code, span.clone()),
            Sign::Figure {
                address,
                words,
                width,
                caption,
            } => {
                self.foreign_image(address, words, width, span.clone());
                self.end_paragraph();
                let caption = self.title(caption, span.clone());
                caption
                    .into_iter()
                    .for_each(|inline| self.push(inline, span.start));
            }
            Sign::Place(name) => self.mark_place(name, span.clone()),
            Sign::Attributes(list) => self.block_attributes(list, span.clone()),
            Sign::Opens(Opening::Box(header)) => {
                self.open_box(header, Closer::Sign(span.start), span.clone())
            }
            Sign::Opens(Opening::Heading(level)) => {
                self.open(
                    BlockRole::Heading(level, String::new()),
                    Closer::Sign(span.start),
                    span.clone(),
                );
            }
            Sign::Opens(Opening::Doubt) => {
                self.open_doubt(Closer::Sign(span.start), span.clone(), true)
            }
            Sign::Closes(start) => {
                self.close(&Closer::Sign(start));
            }
        }

        self.done = self.done.max(span.end);
        // Words on either side of a line that is covered as a rule are two paragraphs.
        if self.covered[span].starts_with("___") {
            self.end_line();
        }
    }

    pub fn open_box(&mut self, header: BoxHeader<'a>, closer: Closer, span: Range<usize>) {
        if !self.is_for_words_only() {
            let callout = Callout {
                title: self.title(header.title, span.clone()),
                kind: CalloutKind::Foreign(header),
                ..Callout::default()
            };
            self.open(BlockRole::Note(callout), closer, span);
        } else if header.meaning().is_none_or(|meaning| meaning.is_secret()) {
            self.open_doubt(closer, span, true);
        } else {
            self.open_span(SpanRole::Style(Style::Plain), closer, span);
        }
    }

    pub fn open_doubt(&mut self, closer: Closer, span: Range<usize>, outlasts: bool) {
        let warning = marked_up(&self.body.part(span.clone()));
        self.open_span(SpanRole::Doubt { warning, outlasts }, closer, span);
    }

    /// A line of markdown that stands within a sign.
    fn title(&mut self, title: &str, sign: Range<usize>) -> Vec<Inline> {
        if title.is_empty() {
            return Vec::new();
        }

        if title.len() <= LONGEST_TITLE {
            let blocks = read(
                &self.body.part(sign).find(title),
                self.computer,
                self.problems,
            )
            .document
            .blocks;
            if let Ok([Block::Paragraph(content)]) = <[Block; 1]>::try_from(blocks) {
                return content;
            }
        }
        // Such as "1. The start", which markdown takes for a list.
        vec![Inline::Text(title.to_owned())]
    }
}

fn align(alignment: &Alignment) -> Align {
    match alignment {
        Alignment::None | Alignment::Left => Align::Left,
        Alignment::Center => Align::Center,
        Alignment::Right => Align::Right,
    }
}
