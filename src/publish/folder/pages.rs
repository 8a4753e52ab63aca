//! Reading every lesson of a folder.

use std::collections::HashSet;
use std::path::Path;

use itertools::Itertools;
use rayon::prelude::*;

use super::dates::hold_outside_its_dates;
use super::inventory::Inventory;
use super::paths::{HOME, is_underscored_index, key_of, lesson_stem, parent_of};
use super::scan::Listing;
use super::settings::{MAIN_LANGUAGE, Settings};
use crate::document::Document;
use crate::input::{Parse, read_text};
use crate::lessons::{self, FrontMatter, Standing, standing_by_name};
use crate::locale::{Lang, Locale};
use crate::problem::{Arg, Problem, Problems, msg};

/// The longest language tag that is looked for in a file's name.
const LONGEST_TAG: usize = 12;

pub struct SourcePage {
    /// Its file within the folder; empty if it was made for a section that had none.
    pub path: String,
    /// Its route without language or ending, which its translations share: `course/nim`,
    /// `course/index`.
    pub key: String,
    pub route: String,
    /// The key and the route that its file's name gives it, if it has become its section's page.
    pub own_place: Option<(String, String)>,
    /// Which of the site's languages it is filed under.
    pub language: usize,
    pub locale: Locale,
    pub front: FrontMatter,
    pub document: Document,
    pub anchors: Vec<(String, Arg)>,
    /// Taken when its links are resolved, and again when its edition is made.
    pub inventory: Inventory,
    /// Whether it is published in this edition. The others are still read, to know their links.
    pub shown: bool,
    /// Whether other pages lead to it. One that has lost its purpose still keeps its address.
    pub listed: bool,
    /// Those of its body. They only count if it is in some edition, since a draft may be in any state.
    pub mistakes: Problems,
}

impl SourcePage {
    pub fn is_section(&self) -> bool {
        self.key == HOME || self.key.ends_with("/index")
    }

    /// Every address that it is published at.
    pub fn routes(&self) -> impl Iterator<Item = &String> {
        let own_route = self.own_place.iter().map(|(_, route)| route);
        std::iter::once(&self.route).chain(own_route)
    }

    /// The key of the section that lists it.
    pub fn parent(&self) -> Option<String> {
        parent_of(&self.key)
    }
}

pub fn route_of(key: &str, language: usize, settings: &Settings) -> String {
    if language == MAIN_LANGUAGE {
        return format!("{key}.html");
    }

    let folder = settings.languages[language].as_str().to_lowercase();
    format!("{folder}/{key}.html")
}

pub fn read(
    folder: &Path,
    listing: &Listing,
    settings: &mut Settings,
    problems: &mut Problems,
) -> Vec<SourcePage> {
    let mut files: Vec<LessonFile<'_>> = listing
        .iter()
        .filter_map(|(path, on_disk)| LessonFile::new(path, on_disk, settings))
        .collect();
    if files.is_empty() {
        problems.add(msg!("no-lessons", folder = folder));
    }

    let names_no_language = settings.languages.is_empty();
    add_languages(settings, &files);
    settings.prepare(problems);
    drop_spare_indexes(&mut files, settings, problems);

    let pages = read_all(&files, folder, settings, problems);

    // A bare folder whose lessons all say that they are in French is a French site.
    if names_no_language
        && settings.languages.len() == 1
        && let Ok(lang) = pages.iter().map(|page| &page.locale.lang).all_equal_value()
    {
        settings.languages = vec![lang.clone()];
    }
    pages
}

/// `_index.md` gives way to `index.md`, and adds no language to a site.
fn drop_spare_indexes(
    files: &mut Vec<LessonFile<'_>>,
    settings: &Settings,
    problems: &mut Problems,
) {
    let place = |file: &LessonFile<'_>| (file.language(settings), key_of(file.stem));
    let indexes = files.iter().filter(|file| {
        !is_underscored_index(file.path) && file.stem.to_lowercase().ends_with("index")
    });
    let mut taken: HashSet<(usize, String)> = indexes.map(place).collect();

    files.retain(|file| {
        if !is_underscored_index(file.path) {
            return true;
        }

        let is_spoken = file.stem.ends_with("_index")
            && file
                .lang
                .iter()
                .all(|lang| settings.index_of(lang).is_some());
        let is_used = is_spoken && taken.insert(place(file));
        if !is_used {
            problems.add(Problem::warning(msg!("skipped-index", file = file.path)));
        }
        is_used
    });
}

/// Adds the languages that the files' names show, and chooses the main one if the settings do not.
fn add_languages(settings: &mut Settings, files: &[LessonFile<'_>]) {
    let files = files.iter().filter(|file| !is_underscored_index(file.path));
    let suffixes = files.clone().filter_map(|file| file.lang.clone());
    let suffixes: Vec<Lang> = suffixes.sorted().dedup().collect();

    let mut languages = std::mem::take(&mut settings.languages);
    if languages.is_empty() {
        let only_translations = files.clone().all(|file| file.lang.is_some());
        languages.push(match suffixes.first() {
            Some(first) if only_translations => first.clone(),
            _ => Lang::default(),
        });
    }

    settings.languages = languages.into_iter().chain(suffixes).unique().collect();
}

fn read_all(
    files: &[LessonFile<'_>],
    folder: &Path,
    settings: &Settings,
    problems: &mut Problems,
) -> Vec<SourcePage> {
    // Sections add pages of their own, and a list of thousands is slow to move.
    let mut pages: Vec<Option<SourcePage>> = Vec::with_capacity(2 * files.len());
    let mut reports: Vec<Problems> = Vec::new();
    files
        .par_iter()
        .map(|file| {
            let mut report = Problems::default();
            let page = file.read(folder, settings, &mut report);
            (page, report)
        })
        .unzip_into_vecs(&mut pages, &mut reports);

    for report in reports {
        problems.add(report);
    }
    // Unlike `flatten`, this reuses the list's memory.
    #[expect(clippy::filter_map_identity)]
    pages.into_iter().filter_map(|page| page).collect()
}

/// A markdown file that has not been read yet.
struct LessonFile<'a> {
    path: &'a str,
    on_disk: &'a str,
    /// Its path without language or ending.
    stem: &'a str,
    /// The language in its name, as in `nim.fr.md`.
    lang: Option<Lang>,
}

impl<'a> LessonFile<'a> {
    fn new(path: &'a str, on_disk: &'a str, settings: &Settings) -> Option<Self> {
        let mut file = Self {
            path,
            on_disk,
            stem: lesson_stem(path)?,
            lang: None,
        };

        if let Some((stem, tag)) = file.stem.rsplit_once('.')
            && tag.len() <= LONGEST_TAG
            && let Ok(lang) = Lang::parse(tag)
            && settings.knows(&lang)
        {
            file.stem = stem;
            file.lang = Some(lang);
        }
        Some(file)
    }

    fn read(
        &self,
        folder: &Path,
        settings: &Settings,
        problems: &mut Problems,
    ) -> Option<SourcePage> {
        let source = read_text(&folder.join(self.on_disk), problems);
        let source = problems.keep(source)?;
        let (mut front, body) = FrontMatter::split(&source, problems);
        front.generator = settings.generator;
        front.shows_doubtful |= settings.shows_doubtful;
        hold_outside_its_dates(&mut front, self.bare_name(), &source, problems);

        let language = self.language(settings);
        let lang = front.lang.as_ref().unwrap_or(&settings.languages[language]);
        let named_at = match front.lang {
            Some(_) => source.find("lang"),
            None => source.clone(),
        };
        let locale = settings.locale(lang, Some(&named_at), problems);
        let locale = locale.with_notation(front.notation.unwrap_or(locale.notation));

        let mut mistakes = Problems::default();
        let mut document = lessons::read(&body, &front, &locale, &mut mistakes);
        if document.title.trim().is_empty() {
            document.title = self.bare_name().to_owned();
        }

        if !front.shows_doubtful
            && let Some((standing, name)) = standing_by_name(self.stem, &document.title)
            && standing > front.standing
        {
            let message = match standing {
                Standing::Teachers => msg!("doubtful-page", name = name),
                _ => msg!("doubtfully-private", name = name),
            };
            problems.add(Problem::warning(message).at(&source.find(&document.title)));
            front.standing = standing;
        }

        let key = key_of(self.stem);
        let route = route_of(&key, language, settings);
        let anchors = document.anchors();
        Some(SourcePage {
            path: self.path.to_owned(),
            key,
            route,
            own_place: None,
            language,
            locale,
            front,
            document,
            anchors,
            inventory: Inventory::default(),
            shown: true,
            listed: true,
            mistakes,
        })
    }

    fn language(&self, settings: &Settings) -> usize {
        let lang = self.lang.as_ref();
        lang.and_then(|lang| settings.index_of(lang))
            .unwrap_or(MAIN_LANGUAGE)
    }

    /// Its own name, or its folder's if it is an index.
    fn bare_name(&self) -> &str {
        let stem = self
            .stem
            .trim_end_matches("/index")
            .trim_end_matches("/_index");
        stem.rsplit('/').next().unwrap_or_default()
    }
}
