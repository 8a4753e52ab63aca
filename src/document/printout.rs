//! Documents gathered for one PDF, with how they go on paper.

use std::collections::HashMap;
use std::sync::Arc;

use super::tree::Document;
use crate::figures::{Drawing, Palette};
use crate::input::{Named, named};
use crate::locale::Locale;
use crate::problem::{Message, msg};

/// The bytes of each image that a printout may show, by route.
pub type Images = HashMap<String, Vec<u8>>;

named! {
    pub enum Paper { A4 = "a4", Letter = "letter", A5 = "a5", A3 = "a3" }
}

impl Paper {
    /// Its width and height in millimetres, upright.
    pub fn size(self) -> (f64, f64) {
        match self {
            Self::A4 => (210.0, 297.0),
            Self::Letter => (215.9, 279.4),
            Self::A5 => (148.0, 210.0),
            Self::A3 => (297.0, 420.0),
        }
    }

    /// As people write it: "A4", "Letter".
    pub fn label(self) -> String {
        let (initial, rest) = self.name().split_at(1);
        initial.to_uppercase() + rest
    }
}

named! {
    pub enum KeyStyle { Compact = "compact", Explained = "explained", Table = "table" }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct PageSetup {
    pub paper: Paper,
    /// Of each sheet, which may be half of the paper.
    pub landscape: bool,
    /// Whether two sheets share the paper, to be cut apart.
    pub two_up: bool,
    pub large_print: bool,
    pub palette: Palette,
    /// Whether each sheet is padded to an even number of pages, so that two pupils never share a
    /// leaf.
    pub two_sided: bool,
    /// Whether a book's pages go two to a side, to be folded.
    pub booklet: bool,
}

impl PageSetup {
    /// No paper is twice the size of Letter in most schools, so its booklet has half-size pages.
    pub fn is_half_size(self) -> bool {
        self.two_up || (self.booklet && self.paper == Paper::Letter)
    }

    pub fn folding_advice(self) -> Message {
        let sheet = match self.paper {
            Paper::A5 => Paper::A4,
            Paper::A4 | Paper::A3 => Paper::A3,
            Paper::Letter => Paper::Letter,
        };
        msg!("booklet-advice", paper = sheet.label())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Sheets,
    Key(KeyStyle),
    Hints,
    /// A slip for each pupil who has handed in.
    Feedback,
    /// What a class's work shows, for its teacher.
    Report,
    Book,
    Kit,
    /// One figure, on a page of its own size.
    Figure,
}

named! {
    /// What a document is to the book that it is in.
    pub enum BookRole {
        Chapter = "chapter",
        Introduction = "introduction",
        Appendix = "appendix",
        Part = "part",
        Puzzles = "puzzles",
        Hints = "hints",
        Solutions = "solutions",
        Teacher = "teacher",
        Index = "index",
    }
}

/// One pupil's sheet, or one chapter.
#[derive(Clone)]
pub struct PrintPart {
    pub document: Document,
    pub locale: Locale,
    pub pupil: String,
    /// The pupil's, in a set for several.
    pub class: String,
    /// Its version or number in a set; its chapter's number in a book.
    pub mark: String,
    /// For a key's table: the levels of its puzzles.
    pub levels: String,
    /// Whether this pupil has large print, whatever the others have.
    pub large_print: bool,
    pub link: Option<SheetLink>,
    pub secret: Option<SecretBoxes>,
    pub role: BookRole,
    /// The terms that it gives a book's index, and is the first place to look for.
    pub terms: Vec<String>,
    /// The page of the site that it is, so that links to that page can lead here.
    pub route: String,
}

impl PrintPart {
    pub fn new(document: Document, locale: &Locale) -> Self {
        Self {
            document,
            locale: locale.clone(),
            pupil: String::new(),
            class: String::new(),
            mark: String::new(),
            levels: String::new(),
            large_print: false,
            link: None,
            secret: None,
            role: BookRole::Chapter,
            terms: Vec::new(),
            route: String::new(),
        }
    }
}

/// The way from a printed sheet to the same sheet on screen.
#[derive(Clone)]
pub struct SheetLink {
    pub address: String,
    pub code: Drawing,
    pub caption: String,
}

/// Where a pupil spells a sheet's secret word.
#[derive(Clone, serde::Serialize)]
pub struct SecretBoxes {
    pub title: String,
    pub instruction: String,
    pub letters: usize,
}

named! {
    /// What a book has besides its chapters, hints and solutions. Bare, it has only its covers. Light,
    /// it has one page more, for its contents and introduction. Full, it has a page for each of those
    /// and for its imprint, and an index.
    pub enum Trim { Bare = "bare", Light = "light", Full = "full" }
}

/// All of a book that is no chapter.
#[derive(Clone)]
pub struct BookCovers {
    pub trim: Trim,
    /// It stands on the front cover.
    pub piece: Drawing,
    pub author: String,
    pub colophon: Vec<String>,
    /// The paragraphs of the back cover.
    pub blurb: Vec<String>,
    /// Whether it has to have a certain number of pages, so that none may be left blank at its end.
    pub is_counted: bool,
    /// Pages of boards to play on, between the puzzles and their hints.
    pub play_pages: usize,
    pub play_title: String,
    pub play_rules: String,
    pub play_board: Drawing,
}

/// What a kit has besides its rules card.
#[derive(Clone)]
pub struct KitPages {
    /// The side of a square, in millimetres.
    pub square: f64,
    /// The board's parts, each with its caption.
    pub tiles: Vec<(Drawing, String)>,
    pub tiles_sideways: bool,
    /// Each thing to cut out, and how many.
    pub cut_outs: Vec<(Drawing, u64)>,
    pub tournaments: Vec<Tournament>,
}

#[derive(Clone, serde::Serialize)]
pub struct Tournament {
    pub title: String,
    pub players: u64,
    /// Who plays whom in each round. The first of a pair starts.
    pub rounds: Vec<Vec<[u64; 2]>>,
}

#[derive(Clone)]
pub struct Printout {
    pub title: String,
    /// At the foot of each page of a key; on the cover of a book.
    pub footer: String,
    pub layout: Layout,
    pub setup: PageSetup,
    pub locale: Locale,
    pub covers: Option<BookCovers>,
    pub kit: Option<KitPages>,
    pub parts: Vec<PrintPart>,
    /// In a key, what holds for every sheet.
    pub notes: Option<PrintPart>,
    pub images: Arc<Images>,
    /// The JSON that a key carries.
    pub record: Option<Arc<str>>,
}

impl Printout {
    /// With no parts yet.
    pub fn new(title: String, layout: Layout, setup: PageSetup, locale: &Locale) -> Self {
        Self {
            title,
            footer: String::new(),
            layout,
            setup,
            locale: locale.clone(),
            covers: None,
            kit: None,
            parts: Vec::new(),
            notes: None,
            images: Arc::default(),
            record: None,
        }
    }
}
