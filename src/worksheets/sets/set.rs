//! Sheets that have been dealt, and choosing some of them to print.

use itertools::Itertools;
use serde::Serialize;

use crate::input::{Parse, slug};
use crate::locale::Lang;
use crate::problem::{Message, Problem, Problems, msg};
use crate::puzzles::Puzzle;
use crate::worksheets::recipes::plan::{Plan, Slot};

pub enum Owner {
    /// One sheet for the whole class.
    Everyone,
    Version(String),
    Pupil(String),
    Spare(usize),
}

pub struct Sheet {
    pub owner: Owner,
    /// Its place in the set, from 1.
    pub number: usize,
    pub lang: Option<Lang>,
    pub large_print: bool,
    pub puzzles: Vec<Puzzle>,
}

impl Sheet {
    /// The pupil's name, or the version's letter.
    pub fn name(&self) -> Option<&str> {
        match &self.owner {
            Owner::Pupil(name) | Owner::Version(name) => Some(name),
            Owner::Everyone | Owner::Spare(_) => None,
        }
    }

    /// Empty unless it is a pupil's.
    pub fn pupil(&self) -> &str {
        match &self.owner {
            Owner::Pupil(name) => name,
            Owner::Everyone | Owner::Version(_) | Owner::Spare(_) => "",
        }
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

    /// Those of its generated puzzles, or of them all if none is generated.
    pub fn levels(&self, plan: &Plan) -> String {
        let levels = plan.slots().into_iter().filter_map(|slot| match slot {
            Slot::Puzzle(index, entry) if entry.order.is_generated() || !plan.needs_seed() => {
                Some(self.puzzles[index].level.number())
            }
            _ => None,
        });
        levels.sorted().dedup().join("+")
    }
}

/// A sheet, as JSON gives it.
#[derive(Serialize)]
pub struct SheetCodes {
    name: Option<String>,
    codes: Vec<String>,
}

pub struct Set {
    pub plan: Plan,
    pub sheets: Vec<Sheet>,
    pub warnings: Problems,
}

/// Which sheets of a set are printed.
#[derive(Clone, Default)]
pub enum Selection {
    #[default]
    All,
    Numbers(Vec<usize>),
    /// The sheets with a name, or else with it as part of theirs, such as a given name.
    Named(String),
    Several(Vec<Selection>),
}

impl Selection {
    /// A sheet's number or a pupil's name.
    pub fn typed(text: &str) -> Self {
        match u64::parse(text) {
            Ok(number) => Self::Numbers(vec![usize::try_from(number).unwrap_or(usize::MAX)]),
            Err(_) => Self::Named(text.to_owned()),
        }
    }
}

impl Set {
    pub fn codes(&self) -> Vec<SheetCodes> {
        let codes = |sheet: &Sheet| SheetCodes {
            name: sheet.name().map(str::to_owned),
            codes: sheet.puzzles.iter().map(Puzzle::code).collect(),
        };
        self.sheets.iter().map(codes).collect()
    }

    pub fn keep(&mut self, selection: &Selection) -> Result<(), Problem> {
        let numbers = self.numbers(selection)?;
        if numbers.is_empty() {
            return Err(Problem::error(msg!("no-sheets")).in_field("class"));
        }
        if let Some(number) = numbers
            .iter()
            .find(|number| !(1..=self.sheets.len()).contains(number))
        {
            return Err(self.no_such_sheet(&number.to_string()));
        }
        self.sheets.retain(|sheet| numbers.contains(&sheet.number));
        Ok(())
    }

    fn numbers(&self, selection: &Selection) -> Result<Vec<usize>, Problem> {
        match selection {
            Selection::All => Ok((1..=self.sheets.len()).collect()),
            Selection::Numbers(numbers) => Ok(numbers.clone()),
            Selection::Named(name) => self.numbers_named(name),
            Selection::Several(selections) => {
                let each = selections.iter().map(|selection| self.numbers(selection));
                Ok(each.collect::<Result<Vec<_>, _>>()?.concat())
            }
        }
    }

    /// Two pupils may share a name.
    fn numbers_named(&self, wanted: &str) -> Result<Vec<usize>, Problem> {
        let words = |name: &str| format!("-{}-", slug(name, name));
        let numbers_where = |matches: &dyn Fn(&str) -> bool| -> Vec<usize> {
            let sheets = self
                .sheets
                .iter()
                .filter(|sheet| sheet.name().is_some_and(matches));
            sheets.map(|sheet| sheet.number).collect()
        };

        let mut numbers = numbers_where(&|name| words(name) == words(wanted));
        if numbers.is_empty() {
            numbers = numbers_where(&|name| words(name).contains(&words(wanted)));
        }
        if numbers.is_empty() {
            return Err(self.no_such_sheet(wanted));
        }
        Ok(numbers)
    }

    fn no_such_sheet(&self, wanted: &str) -> Problem {
        Problem::error(msg!(
            "no-such-sheet",
            name = wanted,
            count = self.sheets.len()
        ))
        .suggest(wanted, self.sheets.iter().filter_map(Sheet::name))
    }
}
