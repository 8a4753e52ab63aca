//! Finding the "Answer:" or "**Solution.**" with which some words announce what they are.

use crate::document::{Inline, Style, plain_text};
use crate::lessons::fences::find_sign;
use crate::lessons::words::vocabulary::{
    announces_secret, is_among, is_speaker, labelled, may_name_secret, words,
};

/// In bytes.
const LONGEST_LABEL: usize = 70;
/// The first byte of each sign that may end a label.
const END_BYTES: &[u8; 11] = b":[](){.=-\n\xE2";
/// Without their capital or a bracket, these are ordinary French words.
const SHORT_FORMS: &str = "ans sol rep";

pub(super) struct LeadIn {
    /// The inline that it starts in, and how far into its text.
    pub index: usize,
    pub offset: usize,
    pub label: String,
    /// Whether what it announces may go on past its paragraph.
    pub runs_on: bool,
    /// Whether its paragraph has nothing after it.
    pub stands_alone: bool,
}

/// A few words, the sign that ends them, and the rest of their text.
struct Clause<'a> {
    words: &'a str,
    end: char,
    rest: &'a str,
}

/// What a page's other lines say about its lead-ins.
#[derive(Clone, Copy)]
pub(super) struct LeadInFinder {
    /// Whether it has "Q:" and "A:" in turn. With a "B:" too, those are choices.
    has_initials: bool,
}

impl LeadInFinder {
    pub fn for_page(text: &str) -> Self {
        let has_line = |initial: char| {
            text.match_indices(initial).any(|(at, _)| {
                let after = text[at + 1..]
                    .trim_start_matches(|c: char| c.is_ascii_digit() || "* \u{A0}".contains(c));
                after.starts_with(':') && !text[..at].ends_with(char::is_alphanumeric)
            })
        };
        Self {
            has_initials: has_line('Q') && !has_line('B'),
        }
    }

    /// The first in a paragraph or a cell.
    pub fn find(self, content: &[Inline]) -> Option<LeadIn> {
        let found = (0..content.len()).find_map(|index| match &content[index] {
            Inline::Text(text) => self.in_text(content, index, text),
            Inline::Styled(style, inside) if *style != Style::Struck => {
                self.in_emphasis(content, index, &plain_text(inside))
            }
            // A marker with a bracket after it, which markdown takes for a link.
            Inline::Link(link) if plain_text(&link.content).starts_with('!') => {
                self.in_emphasis(content, index, &plain_text(&link.content))
            }
            _ => None,
        });
        plain_statement(content).or(found)
    }

    fn in_text(self, content: &[Inline], index: usize, text: &str) -> Option<LeadIn> {
        let is_last = index + 1 == content.len();

        let lead_in_at = |offset: usize| {
            let starts_line = match offset {
                0 => is_at_line_start(content, index),
                _ => text[..offset].ends_with('\n'),
            };
            let is_in_brackets = text[offset..].starts_with(['(', '[']);
            let clause = Clause::first_in(&text[offset..], is_last)?;

            // A sentence that only happens to be wrapped there has no capital.
            let has_capital = clause.words.starts_with(char::is_uppercase);
            let is_set_apart = has_capital || is_in_brackets || (index, offset) == (0, 0);
            let is_closed =
                clause.end == ':' || (is_in_brackets && matches!(clause.end, ']' | ')'));
            if !is_set_apart || !(starts_line || is_closed) {
                return None;
            }

            let is_label = self.is_label(&clause, has_capital || is_in_brackets)
                && (is_in_brackets || !is_speaker(clause.words));
            is_label.then(|| LeadIn {
                index,
                offset,
                label: clause.words.to_owned(),
                runs_on: starts_line,
                stands_alone: is_last && clause.rest.trim().is_empty() && clause.end != ')',
            })
        };

        // Within a line, a label needs a colon or brackets, and most text has none.
        if memchr::memchr3(b':', b'(', b'[', text.as_bytes()).is_some() {
            return clause_starts(text).find_map(lead_in_at);
        }
        let first_line = is_at_line_start(content, index).then_some(0);
        let later_lines = memchr::memchr_iter(b'\n', text.as_bytes()).map(|end| end + 1);
        first_line
            .into_iter()
            .chain(later_lines)
            .find_map(lead_in_at)
    }

    fn in_emphasis(self, content: &[Inline], index: usize, inside: &str) -> Option<LeadIn> {
        let (after, is_last) = match content.get(index + 1) {
            Some(Inline::Text(text)) => (text.as_str(), index + 2 == content.len()),
            next => ("", next.is_none()),
        };
        let after = &after[..after.floor_char_boundary(LONGEST_LABEL)];
        let starts_line = is_at_line_start(content, index);
        if !starts_line && !inside.contains(':') && !after.contains(':') {
            return None;
        }

        // Emphasis ends a label as well as a colon does, unless a sentence goes on from it.
        let next_word = after.split_whitespace().next().unwrap_or_default();
        let goes_on = next_word.len() > 1 && next_word.chars().all(char::is_lowercase);
        let has_end =
            inside.trim_end().ends_with(ends_label) || after.trim_start().starts_with(ends_label);
        let stop = if goes_on || has_end { "" } else { "." };

        let text = format!("{inside}{stop}{after}");
        let clause = Clause::first_in(&text, false)?;
        let stands_alone = is_last && clause.rest.trim().is_empty();
        ((starts_line || clause.end == ':') && self.is_label(&clause, true)).then(|| LeadIn {
            index,
            offset: 0,
            label: clause.words.to_owned(),
            // "**Teacher:** Ms Lee" may only be a name.
            runs_on: starts_line && (stands_alone || !is_speaker(clause.words)),
            stands_alone,
        })
    }

    fn is_label(self, clause: &Clause<'_>, may_be_short: bool) -> bool {
        let is_blank_to_fill = ["__", "..", "…"]
            .iter()
            .any(|blank| clause.rest.trim_start().starts_with(blank));
        let initial = clause.words.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_initial = self.has_initials && clause.end == ':' && matches!(initial, "A" | "R");
        let is_short = may_be_short
            && clause.words.len() <= 4
            && is_among(&words(clause.words).concat(), SHORT_FORMS);

        (is_initial || is_short || announces_secret(clause.words))
            && !is_blank_to_fill
            && !is_choice(clause.words)
    }
}

impl LeadIn {
    /// Takes it off its paragraph, with all that follows.
    pub fn split_off(&self, content: &mut Vec<Inline>) -> Vec<Inline> {
        let mut rest = content.split_off(self.index);
        if let Inline::Text(text) = &mut rest[0] {
            content.push(Inline::Text(text.drain(..self.offset).collect()));
        }
        rest
    }
}

impl<'a> Clause<'a> {
    /// The end of a paragraph counts as a new line.
    fn first_in(text: &'a str, ends_paragraph: bool) -> Option<Self> {
        let near = &text[..text.floor_char_boundary(LONGEST_LABEL)];
        let start = near.find(|c: char| c.is_alphanumeric() || c == '\n')?;

        let words = &near[start..];
        let is_end = |&(at, c): &(usize, char)| {
            ends_label(c)
                || (c == '-' && words[..at].ends_with(' ') && words[at..].starts_with("- "))
        };
        let first = find_sign(words.as_bytes(), END_BYTES).unwrap_or(words.len());
        let mut signs = words[first..].char_indices().map(|(at, c)| (first + at, c));
        let Some((length, _)) = signs.find(is_end) else {
            return (ends_paragraph && near == text).then_some(Self {
                words: &text[start..],
                end: '\n',
                rest: "",
            });
        };

        let mut rest = text[start + length..].chars();
        Some(Self {
            words: text[start..start + length].trim_end(),
            end: rest.next()?,
            rest: rest.as_str(),
        })
    }
}

fn ends_label(c: char) -> bool {
    matches!(
        c,
        ':' | '[' | ']' | '(' | ')' | '{' | '.' | '=' | '–' | '—' | '→' | '\n'
    )
}

/// In order: a line, a sentence, a bracket, or a capital that follows no word, as in "2 + 2 Answer: 4".
fn clause_starts(text: &str) -> impl Iterator<Item = usize> {
    let mut last_sign = ' ';
    let mut previous = '\n';
    text.char_indices().filter_map(move |(offset, c)| {
        let starts = matches!(previous, '\n' | '.' | '?' | '!')
            || matches!(c, '(' | '[')
            || (c.is_uppercase() && !last_sign.is_alphabetic());

        previous = c;
        if !c.is_whitespace() {
            last_sign = c;
        }
        starts.then_some(offset)
    })
}

/// A paragraph that opens with "The answer is".
fn plain_statement(content: &[Inline]) -> Option<LeadIn> {
    let Some(Inline::Text(text)) = content.first() else {
        return None;
    };
    let near = &text[..text.floor_char_boundary(LONGEST_LABEL / 2)];
    let mut spaces = memchr::memchr_iter(b' ', near.as_bytes());
    let end =
        spaces.find(|&at| near[at..].starts_with(" is ") || near[at..].starts_with(" est "))?;
    let subject = &near[..end];

    let is_answer = may_name_secret(subject)
        && words(subject)
            .iter()
            .any(|word| is_among(word, "answer reponse"));
    (is_answer && labelled(subject).is_some()).then(|| LeadIn {
        index: 0,
        offset: 0,
        label: subject.to_owned(),
        runs_on: false,
        stands_alone: false,
    })
}

fn is_at_line_start(content: &[Inline], index: usize) -> bool {
    match content[..index].last() {
        None | Some(Inline::Break) => true,
        Some(Inline::Text(text)) => {
            // A tick or an arrow may come first.
            let line = text.rsplit('\n').next().unwrap_or_default();
            (index == 1 || text.contains('\n')) && !line.contains(char::is_alphanumeric)
        }
        Some(_) => false,
    }
}

/// "Answer B", as one of several to choose from.
fn is_choice(label: &str) -> bool {
    let has_capital = label.ends_with(|c: char| c.is_ascii_uppercase());
    matches!(&words(label)[..], [word, letter]
        if has_capital && letter.len() == 1 && (word == "answer" || word == "reponse"))
}
