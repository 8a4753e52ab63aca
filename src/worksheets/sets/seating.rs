//! Who has a sheet, under which number, and whose puzzles are still to be dealt.

use itertools::Itertools;

use super::set::{Owner, Set, SetStanding, Sheet};
use crate::figures::letter;
use crate::problem::{Arg, Problem, msg};
use crate::worksheets::{Plan, Pupil};

/// So many pupils are named in a warning.
const MOST_NAMED: usize = 8;

pub(super) fn owners(plan: &Plan, pupils: &[Pupil]) -> Vec<Owner> {
    let mut owners: Vec<Owner> = match (pupils, plan.settings.versions) {
        ([], None | Some(1)) => vec![Owner::Everyone],
        ([], Some(versions)) => (0..versions as usize)
            .map(letter)
            .map(Owner::Version)
            .collect(),
        _ => pupils.iter().cloned().map(Owner::Pupil).collect(),
    };
    owners.extend((1..=plan.settings.spares.unwrap_or(0) as usize).map(Owner::Spare));
    owners
}

impl Plan {
    /// With the spares.
    pub fn sheets_for(&self, pupils: &[Pupil]) -> usize {
        owners(self, pupils).len()
    }
}

fn has_classes(pupils: &[Pupil]) -> bool {
    let classes = pupils.iter().map(|pupil| &pupil.class);
    !classes.filter(|class| !class.is_empty()).all_equal()
}

impl Set {
    /// With no puzzles yet.
    pub(super) fn fresh(plan: &Plan, pupils: &[Pupil]) -> Self {
        let sheet = |(owner, number): (Owner, usize)| Sheet {
            owner,
            number,
            codes: Vec::new(),
            is_new: false,
        };
        let numbered = owners(plan, pupils).into_iter().zip(1..);
        let sheets = numbered.map(sheet).collect_vec();

        Self {
            plan: plan.clone(),
            last_number: sheets.len(),
            sheets,
            withdrawn: Vec::new(),
            is_whole: true,
            has_classes: has_classes(pupils),
            standing: SetStanding::Fresh,
            warnings: plan.warnings.clone(),
        }
    }

    /// Pupils who come from another set keep their numbers, and so their dice: retakes that are made
    /// one at a time then differ from each other.
    pub(super) fn keep_pupils_numbers(&mut self) {
        let own_number = |sheet: &Sheet| sheet.pupil()?.sheet;
        self.last_number = self.sheets.iter().filter_map(own_number).max().unwrap_or(0);
        for sheet in &mut self.sheets {
            self.last_number += usize::from(own_number(sheet).is_none());
            sheet.number = own_number(sheet).unwrap_or(self.last_number);
        }
    }

    /// This set for these pupils, with no puzzles yet on its new sheets. `None` if it was for
    /// other people altogether.
    pub(super) fn amended(&self, plan: &Plan, pupils: &[Pupil]) -> Result<Option<Self>, Problem> {
        let pupils = self.recognise(pupils.to_vec());
        let mut set = Self {
            is_whole: self.is_whole,
            has_classes: has_classes(&pupils) || (self.has_classes && !self.is_whole),
            last_number: self.last_number,
            ..Self::fresh(plan, &pupils)
        };
        if !self.is_whole {
            (set.sheets).retain(|sheet| sheet.pupil().is_some() || self.twin_of(sheet).is_some());
        }

        let is_shared = |sheet: &Sheet| {
            let counts = !self.is_whole || !matches!(sheet.owner, Owner::Spare(_));
            counts && self.twin_of(sheet).is_some()
        };
        if !set.sheets.iter().any(is_shared) {
            return Ok(None);
        }

        for sheet in &mut set.sheets {
            let twin = self.twin_of(sheet);
            match twin {
                Some(twin) if plan.deals_alike(twin.pupil(), sheet.pupil()) => {
                    sheet.codes = twin.codes.clone();
                }
                _ => sheet.is_new = true,
            }

            set.last_number += usize::from(twin.is_none());
            sheet.number = twin.map_or(set.last_number, |twin| twin.number);
        }

        set.note_changes_from(self)?;
        Ok(Some(set))
    }

    /// The sheet here that has the same owner.
    fn twin_of(&self, sheet: &Sheet) -> Option<&Sheet> {
        self.sheets
            .iter()
            .find(|own| match (&own.owner, &sheet.owner) {
                (Owner::Pupil(_), Owner::Pupil(pupil)) => pupil.sheet == Some(own.number),
                (Owner::Version(own), Owner::Version(other)) => own == other,
                (Owner::Spare(own), Owner::Spare(other)) => own == other,
                (Owner::Everyone, Owner::Everyone) => true,
                _ => false,
            })
    }

    fn note_changes_from(&mut self, earlier: &Self) -> Result<(), Problem> {
        let new = self
            .sheets
            .iter()
            .filter(|sheet| sheet.is_new)
            .collect_vec();
        if !self.is_whole && !new.is_empty() {
            return Err(Problem::error(msg!("key-is-part")).in_field("class"));
        }

        let mut gone = Vec::new();
        self.withdrawn = earlier.withdrawn.clone();
        for old in &earlier.sheets {
            let now = self.sheets.iter().find(|sheet| sheet.number == old.number);
            if now.is_none_or(|sheet| sheet.is_new) {
                self.withdrawn.extend_from_slice(&old.codes);
            }
            if now.is_none() {
                gone.push(old);
            }
        }

        if new.is_empty() && gone.is_empty() {
            self.standing = SetStanding::Unchanged;
            return Ok(());
        }
        self.standing = SetStanding::Amended;
        if !new.is_empty() {
            let message = msg!("sheets-added", names = named(&new));
            self.warnings.add(Problem::warning(message));
        }
        if !gone.is_empty() {
            let message = msg!("sheets-withdrawn", names = named(&gone));
            self.warnings.add(Problem::warning(message));
        }
        Ok(())
    }
}

fn named(sheets: &[&Sheet]) -> Vec<Arg> {
    let first = sheets.iter().take(MOST_NAMED);
    let mut names: Vec<Arg> = first
        .map(|sheet| msg!("quoted", text = sheet.label()).into())
        .collect_vec();
    if sheets.len() > MOST_NAMED {
        names.push(msg!("and-more", count = sheets.len() - MOST_NAMED).into());
    }
    names
}
