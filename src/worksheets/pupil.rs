//! Whom a sheet is for.

use crate::games::Size;
use crate::locale::Lang;
use crate::puzzles::Level;

pub const MOST_PUPILS: usize = 3000;
pub(super) const LONGEST_NAME: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Pupil {
    /// Empty if it is to be written by hand.
    pub name: String,
    /// In place of the recipe's.
    pub level: Option<Level>,
    pub size: Option<Size>,
    pub lang: Option<Lang>,
    pub large_print: bool,
}
