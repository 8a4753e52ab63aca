//! Whether a page's date has come, by this computer's clock and time zone.

use jiff::civil::{Date, DateTime};
use jiff::{Timestamp, ZonedDateTime};

use crate::lessons::{FrontMatter, Standing};
use crate::problem::{Location, Problem, Problems, msg};

/// With a month in words, a day before it or a day after it.
const SPELLINGS: [&str; 4] = ["%d %B %Y", "%B %d %Y", "%d %b %Y", "%b %d %Y"];

/// Makes a draft of a page whose date has not come, or whose time is over. A date may also start
/// its file's name, as in `2030-01-31-test`.
pub fn hold_outside_its_dates(
    front: &mut FrontMatter,
    name: &str,
    file: &Location,
    problems: &mut Problems,
) {
    if front.standing >= Standing::Draft {
        return;
    }

    let is_date =
        |start: &&str| start.starts_with(char::is_numeric) && start.parse::<Date>().is_ok();
    let in_name = name.get(..10).filter(is_date);
    let warning = if let Some((_, location)) = front.dates.iter().find(|(date, _)| is_to_come(date))
    {
        Problem::warning(msg!("future-page")).at(location)
    } else if front.dates.is_empty() && in_name.is_some_and(is_to_come) {
        Problem::warning(msg!("future-page")).at(&file.part(0..0))
    } else if let Some((date, location)) = &front.expiry
        && !readings(date).is_empty()
        && !is_to_come(date)
    {
        Problem::warning(msg!("expired-page")).at(location)
    } else {
        return;
    };

    problems.add(warning);
    front.standing = Standing::Draft;
}

fn is_to_come(typed: &str) -> bool {
    let typed = typed.trim();
    if let Ok(moment) = typed.parse::<Timestamp>() {
        return moment > Timestamp::now();
    }

    let now = ZonedDateTime::now().datetime();
    match typed.parse::<DateTime>() {
        Ok(moment) => moment > now,
        Err(_) => readings(typed).into_iter().any(|day| day > now.date()),
    }
}

/// Every day that it may mean: 03/04/2030 is in March to some, and in April to others. Where only
/// the year is clear, that is its first day.
fn readings(typed: &str) -> Vec<Date> {
    let numbers = typed.split(|c: char| !c.is_ascii_digit());
    let numbers: Vec<i16> = numbers.filter_map(|digits| digits.parse().ok()).collect();
    let day = |year: i16, month: i16, day: i16| {
        Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()
    };

    let mut days = match numbers[..] {
        [year @ 1000..=9999, month, number, ..] => vec![day(year, month, number)],
        [first, second, year @ 1000..=9999, ..] => {
            vec![day(year, first, second), day(year, second, first)]
        }
        _ => vec![numbers.iter().max().and_then(|&year| day(year, 1, 1))],
    };
    let words = typed.replace(',', "");
    days.extend(SPELLINGS.map(|spelling| Date::strptime(spelling, &words).ok()));
    days.into_iter().flatten().collect()
}
