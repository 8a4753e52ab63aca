//! Unique ids within a page.

use foldhash::{HashMap, HashSet};

use crate::document::{Block, Document, plain_text, walk_blocks};
use crate::input::slug;
use crate::problem::{Location, Problem, Problems, msg};

/// Checks the ids that the author gave, then gives one to every heading, exercise and numbered
/// figure.
pub(super) fn assign(document: &mut Document, body: &Location, problems: &mut Problems) {
    let mut ids = PageIds {
        taken: HashSet::from_iter([document.title_id.clone()]),
        repeats: HashMap::default(),
    };

    let mut has_secrets = false;
    for blocks in document.parts() {
        walk_blocks(blocks, &mut |block, is_secret| {
            has_secrets |= is_secret;
            each_id(block, &mut |id, _| {
                if let Err(problem) = ids.claim(id, body) {
                    problems.add(problem);
                    id.clear();
                }
            });
        });
    }

    // Secret parts come last, so that what a pupil sees says nothing of them.
    for doing_secrets in [false].into_iter().chain(has_secrets.then_some(true)) {
        for blocks in document.parts() {
            walk_blocks(blocks, &mut |block, secret| {
                if secret == doing_secrets {
                    ids.fill_in(block);
                }
            });
        }
    }
}

/// Lets a link to a place that has no anchor here lead to its section.
pub(super) fn note_marked_places(document: &mut Document, places: Vec<(String, usize)>) {
    let blocks = document.blocks.iter().zip(&document.starts);
    let headings = blocks.filter_map(|(block, &start)| match block {
        Block::Heading(heading) => Some((start, &heading.id)),
        _ => None,
    });
    let headings: Vec<(usize, &String)> = headings.collect();

    for (name, offset) in places {
        let above = &headings[..headings.partition_point(|&(start, _)| start <= offset)];
        let id = above.last().map_or("", |(_, id)| id);
        document.marked_places.push((name, id.to_owned()));
    }
}

struct PageIds {
    taken: HashSet<String>,
    /// The last number that was put after each stem.
    repeats: HashMap<String, usize>,
}

impl PageIds {
    /// Takes an id that the author gave.
    fn claim(&mut self, id: &str, body: &Location) -> Result<(), Problem> {
        if id.is_empty() {
            return Ok(());
        }

        if !is_well_formed(id) {
            return Err(Problem::flaw(msg!("bad-id", id = id)).at(&last_use(id, body)));
        }
        if !self.taken.insert(id.to_owned()) {
            return Err(Problem::flaw(msg!("repeated-id", id = id)).at(&last_use(id, body)));
        }
        Ok(())
    }

    fn fill_in(&mut self, block: &mut Block) {
        each_id(block, &mut |id, stem| {
            if id.is_empty()
                && let Some(stem) = stem()
            {
                *id = self.fresh(&stem);
            }
        });
    }

    fn fresh(&mut self, stem: &str) -> String {
        let mut id = stem.to_owned();
        while !self.taken.insert(id.clone()) {
            let count = self.repeats.entry(stem.to_owned()).or_default();
            *count += 1;
            id = format!("{stem}-{count}");
        }
        id
    }
}

/// Calls `visit` on each id of a block, with the stem of the one that it gets if it has none.
fn each_id(block: &mut Block, visit: &mut impl FnMut(&mut String, &dyn Fn() -> Option<String>)) {
    match block {
        Block::Heading(heading) => {
            let stem = || {
                let words = heading.words_for_id.clone();
                Some(slug(
                    &words.unwrap_or_else(|| plain_text(&heading.content)),
                    "section",
                ))
            };
            visit(&mut heading.id, &stem);
        }
        Block::Exercise(exercise) => {
            let stem = || match exercise.number {
                Some(number) => Some(format!("exercise-{number}")),
                None => Some("exercise".to_owned()),
            };
            visit(&mut exercise.id, &stem);
        }
        Block::Note(note) => visit(&mut note.id, &|| None),
        Block::Figures(row) => {
            for figure in row {
                let stem = || figure.number.map(|number| format!("figure-{number}"));
                visit(&mut figure.id, &stem);
            }
        }
        Block::Paragraph(_)
        | Block::List { .. }
        | Block::Quote(_)
        | Block::For(..)
        | Block::Code(_)
        | Block::Formula(_)
        | Block::Table(_)
        | Block::Rule
        | Block::Handouts(_)
        | Block::Practice(_)
        | Block::Studio(_) => {}
    }
}

fn is_well_formed(id: &str) -> bool {
    let is_allowed = |c: char| c.is_alphanumeric() || "-_.:".contains(c);
    // Ids that start with an underscore are the theme's.
    !id.starts_with('_') && id.chars().all(is_allowed)
}

/// Where the id was last typed, in braces or as a block's setting.
fn last_use(id: &str, body: &Location) -> Location {
    let in_braces = body.text().rfind(&format!("#{id}}}"));
    let in_quotes = body.text().rfind(&format!("\"{id}\""));

    let start = in_braces.max(in_quotes).unwrap_or(0);
    body.part(start..start + id.len() + 2)
}
