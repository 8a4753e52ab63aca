//! Taking several puzzles, and saying what would work when there are too few.

use crate::games::Size;
use crate::problem::{Arg, Message, Problem, msg};
use crate::puzzles::{Dice, Kind, LONGEST_SIDE, Level, Puzzle, PuzzleRequest, Supply};

/// Only `found` of `count` puzzles were found.
pub struct Shortage {
    pub kind: &'static Kind,
    pub request: PuzzleRequest,
    pub count: usize,
    pub found: usize,
}

impl Supply {
    /// `count` fresh puzzles, or a refusal that says what would work.
    pub fn take(
        &mut self,
        kind: &'static Kind,
        request: PuzzleRequest,
        count: usize,
        dice: &mut Dice,
    ) -> Result<Vec<Puzzle>, Problem> {
        let mut puzzles: Vec<Puzzle> = (0..count)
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

        request.put_in_order(&mut puzzles);
        Ok(puzzles)
    }
}

impl PuzzleRequest {
    /// The next few that are worth trying. A shape has none.
    pub fn larger_sizes(&self) -> impl Iterator<Item = Size> {
        let (width, height) = (self.size.width(), self.size.height());
        [6, 8, 10, 12, 16, LONGEST_SIDE]
            .into_iter()
            .filter(move |&side| self.shape.is_none() && side > width.min(height))
            .take(3)
            .filter_map(move |side| Size::new(width.max(side), height.max(side)).ok())
    }
}

impl Shortage {
    /// Says so, and names changes that were tried and worked.
    pub fn refusal(&self) -> Problem {
        let message = msg!(
            "too-few-puzzles",
            kind = self.kind,
            level = self.request.level.number(),
            sized = self.kind.has_board(&self.request),
            size = self.request.size,
            count = self.count,
            found = self.found,
            remedies = self.remedies(),
        );
        Problem::error(message).in_field("level")
    }

    pub fn all_avoided(&self) -> Problem {
        let message = msg!(
            "all-avoided",
            kind = self.kind,
            level = self.request.level.number(),
            sized = self.kind.has_board(&self.request),
            size = self.request.size,
        );
        Problem::error(message).in_field("avoid")
    }

    /// Whether there would be enough if no other puzzle had been handed out.
    pub fn would_do_alone(&self) -> bool {
        self.works(self.request)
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
            remedies.push(if request.title().is_some() {
                msg!("remedy-game")
            } else if request.shape.is_some() {
                msg!("remedy-shape")
            } else {
                msg!("remedy-other")
            });
        }
        Arg::choice(remedies)
    }

    fn larger_size(&self) -> Option<Size> {
        if !self.kind.has_board(&self.request) {
            return None;
        }
        (self.request.larger_sizes()).find(|&size| {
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
        (0..self.sample()).all(|_| supply.try_briefly(self.kind, request, &mut dice).is_some())
    }
}
