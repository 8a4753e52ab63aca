//! Finding the "Answer:" or "**Solution.**" with which some words announce what they are.

use crate::document::{Inline, NoteKind, Style, plain_text};
use crate::lessons::vocabulary::{announces_secret, mentioned, words};

/// In bytes.
const LONGEST_LABEL: usize = 70;
const LABEL_ENDS: [char; 10] = [':', '[', ']', '.', '=', '(', '–', '—', '→', '\n'];

pub(super) struct LeadIn {
    /// The inline that it starts in, and how far into its text.
    index: usize,
    offset: usize,
    pub label: String,
    pub starts_line: bool,
    /// Whether its paragraph has nothing after it.
    pub stands_alone: bool,
}

impl LeadIn {
    /// The first in a paragraph or a cell.
    pub fn find(content: &[Inline]) -> Option<Self> {
        (0..content.len()).find_map(|index| match &content[index] {
            Inline::Text(text) => Self::in_text(content, index, text),
            Inline::Styled(style, inside) if *style != Style::Struck => {
                Self::in_emphasis(content, index, &plain_text(inside))
            }
            // A marker with a bracket after it, which markdown takes for a link.
            Inline::Link(link) if plain_text(&link.content).starts_with('!') => {
                Self::in_emphasis(content, index, &plain_text(&link.content))
            }
            _ => None,
        })
    }

    /// Takes it off its paragraph, with all that follows.
    pub fn split_off(&self, content: &mut Vec<Inline>) -> Vec<Inline> {
        let mut rest = content.split_off(self.index);
        if let Inline::Text(text) = &mut rest[0] {
            content.push(Inline::Text(text.drain(..self.offset).collect()));
        }
        rest
    }

    fn in_text(content: &[Inline], index: usize, text: &str) -> Option<Self> {
        let is_last = index + 1 == content.len();
        let sentences = text
            .match_indices(['\n', '.', '?', '!'])
            .map(|(at, _)| at + 1);
        let brackets = text.match_indices(['(', '[']).map(|(at, _)| at);

        let found = [0]
            .into_iter()
            .chain(sentences)
            .chain(brackets)
            .filter_map(|offset| {
                let starts_line = match offset {
                    0 => is_at_line_start(content, index),
                    _ => text[..offset].ends_with('\n'),
                };
                let (label, end, rest) = split_label(&text[offset..], is_last)?;

                // A sentence that only happens to be wrapped there has no capital.
                let is_set_apart = label.starts_with(char::is_uppercase)
                    || (index, offset) == (0, 0)
                    || text[offset..].starts_with(['(', '[']);
                let is_label = is_set_apart && (starts_line || matches!(end, ':' | ']'));
                (is_label && says_so(label, rest) && !is_speaker(label)).then(|| Self {
                    index,
                    offset,
                    label: label.to_owned(),
                    starts_line,
                    stands_alone: is_last && rest.trim().is_empty(),
                })
            });
        found.min_by_key(|lead_in| lead_in.offset)
    }

    fn in_emphasis(content: &[Inline], index: usize, inside: &str) -> Option<Self> {
        let after = match content.get(index + 1) {
            Some(Inline::Text(text)) => &text[..text.floor_char_boundary(LONGEST_LABEL)],
            _ => "",
        };
        let starts_line = is_at_line_start(content, index);

        // Emphasis ends a label as well as a colon does, unless a sentence goes on from it.
        let next_word = after.split_whitespace().next().unwrap_or_default();
        let goes_on = next_word.len() > 1 && next_word.chars().all(char::is_lowercase);
        let stop = if goes_on || after.trim_start().starts_with(LABEL_ENDS) {
            ""
        } else {
            "."
        };

        let text = format!("{inside}{stop}{after}");
        let (label, end, rest) = split_label(&text, false)?;
        let is_label = starts_line || end == ':';
        (is_label && says_so(label, rest)).then(|| Self {
            index,
            offset: 0,
            label: label.to_owned(),
            starts_line,
            stands_alone: content.len() <= index + 2
                && rest.trim().is_empty()
                && ends_in_text(content, index),
        })
    }
}

fn ends_in_text(content: &[Inline], index: usize) -> bool {
    matches!(content.get(index + 1), None | Some(Inline::Text(_)))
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

/// The first few words of some text, the sign that ends them, and the rest. The end of a paragraph
/// counts as a new line.
fn split_label(text: &str, ends_paragraph: bool) -> Option<(&str, char, &str)> {
    let near = &text[..text.floor_char_boundary(LONGEST_LABEL)];
    let start = near.find(|c: char| c.is_alphanumeric() || c == '\n')?;

    let dash = near[start..].find(" - ").map(|at| at + 1);
    let sign = near[start..].find(LABEL_ENDS);
    let Some(length) = sign.into_iter().chain(dash).min() else {
        return (ends_paragraph && near == text).then_some((&text[start..], '\n', ""));
    };

    let mut rest = text[start + length..].chars();
    Some((
        text[start..start + length].trim_end(),
        rest.next()?,
        rest.as_str(),
    ))
}

fn says_so(label: &str, rest: &str) -> bool {
    let is_blank_to_fill = ["__", "..", "…"]
        .iter()
        .any(|blank| rest.trim_start().starts_with(blank));
    // In French this is only "years", but not with a capital.
    let is_short_form = label == "Ans";

    (is_short_form || announces_secret(label)) && !is_blank_to_fill && !is_choice(label)
}

/// "Answer B", as one of several to choose from.
fn is_choice(label: &str) -> bool {
    let has_capital = label.ends_with(|c: char| c.is_ascii_uppercase());
    matches!(&words(label)[..], [word, letter]
        if has_capital && letter.len() == 1 && (word == "answer" || word == "reponse"))
}

/// "Teacher:" in a dialogue, or on a form.
fn is_speaker(label: &str) -> bool {
    words(label).len() == 1 && mentioned(label) == Some(NoteKind::Teacher)
}
