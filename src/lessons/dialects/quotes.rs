//! The first lines of quotations: Obsidian's callouts, and near misses of our own markers.

use std::collections::HashSet;

use super::callout::{Callout, OurNote, hidden, our_word};
use super::doubtful::{DOUBT_MARKER, READERS_MARKER};
use super::lines::{SourceLine, lines};
use super::step::Step;
use crate::document::NoteKind;
use crate::input::{Named, slug};
use crate::lessons::vocabulary::{labelled, mentioned};
use crate::problem::msg;

pub(super) fn translate(step: &mut Step<'_>) {
    if !step.has_any(&[">"]) {
        return;
    }

    for line in lines(step.text).filter(|line| line.margin.trim_end().ends_with('>')) {
        let Some(note) = callout(line.content).or_else(|| near_miss(step.text, &line)) else {
            continue;
        };

        let regions = step.regions();
        let start = line.content_start();
        if let Some(code) = regions.indented_code.around(start) {
            if note.is_secret() && line.depth() > 0 {
                step.warn(msg!("indented-secret"), line.content_span());
                unindent(step, line, code.end, &note.marker);
            }
        } else if !regions.is_verbatim(start) && !regions.is_html(start) {
            rewrite(step, line, note);
        }
    }
}

/// A paragraph may go on in a quotation without its `>`. An edit that ended the paragraph would then
/// let the rest out of its note.
pub(super) fn complete_margins(step: &mut Step<'_>) {
    if !step.has_any(&["[!"]) {
        return;
    }

    // The innermost has the whole margin, and so comes first.
    let mut completed = HashSet::new();
    for quotation in step.regions().quotations.iter().rev() {
        let first = SourceLine::at(step.text, quotation.start);
        let lines = first
            .following(step.text)
            .take_while(|line| line.end() <= quotation.end);
        if !first.content.starts_with("[!") {
            continue;
        }

        for line in lines.filter(|line| line.depth() == 0 && !line.is_blank()) {
            if completed.insert(line.start) {
                step.replace(
                    line.start..line.start + line.bare_margin().len(),
                    first.next_margin(),
                );
            }
        }
    }
}

fn rewrite(step: &mut Step<'_>, line: SourceLine<'_>, note: OurNote) {
    if let Some(warning) = note.warning {
        step.warn(warning, line.content_span());
    }

    if let Some(lead) = note.lead {
        let last_sign = line.margin.rfind('>').unwrap_or(0);
        let outer = &line.next_margin()[..last_sign];
        step.insert(line.start + last_sign, format!("{lead}\n{outer}\n{outer}"));
    }

    // The title stays in its place if it can, so that a mistake in it is pointed at exactly.
    let (marker, title) = note.marker.split_once(' ').unwrap_or((&note.marker, ""));
    match line.content.trim_end().strip_suffix(title) {
        Some(typed) if typed.trim_end().eq_ignore_ascii_case(marker) => {}
        Some(typed) => {
            let start = line.content_start();
            step.replace(start..start + typed.len(), format!("{marker} "));
        }
        None => step.replace(line.content_span(), note.marker),
    }
}

/// `[!type] Title`, with `-` after the bracket if it is shown shut.
fn callout(content: &str) -> Option<OurNote> {
    let (name, rest) = content.strip_prefix("[!")?.split_once(']')?;
    let name = name.split('|').next().unwrap_or_default().trim();
    if name.is_empty() || !name.chars().all(|c| c.is_alphabetic() || c == '-') {
        return None;
    }

    if [DOUBT_MARKER, READERS_MARKER].contains(&name.to_uppercase().as_str()) {
        return None;
    }

    let title = rest.strip_prefix(['-', '+']).unwrap_or(rest).trim();
    let is_ours = our_words().any(|word| word.eq_ignore_ascii_case(name));
    if is_ours && !rest.starts_with(['-', '+']) {
        return Some(OurNote::marked(format!(
            "[!{}] {title}",
            name.to_uppercase()
        )));
    }

    // The reader reports a slip in one of our own words.
    let word = name.to_lowercase();
    let is_slip = !is_ours && our_words().any(|ours| strsim::osa_distance(ours, &word) == 1);
    let is_known = our_word(&slug(name, "")).is_some() || word.ends_with('s');
    if is_slip && !is_known {
        return None;
    }

    let callout = Callout {
        name,
        title,
        is_folded: rest.starts_with('-'),
    };
    Some(
        callout
            .translate()
            .unwrap_or_else(|| OurNote::in_doubt(title)),
    )
}

fn our_words() -> impl Iterator<Item = &'static str> {
    let kinds = NoteKind::NAMES.iter().map(|(name, _)| *name);
    kinds.chain(["exercise"])
}

/// `[SOLUTION]`, `[!SOLUTION`, `![SOLUTION]`, `[!SOLUTION 1]`, `[!TEACHER NOTE]` and the like.
fn near_miss(text: &str, line: &SourceLine<'_>) -> Option<OurNote> {
    let content = line.content;
    let inside = content.trim_start_matches(['[', '(', '{', '!', '¡', '?', ' ', '\u{A0}']);
    let opening = &content[..content.len() - inside.len()];
    if !opening.contains(['[', '!']) || opening.starts_with("[[") && !opening.contains('!') {
        return None;
    }

    let (label, rest) = inside.split_once([']', ')', '}']).unwrap_or((inside, ""));
    if rest.starts_with(['(', '[']) || (opening == "[!" && is_marker(label, inside)) {
        return None;
    }
    let (word, more) = label.split_at(
        label
            .find(|c: char| !c.is_alphabetic())
            .unwrap_or(label.len()),
    );
    let rest = rest.trim_start_matches([']', ':', '-', ' ']).trim_end();
    let more = more.trim_matches([':', '!', '.', '-', '_', ' ']);

    // Without a `!`, it may be "[Answer in metres]".
    let kind = if opening.contains('!') && !is_spoiler(line) {
        mentioned(label)
    } else {
        labelled(label)
    };
    let kind = kind.filter(|kind| kind.is_secret());
    let mut note = match (kind, our_word(&slug(word, ""))) {
        (Some(kind), _) if labelled(label).is_some() => hidden(kind, rest),
        (Some(kind), _) => hidden(kind, &format!("{label} {rest}")),
        (None, Some(ours)) if opening.contains('!') => {
            let title = [more, rest].join(" ");
            OurNote::marked(format!("[!{}] {}", ours.to_uppercase(), title.trim()))
        }
        // Stack Exchange hides every line of a quotation that starts so.
        (None, _) if is_spoiler(line) => return Some(spoiler(text, line)),
        (None, _) if opening == "[!" => return Some(OurNote::in_doubt(&format!("{label} {rest}"))),
        (None, _) => return None,
    };

    let marker = note.marker.split(' ').next().unwrap_or_default();
    note.warning = Some(msg!("near-marker", marker = marker));
    Some(note)
}

/// Whether it has a marker's very shape, and so is the reader's to judge.
fn is_marker(label: &str, inside: &str) -> bool {
    label.chars().all(char::is_alphabetic) && inside[label.len()..].starts_with(']')
}

fn is_spoiler(line: &SourceLine<'_>) -> bool {
    line.margin.ends_with('>') && line.content.starts_with('!') && !line.content.starts_with("![")
}

fn spoiler(text: &str, line: &SourceLine<'_>) -> OurNote {
    let words = line.content[1..].trim();
    if line.previous(text).is_some_and(|above| is_spoiler(&above)) {
        return OurNote::marked(words.to_owned());
    }

    OurNote {
        warning: Some(msg!("folded-as-answer")),
        ..hidden(NoteKind::Solution, words)
    }
}

/// Takes a note out of the block of code that its indentation made of it.
fn unindent(step: &mut Step<'_>, first: SourceLine<'_>, end: usize, marker: &str) {
    let depth = first.depth().saturating_sub(1);
    let indentation = first.indentation(depth);

    let rest = first
        .following(step.text)
        .take_while(|line| line.start < end);
    for line in std::iter::once(first).chain(rest) {
        step.remove(line.after_quotes(depth)..line.after_indentation(depth, indentation));
    }
    step.replace(first.content_span(), marker);
}
