//! Which generator a seed uses.
//!
//! Generator 1 keeps any sound puzzle of the right level. Generator 2 makes its tries with the same
//! code, and is choosier: see `supply`. A seed must keep its puzzles, so 2 has to be asked for, by a
//! setting or by the seed itself.

use crate::input::{Parse, within};
use crate::problem::Problem;

/// The start of a seed that the program picked, in a form that nobody would have typed.
const PICKED: &str = "g2~";
const PICKED_DIGITS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generator {
    First = 1,
    Second,
}

impl Generator {
    /// The one that a seed uses if no setting says.
    pub fn of_seed(seed: &str) -> Self {
        let is_number = |rest: &str| {
            rest.len() == PICKED_DIGITS && rest.bytes().all(|byte| byte.is_ascii_digit())
        };
        match seed.trim().strip_prefix(PICKED) {
            Some(rest) if is_number(rest) => Self::Second,
            _ => Self::First,
        }
    }

    /// A seed that asks for the newest, and is easy to read off a key and type again.
    pub fn seed_from(chance: u32) -> String {
        format!("{PICKED}{}", 100_000 + chance % 900_000)
    }
}

impl Parse for Generator {
    fn parse(text: &str) -> Result<Self, Problem> {
        match within(u64::parse(text)?, 1..=2)? {
            1 => Ok(Self::First),
            _ => Ok(Self::Second),
        }
    }
}
