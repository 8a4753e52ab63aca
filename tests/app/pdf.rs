//! Reading a PDF back: its text, and where its ink is.

use hayro_interpret::font::Glyph;
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::*;
use kurbo::{Affine, BezPath, Line, Point, Rect, Shape};

const MM: f64 = 72.0 / 25.4;

#[derive(Default)]
pub struct Page {
    /// In drawing order, with no white space, which a PDF does not always store.
    pub text: String,
    /// Width and height, in millimetres.
    pub size: (f64, f64),
    pub images: usize,
    /// Where each letter of `text` starts and ends, by its offset.
    places: Vec<(usize, Line)>,
    ink: Option<Rect>,
}

impl Page {
    /// How far down its ink goes, as a share of its height.
    pub fn fullness(&self) -> f64 {
        self.ink.map_or(0.0, |ink| 1.0 - ink.y0 / MM / self.size.1)
    }
}

pub struct Pdf {
    pub pages: Vec<Page>,
    pub bytes: Vec<u8>,
}

pub fn squeezed(text: &str) -> String {
    text.chars()
        .filter(|&c| !c.is_whitespace() && !matches!(c, '\u{AD}' | '\u{200B}'))
        .collect()
}

impl Pdf {
    pub fn read(bytes: Vec<u8>) -> Self {
        let pdf = hayro_syntax::Pdf::new(bytes.clone()).unwrap();
        let cache = InterpreterCache::new();
        let pages = pdf.pages().iter().map(|source| {
            let (width, height) = source.render_dimensions();
            let mut page = Page {
                size: (f64::from(width) / MM, f64::from(height) / MM),
                ..Page::default()
            };
            let whole = Rect::new(0.0, 0.0, width.into(), height.into());
            interpret_page(
                source,
                &mut Context::new(
                    Affine::IDENTITY,
                    whole,
                    &cache,
                    pdf.xref(),
                    InterpreterSettings::default(),
                ),
                &mut page,
            );
            page
        });
        Self {
            pages: pages.collect(),
            bytes,
        }
    }

    pub fn text(&self) -> String {
        self.pages.iter().map(|page| page.text.as_str()).collect()
    }

    pub fn has(&self, text: &str) -> bool {
        self.text().contains(&squeezed(text))
    }

    /// The numbers, from 1, of the pages that have some text.
    pub fn pages_with(&self, text: &str) -> Vec<usize> {
        self.pages
            .iter()
            .zip(1..)
            .filter(|(page, _)| page.text.contains(&squeezed(text)))
            .map(|(_, number)| number)
            .collect()
    }

    #[track_caller]
    pub fn assert_has(&self, wanted: &[&str]) {
        wanted
            .iter()
            .for_each(|text| assert!(self.has(text), "`{text}` is not in:\n{}", self.text()));
    }

    /// No ink is nearer than this to an edge, from the page with index `from` on.
    #[track_caller]
    pub fn assert_margins(&self, millimetres: f64, covers: usize) {
        let inside = self.pages.iter().zip(1..).take(self.pages.len() - covers);
        for (page, number) in inside.skip(covers) {
            let Some(ink) = page.ink else { continue };
            let least = [
                ink.x0 / MM,
                ink.y0 / MM,
                page.size.0 - ink.x1 / MM,
                page.size.1 - ink.y1 / MM,
            ]
            .into_iter()
            .fold(f64::MAX, f64::min);
            assert!(
                least >= millimetres,
                "page {number} has ink {least:.1} mm from an edge"
            );
        }
    }
}

impl Page {
    /// The number that starts at an offset of the text. It ends where the digits on the page do,
    /// although the next text may start with more.
    pub fn number_at(&self, offset: usize) -> usize {
        const NARROWEST_SPACE: f64 = 1.0;

        let mut digits = String::new();
        let mut last: Option<Point> = None;
        for &(at, place) in self.places.iter().filter(|(at, _)| *at >= offset) {
            let digit = self.text[at..].chars().next().filter(char::is_ascii_digit);
            let is_beside = last.is_none_or(|last| last.distance(place.p0) < NARROWEST_SPACE);
            match digit {
                Some(digit) if is_beside => digits.push(digit),
                _ => break,
            }
            last = Some(place.p1);
        }
        digits.parse().unwrap()
    }

    /// How far from the left some words start, in millimetres.
    pub fn left_of(&self, words: &str) -> f64 {
        let offset = self.text.find(&squeezed(words)).unwrap();
        let (_, place) = self.places.iter().find(|(at, _)| *at == offset).unwrap();
        place.p0.x / MM
    }

    fn mark(&mut self, path: BezPath) {
        if !path.is_empty() {
            self.ink = Some(
                self.ink
                    .map_or(path.bounding_box(), |ink| ink.union(path.bounding_box())),
            );
        }
    }
}

impl<'a> Device<'a> for Page {
    fn draw_path(&mut self, path: &BezPath, transform: Affine, _: &Paint<'a>, _: &PathDrawMode) {
        self.mark(transform * path.clone());
    }

    fn draw_glyph(
        &mut self,
        glyph: &Glyph<'a>,
        transform: Affine,
        own: Affine,
        _: &Paint<'a>,
        _: &GlyphDrawMode,
    ) {
        let letters = squeezed(&match glyph.as_unicode() {
            Some(BfString::Char(c)) => c.to_string(),
            Some(BfString::String(text)) => text,
            None => String::new(),
        });
        if !letters.is_empty() {
            let width = match glyph {
                Glyph::Outline(glyph) => glyph.advance_width().unwrap_or_default(),
                Glyph::Type3(_) => 0.0,
            };
            let baseline = Line::new(Point::ZERO, (f64::from(width), 0.0));
            self.places
                .push((self.text.len(), transform * own * baseline));
            self.text += &letters;
        }

        if let Glyph::Outline(glyph) = glyph {
            self.mark(transform * own * glyph.outline());
        }
    }

    fn draw_image(&mut self, _: Image<'a, '_>, _: Affine) {
        self.images += 1;
    }

    fn set_soft_mask(&mut self, _: Option<SoftMask<'a>>) {}
    fn set_blend_mode(&mut self, _: BlendMode) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn pop_clip_path(&mut self) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}
    fn pop_transparency_group(&mut self) {}
}
