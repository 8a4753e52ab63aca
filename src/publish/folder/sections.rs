//! Making sure that each language has one page for each key, and a page for each section.

use std::collections::BTreeSet;
use std::iter::successors;

use foldhash::{HashMap, HashMapExt};
use itertools::Itertools;

use super::inventory::Inventory;
use super::pages::{SourcePage, route_of};
use super::paths::{HOME, parent_of, same_route};
use super::settings::Settings;
use crate::document::Document;
use crate::lessons::{FrontMatter, InBook, Standing};
use crate::problem::{Problem, Problems, msg};

/// The pages that are shown, by language and key.
type ShownPages<'a> = HashMap<(usize, &'a str), &'a SourcePage>;

/// Reports pages that clash or lack a translation, and makes a page for each section that has none.
pub fn complete(pages: &mut Vec<SourcePage>, settings: &Settings, problems: &mut Problems) {
    let shown = shown_pages(pages, problems);
    if settings.languages.len() > 1 {
        report_untranslated(pages, &shown, settings, problems);
    }

    let sections = SiteSections::of(pages, settings);
    let missing: Vec<(SourcePage, Option<String>)> = sections
        .keys
        .iter()
        .filter(|(language, key)| !shown.contains_key(&(*language, key.as_str())))
        .map(|(language, key)| {
            let readme = format!("{}readme", key.trim_end_matches("index"));
            let readme = shown.get(&(*language, readme.as_str()));
            // A section's page that is for teachers would hide the whole section.
            let readme = readme
                .filter(|page| page.front.standing == Standing::Public)
                .map(|page| page.path.clone());
            (sections.page(*language, key, settings), readme)
        })
        .collect();

    for (section, readme) in missing {
        match readme.and_then(|path| pages.iter_mut().find(|page| page.path == path)) {
            Some(readme) => take_place_of(readme, section),
            None => pages.push(section),
        }
    }
}

/// Makes a `README.md` its section's page, as it is on GitHub.
fn take_place_of(readme: &mut SourcePage, section: SourcePage) {
    let key = std::mem::replace(&mut readme.key, section.key);
    let route = std::mem::replace(&mut readme.route, section.route);
    readme.own_place = Some((key, route));

    if readme.document.title.eq_ignore_ascii_case("readme") {
        readme.document.title = section.document.title;
    }
}

fn shown_pages<'a>(pages: &'a [SourcePage], problems: &mut Problems) -> ShownPages<'a> {
    let mut shown = ShownPages::new();
    for page in pages.iter().filter(|page| page.shown) {
        if let Some(other) = shown.insert((page.language, page.key.as_str()), page) {
            problems.add(same_route(&other.path, &page.path, &page.route));
        }
    }
    shown
}

fn report_untranslated(
    pages: &[SourcePage],
    shown: &ShownPages<'_>,
    settings: &Settings,
    problems: &mut Problems,
) {
    let originals = pages
        .iter()
        .filter(|page| page.shown)
        .sorted_by_key(|page| page.language)
        .unique_by(|page| &page.key);

    for page in originals {
        for (language, lang) in settings.languages.iter().enumerate() {
            if !shown.contains_key(&(language, page.key.as_str())) {
                problems.add(Problem::warning(msg!(
                    "missing-translation",
                    file = &page.path,
                    lang = lang.as_str()
                )));
            }
        }
    }
}

/// The sections that the pages are in, and the home pages.
struct SiteSections {
    /// Each with its language.
    keys: BTreeSet<(usize, String)>,
    /// For each key, its folder's name as the author spelled it.
    names: HashMap<String, String>,
}

impl SiteSections {
    fn of(pages: &[SourcePage], settings: &Settings) -> Self {
        let homes = (0..settings.languages.len()).map(|language| (language, HOME.to_owned()));
        let mut sections = Self {
            keys: homes.collect(),
            names: HashMap::new(),
        };

        for page in pages {
            if page.shown && page.key.contains('/') {
                sections.add_those_above(page);
            }
        }
        sections
    }

    fn add_those_above(&mut self, page: &SourcePage) {
        let folders: Vec<&str> = page.path.split('/').collect();
        for key in successors(page.parent(), |key| parent_of(key)).filter(|key| key != HOME) {
            self.names
                .entry(key.clone())
                .or_insert_with(|| folders[key.matches('/').count() - 1].to_owned());
            self.keys.insert((page.language, key));
        }
    }

    /// A page with nothing but a title, for a section that has no file.
    fn page(&self, language: usize, key: &str, settings: &Settings) -> SourcePage {
        let lang = &settings.languages[language];
        let locale = settings.locale(lang, None, &mut Problems::default());
        let wording = settings.wording(lang);

        let title = match self.names.get(key).or(wording.title.as_ref()) {
            Some(title) => title.clone(),
            None => locale.say(&msg!("site-title")),
        };
        let description = if key == HOME {
            wording.description.clone()
        } else {
            String::new()
        };

        SourcePage {
            path: String::new(),
            key: key.to_owned(),
            route: route_of(key, language, settings),
            own_place: None,
            language,
            locale,
            front: FrontMatter {
                in_book: InBook::No,
                ..FrontMatter::default()
            },
            document: Document {
                title,
                description,
                ..Document::default()
            },
            anchors: Vec::new(),
            inventory: Inventory::default(),
            shown: true,
            listed: true,
            mistakes: Problems::default(),
        }
    }
}
