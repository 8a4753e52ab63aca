//! The two ways in which a seed becomes puzzles. They are the versions of a stored format.
//!
//! Generator 1 keeps any sound puzzle of the right level, and is only used where stored work names
//! it. Generator 2 makes its tries with the same code, and is choosier: see `supply`.

use crate::input::{Parse, within};
use crate::problem::Problem;

/// The start of a seed that the program picked, in a form that nobody would have typed.
const PICKED: &str = "g2~";
const PICKED_DIGITS: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Generator {
    First = 1,
    #[default]
    Second,
}

impl Generator {
    /// What a folder's generator means for one of its seeds. A picked seed has only ever been dealt
    /// by the second, so a folder that keeps the first must not change it.
    pub fn of_folder(generator: Option<Self>, seed: &str) -> Option<Self> {
        generator.filter(|_| !is_picked_seed(seed))
    }
}

/// A seed that is easy to read off a key and type again.
pub fn picked_seed(chance: u32) -> String {
    format!("{PICKED}{}", 100_000 + chance % 900_000)
}

pub fn is_picked_seed(seed: &str) -> bool {
    seed.trim().strip_prefix(PICKED).is_some_and(|digits| {
        digits.len() == PICKED_DIGITS && digits.bytes().all(|byte| byte.is_ascii_digit())
    })
}

impl Parse for Generator {
    fn parse(text: &str) -> Result<Self, Problem> {
        match within(u64::parse(text)?, 1..=2)? {
            1 => Ok(Self::First),
            _ => Ok(Self::Second),
        }
    }
}
