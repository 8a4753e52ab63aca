//! Which columns make a name, where the teacher has not said. No name is ever cut: a column that may
//! hold a part of one is used, or else the teacher is asked.

use itertools::Itertools;

use super::ClassTable;
use super::headings::{ColumnRole, PEOPLE, has_word_among, is_wordy};
use crate::input::slug;

impl ClassTable {
    /// `None` if the teacher has to say.
    pub(super) fn name_columns(&self) -> Option<Vec<usize>> {
        if self.headings().is_empty() {
            return self.unheaded_name();
        }

        let [given, family, name, whole] = [
            ColumnRole::Given,
            ColumnRole::Family,
            ColumnRole::Name,
            ColumnRole::Whole,
        ]
        .map(|role| self.fullest(self.with_role(role)));

        match (&given[..], &family[..], &name[..], &whole[..]) {
            (&[given], &[family], ..)
            | (&[given], [], &[family], _)
            | ([], &[family], &[given], []) => {
                // The "van" of "van Eyck" may have a column to itself.
                let mut between = given.min(family) + 1..given.max(family);
                let may_be_part = |column: usize| {
                    self.is_unknown(column) && self.values(column).any(is_only_letters)
                };
                (!between.any(may_be_part) && !self.has_other_pupil(given))
                    .then(|| vec![given, family])
            }
            (_, _, [], &[only]) | ([], [], &[only], []) => {
                self.with_other_part(only, self.has_whole_names(only))
            }
            (&[only], [], [], []) | ([], &[only], [], []) => self.with_other_part(only, false),
            ([], [], [], []) => self.unheaded_name(),
            _ => None,
        }
    }

    /// Of columns with one role, those that are filled for most pupils, if any is. Few have a
    /// "Nom d'usage".
    fn fullest(&self, mut columns: Vec<usize>) -> Vec<usize> {
        // "Nombre" is a name in Spanish, and a number in French.
        columns.retain(|&column| {
            self.body().next().is_none() || self.values(column).any(is_wordy) || self.width() == 1
        });

        let is_full = |&column: &usize| 2 * self.values(column).count() > self.body().count();
        // Under one heading twice, they are two lists side by side.
        let are_distinct = columns
            .iter()
            .map(|&column| self.heading_of(column))
            .all_unique();
        if are_distinct && columns.iter().any(is_full) {
            columns.retain(is_full);
        }
        columns
    }

    /// Whether a column such as "Student" names someone else, so that the first names may be parents'.
    fn has_other_pupil(&self, given: usize) -> bool {
        let is_pupils = |column: usize| {
            self.heading_of(column)
                .is_some_and(|heading| has_word_among(heading, PEOPLE))
        };
        let names_another = |&column: &usize| {
            let others = self.body().filter(|row| {
                let name = row.cell(column);
                is_only_letters(name) && !slug(name, "").contains(&slug(row.cell(given), ""))
            });
            2 * others.count() > self.body().count()
        };

        let names = [ColumnRole::Whole, ColumnRole::Name]
            .map(|role| self.with_role(role))
            .concat();
        !is_pupils(given)
            && names.iter().any(|column| {
                is_pupils(*column) && self.has_whole_names(*column) && names_another(column)
            })
    }

    fn with_other_part(&self, column: usize, is_whole: bool) -> Option<Vec<usize>> {
        // The headings' own line has no comma, so what follows one may be a note or part of a name.
        if self.headings().len() == 1 && self.values(1).any(is_wordy) {
            return None;
        }

        // Beside whole names, only a second list matters.
        let is_second_list =
            |other: usize| self.heading_of(other).is_none() && self.has_whole_names(other);
        let others = (0..self.width())
            .filter(|&other| self.is_unknown(other) && (!is_whole || is_second_list(other)));
        let parts: Vec<usize> = others
            .filter(|&other| self.has_names_like(other, column))
            .collect();
        match parts[..] {
            [] => Some(vec![column]),
            // A heading that was merged over two columns stands in the first alone.
            [next] if !is_whole && next == column + 1 && self.heading_of(next).is_none() => {
                Some(vec![column, next])
            }
            _ => None,
        }
    }

    fn is_unknown(&self, column: usize) -> bool {
        self.heading_of(column).and_then(ColumnRole::of).is_none()
    }

    /// Family names may have several words too, but then they are often in capitals.
    fn has_whole_names(&self, column: usize) -> bool {
        let whole = self
            .values(column)
            .filter(|cell| cell.contains(' ') && !is_capitals(cell));
        3 * whole.count() >= 2 * self.values(column).count()
    }

    /// Whether most pupils have a few words of their own there, with a capital if their names do.
    fn has_names_like(&self, column: usize, name: usize) -> bool {
        let is_careless = self
            .values(name)
            .any(|cell| cell.starts_with(char::is_lowercase));
        let is_name = |cell: &&str| {
            is_only_letters(cell)
                && cell.split(' ').count() <= 4
                && (is_careless || cell.contains(char::is_uppercase))
        };
        2 * self.values(column).filter(is_name).unique().count() > self.values(name).count()
    }

    /// The one column that has words, or "MARTIN" beside "Léa" on every line.
    fn unheaded_name(&self) -> Option<Vec<usize>> {
        let wordy: Vec<usize> = (0..self.width())
            .filter(|&column| self.values(column).any(is_wordy))
            .collect();
        let is_pair = |family: usize, given: usize| {
            self.has_names_like(family, given)
                && self.values(family).all(is_capitals)
                && self
                    .values(given)
                    .all(|cell| !is_capitals(cell) && cell.starts_with(char::is_uppercase))
        };

        let has_capital = |column: usize| {
            self.values(column)
                .any(|cell| cell.contains(char::is_uppercase))
        };

        match wordy[..] {
            _ if self.width() <= 1 => Some(vec![0]),
            [_] => Some(wordy),
            [name, note]
                if self.has_whole_names(name) && has_capital(name) && !has_capital(note) =>
            {
                Some(vec![name])
            }
            [first, second]
                if second == first + 1 && (is_pair(first, second) || is_pair(second, first)) =>
            {
                Some(wordy)
            }
            _ => None,
        }
    }
}

fn is_capitals(cell: &str) -> bool {
    cell.contains(char::is_uppercase) && !cell.contains(char::is_lowercase)
}

/// A lone Latin letter is a grade, a group or a sex.
fn is_only_letters(cell: &str) -> bool {
    is_wordy(cell) && cell.len() > 1 && !cell.contains(char::is_numeric)
}
