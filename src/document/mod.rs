//! Everything that a reader sees, as a tree that both the site and print render.
//!
//! The pupils' edition is a filter on this tree, so no renderer can leak an answer.

mod block;
mod edition;
mod excerpt;
mod explorer;
mod homework;
mod inline;
mod maths;
mod numbering;
mod passages;
mod play;
mod printout;
mod readers;
mod response;
mod seal;
mod tokens_view;
mod tree;
mod walk;
mod weight;

pub use block::{
    Align, Block, Exercise, Figure, Handout, HandoutSource, Heading, Hint, Note, NoteKind, Picture,
    Practice, RuleCard, Solution, Table,
};
pub use edition::Edition;
pub use excerpt::Excerpt;
pub use explorer::Explorer;
pub use homework::{Homework, ScreenQuestion, ScreenSheet};
pub use inline::{
    Formula, FormulaSource, ImageWidth, Inline, Link, Style, Target, plain_text, readable_text,
};
pub use maths::Maths;
pub use play::{Graph, Play};
pub use printout::{
    BookCovers, BookRole, Images, KeyStyle, KitPages, Layout, PageSetup, Paper, PrintPart,
    Printout, SecretBoxes, SheetLink, Tournament, Trim,
};
pub use readers::Readers;
pub use response::{MarkStyle, MovedPiece, MovesAsked, Response};
pub use seal::{Seal, digest};
pub use tree::{Document, Footnote};
pub use walk::{walk_blocks, walk_inlines, walk_line};
pub use weight::weight;
