//! From a key's set and a heap of receipts to marks.

use super::Maker;
use crate::document::Printout;
use crate::locale::Locale;
use crate::problem::{Problem, Problems, msg};
use crate::worksheets::{MarkBook, MarkedWork, Papers, ReceiptHeap, Results, Selection, Set};

pub struct MarkedSet {
    pub results: Results,
    pub book: MarkBook,
    /// The PDF of the pupils' slips.
    pub feedback: Vec<u8>,
    /// The PDF for the teacher.
    pub report: Vec<u8>,
    /// The set's own language.
    pub locale: Locale,
    pub warnings: Problems,
}

impl Maker<'_> {
    /// If nothing can be scored, it fails with the reason for each thing in the heap.
    pub fn mark(&self, set: &Set, heap: &ReceiptHeap) -> Result<MarkedSet, Problems> {
        let speaker = self.speaker_of(&set.plan)?;
        let papers = Papers::of(set, &set.places(&Selection::All)?, self.host)?;
        let voices = papers.voices(
            &speaker.locale,
            &speaker.languages,
            &mut Problems::default(),
        )?;

        let work = MarkedWork::of(&papers, &voices, heap, self.host);
        let mut warnings = work.warnings();
        if work.is_empty() {
            let mut problems = warnings
                .map(|warning| Problem::error(warning.message.clone()).in_field("receipts"));
            problems.add(Problem::error(msg!("nothing-to-mark")).in_field("receipts"));
            return Err(problems);
        }
        if !set.is_whole {
            warnings.add(Problem::warning(msg!("key-partial")).in_field("key"));
        }

        let results = work.results();
        let lacking = self.fonts.lacks(&results.typed_text());
        if lacking.contains(char::is_alphanumeric) {
            warnings.add(Problem::warning(msg!(
                "marks-unprintable",
                letters = lacking
            )));
        }

        let printouts = [work.feedback(self.host), work.report(&results)];
        let pdf = |printout: &Printout| -> Result<Vec<u8>, Problems> {
            Ok(self.typeset(printout)?.pdf()?)
        };
        let mut pdfs = self.host.map(&printouts, pdf).into_iter();
        let mut next_pdf = || pdfs.next().expect("each printout gives a result");

        Ok(MarkedSet {
            feedback: next_pdf()?,
            report: next_pdf()?,
            book: work.mark_book(),
            locale: speaker.locale,
            results,
            warnings,
        })
    }
}
