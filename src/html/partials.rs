//! The templates of the blocks that have more to them than one element.

use askama::Template;

use super::markup::Markup;

#[derive(Template)]
#[template(path = "site/blocks/table.html")]
pub(super) struct TableHtml {
    pub head: Vec<CellHtml>,
    pub rows: Vec<Vec<CellHtml>>,
}

pub(super) struct CellHtml {
    pub align: &'static str,
    pub content: Markup,
}

#[derive(Template)]
#[template(path = "site/blocks/figure.html")]
pub(super) struct FigureHtml<'a> {
    pub id: &'a str,
    pub picture: PictureHtml,
    pub label: Option<Markup>,
    pub caption: Markup,
}

pub(super) enum PictureHtml {
    Still {
        drawing: Markup,
    },
    /// Each drawing, with its sentence.
    Frames {
        frames: Vec<(Markup, Markup)>,
    },
    Play {
        still: Markup,
        rules: Markup,
        data: Markup,
    },
    Explorer {
        still: Markup,
        data: Markup,
    },
}

#[derive(Template)]
#[template(path = "site/blocks/practice.html")]
pub(super) struct PracticeHtml {
    pub data: Markup,
    pub no_script: Markup,
}

#[derive(Template)]
#[template(path = "site/blocks/note.html")]
pub(super) struct NoteHtml<'a> {
    pub class: &'static str,
    pub id: &'a str,
    pub label: Markup,
    pub title: Markup,
    pub content: Markup,
}

#[derive(Template)]
#[template(path = "site/blocks/fold.html")]
pub(super) struct FoldHtml<'a> {
    pub class: &'static str,
    pub id: &'a str,
    pub label: Markup,
    pub content: Markup,
}

#[derive(Template)]
#[template(path = "site/blocks/exercise.html")]
pub(super) struct ExerciseHtml<'a> {
    pub id: &'a str,
    pub label: Markup,
    pub title: Markup,
    pub code: Option<&'a str>,
    pub rule: Option<RuleHtml<'a>>,
    pub prompt: Markup,
    pub figure: Option<Markup>,
    /// The parts of its answer, for the scripts.
    pub data: Option<Markup>,
    /// Its hints, then its solution.
    pub folds: Markup,
}

pub(super) struct RuleHtml<'a> {
    pub picture: Option<Markup>,
    pub words: &'a str,
    pub terms: &'a str,
}

#[derive(Template)]
#[template(path = "site/blocks/solution.html")]
pub(super) struct SolutionHtml {
    pub answer: Option<Markup>,
    pub figure: Option<Markup>,
    pub explanation: Markup,
}

#[derive(Template)]
#[template(path = "site/blocks/card.html")]
pub(super) struct CardHtml {
    pub thumbnail: String,
    pub title: Markup,
    /// Each address, with its label.
    pub links: Vec<(Markup, Markup)>,
}

#[derive(Template)]
#[template(path = "site/blocks/way-back.html")]
pub(super) struct WayBackHtml {
    pub number: usize,
    pub label: Markup,
}
