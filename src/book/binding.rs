//! Putting the parts of a book in order, between its covers.

use rayon::prelude::*;

use super::chapters::{ChapterWriter, keep_one_hint};
use super::contents::chosen_chapters;
use super::dealing::BookDealer;
use super::terms::terms_of;
use super::usual::usual_chapters;
use crate::document::{
    Block, BookRole, Document, Edition, FrontPages, Layout, PageSetup, PrintPart, Printout,
    walk_blocks,
};
use crate::figures::{CutOut, letter};
use crate::games::Piece;
use crate::input::{Named, Parse};
use crate::locale::Locale;
use crate::problem::{Message, Problem, Problems, msg};
use crate::puzzles::{Puzzle, Supply};
use crate::setup::piece_name;
use crate::worksheets::Plan;

/// The keys of a recipe that only mean something to a set of sheets.
pub const SHEET_KEYS: [&str; 18] = [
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
    "test",
    "rules",
    "instruction",
    "each",
    "avoid",
];

/// A warning for each of these keys that a book's recipe has, at the top or in a table.
pub fn unused_settings(plan: &Plan, keys: &[&str]) -> Problems {
    let mut warnings = Problems::default();
    for origin in plan.origins() {
        for &key in keys.iter().filter(|key| origin.has(key)) {
            let warning = Problem::warning(msg!("unused-in-book", key = key));
            warnings.add(warning.at(origin.location_of(&[key])));
        }
    }
    warnings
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
    pub fn printout(mut self, locale: &Locale) -> Result<Printout, Problems> {
        let mut lessons = std::mem::take(&mut self.lessons);
        let mut seen = Supply::default();
        for lesson in &mut lessons {
            self.prepare(lesson, &mut seen);
        }

        let mut parts = Vec::from_iter(self.introduction(lessons.is_empty(), locale)?);
        let first_appendix = lessons
            .iter()
            .position(|part| part.role == BookRole::Appendix);
        let appendices = lessons.split_off(first_appendix.unwrap_or(lessons.len()));
        parts.extend(lessons);
        parts.extend(self.puzzle_chapters(seen, locale)?);
        parts.extend(appendices);

        number(&mut parts);
        for part in &mut parts {
            part.document.keep_edition(self.edition);
        }
        parts.extend([
            back_matter(BookRole::Hints, &msg!("book-hints"), locale),
            back_matter(BookRole::Solutions, &msg!("book-solutions"), locale),
            back_matter(BookRole::Teacher, &msg!("book-teacher"), locale),
            back_matter(BookRole::Index, &msg!("book-index"), locale),
        ]);

        let setup = PageSetup {
            landscape: false,
            two_up: false,
            ..self.setup
        };
        Ok(Printout {
            front: Some(FrontPages {
                cover: CutOut::Piece(Piece::Queen).draw(locale.say(&piece_name(Piece::Queen))),
                colophon: self.colophon(locale),
            }),
            footer: self.subtitle,
            parts,
            ..Printout::new(self.title, Layout::Book, setup, locale)
        })
    }

    /// Leaves out what only a site can offer, and gives each of its puzzles a book's short solution.
    /// The chapters of puzzles repeat none that are `seen`.
    fn prepare(&self, lesson: &mut PrintPart, seen: &mut Supply) {
        let document = &mut lesson.document;
        document.retain(|block| {
            !matches!(
                block,
                Block::Handouts(_) | Block::Practice(_) | Block::Studio(_)
            )
        });
        lesson.terms.extend(terms_of(document));

        walk_blocks(&mut document.blocks, &mut |block, _| {
            if let Block::Exercise(exercise) = block
                && let Some(Ok(puzzle)) = exercise.code.as_deref().map(Puzzle::parse)
            {
                seen.note(&puzzle);
                exercise.shorten_solution();
                keep_one_hint(exercise, self.edition);
            }
        });
    }

    /// A book of lessons has an introduction among them, if its author wants one.
    fn introduction(
        &self,
        has_no_lessons: bool,
        locale: &Locale,
    ) -> Result<Option<PrintPart>, Problems> {
        let mut problems = Problems::default();
        let blocks = match self
            .puzzles
            .as_ref()
            .and_then(|plan| plan.introduction.as_ref())
        {
            Some(passage) => passage.blocks(locale, &mut problems),
            None if has_no_lessons => {
                let paragraphs = [
                    msg!("book-introduction-games"),
                    msg!("book-introduction-chapters"),
                    msg!("book-introduction-help", edition = self.edition.name()),
                ];
                paragraphs
                    .iter()
                    .map(|words| Block::text(locale.say(words)))
                    .collect()
            }
            None => return Ok(None),
        };
        problems.check()?;

        let mut part = back_matter(BookRole::Introduction, &msg!("book-introduction"), locale);
        part.document.blocks = blocks;
        Ok(Some(part))
    }

    fn puzzle_chapters(&self, seen: Supply, locale: &Locale) -> Result<Vec<PrintPart>, Problems> {
        let Some(plan) = &self.puzzles else {
            return Ok(Vec::new());
        };

        let generator = plan.options.generator.unwrap_or_default();
        let plans = if plan.chooses_puzzles {
            chosen_chapters(plan)
        } else {
            usual_chapters(plan, generator, locale)
        };
        let chapters = BookDealer {
            seed: plan.seed(),
            generator,
            seen,
        }
        .deal(plans)?;

        let writers: Vec<ChapterWriter<'_>> = chapters
            .par_iter()
            .map(|chapter| ChapterWriter::new(chapter, locale))
            .collect();
        let write = |index: usize| {
            let title = chapters[index].plan.part.clone();
            let before = index.checked_sub(1).filter(|_| title.is_none());

            let mut problems = Problems::default();
            let mut parts = Vec::from_iter(title.map(|title| part_page(title, locale)));
            parts.push(writers[index].part(
                before.map(|before| &writers[before]),
                self.edition,
                &mut problems,
            ));
            problems.check().map(|()| parts)
        };

        let written: Vec<Result<Vec<PrintPart>, Problems>> =
            (0..chapters.len()).into_par_iter().map(write).collect();
        Ok(written.into_iter().collect::<Result<Vec<_>, _>>()?.concat())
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

/// The page that opens a part of a book.
pub fn part_page(title: String, locale: &Locale) -> PrintPart {
    let document = Document {
        title,
        ..Document::default()
    };
    PrintPart {
        role: BookRole::Part,
        ..PrintPart::new(document, locale)
    }
}

/// Chapters and parts are each numbered, and appendices lettered.
fn number(parts: &mut [PrintPart]) {
    let (mut chapters, mut appendices, mut part_pages) = (0, 0, 0usize);
    for part in parts {
        match part.role {
            BookRole::Chapter | BookRole::Puzzles => {
                chapters += 1;
                part.mark = chapters.to_string();
            }
            BookRole::Appendix => {
                part.mark = letter(appendices);
                appendices += 1;
            }
            BookRole::Part => {
                part_pages += 1;
                part.mark = part.locale.say(&msg!("book-part", number = part_pages));
            }
            _ => {}
        }
    }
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
