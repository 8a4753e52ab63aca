//! Which columns hold the names, the levels and the languages.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::ClassTable;
use super::headings::{ColumnRole, level_in, mentions_level, size_in, yes_in};
use crate::input::{Parse, slug};
use crate::locale::{Lang, Languages};
use crate::problem::{Arg, Message, Problem, Problems, msg};
use crate::puzzles::Level;

/// Counted from 0.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Columns {
    /// In the order in which they are printed.
    pub name: Vec<usize>,
    pub class: Option<usize>,
    pub level: Option<usize>,
    pub lang: Option<usize>,
    pub size: Option<usize>,
    #[serde(rename = "largePrint")]
    pub large_print: Option<usize>,
}

impl Columns {
    /// Those that say what a pupil's sheet is like.
    pub(super) fn settings(&self) -> impl Iterator<Item = usize> {
        [self.level, self.lang, self.size, self.large_print]
            .into_iter()
            .flatten()
    }
}

impl ClassTable {
    /// `chosen` names the columns that make a name, by heading or by number, if they are in doubt.
    pub fn find_columns(
        &self,
        chosen: &[String],
        languages: &Languages,
        warnings: &mut Problems,
    ) -> Result<Columns, Problem> {
        let name = if chosen.is_empty() {
            self.name_columns().ok_or_else(|| {
                msg!(
                    "class-ambiguous",
                    file = &self.file,
                    columns = self.listed()
                )
            })?
        } else {
            chosen
                .iter()
                .map(|name| self.column_named(name))
                .try_collect()?
        };

        let level = if self.headings().is_empty() {
            self.bare_levels(&name, warnings)
        } else {
            let has_level = |column| self.values(column).any(|cell| level_in(cell).is_some());
            self.headed(ColumnRole::Level, has_level, warnings)
        };
        if level.is_none() {
            self.report_unused_levels(&name, warnings);
        }

        let lang = self.language_column(languages, warnings);
        let has_size = |column| self.values(column).any(|cell| size_in(cell).is_some());
        let has_yes = |column| self.values(column).any(|cell| yes_in(cell).is_some());
        Ok(Columns {
            size: self.headed(ColumnRole::Size, has_size, warnings),
            large_print: self.headed(ColumnRole::LargePrint, has_yes, warnings),
            class: self.with_role(ColumnRole::Class).first().copied(),
            name,
            level,
            lang,
        })
    }

    pub(super) fn with_role(&self, role: ColumnRole) -> Vec<usize> {
        self.headings()
            .iter()
            .positions(|heading| ColumnRole::of(heading) == Some(role))
            .collect()
    }

    /// The cells of a column that have anything in them.
    pub(super) fn values(&self, column: usize) -> impl Iterator<Item = &str> {
        self.body()
            .map(move |row| row.cell(column))
            .filter(|cell| !cell.is_empty())
    }

    fn column_named(&self, name: &str) -> Result<usize, Problem> {
        let by_heading = self
            .headings()
            .iter()
            .position(|heading| slug(heading, "") == slug(name, "?"));
        let by_number = u64::parse(name)
            .ok()
            .filter(|number| (1..=self.width() as u64).contains(number));

        by_heading
            .or(by_number.map(|number| number as usize - 1))
            .ok_or_else(|| {
                msg!(
                    "class-no-column",
                    file = &self.file,
                    name = name,
                    columns = self.listed()
                )
                .into()
            })
    }

    /// A short tag that we lack is a slip, and is reported. The name of another language shows that
    /// the column is about something else, such as what is spoken at home.
    fn language_column(&self, languages: &Languages, warnings: &mut Problems) -> Option<usize> {
        let is_spoken = |cell: &str| Lang::parse(cell).is_ok_and(|lang| languages.speaks(&lang));
        let is_ours = |column: usize| {
            self.values(column).any(is_spoken)
                && self.values(column).all(|cell| Lang::parse(cell).is_ok())
        };
        self.headed(ColumnRole::Language, is_ours, warnings)
    }

    /// Under a heading that we do not know, or that says more than "Level".
    fn report_unused_levels(&self, name: &[usize], warnings: &mut Problems) {
        for column in 0..self.width() {
            let heading = self.heading_of(column).unwrap_or_default();
            let is_reported = matches!(
                ColumnRole::of(heading),
                Some(ColumnRole::Level | ColumnRole::LargePrint)
            );
            // A last row may hold their total.
            let mut levels: Vec<Option<Level>> = self.values(column).map(level_in).collect();
            levels.pop_if(|last| last.is_none());

            // Numbers before the names count the pupils, and a mark may be the same for all.
            let is_after_names = name.iter().all(|&part| part < column);
            let has_levels = levels.iter().all(Option::is_some)
                && !levels.iter().all_equal()
                && (is_after_names || levels.len() > 3);
            let is_named_so = mentions_level(heading)
                && self
                    .values(column)
                    .any(|cell| level_in(cell).is_some() || !cell.contains(char::is_numeric));
            if !is_reported && !name.contains(&column) && (has_levels || is_named_so) {
                let message = msg!(
                    "class-unused-levels",
                    file = &self.file,
                    column = self.column_name(column)
                );
                warnings.add(Problem::warning(message));
            }
        }
    }

    /// "Niveau" is as often a school year, and "Langue" a subject, so the cells have to fit too.
    fn headed(
        &self,
        role: ColumnRole,
        fits: impl Fn(usize) -> bool,
        warnings: &mut Problems,
    ) -> Option<usize> {
        let columns = self.with_role(role);
        if let Some(&column) = columns.iter().find(|&&column| fits(column)) {
            return Some(column);
        }

        for column in columns {
            if self.values(column).next().is_some() {
                let name = &self.headings()[column];
                warnings.add(Problem::warning(msg!(
                    "class-column-ignored",
                    file = &self.file,
                    name = name
                )));
            }
        }
        None
    }

    /// With no headings, the one column after the names that holds nothing but levels. Numbers
    /// before the names count the pupils.
    fn bare_levels(&self, name: &[usize], warnings: &mut Problems) -> Option<usize> {
        let holds_levels = |&column: &usize| {
            self.values(column).next().is_some()
                && self.values(column).all(|cell| level_in(cell).is_some())
        };
        let column = (name.iter().max()? + 1..self.width())
            .filter(holds_levels)
            .exactly_one()
            .ok()?;

        warnings.add(Problem::warning(msg!(
            "class-bare-levels",
            file = &self.file,
            number = column + 1
        )));
        Some(column)
    }

    /// Each column's number, with its heading or its first cell.
    fn listed(&self) -> Vec<Message> {
        let first_row = match self.body().next() {
            Some(row) if self.headings().is_empty() => &row.cells,
            _ => self.headings(),
        };
        let filled = first_row
            .iter()
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty());
        filled
            .map(|(column, cell)| msg!("class-column", number = column + 1, text = cell))
            .collect()
    }

    pub(super) fn heading_of(&self, column: usize) -> Option<&str> {
        self.headings()
            .get(column)
            .map(String::as_str)
            .filter(|heading| !heading.is_empty())
    }

    pub(super) fn column_name(&self, column: usize) -> Arg {
        match self.heading_of(column) {
            Some(heading) => msg!("quoted", text = heading).into(),
            None => (column + 1).into(),
        }
    }
}
