//! Chance that is the same on every machine and in every release.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use unicode_normalization::UnicodeNormalization;
use xxhash_rust::xxh3::xxh3_128;

/// ChaCha's stream is specified, but `rand` changes its ranges and shuffles between versions, so
/// they are here.
pub struct Dice {
    stream: ChaCha8Rng,
}

impl Dice {
    /// `purpose` keeps apart the uses of one seed.
    pub fn new(seed: &str, purpose: &str) -> Self {
        let seed: String = seed.trim().nfc().collect();

        let mut key = [0; 32];
        key[..16].copy_from_slice(&xxh3_128(seed.as_bytes()).to_le_bytes());
        key[16..].copy_from_slice(&xxh3_128(purpose.as_bytes()).to_le_bytes());
        Self {
            stream: ChaCha8Rng::from_seed(key),
        }
    }

    pub fn below(&mut self, bound: u64) -> u64 {
        let draw = u128::from(self.stream.next_u64());
        ((draw * u128::from(bound)) >> 64) as u64
    }

    pub fn within(&mut self, range: RangeInclusive<u64>) -> u64 {
        let count = (range.end() + 1).saturating_sub(*range.start());
        range.start() + self.below(count)
    }

    pub fn one_in(&mut self, chances: u64) -> bool {
        self.below(chances) == 0
    }

    /// Makes a draw even if there is nothing to pick.
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        let index = self.below(items.len() as u64) as usize;
        items.get(index).cloned()
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            let other = self.below(last as u64 + 1) as usize;
            items.swap(last, other);
        }
        items
    }
}
