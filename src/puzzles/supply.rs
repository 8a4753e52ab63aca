//! Generating puzzles without repeats, within a bounded number of tries.

use std::collections::HashSet;

use super::{Dice, Fingerprint, Kind, LONGEST_SIDE, Level, Puzzle, PuzzleOptions, PuzzleRequest};
use crate::figures::Scene;
use crate::games::Size;
use crate::problem::{Arg, Message, Problem, msg};

/// The tries for one puzzle, times the squares on its board. A count, not a time, so that the
/// result is the same on every machine.
const EFFORT: u64 = 3_000_000;

/// The puzzles that have been handed out.
#[derive(Clone, Default)]
pub struct Supply {
    seen: HashSet<(&'static Kind, Fingerprint)>,
    themes: HashSet<(&'static Kind, Fingerprint)>,
}

impl Supply {
    fn has(&self, puzzle: &Puzzle) -> bool {
        self.seen
            .contains(&(puzzle.kind, puzzle.task.canonical_key()))
    }

    fn has_theme(&self, puzzle: &Puzzle) -> bool {
        puzzle
            .task
            .theme()
            .is_some_and(|theme| self.themes.contains(&(puzzle.kind, theme)))
    }

    pub fn note(&mut self, puzzle: &Puzzle) {
        self.seen.insert((puzzle.kind, puzzle.task.canonical_key()));
        if let Some(theme) = puzzle.task.theme() {
            self.themes.insert((puzzle.kind, theme));
        }
    }

    /// A puzzle unlike any that this has seen, and any that `also` has.
    pub fn try_fresh(
        &mut self,
        kind: &'static Kind,
        request: PuzzleRequest,
        also: Option<&Self>,
        dice: &mut Dice,
    ) -> Option<Puzzle> {
        self.search(kind, request, also, dice, EFFORT)
    }

    fn search(
        &mut self,
        kind: &'static Kind,
        request: PuzzleRequest,
        also: Option<&Self>,
        dice: &mut Dice,
        effort: u64,
    ) -> Option<Puzzle> {
        let tries = (effort / request.size.area().max(48) / kind.cost).max(8);
        for tried in 0..tries {
            let eased = tried >= tries / 4;
            let Some(task) = (kind.generate)(&PuzzleRequest { eased, ..request }, dice) else {
                continue;
            };

            let puzzle = Puzzle::new(kind, task);
            if puzzle.level != request.level || (!eased && self.has_theme(&puzzle)) {
                continue;
            }

            let is_fresh = !self.has(&puzzle) && !also.is_some_and(|also| also.has(&puzzle));
            if is_fresh && puzzle.task.passes_last_test() {
                self.note(&puzzle);
                return Some(puzzle);
            }
        }
        None
    }

    /// `count` fresh puzzles, or a refusal that says what would work.
    pub fn take(
        &mut self,
        kind: &'static Kind,
        request: PuzzleRequest,
        count: usize,
        dice: &mut Dice,
    ) -> Result<Vec<Puzzle>, Problem> {
        let puzzles: Vec<Puzzle> = (0..count)
            .map_while(|_| self.try_fresh(kind, request, None, dice))
            .collect();
        if puzzles.len() < count {
            return Err(Shortage {
                kind,
                request,
                count,
                found: puzzles.len(),
            }
            .refusal());
        }
        Ok(puzzles)
    }
}

impl Kind {
    /// A small puzzle with its answer, to know the kind by.
    pub fn example(&'static self) -> Option<Scene> {
        let options = PuzzleOptions {
            size: Size::new(5, 5).ok(),
            ..PuzzleOptions::default()
        };
        let request = self.request(options).ok()?;
        let mut dice = Dice::new("example", self.name);

        let puzzle = Supply::default().try_fresh(self, request, None, &mut dice)?;
        puzzle
            .statement()
            .key
            .or_else(|| puzzle.explanation().figure)
    }
}

/// Only `found` of `count` puzzles were found.
pub struct Shortage {
    pub kind: &'static Kind,
    pub request: PuzzleRequest,
    pub count: usize,
    pub found: usize,
}

impl Shortage {
    /// Says so, and names changes that were tried and worked.
    pub fn refusal(&self) -> Problem {
        let message = msg!(
            "too-few-puzzles",
            kind = self.kind,
            level = self.request.level.number(),
            sized = self.kind.is_sized(),
            size = self.request.size,
            count = self.count,
            found = self.found,
            remedies = self.remedies(),
        );
        Problem::error(message).in_field("level")
    }

    pub fn remedies(&self) -> Arg {
        let request = self.request;
        let mut remedies: Vec<Message> = Vec::new();
        if self.found > 0 {
            remedies.push(msg!("remedy-count", count = self.found));
        }

        if self.sample() == self.count {
            for level in Level::ALL {
                if level != request.level && self.works(request.at_level(level)) {
                    remedies.push(msg!("remedy-level", level = level.number()));
                }
            }
        }
        if request.wall_count.is_some()
            && self.works(PuzzleRequest {
                wall_count: None,
                ..request
            })
        {
            remedies.push(msg!("remedy-walls"));
        }
        if let Some(size) = self.larger_size() {
            remedies.push(msg!("remedy-size", size = size));
        }

        if remedies.is_empty() {
            remedies.push(msg!("remedy-other"));
        }
        Arg::choice(remedies)
    }

    fn larger_size(&self) -> Option<Size> {
        if !self.kind.is_sized() {
            return None;
        }

        let (width, height) = (self.request.size.width(), self.request.size.height());
        [6, 8, 10, 12, 16, LONGEST_SIDE]
            .into_iter()
            .filter(|&side| side > width.min(height))
            .take(3)
            .filter_map(|side| Size::new(width.max(side), height.max(side)).ok())
            .find(|&size| {
                self.works(PuzzleRequest {
                    size,
                    ..self.request
                })
            })
    }

    /// Enough puzzles to show that a change helps, and still leave the refusal quick.
    fn sample(&self) -> usize {
        self.count.min(self.found + 4).min(60)
    }

    fn works(&self, request: PuzzleRequest) -> bool {
        let mut supply = Supply::default();
        let mut dice = Dice::new("", "refusal");
        (0..self.sample()).all(|_| {
            supply
                .search(self.kind, request, None, &mut dice, EFFORT / 16)
                .is_some()
        })
    }
}
