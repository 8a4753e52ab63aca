//! From a book's contents to its pages, of which there may have to be an exact number.

use itertools::Itertools;

use super::Maker;
use crate::book::{Book, DealtBook, SHEET_KEYS, unused_settings};
use crate::document::{Edition, Paper, PrintPart, Printout, Trim, weight};
use crate::host::Host;
use crate::locale::Locale;
use crate::print::{self, Fonts, TypesetPages};
use crate::problem::{Arg, Message, Problem, Problems, msg};
use crate::worksheets::Plan;

/// A folded sheet has four pages.
const PAGES_ON_A_SHEET: usize = 4;
/// Pages of boards to play on make up a count. More than this would be padding.
const MOST_PLAY_PAGES: usize = 3;
/// In kilobytes. It leaves room, under 3 GB, for the sheets that a site sets beside its book.
const MOST_MEMORY: usize = 1_800_000;

pub struct MadeBook {
    /// In the order of reading, even if the PDF has them in the order of folding.
    pub pages: TypesetPages,
    pub pdf: Vec<u8>,
    pub title: String,
    /// How to print and fold it, if it is a booklet.
    pub advice: Option<Message>,
    pub warnings: Problems,
}

impl MadeBook {
    pub fn typeset(printout: &Printout, fonts: &Fonts) -> Result<Self, Problems> {
        let pages = print::typeset(printout, fonts)?;
        Ok(Self {
            pdf: if printout.setup.booklet {
                pages.booklet_pdf()?
            } else {
                pages.pdf()?
            },
            title: printout.title.clone(),
            advice: printout
                .setup
                .booklet
                .then(|| printout.setup.folding_advice()),
            warnings: pages.warnings(),
            pages,
        })
    }
}

impl Maker<'_> {
    /// With no lessons. The plan has its seed.
    pub fn puzzle_book(&self, plan: Plan, edition: Edition) -> Result<MadeBook, Problems> {
        let speaker = self.speaker_of(&plan)?;
        let notation = plan.settings.notation.unwrap_or(speaker.locale.notation);
        let locale = speaker.locale.with_notation(notation);
        let mut warnings = unused_settings(&plan, &SHEET_KEYS);

        let origin = plan.origin.clone();
        let printout = fitted(
            Book::of_puzzles(plan, edition, &locale),
            &locale,
            self.fonts,
            self.host,
        );
        let printout =
            printout.map_err(|problems| problems.map(|problem| origin.locate(problem)))?;

        let made = MadeBook::typeset(&printout, self.fonts)?;
        warnings.add(made.warnings);
        warnings.add(speaker.warnings());
        Ok(MadeBook { warnings, ..made })
    }
}

/// The printout that has as many pages as a book asks for, if it asks.
pub fn fitted(
    book: Book,
    locale: &Locale,
    fonts: &Fonts,
    host: &dyn Host,
) -> Result<Printout, Problems> {
    let (wanted, is_booklet) = (book.pages, book.setup.booklet);
    if is_booklet && book.setup.paper == Paper::A3 {
        return Err(Problem::error(msg!("booklet-paper"))
            .in_field("paper")
            .into());
    }

    let fitter = PageFitter {
        book: book.deal(locale, host)?,
        step: if is_booklet { PAGES_ON_A_SHEET } else { 1 },
        fonts,
        host,
    };
    match wanted {
        Some(pages) => fitter.exactly(pages),
        None if is_booklet => fitter.to_whole_sheets(),
        None => {
            let printout = fitter.book.whole()?;
            check_weight(&printout)?;
            Ok(printout)
        }
    }
}

/// A book is laid out all at once, since any page may refer to any other.
fn check_weight(book: &Printout) -> Result<(), Problem> {
    let weigh = |part: &PrintPart| -> usize {
        let mut document = part.document.clone();
        document.parts().map(std::mem::take).map(weight).sum()
    };
    let weights: Vec<usize> = book.parts.iter().map(weigh).collect();
    let images = book.images.values().map(|bytes| print::image_weight(bytes));
    let total: usize = weights.iter().copied().chain(images).sum();

    match weights.iter().position_max() {
        Some(heaviest) if total > MOST_MEMORY => Err(Problem::error(msg!(
            "limit-book",
            percent = (100 * total).div_ceil(MOST_MEMORY),
            chapter = book.parts[heaviest].document.title.as_str()
        ))),
        _ => Ok(()),
    }
}

struct PageFitter<'a> {
    book: DealtBook<'a>,
    /// The count has to be a multiple of this.
    step: usize,
    fonts: &'a Fonts,
    host: &'a dyn Host,
}

impl PageFitter<'_> {
    fn count(&self, printout: &Printout) -> Result<usize, Problems> {
        self.host.go_on()?;
        check_weight(printout)?;
        Ok(print::typeset(printout, self.fonts)?.count())
    }

    fn to_whole_sheets(&self) -> Result<Printout, Problems> {
        let pages = self.count(&self.book.whole()?)?;
        self.exactly(pages.next_multiple_of(self.step))
    }

    fn exactly(&self, pages: usize) -> Result<Printout, Problems> {
        // Each is a count that can be met, as can those just above it.
        let mut counts = Vec::new();
        for trim in self.book.trims_for(pages) {
            let (printout, count) = self.fullest(trim, pages)?;
            if pages.is_multiple_of(self.step)
                && let Some(printout) = self.padded(printout, count, pages)?
            {
                return Ok(printout);
            }
            counts.push(count);
        }

        let possible = counts
            .into_iter()
            .flat_map(|count| count..=count + MOST_PLAY_PAGES);
        let mut possible: Vec<usize> = possible
            .filter(|count| count.is_multiple_of(self.step) && *count != pages)
            .collect();
        possible.sort_by_key(|count| (count.abs_diff(pages), *count));

        let nearest = Arg::choice(possible.into_iter().take(1));
        let message = msg!(
            "pages-unmet",
            pages = pages,
            nearest = nearest,
            booklet = self.step > 1
        );
        Err(Problem::error(message).in_field("pages").into())
    }

    /// With the most puzzles that fit in so many pages, or else with the fewest; and its count.
    fn fullest(&self, trim: Trim, pages: usize) -> Result<(Printout, usize), Problems> {
        let counted = |puzzles: usize| -> Result<(Printout, usize), Problems> {
            let printout = self.book.printout(trim, puzzles)?;
            let count = self.count(&printout)?;
            Ok((printout, count))
        };

        let (mut fits, most) = self.book.puzzle_counts().into_inner();
        let mut best = counted(fits)?;
        let mut too_many = most + 1;
        while best.1 <= pages && too_many - fits > 1 {
            let between = fits.midpoint(too_many);
            match counted(between)? {
                trial if trial.1 <= pages => (fits, best) = (between, trial),
                _ => too_many = between,
            }
        }
        Ok(best)
    }

    /// `None` if it has too many pages, or far too few.
    fn padded(
        &self,
        mut printout: Printout,
        count: usize,
        pages: usize,
    ) -> Result<Option<Printout>, Problems> {
        if count == pages {
            return Ok(Some(printout));
        }
        let Some(lacking) = pages
            .checked_sub(count)
            .filter(|&lacking| lacking <= MOST_PLAY_PAGES)
        else {
            return Ok(None);
        };

        // It may have one such page already, to keep its hints from facing a puzzle.
        for play_pages in [lacking, lacking + 1] {
            if let Some(covers) = &mut printout.covers {
                covers.play_pages = play_pages;
            }
            if self.count(&printout)? == pages {
                return Ok(Some(printout));
            }
        }
        Ok(None)
    }
}
