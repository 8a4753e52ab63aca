//! A puzzle's choices as one number in mixed radix, written in base 31.

pub const BASE: u64 = 31;

/// The choices that make a puzzle, each with the number of possibilities that it had.
#[derive(Default)]
pub struct CodeWriter(Vec<(u64, u64)>);

impl CodeWriter {
    pub fn put(&mut self, value: u64, radix: u64) {
        debug_assert!(value < radix, "{value} in radix {radix}");
        self.0.push((value, radix));
    }

    pub fn flag(&mut self, flag: bool) {
        self.put(flag.into(), 2);
    }

    /// A number with no bound, which costs least when it is small.
    pub fn count(&mut self, count: u64) {
        for _ in 0..count / 7 {
            self.put(7, 8);
        }
        self.put(count % 7, 8);
    }

    /// Different numbers below `bound`, in rising order.
    pub fn set(&mut self, members: &[u64], bound: u64) {
        self.count(members.len() as u64);

        let mut least = 0;
        for &member in members {
            self.put(member - least, bound - least);
            least = member + 1;
        }
    }

    /// Least significant first, and an even number of them.
    pub fn digits(&self) -> Vec<u64> {
        let mut digits: Vec<u64> = Vec::new();
        for &(value, radix) in self.0.iter().rev() {
            let mut carry = value;
            for digit in &mut digits {
                carry += *digit * radix;
                *digit = carry % BASE;
                carry /= BASE;
            }
            while carry > 0 {
                digits.push(carry % BASE);
                carry /= BASE;
            }
        }

        digits.resize(digits.len().next_multiple_of(2).max(4), 0);
        digits
    }
}

/// Undoes a [`CodeWriter`], choice by choice.
pub struct CodeReader(Vec<u64>);

impl CodeReader {
    pub fn new(digits: Vec<u64>) -> Self {
        Self(digits)
    }

    pub fn is_finished(&self) -> bool {
        self.0.iter().all(|&digit| digit == 0)
    }

    pub fn take(&mut self, radix: u64) -> Option<u64> {
        let mut rest = 0;
        for digit in self.0.iter_mut().rev() {
            rest = rest * BASE + *digit;
            *digit = rest.checked_div(radix)?;
            rest %= radix;
        }
        Some(rest)
    }

    pub fn flag(&mut self) -> Option<bool> {
        Some(self.take(2)? == 1)
    }

    pub fn count(&mut self) -> Option<u64> {
        let mut count = 0;
        loop {
            match self.take(8)? {
                7 => count += 7,
                last => return Some(count + last),
            }
        }
    }

    pub fn set(&mut self, bound: u64) -> Option<Vec<u64>> {
        let mut members = Vec::new();
        let mut least = 0;
        for _ in 0..self.count()? {
            let member = least + self.take(bound - least)?;
            members.push(member);
            least = member + 1;
        }
        Some(members)
    }

    /// The item whose place in `items` was put.
    pub fn one_of<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.take(items.len() as u64)? as usize).cloned()
    }
}
