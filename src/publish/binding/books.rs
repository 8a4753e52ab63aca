//! A folder of lessons as a book.

use std::sync::Arc;

use rayon::prelude::*;

use crate::book::{Book, part_page};
use crate::document::{BookRole, Images, Paper, PrintPart};
use crate::host::AllCores;
use crate::lessons::{InBook, Standing};
use crate::locale::Lang;
use crate::maker::{MadeBook, fitted};
use crate::print::{self, Fonts};
use crate::problem::{Arg, Problem, Problems, msg};
use crate::publish::folder::outline::SiteOutline;
use crate::publish::folder::pages::SourcePage;
use crate::publish::folder::settings::MAIN_LANGUAGE;
use crate::publish::linking::copies::CopiedFile;
use crate::publish::pictures::images;
use crate::publish::pictures::safe_images::cleaned;
use crate::publish::site::Site;
use crate::puzzles::{Generator, PuzzleOptions};
use crate::worksheets::{Plan, SheetSettings};

/// How a folder is to be set as a book, where that differs from its settings.
#[derive(Default)]
pub struct BookOptions {
    pub lang: Option<Lang>,
    pub flags: SheetSettings,
    pub generator: Option<Generator>,
}

/// Where a language's book is published.
pub struct BookRoutes {
    pub pdf: String,
    pub thumbnail: String,
}

impl BookRoutes {
    pub fn new(lang: &Lang) -> Self {
        let tag = lang.as_str().to_lowercase();
        Self {
            pdf: format!("book-{tag}.pdf"),
            thumbnail: format!("book-{tag}.png"),
        }
    }
}

impl Site {
    /// The folder as a book.
    pub fn book(&self, options: &BookOptions, fonts: &Fonts) -> Result<MadeBook, Problems> {
        let language = match &options.lang {
            Some(lang) => self.book_language(lang)?,
            None => MAIN_LANGUAGE,
        };

        let locale = &self.outlines[language].locale;
        let book = Book {
            images: self.book_images().into(),
            ..self.unset_book(language, options)
        };
        let mut printout = fitted(book, locale, fonts, &AllCores)?;
        let mut simplified = Problems::default();
        let mut book = MadeBook::typeset(&printout, fonts).or_else(|failure| {
            simplified = self.simplify_failures(&mut printout, fonts);
            if simplified.is_empty() {
                return Err(self.at_book_settings(failure));
            }
            MadeBook::typeset(&printout, fonts)
        })?;

        if !book.pages.unprintable.is_empty() {
            let located = self.locate_letters(&printout, &book.pages.unprintable);
            if !located.is_empty() {
                book.warnings = located;
            }
        }
        book.warnings.add(simplified);
        Ok(book)
    }

    /// The first page of a language's book.
    pub fn cover(&self, language: usize) -> Result<print::Page, Problems> {
        let empty = Book {
            lessons: Vec::new(),
            puzzles: None,
            ..self.unset_book(language, &BookOptions::default())
        };
        let printout = empty
            .deal(&self.outlines[language].locale, &AllCores)?
            .whole()?;
        let pages = print::typeset(&printout, Fonts::built_in())?;
        Ok(pages.first())
    }

    /// What no lesson is to blame for comes from the chapters of puzzles.
    fn at_book_settings(&self, problems: Problems) -> Problems {
        match &self.settings.book {
            Some(plan) => problems.at(plan.origin.location_of(&["size"])),
            None => problems,
        }
    }

    fn unset_book(&self, language: usize, options: &BookOptions) -> Book {
        let outline = &self.outlines[language];
        let lang = &outline.locale.lang;
        let wording = self.settings.wording(lang);

        let mut own = self
            .settings
            .book
            .as_ref()
            .map(|plan| plan.settings.clone())
            .unwrap_or_default();
        // Like the site's, the book's own title gives way to a translation.
        if self.settings.has_own_title(lang) {
            own.title = None;
            own.instructions = None;
        }
        let is_booklet = options.flags.book.booklet.or(own.book.booklet) == Some(true);
        let of_site = SheetSettings {
            // A site's A4 is a booklet's sheet, and not its page.
            paper: (self.settings.paper).filter(|&paper| paper == Paper::Letter || !is_booklet),
            ..SheetSettings::default()
        };
        let settings = options.flags.clone().or(own).or(of_site);

        let seed = settings.seed.as_deref().unwrap_or_default();
        let of_folder = Generator::of_folder(self.settings.generator, seed);

        Book {
            title: settings.title().unwrap_or(&outline.frame.title).to_owned(),
            subtitle: settings
                .instructions()
                .unwrap_or(&wording.description)
                .to_owned(),
            author: settings
                .book
                .author
                .clone()
                .unwrap_or(wording.author.clone()),
            notice: wording.footer.clone(),
            website: self.settings.base_url.clone(),
            pages: settings.book.pages.map(|pages| pages as usize),
            images: Arc::default(),
            edition: self.edition,
            setup: settings.book_setup(),
            lessons: self.book_lessons(outline),
            puzzles: self.settings.book.clone().map(|plan| Plan {
                settings,
                options: PuzzleOptions {
                    generator: options.generator.or(plan.options.generator).or(of_folder),
                    ..plan.options
                },
                ..plan
            }),
        }
    }

    fn book_language(&self, lang: &Lang) -> Result<usize, Problem> {
        if let Some(language) = self.settings.index_of(lang) {
            return Ok(language);
        }

        let languages = &self.settings.languages;
        if languages.len() == 1 && self.pages.iter().any(|page| page.locale.lang == *lang) {
            return Ok(MAIN_LANGUAGE);
        }

        Err(Problem::error(msg!(
            "no-such-language",
            lang = lang.as_str(),
            languages = Arg::choice(languages.iter().map(Lang::as_str))
        )))
    }

    fn book_lessons(&self, outline: &SiteOutline) -> Vec<PrintPart> {
        let pages: Vec<&SourcePage> = outline
            .order
            .iter()
            .map(|&index| &self.pages[index])
            .filter(|page| {
                page.front.in_book != InBook::No && page.front.standing != Standing::Private
            })
            .collect();

        // Where the lessons are in sections, the pages after them at the top level are a guide or
        // a glossary.
        let last_lesson = pages.iter().rposition(|page| page.key.contains('/'));
        let role = |position: usize| match last_lesson {
            _ if pages[position].front.in_book == InBook::Introduction => BookRole::Introduction,
            Some(last) if position > last => BookRole::Appendix,
            _ => BookRole::Chapter,
        };

        let mut parts = Vec::new();
        for (position, page) in pages.iter().enumerate() {
            if let Some(title) = &page.front.book_part {
                parts.push(part_page(title.clone(), &page.locale));
            }

            let terms = page
                .front
                .book_index
                .split(',')
                .map(str::trim)
                .filter(|term| !term.is_empty());
            // A preview has kept some passages closed, to mark them.
            let mut document = page.document.clone();
            document.open_passages(&|_| true);

            parts.push(PrintPart {
                role: role(position),
                terms: terms.map(|term| term.replace('\'', "’")).collect(),
                route: page.route.clone(),
                ..PrintPart::new(document, &page.locale)
            });
        }
        parts
    }

    fn book_images(&self) -> Images {
        let image = |file: &CopiedFile| {
            let path = self.folder.join(&file.path);
            let bytes = cleaned(&path, images::for_print(&path)?).ok()?;
            Some((file.route.clone(), bytes))
        };
        self.files.par_iter().filter_map(image).collect()
    }
}
