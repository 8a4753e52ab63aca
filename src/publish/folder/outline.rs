//! The order in which each language's pages are read.

use std::collections::HashMap;
use std::ops::Range;

use itertools::Itertools;

use super::pages::SourcePage;
use super::paths::{HOME, file_route};
use super::settings::Settings;
use crate::locale::{Lang, Locale};
use crate::problem::{Problems, msg};
use crate::site::{SiteFrame, Words};

/// Pages are made this many at a time.
const BATCH: usize = 25;

/// The pages of one language, each by its index among all the site's pages.
pub struct SiteOutline {
    /// In reading order, the home page first.
    pub order: Vec<usize>,
    pub locale: Locale,
    pub frame: SiteFrame,
    pub words: Words,
    pub language_name: String,
    pub by_key: HashMap<String, usize>,
    children: HashMap<usize, Vec<usize>>,
}

/// An outline for each language.
pub fn arrange(pages: &[SourcePage], settings: &Settings) -> Vec<SiteOutline> {
    (0..settings.languages.len())
        .map(|language| SiteOutline::new(language, pages, settings))
        .collect()
}

impl SiteOutline {
    fn new(language: usize, pages: &[SourcePage], settings: &Settings) -> Self {
        let mut members: Vec<usize> = (0..pages.len())
            .filter(|&index| pages[index].language == language && pages[index].listed)
            .collect();
        let by_key: HashMap<String, usize> = members
            .iter()
            .map(|&index| (pages[index].key.clone(), index))
            .collect();

        let rank = |index: usize| pages[index].front.order.unwrap_or(f64::MAX);
        members.sort_by_cached_key(|&index| natural(&pages[index].key));
        members.sort_by(|&a, &b| rank(a).total_cmp(&rank(b)));

        let parent = |index: usize| by_key.get(&pages[index].parent()?).copied();
        let children = members
            .into_iter()
            .filter_map(|index| Some((parent(index)?, index)))
            .into_group_map();
        let order = reading_order(by_key[HOME], &children);

        let lang = &settings.languages[language];
        let locale = settings.locale(lang, None, &mut Problems::default());
        Self {
            frame: frame(lang, &pages[order[0]], settings),
            words: Words::new(&locale),
            language_name: locale.name(),
            order,
            locale,
            by_key,
            children,
        }
    }

    pub fn home(&self) -> usize {
        self.order[0]
    }

    /// The pages that a section lists.
    pub fn children_of(&self, index: usize) -> &[usize] {
        self.children.get(&index).map_or(&[][..], Vec::as_slice)
    }

    /// Such as "Lesson 12", for a page whose file name starts with its place in its section's list.
    /// Any other number there is a date or a way to sort, and the list would contradict it.
    pub fn lesson_label(&self, pages: &[SourcePage], index: usize) -> Option<String> {
        let page = &pages[index];
        let name = page.key.rsplit('/').next()?;
        let digits = name.split(|c: char| !c.is_ascii_digit()).next()?;
        let number: usize = digits.parse().ok()?;

        let listed = self.children_of(*self.by_key.get(&page.parent()?)?);
        let is_in_place = listed.get(number.checked_sub(1)?) == Some(&index);
        is_in_place.then(|| self.locale.say(&msg!("site-lesson", number = number)))
    }

    /// The positions in the reading order that a batch covers.
    pub fn positions(&self, batch: usize) -> Range<usize> {
        batch * BATCH..self.order.len().min((batch + 1) * BATCH)
    }

    pub fn batch_count(&self) -> usize {
        self.order.len().div_ceil(BATCH)
    }
}

/// A key with its numbers padded, so that `lesson-2` sorts before `lesson-10`.
fn natural(key: &str) -> String {
    key.as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
        .map(String::from_utf8_lossy)
        .map(|run| {
            if run.starts_with(|c: char| c.is_ascii_digit()) {
                format!("{run:0>20}")
            } else {
                run.into_owned()
            }
        })
        .collect()
}

/// Each section, followed by all that is in it.
fn reading_order(home: usize, children: &HashMap<usize, Vec<usize>>) -> Vec<usize> {
    let mut order = Vec::new();
    let mut pending = vec![home];
    while let Some(index) = pending.pop() {
        order.push(index);
        if let Some(listed) = children.get(&index) {
            pending.extend(listed.iter().rev());
        }
    }
    order
}

fn frame(lang: &Lang, home: &SourcePage, settings: &Settings) -> SiteFrame {
    let wording = settings.wording(lang);
    let title = wording.title.as_ref().unwrap_or(&home.document.title);
    let logo = match &settings.logo {
        Some(path) => file_route(path),
        None => "assets/icon.svg".to_owned(),
    };

    SiteFrame {
        title: title.clone(),
        footer: wording.footer.clone(),
        home: home.route.clone(),
        logo,
        base_url: settings.base_url.clone(),
        search: format!("assets/search-{lang}-"),
    }
}
