//! A pupil from each row.

use itertools::Itertools;

use super::headings::{level_in, size_in, yes_in};
use super::row::{Row, class_name, shortened};
use super::rules::{JudgedRow, RowKind};
use super::wording::is_garbled;
use super::{ClassTable, Columns};
use crate::input::Parse;
use crate::locale::{Lang, Languages};
use crate::problem::{Message, Problem, Problems, msg};
use crate::worksheets::pupil::{LONGEST_NAME, MOST_PUPILS, Pupil};

/// So many names are shown, for the teacher to see that they were read whole.
const SHOWN_NAMES: usize = 3;

#[derive(Debug)]
pub struct ClassList {
    pub pupils: Vec<Pupil>,
    /// Each one's row, as an index into the table's.
    pub places: Vec<usize>,
    /// How many were read, from where, and the first few.
    pub summary: Message,
    pub warnings: Problems,
}

impl ClassList {
    /// `chosen` names the columns that make a name, by heading or by number, if they are in doubt.
    pub fn read(
        bytes: &[u8],
        file: &str,
        chosen: &[String],
        languages: &Languages,
    ) -> Result<Self, Problems> {
        let table = ClassTable::read(bytes, file, chosen)?;
        let mut notes = table.warnings();
        let columns = table.find_columns(chosen, languages, &mut notes);
        let list = columns
            .map_err(Problems::from)
            .and_then(|columns| table.pupils(&columns, languages));

        // A guess at the encoding may well be the cause of a refusal.
        match list {
            Ok(list) => {
                notes.add(list.warnings);
                Ok(Self {
                    warnings: notes,
                    ..list
                })
            }
            Err(problems) => {
                notes.add(problems);
                Err(notes)
            }
        }
    }
}

impl ClassTable {
    pub fn pupils(&self, columns: &Columns, languages: &Languages) -> Result<ClassList, Problems> {
        if self.body().count() > MOST_PUPILS {
            return Err(msg!("limit-pupils", limit = MOST_PUPILS).into());
        }

        let file = &self.file;
        let spoken = |cell: &str| Lang::parse(cell).ok().filter(|lang| languages.speaks(lang));
        let mut problems = Problems::default();
        let mut warnings = Problems::default();
        let (mut pupils, mut places) = (Vec::new(), Vec::new());
        for judged in self.judge(columns) {
            warnings.extend(self.warning(&judged));
            let JudgedRow { row, name, kind } = judged;
            if !kind.is_read() {
                continue;
            }

            let level = self.value(row, columns.level, level_in, &mut problems);
            let lang = self.value(row, columns.lang, spoken, &mut problems);
            let size = self.value(row, columns.size, size_in, &mut problems);
            let large_print =
                self.value(row, columns.large_print, yes_in, &mut problems) == Some(true);
            if name.chars().count() > LONGEST_NAME {
                problems.add(msg!(
                    "class-long-name",
                    file = file,
                    line = row.line,
                    limit = LONGEST_NAME
                ));
            } else {
                places.extend(self.rows.element_offset(row));
                pupils.push(Pupil {
                    name,
                    class: class_name(columns.class.map_or("", |column| row.cell(column))),
                    level,
                    size,
                    lang,
                    large_print,
                    sheet: None,
                });
            }
        }

        if pupils.is_empty() {
            problems.add(msg!("class-empty", file = file));
        }
        problems.check()?;

        let has_classes = !pupils.iter().map(|pupil| &pupil.class).all_equal();
        let class = columns.class.filter(|_| has_classes);
        let used = columns.name.iter().copied().chain(class);
        let used = used.chain(columns.settings());
        let used = used.map(|column| self.column_name(column)).collect_vec();
        let first = pupils.iter().take(SHOWN_NAMES);
        let first = first
            .map(|pupil| msg!("quoted", text = &pupil.name))
            .collect_vec();
        Ok(ClassList {
            summary: msg!(
                "class-read",
                count = pupils.len(),
                columns = used,
                names = first
            ),
            pupils,
            places,
            warnings,
        })
    }

    fn warning(&self, judged: &JudgedRow<'_>) -> Option<Problem> {
        let (file, line, text) = (&self.file, judged.row.line, shortened(&judged.name));
        Some(Problem::warning(match judged.kind {
            kind if kind.is_read() && is_garbled(&judged.name) => {
                msg!("class-garbled", file = file, line = line, text = text)
            }
            RowKind::Pupil => return None,
            RowKind::NotAPupil => return Some(self.not_a_pupil(judged.row, text)),
            RowKind::Unusual => msg!("class-doubtful", file = file, line = line, text = text),
            RowKind::Staff => msg!("class-staff", file = file, line = line, text = text),
            RowKind::Left => msg!("class-left", file = file, line = line, text = text),
            RowKind::Repeated => msg!("class-repeated", file = file, line = line, text = text),
            RowKind::Nameless => msg!("class-row-skipped", file = file, line = line),
        }))
    }

    /// What an optional cell holds. One that holds something else is a problem.
    fn value<T>(
        &self,
        row: &Row,
        column: Option<usize>,
        read: impl Fn(&str) -> Option<T>,
        problems: &mut Problems,
    ) -> Option<T> {
        let column = column?;
        let text = row.cell(column);
        if text.is_empty() {
            return None;
        }

        let value = read(text);
        if value.is_none() {
            let name = self
                .heading_of(column)
                .map_or((column + 1).to_string(), str::to_owned);
            let (file, line) = (&self.file, row.line);
            problems.add(msg!(
                "class-bad-value",
                file = file,
                line = line,
                text = text,
                name = name
            ));
        }
        value
    }
}
