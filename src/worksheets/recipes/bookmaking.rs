//! The settings that only a book has.

use super::wording::limited;
use crate::input::{Fields, Written};

const LONGEST_AUTHOR: usize = 200;
const MOST_PAGES: u64 = 2000;

/// Any of these may be left open.
#[derive(Clone, Debug, Default)]
pub struct BookSettings {
    pub author: Option<String>,
    pub pages: Option<u64>,
    /// Whether its pages are put two to a side, to be folded.
    pub booklet: Option<bool>,
}

impl BookSettings {
    pub fn read(fields: &mut Fields) -> Self {
        Self {
            author: limited(fields, "author", Fields::prose, LONGEST_AUTHOR),
            pages: fields.number("pages", 1..=MOST_PAGES),
            booklet: fields.get("booklet"),
        }
    }

    pub fn write(&self, out: &mut Written) {
        out.put("author", self.author.as_ref());
        out.put("pages", self.pages);
        out.put("booklet", self.booklet);
    }

    /// These, with `others` for those that are left open.
    pub fn or(self, others: Self) -> Self {
        Self {
            author: self.author.or(others.author),
            pages: self.pages.or(others.pages),
            booklet: self.booklet.or(others.booklet),
        }
    }

    pub fn is_booklet(&self) -> bool {
        self.booklet == Some(true)
    }
}
