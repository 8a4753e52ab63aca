//! What the templates read as `data.json`.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::document::{Maths, SecretBoxes, Tournament};

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct PrintData<'a> {
    pub layout: TemplateName,
    pub title: &'a str,
    pub footer: &'a str,
    /// What to call the record, if there is one to attach.
    pub record: Option<String>,
    pub lang: &'a str,
    pub words: PrintWords,
    #[serde(flatten)]
    pub geometry: PageGeometry,
    pub least_cell: f64,
    pub large: bool,
    pub grey: bool,
    pub two_sided: bool,
    pub two_up: bool,
    pub fonts: Vec<&'a str>,
    pub pages_before: usize,
    pub least_pages: usize,
    /// Whether the printout has more than one part, though this run may not.
    pub several: bool,
    pub covers: Option<CoversData<'a>>,
    pub kit: Option<KitData<'a>>,
    pub parts: Vec<PartData<'a>>,
    /// What a key says once, after its last part.
    pub notes: Vec<BlockData<'a>>,
    pub hints: Vec<BackChapter<'a>>,
    pub solutions: Vec<BackChapter<'a>>,
    pub teacher: Vec<BackChapter<'a>>,
    pub index: Vec<IndexEntry>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum TemplateName {
    Sheets,
    Compact,
    Explained,
    Table,
    Hints,
    Feedback,
    Report,
    Book,
    Kit,
    Figure,
}

/// In millimetres, for one sheet, which may be half of the paper.
#[derive(Serialize)]
pub(super) struct PageGeometry {
    pub width: f64,
    pub height: f64,
    pub margin: f64,
    /// The margin on the side of a book's spine.
    pub binding: f64,
}

#[derive(Serialize)]
pub(super) struct PrintWords {
    pub name: String,
    pub date: String,
    pub working: String,
    pub key: String,
    pub hints: String,
    pub contents: String,
    pub page: String,
    pub total: String,
    pub sheet: String,
    pub level: String,
    pub reasons: String,
    pub answer: String,
    pub no_answer: String,
    pub hint: String,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct CoversData<'a> {
    pub trim: &'static str,
    pub booklet: bool,
    pub piece: DrawingData<'a>,
    pub author: &'a str,
    pub colophon: &'a [String],
    pub blurb: &'a [String],
    pub is_counted: bool,
    pub play_pages: usize,
    pub play_title: &'a str,
    pub play_rules: &'a str,
    pub play_board: DrawingData<'a>,
}

#[derive(Serialize)]
pub(super) struct KitData<'a> {
    pub square: f64,
    pub tiles: Vec<(DrawingData<'a>, &'a str)>,
    pub sideways: bool,
    pub cut_outs: Vec<(DrawingData<'a>, u64)>,
    pub tournaments: &'a [Tournament],
    pub words: BTreeMap<&'static str, String>,
}

#[derive(Serialize)]
pub(super) struct PartData<'a> {
    pub title: &'a str,
    /// The index's anchors for its title.
    pub mentions: Vec<InlineData<'a>>,
    /// The title again, if it has maths in it.
    pub rich_title: Vec<InlineData<'a>>,
    pub description: &'a str,
    pub details: &'a [(String, String)],
    pub pupil: &'a str,
    pub class: &'a str,
    pub mark: &'a str,
    pub levels: &'a str,
    pub link: Option<LinkData<'a>>,
    pub secret: Option<&'a SecretBoxes>,
    pub role: &'static str,
    pub lang: &'a str,
    pub anchor: Option<String>,
    pub words: PrintWords,
    pub blocks: Vec<BlockData<'a>>,
}

#[derive(Serialize)]
pub(super) struct LinkData<'a> {
    pub address: &'a str,
    pub code: DrawingData<'a>,
    pub caption: &'a str,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum BlockData<'a> {
    Heading {
        /// `None` for one that is only set in bold, and is no part of the outline.
        level: Option<usize>,
        anchor: Option<String>,
        content: Vec<InlineData<'a>>,
    },
    Paragraph {
        /// Whether it stays with what follows.
        leads: bool,
        content: Vec<InlineData<'a>>,
    },
    List {
        start: Option<u64>,
        items: Vec<Vec<BlockData<'a>>>,
    },
    Quote {
        blocks: Vec<BlockData<'a>>,
    },
    Code {
        text: String,
    },
    Formula(FormulaData<'a>),
    Table {
        columns: Vec<&'static str>,
        /// The sum of each column's longest word.
        letters: usize,
        long: bool,
        rows: Vec<Vec<Vec<InlineData<'a>>>>,
    },
    Rule,
    Figures {
        figures: Vec<FigureData<'a>>,
    },
    Note {
        kind: &'static str,
        label: String,
        anchor: Option<String>,
        title: Vec<InlineData<'a>>,
        /// Whether it may be split between pages.
        long: bool,
        blocks: Vec<BlockData<'a>>,
    },
    Exercise(Box<ExerciseData<'a>>),
    /// What is left of a note that has gone to the back of a book.
    Pointer {
        anchor: String,
        refers: Vec<(String, String)>,
    },
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum InlineData<'a> {
    Code {
        text: String,
    },
    Formula(FormulaData<'a>),
    Styled {
        style: &'static str,
        content: Vec<InlineData<'a>>,
    },
    Link {
        to: String,
        /// Whether `to` is a label in the book, rather than an address.
        inside: bool,
        content: Vec<InlineData<'a>>,
    },
    Image {
        file: String,
        alt: String,
        points: Option<f64>,
        percent: Option<u8>,
        /// Whether it stands among words, or in a link.
        inline: bool,
    },
    Break,
    /// A place that the index leads to.
    Anchor {
        label: String,
    },
    Footnote {
        label: String,
        blocks: Vec<BlockData<'a>>,
    },
    FootnoteAgain {
        label: String,
    },
    #[serde(untagged)]
    Text(String),
}

#[derive(Serialize)]
pub(super) struct FormulaData<'a> {
    pub maths: Maths,
    pub alt: &'a str,
}

#[derive(Serialize)]
pub(super) struct DrawingData<'a> {
    pub svg: String,
    pub axes: Option<String>,
    pub zoom: f64,
    pub alt: &'a str,
    pub width: f64,
    pub height: f64,
}

#[derive(Serialize)]
pub(super) struct FigureData<'a> {
    pub anchor: Option<String>,
    pub label: Option<String>,
    pub caption: Vec<InlineData<'a>>,
    #[serde(flatten)]
    pub picture: PictureData<'a>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum PictureData<'a> {
    Still { drawing: DrawingData<'a> },
    Frames { frames: Vec<FrameData<'a>> },
}

#[derive(Serialize)]
pub(super) struct FrameData<'a> {
    pub drawing: DrawingData<'a>,
    pub text: &'a str,
}

/// Each layout is given only the parts that it prints.
#[derive(Serialize)]
pub(super) struct ExerciseData<'a> {
    pub anchor: Option<String>,
    pub number: Option<String>,
    /// Whether it is a puzzle, rather than a written question or an empty board.
    pub puzzle: bool,
    pub code: Option<&'a str>,
    pub title: Vec<InlineData<'a>>,
    /// Whether the title is its own.
    pub titled: bool,
    pub fills_page: bool,
    pub instruction: Option<&'a str>,
    pub prompt: Vec<BlockData<'a>>,
    /// About how many characters its questions have.
    pub letters: usize,
    /// Whether pupils write on the figure.
    pub written: bool,
    pub lines: &'a [String],
    pub follow_up: Option<&'a str>,
    pub ruled_lines: u64,
    pub marks: Option<u64>,
    pub verdict: &'a str,
    pub long: bool,
    pub figure: Option<DrawingData<'a>>,
    pub hints: Vec<Vec<BlockData<'a>>>,
    pub solution: Option<SolutionData<'a>>,
    /// In a book, the words and the label that lead to its hints and to its solution.
    pub refers: Vec<(String, String)>,
}

#[derive(Default, Serialize)]
pub(super) struct SolutionData<'a> {
    pub answer: &'a str,
    pub reason: &'a str,
    pub figure: Option<DrawingData<'a>>,
    pub explanation: Vec<BlockData<'a>>,
}

/// A chapter's hints or solutions, at the back of a book.
#[derive(Serialize)]
pub(super) struct BackChapter<'a> {
    pub mark: &'a str,
    pub title: &'a str,
    pub role: &'static str,
    pub entries: Vec<BackEntry<'a>>,
}

#[derive(Serialize)]
pub(super) struct BackEntry<'a> {
    pub anchor: String,
    /// The label of its exercise.
    pub exercise: Option<String>,
    pub number: String,
    pub title: Vec<InlineData<'a>>,
    #[serde(flatten)]
    pub content: SolutionData<'a>,
}

#[derive(Serialize)]
pub(super) struct IndexEntry {
    pub term: String,
    /// The letter that it is listed under.
    pub initial: String,
    /// The label of each place, and whether that is the main one.
    pub places: Vec<(String, bool)>,
}
