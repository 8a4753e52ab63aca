//! Where settings were typed, for mistakes that only show once the settings are put together.

use crate::problem::{Location, Problem};

#[derive(Clone, Debug)]
pub struct Origin {
    /// Where the table as a whole is.
    pub(super) table: Location,
    pub(super) values: Vec<(String, Location)>,
}

impl Default for Origin {
    fn default() -> Self {
        Self {
            table: Location::nowhere(),
            values: Vec::new(),
        }
    }
}

impl Origin {
    pub fn has(&self, key: &str) -> bool {
        self.values.iter().any(|(known, _)| known == key)
    }

    /// Where the first of these keys that was given is, or else the table.
    pub fn location_of(&self, keys: &[&str]) -> &Location {
        let value = |key: &&str| self.values.iter().find(|(known, _)| known == key);
        keys.iter()
            .find_map(value)
            .map_or(&self.table, |(_, location)| location)
    }

    /// Points a problem at the setting that it blames.
    pub fn locate(&self, problem: Problem) -> Problem {
        let location = self.location_of(problem.field.as_slice());
        problem.at(location)
    }

    /// The origin of these settings once others have overridden them.
    pub fn overridden_by(&self, others: &Self) -> Self {
        Self {
            table: if self.table.text().is_empty() {
                others.table.clone()
            } else {
                self.table.clone()
            },
            values: [&others.values[..], &self.values].concat(),
        }
    }
}
