//! The mark book, filled in.

use itertools::Itertools;

use super::scripts::{MarkedWork, Script};
use crate::problem::msg;
use crate::worksheets::recipes::plan::Slot;
use crate::worksheets::writers::mark_book::{MarkBook, MarkRow};

impl MarkedWork<'_> {
    /// A reason has a column of its own, so that the teacher types a mark and adds none up.
    pub fn mark_book(&self) -> MarkBook {
        let (plan, locale) = (self.papers.plan, self.locale());
        let mut book = self.papers.mark_book(locale);

        book.questions.clear();
        for (slot, number) in plan.slots().into_iter().zip(1usize..) {
            let shares = plan.shares(slot);
            let is_puzzle = matches!(slot, Slot::Puzzle(..));
            let marks = if is_puzzle {
                shares.puzzle
            } else {
                shares.written
            };
            let heading = msg!("mark-book-question", number = number, marks = marks);
            book.questions
                .push((locale.say(&heading), Some(marks).filter(|&marks| marks > 0)));

            if is_puzzle && shares.written > 0 {
                let heading = msg!("mark-book-reason", number = number, marks = shares.written);
                book.questions
                    .push((locale.say(&heading), Some(shares.written)));
            }
            if !is_puzzle || slot.scoring().asks_why() {
                book.texts
                    .push(locale.say(&msg!("mark-book-text", number = number)));
            }
        }

        let heading = msg!("mark-book-total", marks = self.out_of());
        book.total = (locale.say(&heading), Some(self.out_of()));

        let mut rows = Vec::new();
        for (hand, empty) in self.papers.hands.iter().zip(book.rows) {
            match self.scripts.iter().find(|script| script.is_by(hand)) {
                Some(script) => rows.push(self.row(script)),
                None => rows.extend(hand.sheet.pupil().map(|_| empty)),
            }
        }
        let unlisted = self.scripts.iter().filter(|script| script.own.is_none());
        rows.extend(unlisted.map(|script| self.row(script)));
        MarkBook { rows, ..book }
    }

    fn row(&self, script: &Script<'_>) -> MarkRow {
        let mut marks = Vec::new();
        for answer in &script.answers {
            if answer.puzzle.is_some() {
                marks.push(answer.marks());
            }
            if answer.puzzle.is_none() || answer.shares.written > 0 {
                let is_lost = answer.shares.written > 0 && answer.written().is_none();
                marks.push(is_lost.then_some(0));
            }
        }

        let texts = script
            .answers
            .iter()
            .filter_map(|answer| answer.text.clone());
        MarkRow {
            number: script.hand.sheet.number,
            class: script.class.to_owned(),
            name: script.name.clone(),
            levels: script.hand.levels(self.papers.plan),
            marks,
            texts: texts.collect_vec(),
        }
    }
}
