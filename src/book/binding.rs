//! Putting the parts of a book in order, between its covers.

use rayon::prelude::*;

use super::chapters::chapters;
use crate::document::{
    Block, BookRole, Document, Edition, FrontPages, Layout, PageSetup, PrintPart, Printout,
    walk_blocks,
};
use crate::figures::{emblem, letter};
use crate::input::{Named, Parse};
use crate::locale::Locale;
use crate::problem::{Message, Problem, Problems, msg};
use crate::puzzles::{Puzzle, Supply};
use crate::worksheets::Plan;

/// The keys of a recipe that only mean something to a set of sheets.
pub const SHEET_KEYS: [&str; 13] = [
    "landscape",
    "two-up",
    "example",
    "marks",
    "explain",
    "lines",
    "question",
    "two-sided",
    "key",
    "versions",
    "spares",
    "blank-boards",
    "hints",
];

/// A warning for each of these keys that a book's recipe has.
pub fn unused_settings(plan: &Plan, keys: &[&str]) -> Problems {
    let warning = |&key: &&str| {
        Problem::warning(msg!("unused-in-book", key = key)).at(plan.origin.location_of(&[key]))
    };
    keys.iter()
        .filter(|key| plan.origin.has(key))
        .map(warning)
        .collect()
}

pub struct Book {
    pub title: String,
    pub subtitle: String,
    /// For the back of the cover, such as a licence.
    pub notice: String,
    pub edition: Edition,
    pub setup: PageSetup,
    /// With their routes and roles set.
    pub lessons: Vec<PrintPart>,
    /// What the puzzle chapters hold. A plan that names no puzzles gives every kind.
    pub puzzles: Option<Plan>,
}

impl Book {
    pub fn printout(mut self, locale: &Locale) -> Result<Printout, Problem> {
        let mut lessons = std::mem::take(&mut self.lessons);
        for lesson in &mut lessons {
            lesson.document.retain(|block| {
                !matches!(
                    block,
                    Block::Handouts(_) | Block::Practice(_) | Block::Studio(_)
                )
            });
        }

        let chapters = match &self.puzzles {
            Some(plan) => chapters(plan, &puzzles_in(&mut lessons))?,
            None => Vec::new(),
        };
        let (appendices, mut parts): (Vec<PrintPart>, Vec<PrintPart>) = lessons
            .into_iter()
            .partition(|part| part.role == BookRole::Appendix);
        parts.par_extend(chapters.par_iter().map(|chapter| chapter.part(locale)));

        let numbered = parts
            .iter_mut()
            .filter(|part| part.role != BookRole::Introduction);
        for (index, part) in numbered.enumerate() {
            part.mark = (index + 1).to_string();
        }
        for (index, appendix) in appendices.into_iter().enumerate() {
            parts.push(PrintPart {
                mark: letter(index),
                ..appendix
            });
        }

        for part in &mut parts {
            part.document.keep_edition(self.edition);
        }
        parts.push(back_matter(BookRole::Hints, &msg!("book-hints"), locale));
        parts.push(back_matter(
            BookRole::Solutions,
            &msg!("book-solutions"),
            locale,
        ));

        let setup = PageSetup {
            landscape: false,
            two_up: false,
            ..self.setup
        };
        Ok(Printout {
            front: Some(FrontPages {
                cover: emblem(locale)?,
                colophon: self.colophon(locale),
            }),
            footer: self.subtitle,
            parts,
            ..Printout::new(self.title, Layout::Book, setup, locale)
        })
    }

    fn colophon(&self, locale: &Locale) -> Vec<String> {
        let mut lines = vec![
            self.title.clone(),
            locale.say(&msg!("book-edition", edition = self.edition.name())),
            locale.say(&msg!("book-permission")),
            self.notice.clone(),
        ];
        if let Some(plan) = &self.puzzles {
            lines.push(locale.say(&msg!("book-puzzles-note", seed = plan.seed())));
        }

        lines.retain(|line| !line.is_empty());
        lines
    }
}

/// The chapters of puzzles repeat none of these.
fn puzzles_in(lessons: &mut [PrintPart]) -> Supply {
    let mut seen = Supply::default();
    for lesson in lessons {
        walk_blocks(&mut lesson.document.blocks, &mut |block, _| {
            if let Block::Exercise(exercise) = block
                && let Some(Ok(puzzle)) = exercise.code.as_deref().map(Puzzle::parse)
            {
                seen.note(&puzzle);
            }
        });
    }
    seen
}

fn back_matter(role: BookRole, title: &Message, locale: &Locale) -> PrintPart {
    let document = Document {
        title: locale.say(title),
        ..Document::default()
    };
    PrintPart {
        role,
        ..PrintPart::new(document, locale)
    }
}
