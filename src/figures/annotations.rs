//! What is added to the cells of a finished figure: a secret word's letters, a pupil's marks, or how
//! many pupils went wrong there.

use super::canvas::{CELL, Canvas, Point};
use super::drawing::{Cell, Drawing};
use super::ink::Ink;

#[derive(Clone, Copy)]
pub enum Annotation {
    Letter(char),
    /// A frame.
    RightMark,
    /// A frame that is struck through, so that it needs no colour.
    WrongMark,
    Count(usize),
}

impl Drawing {
    pub fn annotate<'a>(&mut self, annotations: impl IntoIterator<Item = (&'a Cell, Annotation)>) {
        let mut canvas = Canvas::default();
        for (&(x, y, _), annotation) in annotations {
            canvas.annotate((x, y), annotation);
        }
        self.include(
            canvas.finish(self.width, self.height, String::new()),
            (0.0, 0.0),
        );
    }
}

impl Canvas {
    fn annotate(&mut self, (x, y): Point, annotation: Annotation) {
        const FRAME: f64 = CELL - 6.0;

        match annotation {
            Annotation::Letter(letter) => {
                let corner = (x - 11.5, y - 11.5);
                self.circle(Ink::Halo, corner, 6.8);
                self.label(Ink::Accent, corner, 14.0, letter);
            }
            Annotation::RightMark => self.square(Ink::Arrow, (x, y), FRAME),
            Annotation::WrongMark => {
                let half = FRAME / 2.0;
                self.square(Ink::Arrow, (x, y), FRAME);
                self.line(Ink::Arrow, (x - half, y - half), (x + half, y + half));
            }
            Annotation::Count(count) => {
                let corner = (x + 9.0, y - 9.0);
                self.circle(Ink::Halo, corner, 10.0);
                self.circle(Ink::Rim, corner, 10.0);
                self.label(Ink::Accent, corner, 16.0, count.to_string());
            }
        }
    }
}
