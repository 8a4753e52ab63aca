//! Whom a passage is for.

use crate::problem::Problem;

#[derive(Clone, Debug)]
pub enum Readers {
    /// The author vouches for it, whatever it looks like.
    Everyone,
    Teachers,
    /// Those of a site whose studio works.
    Studio,
    /// It may hold an answer, so it is for teachers until the author says. The warning tells them.
    InDoubt(Problem),
}

impl Readers {
    /// Whether pupils do not get it.
    pub fn is_secret(&self) -> bool {
        !matches!(self, Self::Everyone)
    }
}
