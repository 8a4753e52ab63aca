//! Which rows are pupils. `docs/sheets.md` tells teachers these same rules.
//!
//! A pupil who is lost costs more than a sheet too many, so a row that is only unusual is kept.

use std::collections::HashSet;

use itertools::Itertools;

use super::headings::{ColumnRole, PEOPLE, has_word_among, unlisted};
use super::row::{Row, tidy};
use super::wording::{
    has_left, is_error, is_label, is_staff, is_summary, reads_as_figures, sounds_grown_up,
};
use super::{ClassTable, Columns};

/// More rows than this after an empty line are a group of pupils.
const LONGEST_FOOTER: usize = 3;
const PARENTS: &str = "parent parents guardian carer contact responsable";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RowKind {
    Pupil,
    /// It is read, with a warning.
    Unusual,
    Nameless,
    NotAPupil,
    Staff,
    Left,
    Repeated,
}

impl RowKind {
    pub fn is_read(self) -> bool {
        matches!(self, Self::Pupil | Self::Unusual)
    }
}

pub(super) struct JudgedRow<'a> {
    pub row: &'a Row,
    pub name: String,
    pub kind: RowKind,
}

/// What most of a section's rows have.
struct UsualRow {
    name_parts: Vec<usize>,
    /// Such as an address or a date of birth.
    details: Vec<usize>,
    marks: Vec<usize>,
    /// In a list of "Pupil 1", "Pupil 2" and so on, a number is no sign of anything.
    has_number_in_name: bool,
    /// As in "1 Léa Martin".
    is_numbered: bool,
    sounds_grown_up: bool,
}

impl ClassTable {
    pub(super) fn judge(&self, columns: &Columns) -> Vec<JudgedRow<'_>> {
        let mut judged = Vec::new();
        let mut sections = self.sections(&columns.name).peekable();
        while let Some(section) = sections.next() {
            let usual = UsualRow::of(section, columns);
            let mut rows = Vec::new();
            for row in section {
                let name = usual.name_of(row, columns);
                let kind = usual.judge(row, &name, columns);
                rows.push(JudgedRow { row, name, kind });
            }

            mark_footer(&mut rows, sections.peek().is_some());
            mark_rows_below_summary(&mut rows);
            mark_repeated_section(&mut rows, &judged);
            judged.extend(rows);
        }

        mark_repeated_accounts(&mut judged);
        if self
            .headings()
            .iter()
            .any(|heading| has_word_among(heading, PARENTS))
        {
            mark_rows_for_parents(&mut judged);
        }
        for column in self.with_role(ColumnRole::Status) {
            mark_by_status(&mut judged, column, is_staff, RowKind::Staff);
            mark_by_status(&mut judged, column, has_left, RowKind::Left);
        }
        judged
    }
}

fn name_of(row: &Row, columns: &Columns) -> String {
    let mut parts = columns.name.iter().map(|&column| row.cell(column));
    unlisted(&tidy(&parts.join(" "))).to_owned()
}

fn without_number(name: &str) -> Option<&str> {
    let (number, rest) = name.split_once(' ')?;
    number.parse::<u32>().is_ok().then_some(rest)
}

fn has_number(name: &str) -> bool {
    name.contains(|c: char| c.is_ascii_digit())
}

fn is_mark(cell: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || ".,%/".contains(c);
    (1..=6).contains(&cell.len()) && cell.chars().all(is_part)
}

impl UsualRow {
    fn of(rows: &[Row], columns: &Columns) -> Self {
        let most = |test: &dyn Fn(&Row) -> bool| {
            2 * rows.iter().filter(|row| test(row)).count() > rows.len()
        };

        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let filled = (0..width).filter(|&column| most(&|row| !row.cell(column).is_empty()));
        let (name_parts, others): (Vec<usize>, Vec<usize>) =
            filled.partition(|column| columns.name.contains(column));
        let others = others
            .into_iter()
            .filter(|column| !columns.settings().contains(column));
        let (marks, details) = others.partition(|&column| most(&|row| is_mark(row.cell(column))));

        let mut usual = Self {
            name_parts,
            details,
            marks,
            has_number_in_name: false,
            is_numbered: most(&|row| without_number(&name_of(row, columns)).is_some()),
            sounds_grown_up: most(&|row| sounds_grown_up(&name_of(row, columns))),
        };
        usual.has_number_in_name = most(&|row| has_number(&usual.name_of(row, columns)));
        usual
    }

    fn name_of(&self, row: &Row, columns: &Columns) -> String {
        let name = name_of(row, columns);
        match without_number(&name) {
            // The last line may count them: "28 pupils".
            Some(rest) if self.is_numbered && !has_word_among(rest, PEOPLE) => rest.to_owned(),
            _ => name,
        }
    }

    fn judge(&self, row: &Row, name: &str, columns: &Columns) -> RowKind {
        if !name.contains(char::is_alphanumeric) {
            return RowKind::Nameless;
        }

        let has_error = columns
            .name
            .iter()
            .any(|&column| is_error(row.cell(column)));
        let has_odd_number = has_number(name) && !self.has_number_in_name;
        if has_error || is_label(name) || (has_odd_number && reads_as_figures(name)) {
            return RowKind::NotAPupil;
        }

        // A row of statistics has figures, where a pupil who is new has none.
        let is_empty = |&column: &usize| row.cell(column).is_empty();
        let lacks_details = !self.details.is_empty() && self.details.iter().all(is_empty);
        let has_only_figures = lacks_details && !self.marks.iter().all(is_empty);
        let lacks_part = self.name_parts.iter().any(is_empty);
        let is_complete =
            self.name_parts.len() > 1 && !lacks_part && !self.details.is_empty() && !lacks_details;
        if (has_only_figures && lacks_part) || (is_summary(name) && !is_complete) {
            RowKind::NotAPupil
        } else if has_only_figures
            || is_summary(name)
            || lacks_part
            || has_odd_number
            || (sounds_grown_up(name) && !self.sounds_grown_up)
            || name.matches(',').count() > 1
            || name.contains(['<', '\\', '@', '='])
        {
            RowKind::Unusual
        } else {
            RowKind::Pupil
        }
    }
}

/// A few last rows that stand apart are unusual, and one alone above more headings is their title.
fn mark_footer(rows: &mut [JudgedRow<'_>], has_headings_below: bool) {
    let is_apart = |pair: &[JudgedRow<'_>]| pair[1].row.line > pair[0].row.line + 1;
    let Ok(gap) = rows.windows(2).positions(is_apart).exactly_one() else {
        return;
    };

    match &mut rows[gap + 1..] {
        [title] if has_headings_below && title.row.filled() == 1 => title.kind = RowKind::NotAPupil,
        footer if footer.len() <= LONGEST_FOOTER.min(gap) => mark_unusual(footer),
        _ => {}
    }
}

/// Below "Average", "Max" is probably no pupil.
fn mark_rows_below_summary(rows: &mut [JudgedRow<'_>]) {
    let is_total = |judged: &JudgedRow<'_>| !judged.kind.is_read() && is_summary(&judged.name);
    let Some(last) = rows.iter().rposition(is_total) else {
        return;
    };

    let below = &mut rows[last + 1..];
    if below.len() <= LONGEST_FOOTER.min(last) {
        mark_unusual(below);
    }
}

fn mark_unusual(rows: &mut [JudgedRow<'_>]) {
    for judged in rows.iter_mut().filter(|judged| judged.kind.is_read()) {
        judged.kind = RowKind::Unusual;
    }
}

/// Two classes may share a name or two, but not nearly all.
fn mark_repeated_section(section: &mut [JudgedRow<'_>], earlier: &[JudgedRow<'_>]) {
    let known: HashSet<&str> = earlier.iter().map(|row| row.name.as_str()).collect();
    let is_known = |row: &JudgedRow<'_>| known.contains(row.name.as_str());

    if 4 * section.iter().filter(|row| is_known(row)).count() >= 3 * section.len() {
        for row in section.iter_mut().filter(|row| is_known(row)) {
            row.kind = RowKind::Repeated;
        }
    }
}

/// Namesakes do not share an address too.
fn mark_repeated_accounts(rows: &mut [JudgedRow<'_>]) {
    let mut accounts = HashSet::new();
    for judged in rows {
        let address = judged.row.cells.iter().find(|cell| cell.contains('@'));
        if address.is_some_and(|address| !accounts.insert((judged.name.clone(), address))) {
            judged.kind = RowKind::Repeated;
        }
    }
}

/// A list of contacts has a row for each parent. A class has few namesakes, and this has many.
fn mark_rows_for_parents(rows: &mut [JudgedRow<'_>]) {
    let repeats = (1..rows.len()).filter(|&index| rows[index].name == rows[index - 1].name);
    let repeats = repeats.collect_vec();
    if repeats.len() > 1 && 5 * repeats.len() >= rows.len() {
        for index in repeats {
            rows[index].kind = RowKind::Repeated;
        }
    }
}

/// What is said of everyone sets nobody apart: a list of teachers is for a workshop.
fn mark_by_status(
    rows: &mut [JudgedRow<'_>],
    column: usize,
    says_so: fn(&str) -> bool,
    kind: RowKind,
) {
    let read = rows.iter_mut().filter(|judged| judged.kind.is_read());
    let (marked, others): (Vec<_>, Vec<_>) =
        read.partition(|judged| says_so(judged.row.cell(column)));
    if !others.is_empty() {
        for judged in marked {
            judged.kind = kind;
        }
    }
}
