//! Putting the parts of a book in order, between its covers.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::chapters::ChapterWriter;
use super::contents::chosen_chapters;
use super::dealing::{BookDealer, Chapter};
use super::hints::keep_one_hint_each;
use super::terms::terms_of;
use super::thinning::{fewest, thinned};
use super::usual::{for_pages, usual_chapters};
use crate::document::{
    Block, BookRole, Document, Edition, Images, Layout, PageSetup, PrintPart, Printout, Trim,
    walk_blocks,
};
use crate::figures::letter;
use crate::games::Piece;
use crate::host::Host;
use crate::input::Parse;
use crate::locale::Locale;
use crate::problem::{Message, Problem, Problems, msg};
use crate::puzzles::{Puzzle, Supply};
use crate::worksheets::Plan;

/// A book of puzzles alone has room for all of its front matter and its index from so many pages, or
/// from so many puzzles; and for one page of it from so many pages.
const PAGES_FOR_FULL_TRIM: usize = 64;
const PUZZLES_FOR_FULL_TRIM: usize = 60;
const PAGES_FOR_LIGHT_TRIM: usize = 16;
const USUAL_BOOKLET_PAGES: usize = 24;

/// The keys of a recipe that only mean something to a set of sheets.
pub const SHEET_KEYS: [&str; 23] = [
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
    "homework",
    "address",
    "homework-check",
    "homework-hints",
    "secret",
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
    /// Empty if it has none.
    pub author: String,
    /// For its imprint, such as a licence.
    pub notice: String,
    pub website: Option<String>,
    pub edition: Edition,
    pub setup: PageSetup,
    /// How many it has to have.
    pub pages: Option<usize>,
    /// With their routes and roles set.
    pub lessons: Vec<PrintPart>,
    pub images: Arc<Images>,
    /// What the puzzle chapters hold. A plan that names no puzzles gives every kind.
    pub puzzles: Option<Plan>,
}

/// A book whose puzzles are chosen, though not all of them may be printed.
pub struct DealtBook<'a> {
    book: Book,
    chapters: Vec<Chapter>,
    locale: &'a Locale,
    host: &'a dyn Host,
}

impl Book {
    /// With no lessons.
    pub fn of_puzzles(plan: Plan, edition: Edition, locale: &Locale) -> Self {
        let settings = &plan.settings;
        let is_usual = !plan.chooses_puzzles;
        let is_queens = plan
            .options
            .piece
            .piece()
            .is_ok_and(|piece| piece == Piece::Queen);
        let has_lookouts =
            is_usual && is_queens && plan.options.title().is_none() && plan.options.shape.is_none();
        let title = if has_lookouts {
            msg!("book-own-title")
        } else {
            msg!("book-title")
        };
        let subtitle = (has_lookouts && settings.title().is_none())
            .then(|| locale.say(&msg!("book-own-subtitle")));

        let pages = settings.book.pages.map(|pages| pages as usize);
        Self {
            title: settings
                .title()
                .map_or_else(|| locale.say(&title), str::to_owned),
            subtitle: settings
                .instructions()
                .map(str::to_owned)
                .or(subtitle)
                .unwrap_or_default(),
            author: (settings.book.author.clone())
                .or(is_usual.then(|| locale.say(&msg!("book-author"))))
                .unwrap_or_default(),
            notice: String::new(),
            website: None,
            edition,
            setup: settings.book_setup(),
            pages: pages
                .or((is_usual && settings.book.is_booklet()).then_some(USUAL_BOOKLET_PAGES)),
            lessons: Vec::new(),
            images: Arc::default(),
            puzzles: Some(plan),
        }
    }

    pub fn deal<'a>(
        mut self,
        locale: &'a Locale,
        host: &'a dyn Host,
    ) -> Result<DealtBook<'a>, Problem> {
        let mut seen = Supply::default();
        for lesson in &mut self.lessons {
            prepare(lesson, &mut seen);
        }

        let mut chapters = Vec::new();
        if let Some(plan) = &self.puzzles {
            let generator = plan.options.generator.unwrap_or_default();
            let mut plans = if plan.chooses_puzzles {
                chosen_chapters(plan)
            } else {
                usual_chapters(plan, generator, locale)
            };
            if let Some(pages) = self.pages.filter(|_| self.can_thin()) {
                plans = for_pages(plans, pages, self.setup);
            }

            let seed = plan.seed();
            chapters = BookDealer {
                seed,
                generator,
                seen,
            }
            .deal(plans, host)?;
        }
        Ok(DealtBook {
            book: self,
            chapters,
            locale,
            host,
        })
    }

    /// Nobody asked for the usual puzzles, so any of them may be left out.
    fn can_thin(&self) -> bool {
        self.lessons.is_empty()
            && self
                .puzzles
                .as_ref()
                .is_some_and(|plan| !plan.chooses_puzzles)
    }
}

/// Leaves out what only a site can offer, and gives each of its puzzles a book's short solution.
/// The chapters of puzzles repeat none that are `seen`.
fn prepare(lesson: &mut PrintPart, seen: &mut Supply) {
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
        }
    });
}

impl DealtBook<'_> {
    fn puzzles(&self) -> usize {
        puzzles_in(&self.chapters)
    }

    /// How many of its puzzles it may have.
    pub fn puzzle_counts(&self) -> RangeInclusive<usize> {
        let least = if self.book.can_thin() {
            fewest(&self.chapters)
        } else {
            self.puzzles()
        };
        least..=self.puzzles()
    }

    /// The trims to try for so many pages, the most fitting first.
    pub fn trims_for(&self, pages: usize) -> Vec<Trim> {
        match pages {
            _ if !self.book.can_thin() => vec![Trim::Full, Trim::Light, Trim::Bare],
            PAGES_FOR_FULL_TRIM.. => vec![Trim::Full, Trim::Light],
            PAGES_FOR_LIGHT_TRIM.. => vec![Trim::Light],
            _ => vec![Trim::Bare],
        }
    }

    /// With all of its puzzles, on as many pages as they take.
    pub fn whole(&self) -> Result<Printout, Problems> {
        // An author's own titles are what an index is for.
        let mut puzzles = self.chapters.iter().flat_map(|chapter| &chapter.puzzles);
        let has_terms =
            !self.book.lessons.is_empty() || puzzles.any(|staged| staged.title.is_some());
        let is_full = has_terms || self.puzzles() >= PUZZLES_FOR_FULL_TRIM;
        self.printout(
            if is_full { Trim::Full } else { Trim::Light },
            self.puzzles(),
        )
    }

    pub fn printout(&self, trim: Trim, puzzles: usize) -> Result<Printout, Problems> {
        let Self { book, locale, .. } = self;
        let mut parts = Vec::new();
        if let Some(blocks) = book.introduction(trim, locale)? {
            parts.push(empty_part(
                BookRole::Introduction,
                &msg!("book-introduction"),
                locale,
            ));
            parts[0].document.blocks = blocks;
        }

        let first_appendix = book
            .lessons
            .iter()
            .position(|part| part.role == BookRole::Appendix);
        let (lessons, appendices) = book
            .lessons
            .split_at(first_appendix.unwrap_or(book.lessons.len()));
        parts.extend_from_slice(lessons);
        // The usual parts go with the front matter. An author's own stay.
        let has_parts = trim == Trim::Full || !book.can_thin();
        let fewer = (puzzles < self.puzzles()).then(|| thinned(&self.chapters, puzzles));
        let chapters = fewer.as_ref().unwrap_or(&self.chapters);
        parts.extend(self.written(chapters, has_parts)?);
        parts.extend_from_slice(appendices);

        number(&mut parts);
        keep_one_hint_each(&mut parts, book.edition);
        for part in &mut parts {
            part.document.keep_edition(book.edition);
        }
        parts.extend([
            empty_part(BookRole::Hints, &msg!("book-hints"), locale),
            empty_part(BookRole::Solutions, &msg!("book-solutions"), locale),
            empty_part(BookRole::Teacher, &msg!("book-teacher"), locale),
        ]);
        parts.extend(
            (trim == Trim::Full).then(|| empty_part(BookRole::Index, &msg!("book-index"), locale)),
        );

        Ok(Printout {
            covers: Some(book.covers(trim, puzzles_in(chapters), locale)),
            footer: book.subtitle.clone(),
            images: book.images.clone(),
            parts,
            ..Printout::new(book.title.clone(), Layout::Book, book.setup, locale)
        })
    }

    fn written(&self, chapters: &[Chapter], has_parts: bool) -> Result<Vec<PrintPart>, Problems> {
        let locale = self.locale;
        let numbers = Vec::from_iter(0..chapters.len());
        let writers = self.host.map(&numbers, |&index| {
            ChapterWriter::new(&chapters[index], locale)
        });

        let written = self.host.map(&numbers, |&index| {
            let title = chapters[index].plan.part.clone().filter(|_| has_parts);
            let before = index.checked_sub(1).filter(|_| title.is_none());

            let mut problems = Problems::default();
            let mut parts = Vec::from_iter(title.map(|title| part_page(title, locale)));
            parts.push(writers[index].part(before.map(|before| &writers[before]), &mut problems));
            problems.check().map(|()| parts)
        });
        Ok(written.into_iter().collect::<Result<Vec<_>, _>>()?.concat())
    }
}

fn puzzles_in(chapters: &[Chapter]) -> usize {
    chapters.iter().map(|chapter| chapter.puzzles.len()).sum()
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

fn empty_part(role: BookRole, title: &Message, locale: &Locale) -> PrintPart {
    let document = Document {
        title: locale.say(title),
        ..Document::default()
    };
    PrintPart {
        role,
        ..PrintPart::new(document, locale)
    }
}
