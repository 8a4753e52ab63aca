//! Tracing what a book cannot print back to a lesson and a line.

use crate::document::{Block, BookRole, Inline, PrintPart, Printout, walk_inlines};
use crate::input::read_text;
use crate::print::{self, Fonts};
use crate::problem::{Location, Problem, Problems, msg};
use crate::publish::site::Site;

impl Site {
    /// Leaves only the words of each block that cannot be typeset, and returns a warning for each.
    /// It is slow, and only for a book that has just failed.
    pub fn simplify_failures(&self, book: &mut Printout, fonts: &Fonts) -> Problems {
        let mut parts = std::mem::take(&mut book.parts);
        let is_back_matter = |part: &&PrintPart| {
            matches!(
                part.role,
                BookRole::Hints | BookRole::Solutions | BookRole::Teacher
            )
        };
        let back_matter: Vec<PrintPart> = parts.iter().filter(is_back_matter).cloned().collect();
        let mut can_be_set = |part: &PrintPart| {
            book.parts = [std::slice::from_ref(part), &back_matter].concat();
            let result = print::typeset(book, fonts).and_then(|pages| Ok(pages.pdf()?));
            print::forget();
            result.is_ok()
        };

        let mut warnings = Problems::default();
        for part in &mut parts {
            let Some(source) = self.source_of(part) else {
                continue;
            };
            for index in failing_blocks(part, &mut can_be_set) {
                keep_only_words(&mut part.document.blocks[index]);

                let start = part.document.starts.get(index).copied().unwrap_or(0);
                let location = source.part(start..source.text().len());
                warnings.add(Problem::warning(msg!("block-not-printable")).at(&location));
            }
        }

        book.parts = parts;
        warnings
    }

    /// A warning for each lesson that has any of these characters.
    pub fn locate_letters(&self, book: &Printout, letters: &str) -> Problems {
        let mut warnings = Problems::default();
        for source in book.parts.iter().filter_map(|part| self.source_of(part)) {
            let text = source.text();
            let found: String = letters.chars().filter(|&c| text.contains(c)).collect();
            if let Some(first) = found.chars().next() {
                let location = source.find(&first.to_string());
                warnings.add(print::unprintable_in_book(&found).at(&location));
            }
        }
        warnings
    }

    /// Read again, since no lesson's text is kept.
    fn source_of(&self, part: &PrintPart) -> Option<Location> {
        let page = self.pages.iter().find(|page| page.route == part.route)?;
        read_text(&self.folder.join(&page.path), &mut Problems::default()).ok()
    }
}

fn failing_blocks(part: &PrintPart, can_be_set: &mut impl FnMut(&PrintPart) -> bool) -> Vec<usize> {
    if can_be_set(part) {
        return Vec::new();
    }

    let blocks = &part.document.blocks;
    let mut alone = part.clone();
    let fails = |&index: &usize| {
        alone.document.blocks = vec![blocks[index].clone()];
        !can_be_set(&alone)
    };
    (0..blocks.len()).filter(fails).collect()
}

fn keep_only_words(block: &mut Block) {
    let mut words = Vec::new();
    walk_inlines(std::slice::from_mut(block), &mut |inline| match inline {
        Inline::Text(text) | Inline::Code(text) => words.push(text.clone()),
        Inline::Formula(formula) => words.push(formula.latex.clone()),
        _ => {}
    });

    if let Block::Formula(formula) = block {
        words.push(formula.latex.clone());
    }
    *block = Block::text(words.join(" "));
}
