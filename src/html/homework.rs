//! The homework page: one file with every sheet of a set, and the site's own exercises.

use std::collections::{BTreeMap, HashMap};

use askama::Template;
use serde::Serialize;

use super::blocks::sheet_html;
use super::bundle::{self, FEATURES};
use super::markup::Markup;
use crate::document::{Block, Homework, ScreenQuestion, ScreenSheet};
use crate::figures;
use crate::locale::{Locale, Patterns};
use crate::problem::msg;

/// Where a copy of the page is opened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PageHome {
    Anywhere,
    /// In a SCORM package, which reports a score.
    Platform,
}

/// `HomeworkData` in the scripts' `types.d.ts`.
#[derive(Serialize)]
struct HomeworkData<'a> {
    set: &'a str,
    title: &'a str,
    lang: &'a str,
    checks: bool,
    platform: bool,
    languages: BTreeMap<&'a str, LanguageData>,
    pieces: Vec<&'a str>,
    sheets: Vec<SheetData<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct LanguageData {
    words: Patterns,
    right_to_left: bool,
}

#[derive(Serialize)]
struct SheetData<'a> {
    number: usize,
    label: &'a str,
    numbered: bool,
    print: &'a str,
    lang: &'a str,
    title: &'a str,
    instructions: &'a str,
    html: Vec<usize>,
    questions: &'a [ScreenQuestion],
}

#[derive(Template)]
#[template(path = "homework/page.html")]
struct HomeworkHtml<'a> {
    homework: &'a Homework,
    style: Markup,
    script: Markup,
    art: Markup,
    data: Markup,
    no_script: String,
}

#[derive(Template)]
#[template(path = "homework/imsmanifest.xml")]
struct ScormManifest<'a> {
    homework: &'a Homework,
}

impl Homework {
    pub fn page(&self, home: PageHome) -> String {
        let keeps_seals = self.checks || home == PageHome::Platform;
        let html = self.sheets.iter().map(|sheet| sheet.html(keeps_seals));
        let html: Vec<String> = html.collect();

        let mut pieces = HtmlPieces::default();
        let sheets = self.sheets.iter().zip(&html);
        let sheets = sheets.map(|(sheet, html)| sheet.data(pieces.places_of(html)));
        let data = HomeworkData {
            set: &self.set,
            title: &self.title,
            lang: self.locale.lang.as_str(),
            checks: self.checks,
            platform: home == PageHome::Platform,
            languages: self.languages(),
            sheets: sheets.collect(),
            pieces: pieces.list,
        };

        let page = HomeworkHtml {
            homework: self,
            style: Markup::trusted(bundle::stylesheet(&FEATURES, "homework.css")),
            script: Markup::trusted(bundle::script(&FEATURES, "homework.js")),
            art: Markup::json(&figures::art()),
            data: Markup::json(&data),
            no_script: self.locale.say(&msg!("homework-no-script")),
        };
        page.to_string()
    }

    /// The name and the text of each file of its SCORM 1.2 package.
    pub fn package(&self) -> [(&'static str, String); 2] {
        [
            (
                "imsmanifest.xml",
                ScormManifest { homework: self }.to_string(),
            ),
            ("index.html", self.page(PageHome::Platform)),
        ]
    }

    fn languages(&self) -> BTreeMap<&str, LanguageData> {
        let own = self.sheets.iter().map(|sheet| &sheet.locale);
        let mut languages = BTreeMap::new();
        for locale in own.chain([&self.locale]) {
            let entry = languages.entry(locale.lang.as_str());
            entry.or_insert_with(|| LanguageData::of(locale));
        }
        languages
    }
}

impl LanguageData {
    fn of(locale: &Locale) -> Self {
        Self {
            words: locale.patterns("script-"),
            right_to_left: locale.lang.is_right_to_left(),
        }
    }
}

impl ScreenSheet {
    /// A program can try every answer against a seal, so a page that checks nothing has none.
    fn html(&self, keeps_seals: bool) -> String {
        let mut sheet = self.document.clone();
        for block in &mut sheet.blocks {
            if let Block::Exercise(exercise) = block
                && !keeps_seals
            {
                exercise.seals.clear();
            }
        }
        sheet_html(&sheet, &self.locale)
    }

    fn data(&self, html: Vec<usize>) -> SheetData<'_> {
        SheetData {
            number: self.number,
            label: &self.label,
            numbered: self.is_numbered,
            print: &self.print,
            lang: self.locale.lang.as_str(),
            title: &self.document.title,
            instructions: &self.document.description,
            html,
            questions: &self.questions,
        }
    }
}

/// A class's sheets share most of their tags, squares and sentences, so each is written once. Older
/// tablets cannot unpack a compressed page.
#[derive(Default)]
struct HtmlPieces<'a> {
    list: Vec<&'a str>,
    places: HashMap<&'a str, usize>,
}

impl<'a> HtmlPieces<'a> {
    fn places_of(&mut self, html: &'a str) -> Vec<usize> {
        // These end a tag, a cell in an exercise's data, and a square in a path.
        let pieces = html.split_inclusive(['>', ']']);
        let pieces = pieces.flat_map(|piece| piece.split_inclusive("zM"));

        let place = |piece: &'a str| {
            *self.places.entry(piece).or_insert_with(|| {
                self.list.push(piece);
                self.list.len() - 1
            })
        };
        pieces.map(place).collect()
    }
}
