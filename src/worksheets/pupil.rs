//! Whom a sheet is for.

use serde::{Deserialize, Serialize};

use crate::games::Size;
use crate::input::{Parse, size_within};
use crate::locale::Lang;
use crate::problem::{Problem, msg};
use crate::puzzles::{LONGEST_SIDE, Level};

pub const MOST_PUPILS: usize = 3000;
pub(super) const LONGEST_NAME: usize = 200;
pub(super) const LONGEST_CLASS: usize = 40;

#[derive(Clone, Debug, Default)]
pub struct Pupil {
    /// Empty if it is to be written by hand.
    pub name: String,
    /// Empty if it is not known.
    pub class: String,
    /// In place of the recipe's.
    pub level: Option<Level>,
    pub size: Option<Size>,
    pub lang: Option<Lang>,
    pub large_print: bool,
    /// The number of the sheet that they have already, in an earlier set.
    pub sheet: Option<usize>,
}

impl Pupil {
    /// This pupil, with the other's settings for those that are left open.
    pub fn or(self, other: &Self) -> Self {
        Self {
            class: if self.class.is_empty() {
                other.class.clone()
            } else {
                self.class
            },
            level: self.level.or(other.level),
            size: self.size.or(other.size),
            lang: self.lang.or(other.lang.clone()),
            large_print: self.large_print || other.large_print,
            ..self
        }
    }

    pub(super) fn check_lengths(&self) -> Result<(), Problem> {
        for (text, limit) in [(&self.name, LONGEST_NAME), (&self.class, LONGEST_CLASS)] {
            if text.chars().count() > limit {
                return Err(msg!("limit-text", limit = limit).into());
            }
        }
        Ok(())
    }
}

/// A pupil in JSON: in a key's record, and in the studio.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct WrittenPupil {
    name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    class: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lang: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    large_print: bool,
    #[serde(skip_serializing)]
    sheet: Option<usize>,
}

impl From<&Pupil> for WrittenPupil {
    fn from(pupil: &Pupil) -> Self {
        Self {
            name: pupil.name.clone(),
            class: pupil.class.clone(),
            level: pupil.level.map(Level::number),
            lang: pupil.lang.as_ref().map(Lang::to_string),
            size: pupil.size.map(|size| size.to_string()),
            large_print: pupil.large_print,
            sheet: None,
        }
    }
}

impl WrittenPupil {
    pub fn read(&self) -> Result<Pupil, Problem> {
        let size = |text: &str| size_within(Size::parse(text)?, LONGEST_SIDE);
        Ok(Pupil {
            name: self.name.clone(),
            class: self.class.clone(),
            level: self.level.map(Level::numbered).transpose()?,
            lang: self.lang.as_deref().map(Lang::parse).transpose()?,
            size: self.size.as_deref().map(size).transpose()?,
            large_print: self.large_print,
            sheet: self.sheet,
        })
    }
}
