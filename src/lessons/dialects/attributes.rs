//! What kramdown, MkDocs and Pandoc put in braces after a thing.

use std::ops::Range;

use super::callout::{Callout, OurNote};
use super::doubtful::{CLOSING_TAG, OPENING_TAG};
use super::lines::SourceLine;
use super::step::Step;
use crate::lessons::attributes::are_understood;
use crate::problem::msg;

/// In bytes for a list of attributes, and in lines for its block.
const LONGEST: usize = 300;

pub(super) fn translate(step: &mut Step<'_>) {
    definitions(step);

    let mut doubted_until = 0;
    for start in step.find("{") {
        let rest = &step.text[start..];
        let rest = &rest[..rest.floor_char_boundary(LONGEST)];
        let Some(length) = rest
            .find(['}', '\n'])
            .filter(|&end| rest[end..].starts_with('}'))
        else {
            continue;
        };

        let regions = step.regions();
        if !regions.is_prose(start) {
            continue;
        }
        let span = start..start + length + 1;
        let is_kramdown = rest.starts_with("{:");
        let list = rest[1..length].trim_start_matches(':').trim();
        let line = SourceLine::at(step.text, start);

        let is_alone = line.content.trim() == &step.text[span.clone()];
        let has_class =
            is_attribute_list(list) && list.split(' ').any(|item| item.starts_with('.'));
        let link = start
            .checked_sub(1)
            .and_then(|end| regions.links.around(end));

        if let Some(link) = link.filter(|_| is_attribute_list(list)) {
            after_link(step, link.start, span, list);
        } else if is_alone && (is_kramdown || has_class) {
            on_own_line(step, line, list);
        } else if let Some(bracket) =
            bracket_before(line, start).filter(|_| is_attribute_list(list))
        {
            after_brackets(step, bracket, span, list);
        } else if !regions.headings.contains(start)
            && (has_class || (is_kramdown && is_attribute_list(list)))
        {
            after_words(step, line, span, list, &mut doubted_until);
        }
    }
}

/// The `[` whose `]` is just before an offset.
fn bracket_before(line: SourceLine<'_>, end: usize) -> Option<usize> {
    let before = line.content[..end - line.content_start()].strip_suffix(']')?;
    let mut depth = 1;
    let offset = before.rfind(|c| {
        depth += i32::from(c == ']') - i32::from(c == '[');
        depth == 0
    })?;
    // A note's marker may have an id after it.
    (!before[offset..].starts_with("[!")).then_some(line.content_start() + offset)
}

/// `[some words]{.class}`.
fn after_brackets(step: &mut Step<'_>, bracket: usize, span: Range<usize>, list: &str) {
    let (opening, closing) = if are_understood(list) {
        ("", "")
    } else {
        (OPENING_TAG, CLOSING_TAG)
    };
    step.replace(bracket..bracket + 1, opening);
    step.replace(span.start - 1..span.end, closing);
}

/// Tools differ on how much of what is before them they go with, so it is all of the paragraph, the
/// item or the cell. What comes before `doubted_until` has been seen to for an earlier list.
fn after_words(
    step: &mut Step<'_>,
    line: SourceLine<'_>,
    span: Range<usize>,
    list: &str,
    doubted_until: &mut usize,
) {
    if are_understood(list) {
        step.warn(msg!("attributes-unused"), span.clone());
        return step.remove(span);
    }

    if step.regions().table_rows.contains(span.start) {
        let bar = step.text[line.start..span.start].rfind('|');
        step.doubt_words(bar.map_or(line.content_start(), |bar| line.start + bar + 1)..span.start);
    } else {
        let marker = line
            .content
            .strip_prefix("[!")
            .and_then(|rest| rest.find(']'));
        let words = line.content_start() + marker.map_or(0, |end| end + 3);
        step.doubt_words(words.max(*doubted_until)..span.start);

        let starts_item = |line: &SourceLine<'_>| line.margin != line.bare_margin();
        let above = std::iter::successors(Some(line), |last| {
            last.previous(step.text).filter(|_| !starts_item(last))
        });
        let is_in_paragraph = |other: &SourceLine<'_>| {
            !other.is_blank()
                && other.depth() == line.depth()
                && !other.content.starts_with(['#', '`', '|'])
                && !other.content.starts_with("[!")
        };
        let above: Vec<SourceLine<'_>> = above
            .skip(1)
            .take_while(|other| other.end() > *doubted_until && is_in_paragraph(other))
            .collect();
        for other in above {
            step.doubt_words(other.content_start().max(*doubted_until)..other.end());
        }
        *doubted_until = span.end;
    }
    step.remove(span);
}

/// Each `:   definition` under its term becomes an item of a list.
fn definitions(step: &mut Step<'_>) {
    for start in step.find("\n: ").into_iter().chain(step.find("\n:\t")) {
        let line = SourceLine::at(step.text, start + 1);
        let mut above =
            std::iter::successors(line.previous(step.text), |line| line.previous(step.text));
        let term = above.find(|line| !line.is_blank());

        let is_wide = line.content[1..].starts_with("  ") || line.content[1..].starts_with('\t');
        if term.is_some_and(|term| is_wide || term.content.len() < 40)
            && step.regions().is_prose(start + 1)
        {
            step.replace(start + 1..start + 2, "-");
        }
    }
}

fn is_attribute_list(list: &str) -> bool {
    let first = list.split_whitespace().next().unwrap_or_default();
    let (key, _) = first.split_once('=').unwrap_or_default();
    first
        .strip_prefix(['.', '#'])
        .is_some_and(|name| name.starts_with(char::is_alphabetic))
        || (key.len() > 2 && key.chars().all(|c| c.is_ascii_lowercase()))
}

/// Only an image's width means something here.
fn after_link(step: &mut Step<'_>, link: usize, span: Range<usize>, list: &str) {
    if !are_understood(list) {
        step.doubt_words(link..span.end);
    }

    let plain = list.replace(['"', '\''], "").replace("width: ", "width:");
    let width = plain.split([' ', ';']).find_map(|item| {
        let item = item.trim_start_matches("style=");
        item.strip_prefix("width=").or(item.strip_prefix("width:"))
    });

    match width {
        Some(width) => step.replace(span, format!("{{width={width}}}")),
        None => step.remove(span),
    }
}

/// A class for the block above, or else below. Jekyll's themes make their notes in this way.
fn on_own_line(step: &mut Step<'_>, line: SourceLine<'_>, list: &str) {
    step.remove(line.content_span());

    let name = list.replace('.', "");
    let block = block_beside(step.text, line);
    let Some(first) = block.first() else {
        return step.warn(msg!("attributes-unused"), line.content_span());
    };
    // The line above only holds the place of a table of contents.
    if list == "toc" {
        return step.remove(first.start..first.end());
    }

    // A heading's attributes go with its whole section, and the reader sees to those.
    let is_quotation = first.depth() > line.depth();
    if let [.., last] = &block[..]
        && !is_quotation
        && step.regions().headings.contains(last.content_start())
        && !are_understood(list)
    {
        return step.insert(last.end(), format!(" {{{list}}}"));
    }

    let heading = first.content.trim_start_matches('#');
    let has_title = is_quotation && heading.len() < first.content.len();

    let callout = Callout {
        name: &name,
        title: if has_title { heading } else { "" },
        is_folded: false,
    };
    let note = match callout.translate() {
        Some(note) => note,
        None if are_understood(list) => {
            return step.warn(msg!("attributes-unused"), line.content_span());
        }
        None => OurNote::in_doubt(callout.title),
    };
    if let Some(warning) = note.warning {
        step.warn(warning, line.content_span());
    }

    if has_title {
        step.replace(first.content_span(), note.marker);
    } else if is_quotation {
        let start = first.after_quotes(line.depth() + 1);
        let margin = &step.text[first.start..start];
        step.insert(start, format!("{}\n{margin}", note.marker));
    } else {
        let margin = line.next_margin();
        step.insert(first.start, format!("{margin}> {}\n", note.marker));
        for inner in &block {
            step.insert(inner.after_quotes(line.depth()), "> ");
        }
    }
}

fn block_beside<'a>(text: &'a str, line: SourceLine<'a>) -> Vec<SourceLine<'a>> {
    let depth = line.depth();
    let is_in_block = |other: &SourceLine<'_>| {
        // A marker belongs to the note that all this is in.
        let is_text = !other.is_blank() && !other.content.starts_with("[!");
        other.depth() > depth || (other.depth() == depth && is_text)
    };

    let above = std::iter::successors(line.previous(text), |other| other.previous(text));
    let mut block: Vec<SourceLine<'_>> = above.take(LONGEST).take_while(is_in_block).collect();
    // A paragraph may stand right above the quotation that is meant.
    if block.first().is_some_and(|nearest| nearest.depth() > depth) {
        let quoted = block
            .iter()
            .take_while(|other| other.depth() > depth)
            .count();
        block.truncate(quoted);
    }
    block.reverse();

    if block.is_empty() {
        let below = line.following(text).skip_while(SourceLine::is_blank);
        block.extend(below.take(LONGEST).take_while(is_in_block));
    }
    block
}
