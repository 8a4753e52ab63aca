//! Finished figures, and their SVG.
//!
//! The SVG has plain colours, because Typst and resvg print `var()` black; the site restyles it by
//! class. It has no ids, so any number of figures can share a page. All of an ink's shapes are one
//! path, which is far quicker to typeset than an element for each.

use askama::Template;

use super::canvas::{Anchor, Canvas, Point, Short};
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

    /// A drawing, if there is one, over some words, and a note in small type.
    pub fn captioned(figure: Option<Self>, words: &str, note: &str) -> Self {
        const FONT: f64 = 16.0;
        const LINE: f64 = 20.0;
        const LEAST_WIDTH: f64 = 340.0;

        let width = figure
            .as_ref()
            .map_or(0.0, |figure| figure.width)
            .max(LEAST_WIDTH);
        let mut y = figure.as_ref().map_or(0.0, |figure| figure.height + 6.0);

        // Figures are laid out without fonts, so this allows for the widest that a reader may have.
        let mut canvas = Canvas::default();
        for line in wrapped(words, (width / (0.5 * FONT)) as usize) {
            canvas.text(Ink::Solid, (0.0, y + LINE / 2.0), FONT, Anchor::Start, line);
            y += LINE;
        }
        for line in wrapped(&note.replace('-', "- "), (width / 8.0) as usize) {
            canvas.text(
                Ink::Faint,
                (width, y + 8.0),
                11.0,
                Anchor::End,
                line.replace("- ", "-"),
            );
            y += 14.0;
        }

        let mut drawing = canvas.finish(width, y, words.to_owned());
        if let Some(figure) = figure {
            drawing.alt = format!("{} {words}", figure.alt);
            let left = (width - figure.width) / 2.0;
            drawing.include(figure, (left, 0.0));
        }
        drawing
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

/// Lines of up to so many characters. The name of a square is never split.
pub(super) fn wrapped(text: &str, longest: usize) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in text.split([' ', '\n']).filter(|word| !word.is_empty()) {
        match words.last_mut() {
            Some(last) if last.starts_with('(') && last.ends_with(',') && !last.contains(')') => {
                *last += &format!(" {word}");
            }
            _ => words.push(word.to_owned()),
        }
    }

    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < longest => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word),
        }
    }
    lines
}
