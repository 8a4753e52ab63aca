//! What a site has that pupils must not, counted for the last line of a build.

use std::path::Path;

use super::inventory::Secret;
use super::pages::SourcePage;
use crate::document::Edition;
use crate::lessons::Standing;
use crate::problem::{Message, msg};

/// More unpublished pages than this are only counted.
const MOST_NAMED: usize = 3;

pub struct Secrets {
    found: Vec<Secret>,
    /// The files of the pages that are in no edition.
    unpublished: Vec<String>,
}

impl Secrets {
    /// Before any edition is made of the pages.
    pub fn of(pages: &[SourcePage], has_keys: bool, has_studio: bool) -> Self {
        let shown = pages.iter().filter(|page| page.shown);
        let mut found: Vec<Secret> = shown.flat_map(secrets_of).copied().collect();
        found.retain(|&secret| {
            (has_keys || secret != Secret::Key) && (has_studio || secret != Secret::Studio)
        });

        let unpublished = pages.iter().filter(|page| !page.shown);
        Self {
            found,
            unpublished: unpublished.map(|page| page.path.clone()).collect(),
        }
    }

    /// The sentences that name a site's edition, and what was left out or what pupils could read.
    pub fn summary(&self, edition: Edition, pages: usize, home: &Path) -> Vec<Message> {
        let secrets = self.phrases();
        let mut sentences = vec![match edition {
            Edition::Pupil => msg!("built-for-pupils", pages = pages, secrets = secrets),
            Edition::Teacher => msg!("built-for-teachers", pages = pages, secrets = secrets),
        }];

        let unpublished = &self.unpublished;
        if unpublished.len() > MOST_NAMED {
            sentences.push(msg!("built-without-many", count = unpublished.len()));
        } else if !unpublished.is_empty() {
            sentences.push(msg!("built-without", files = &unpublished[..]));
        }

        sentences.push(msg!("built-open", home = home));
        sentences
    }

    fn phrases(&self) -> Vec<Message> {
        let phrase = |secret: Secret, say: fn(usize) -> Message| {
            let count = self.found.iter().filter(|&&found| found == secret).count();
            (count > 0).then(|| say(count))
        };
        let phrases = [
            phrase(Secret::Solution, |count| {
                msg!("secret-solutions", count = count)
            }),
            phrase(Secret::Key, |count| msg!("secret-keys", count = count)),
            phrase(Secret::Note, |count| msg!("secret-notes", count = count)),
            phrase(Secret::Page, |count| msg!("secret-pages", count = count)),
            phrase(Secret::Doubt, |count| msg!("secret-doubts", count = count)),
            phrase(Secret::Practice, |_| msg!("secret-practice")),
            phrase(Secret::Explorer, |_| msg!("secret-explorer")),
            phrase(Secret::Studio, |_| msg!("secret-studio")),
        ];
        phrases.into_iter().flatten().collect()
    }
}

fn secrets_of(page: &SourcePage) -> &[Secret] {
    if page.front.standing == Standing::Teachers {
        return &[Secret::Page];
    }
    &page.inventory.secrets
}
