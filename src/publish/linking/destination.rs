//! A page as links see it, and which of its anchors a link means.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::guesses::PageNames;
use crate::document::Target;
use crate::input::slug;
use crate::problem::{Arg, Problem, msg};

/// Each suggestion costs a look at every anchor.
const MOST_ANCHORS_TO_SUGGEST_FROM: usize = 300;

pub struct Destination {
    pub names: PageNames,
    pub route: String,
    pub title: String,
    pub anchors: Vec<(String, Arg)>,
    pub marked_places: Vec<(String, String)>,
    pub shown: bool,
    /// Made when a link first needs it.
    pub lookup: OnceLock<AnchorLookup>,
}

/// The place of the first anchor with each id, and with each run of letters.
#[derive(Default)]
pub struct AnchorLookup {
    by_id: HashMap<String, usize>,
    by_letters: HashMap<String, usize>,
}

impl AnchorLookup {
    fn of(anchors: &[(String, Arg)]) -> Self {
        let mut lookup = Self::default();
        for (place, (id, name)) in anchors.iter().enumerate() {
            lookup.by_id.entry(id.clone()).or_insert(place);
            lookup.by_letters.entry(letters(id)).or_insert(place);
            if let Arg::Text(words) = name {
                lookup.by_letters.entry(letters(words)).or_insert(place);
            }
        }

        lookup.by_letters.remove("");
        lookup
    }
}

fn letters(text: &str) -> String {
    slug(text, "").replace('-', "")
}

pub struct ResolvedLink {
    pub target: Target,
    /// What the link says if it has no text.
    pub name: Arg,
}

impl Destination {
    pub fn link_to(&self, anchor: &str) -> Result<ResolvedLink, Problem> {
        let target = |anchor: String| Target::Page {
            route: self.route.clone(),
            anchor,
        };
        if anchor.is_empty() {
            return Ok(ResolvedLink {
                target: target(String::new()),
                name: Arg::from(&self.title),
            });
        }

        let Some((id, name)) = self.anchor(anchor) else {
            let mut marked = self.marked_places.iter();
            if let Some((_, section)) =
                marked.find(|(name, section)| name == anchor && section != name)
            {
                return self.link_to(section);
            }

            let message = msg!("missing-anchor", anchor = anchor, title = &self.title);
            let ids = self.anchors.iter().map(|(id, _)| id.as_str());
            return Err(
                Problem::error(message).suggest(anchor, ids.take(MOST_ANCHORS_TO_SUGGEST_FROM))
            );
        };

        Ok(ResolvedLink {
            target: target(id.clone()),
            name: name.clone(),
        })
    }

    /// Each tool has its own way with a heading's accents and marks, so at worst only its letters
    /// count.
    fn anchor(&self, typed: &str) -> Option<&(String, Arg)> {
        let lookup = self.lookup.get_or_init(|| AnchorLookup::of(&self.anchors));

        // Obsidian may name the headings above it too.
        let last = typed.rsplit('#').next()?;
        let place = lookup
            .by_id
            .get(typed)
            .or_else(|| lookup.by_id.get(&slug(typed, "")))
            .or_else(|| lookup.by_letters.get(&letters(last)))?;
        Some(&self.anchors[*place])
    }
}
