//! How puzzles, and their answers, are told apart.

use crate::games::Square;

/// Numbers that are only ever compared. Which fingerprints are equal decides which puzzles a seed
/// gives, so that is fixed for good; the numbers themselves may change.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(Vec<u64>);

impl Fingerprint {
    pub fn new() -> Self {
        // Every try at a puzzle makes some, and few need more room than this.
        Self(Vec::with_capacity(32))
    }

    pub fn number(mut self, number: u64) -> Self {
        self.0.push(number);
        self
    }

    /// A list, which cannot run into what follows it.
    pub fn numbers(mut self, numbers: &[u64]) -> Self {
        self.0.push(numbers.len() as u64);
        self.0.extend(numbers);
        self
    }

    pub fn squares(mut self, squares: &[Square]) -> Self {
        self.0.push(squares.len() as u64);
        self.0.extend(
            squares
                .iter()
                .flat_map(|square| [square.column(), square.row()]),
        );
        self
    }

    /// A list of fingerprints, in order.
    pub fn list(self, items: impl IntoIterator<Item = Self>) -> Self {
        let items: Vec<Self> = items.into_iter().collect();
        items
            .iter()
            .fold(self.number(items.len() as u64), |whole, item| {
                whole.numbers(&item.0)
            })
    }
}
