//! The fonts for print, and which characters they have.

use std::sync::{Arc, Mutex, OnceLock};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use typst::foundations::Bytes;
use typst::text::{Font, FontBook, FontFlags, FontInfo, FontStyle, FontWeight};
use typst::utils::LazyHash;

#[derive(Clone, Default)]
pub struct Fonts {
    faces: Vec<Arc<Face>>,
    pub(super) book: LazyHash<FontBook>,
    /// The first font that was asked for and not there. Typst then tries others in its place, which
    /// are not really needed.
    missing: Arc<Mutex<Option<usize>>>,
}

struct Face {
    info: FontInfo,
    /// Empty until it has been fetched.
    font: OnceLock<Font>,
}

/// What is known of some fonts without their files. It is enough to choose among them just as if
/// they were all there, so a browser need only fetch those that are used.
#[derive(Deserialize, Serialize)]
pub struct FontCatalogue(Vec<FontInfo>);

impl FontCatalogue {
    /// For each font, whether every sheet uses it: the upright text, and the face of codes.
    pub fn on_every_sheet(&self) -> impl Iterator<Item = bool> {
        let text_family = self.0.first().map(|info| &info.family);
        self.0.iter().map(move |info| {
            let is_text = Some(&info.family) == text_family;
            let is_code = info.flags.contains(FontFlags::MONOSPACE)
                && info.variant.weight == FontWeight::REGULAR;
            (is_text || is_code) && info.variant.style == FontStyle::Normal
        })
    }
}

impl Fonts {
    #[cfg(feature = "app")]
    pub fn built_in() -> &'static Self {
        static BUILT_IN: OnceLock<Fonts> = OnceLock::new();
        BUILT_IN.get_or_init(|| {
            Self::of(
                crate::figures::fonts::all()
                    .map(Bytes::new)
                    .flat_map(faces_in)
                    .collect(),
            )
        })
    }

    fn of(faces: Vec<Arc<Face>>) -> Self {
        let book = FontBook::from_infos(faces.iter().map(|face| face.info.clone()));
        Self {
            book: LazyHash::new(book),
            faces,
            missing: Arc::default(),
        }
    }

    /// These fonts and those in a file, for the letters that these lack; `None` if the file holds
    /// no font.
    pub fn with(&self, file: Vec<u8>) -> Option<Self> {
        let more = faces_in(Bytes::new(file));
        (!more.is_empty()).then(|| Self::of([self.faces.clone(), more].concat()))
    }

    pub fn catalogue(&self) -> FontCatalogue {
        FontCatalogue(self.faces.iter().map(|face| face.info.clone()).collect())
    }

    /// Fonts whose files are yet to come. Pages are only right if
    /// [`Fonts::take_missing`] has nothing after they were set.
    pub fn to_come(catalogue: FontCatalogue) -> Self {
        let face = |info| {
            Arc::new(Face {
                info,
                font: OnceLock::new(),
            })
        };
        Self::of(catalogue.0.into_iter().map(face).collect())
    }

    /// The place in the catalogue of a font that has been missed since the last call.
    pub fn take_missing(&self) -> Option<usize> {
        self.missing.lock().expect("no holder panics").take()
    }

    /// Takes the file of the font at a place in the catalogue, unless it is some other file.
    pub fn supply(&self, index: usize, file: Vec<u8>) -> Option<()> {
        let face = self.faces.get(index)?;
        let font = Font::new(Bytes::new(file), 0).filter(|font| *font.info() == face.info)?;
        face.font.get_or_init(|| font);
        Some(())
    }

    pub(super) fn font(&self, index: usize) -> Option<Font> {
        let font = self.faces.get(index)?.font.get().cloned();
        if font.is_none() {
            self.missing
                .lock()
                .expect("no holder panics")
                .get_or_insert(index);
        }
        font
    }

    /// The families for text, in the order in which they are tried.
    pub fn families(&self) -> Vec<&str> {
        let families = self
            .faces
            .iter()
            .map(|face| face.info.family.as_str())
            .unique();
        families
            .sorted_by_key(|family| family.ends_with("Math") || family.ends_with("Mono"))
            .collect()
    }

    pub(super) fn has(&self, c: char) -> bool {
        // A font may draw these, but PDF/UA forbids them.
        let is_forbidden = matches!(c, '\u{E000}'..='\u{F8FF}' | '\u{FEFF}' | '\u{F0000}'..);
        let is_drawn = || (self.faces.iter()).any(|face| face.info.coverage.contains(c.into()));
        c.is_ascii() || (!is_forbidden && is_drawn())
    }

    /// The characters of some text that cannot be printed, each once.
    pub fn lacks(&self, text: &str) -> String {
        text.chars().filter(|&c| !self.has(c)).unique().collect()
    }
}

fn faces_in(file: Bytes) -> Vec<Arc<Face>> {
    let face = |font: Font| Face {
        info: font.info().clone(),
        font: font.into(),
    };
    Font::iter(file).map(face).map(Arc::new).collect()
}
