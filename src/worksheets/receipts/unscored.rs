//! What is in a heap, and gets no marks.

use serde::Serialize;

use crate::problem::{Problem, msg};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum UnscoredReason {
    Damaged,
    Newer,
    /// It is for another set.
    Foreign,
    /// Its sheet has other questions in the key, or is not there.
    Outdated,
    /// The same work is scored once already.
    Repeated,
    /// Its pupil has handed in again.
    Superseded,
    /// The file has no receipt in it.
    None,
}

#[derive(Clone, Serialize)]
pub struct Unscored {
    pub file: String,
    pub sheet: Option<usize>,
    pub reason: UnscoredReason,
    /// Whose it is, or seems to be. Empty if that is not known.
    #[serde(skip)]
    pub name: String,
}

impl Unscored {
    pub fn warning(&self) -> Problem {
        let file = &self.file;
        let receipt = match (self.sheet, self.name.as_str()) {
            (None, _) => msg!("receipt-in", file = file),
            (Some(sheet), "") => msg!("receipt-for-sheet", sheet = sheet, file = file),
            (Some(sheet), name) => msg!("receipt-of", name = name, sheet = sheet, file = file),
        };

        let message = match self.reason {
            UnscoredReason::Damaged => msg!("receipt-damaged", receipt = receipt),
            UnscoredReason::Newer => msg!("receipt-newer", receipt = receipt),
            UnscoredReason::Foreign => msg!("receipt-foreign", receipt = receipt),
            UnscoredReason::Outdated => msg!("receipt-outdated", receipt = receipt),
            UnscoredReason::Repeated => msg!("receipt-repeated", receipt = receipt),
            UnscoredReason::Superseded => msg!("receipt-superseded", receipt = receipt),
            UnscoredReason::None => msg!("receipt-none", file = file),
        };
        Problem::warning(message).in_field("receipts")
    }
}
