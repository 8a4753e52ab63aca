//! The short names by which a homework page, its links and its receipts know a set and a sheet.
//!
//! Receipts are kept, so what goes into these is a stored format. Neither hangs on the class list:
//! a late pupil must not spoil the receipts of the others.

use itertools::Itertools;
use xxhash_rust::xxh3::xxh3_64;

use super::set::Sheet;
use crate::worksheets::Plan;
use crate::worksheets::recipes::plan::Slot;

impl Plan {
    pub fn set_name(&self) -> String {
        let kinds = self.orders().map(|order| order.kind().name).join(" ");
        short_digest(&format!("{}\n{kinds}", self.seed()))
    }

    /// It changes if any question on the sheet does.
    pub fn print_of(&self, sheet: &Sheet) -> String {
        let mut questions = self.slots().into_iter().map(|slot| match slot {
            Slot::Puzzle(index, _) => &sheet.codes[index],
            Slot::Question(_, question) => &question.written.question.text,
        });
        short_digest(&questions.join("\n"))
    }

    /// The link that opens a sheet on screen, if the page's address is known.
    pub fn link_to(&self, sheet: &Sheet) -> Option<String> {
        let homework = &self.settings.homework;
        let address = homework.address.as_ref().filter(|_| homework.is_wanted())?;
        Some(address.link_to(&self.set_name(), sheet.number))
    }
}

fn short_digest(text: &str) -> String {
    format!("{:08X}", xxh3_64(text.as_bytes()) >> 32)
}
