//! A row of cells, and the text of a cell as it is read.

use itertools::Itertools;

use crate::input::clean;
use crate::worksheets::pupil::LONGEST_CLASS;

pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// How many cells have anything in them.
    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// What a warning calls it. The other cells may hold private things.
    pub(super) fn first_words(&self) -> String {
        let first = self.cells.iter().find(|cell| !cell.is_empty());
        shortened(first.map_or("", String::as_str))
    }
}

pub(super) fn shortened(text: &str) -> String {
    cut_after(text, 40)
}

/// A class's name from a cell or from the name of a file, which must not stop a set by its length.
pub fn class_name(text: &str) -> String {
    cut_after(&tidy(text), LONGEST_CLASS - 1)
}

fn cut_after(text: &str, letters: usize) -> String {
    match text.char_indices().nth(letters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Composed, with single spaces, and without the characters that do not show.
pub fn tidy(cell: &str) -> String {
    let text = clean(cell.into()).replace(is_invisible, "");
    let text = text.split_whitespace().join(" ");

    // Quotation marks after a space are not CSV's own, and spreadsheets guard text as `="…"`.
    let quoted = text
        .trim_start_matches('=')
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    match quoted {
        Some(inside) if !inside.contains('"') => inside.trim().to_owned(),
        _ => text,
    }
}

fn is_invisible(c: char) -> bool {
    let is_direction = matches!(c, '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}');
    is_direction || matches!(c, '\u{AD}' | '\u{200B}' | '\u{2060}'..='\u{2069}')
}
