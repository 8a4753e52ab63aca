//! The Fibonacci word and the Wythoff array.

use super::pairs::cells;
use crate::document::{Align, Block, Picture, Table};
use crate::figures::WordScene;
use crate::games::{Error, golden};
use crate::input::{Fields, named, within};
use crate::locale::Locale;
use crate::problem::{Problem, msg};

const LONGEST_WORD: u64 = 144;
const MOST_ROWS: u64 = 200;
const MOST_COLUMNS: u64 = 30;

named! {
    enum ArrayShow { Numbers = "numbers", Fibonacci = "fibonacci" }
}

/// For each number from 1, an A if it is the smaller of its pair, and a B if it is the larger.
pub fn word(length: u64) -> Result<String, Problem> {
    let mut letters = vec!['B'; within(length, 1..=LONGEST_WORD)? as usize];
    for n in 1..=length {
        let (lower, _) = golden::pair(n)?;
        if let Some(letter) = letters.get_mut(lower as usize - 1) {
            *letter = 'A';
        }
    }
    Ok(letters.into_iter().collect())
}

/// The number in a row and a column, both counted from 1.
pub fn array_entry(place: &[u64]) -> Result<u64, Problem> {
    let &[row, column] = place else {
        return Err(msg!("bad-array-place").into());
    };
    let numbers = array_row(
        within(row, 1..=MOST_ROWS)?,
        within(column, 1..=MOST_COLUMNS)?,
    )?;
    Ok(numbers[numbers.len() - 1])
}

/// Row n starts with the pair whose number is the smaller heap of pair n.
fn array_row(row: u64, length: u64) -> Result<Vec<u64>, Error> {
    let (mut number, mut next) = golden::pair(golden::pair(row)?.0)?;

    let mut numbers = Vec::new();
    for _ in 0..length {
        numbers.push(number);
        (number, next) = (next, number + next);
    }
    Ok(numbers)
}

/// The `word` block.
pub fn word_picture(fields: &mut Fields, locale: &Locale) -> Option<Picture> {
    let letters = fields.require("length").checked("length", word)?;
    Some(Picture::Still(WordScene { letters }.draw(locale)))
}

/// The `array` block.
pub fn array_table(fields: &mut Fields, locale: &Locale) -> Option<Block> {
    let height = fields.number("rows", 1..=MOST_ROWS).unwrap_or(5);
    let width = fields.number("columns", 1..=MOST_COLUMNS).unwrap_or(6);
    let show = fields.get("show").unwrap_or_default();

    let mut head = vec![String::new()];
    head.extend((1..=width).map(|number| locale.say(&msg!("array-column", number = number))));
    let columns = vec![Align::Right; head.len()];

    let mut rows = vec![cells(head)];
    for number in 1..=height {
        let mut row = vec![locale.say(&msg!("array-row", number = number))];
        row.extend(fields.blame("columns", written_row(number, width, show))?);
        rows.push(cells(row));
    }
    Some(Block::Table(Box::new(Table { columns, rows })))
}

fn written_row(row: u64, length: u64, show: ArrayShow) -> Result<Vec<String>, Error> {
    let write = |number: u64| match show {
        ArrayShow::Numbers => Ok(number.to_string()),
        ArrayShow::Fibonacci => golden::fibonacci_numeral(number),
    };
    array_row(row, length)?.into_iter().map(write).collect()
}
