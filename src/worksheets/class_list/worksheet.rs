//! The rows of a text file, a CSV file or a workbook.

use super::row::{Row, tidy};
use super::workbook::{self, FAR_BELOW};
use crate::input::{decode, guessed_encoding};
use crate::problem::{Problem, msg};

/// Workbooks are zip files; older ones are Microsoft's compound files.
const WORKBOOK_SIGNS: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];
/// What people drop by mistake: PDF, RTF, PNG and JPEG.
const OTHER_SIGNS: [&[u8]; 4] = [b"%PDF", b"{\\rtf", b"\x89PNG", b"\xFF\xD8\xFF"];
/// Hardly any recipe lacks all of these keys.
const RECIPE_SIGNS: [&str; 5] = ["puzzles", "kind", "seed", "size", "title"];

#[derive(Default)]
pub(super) struct Worksheet {
    pub name: String,
    /// Empty rows are dropped, and cells are tidied.
    pub rows: Vec<Row>,
    /// Whether commas parted the cells, in which case they may really be part of names.
    pub by_commas: bool,
    /// The first of a few rows that stood far below the others, and were dropped.
    pub stray: Option<Row>,
    /// The warning, if its encoding had to be guessed.
    pub guess: Option<Problem>,
}

impl Worksheet {
    /// The one table of a text file, or each visible worksheet that has anything on it.
    pub(super) fn all_in(bytes: &[u8], file: &str) -> Result<Vec<Self>, Problem> {
        let starts_with = |signs: &[&[u8]]| signs.iter().any(|sign| bytes.starts_with(sign));
        if starts_with(&OTHER_SIGNS) {
            return Err(msg!("class-format", file = file).into());
        }

        let mut worksheets = if starts_with(&WORKBOOK_SIGNS) {
            let worksheets = workbook::read(bytes, file)?.into_iter();
            worksheets
                .map(|(name, rows)| Self {
                    name,
                    rows,
                    ..Self::default()
                })
                .collect()
        } else {
            let (text, old_encoding) = decode(bytes);
            vec![Self {
                guess: old_encoding.map(|encoding| guessed_encoding(file, encoding)),
                ..text_table(&text, file)?
            }]
        };

        for worksheet in &mut worksheets {
            for cell in worksheet.rows.iter_mut().flat_map(|row| &mut row.cells) {
                *cell = tidy(cell);
            }
            worksheet.rows.retain(|row| row.filled() > 0);
            worksheet.drop_strays();
        }
        worksheets.retain(|worksheet| !worksheet.rows.is_empty());
        Ok(worksheets)
    }

    fn drop_strays(&mut self) {
        let is_far = |pair: &[Row]| pair[1].line > pair[0].line + FAR_BELOW;
        if let Some(last) = self.rows.windows(2).position(is_far)
            && (last > 0 || self.rows.len() == 2)
        {
            self.stray = self.rows.drain(last + 1..).next();
        }
    }
}

/// XML, HTML or JSON. Some systems export a web page, and call it a workbook.
fn is_markup(text: &str) -> bool {
    let starts_tag = |line: &str| {
        let inside = line
            .trim_start()
            .strip_prefix('<')
            .and_then(|rest| rest.split_once('>'));
        inside.is_some_and(|(tag, _)| !tag.contains('@'))
    };
    let start: String = text
        .chars()
        .filter(|c| !c.is_whitespace())
        .take(3)
        .collect();

    text.trim_start().lines().next().is_some_and(starts_tag)
        || text.lines().filter(|line| starts_tag(line)).count() > 2
        || ["{\"", "[{", "[\"", "[[\""]
            .iter()
            .any(|opening| start.starts_with(opening))
        || text.starts_with("BEGIN:VCARD")
}

/// The studio saves a recipe beside the class lists, so one is easily picked for the other.
fn is_recipe(text: &str) -> bool {
    let Ok(table) = text.parse::<toml::Table>() else {
        return false;
    };
    RECIPE_SIGNS.iter().any(|&key| table.contains_key(key))
}

fn text_table(text: &str, file: &str) -> Result<Worksheet, Problem> {
    if is_markup(text) {
        return Err(msg!("class-markup", file = file).into());
    }
    if is_recipe(text) {
        return Err(msg!("class-is-recipe", file = file).into());
    }

    // Excel reads, and some programs write, a first line that names the separator.
    let first_line = text.lines().next().unwrap_or_default();
    let named = first_line
        .trim_matches('"')
        .strip_prefix("sep=")
        .and_then(|rest| rest.bytes().next());

    let separator = named.unwrap_or_else(|| likeliest_separator(text));
    let mut rows = split_rows(text, separator);
    if named.is_some() {
        rows.remove(0);
    }

    // A quotation mark that is not closed swallows the pupils after it.
    let has_swallowed = |cell: &String| {
        cell.trim().contains('\n') && !text.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
    };
    if let Some(row) = rows.iter().find(|row| row.cells.iter().any(has_swallowed)) {
        return Err(msg!("class-open-quote", file = file, line = row.line).into());
    }

    Ok(Worksheet {
        rows,
        by_commas: separator == b',',
        ..Worksheet::default()
    })
}

/// The one that splits most lines. A comma loses a tie, as it may be inside names.
fn likeliest_separator(text: &str) -> u8 {
    let lines_split = |&separator: &u8| {
        split_rows(text, separator)
            .iter()
            .filter(|row| row.cells.len() > 1)
            .count()
    };
    b",|;\t"
        .iter()
        .copied()
        .max_by_key(lines_split)
        .unwrap_or(b',')
}

fn split_rows(text: &str, separator: u8) -> Vec<Row> {
    // The reader counts the empty lines before a record as part of it.
    let line_of = |position: &csv::Position| {
        let rest = text.bytes().skip(position.byte() as usize);
        position.line() as usize + rest.take_while(|&byte| byte == b'\n').count()
    };

    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let rows = reader.records().filter_map(Result::ok).map(|record| Row {
        line: record.position().map_or(0, line_of),
        cells: record.iter().map(str::to_owned).collect(),
    });
    rows.collect()
}
