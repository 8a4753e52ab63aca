//! Words that another tool hides from its readers. They are often answers, so they are left out.

use std::collections::HashMap;

use super::lines::SourceLine;
use super::step::Step;
use crate::problem::msg;

/// What opens and closes each: Obsidian's, kramdown's, MDX's, Hugo's, Jinja's, Handlebars', ERB's,
/// LaTeX's, CriticMarkup's, Reddit's spoiler, and HTML's with a slip or a word processor's dashes.
const COMMENTS: [(&str, &str); 15] = [
    ("%%", "%%"),
    ("{::comment}", "{:/"),
    ("{{/*", "*/}}"),
    ("{/*", "*/}"),
    ("{#", "#}"),
    ("{{!--", "--}}"),
    ("<%#", "%>"),
    ("\\iffalse", "\\fi"),
    ("{>>", "<<}"),
    (">!", "!<"),
    ("<!–", "–>"),
    ("<!—", "—>"),
    ("<! --", "-->"),
    ("< !--", "-->"),
    ("<!-", "->"),
];

pub(super) fn remove(step: &mut Step<'_>) {
    if !step.has_any(&["%", "{", "!", "\\iffalse", "]:"]) {
        return;
    }

    for (opening, closing) in COMMENTS {
        let mut done = 0;
        let starts = step.find(opening);
        let last_closing = starts.first().and_then(|_| step.text.rfind(closing));
        for start in starts {
            if opening != "%%" && last_closing.is_none_or(|last| last < start) {
                break;
            }
            if start >= done
                && let Some(end) = end_of(step, start, opening, closing)
            {
                step.warn(msg!("foreign-comment"), start..end);
                step.remove(start..end);
                done = end;
            }
        }
    }

    nested_comments(step);

    // Markdown only drops these at the start of a block, and with no brackets in their words.
    for opening in ["[//]:", "[comment]:"] {
        for start in step.find(opening) {
            let line = SourceLine::at(step.text, start);
            if line.content_start() == start && !step.regions().addresses.contains(start) {
                step.warn(msg!("foreign-comment"), line.content_span());
                step.remove(line.content_span());
            }
        }
    }
}

/// HTML ends a comment at its first `-->`, but its author meant the one that matches.
fn nested_comments(step: &mut Step<'_>) {
    if !step.has_any(&["<!--"]) {
        return;
    }

    let ends = matching_ends(step.text);
    for comment in step.regions().comments.iter() {
        if let Some(&end) = ends.get(&comment.start).filter(|&&end| end > comment.end) {
            step.warn(msg!("foreign-comment"), comment.start..end);
            step.remove(comment.start..end);
        }
    }
}

/// Where each `<!--` ends, if comments nested as brackets do.
fn matching_ends(text: &str) -> HashMap<usize, usize> {
    let mut openings = text.match_indices("<!--").map(|(at, _)| at).peekable();
    let mut open = Vec::new();
    let mut ends = HashMap::new();

    for (closing, signs) in text.match_indices("-->") {
        open.extend(std::iter::from_fn(|| openings.next_if(|&at| at < closing)));
        if let Some(start) = open.pop() {
            ends.insert(start, closing + signs.len());
        }
    }
    ends
}

/// `7 %% 2` or `7%%2`.
fn is_remainder(text: &str, start: usize) -> bool {
    let (before, after) = (&text[..start], &text[start + 2..]);
    let is_digit = |c: char| c.is_ascii_digit();
    before.ends_with(' ') == after.starts_with(' ')
        && before.trim_end_matches(' ').ends_with(is_digit)
        && after.trim_start_matches(' ').starts_with(is_digit)
}

/// Signs that only look like a comment's: a remainder, a sum, an anchor, or real HTML.
fn is_something_else(text: &str, start: usize, opening: &str) -> bool {
    let after = &text[start + opening.len()..];
    match opening {
        // It is a comment after all if the next such signs on its line can only close one.
        "%%" => {
            let next = after.find(['%', '\n']).map(|length| start + 2 + length);
            let closes = |next: usize| text[next..].starts_with("%%") && !is_remainder(text, next);
            is_remainder(text, start) && !next.is_some_and(closes)
        }
        "{#" => after
            .split_once('}')
            .is_some_and(|(inside, _)| !inside.ends_with('#')),
        ">!" => text[..start].ends_with(char::is_alphanumeric),
        "<!-" => after.starts_with('-'),
        _ => false,
    }
}

fn end_of(step: &Step<'_>, start: usize, opening: &str, closing: &str) -> Option<usize> {
    let text = step.text;
    let regions = step.regions();
    let inside = start + opening.len();
    if regions.addresses.contains(start) || is_something_else(text, start, opening) {
        return None;
    }

    let mut ends = text[inside..]
        .match_indices(closing)
        .map(|(at, _)| inside + at);
    match ends.find(|&end| !regions.is_code(end)) {
        // kramdown's ends in `{:/}` or `{:/comment}`.
        Some(end) if closing == "{:/" => Some(end + text[end..].find('}')? + 1),
        Some(end) => Some(end + closing.len()),
        // Obsidian hides all the rest.
        None if opening == "%%" && SourceLine::at(text, start).content_start() == start => {
            Some(text.len())
        }
        None => None,
    }
}
