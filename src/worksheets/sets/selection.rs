//! Choosing some of a set's sheets.

use itertools::Itertools;

use super::set::{Set, Sheet};
use crate::input::{Parse, has_words, slug};
use crate::problem::{Problem, msg};

#[derive(Clone, Default, PartialEq, Eq)]
pub enum Selection {
    #[default]
    All,
    Places(Vec<usize>),
    /// Each is a sheet's number, a version's letter, a class, or a pupil's name, whole or in part.
    /// A name may have its class before it, as in "9B: Tom".
    Typed(Vec<String>),
}

impl Set {
    /// In the order in which they are printed: class by class, and the spares last.
    pub fn places(&self, selection: &Selection) -> Result<Vec<usize>, Problem> {
        let mut places: Vec<usize> = match selection {
            Selection::All => (0..self.sheets.len()).collect(),
            Selection::Places(places) => places.clone(),
            Selection::Typed(texts) => {
                let each = texts.iter().map(|text| self.places_named(text));
                each.flatten_ok().try_collect()?
            }
        };
        if places.is_empty() {
            return Err(Problem::error(msg!("no-sheets")).in_field("class"));
        }
        if let Some(place) = places.iter().find(|&&place| place >= self.sheets.len()) {
            return Err(self.no_such_sheet(&place.saturating_add(1).to_string()));
        }

        let classes = self.sheets.iter().map(Sheet::class).unique().collect_vec();
        places.sort_by_cached_key(|&place| {
            let sheet = &self.sheets[place];
            let class = classes.iter().position(|&class| class == sheet.class());
            let group = class.filter(|_| self.has_classes);
            (sheet.pupil().is_none(), group, place)
        });
        places.dedup();
        Ok(places)
    }

    /// The one sheet that is meant, for a change that must not reach a namesake.
    pub fn sheet_named(&self, wanted: &str) -> Result<&Sheet, Problem> {
        let places = self.places_named(wanted)?;
        let sheets = places.into_iter().map(|place| &self.sheets[place]);
        sheets.exactly_one().map_err(|sheets| {
            let numbered =
                |sheet: &Sheet| msg!("numbered-name", name = sheet.label(), number = sheet.number);
            let names = sheets.map(numbered).collect_vec();
            msg!("several-sheets", name = wanted, names = names).into()
        })
    }

    pub fn numbers_named(&self, wanted: &str) -> Result<Vec<usize>, Problem> {
        let places = self.places_named(wanted)?.into_iter();
        Ok(places.map(|place| self.sheets[place].number).collect())
    }

    /// Two pupils may share a name.
    fn places_named(&self, wanted: &str) -> Result<Vec<usize>, Problem> {
        let words = |name: &str| slug(name, name);
        let (class, wanted) = match wanted.split_once(':') {
            Some((class, name)) => (Some(words(class)).filter(|_| self.has_classes), name.trim()),
            None => (None, wanted),
        };
        let is_in_class = |sheet: &Sheet| {
            class
                .as_ref()
                .is_none_or(|class| words(sheet.class()) == *class)
        };
        let (number, typed) = (u64::parse(wanted).ok(), words(wanted));

        let tests: [&dyn Fn(&Sheet) -> bool; 5] = [
            &|sheet| number == Some(sheet.number as u64),
            &|sheet| sheet.name() == Some(wanted),
            &|sheet| sheet.name().is_some_and(|name| words(name) == typed),
            &|sheet| self.has_classes && words(sheet.class()) == typed,
            &|sheet| {
                let is_within = |name: &str| has_words(name, wanted);
                number.is_none() && sheet.name().is_some_and(is_within)
            },
        ];
        let mut found = tests.into_iter().map(|test| {
            self.sheets
                .iter()
                .positions(|sheet| is_in_class(sheet) && test(sheet))
                .collect_vec()
        });
        found
            .find(|places| !places.is_empty())
            .ok_or_else(|| self.no_such_sheet(wanted))
    }

    fn no_such_sheet(&self, wanted: &str) -> Problem {
        let names = self.sheets.iter().filter_map(Sheet::name);
        let given_names = names.clone().flat_map(str::split_whitespace);
        Problem::error(msg!(
            "no-such-sheet",
            name = wanted,
            count = self.last_number
        ))
        .suggest(wanted, names.chain(given_names))
    }
}
