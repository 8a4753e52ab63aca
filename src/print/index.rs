//! A book's index: for each term, its first mention in each chapter.

use itertools::Itertools;

use super::data::IndexEntry;
use crate::document::{BookRole, PrintPart};
use crate::input::slug;
use crate::locale::Locale;
use crate::problem::msg;

/// A term that is everywhere is only listed in its first few chapters, and where it is explained.
const MOST_PLACES: usize = 5;

pub(super) struct IndexTerm {
    name: String,
    lower_case: String,
    /// The routes of the parts that explain it.
    homes: Vec<String>,
}

/// A term, by its place among them all, and the label of where it stands.
pub(super) struct Mention {
    pub term: usize,
    pub label: String,
    pub is_main: bool,
}

pub(super) fn terms(parts: &[PrintPart]) -> Vec<IndexTerm> {
    let mut terms: Vec<IndexTerm> = Vec::new();
    for part in parts {
        for name in &part.terms {
            let lower_case = name.to_lowercase();
            match terms.iter_mut().find(|term| term.lower_case == lower_case) {
                Some(term) => term.homes.push(part.route.clone()),
                None => terms.push(IndexTerm {
                    name: name.clone(),
                    lower_case,
                    homes: vec![part.route.clone()],
                }),
            }
        }
    }
    terms
}

impl IndexTerm {
    pub(super) fn is_explained_in(&self, part: &PrintPart) -> bool {
        self.homes.contains(&part.route)
    }

    /// Where it starts in some text, as whole words or their plural. Chapters of puzzles name their
    /// kinds and boards with everyday words, so those only count at home.
    pub(super) fn find(&self, text: &str, lower_case: &str, part: &PrintPart) -> Option<usize> {
        let is_a_puzzles = self.homes.iter().all(|home| home.starts_with('_'));
        if (is_a_puzzles || part.role == BookRole::Puzzles) && !self.is_explained_in(part) {
            return None;
        }

        let is_whole = |&(start, found): &(usize, &str)| {
            let after = lower_case[start + found.len()..].trim_start_matches(['s', 'x']);
            !lower_case[..start].ends_with(char::is_alphanumeric)
                && !after.starts_with(char::is_alphanumeric)
        };
        let (start, _) = lower_case.match_indices(&self.lower_case).find(is_whole)?;

        // A few letters change their length with their case.
        Some(if text.len() == lower_case.len() {
            text.floor_char_boundary(start)
        } else {
            0
        })
    }
}

/// In alphabetical order. A term that is never mentioned is left out.
pub(super) fn entries(
    terms: &[IndexTerm],
    mentions: Vec<Mention>,
    locale: &Locale,
) -> Vec<IndexEntry> {
    let articles = locale.say(&msg!("book-index-articles"));
    let entry = |(term, mentions): (usize, Vec<Mention>)| {
        let places = mentions
            .into_iter()
            .enumerate()
            .filter(|(rank, mention)| mention.is_main || *rank < MOST_PLACES);
        let name = &article_last(&terms[term].name, &articles);
        let mut letters = name.chars();
        IndexEntry {
            term: letters
                .next()
                .into_iter()
                .flat_map(char::to_uppercase)
                .chain(letters)
                .collect(),
            initial: slug(name, name)
                .chars()
                .take(1)
                .flat_map(char::to_uppercase)
                .collect(),
            places: places
                .map(|(_, mention)| (mention.label, mention.is_main))
                .collect(),
        }
    };

    let by_term = mentions
        .into_iter()
        .into_group_map_by(|mention| mention.term);
    by_term
        .into_iter()
        .map(entry)
        .sorted_by_key(|entry| (slug(&entry.term, &entry.term), entry.term.clone()))
        .collect()
}

/// "The palace" as "palace, the".
fn article_last(name: &str, articles: &str) -> String {
    let end = name
        .find([' ', '’'])
        .map_or(0, |at| name.ceil_char_boundary(at + 1));
    let (first, rest) = name.split_at(end);
    let first = first.trim().to_lowercase();

    if articles.split(' ').any(|article| article == first) && !rest.is_empty() {
        format!("{rest}, {first}")
    } else {
        name.to_owned()
    }
}
