//! The mark book: a row for each sheet and a column for each question, for a spreadsheet.

use crate::input::slug;
use crate::locale::Locale;
use crate::problem::msg;
use crate::worksheets::sets::set::Set;

/// Without it, Excel reads accents as two letters each.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// What a spreadsheet would take for a value, and for a date if a number follows.
const TRUTH_VALUES: &str = "true false vrai faux";
const MONTHS: &str = "jan january janvier feb february fevrier mar march mars apr april avr avril may mai \
    jun june juin jul july juillet aug august aout sep sept september septembre oct october octobre \
    nov november novembre dec december decembre";

impl Set {
    /// It has no formulas, whose names differ from one language to the next.
    pub fn mark_book(&self, locale: &Locale) -> Vec<u8> {
        // Where the decimal mark is a comma, spreadsheets expect semicolons.
        let has_decimal_comma = locale
            .say(&msg!("decimal", whole = "0", fraction = "0"))
            .contains(',');
        let mut writer = csv::WriterBuilder::new()
            .delimiter(if has_decimal_comma { b';' } else { b',' })
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));

        let headings = self.headings(locale);
        let mut rows = vec![headings.clone()];
        for sheet in &self.sheets {
            let name = match sheet.pupil() {
                "" => sheet
                    .mark()
                    .map(|mark| locale.say(&mark))
                    .unwrap_or_default(),
                name => name.to_owned(),
            };
            let mut row = vec![
                sheet.number.to_string(),
                as_text(&name),
                sheet.levels(&self.plan),
            ];
            row.resize(headings.len(), String::new());
            rows.push(row);
        }

        for row in rows {
            writer
                .write_record(row)
                .expect("the rows are of one length");
        }
        writer.into_inner().expect("a vector takes any bytes")
    }

    fn headings(&self, locale: &Locale) -> Vec<String> {
        let mut headings = vec![msg!("table-sheet"), msg!("sheet-name"), msg!("table-level")];
        for (slot, number) in self.plan.slots().into_iter().zip(1usize..) {
            let marks = slot.scoring().worth().unwrap_or(0);
            headings.push(msg!("mark-book-question", number = number, marks = marks));
        }
        headings.push(msg!(
            "mark-book-total",
            marks = self.plan.total_marks().unwrap_or(0)
        ));
        headings
            .iter()
            .map(|heading| as_text(&locale.say(heading)))
            .collect()
    }
}

/// Whether a file is a mark book with nothing typed in it: after its headings, no row has more than
/// a sheet, a name and a level.
pub fn is_blank_mark_book(file: &[u8]) -> bool {
    let is_blank_with = |delimiter: u8| {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .from_reader(file);
        reader.byte_records().all(|row| {
            row.is_ok_and(|row| row.len() > 3 && row.iter().skip(3).all(<[u8]>::is_empty))
        })
    };
    file.starts_with(BYTE_ORDER_MARK.as_bytes()) && (is_blank_with(b',') || is_blank_with(b';'))
}

/// With an apostrophe before it, if a spreadsheet would take it for a formula, a number or a date.
fn as_text(cell: &str) -> String {
    let is_among = |word: &str, words: &str| words.split(' ').any(|known| known == word);
    let plain = slug(cell, "");
    let letters = plain.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-');

    let is_value =
        is_among(&plain, TRUTH_VALUES) || (letters != plain && is_among(letters, MONTHS));
    if is_value || cell.starts_with(|c: char| !c.is_alphabetic()) {
        format!("'{cell}")
    } else {
        cell.to_owned()
    }
}
