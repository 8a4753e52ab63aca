//! All the puzzles that a sheet could have, where they are few.
//!
//! Searching for a hand with new answers is slow once few are left. Drawing one from a pool takes no
//! time, which shows at once whether there are enough, and finds those that the search passes over.

use std::collections::HashSet;

use itertools::Itertools;

use crate::puzzles::{Dice, Fingerprint, Order, Puzzle, PuzzleRequest, Supply};
use crate::worksheets::{Plan, Pupil};

/// So many hands are drawn before it is taken that there is no other.
const DRAWS: usize = 3000;

pub(super) struct Pool {
    /// One for each of the plan's entries.
    heaps: Vec<PoolHeap>,
    /// Whether no answer seems to be missing.
    is_complete: bool,
}

struct PoolHeap {
    puzzles: Vec<Puzzle>,
    count: usize,
    request: Option<PuzzleRequest>,
}

pub(super) fn answers_of(puzzles: &[Puzzle]) -> Vec<Fingerprint> {
    puzzles.iter().map(Puzzle::answer_key).collect()
}

impl Pool {
    pub fn new(plan: &Plan, pupil: &Pupil, avoided: Option<&Supply>) -> Self {
        let mut dice = Dice::new(plan.seed(), "pool");
        let mut is_complete = true;
        let mut heaps = Vec::new();
        for entry in plan.entries.iter().filter(|entry| entry.count > 0) {
            let (puzzles, request) = match &entry.order {
                Order::Fixed(puzzle) => (vec![puzzle.clone()], None),
                Order::Generated { kind, request, .. } => {
                    let request = plan.request_for(entry, *request, pupil);
                    let barred = avoided
                        .filter(|_| entry.varies())
                        .cloned()
                        .unwrap_or_default();
                    let (puzzles, are_all) = barred.gather(kind, request, &mut dice);
                    is_complete &= are_all;
                    (puzzles, Some(request))
                }
            };
            heaps.push(PoolHeap {
                puzzles,
                count: entry.count,
                request,
            });
        }
        Self { heaps, is_complete }
    }

    /// How many different lists of answers there are, if that is surely fewer than `wanted`.
    pub fn shortfall(&self, wanted: usize) -> Option<usize> {
        if !self.is_complete {
            return None;
        }

        let mut dice = Dice::new("", "census");
        let hands = (0..DRAWS).filter_map(|_| self.draw(&mut dice));
        let lists = hands.map(|hand| answers_of(&hand)).counts();

        // A list that came up only once is a sign of others that did not.
        let has_all = lists.values().all(|&times| times > 1);
        (has_all && (1..wanted).contains(&lists.len())).then_some(lists.len())
    }

    /// Whether so many different lists of answers really turn up.
    pub fn has_enough(&self, wanted: usize) -> bool {
        let mut dice = Dice::new("", "census");
        let hands = (0..DRAWS + 2 * wanted).filter_map(|_| self.draw(&mut dice));
        let lists = hands.map(|hand| answers_of(&hand)).unique();
        lists.take(wanted).count() == wanted
    }

    /// A hand whose answers are none of these.
    pub fn new_hand(
        &self,
        taken: &HashSet<Vec<Fingerprint>>,
        dice: &mut Dice,
    ) -> Option<Vec<Puzzle>> {
        let mut hands = (0..DRAWS).filter_map(|_| self.draw(dice));
        hands.find(|hand| !taken.contains(&answers_of(hand)))
    }

    fn draw(&self, dice: &mut Dice) -> Option<Vec<Puzzle>> {
        let mut on_sheet = Supply::default();
        for heap in self.heaps.iter().filter(|heap| heap.request.is_none()) {
            on_sheet.bar(&heap.puzzles[0]);
        }

        let mut hand = Vec::new();
        for heap in &self.heaps {
            let Some(request) = heap.request else {
                hand.push(heap.puzzles[0].clone());
                continue;
            };

            let mut left = heap.puzzles.iter().collect_vec();
            let first = hand.len();
            while hand.len() < first + heap.count {
                let last = (left.len() as u64).checked_sub(1)?;
                let puzzle = left.swap_remove(dice.within(0..=last) as usize);
                if !on_sheet.has(puzzle, &request) {
                    on_sheet.bar(puzzle);
                    hand.push(puzzle.clone());
                }
            }
            request.put_in_order(&mut hand[first..]);
        }
        Some(hand)
    }
}
