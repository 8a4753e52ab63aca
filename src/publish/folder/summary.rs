//! What a site has that pupils must not, counted for the last line of a build.

use std::path::Path;

use rayon::prelude::*;

use super::pages::SourcePage;
use crate::document::{
    Block, Edition, HandoutSource, Inline, NoteKind, Picture, Readers, walk_blocks, walk_line,
};
use crate::lessons::Standing;
use crate::problem::{Message, msg};

/// More unpublished pages than this are only counted.
const MOST_NAMED: usize = 3;

/// What is within one of these is not counted again.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Secret {
    Solution,
    Key,
    Practice,
    Note,
    Page,
    Doubt,
    Explorer,
    Studio,
}

pub struct Secrets {
    found: Vec<Secret>,
    /// The files of the pages that are in no edition.
    unpublished: Vec<String>,
}

impl Secrets {
    /// Before any edition is made of the pages.
    pub fn of(pages: &mut [SourcePage], has_keys: bool, has_studio: bool) -> Self {
        let shown = pages.par_iter_mut().filter(|page| page.shown);
        let mut found: Vec<Secret> = shown.flat_map_iter(secrets_of).collect();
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

fn secrets_of(page: &mut SourcePage) -> Vec<Secret> {
    if page.front.standing == Standing::Teachers {
        return vec![Secret::Page];
    }

    let mut found = Vec::new();
    for blocks in page.document.parts() {
        walk_blocks(blocks, &mut |block, is_secret| {
            if !is_secret {
                note_secrets(block, &mut found);
            }
        });
    }
    found
}

fn note_secrets(block: &mut Block, found: &mut Vec<Secret>) {
    block.each_line(&mut |line| {
        walk_line(line, &mut |inline| {
            found.extend(matches!(inline, Inline::InDoubt(..)).then_some(Secret::Doubt));
        });
    });

    match block {
        Block::Exercise(exercise) if exercise.solution.is_some() => found.push(Secret::Solution),
        Block::Note(note) if note.kind == NoteKind::Solution => found.push(Secret::Solution),
        Block::Note(note) if note.kind == NoteKind::Teacher => found.push(Secret::Note),
        Block::For(Readers::Teachers, _) => found.push(Secret::Note),
        Block::For(Readers::InDoubt(_), _) => found.push(Secret::Doubt),
        Block::Handouts(cards) => {
            let sheets = cards
                .iter()
                .filter(|card| matches!(card.source, HandoutSource::Sheet(_)));
            found.extend(sheets.map(|_| Secret::Key));
        }
        Block::Figures(row) if matches!(row[0].content, Picture::Explorer(_)) => {
            found.push(Secret::Explorer);
        }
        Block::Practice(_) => found.push(Secret::Practice),
        Block::Studio(_) => found.push(Secret::Studio),
        _ => {}
    }
}
