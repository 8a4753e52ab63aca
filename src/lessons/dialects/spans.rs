//! Marks within a line by which another tool may hide some words.

use super::lines::SourceLine;
use super::step::Step;

/// No name of a role or a directive is longer.
const LONGEST_NAME: usize = 40;

pub(super) fn withhold(step: &mut Step<'_>) {
    roles(step);
    directives(step);
    spoilers(step);
    comments(step);
}

/// Where the name starts that ends at an offset, if this sign is before it.
fn name_before(text: &str, end: usize, sign: char) -> Option<usize> {
    let near = &text[text.ceil_char_boundary(end.saturating_sub(LONGEST_NAME))..end];
    let (_, name) = near.rsplit_once(sign)?;
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "-_:".contains(c));
    is_name.then(|| end - name.len() - 1)
}

/// ``{name}`words` ``.
fn roles(step: &mut Step<'_>) {
    for brace in step.find("}`") {
        if let Some(start) = name_before(step.text, brace, '{')
            && let Some(code) = step.regions().inline_code.around(brace + 1)
        {
            step.doubt_words(start..code.end);
        }
    }
}

/// `:name[words]`.
fn directives(step: &mut Step<'_>) {
    if !step.has_any(&[":"]) {
        return;
    }

    for bracket in step.find_anywhere("[") {
        let Some(start) = name_before(step.text, bracket, ':') else {
            continue;
        };
        let line = SourceLine::at(step.text, bracket);
        if let Some(length) = step.text[bracket..line.end()].find(']')
            && !step.text[..start].ends_with(char::is_alphanumeric)
            && step.regions().is_prose(bracket)
        {
            step.doubt_words(start..bracket + length + 1);
        }
    }
}

/// `||these words||`. Round a letter or two, the bars are a vector's length.
fn spoilers(step: &mut Step<'_>) {
    for pair in step.find("||").chunks_exact(2) {
        let inside = &step.text[pair[0] + 2..pair[1]];
        let is_length = inside.len() <= 2 && !inside.starts_with(|c: char| c.is_ascii_digit());
        // "AB || CD and EF || GH" are parallel lines.
        let is_spoiler = inside.trim() == inside && !inside.contains(['\n', '|']) && !is_length;
        if is_spoiler && !step.regions().table_rows.contains(pair[0]) {
            step.doubt_words(pair[0]..pair[1] + 2);
        }
    }
}

/// A line after `% `, and what is left of a `%%` comment that was never closed.
fn comments(step: &mut Step<'_>) {
    for start in step.find("%") {
        let rest = &step.text[start..];
        let is_unclosed = rest
            .strip_prefix("%%")
            .is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        let starts_line = step.text[..start].ends_with('\n') && rest.starts_with("% ");
        if (is_unclosed || starts_line) && step.regions().is_prose(start) {
            step.doubt_words(start..SourceLine::at(step.text, start).end());
        }
    }
}
