//! What is within a line, and its words alone.

use super::maths::Maths;
use crate::problem::{Location, Problem};

#[derive(Clone, Debug)]
pub enum Inline {
    Text(String),
    Code(String),
    Formula(Box<Formula>),
    Styled(Style, Vec<Inline>),
    /// Words that may hold an answer, and so are for teachers. The warning tells the author.
    InDoubt(Problem, Vec<Inline>),
    Link(Box<Link>),
    /// Its content is its alternative text.
    Image(Box<Link>),
    Break,
    /// A use of the footnote with this label.
    Footnote(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// What is left of a link that leads nowhere.
    Plain,
    Emphasis,
    Strong,
    Struck,
    Underlined,
    Marked,
    Lowered,
    Raised,
}

#[derive(Clone, Debug)]
pub struct Formula {
    pub latex: String,
    pub mathml: String,
    /// Whether it stands on a line of its own.
    pub displayed: bool,
    /// Until it has its MathML.
    pub source: Option<FormulaSource>,
}

#[derive(Clone, Debug)]
pub struct FormulaSource {
    /// As it was typed.
    pub location: Location,
    /// Whether it might be plain text after all, so that a mistake in it is only a warning.
    pub is_guessed: bool,
}

#[derive(Clone, Debug)]
pub struct Link {
    pub target: Target,
    pub title: String,
    pub content: Vec<Inline>,
    /// For an image that is not to have its own.
    pub width: Option<ImageWidth>,
}

#[derive(Clone, Copy, Debug)]
pub enum ImageWidth {
    Pixels(u16),
    /// Of the room that it has.
    Percent(u8),
}

#[derive(Clone, Debug)]
pub enum Target {
    /// A full address, elsewhere.
    Outside(String),
    /// As the author typed it. Publishing turns each into one of the next two, or reports it.
    Unresolved {
        path: String,
        anchor: String,
        location: Location,
        /// Whether it is in another tool's form, and so may name a page in any folder.
        is_guessed: bool,
    },
    /// A page, by its route from the site's root.
    Page {
        route: String,
        anchor: String,
    },
    File {
        route: String,
    },
}

/// The words alone. Anchors are made of this, so it must never change.
pub fn plain_text(inlines: &[Inline]) -> String {
    words(inlines, Formula::plain_text)
}

/// The same for a reader, to whom `x²` is not `x2`.
pub fn readable_text(inlines: &[Inline]) -> String {
    words(inlines, |formula| match Maths::read(&formula.mathml) {
        Ok(maths) => maths.spelled(),
        Err(_) => formula.latex.clone(),
    })
}

fn words(inlines: &[Inline], spell: fn(&Formula) -> String) -> String {
    let mut text = String::new();
    for inline in inlines {
        match inline {
            Inline::Text(own) | Inline::Code(own) => text += own,
            Inline::Formula(formula) => text += &spell(formula),
            Inline::Styled(_, content) => text += &words(content, spell),
            Inline::Link(link) | Inline::Image(link) => text += &words(&link.content, spell),
            Inline::Break => text += " ",
            // Titles and anchors are the same in every edition.
            Inline::InDoubt(..) | Inline::Footnote(_) => {}
        }
    }
    text
}

impl Formula {
    /// One that is still to be converted.
    pub fn typed(latex: &str, displayed: bool, location: &Location, is_guessed: bool) -> Box<Self> {
        Box::new(Self {
            latex: latex.to_owned(),
            mathml: String::new(),
            displayed,
            source: Some(FormulaSource {
                location: location.clone(),
                is_guessed,
            }),
        })
    }

    /// Its symbols without their layout, for anchors and search.
    pub fn plain_text(&self) -> String {
        let symbols: String = self
            .mathml
            .split('<')
            .filter_map(|piece| piece.split_once('>'))
            .map(|(_tag, text)| text)
            .collect();

        symbols
            .replace("&lt;", "<")
            .replace("&gt;", ">")
            .replace("&amp;", "&")
    }
}
