//! Choosing each sheet's puzzles, from dice of its own.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::pool::{Pool, answers_of};
use super::set::{Sheet, recorded};
use crate::games::Size;
use crate::host::Host;
use crate::problem::{Arg, Problem, Problems, msg};
use crate::puzzles::{
    Dice, Fingerprint, Kind, Level, Order, Puzzle, PuzzleRequest, Shortage, Supply, TaskSort,
};
use crate::worksheets::recipes::plan::PlanEntry;
use crate::worksheets::{Plan, Pupil};

/// How often a sheet is dealt again to make its answers differ from every other's.
const REDEALS: usize = 300;
const REDEALS_BEFORE_COUNTING: usize = 4;
/// How often a search for a puzzle that other sheets may have is made before it is given up.
const SEARCHES: usize = 8;

/// A pupil's own level and board.
type OwnNeeds = (Option<Level>, Option<Size>);

pub(super) struct Dealer<'a> {
    plan: &'a Plan,
    pupils: &'a [Pupil],
    host: &'a dyn Host,
    /// What it would rather not deal again.
    dealt: Supply,
    /// What it must not deal, if there is any such thing.
    avoided: Option<Supply>,
    /// The entries, at each level and size, that have no fresh puzzle left.
    spent: HashSet<(usize, Level, Size)>,
    /// Those of each sheet so far.
    answers: HashSet<Vec<Fingerprint>>,
    pools: HashMap<OwnNeeds, Pool>,
    /// Those for which the search has stopped finding new answers, so that the pool is used.
    searched_out: HashSet<OwnNeeds>,
    /// What pupils have been asked to do, at each place on the sheet.
    tasks: HashSet<(usize, &'static Kind, TaskSort)>,
}

impl<'a> Dealer<'a> {
    pub fn new(plan: &'a Plan, pupils: &'a [Pupil], host: &'a dyn Host) -> Self {
        Self {
            plan,
            pupils,
            host,
            dealt: Supply::default(),
            avoided: None,
            spent: HashSet::new(),
            answers: HashSet::new(),
            pools: HashMap::new(),
            searched_out: HashSet::new(),
            tasks: HashSet::new(),
        }
    }

    /// Takes in what pupils have had before: in this set, and in the keys to avoid.
    pub fn remember(&mut self, kept: &[&Sheet], withdrawn: &[String]) -> Result<(), Problem> {
        for puzzles in self.host.map(kept, |sheet| sheet.puzzles()) {
            self.note(&puzzles?);
        }
        for puzzle in self.host.map(withdrawn, |code| recorded(code)) {
            self.dealt.bar(&puzzle?);
        }

        for puzzle in self.host.map(&self.plan.avoided()?, |code| recorded(code)) {
            let puzzle = puzzle.map_err(|problem| problem.in_field("avoid"))?;
            self.dealt.bar(&puzzle);
            self.avoided.get_or_insert_default().bar(&puzzle);
        }
        Ok(())
    }

    fn note(&mut self, puzzles: &[Puzzle]) {
        self.answers.insert(answers_of(puzzles));
        for (index, puzzle) in puzzles.iter().enumerate() {
            self.dealt.note(puzzle);
            self.tasks.insert((index, puzzle.kind, puzzle.task_sort()));
        }
    }

    /// A hand whose answers no other sheet has. `alike` counts the set's sheets that draw on the
    /// same puzzles.
    pub fn sheet(
        &mut self,
        sheet: &Sheet,
        alike: impl Fn() -> usize,
    ) -> Result<Vec<Puzzle>, Problem> {
        let pupil = sheet.pupil().cloned().unwrap_or_default();
        let needs = (pupil.level, pupil.size);
        let mut dice = Dice::new(self.plan.seed(), &format!("sheet {}", sheet.number));
        let can_differ = self.plan.entries.iter().any(PlanEntry::varies);

        let redeals = if self.searched_out.contains(&needs) {
            0
        } else {
            REDEALS
        };
        for redeal in 0..redeals {
            let puzzles = self.hand(&pupil, &mut dice)?;
            if !can_differ || !self.answers.contains(&answers_of(&puzzles)) {
                self.note(&puzzles);
                return Ok(puzzles);
            }

            if redeal == REDEALS_BEFORE_COUNTING && !self.pools.contains_key(&needs) {
                let pool = Pool::new(self.plan, &pupil, self.avoided.as_ref());
                if let Some(count) = pool.shortfall(alike()) {
                    return Err(self.too_few_answers(count, alike(), &pupil));
                }
                self.pools.insert(needs, pool);
            }
        }

        self.searched_out.insert(needs);
        let puzzles = self.pools[&needs].new_hand(&self.answers, &mut dice);
        let puzzles =
            puzzles.ok_or_else(|| self.too_few_answers(self.answers.len(), alike(), &pupil))?;
        self.note(&puzzles);
        Ok(puzzles)
    }

    /// It names the first larger board, or else other level, that was tried and gave `wanted` lists.
    fn too_few_answers(&self, count: usize, wanted: usize, pupil: &Pupil) -> Problem {
        let works =
            |pupil: Pupil| Pool::new(self.plan, &pupil, self.avoided.as_ref()).has_enough(wanted);
        let boards = self
            .plan
            .entries
            .iter()
            .filter_map(|entry| match entry.order {
                Order::Generated { kind, request, .. } if kind.has_board(&request) => {
                    Some(self.plan.request_for(entry, request, pupil))
                }
                _ => None,
            });
        let smallest = boards.min_by_key(PuzzleRequest::area);

        let size = smallest
            .iter()
            .flat_map(PuzzleRequest::larger_sizes)
            .find(|&size| {
                works(Pupil {
                    size: Some(size),
                    ..pupil.clone()
                })
            });
        let level = || {
            Level::ALL.into_iter().find(|&level| {
                works(Pupil {
                    level: Some(level),
                    ..pupil.clone()
                })
            })
        };
        let change = (size.map(|size| msg!("remedy-size", size = size)))
            .or_else(|| level().map(|level| msg!("remedy-level", level = level.number())));

        let remedies = Arg::choice(change.into_iter().chain([msg!("remedy-versions")]));
        Problem::error(msg!("too-few-answers", count = count, remedies = remedies)).in_field("size")
    }

    fn hand(&mut self, pupil: &Pupil, dice: &mut Dice) -> Result<Vec<Puzzle>, Problem> {
        let mut on_sheet = Supply::default();
        for entry in &self.plan.entries {
            if let Order::Fixed(puzzle) = &entry.order {
                on_sheet.note(puzzle);
            }
        }

        let mut puzzles = Vec::new();
        for (index, entry) in self.plan.entries.iter().enumerate() {
            let (kind, request) = match &entry.order {
                Order::Generated { kind, request, .. } => (*kind, *request),
                Order::Fixed(puzzle) => {
                    puzzles.push(puzzle.clone());
                    continue;
                }
            };
            let request = self.plan.request_for(entry, request, pupil);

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

        // The map of a plain board is the one puzzle that it can be.
        let is_only_one = self.plan.entries[entry].order.is_plain_map();
        if self.answers.is_empty() && !is_only_one {
            return None;
        }
        let avoided = self.avoided.as_ref().filter(|_| !is_only_one);

        // A rare puzzle can be missed by bad luck, and a late sheet should not fail where the first
        // did not.
        (0..SEARCHES).find_map(|_| on_sheet.try_fresh(kind, request, avoided, dice))
    }

    /// The recipe's level and size do not reach a pupil who has their own, so those pupils are
    /// named.
    fn refusal(&self, shortage: &Shortage, pupil: &Pupil) -> Problem {
        if self.avoided.is_some() && shortage.would_do_alone() {
            return shortage.all_avoided();
        }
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
            sized = shortage.kind.has_board(&shortage.request),
            size = shortage.request.size,
            remedies = shortage.remedies(),
        );
        Problem::error(message).about_pupils(indices)
    }

    /// Its warnings. Fails if a test would not be the same task for everyone.
    pub fn finish(self) -> Result<Problems, Problems> {
        let mut problems = Problems::default();
        let avoided = self.plan.avoided().unwrap_or_default();
        for (index, entry) in self.plan.entries.iter().enumerate() {
            let kind = entry.order.kind();
            if let Order::Fixed(puzzle) = &entry.order {
                problems.extend(puzzle.warning().map(|warning| entry.blame(warning)));
                if avoided.contains(&&puzzle.code()) {
                    let warning = Problem::warning(msg!("cannot-avoid", kind = kind));
                    problems.add(entry.blame(warning));
                }
            }
            let is_spent = self.spent.iter().any(|&(spent, ..)| spent == index);
            if entry.varies() && (is_spent || !self.searched_out.is_empty()) {
                problems.add(Problem::warning(msg!("puzzles-reused", kind = kind)));
            }
        }

        let places = self.tasks.iter().map(|&(index, kind, _)| (index, kind));
        if let Some((_, kind)) = places.duplicates().min_by_key(|&(index, _)| index) {
            if self.plan.is_test() {
                problems.add(Problem::error(msg!("test-levels", kind = kind)).in_field("test"));
            } else if self.plan.total_marks().is_some() {
                problems.add(Problem::warning(msg!("tasks-differ", kind = kind)));
            }
        }

        problems.check()?;
        Ok(problems)
    }
}
