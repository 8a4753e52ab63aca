//! Answers that a sign gives away, with no word to say so: a tick among choices, the back of a
//! flashcard, and a speaker's notes.

use super::lead_ins::LeadIn;
use crate::document::{Block, Inline, plain_text};
use crate::problem::Problem;

const TICKED: [&str; 3] = ["☑", "(x)", "(X)"];
const UNTICKED: [&str; 2] = ["☐", "( )"];

/// What makes the rest of a line, or what follows it, something that the reader does not see yet.
pub(super) fn sign_in(content: &[Inline], is_deck: bool) -> Option<LeadIn> {
    content.iter().enumerate().find_map(|(index, inline)| {
        let Inline::Text(text) = inline else {
            return None;
        };
        if !is_deck && memchr::memchr(b'?', text.as_bytes()).is_none() {
            return None;
        }

        let is_last = index + 1 == content.len();
        let mut offset = 0;
        for line in text.split_inclusive('\n') {
            let (words, end) = (line.trim(), offset + line.len());
            let starts_line = offset > 0 || index == 0;
            let is_whole_line = starts_line && (line.ends_with('\n') || is_last);
            let lead_in = |at: usize, label: &str, runs_on: bool| LeadIn {
                index,
                offset: offset + at,
                label: label.to_owned(),
                runs_on,
                stands_alone: is_last && end == text.len() && words == label,
            };

            if is_whole_line && ["?", "??", "???"].contains(&words) {
                return Some(lead_in(0, words, true));
            }
            if let Some(label) = ["Note:", "Notes:"]
                .into_iter()
                .find(|label| words.starts_with(label))
                && is_deck
                && starts_line
            {
                return Some(lead_in(0, label, true));
            }
            if let Some((front, _)) = line.split_once("::")
                && front.trim_end().ends_with('?')
            {
                return Some(lead_in(front.len(), "::", false));
            }
            offset = end;
        }
        None
    })
}

/// Whether a page is cut into slides by rules.
pub(super) fn is_deck(page: &str) -> bool {
    page.contains("\nNote") && page.lines().filter(|line| line.trim() == "---").count() > 1
}

/// Whether a list is the choices for a question, with the right ones ticked.
pub(super) fn are_ticked_choices(above: &Block, items: &[Vec<Block>]) -> bool {
    let is_ticked = |item: &Vec<Block>| box_of(item).map(|sign| TICKED.contains(&sign));
    let has_both = [true, false].map(|tick| items.iter().any(|item| is_ticked(item) == Some(tick)));

    has_both == [true, true]
        && match above {
            Block::Paragraph(content) => plain_text(content).contains('?'),
            Block::Heading(heading) => plain_text(&heading.content).contains('?'),
            _ => false,
        }
}

/// The empty boxes go too, or the gap would show which one was ticked.
pub(super) fn withhold_boxes(items: &mut [Vec<Block>], warning: &Problem) {
    for item in items {
        if let Some(sign) = box_of(item)
            && let Some(Block::Paragraph(content)) = item.first_mut()
            && let Some(Inline::Text(text)) = content.first_mut()
        {
            text.drain(..sign.len());
            let sign = vec![Inline::Text(sign.to_owned())];
            content.insert(0, Inline::InDoubt(warning.clone(), sign));
        }
    }
}

fn box_of(item: &[Block]) -> Option<&'static str> {
    let Some(Block::Paragraph(content)) = item.first() else {
        return None;
    };
    let Some(Inline::Text(text)) = content.first() else {
        return None;
    };
    let mut signs = TICKED.into_iter().chain(UNTICKED);
    signs.find(|sign| text.starts_with(sign))
}
