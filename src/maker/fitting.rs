//! Paper that suits the boards: turning the page for a wide one, and saying what would fit.

use super::Maker;
use crate::document::{PageSetup, Paper, PrintPart, Printout};
use crate::print::{self, TypesetPages};
use crate::problem::{Arg, Message, Problem, Problems, msg};
use crate::worksheets::{Set, SetFile};

impl Maker<'_> {
    /// Turns every file of the set, if that is left open and its boards need it. Warns if large print
    /// cannot be large.
    pub(super) fn suit_paper(
        set: &Set,
        printouts: &mut [(SetFile, Printout)],
        warnings: &mut Problems,
    ) {
        let sheets = &printouts[0].1;
        let is_too_wide = print::check_widths(sheets).is_err();
        let is_cramped =
            print::cramped_large_cell(sheets).is_some() && print::is_larger_turned(sheets);
        if set.plan.settings.landscape.is_none() && (is_too_wide || is_cramped) {
            for (_, printout) in printouts.iter_mut() {
                printout.setup.landscape = true;
            }
        }

        let sheets = &mut printouts[0].1;
        if let Some(millimetres) = print::cramped_large_cell(sheets) {
            let paper = sheets.setup.paper.label();
            let message = msg!(
                "squares-stay-small",
                millimetres = millimetres,
                paper = paper
            );
            warnings.add(Problem::warning(message).in_field("large-print"));
        }

        // Half a page for everyone is wanted twice over.
        if sheets.setup.two_up && sheets.parts.len() == 1 && sheets.parts[0].pupil.is_empty() {
            sheets.parts.push(sheets.parts[0].clone());
        }
    }

    pub(super) fn typeset_sheets(&self, printout: &Printout) -> Result<TypesetPages, Problems> {
        self.typeset(printout)
            .map_err(|problems| self.with_remedies(problems, printout))
    }

    /// The first few sheets among which one does not fit, if there are many.
    fn first_misfits(&self, printout: &Printout) -> Option<Printout> {
        const FEW: usize = 8;

        let mut empty = printout.clone();
        empty.parts.clear();
        let some = |parts: &[PrintPart]| Printout {
            parts: parts.to_vec(),
            ..empty.clone()
        };
        let batches = printout
            .parts
            .chunks(FEW)
            .filter(|_| printout.parts.len() > FEW);
        batches.map(some).find(|some| self.typeset(some).is_err())
    }

    /// Each change that it names has been tried, on sheets that did not fit.
    pub(super) fn with_remedies(&self, problems: Problems, printout: &Printout) -> Problems {
        if !problems.iter().any(print::is_misfit) {
            return problems;
        }

        let sample = self.first_misfits(printout);
        let mut trial = sample.unwrap_or_else(|| printout.clone());
        let mut fits = |setup: PageSetup| {
            trial.setup = setup;
            let fits = self.typeset(&trial).is_ok();
            print::forget();
            fits
        };

        let setup = printout.setup;
        let mut remedies: Vec<Message> = Vec::new();
        if setup.two_up
            && fits(PageSetup {
                two_up: false,
                ..setup
            })
        {
            remedies.push(msg!("remedy-one-up"));
        }
        if setup.large_print
            && fits(PageSetup {
                large_print: false,
                ..setup
            })
        {
            remedies.push(msg!("remedy-ordinary-print"));
        }
        if fits(PageSetup {
            landscape: !setup.landscape,
            ..setup
        }) {
            remedies.push(if setup.landscape {
                msg!("remedy-upright")
            } else {
                msg!("remedy-landscape")
            });
        }

        // The page may only have been turned because the paper was too small.
        let is_larger = |paper: &Paper| paper.size().1 > setup.paper.size().1;
        let mut larger = [Paper::A4, Paper::A3].into_iter().filter(is_larger);
        let landscape = setup.landscape && print::is_larger_turned(printout);
        if let Some(paper) = larger.find(|&paper| {
            fits(PageSetup {
                paper,
                landscape,
                ..setup
            })
        }) {
            remedies.push(msg!("remedy-paper", paper = paper.label()));
        }

        let message = msg!(
            "sheet-does-not-fit",
            paper = setup.paper.label(),
            remedies = Arg::choice(remedies)
        );
        Problem::error(message).in_field("paper").into()
    }
}
