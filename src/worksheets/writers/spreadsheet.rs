//! The mark book as CSV. It has no formulas, whose names differ from one language to the next.

use super::mark_book::MarkBook;
use crate::input::slug;
use crate::locale::Locale;
use crate::problem::msg;

/// Without it, Excel reads accents as two letters each.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// What a spreadsheet would take for a value, and for a date if a number follows.
const TRUTH_VALUES: &str = "true false vrai faux";
const MONTHS: &str = "jan january janvier feb february fevrier mar march mars apr april avr avril may mai \
    jun june juin jul july juillet aug august aout sep sept september septembre oct october octobre \
    nov november novembre dec december decembre";

impl MarkBook {
    pub fn csv(&self, locale: &Locale) -> Vec<u8> {
        let headings = self.headings().chain(self.texts.iter().map(String::as_str));
        let headings: Vec<String> = headings.map(as_text).collect();
        let number = |marks: Option<u64>| marks.map(|marks| marks.to_string()).unwrap_or_default();

        let mut rows = vec![headings.clone()];
        for sheet in &self.rows {
            let mut row = vec![sheet.number.to_string()];
            row.extend(self.has_classes.then(|| as_text(&sheet.class)));
            row.extend([as_text(&sheet.name), sheet.levels.clone()]);
            row.extend((0..self.questions.len()).map(|question| number(sheet.mark(question))));
            row.push(number(sheet.total()));
            row.extend(sheet.texts.iter().map(|text| as_text(text)));
            row.resize(headings.len(), String::new());
            rows.push(row);
        }
        csv_of(rows, locale)
    }
}

/// As a spreadsheet in this language opens it.
pub(super) fn csv_of(rows: Vec<Vec<String>>, locale: &Locale) -> Vec<u8> {
    // Where the decimal mark is a comma, spreadsheets expect semicolons.
    let has_decimal_comma = locale
        .say(&msg!("decimal", whole = "0", fraction = "0"))
        .contains(',');
    let mut writer = csv::WriterBuilder::new()
        .delimiter(if has_decimal_comma { b';' } else { b',' })
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));

    for row in rows {
        writer
            .write_record(row)
            .expect("the rows are of one length");
    }
    writer.into_inner().expect("a vector takes any bytes")
}

/// Whether a file is a mark book with nothing typed from its first question on, which is the first
/// heading to have a number.
pub fn is_blank_csv(file: &[u8]) -> bool {
    let is_blank_with = |delimiter: u8| -> Option<bool> {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .from_reader(file);
        let mut headings = reader.byte_headers().ok()?.iter();
        let first = headings.position(|heading| heading.iter().any(u8::is_ascii_digit))?;

        let is_blank = |row: csv::ByteRecord| row.iter().skip(first).all(<[u8]>::is_empty);
        Some(first > 0 && reader.byte_records().all(|row| row.is_ok_and(is_blank)))
    };
    file.starts_with(BYTE_ORDER_MARK.as_bytes())
        && [b',', b';'].map(is_blank_with).contains(&Some(true))
}

/// With an apostrophe before it, if a spreadsheet would take it for a formula, a number or a date.
pub(super) fn as_text(cell: &str) -> String {
    let is_among = |word: &str, words: &str| words.split(' ').any(|known| known == word);
    let plain = slug(cell, "");
    let letters = plain.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-');

    let is_value =
        is_among(&plain, TRUTH_VALUES) || (letters != plain && is_among(letters, MONTHS));
    // Some names start with an apostrophe of their own.
    let word = cell.trim_start_matches(['\'', '’', '‘']);
    // A class such as "9A" is safe, where "6e1" is a number.
    let is_class = matches!(cell.as_bytes(), [b'1'..=b'9', letter] | [b'1', b'0'..=b'9', letter] if letter.is_ascii_alphabetic());
    if is_value || (!is_class && word.starts_with(|c: char| !c.is_alphabetic())) {
        format!("'{cell}")
    } else {
        cell.to_owned()
    }
}
