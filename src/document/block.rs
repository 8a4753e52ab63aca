//! Blocks, and the parts that they are made of.

use super::excerpt::Excerpt;
use super::explorer::Explorer;
use super::inline::{Formula, Inline};
use super::play::Play;
use super::readers::Readers;
use super::response::Response;
use super::seal::Seal;
use crate::figures::Drawing;
use crate::input::named;
use crate::problem::Problem;

#[derive(Clone, Debug)]
pub enum Block {
    Heading(Box<Heading>),
    Paragraph(Vec<Inline>),
    /// `start` is the first number of a numbered list.
    List {
        start: Option<u64>,
        items: Vec<Vec<Block>>,
    },
    Quote(Vec<Block>),
    /// Ordinary text that only some readers get. An edition opens it up, or drops it.
    For(Readers, Vec<Block>),
    Code(String),
    Formula(Box<Formula>),
    Table(Box<Table>),
    Rule,
    /// Side by side.
    Figures(Vec<Figure>),
    Note(Box<Note>),
    Exercise(Box<Exercise>),
    Handouts(Vec<Handout>),
    /// The studio, with the author's advice for when it cannot run.
    Studio(Vec<Inline>),
    Practice(Box<Practice>),
}

impl Block {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Paragraph(vec![Inline::Text(text.into())])
    }

    /// Drawings side by side, with no captions.
    pub fn figures(drawings: impl IntoIterator<Item = Drawing>) -> Self {
        let figure = |drawing| Figure {
            id: String::new(),
            number: None,
            caption: Vec::new(),
            content: Picture::Still(drawing),
        };
        Self::Figures(drawings.into_iter().map(figure).collect())
    }

    pub fn heading(level: u8, id: impl Into<String>, text: impl Into<String>) -> Self {
        Self::Heading(Box::new(Heading {
            level,
            id: id.into(),
            content: vec![Inline::Text(text.into())],
            words_for_id: None,
            doubt: None,
        }))
    }

    /// Whether it is a paragraph of nothing but spaces.
    pub fn is_blank(&self) -> bool {
        let is_space =
            |inline: &Inline| matches!(inline, Inline::Text(text) if text.trim().is_empty());
        matches!(self, Self::Paragraph(content) if content.iter().all(is_space))
    }
}

#[derive(Clone, Debug)]
pub struct Heading {
    pub level: u8,
    pub id: String,
    pub content: Vec<Inline>,
    /// What its id is made of, if that is not all of its words.
    pub words_for_id: Option<String>,
    /// The warning for attributes that are not understood, and that may hide its whole section.
    pub doubt: Option<Problem>,
}

named! {
    pub enum Align { Left = "left", Center = "center", Right = "right" }
}

#[derive(Clone, Debug)]
pub struct Table {
    pub columns: Vec<Align>,
    /// The first is the head.
    pub rows: Vec<Vec<Vec<Inline>>>,
}

#[derive(Clone, Debug)]
pub struct Figure {
    pub id: String,
    pub number: Option<usize>,
    pub caption: Vec<Inline>,
    pub content: Picture,
}

#[derive(Clone, Debug)]
pub enum Picture {
    Still(Drawing),
    /// Drawings to step through, each with a sentence.
    Frames(Vec<(Drawing, String)>),
    Play(Box<Play>),
    Explorer(Box<Explorer>),
}

named! {
    pub enum NoteKind {
        Note = "note",
        Tip = "tip",
        Important = "important",
        Warning = "warning",
        Caution = "caution",
        Definition = "definition",
        Theorem = "theorem",
        Proof = "proof",
        Hint = "hint",
        Solution = "solution",
        Teacher = "teacher",
    }
}

impl NoteKind {
    /// Whether pupils must not see it.
    pub fn is_secret(self) -> bool {
        matches!(self, Self::Solution | Self::Teacher)
    }

    /// Whether a page hides it until it is asked for.
    pub fn is_folded(self) -> bool {
        self.is_secret() || self == Self::Hint
    }
}

#[derive(Clone, Debug)]
pub struct Note {
    pub kind: NoteKind,
    pub id: String,
    pub title: Vec<Inline>,
    pub blocks: Vec<Block>,
}

/// A question with its hints and its answer, whether an author wrote it or a generator did.
#[derive(Clone, Debug, Default)]
pub struct Exercise {
    pub id: String,
    pub number: Option<usize>,
    pub title: Vec<Inline>,
    /// Whether the title is its own, rather than its kind's.
    pub has_own_title: bool,
    /// Whether it takes the rest of its page.
    pub fills_page: bool,
    pub code: Option<String>,
    /// Whether only the key may print the code.
    pub code_is_secret: bool,
    /// What it shares with others of its kind, to be printed once above them.
    pub instruction: Option<String>,
    /// On screen, where no rules stand above it.
    pub rule_card: Option<RuleCard>,
    pub prompt: Vec<Block>,
    /// On screen, in place of a prompt that is in the paper's words.
    pub screen_prompt: Option<String>,
    pub figure: Option<Drawing>,
    /// If pupils write in the figure's cells, how many stand side by side. They must then be
    /// printed large enough.
    pub columns_to_write_in: Option<u64>,
    /// On paper, a line to write on after each of these labels.
    pub lines: Vec<String>,
    /// On paper, a further question that asks for reasons.
    pub follow_up: Option<String>,
    /// Whole lines to write on.
    pub ruled_lines: u64,
    pub marks: Option<u64>,
    /// On a feedback slip, how the pupil did.
    pub verdict: String,
    /// On screen, the parts of the answer. There are none if it is for paper only.
    pub responses: Vec<Response>,
    /// For each of those, what can check it once its answer is withheld.
    pub seals: Vec<Seal>,
    pub hints: Vec<Hint>,
    pub solution: Option<Solution>,
    /// For a book, which has no room for every step.
    pub short_solution: Option<Solution>,
}

#[derive(Clone, Debug)]
pub struct RuleCard {
    pub picture: Option<Drawing>,
    /// How to move and how to win.
    pub words: String,
    /// What its terms mean, and how to start.
    pub terms: String,
}

impl Exercise {
    pub fn shorten_solution(&mut self) {
        if self.short_solution.is_some() {
            self.solution = self.short_solution.take();
        }
    }

    pub fn give_title(&mut self, title: &str) {
        self.title = vec![Inline::Text(title.to_owned())];
        self.has_own_title = true;
    }
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub blocks: Vec<Block>,
    /// Whether it gives away part of the answer.
    pub strong: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Solution {
    /// Enough to mark from. Empty if an author wrote the solution.
    pub answer: String,
    /// The answer for a cell of a table: in a few words, or else as a small board.
    pub brief: String,
    pub thumbnail: Option<Drawing>,
    pub figure: Option<Drawing>,
    pub explanation: Vec<Block>,
    /// A model answer to the follow-up.
    pub reason: String,
}

/// A printable thing that a lesson offers. Publishing makes its files and fills in the rest.
#[derive(Clone, Debug)]
pub struct Handout {
    pub source: HandoutSource,
    pub title: String,
    pub thumbnail: String,
    /// A label and a route for each file.
    pub files: Vec<(String, String)>,
    /// The address, from the site's root, that opens its recipe in the studio.
    pub in_studio: Option<String>,
}

#[derive(Clone, Debug)]
pub enum HandoutSource {
    /// With the TOML of its recipe.
    Sheet(Excerpt),
    Kit(Excerpt),
    /// The site's book.
    Book,
}

/// A puzzle book on screen. Publishing makes its puzzles and fills in the route.
#[derive(Clone, Debug)]
pub struct Practice {
    /// The TOML that chooses its puzzles.
    pub recipe: Excerpt,
    /// Whether it opens with a newcomer's first steps.
    pub has_start: bool,
    /// The route of the list of its shelves.
    pub catalogue: String,
}
