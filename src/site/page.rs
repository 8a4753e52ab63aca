//! A whole page: the body in its frame.

use askama::Template;

use super::StudioFrame;
use crate::document::Document;
use crate::html::{BlockWriter, ContentsEntry, InlineWriter, Markup, contents};
use crate::locale::Locale;
use crate::problem::msg;

/// What a language's pages all share.
pub struct SiteFrame {
    pub title: String,
    pub footer: String,
    pub home: String,
    pub logo: String,
    /// With a slash at its end.
    pub base_url: Option<String>,
    /// The start of each search file's route.
    pub search: String,
}

/// The frame's own words, looked up once rather than for every page.
pub struct Words {
    skip: String,
    menu: String,
    turn: String,
    previous: String,
    next: String,
    contents: String,
}

impl Words {
    pub fn new(locale: &Locale) -> Self {
        Self {
            skip: locale.say(&msg!("site-skip")),
            menu: locale.say(&msg!("site-menu")),
            turn: locale.say(&msg!("site-turn")),
            previous: locale.say(&msg!("site-previous")),
            next: locale.say(&msg!("site-next")),
            contents: locale.say(&msg!("site-contents")),
        }
    }
}

#[derive(Clone, Copy)]
pub struct NavLink<'a> {
    pub key: &'a str,
    pub route: &'a str,
    pub title: &'a str,
    pub description: &'a str,
    pub current: bool,
    /// Whether pupils do not get it.
    pub is_withheld: bool,
}

pub struct Translation<'a> {
    pub route: &'a str,
    pub lang: &'a str,
    pub name: &'a str,
}

/// Where a page stands among the others. Only a section's own page lists all that is in it.
#[derive(Default)]
pub struct Surroundings<'a> {
    pub menu: Vec<NavLink<'a>>,
    pub translations: Vec<Translation<'a>>,
    pub section: Option<NavLink<'a>>,
    pub lesson_label: Option<String>,
    pub children: Vec<NavLink<'a>>,
    pub previous: Option<NavLink<'a>>,
    pub next: Option<NavLink<'a>>,
}

pub struct HtmlPage<'a> {
    /// Its name, which its translations share.
    pub key: &'a str,
    pub route: &'a str,
    /// What leads from this page to the site's root.
    pub root: &'a str,
    pub document: &'a Document,
    pub locale: &'a Locale,
    pub site: &'a SiteFrame,
    pub words: &'a Words,
    pub around: Surroundings<'a>,
    /// If any page of the site has the studio.
    pub studio: Option<&'a StudioFrame>,
    pub preview: Option<PreviewBar>,
}

/// Above each page of a preview.
#[derive(Template)]
#[template(path = "site/preview-bar.html")]
pub struct PreviewBar {
    pub words: String,
    /// What the mark means, in the view that has it.
    pub mark: Option<String>,
    /// The address and the label of the link to the other view.
    pub switch: Option<(String, String)>,
}

#[derive(Template)]
#[template(path = "site/page.html")]
struct PageHtml<'a> {
    page: &'a HtmlPage<'a>,
    /// Empty unless the title has maths in it.
    rich_title: Markup,
    body: &'a Markup,
    contents: Vec<ContentsEntry<'a>>,
}

impl HtmlPage<'_> {
    pub fn render(&self) -> String {
        let write_studio = |otherwise: Markup, out: &mut Markup| {
            let studio = self
                .studio
                .expect("a site with a studio block has its frame");
            studio.write(self.locale, self.root, otherwise, out);
        };
        let body = BlockWriter::body(
            self.document,
            self.route,
            self.root,
            self.locale,
            &write_studio,
        );
        let page = PageHtml {
            page: self,
            rich_title: InlineWriter::new(self.route, self.root, &[])
                .markup(&self.document.rich_title),
            body: &body,
            contents: contents(self.document),
        };

        let mut html = String::with_capacity(body.len() + 4096);
        page.render_into(&mut html)
            .expect("a string takes any text");
        html
    }
}

/// The page for a wrong address, where nothing tells how far the site's root is. So it has its own
/// styles, and a script that looks for the root.
#[derive(Template)]
#[template(path = "site/not-found.html")]
pub struct NotFoundPage<'a> {
    /// For each language, the main one first: its locale and its frame.
    pub languages: Vec<(&'a Locale, &'a SiteFrame)>,
}

impl NotFoundPage<'_> {
    fn title(locale: &Locale) -> String {
        locale.say(&msg!("not-found-title"))
    }

    fn text(locale: &Locale) -> String {
        locale.say(&msg!("not-found-text"))
    }

    fn way_home(locale: &Locale) -> String {
        locale.say(&msg!("not-found-home"))
    }
}

/// What leads from a route to the site's root.
pub fn root_of(route: &str) -> String {
    "../".repeat(route.matches('/').count())
}

#[derive(Template)]
#[template(path = "site/sitemap.xml")]
struct Sitemap<'a> {
    base_url: &'a str,
    routes: Vec<&'a str>,
}

pub fn sitemap(base_url: &str, routes: Vec<&str>) -> String {
    Sitemap { base_url, routes }.to_string()
}
