//! Dealing a set, or amending one that has been handed out.
//!
//! A fresh set is dealt in the order of its list, which is part of what a seed means. In an earlier
//! set, everyone keeps their sheet unless their own level or board has changed.

use itertools::Itertools;

use super::dealer::Dealer;
use super::set::{Set, SetStanding, Sheet};
use crate::host::{Host, Stage};
use crate::problem::{Problem, Problems, msg};
use crate::puzzles::Puzzle;
use crate::worksheets::class_list::tidy;
use crate::worksheets::{MOST_PUPILS, Plan, Pupil};

/// The most puzzles in a set, all sheets together.
const MOST_IN_A_SET: usize = 24_000;

/// A sheet for each pupil, or each version, and then the spares; or only the first `most` of them.
/// `earlier` only counts if it was dealt from the same puzzles, to some of the same pupils.
pub fn deal(
    plan: Plan,
    pupils: &[Pupil],
    earlier: Option<&Set>,
    most: usize,
    host: &dyn Host,
) -> Result<Set, Problems> {
    let pupils = pupils.iter().map(tidied).collect_vec();
    check_limits(&plan, &pupils, plan.sheets_for(&pupils))?;

    let amended = match earlier {
        Some(earlier) if earlier.plan.deals_like(&plan) => earlier.amended(&plan, &pupils)?,
        _ => None,
    };
    let mut set = amended.unwrap_or_else(|| Set::fresh(&plan, &pupils));
    if earlier.is_none() {
        set.keep_pupils_numbers();
    }

    let had_pupils = earlier.is_some_and(|earlier| !earlier.pupils().is_empty());
    if set.standing == SetStanding::Fresh && had_pupils && !pupils.is_empty() {
        set.warnings.add(Problem::warning(msg!("set-dealt-anew")));
    }
    if set.sheets.len() > 1 && !plan.needs_seed() && !plan.entries.is_empty() {
        set.warnings.add(Problem::warning(msg!("sheets-alike")));
    }

    set.fill(most, host)?;
    Ok(set)
}

fn tidied(pupil: &Pupil) -> Pupil {
    Pupil {
        name: tidy(&pupil.name),
        class: tidy(&pupil.class),
        ..pupil.clone()
    }
}

pub(super) fn check_limits(plan: &Plan, pupils: &[Pupil], sheets: usize) -> Result<(), Problem> {
    if pupils.len() > MOST_PUPILS {
        return Err(Problem::error(msg!("limit-pupils", limit = MOST_PUPILS)).in_field("class"));
    }

    if let Some(problem) = pupils.iter().find_map(|pupil| pupil.check_lengths().err()) {
        let too_long = (pupils.iter()).positions(|pupil| pupil.check_lengths().is_err());
        return Err(problem.about_pupils(too_long.collect()));
    }

    if sheets * plan.puzzles_on_a_sheet().max(1) > MOST_IN_A_SET {
        return Err(Problem::error(msg!("limit-puzzles", limit = MOST_IN_A_SET)).in_field("count"));
    }
    Ok(())
}

impl Set {
    /// Deals to each sheet that has no puzzles, among the first `most`, and drops the rest.
    fn fill(&mut self, most: usize, host: &dyn Host) -> Result<(), Problems> {
        let is_empty = |sheet: &Sheet| self.standing == SetStanding::Fresh || sheet.is_new;
        let empty = self
            .sheets
            .iter()
            .take(most)
            .positions(is_empty)
            .collect_vec();

        let pupils = self.pupils();
        let mut dealer = Dealer::new(&self.plan, &pupils, host);
        if !empty.is_empty() {
            let kept = self.sheets.iter().filter(|sheet| !is_empty(sheet));
            dealer.remember(&kept.collect_vec(), &self.withdrawn)?;
        }

        for (done, &place) in empty.iter().enumerate() {
            host.report(Stage::Dealing, done, empty.len());
            let sheet = &self.sheets[place];
            let is_alike = |other: &&Sheet| self.plan.deals_alike(sheet.pupil(), other.pupil());
            let puzzles = dealer.sheet(sheet, || self.sheets.iter().filter(is_alike).count())?;
            self.sheets[place].codes = puzzles.iter().map(Puzzle::code).collect();
        }

        self.sheets.truncate(most);
        self.warnings.add(dealer.finish()?);
        Ok(())
    }
}
