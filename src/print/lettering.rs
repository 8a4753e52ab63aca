//! Characters that no font has.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::Fonts;
use crate::document::Layout;
use crate::problem::{Problem, msg};

/// On a sheet, they are an error. They are not worth a book, nor can a teacher mend what pupils have
/// typed, so there emoji are left out and the rest are replaced. Returns them.
pub(super) fn replace_missing(
    text: &mut String,
    layout: Layout,
    fonts: &Fonts,
) -> Result<String, Problem> {
    let used: BTreeSet<char> = text.chars().filter(|c| !c.is_ascii()).collect();
    let missing: Vec<char> = used.into_iter().filter(|&c| !fonts.has(c)).collect();
    if missing.is_empty() {
        return Ok(String::new());
    }

    let letters: String = text
        .chars()
        .filter(|c| missing.contains(c))
        .unique()
        .collect();
    if !matches!(layout, Layout::Book | Layout::Feedback | Layout::Report) {
        return Err(msg!("font-lacks", letters = letters).into());
    }

    let (emoji, others): (Vec<char>, Vec<char>) = missing.into_iter().partition(|&c| is_emoji(c));
    *text = text
        .replace(&emoji[..], "")
        .replace(&others[..], "\u{FFFD}");
    Ok(letters)
}

pub fn unprintable_in_book(letters: &str) -> Problem {
    Problem::warning(if letters.chars().all(is_emoji) {
        msg!("emoji-left-out", letters = letters)
    } else {
        msg!("font-lacks", letters = letters)
    })
}

/// With the characters that join and vary them.
pub(super) fn is_emoji(c: char) -> bool {
    matches!(
        c,
        '\u{200D}'
            | '\u{20E3}'
            | '\u{231A}'..='\u{231B}'
            | '\u{23E9}'..='\u{23FA}'
            | '\u{2600}'..='\u{27BF}'
            | '\u{2B50}'..='\u{2B55}'
            | '\u{FE0E}'..='\u{FE0F}'
            | '\u{1F000}'..='\u{1FAFF}'
            | '\u{E0020}'..='\u{E007F}'
    )
}
