//! Tables of Wythoff's pairs.

use crate::document::{Align, Block, Inline, Table};
use crate::games::{Error, golden};
use crate::input::{Fields, named};
use crate::locale::Locale;
use crate::problem::msg;

named! {
    enum PairsShow { Differences = "differences", Golden = "golden", Fibonacci = "fibonacci" }
}

pub fn table(fields: &mut Fields, locale: &Locale) -> Option<Block> {
    let from = fields.number("from", 0..=1_000_000_000_000).unwrap_or(0);
    let count = fields.number("count", 1..=200).unwrap_or(10);
    let show: PairsShow = fields.get("show").unwrap_or_default();

    let head = head(show, locale);
    let columns = vec![Align::Right; head.len()];

    let mut rows = vec![cells(head)];
    for n in from..from + count {
        let row = fields.blame("from", row(n, show, locale))?;
        rows.push(cells(row));
    }
    Some(Block::Table(Box::new(Table { columns, rows })))
}

fn head(show: PairsShow, locale: &Locale) -> Vec<String> {
    let number = msg!("pairs-number");
    let lower = msg!("pairs-lower");
    let upper = msg!("pairs-upper");

    let titles = match show {
        PairsShow::Differences => vec![number, lower, upper, msg!("pairs-difference")],
        PairsShow::Golden => vec![
            number,
            msg!("pairs-lower-exact"),
            lower,
            msg!("pairs-upper-exact"),
            upper,
        ],
        PairsShow::Fibonacci => vec![
            number,
            lower,
            msg!("pairs-numeral"),
            upper,
            msg!("pairs-numeral"),
        ],
    };
    titles.iter().map(|title| locale.say(title)).collect()
}

fn row(n: u64, show: PairsShow, locale: &Locale) -> Result<Vec<String>, Error> {
    let (lower, upper) = golden::pair(n)?;
    // Pair 1000n holds the first three decimals of nφ and nφ², exactly.
    let (exact_lower, exact_upper) = golden::pair(1000 * n)?;

    Ok(match show {
        PairsShow::Differences => vec![
            n.to_string(),
            lower.to_string(),
            upper.to_string(),
            (upper - lower).to_string(),
        ],
        PairsShow::Golden => vec![
            n.to_string(),
            decimal(exact_lower, locale),
            lower.to_string(),
            decimal(exact_upper, locale),
            upper.to_string(),
        ],
        PairsShow::Fibonacci => vec![
            n.to_string(),
            lower.to_string(),
            golden::fibonacci_numeral(lower)?,
            upper.to_string(),
            golden::fibonacci_numeral(upper)?,
        ],
    })
}

fn decimal(thousandths: u64, locale: &Locale) -> String {
    let whole = thousandths / 1000;
    let fraction = format!("{:03}", thousandths % 1000);
    locale.say(&msg!("decimal", whole = whole, fraction = fraction))
}

pub fn cells(row: Vec<String>) -> Vec<Vec<Inline>> {
    row.into_iter()
        .map(|text| vec![Inline::Text(text)])
        .collect()
}
