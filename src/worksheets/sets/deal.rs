//! Choosing each sheet's puzzles.
//!
//! Sheets are dealt in order, each from dice of its own, so one that is added at the end changes
//! none before it.

use std::collections::HashSet;

use itertools::Itertools;

use super::set::{Owner, Sheet};
use crate::figures::letter;
use crate::games::Size;
use crate::host::{Host, Stage};
use crate::problem::{Arg, Problem, Problems, msg};
use crate::puzzles::{
    Dice, Fingerprint, Kind, Level, Order, Puzzle, PuzzleRequest, Shortage, Supply,
};
use crate::worksheets::class_list::tidy;
use crate::worksheets::pupil::LONGEST_NAME;
use crate::worksheets::recipes::plan::PlanEntry;
use crate::worksheets::{MOST_PUPILS, Plan, Pupil, Set};

/// How often a sheet is dealt again to make its answers differ from every other's.
const REDEALS: usize = 300;
/// How often a search for a puzzle that other sheets may have is made before it is given up.
const SEARCHES: usize = 8;
/// The most puzzles in a set, all sheets together.
const MOST_IN_A_SET: usize = 24_000;

/// A sheet for each pupil, or each version, and then the spares; or only the first `most` of them.
pub fn deal(plan: Plan, pupils: &[Pupil], most: usize, host: &dyn Host) -> Result<Set, Problems> {
    let mut owners = owners(&plan, pupils);
    check_limits(&plan, pupils, owners.len())?;
    let is_for_several = owners.len() > 1;
    owners.truncate(most);

    let mut dealer = Dealer {
        entries: &plan.entries,
        pupils,
        host,
        dealt: Supply::default(),
        spent: HashSet::new(),
        answers: HashSet::new(),
    };
    let total = owners.len();
    let mut sheets = Vec::new();
    for (index, owner) in owners.into_iter().enumerate() {
        host.report(Stage::Dealing, index, total);
        let number = index + 1;
        let pupil = pupils.get(index).cloned().unwrap_or_default();
        let puzzles = dealer.sheet(
            &pupil,
            &mut Dice::new(plan.seed(), &format!("sheet {number}")),
        )?;
        sheets.push(Sheet {
            owner,
            number,
            lang: pupil.lang,
            large_print: pupil.large_print,
            puzzles,
        });
    }

    let mut warnings = plan.warnings.clone();
    warnings.add(dealer.warnings());
    if is_for_several && !plan.needs_seed() && !plan.entries.is_empty() {
        warnings.add(Problem::warning(msg!("sheets-alike")));
    }
    Ok(Set {
        plan,
        sheets,
        warnings,
    })
}

fn owners(plan: &Plan, pupils: &[Pupil]) -> Vec<Owner> {
    let mut owners: Vec<Owner> = match (pupils, plan.settings.versions) {
        ([], None | Some(1)) => vec![Owner::Everyone],
        ([], Some(versions)) => (0..versions as usize)
            .map(letter)
            .map(Owner::Version)
            .collect(),
        _ => pupils
            .iter()
            .map(|pupil| Owner::Pupil(tidy(&pupil.name)))
            .collect(),
    };
    owners.extend((1..=plan.settings.spares.unwrap_or(0) as usize).map(Owner::Spare));
    owners
}

fn check_limits(plan: &Plan, pupils: &[Pupil], sheets: usize) -> Result<(), Problem> {
    if pupils.len() > MOST_PUPILS {
        return Err(Problem::error(msg!("limit-pupils", limit = MOST_PUPILS)).in_field("class"));
    }

    let too_long = pupils
        .iter()
        .positions(|pupil| pupil.name.chars().count() > LONGEST_NAME)
        .collect_vec();
    if !too_long.is_empty() {
        return Err(Problem::error(msg!("limit-text", limit = LONGEST_NAME)).about_pupils(too_long));
    }

    if sheets * plan.entries.iter().map(|entry| entry.count).sum::<usize>() > MOST_IN_A_SET {
        return Err(Problem::error(msg!("limit-puzzles", limit = MOST_IN_A_SET)).in_field("count"));
    }
    Ok(())
}

struct Dealer<'a> {
    entries: &'a [PlanEntry],
    pupils: &'a [Pupil],
    host: &'a dyn Host,
    dealt: Supply,
    /// The entries, at each level and size, that have no fresh puzzle left.
    spent: HashSet<(usize, Level, Size)>,
    /// Those of each sheet so far.
    answers: HashSet<Vec<Fingerprint>>,
}

impl Dealer<'_> {
    /// A hand whose answers no other sheet has.
    fn sheet(&mut self, pupil: &Pupil, dice: &mut Dice) -> Result<Vec<Puzzle>, Problem> {
        let can_differ = self.entries.iter().any(|entry| {
            entry.count > 0 && entry.order.is_generated() && !entry.order.is_plain_map()
        });
        for _ in 0..REDEALS {
            let puzzles = self.hand(pupil, dice)?;
            let is_new = self
                .answers
                .insert(puzzles.iter().map(Puzzle::answer_key).collect());
            if is_new || !can_differ {
                for puzzle in &puzzles {
                    self.dealt.note(puzzle);
                }
                return Ok(puzzles);
            }
        }
        Err(Problem::error(msg!("too-few-answers", count = self.answers.len())).in_field("count"))
    }

    fn hand(&mut self, pupil: &Pupil, dice: &mut Dice) -> Result<Vec<Puzzle>, Problem> {
        let mut on_sheet = Supply::default();
        for entry in self.entries {
            if let Order::Fixed(puzzle) = &entry.order {
                on_sheet.note(puzzle);
            }
        }

        let mut puzzles = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            let (kind, mut request) = match &entry.order {
                Order::Generated { kind, request, .. } => (*kind, *request),
                Order::Fixed(puzzle) => {
                    puzzles.push(puzzle.clone());
                    continue;
                }
            };

            if let Some(level) = pupil.level.filter(|_| !entry.order.is_plain_map()) {
                request = request.at_level(level);
            }
            if let Some(size) = pupil.size.filter(|_| kind.is_sized()) {
                request = request.on_board(size);
            }

            for found in 0..entry.count {
                self.host.go_on()?;
                let Some(puzzle) = self.puzzle(index, kind, request, &mut on_sheet, dice) else {
                    let shortage = Shortage {
                        kind,
                        request,
                        count: entry.count,
                        found,
                    };
                    return Err(entry.blame(self.refusal(&shortage, pupil)));
                };
                puzzles.push(puzzle);
            }

            let first = puzzles.len() - entry.count;
            request.put_in_order(&mut puzzles[first..]);
        }
        Ok(puzzles)
    }

    /// One that is on no sheet; or, once those have run out, one that is not on this sheet.
    fn puzzle(
        &mut self,
        entry: usize,
        kind: &'static Kind,
        request: PuzzleRequest,
        on_sheet: &mut Supply,
        dice: &mut Dice,
    ) -> Option<Puzzle> {
        if !self.spent.contains(&(entry, request.level, request.size)) {
            let fresh = on_sheet.try_fresh(kind, request, Some(&self.dealt), dice);
            if fresh.is_some() {
                return fresh;
            }
            self.spent.insert((entry, request.level, request.size));
        }

        if self.answers.is_empty() {
            return None;
        }
        // A rare puzzle can be missed by bad luck, and a late sheet should not fail where the first
        // did not.
        (0..SEARCHES).find_map(|_| on_sheet.try_fresh(kind, request, None, dice))
    }

    /// The recipe's level and size do not reach a pupil who has their own, so those pupils are
    /// named.
    fn refusal(&self, shortage: &Shortage, pupil: &Pupil) -> Problem {
        if pupil.level.is_none() && pupil.size.is_none() {
            return shortage.refusal();
        }

        let is_alike = |other: &Pupil| (other.level, other.size) == (pupil.level, pupil.size);
        let indices = self.pupils.iter().positions(is_alike).collect_vec();
        let name = |&index: &usize| match self.pupils[index].name.trim() {
            "" => Arg::from(msg!("sheet-number", number = index + 1)),
            name => Arg::from(name),
        };
        let message = msg!(
            "too-few-for-pupils",
            pupils = indices.iter().map(name).collect_vec(),
            kind = shortage.kind,
            level = shortage.request.level.number(),
            sized = shortage.kind.is_sized(),
            size = shortage.request.size,
            remedies = shortage.remedies(),
        );
        Problem::error(message).about_pupils(indices)
    }

    fn warnings(&self) -> Problems {
        let mut warnings = Problems::default();
        for entry in self.entries {
            if let Order::Fixed(puzzle) = &entry.order
                && let Some(warning) = puzzle.warning()
            {
                warnings.add(entry.blame(warning));
            }
        }

        for (index, entry) in self.entries.iter().enumerate() {
            if !entry.order.is_plain_map() && self.spent.iter().any(|&(spent, ..)| spent == index) {
                warnings.add(Problem::warning(msg!(
                    "puzzles-reused",
                    kind = entry.order.kind()
                )));
            }
        }
        warnings
    }
}
