//! Which doubts stand, and what the author is told of them.

use crate::document::{Block, Document, Inline, Readers, Style, walk_line};
use crate::lessons::words::vocabulary::mentions_secret;
use crate::problem::{Location, Problem, Problems, msg};

/// In bytes.
const LONGEST_OPENING: usize = 100;

pub(super) fn labelled_so(label: &Location) -> Problem {
    Problem::warning(msg!("doubtful-label")).at(label)
}

/// The warning for what starts here with markup that is not understood.
pub fn marked_up(typed: &Location) -> Problem {
    let text = &typed.source.text[typed.span.start..];
    let text = &text[..text.floor_char_boundary(LONGEST_OPENING)];
    let opening = text.trim_start().lines().next().unwrap_or_default();

    let start = typed.span.start + text.len() - text.trim_start().len();
    let location = Location {
        source: typed.source.clone(),
        span: start..start + opening.len(),
    };
    if mentions_secret(opening) {
        return labelled_so(&location);
    }

    // In `[some words]{.class}` it is the class.
    let (_, marks) = opening
        .split_once("]{")
        .filter(|_| opening.starts_with('['))
        .unwrap_or(("", opening));
    let mut names = marks.split(|c: char| !c.is_alphanumeric() && c != '-');
    let name = names.find(|name| name.starts_with(char::is_alphanumeric));
    Problem::warning(msg!("doubtful-markup", name = name.unwrap_or(opening))).at(&location)
}

/// Warns of each doubt that costs pupils something. If the author vouches for the whole text, none
/// does.
pub fn settle(document: &mut Document, is_vouched_for: bool, problems: &mut Problems) {
    for blocks in document.parts() {
        settle_within(blocks, is_vouched_for, problems);
    }
    document.open_passages(&|readers| matches!(readers, Readers::Everyone));
}

/// Within what is secret anyway, a doubt is lifted too.
fn settle_within(blocks: &mut [Block], is_lifted: bool, problems: &mut Problems) {
    for block in blocks {
        block.each_line(&mut |line| settle_line(line, is_lifted, problems));

        if let Block::For(readers, _) = block
            && let Readers::InDoubt(warning) = readers
        {
            if is_lifted {
                *readers = Readers::Everyone;
            } else {
                problems.add(warning.clone());
            }
        }

        let is_decided = is_lifted || matches!(block, Block::For(..));
        block.each_list(&mut |inner, is_secret| {
            settle_within(inner, is_decided || is_secret, problems);
        });
    }
}

fn settle_line(line: &mut [Inline], is_lifted: bool, problems: &mut Problems) {
    walk_line(line, &mut |inline| match inline {
        Inline::InDoubt(_, content) if is_lifted => {
            *inline = Inline::Styled(Style::Plain, std::mem::take(content));
        }
        Inline::InDoubt(warning, _) => problems.add(warning.clone()),
        _ => {}
    });
}
