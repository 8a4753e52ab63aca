//! Finished figures, and their SVG.
//!
//! The SVG has plain colours, because Typst and resvg print `var()` black; the site restyles it by
//! class. It has no ids, so any number of figures can share a page. All of an ink's shapes are one
//! path, which is far quicker to typeset than an element for each.

use askama::Template;

use super::canvas::{Canvas, Point, Short};
use super::ink::{Ink, Palette};
use crate::games::Size;
use crate::input::Named;

/// The centre of a place where a reader may write, and its name.
pub type Cell = (f64, f64, String);

/// A finished figure.
#[derive(Clone, Debug)]
pub struct Drawing {
    pub width: f64,
    pub height: f64,
    pub alt: String,
    /// How much larger than a board it is printed in a lesson, because its detail is finer.
    pub zoom: f64,
    /// Its board's size, if it is of one board.
    pub board: Option<Size>,
    groups: Vec<Canvas>,
}

impl Canvas {
    pub(super) fn finish(self, width: f64, height: f64, alt: String) -> Drawing {
        Drawing {
            width,
            height,
            alt,
            zoom: 1.0,
            board: None,
            groups: vec![self],
        }
    }
}

#[derive(Template)]
#[template(path = "figures/drawing.svg", escape = "html")]
struct Svg<'a> {
    width: Short,
    height: Short,
    alt: &'a str,
    groups: &'a [Canvas],
    palette: Palette,
}

impl Svg<'_> {
    fn colour(&self, ink: &Ink) -> &'static str {
        ink.colour(self.palette)
    }
}

impl Drawing {
    pub fn svg(&self, palette: Palette) -> String {
        self.render(&self.alt, palette)
    }

    /// For a PDF, which carries the alternative text itself: the drawing without its axis labels,
    /// and those alone.
    ///
    /// Text is most of what an SVG costs to typeset, and apart like this a class's boards all share
    /// one set of labels.
    pub fn layers(&self, palette: Palette) -> (String, Option<String>) {
        let mut body = self.clone();
        for group in &mut body.groups {
            group.labels.retain(|label| label.ink != Ink::Faint);
        }

        let mut axes = self.clone();
        for group in &mut axes.groups {
            group.paths.clear();
            group.labels.retain(|label| label.ink == Ink::Faint);
        }

        let has_axes = axes.groups.iter().any(|group| !group.labels.is_empty());
        (
            body.render("", palette),
            has_axes.then(|| axes.render("", palette)),
        )
    }

    fn render(&self, alt: &str, palette: Palette) -> String {
        Svg {
            width: Short(self.width),
            height: Short(self.height),
            alt,
            groups: &self.groups,
            palette,
        }
        .to_string()
    }

    pub(super) fn zoomed(self, zoom: f64) -> Self {
        Self { zoom, ..self }
    }

    /// Adds another drawing, with its top-left corner at a point.
    pub(super) fn include(&mut self, other: Self, (x, y): Point) {
        for mut group in other.groups {
            group.x += x;
            group.y += y;
            self.groups.push(group);
        }
    }

    /// Drawings side by side, each under its name.
    pub fn side_by_side(parts: Vec<(String, Self)>) -> Self {
        const GAP: f64 = 28.0;
        const HEAD: f64 = 30.0;

        let heights = parts.iter().map(|(_, part)| part.height);
        let height = heights.fold(0.0, f64::max) + HEAD;

        let mut whole = Canvas::default().finish(-GAP, height, String::new());
        for (name, part) in parts {
            let x = whole.width + GAP;
            whole.groups[0].label(Ink::Solid, (x + part.width / 2.0, 13.0), 22.0, &name);
            whole.alt += &format!("{name}. {} ", part.alt);
            whole.width = x + part.width;
            whole.include(part, (x, HEAD));
        }
        whole
    }

    /// The same drawing on white, for a file of its own, which may be shown on any background.
    pub fn on_paper(self) -> Self {
        const MARGIN: f64 = 8.0;

        let (width, height) = (self.width + 2.0 * MARGIN, self.height + 2.0 * MARGIN);
        let mut canvas = Canvas::default();
        canvas.rectangle(Ink::Paper, (0.0, 0.0), width, height);

        let mut page = canvas.finish(width, height, self.alt.clone());
        page.include(self, (MARGIN, MARGIN));
        page
    }
}
