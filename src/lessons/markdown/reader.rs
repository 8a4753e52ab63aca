//! How far the reading of some markdown has got.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::ops::Range;

use pulldown_cmark::{Event, LinkType};

use crate::document::{Align, Block, Excerpt, Footnote, Inline, Style};
use crate::lessons::fences::{BoxHeader, Sign, SignAt};
use crate::locale::Lang;
use crate::problem::{Location, Message, Problem, Problems, msg};

/// How deep notes and lists may nest, and styles within a line. Every later stage recurses over the tree.
pub(super) const DEEPEST: usize = 16;

/// How many parsers may be at work within the first.
pub(super) const MOST_INNER_PARSERS: usize = 4;

/// What works out the parts of a lesson that are not markdown.
pub trait Computer {
    fn lang(&self) -> &Lang;

    /// The blocks for a fence in this language.
    fn fence(&self, language: &str, code: Excerpt, problems: &mut Problems) -> Vec<Block>;

    /// The words for `` `= …` ``.
    fn fact(&self, fact: &str) -> Result<String, Problem>;
}

pub(super) struct MarkdownReader<'a> {
    pub body: &'a Location,
    /// As it was typed.
    pub text: &'a str,
    /// As the parser reads it.
    pub covered: &'a str,
    pub has_templated_address: bool,
    /// Those that are still to come.
    pub signs: VecDeque<SignAt<'a>>,
    /// What is before this offset has been read.
    pub done: usize,

    /// The page is the first.
    pub frames: Vec<BlockFrame<'a>>,
    pub line: OpenLine,
    /// Where each closing tag stands, by its name. It is made when first needed.
    pub closing_tags: Option<HashMap<String, Vec<usize>>>,
    /// How many parsers are at work within the first, on what that took for HTML or code.
    pub inner_parsers: usize,
    pub is_too_deep: bool,

    pub footnotes: Vec<Footnote>,
    /// The offset in the file of each block that is in no other.
    pub starts: Vec<usize>,
    /// Each name that marks a place, with its offset in the file.
    pub places: Vec<(String, usize)>,
    pub computer: &'a dyn Computer,
    pub problems: &'a mut Problems,
}

/// An event, with its span in the body.
pub(super) struct PlacedEvent<'t> {
    pub event: Event<'t>,
    pub span: Range<usize>,
    /// Whether it is text that reads just as it stands.
    pub is_verbatim: bool,
}

/// What ends something that is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Closer {
    Parser,
    Tag(String),
    /// The sign that names this offset.
    Sign(usize),
}

/// A block that is open.
pub(super) struct BlockFrame<'a> {
    pub role: BlockRole<'a>,
    pub closer: Closer,
    pub span: Range<usize>,
    pub blocks: Vec<Block>,
    /// The warning, if it may hide an answer.
    pub doubt: Option<Problem>,
    /// Whether its closer has come, while one of the parser's was still open within it.
    pub is_over: bool,
    /// How many tags of each name are open in it that mean nothing, such as a plain `div`.
    pub wrappers: BTreeMap<String, usize>,
    /// The first of the blocks that were added last, and where they were typed.
    pub latest: (usize, Range<usize>),
    /// Whether those end in a secret, out of which the next may have slipped.
    pub may_spill: bool,
    /// Attributes that wait for the next block.
    pub attributes: Option<(&'a str, Range<usize>)>,
}

pub(super) enum BlockRole<'a> {
    /// Its blocks stand for themselves.
    Plain,
    Note(Callout<'a>),
    /// The title of the note that it is in.
    Summary,
    /// With the number of its next item.
    List(Option<u64>),
    Item,
    Footnote(String),
    Heading(u8, String),
    Table {
        columns: Vec<Align>,
        rows: Vec<Vec<Vec<Block>>>,
        has_merged_cells: bool,
    },
    Row,
    Cell,
}

/// A quotation, a note, or another tool's box.
#[derive(Default)]
pub(super) struct Callout<'a> {
    pub kind: CalloutKind<'a>,
    pub title: Vec<Inline>,
    /// Whether the line that is being read is its title.
    pub awaits_title: bool,
    /// Whether it is in one quotation with a secret that is above it.
    pub follows_secret: bool,
}

#[derive(Default)]
pub(super) enum CalloutKind<'a> {
    #[default]
    Quotation,
    /// The word in one of our own markers.
    Marker(&'a str),
    /// Stack Exchange hides every line of a quotation that starts with `!`.
    Spoiler,
    Foreign(BoxHeader<'a>),
}

/// The paragraph, heading or cell that is being read.
#[derive(Default)]
pub(super) struct OpenLine {
    /// That of each open span comes after what is round it. Its room serves line after line.
    pub content: Vec<Inline>,
    pub spans: Vec<InlineSpan>,
    /// For each tag of the parser's that is open: `None` if it opened a span, or else how many
    /// bytes at its end are text.
    pub delimiters: Vec<Option<usize>>,
    /// `None` until it has something.
    pub start: Option<usize>,
    /// Whether something has been read since the last break.
    pub is_under_way: bool,
    /// The warning, if attributes in it put all of it in doubt.
    pub doubt: Option<Problem>,
    pub has_open_quote: bool,
    /// Where the last link or image ended.
    pub link_end: usize,
    /// Where the last cell ended.
    pub cell_end: usize,
}

/// A span that is open.
pub(super) struct InlineSpan {
    pub role: SpanRole,
    pub closer: Closer,
    /// How many inlines the line had before it.
    pub start: usize,
    pub is_over: bool,
}

pub(super) enum SpanRole {
    Style(Style),
    Link(OpenLink),
    Doubt {
        warning: Problem,
        /// Whether it goes on past the end of its paragraph, until it is closed.
        outlasts: bool,
    },
}

pub(super) struct OpenLink {
    pub address: String,
    pub title: String,
    pub is_image: bool,
    /// `None` if it is not in markdown.
    pub form: Option<LinkType>,
    pub span: Range<usize>,
}

impl OpenLine {
    /// The content of the innermost span.
    pub fn innermost(&mut self) -> &mut [Inline] {
        let start = self.spans.last().map_or(0, |span| span.start);
        &mut self.content[start..]
    }
}

impl<'a> BlockFrame<'a> {
    pub fn new(role: BlockRole<'a>, closer: Closer, span: Range<usize>) -> Self {
        Self {
            role,
            closer,
            span,
            blocks: Vec::new(),
            doubt: None,
            is_over: false,
            wrappers: BTreeMap::new(),
            latest: (0, 0..0),
            may_spill: false,
            attributes: None,
        }
    }
}

impl<'a> MarkdownReader<'a> {
    pub fn top(&mut self) -> &mut BlockFrame<'a> {
        self.frames.last_mut().expect("the page stays open")
    }

    pub fn report(&mut self, problem: impl Into<Problem>, span: Range<usize>) {
        self.problems.add(problem.into().at(&self.body.part(span)));
    }

    pub fn warn(&mut self, message: Message, span: Range<usize>) {
        self.report(Problem::warning(message), span);
    }

    /// Nothing more is read, since no command goes on after an error.
    pub fn refuse_depth(&mut self, span: Range<usize>) {
        if !std::mem::replace(&mut self.is_too_deep, true) {
            self.report(msg!("limit-nesting", limit = DEEPEST), span);
        }
    }

    /// Adds a sign for a place a little further on.
    pub fn expect(&mut self, span: Range<usize>, sign: Sign<'a>) {
        let index = self
            .signs
            .partition_point(|other| other.span.start < span.start);
        self.signs.insert(index, SignAt { span, sign });
    }

    /// The rest of a line from an offset on, cut at a length.
    pub fn rest_of_line(&self, start: usize, longest: usize) -> &'a str {
        let rest = &self.text[start..];
        let rest = &rest[..rest.floor_char_boundary(longest)];
        &rest[..memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len())]
    }

    /// Lets links find the section that a stretch is in, or the one that it stands right above.
    pub fn mark_place(&mut self, name: &str, span: Range<usize>) {
        let after = &self.text[span.end..];
        let next = match after.strip_prefix("</") {
            Some(tag) => tag
                .trim_start_matches(char::is_alphanumeric)
                .trim_start_matches('>'),
            None => after,
        };
        let next = next.trim_start();
        let is_above_heading = next.starts_with('#') && !self.line.is_under_way;
        let offset = if is_above_heading {
            self.text.len() - next.len()
        } else {
            span.start
        };
        self.places
            .push((name.to_owned(), self.body.span.start + offset));
    }
}

/// Whether no empty line is between two stretches.
pub(super) fn touches(text: &str, first: &Range<usize>, second: &Range<usize>) -> bool {
    let end = first.start + text[first.clone()].trim_end().len();
    let between = text.get(end..second.start).unwrap_or_default();
    let mut lines = between
        .split_inclusive('\n')
        .skip(1)
        .filter(|line| line.ends_with('\n'));
    lines.all(|line| line.contains(|c: char| c != '>' && !c.is_whitespace()))
}
