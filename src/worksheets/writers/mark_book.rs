//! What a mark book holds, in any format: a row for each sheet and a column for each question.

use super::papers::Papers;
use crate::locale::Locale;
use crate::problem::msg;

pub struct MarkBook {
    pub(super) has_classes: bool,
    /// The headings of the columns that say whose a row is.
    pub(super) labels: Vec<String>,
    /// Each one's heading, and its marks if it has any.
    pub(super) questions: Vec<(String, Option<u64>)>,
    pub(super) total: (String, Option<u64>),
    /// The headings of the columns, after the total, that hold written answers.
    pub(super) texts: Vec<String>,
    pub(super) rows: Vec<MarkRow>,
}

pub(super) struct MarkRow {
    pub number: usize,
    pub class: String,
    pub name: String,
    pub levels: String,
    /// One for each question, and one for each written answer. Both are empty until it is marked.
    pub marks: Vec<Option<u64>>,
    pub texts: Vec<String>,
}

impl Papers<'_> {
    pub fn mark_book(&self, locale: &Locale) -> MarkBook {
        let mut labels = vec![msg!("table-sheet")];
        labels.extend(self.set.has_classes.then(|| msg!("table-class")));
        labels.extend([msg!("sheet-name"), msg!("table-level")]);

        let mut questions = Vec::new();
        for (slot, number) in self.plan.slots().into_iter().zip(1usize..) {
            let worth = slot.scoring().worth();
            let marks = worth.unwrap_or(0);
            let heading = msg!("mark-book-question", number = number, marks = marks);
            questions.push((locale.say(&heading), worth));
        }

        let rows = self.hands.iter().map(|hand| MarkRow {
            number: hand.sheet.number,
            class: self.class_of(hand).to_owned(),
            name: locale.show(&hand.sheet.label()),
            levels: hand.levels(self.plan),
            marks: Vec::new(),
            texts: Vec::new(),
        });

        let total = self.plan.total_marks();
        let heading = msg!("mark-book-total", marks = total.unwrap_or(0));
        MarkBook {
            has_classes: self.set.has_classes,
            labels: labels.iter().map(|label| locale.say(label)).collect(),
            questions,
            total: (locale.say(&heading), total),
            texts: Vec::new(),
            rows: rows.collect(),
        }
    }
}

impl MarkBook {
    pub(super) fn headings(&self) -> impl Iterator<Item = &str> {
        let scored = self.questions.iter().chain([&self.total]);
        let headings = self.labels.iter().chain(scored.map(|(heading, _)| heading));
        headings.map(String::as_str)
    }
}

impl MarkRow {
    pub(super) fn mark(&self, question: usize) -> Option<u64> {
        *self.marks.get(question)?
    }

    /// `None` if it has no marks at all.
    pub(super) fn total(&self) -> Option<u64> {
        self.marks
            .iter()
            .flatten()
            .copied()
            .reduce(|total, marks| total + marks)
    }
}
