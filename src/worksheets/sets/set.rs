//! Sheets that have been dealt. Everything that is printed or marked starts from here, whether the
//! set is new or was read from its key.

use itertools::Itertools;
use serde::Serialize;

use crate::input::Parse;
use crate::problem::{Arg, Message, Problem, Problems, msg};
use crate::puzzles::Puzzle;
use crate::worksheets::{Plan, Pupil};

#[derive(Clone)]
pub enum Owner {
    /// One sheet for the whole class.
    Everyone,
    Version(String),
    Pupil(Pupil),
    Spare(usize),
}

#[derive(Clone)]
pub struct Sheet {
    pub owner: Owner,
    /// From 1. It stays with the sheet, whoever comes or goes.
    pub number: usize,
    pub codes: Vec<String>,
    /// Whether it has just been dealt into an earlier set.
    pub is_new: bool,
}

impl Sheet {
    /// The pupil's name, or the version's letter.
    pub fn name(&self) -> Option<&str> {
        match &self.owner {
            Owner::Pupil(Pupil { name, .. }) | Owner::Version(name) => Some(name),
            Owner::Everyone | Owner::Spare(_) => None,
        }
    }

    pub fn pupil(&self) -> Option<&Pupil> {
        match &self.owner {
            Owner::Pupil(pupil) => Some(pupil),
            Owner::Everyone | Owner::Version(_) | Owner::Spare(_) => None,
        }
    }

    /// Empty unless it is a pupil's.
    pub fn class(&self) -> &str {
        self.pupil().map_or("", |pupil| &pupil.class)
    }

    /// What tells it from the other sheets of its set, besides a pupil's name.
    pub fn mark(&self) -> Option<Message> {
        match &self.owner {
            Owner::Everyone => None,
            Owner::Version(letter) => Some(msg!("sheet-version", letter = letter)),
            Owner::Pupil(_) => Some(msg!("sheet-number", number = self.number)),
            Owner::Spare(number) => Some(msg!("sheet-spare", number = *number)),
        }
    }

    /// The pupil's name, or else its mark.
    pub fn label(&self) -> Arg {
        match (self.pupil(), self.mark()) {
            (Some(pupil), _) if !pupil.name.is_empty() => Arg::from(&pupil.name),
            (_, Some(mark)) => mark.into(),
            (_, None) => "".into(),
        }
    }

    pub fn puzzles(&self) -> Result<Vec<Puzzle>, Problem> {
        self.codes.iter().map(|code| recorded(code)).collect()
    }
}

/// The puzzle of a code that a key holds.
pub fn recorded(code: &str) -> Result<Puzzle, Problem> {
    Puzzle::parse(code).map_err(|_| msg!("key-bad-puzzle").into())
}

/// A sheet, as JSON gives it.
#[derive(Serialize)]
pub struct SheetCodes {
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    class: Option<String>,
    codes: Vec<String>,
}

/// How a set stands to the key that it was opened from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SetStanding {
    /// It has no earlier key.
    Fresh,
    Unchanged,
    /// Sheets have come or gone, so the earlier key is out of date.
    Amended,
}

#[derive(Clone)]
pub struct Set {
    pub plan: Plan,
    /// The pupils in the order of their list, or the versions; then the spares. A sheet's *place*
    /// is its index here.
    pub sheets: Vec<Sheet>,
    /// The codes on sheets that have since been replaced or taken out. Pupils have seen them.
    pub withdrawn: Vec<String>,
    /// The highest number that any sheet has had.
    pub last_number: usize,
    /// Whether these are all of its sheets, rather than a reprint's few.
    pub is_whole: bool,
    /// Whether it is for several classes, which are then named.
    pub has_classes: bool,
    pub standing: SetStanding,
    pub warnings: Problems,
}

impl Set {
    /// Each knows the number of their sheet.
    pub fn pupils(&self) -> Vec<Pupil> {
        let pupil = |sheet: &Sheet| {
            Some(Pupil {
                sheet: Some(sheet.number),
                ..sheet.pupil()?.clone()
            })
        };
        self.sheets.iter().filter_map(pupil).collect()
    }

    /// Every puzzle that its pupils may have seen.
    pub fn all_codes(&self) -> Vec<String> {
        let dealt = self.sheets.iter().flat_map(|sheet| &sheet.codes);
        dealt.chain(&self.withdrawn).unique().cloned().collect()
    }

    pub fn codes(&self, places: &[usize]) -> Vec<SheetCodes> {
        let codes = |sheet: &Sheet| SheetCodes {
            name: sheet.name().map(str::to_owned),
            class: Some(sheet.class().to_owned())
                .filter(|class| self.has_classes && !class.is_empty()),
            codes: sheet.codes.clone(),
        };
        let sheets = places.iter().map(|&place| &self.sheets[place]);
        sheets.map(codes).collect()
    }
}
