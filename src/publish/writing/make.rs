//! Making the files of a job.

use super::jobs::Job;
use super::routes::{NOT_FOUND, PREVIEW, SITEMAP, STYLESHEET, words_route};
use crate::document::{Block, Document, Inline, Link, Target};
use crate::figures::{self, Palette};
use crate::input::read_bytes;
use crate::output::Put;
use crate::print::Fonts;
use crate::problem::{Problem, Problems, msg};
use crate::publish::binding::books::{BookOptions, BookRoutes};
use crate::publish::folder::outline::SiteOutline;
use crate::publish::folder::pages::SourcePage;
use crate::publish::linking::copies::CopiedFile;
use crate::publish::pictures::images;
use crate::publish::pictures::safe_images::cleaned;
use crate::publish::site::Site;
use crate::site::{self, HtmlPage, NotFoundPage, Surroundings, Words};

/// In pixels.
const PREVIEW_WIDTH: u32 = 1200;

impl Site {
    /// Makes a job's files, and returns its warnings.
    pub fn run(&self, job: Job, put: &Put<'_>) -> Result<Problems, Problems> {
        match job {
            Job::Preview => self.make_preview(put)?,
            Job::Assets => self.make_assets(put)?,
            Job::Studio => {
                for (route, bytes) in self.studio_files() {
                    put(&route, &bytes)?;
                }
            }
            Job::Pages { language, batch } => {
                self.make_pages(&self.outlines[language], batch, put)?;
            }
            Job::Unlisted(index) => {
                let page = &self.pages[index];
                let outline = &self.outlines[page.language];
                self.make_page(page, outline, self.around_unlisted(outline), put)?;
            }
            Job::Search(language) => self.make_search(&self.outlines[language], put)?,
            Job::Practice(index) => self.practice[index].make(put)?,
            Job::File(index) => self.make_copy(&self.files[index], put)?,
            Job::Sheet(index) => return self.sheets[index].make(put),
            Job::Kit(index) => self.kits[index].make(put)?,
            Job::Cover(language) => {
                let routes = BookRoutes::new(&self.outlines[language].locale.lang);
                put(&routes.thumbnail, &self.cover(language)?.thumbnail()?)?;
            }
            Job::Book(language) => return self.make_book(&self.outlines[language], put),
        }
        Ok(Problems::default())
    }

    fn make_preview(&self, put: &Put<'_>) -> Result<(), Problem> {
        if self.author_supplies(PREVIEW) {
            return Ok(());
        }

        let main = self.main_outline();
        let drawing = figures::link_preview(&main.frame.title, &main.locale)?;
        let png = figures::png(&drawing.svg(Palette::Colour), PREVIEW_WIDTH)?;
        put(PREVIEW, &png)
    }

    fn make_assets(&self, put: &Put<'_>) -> Result<(), Problem> {
        let texts = [
            (STYLESHEET, self.settings.theme.stylesheet()),
            (SITEMAP, self.sitemap()),
            (NOT_FOUND, self.not_found_page()),
        ];
        let mut files = Vec::from(site::FIXED_ASSETS.map(|(route, make)| (route, make())));
        for (route, text) in texts {
            files.push((route, text.into_bytes().into()));
        }

        for (route, bytes) in files {
            if !self.author_supplies(route) {
                put(route, &bytes)?;
            }
        }

        for locale in self.locales() {
            put(&words_route(locale), site::words_script(locale).as_bytes())?;
        }
        Ok(())
    }

    fn make_pages(
        &self,
        outline: &SiteOutline,
        batch: usize,
        put: &Put<'_>,
    ) -> Result<(), Problem> {
        for position in outline.positions(batch) {
            let page = &self.pages[outline.order[position]];
            self.make_page(page, outline, self.around(outline, position), put)?;
        }
        Ok(())
    }

    fn make_page(
        &self,
        page: &SourcePage,
        outline: &SiteOutline,
        around: Surroundings<'_>,
        put: &Put<'_>,
    ) -> Result<(), Problem> {
        let words = if page.locale.lang == outline.locale.lang {
            &outline.words
        } else {
            &Words::new(&page.locale)
        };

        let html = HtmlPage {
            key: &page.key,
            route: &page.route,
            root: &site::root_of(&page.route),
            document: &page.document,
            locale: &page.locale,
            site: &outline.frame,
            words,
            around,
            studio: self.studio.as_ref(),
            preview: self.preview_bar(page),
        };
        let html = html.render();
        for route in page.routes() {
            put(route, html.as_bytes())?;
        }
        Ok(())
    }

    fn make_copy(&self, file: &CopiedFile, put: &Put<'_>) -> Result<(), Problem> {
        let path = self.folder.join(&file.path);
        let mut bytes = read_bytes(&path, images::FILE_LIMIT)?;
        if images::needs_converting(&file.path) {
            bytes = images::as_png(&path, &bytes)?;
        } else if !file.path.starts_with("static/") {
            bytes = cleaned(&path, bytes)?;
        }
        put(&file.route, &bytes)
    }

    fn make_book(&self, outline: &SiteOutline, put: &Put<'_>) -> Result<Problems, Problems> {
        let lang = &outline.locale.lang;
        let options = BookOptions {
            lang: Some(lang.clone()),
            ..BookOptions::default()
        };
        let book = self.book(&options, Fonts::built_in())?;

        put(&BookRoutes::new(lang).pdf, &book.pdf)?;
        Ok(book.warnings)
    }

    fn sitemap(&self) -> String {
        let base_url = self.settings.base_url.as_deref().unwrap_or_default();
        let routes = self
            .outlines
            .iter()
            .flat_map(|outline| &outline.order)
            .map(|&index| self.pages[index].route.as_str());
        site::sitemap(base_url, routes.collect())
    }

    /// A host shows this page at any depth, so its links start from the path of `base-url` if
    /// there is one.
    fn not_found_page(&self) -> String {
        let main = self.main_outline();
        let Some(root) = self.settings.base_url.as_deref().and_then(path_of_address) else {
            let languages = self
                .outlines
                .iter()
                .map(|outline| (&outline.locale, &outline.frame));
            return NotFoundPage {
                languages: languages.collect(),
            }
            .to_string();
        };

        let document = Document {
            title: main.locale.say(&msg!("not-found-title")),
            blocks: self.outlines.iter().map(way_home).collect(),
            ..Document::default()
        };

        let page = HtmlPage {
            key: "404",
            route: NOT_FOUND,
            root,
            document: &document,
            locale: &main.locale,
            site: &main.frame,
            words: &main.words,
            around: self.around_unlisted(main),
            studio: None,
            preview: None,
        };
        page.render()
    }
}

/// What follows the host: `/course/` in `https://example.org/course/`.
fn path_of_address(address: &str) -> Option<&str> {
    let (start, _) = address.match_indices('/').nth(2)?;
    Some(&address[start..])
}

/// A paragraph that leads a lost reader to a language's home page.
fn way_home(outline: &SiteOutline) -> Block {
    let locale = &outline.locale;
    let link = Link {
        target: Target::Page {
            route: outline.frame.home.clone(),
            anchor: String::new(),
        },
        title: String::new(),
        content: vec![Inline::Text(locale.say(&msg!("not-found-home")))],
        width: None,
    };

    Block::Paragraph(vec![
        Inline::Text(locale.say(&msg!("not-found-text")) + " "),
        Inline::Link(Box::new(link)),
    ])
}
