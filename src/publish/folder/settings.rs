//! `wythoff.toml`, and the author's message files.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Mutex;

use itertools::Itertools;

use super::scan::Listing;
use crate::book::{SHEET_KEYS, unused_settings};
use crate::document::{Edition, Paper};
use crate::input::{Fields, Parse, read_text};
use crate::locale::{Lang, Languages, Locale, Notation};
use crate::problem::{Location, Problem, Problems, msg};
use crate::puzzles::Generator;
use crate::site::Theme;
use crate::worksheets::{Plan, Recipe};

pub const SETTINGS: &str = "wythoff.toml";

/// The version that `init` writes. A folder that names none is of version 1, and may need `upgrade`.
pub const FORMAT: u64 = 2;

/// The index of the main language among a site's languages.
pub const MAIN_LANGUAGE: usize = 0;

/// The settings that differ from one language to the next.
#[derive(Clone, Debug, Default)]
pub struct SiteWording {
    pub title: Option<String>,
    pub description: String,
    pub footer: String,
    /// For its book.
    pub author: String,
}

impl SiteWording {
    fn read(fields: &mut Fields, defaults: &Self) -> Self {
        let title = fields
            .prose("title")
            .filter(|title| !title.trim().is_empty());
        let description = fields.prose("description");
        let footer = fields.prose("footer");
        let author = fields.prose("author");

        Self {
            title: title.or(defaults.title.clone()),
            description: description.unwrap_or(defaults.description.clone()),
            footer: footer.unwrap_or(defaults.footer.clone()),
            author: author.unwrap_or(defaults.author.clone()),
        }
    }
}

#[derive(Default)]
pub struct Settings {
    /// The main one first. Empty until the lessons are read, if the file names none.
    pub languages: Vec<Lang>,
    pub edition: Edition,
    /// Whether pupils may read what only looks like an answer.
    pub shows_doubtful: bool,
    /// For every block that names none.
    pub generator: Option<Generator>,
    pub notation: Notation,
    pub paper: Option<Paper>,
    /// With a slash at its end.
    pub base_url: Option<String>,
    /// Its path within the folder.
    pub logo: Option<String>,
    pub theme: Theme,
    pub book: Option<Plan>,
    /// The file that they were read from.
    pub text: String,
    wording: SiteWording,
    translations: BTreeMap<Lang, SiteWording>,
    locales: BTreeMap<Lang, Locale>,
    /// The text of the author's message files.
    messages: BTreeMap<Lang, String>,
    /// Those of single pages, made when first needed.
    others: Mutex<BTreeMap<Lang, Locale>>,
}

impl Settings {
    pub fn read(folder: &Path, listing: &Listing, problems: &mut Problems) -> Self {
        let mut settings = Self::default();
        settings.read_toml(folder, listing, problems);
        settings.read_messages(folder, listing, problems);
        settings
    }

    pub fn messages(&self) -> &BTreeMap<Lang, String> {
        &self.messages
    }

    fn read_toml(&mut self, folder: &Path, listing: &Listing, problems: &mut Problems) {
        let Some(on_disk) = listing.get(SETTINGS) else {
            return;
        };
        let Some(file) = read_file(&folder.join(on_disk), problems) else {
            return;
        };
        let Some(mut fields) = problems.keep(Fields::toml(&file)) else {
            return;
        };

        self.text = file.text().to_owned();
        self.read_fields(&mut fields, listing);
        if let Some(css) = fields.checked("css", |path: String| listed(&path, listing))
            && let Some(file) = read_file(&folder.join(&listing[&css]), problems)
        {
            self.theme.extra = file.text().to_owned();
        }
        problems.add(fields.into_problems());
    }

    fn read_fields(&mut self, fields: &mut Fields, listing: &Listing) {
        self.wording = SiteWording::read(fields, &SiteWording::default());

        let several = fields.get::<Vec<Lang>>("languages");
        let single = fields.get::<Lang>("lang").map(|lang| vec![lang]);
        self.languages = several.or(single).unwrap_or_default();

        fields.number("format", 1..=FORMAT);
        self.edition = fields.get("edition").unwrap_or_default();
        self.shows_doubtful = fields.get("show-doubtful").unwrap_or(false);
        self.generator = fields.get("generator");

        self.notation = fields.get("notation").unwrap_or_default();
        self.paper = fields.get("paper");
        self.base_url = fields.get("base-url").map(|BaseUrl(address)| address);
        self.logo = fields.checked("logo", |path: String| listed(&path, listing));
        self.theme.light = fields.get("colour");
        self.theme.dark = fields.get("dark-colour");

        for mut table in fields.tables("translation") {
            let wording = SiteWording::read(&mut table, &self.wording);
            if let Some(lang) = table.require("lang").get::<Lang>("lang") {
                self.translations.insert(lang, wording);
            }
            fields.absorb(table);
        }

        if let Some(table) = fields.tables("book").pop() {
            self.book = read_book(table, &mut fields.problems);
        }
    }

    fn read_messages(&mut self, folder: &Path, listing: &Listing, problems: &mut Problems) {
        const FOLDER: &str = "messages/";
        for (path, on_disk) in listing.range(FOLDER.to_owned()..) {
            let Some(name) = path.strip_prefix(FOLDER) else {
                break;
            };

            if let Some(tag) = name.strip_suffix(".ftl")
                && let Some(file) = read_file(&folder.join(on_disk), problems)
                && let Some(locale) = reworded_locale(tag, &file, problems)
            {
                self.messages
                    .insert(locale.lang.clone(), file.text().to_owned());
                self.locales.insert(locale.lang.clone(), locale);
            }
        }
    }

    /// Where a language stands among the site's.
    pub fn index_of(&self, lang: &Lang) -> Option<usize> {
        self.languages.iter().position(|known| known == lang)
    }

    pub fn wording(&self, lang: &Lang) -> &SiteWording {
        self.translations.get(lang).unwrap_or(&self.wording)
    }

    /// Whether a language has a title other than the main one's.
    pub fn has_own_title(&self, lang: &Lang) -> bool {
        self.wording(lang).title != self.wording.title
    }

    /// The site's languages, then any others that it has messages for.
    fn spoken(&self) -> impl Iterator<Item = &Lang> {
        self.languages.iter().chain(self.locales.keys()).unique()
    }

    pub fn spoken_languages(&self) -> Languages {
        let locale = |lang: &Lang| {
            self.locale(lang, None, &mut Problems::default())
                .with_notation(Notation::default())
        };
        Languages::with_own(self.spoken().map(locale).collect())
    }

    /// The tag of each spoken language, with its message file.
    pub fn message_files(&self) -> Vec<(String, String)> {
        let text = |lang: &Lang| self.messages.get(lang).cloned().unwrap_or_default();
        self.spoken()
            .map(|lang| (lang.to_string(), text(lang)))
            .collect()
    }

    /// Whether a file such as `a.de.md` is a translation, rather than a name with a dot in it.
    pub fn knows(&self, lang: &Lang) -> bool {
        self.languages.contains(lang)
            || self.locales.contains_key(lang)
            || Lang::BUILT_IN.contains(&lang.as_str())
    }

    /// The locale for a language, with a warning if it has no messages of its own.
    pub fn locale(
        &self,
        lang: &Lang,
        location: Option<&Location>,
        problems: &mut Problems,
    ) -> Locale {
        if let Some(locale) = self.locales.get(lang) {
            return locale.with_notation(self.notation);
        }

        if !lang.is_built_in() {
            let mut warning = Problem::warning(msg!("no-messages", lang = lang.as_str()));
            if let Some(location) = location {
                warning = warning.at(location);
            }
            problems.add(warning);
        }

        let mut others = self.others.lock().expect("no holder panics");
        let locale = others.entry(lang.clone()).or_insert_with_key(Locale::new);
        locale.with_notation(self.notation)
    }

    /// Makes sure that every language of the site has its locale made once.
    pub fn prepare(&mut self, problems: &mut Problems) {
        for lang in self.languages.clone() {
            let locale = self.locale(&lang, None, problems);
            self.locales.insert(lang, locale);
        }
    }
}

fn read_book(table: Fields, problems: &mut Problems) -> Option<Plan> {
    let mut plan = problems.keep(Plan::of(&Recipe::read(table)))?;
    problems.add(std::mem::take(&mut plan.warnings));
    problems.add(unused_settings(&plan, &SHEET_KEYS));
    // A book follows its lessons in these.
    problems.add(unused_settings(&plan, &["lang", "notation", "messages"]));
    Some(plan)
}

fn read_file(path: &Path, problems: &mut Problems) -> Option<Location> {
    let file = read_text(path, problems);
    problems.keep(file)
}

/// The path of a file that a setting names, which has to be in the folder.
fn listed(typed: &str, listing: &Listing) -> Result<String, Problem> {
    let path = typed.trim_start_matches("./");
    if listing.contains_key(path) {
        return Ok(path.to_owned());
    }

    let paths = listing.keys().map(String::as_str);
    Err(Problem::error(msg!("missing-file", path = path)).suggest(path, paths))
}

fn reworded_locale(tag: &str, file: &Location, problems: &mut Problems) -> Option<Locale> {
    let lang = Lang::parse(tag).map_err(|problem| problem.at(&file.part(0..0)));
    let lang = problems.keep(lang)?;

    let locale = Locale::reworded(&lang, file, problems);
    problems.keep(locale)
}

/// The address of a site, with a slash at its end.
#[derive(Clone, Debug)]
pub struct BaseUrl(pub String);

impl Parse for BaseUrl {
    fn parse(text: &str) -> Result<Self, Problem> {
        let address = text.trim().trim_end_matches('/');
        let rest = address
            .strip_prefix("https://")
            .or(address.strip_prefix("http://"));
        let is_plain = rest.is_some_and(|rest| {
            !rest.is_empty() && !rest.contains([' ', '"', '\'', '<', '>', '?', '#', '\\'])
        });

        if is_plain {
            Ok(Self(format!("{address}/")))
        } else {
            Err(Problem::unreadable(msg!("bad-base-url", text = text)))
        }
    }
}
