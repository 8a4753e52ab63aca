//! A set as its key carries it. People keep their keys, so this is a stored format:
//! `docs/formats.md` describes it, and a change that an earlier release would misread needs a new
//! version.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::deal::check_limits;
use super::set::{Owner, Set, SetStanding, Sheet};
use crate::input::Fields;
use crate::problem::{Problem, Problems, msg};
use crate::worksheets::{Enclosure, EnclosureKind, Enclosures, Plan, Recipe, WrittenPupil};

const FORMAT: &str = "wythoff set";
const VERSION: u64 = 1;
/// Far more than a year of changes could reach, and far from overflowing.
const HIGHEST_NUMBER: usize = 1_000_000;

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SetRecord {
    #[serde(flatten)]
    heading: RecordHeading,
    recipe: Map<String, Value>,
    sheets: Vec<SheetRecord>,
    whole: bool,
    classes: bool,
    last_number: usize,
    withdrawn: Vec<String>,
    files: Enclosures,
}

/// What every version starts with.
#[derive(Deserialize, Serialize)]
struct RecordHeading {
    format: String,
    version: u64,
}

#[derive(Default, Deserialize, Serialize)]
struct SheetRecord {
    number: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pupil: Option<WrittenPupil>,
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spare: Option<usize>,
    codes: Vec<String>,
}

impl Set {
    /// A key holds no more than it shows, since one pupil's may be handed to that pupil.
    pub fn record(&self, places: &[usize]) -> SetRecord {
        let whole = self.is_whole && places.len() == self.sheets.len();
        let mut recipe = self.plan.recipe();
        let mut files = self.plan.files.clone();
        if !whole {
            recipe.settings.avoid.clear();
            files.retain(|_, file| file.kind() != EnclosureKind::Key);
        }

        let sheets = places.iter().sorted().map(|&place| &self.sheets[place]);
        SetRecord {
            heading: RecordHeading {
                format: FORMAT.to_owned(),
                version: VERSION,
            },
            recipe: recipe.written().into(),
            sheets: sheets.map(SheetRecord::of).collect(),
            whole,
            classes: self.has_classes,
            last_number: self.last_number,
            withdrawn: if whole {
                self.withdrawn.clone()
            } else {
                Vec::new()
            },
            files,
        }
    }

    /// All of its sheets, with only the files that decide its puzzles: enough to amend it later.
    pub fn lasting_record(&self) -> SetRecord {
        let mut record = self.record(&Vec::from_iter(0..self.sheets.len()));
        (record.files).retain(|_, file| file.kind() == EnclosureKind::Key);
        record
    }
}

impl SetRecord {
    /// Whether some bytes set out to be a record, whatever follows.
    pub fn starts(json: &[u8]) -> bool {
        json.starts_with(format!("{{\"format\":\"{FORMAT}\"").as_bytes())
    }

    /// The set that some JSON records. `file` is what to call its key.
    pub fn read(json: &[u8], file: &str) -> Result<Set, Problem> {
        let damaged = || Problem::error(msg!("key-damaged", file = file));
        let heading: RecordHeading = serde_json::from_slice(json).map_err(|_| damaged())?;
        if heading.version > VERSION {
            return Err(msg!("key-newer", file = file).into());
        }

        let record: Self = serde_json::from_slice(json).map_err(|_| damaged())?;
        record.into_set().ok_or_else(damaged)
    }

    pub fn json(&self) -> String {
        serde_json::to_string(self).expect("a record has only strings for keys")
    }

    /// For a key that pupils may be sent. The puzzles that it avoids may be a test that is still to come.
    pub fn withhold_avoided(&mut self) {
        for file in self.files.values_mut() {
            if let Some(digest) = file.digest() {
                *file = Enclosure::Withheld(digest);
            }
        }
    }

    /// Notes that the pages were turned for someone's board, so that everyone's reprint is too.
    pub fn turn_pages(&mut self) {
        let mut recipe = Recipe::read(Fields::json(&self.recipe));
        recipe.settings.landscape = Some(true);
        self.recipe = recipe.written().into();
    }

    /// `None` unless this program could have written it. Its codes are only read as they are needed.
    fn into_set(self) -> Option<Set> {
        let mut plan = Plan::of(&Recipe::read(Fields::json(&self.recipe))).ok()?;
        plan.files = self.files;

        let sheets = self.sheets.into_iter().map(SheetRecord::into_sheet);
        let set = Set {
            sheets: sheets.collect::<Option<_>>()?,
            withdrawn: self.withdrawn,
            last_number: self.last_number,
            is_whole: self.whole,
            has_classes: self.classes,
            standing: SetStanding::Unchanged,
            warnings: Problems::default(),
            plan,
        };
        check_limits(&set.plan, &set.pupils(), set.sheets.len()).ok()?;

        let fits = |sheet: &Sheet| {
            sheet.codes.len() == set.plan.puzzles_on_a_sheet()
                && (1..=set.last_number).contains(&sheet.number)
        };
        let is_sound = self.heading.version == VERSION
            && set.last_number <= HIGHEST_NUMBER
            && !set.sheets.is_empty()
            && set.sheets.iter().all(fits)
            && set.sheets.iter().map(|sheet| sheet.number).all_unique();
        is_sound.then_some(set)
    }
}

impl SheetRecord {
    fn of(sheet: &Sheet) -> Self {
        let mut record = Self {
            number: sheet.number,
            codes: sheet.codes.clone(),
            ..Self::default()
        };
        match &sheet.owner {
            Owner::Everyone => {}
            Owner::Version(letter) => record.version = Some(letter.clone()),
            Owner::Pupil(pupil) => record.pupil = Some(pupil.into()),
            Owner::Spare(number) => record.spare = Some(*number),
        }
        record
    }

    fn into_sheet(self) -> Option<Sheet> {
        let owner = match (self.pupil, self.version, self.spare) {
            (None, None, None) => Owner::Everyone,
            (Some(pupil), None, None) => Owner::Pupil(pupil.read().ok()?),
            (None, Some(letter), None) => Owner::Version(letter),
            (None, None, Some(number)) => Owner::Spare(number),
            _ => return None,
        };
        Some(Sheet {
            owner,
            number: self.number,
            codes: self.codes,
            is_new: false,
        })
    }
}
