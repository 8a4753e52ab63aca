//! What a plan asks of the dealer for each pupil, and whether two plans or two pupils ask the same.

use crate::puzzles::{Order, PuzzleRequest};
use crate::worksheets::recipes::plan::PlanEntry;
use crate::worksheets::{Plan, Pupil};

impl Plan {
    /// Whether both ask for the same puzzles, however they word and print them.
    pub fn deals_like(&self, other: &Self) -> bool {
        let is_same_draw = self.seed() == other.seed()
            && self.is_test() == other.is_test()
            && self.avoided_keys() == other.avoided_keys();
        self.orders().eq(other.orders()) && (is_same_draw || !self.needs_seed())
    }

    /// An entry's request, at a pupil's own level and on their own board.
    pub fn request_for(
        &self,
        entry: &PlanEntry,
        mut request: PuzzleRequest,
        pupil: &Pupil,
    ) -> PuzzleRequest {
        if let Some(level) = pupil.level.filter(|_| !entry.order.is_plain_map()) {
            request = request.at_level(level);
        }
        if let Some(size) = pupil.size.filter(|_| entry.order.kind().is_sized()) {
            request = request.on_board(size);
        }
        request.one_task = self.is_test();
        request
    }

    /// Whether a sheet that suits one pupil suits the other, or someone with no needs of their own.
    pub fn deals_alike(&self, one: Option<&Pupil>, other: Option<&Pupil>) -> bool {
        let usual = Pupil::default();
        let [one, other] = [one, other].map(|pupil| pupil.unwrap_or(&usual));
        self.entries.iter().all(|entry| match entry.order {
            Order::Generated { request, .. } if entry.count > 0 => {
                self.request_for(entry, request, one) == self.request_for(entry, request, other)
            }
            _ => true,
        })
    }
}
