//! The worksheet that holds the class, and where its pupils start.

use std::cmp::Reverse;

use super::headings::{ColumnRole, is_wordy, unlisted};
use super::row::Row;
use super::worksheet::Worksheet;
use crate::input::{Parse, slug};
use crate::problem::{Problem, Problems, msg};

/// Titles above the headings take no more rows than this.
const HEADINGS_WITHIN: usize = 60;
/// More lines than this above the headings may be a list of their own.
const USUAL_TITLES: usize = 6;

/// The last row before the pupils.
#[derive(Clone, Copy)]
pub(super) enum TableTop {
    None,
    Headings(usize),
    /// The first row, which names no column.
    Title,
}

pub struct ClassTable {
    /// What problems call it.
    pub(super) file: String,
    pub rows: Vec<Row>,
    pub(super) opening: TableTop,
    /// The worksheet's name, if there were others.
    worksheet: Option<String>,
    stray: Option<Row>,
    guess: Option<Problem>,
}

impl ClassTable {
    /// `chosen` names the columns that make a name, by heading or by number, if they are in doubt.
    pub fn read(bytes: &[u8], file: &str, chosen: &[String]) -> Result<Self, Problem> {
        let worksheets = Worksheet::all_in(bytes, file)?;
        let has_others = worksheets.len() > 1;
        let Worksheet {
            name,
            mut rows,
            by_commas,
            stray,
            guess,
        } = likeliest(worksheets).ok_or(msg!("class-empty", file = file))?;

        if by_commas && chosen.is_empty() && find_headings(&rows, chosen).is_none() {
            rows = one_name_to_a_row(rows);
        }

        let opening = match find_headings(&rows, chosen) {
            Some(index) => TableTop::Headings(index),
            None if starts_with_title(&rows) => TableTop::Title,
            None => TableTop::None,
        };
        let mut table = Self {
            file: file.to_owned(),
            rows,
            opening,
            worksheet: has_others.then_some(name),
            stray,
            guess,
        };
        if by_commas && chosen.is_empty() {
            table.rejoin_names();
        }
        Ok(table)
    }

    /// The index of the last row before the pupils.
    pub fn heading(&self) -> Option<usize> {
        match self.opening {
            TableTop::None => None,
            TableTop::Headings(index) => Some(index),
            TableTop::Title => Some(0),
        }
    }

    /// Takes the teacher's word for it.
    pub fn set_heading(&mut self, heading: Option<usize>) {
        if heading != self.heading() {
            self.opening = match heading {
                Some(index) if index < self.rows.len() => TableTop::Headings(index),
                _ => TableTop::None,
            };
        }
    }

    pub(super) fn headings(&self) -> &[String] {
        match self.opening {
            TableTop::Headings(index) => &self.rows[index].cells,
            TableTop::None | TableTop::Title => &[],
        }
    }

    /// The rows after the opening, without those that repeat the headings.
    pub(super) fn body(&self) -> impl Iterator<Item = &Row> {
        let start = self.heading().map_or(0, |index| index + 1);
        self.rows[start..]
            .iter()
            .filter(|row| row.cells != self.headings())
    }

    /// The same rows, parted wherever the names are headed again.
    pub(super) fn sections(&self, name_columns: &[usize]) -> impl Iterator<Item = &[Row]> {
        let headings = self.headings();
        let is_heading = move |row: &Row| {
            let heads = |&column: &usize| match headings.get(column) {
                Some(heading) if heading == row.cell(column) => true,
                Some(_) => {
                    ColumnRole::of(row.cell(column)).is_some_and(ColumnRole::is_name)
                        && !may_be_surname(row)
                }
                None => false,
            };
            name_columns.iter().all(heads)
                && name_columns
                    .iter()
                    .any(|&column| !row.cell(column).is_empty())
        };

        let start = self.heading().map_or(0, |index| index + 1);
        self.rows[start..].split(is_heading)
    }

    pub(super) fn width(&self) -> usize {
        self.body()
            .map(|row| row.cells.len())
            .fold(self.headings().len(), usize::max)
    }

    /// What was guessed or passed over, whichever columns are read.
    pub fn warnings(&self) -> Problems {
        let mut warnings = Problems::default();
        warnings.extend(self.guess.clone());
        if let Some(name) = &self.worksheet {
            warnings.add(Problem::warning(msg!(
                "class-worksheet",
                file = &self.file,
                name = name
            )));
        }

        if let Some(row) = &self.stray {
            let message = msg!("class-stray", file = &self.file, text = row.first_words());
            warnings.add(Problem::warning(message));
        }

        match self.opening {
            TableTop::None => {}
            TableTop::Title => {
                warnings.add(self.not_a_pupil(&self.rows[0], self.rows[0].first_words()))
            }
            TableTop::Headings(index) if index > USUAL_TITLES => {
                let line = self.rows[index].line;
                warnings.add(Problem::warning(msg!(
                    "class-late-headings",
                    file = &self.file,
                    line = line
                )));
            }
            TableTop::Headings(index) => {
                // Above a single column, any line of words might be a name.
                let may_be_pupil = |row: &&Row| {
                    row.filled() > 1 || (self.rows[index].filled() == 1 && !has_digit(row))
                };
                for row in self.rows[..index].iter().filter(may_be_pupil) {
                    warnings.add(self.not_a_pupil(row, row.first_words()));
                }
            }
        }
        warnings
    }

    pub(super) fn not_a_pupil(&self, row: &Row, text: String) -> Problem {
        Problem::warning(msg!(
            "class-not-pupil",
            file = &self.file,
            line = row.line,
            text = text
        ))
    }

    /// In a list of one column, "MARTIN, Léa" is one name. A note may follow a comma too, so either
    /// every line is like that, or the name before the comma is a word where the others have several.
    fn rejoin_names(&mut self) {
        let is_pair = |row: &Row| match &row.cells[..] {
            [_, second] => is_wordy(second) && second.starts_with(char::is_uppercase),
            _ => false,
        };
        let is_whole = |row: &&Row| matches!(&row.cells[..], [only] if only.contains(' '));

        let are_all_pairs = self.headings().len() == 1 && self.body().all(is_pair);
        let are_most_whole = self.headings().len() <= 1
            && 2 * self.body().filter(is_whole).count() >= self.body().count();
        let start = self.heading().map_or(0, |index| index + 1);
        for row in self.rows[start..].iter_mut().filter(|row| is_pair(row)) {
            if are_all_pairs || (are_most_whole && !row.cell(0).contains(' ')) {
                row.cells = vec![row.cells.join(", ")];
            }
        }
    }
}

/// "Léa, Tom, Inès" on one line is a list. "Martin, Léa" is one name.
fn one_name_to_a_row(rows: Vec<Row>) -> Vec<Row> {
    let [Row { line, cells }] = &rows[..] else {
        return rows;
    };
    let names = || cells.iter().filter(|cell| !cell.is_empty());
    let are_several = names().count() > 2 || names().all(|name| name.contains(' '));
    if !are_several || !names().all(|name| is_wordy(name)) {
        return rows;
    }

    let row = |name: &String| Row {
        line: *line,
        cells: vec![name.clone()],
    };
    names().map(row).collect()
}

/// A cover sheet may come first. Among worksheets with no headings, the longest is likeliest.
fn likeliest(mut worksheets: Vec<Worksheet>) -> Option<Worksheet> {
    let has_headings = |worksheet: &Worksheet| {
        let mut cells = worksheet
            .rows
            .iter()
            .take(HEADINGS_WITHIN)
            .flat_map(|row| &row.cells);
        cells.any(|cell| ColumnRole::of(cell).is_some_and(ColumnRole::is_name))
    };

    match worksheets.iter().position(has_headings) {
        Some(index) => Some(worksheets.swap_remove(index)),
        None => worksheets
            .into_iter()
            .min_by_key(|worksheet| Reverse(worksheet.rows.len())),
    }
}

fn find_headings(rows: &[Row], chosen: &[String]) -> Option<usize> {
    // A column's number is no heading, though a pupil's level may look just like it.
    let chosen: Vec<String> = chosen
        .iter()
        .filter(|name| u64::parse(name).is_err())
        .map(|name| slug(name, "?"))
        .collect();
    let heads_a_name = |cell: &&String| {
        chosen.contains(&slug(cell, "")) || ColumnRole::of(cell).is_some_and(ColumnRole::is_name)
    };
    let name_headings = |row: &Row| row.cells.iter().filter(heads_a_name).count();

    // A title may say "Pupils" too, so the headings are the row that says most.
    let (index, row) = rows
        .iter()
        .take(HEADINGS_WITHIN)
        .enumerate()
        .filter(|(_, row)| name_headings(row) > 0)
        .min_by_key(|(_, row)| Reverse((name_headings(row), row.filled())))?;

    // A pupil may be called Child. After rows just like it, that is what it is.
    let is_like_it =
        |other: &Row| other.filled() == row.filled() && has_digit(other) == has_digit(row);
    if index > 0
        && name_headings(row) == 1
        && may_be_surname(row)
        && rows[..index].iter().all(is_like_it)
    {
        return None;
    }
    Some(index)
}

/// A first line that stands apart from the rest, or has a number in it as they do not, is a title.
fn starts_with_title(rows: &[Row]) -> bool {
    let [first, second, _, ..] = rows else {
        return false;
    };
    let rest = &rows[1..];

    let rest_is_unbroken = rest.windows(2).all(|pair| pair[1].line == pair[0].line + 1);
    let stands_apart = second.line > first.line + 1 && rest_is_unbroken;
    stands_apart || (has_digit(first) && !rest.iter().any(has_digit))
}

fn has_digit(row: &Row) -> bool {
    let mut cells = row.cells.iter();
    cells.any(|cell| unlisted(cell).contains(|c: char| c.is_ascii_digit()))
}

fn may_be_surname(row: &Row) -> bool {
    let mut cells = row.cells.iter();
    cells.any(|cell| ["child", "learner", "enfant", "last"].contains(&slug(cell, "").as_str()))
}
