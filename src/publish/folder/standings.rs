//! Who may read each page, given its section and its translations.

use std::collections::HashMap;
use std::iter::successors;
use std::mem::take;

use super::options::SiteOptions;
use super::pages::SourcePage;
use super::paths::{HOME, parent_of};
use super::settings::MAIN_LANGUAGE;
use crate::lessons::Standing;
use crate::problem::Problems;

/// Gives each page its true standing, and hides those that are in no edition.
pub fn settle(pages: &mut [SourcePage], options: &SiteOptions, problems: &mut Problems) {
    let declared = DeclaredStandings::of(pages);
    let most_secret_shown = match (options.private_pages, options.drafts) {
        (true, _) => Standing::Private,
        (false, true) => Standing::Draft,
        (false, false) => Standing::Teachers,
    };

    for page in pages {
        page.front.standing = page.front.standing.max(declared.above(page));
        page.shown = page.front.standing <= most_secret_shown;

        let mistakes = take(&mut page.mistakes);
        if page.shown {
            problems.add(mistakes);
        }
    }
}

/// By the key of a page or a section, and by language. `None` is every language.
struct DeclaredStandings(HashMap<(String, Option<usize>), Standing>);

impl DeclaredStandings {
    fn of(pages: &[SourcePage]) -> Self {
        let mut declared = HashMap::new();
        for page in pages {
            let standing = page.front.standing;
            // Other tools start a site with a draft for its home page, and mean no more by it.
            if standing == Standing::Public || (standing >= Standing::Draft && page.key == HOME) {
                continue;
            }

            // A translation may be unfinished when its original is not.
            let is_alone = standing == Standing::Draft && page.language != MAIN_LANGUAGE;
            let language = is_alone.then_some(page.language);
            for key in [Some(page.key.clone()), section_of_readme(page, pages)]
                .into_iter()
                .flatten()
            {
                let known = declared.entry((key, language)).or_insert(standing);
                *known = standing.max(*known);
            }
        }
        Self(declared)
    }

    fn above(&self, page: &SourcePage) -> Standing {
        if self.0.is_empty() {
            return Standing::Public;
        }

        let keys = successors(Some(page.key.clone()), |key| parent_of(key));
        let places = keys.flat_map(|key| [(key.clone(), None), (key, Some(page.language))]);
        let standings = places.filter_map(|place| self.0.get(&place).copied());
        standings.max().unwrap_or_default()
    }
}

/// A README speaks for a section that has no other page, unless it is only the teachers' notes on it.
fn section_of_readme(page: &SourcePage, pages: &[SourcePage]) -> Option<String> {
    let section = format!("{}/index", page.key.strip_suffix("/readme")?);
    let has_own_page = pages.iter().any(|other| other.key == section);
    (page.front.standing >= Standing::Draft && !has_own_page).then_some(section)
}
