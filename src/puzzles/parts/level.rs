//! The three levels.

use crate::input::{Parse, within};
use crate::problem::Problem;

/// How much reasoning a puzzle needs. Each kind says what that means for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    #[default]
    One = 1,
    Two,
    Three,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    pub fn numbered(number: u64) -> Result<Self, Problem> {
        Ok(Self::ALL[within(number, 1..=3)? as usize - 1])
    }

    pub fn number(self) -> u64 {
        self as u64
    }

    /// The level of a measure, given the most that levels 1 and 2 allow.
    pub fn of<T: PartialOrd>(measure: T, one: T, two: T) -> Self {
        if measure <= one {
            Self::One
        } else if measure <= two {
            Self::Two
        } else {
            Self::Three
        }
    }

    /// The item for this level.
    pub fn pick<T>(self, [one, two, three]: [T; 3]) -> T {
        match self {
            Self::One => one,
            Self::Two => two,
            Self::Three => three,
        }
    }
}

impl Parse for Level {
    fn parse(text: &str) -> Result<Self, Problem> {
        Self::numbered(u64::parse(text)?)
    }
}
