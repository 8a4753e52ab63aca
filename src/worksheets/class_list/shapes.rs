//! Whether a row is a pupil, judged by its shape beside the others.
//!
//! A pupil who is lost costs more than a sheet too many, so a row that is only unusual is kept.

use itertools::Itertools;

use super::Columns;
use super::headings::{level_in, unlisted};
use super::row::{Row, tidy};
use super::wording::{NameWording, is_error};

const LONGEST_FOOTER: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RowKind {
    Pupil,
    /// It is read, with a warning.
    Doubtful,
    Nameless,
    NotAPupil,
    /// The same pupil has been listed already.
    Repeated,
}

pub(super) struct JudgedRow<'a> {
    pub row: &'a Row,
    pub name: String,
    pub kind: RowKind,
}

/// How a name is written.
#[derive(Clone, Copy)]
struct NameForm {
    has_comma: bool,
    has_several_words: bool,
    has_word_in_capitals: bool,
    ends_with_capitalised_word: bool,
}

/// What most of a section's rows have.
pub(super) struct UsualRow<'a> {
    columns: &'a Columns,
    name_parts: Vec<usize>,
    /// Such as an address or a date of birth.
    details: Vec<usize>,
    pub marks: Vec<usize>,
    form: NameForm,
    /// In a list of "Pupil 1", "Pupil 2" and so on, a number is no sign of anything.
    has_odd_names: bool,
    pub footer: Option<Footer>,
}

/// The last few rows, after an empty line.
#[derive(Clone, Copy)]
pub(super) struct Footer {
    pub line: usize,
    /// Whether it is one row or far below, unlike a last group of pupils.
    stands_out: bool,
}

fn name_of(row: &Row, columns: &Columns) -> String {
    let name = tidy(
        &columns
            .name
            .iter()
            .map(|&column| row.cell(column))
            .join(" "),
    );
    unlisted(&name).to_owned()
}

impl NameForm {
    fn of(name: &str) -> Self {
        let name = name.split('(').next().unwrap_or_default();
        let name = name.trim_end_matches(|c: char| c == ' ' || c.is_ascii_digit());
        let is_capitals = |word: &str| {
            word.chars().filter(|c| c.is_uppercase()).count() > 1
                && !word.contains(char::is_lowercase)
        };
        let last_word = name.rsplit(' ').next().unwrap_or_default();
        Self {
            has_comma: name.contains(','),
            has_several_words: name.contains(' '),
            has_word_in_capitals: name.split(' ').any(is_capitals),
            ends_with_capitalised_word: last_word.contains(char::is_uppercase),
        }
    }

    fn lacks_anything_of(self, usual: Self) -> bool {
        (usual.has_comma && !self.has_comma)
            || (usual.has_several_words && !self.has_several_words)
            || (usual.has_word_in_capitals && !self.has_word_in_capitals)
            || (usual.ends_with_capitalised_word && !self.ends_with_capitalised_word)
    }
}

impl<'a> UsualRow<'a> {
    pub fn of(rows: &[Row], columns: &'a Columns) -> Self {
        let most = |test: &dyn Fn(&Row) -> bool| {
            2 * rows.iter().filter(|row| test(row)).count() > rows.len()
        };
        let is_filled = |&column: &usize| most(&|row| !row.cell(column).is_empty());
        let is_used = |column: usize| {
            columns.name.contains(&column) || columns.settings().any(|used| used == column)
        };

        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let others = (0..width)
            .filter(|&column| !is_used(column))
            .filter(is_filled);
        let (marks, details) = others.partition(|&column| most(&|row| is_mark(row.cell(column))));

        // Rows of statistics may outnumber a small class, so labels and footers get no say.
        let footer = footer(rows);
        let is_above_footer = |row: &&Row| footer.is_none_or(|footer| row.line < footer.line);
        let form_of = |row: &Row| NameForm::of(&name_of(row, columns));
        let named: Vec<NameForm> = rows
            .iter()
            .filter(is_above_footer)
            .filter(|row| NameWording::of(&name_of(row, columns)) == NameWording::Name)
            .map(form_of)
            .collect();
        let usually = |has: fn(&NameForm) -> bool| {
            2 * named.iter().filter(|form| has(form)).count() > named.len().max(2)
        };

        Self {
            columns,
            name_parts: columns.name.iter().copied().filter(is_filled).collect(),
            details,
            marks,
            form: NameForm {
                has_comma: usually(|form| form.has_comma),
                has_several_words: usually(|form| form.has_several_words),
                has_word_in_capitals: usually(|form| form.has_word_in_capitals),
                ends_with_capitalised_word: usually(|form| form.ends_with_capitalised_word),
            },
            has_odd_names: named.len() < 2
                && most(&|row| NameWording::of(&name_of(row, columns)) >= NameWording::Odd),
            footer,
        }
    }

    pub fn judge<'r>(&self, row: &'r Row) -> JudgedRow<'r> {
        let name = name_of(row, self.columns);
        let kind = if !name.contains(char::is_alphanumeric) {
            RowKind::Nameless
        } else if self
            .columns
            .name
            .iter()
            .any(|&column| is_error(row.cell(column)))
        {
            RowKind::NotAPupil
        } else {
            self.weigh(row, &name)
        };
        JudgedRow { row, name, kind }
    }

    pub fn is_phrase(&self, name: &str) -> bool {
        let form = NameForm::of(name);
        form.has_several_words
            && self.form.ends_with_capitalised_word
            && !form.ends_with_capitalised_word
    }

    fn weigh(&self, row: &Row, name: &str) -> RowKind {
        let is_empty = |&column: &usize| row.cell(column).is_empty();
        let wording = match NameWording::of(name) {
            _ if self.has_odd_names && name.contains(|c: char| c.is_ascii_digit()) => {
                NameWording::Name
            }
            wording => wording,
        };

        let form = NameForm::of(name);
        let lacks_part = self.name_parts.iter().any(is_empty);
        let has_odd_form = lacks_part || form.lacks_anything_of(self.form);
        let is_phrase = self.is_phrase(name);
        let lacks_details = !self.details.is_empty() && self.details.iter().all(is_empty);
        let footer = self.footer.filter(|footer| row.line >= footer.line);

        // A row of statistics has figures, where a pupil who is new has none.
        let level = self.columns.level.map_or("", |column| row.cell(column));
        let has_bad_level = !level.is_empty() && level_in(level).is_none();
        let has_figures = !self.marks.iter().all(is_empty) || has_bad_level;
        let is_worded_oddly = wording != NameWording::Name;
        let is_apart = footer.is_some() && self.details.iter().any(is_empty);
        let has_no_pupils_shape = if has_figures {
            lacks_details || is_worded_oddly || footer.is_some()
        } else if is_phrase {
            lacks_details || footer.is_some()
        } else {
            is_apart
                && (row.filled() > self.name_parts.len() || (lacks_part && form.has_several_words))
        };

        if wording == NameWording::NoName || (has_odd_form && has_no_pupils_shape) {
            RowKind::NotAPupil
        } else if wording == NameWording::Odd
            || footer.is_some_and(|footer| footer.stands_out)
            || lacks_part
            || is_apart
            || (has_odd_form && is_worded_oddly)
            || (has_odd_form
                && (has_figures || lacks_details || footer.is_some() || form.has_several_words))
        {
            RowKind::Doubtful
        } else {
            RowKind::Pupil
        }
    }
}

fn is_mark(cell: &str) -> bool {
    (1..=6).contains(&cell.len())
        && cell
            .chars()
            .all(|c| c.is_ascii_digit() || ".,%/".contains(c))
}

fn footer(rows: &[Row]) -> Option<Footer> {
    let gap = |pair: &[Row]| pair[1].line.saturating_sub(pair[0].line + 1);
    let gaps: Vec<usize> = rows.windows(2).positions(|pair| gap(pair) > 0).collect();
    let last = *gaps.last()?;

    let length = rows.len() - last - 1;
    let is_double_spaced = 2 * gaps.len() >= rows.len();
    (length <= LONGEST_FOOTER && !is_double_spaced).then(|| Footer {
        line: rows[last + 1].line,
        stands_out: length == 1 || gap(&rows[last..]) > LONGEST_FOOTER,
    })
}
