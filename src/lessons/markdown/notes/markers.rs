//! The `[!KIND]` that starts a note: ours, Obsidian's, and near misses of ours.

use super::callout::{READERS_MARKER, our_words};
use crate::document::{Document, Inline, NoteKind, walk_inlines};
use crate::input::{Named, Parse, slug};
use crate::lessons::fences::{BoxHeader, Sign};
use crate::lessons::markdown::reader::{
    BlockFrame, BlockRole, Callout, CalloutKind, Closer, MarkdownReader,
};
use crate::lessons::words::box_names::our_kind;
use crate::lessons::words::vocabulary::{labelled, mentioned};
use crate::problem::{Location, Message, Problem, Problems, msg};

/// In bytes.
const LONGEST_MARKER: usize = 200;

struct Marker<'a> {
    kind: CalloutKind<'a>,
    /// What follows it on its line.
    rest: &'a str,
    warning: Option<Message>,
}

impl MarkdownReader<'_> {
    /// Starts a note if a line of a quotation starts with a marker. Notes that touch are one
    /// quotation to markdown.
    pub fn read_marker(&mut self, at: usize) {
        let (line, follows_sign) = (
            self.rest_of_line(at, LONGEST_MARKER),
            self.text[..at].ends_with('>'),
        );
        let frame = self.top();
        let (BlockRole::Note(above), Closer::Parser) = (&frame.role, &frame.closer) else {
            return;
        };
        let Some(Marker {
            kind,
            rest,
            warning,
        }) = exact(line).or_else(|| near_miss(line, follows_sign))
        else {
            return;
        };

        let goes_on = matches!(
            (&above.kind, &kind),
            (CalloutKind::Spoiler, CalloutKind::Spoiler)
        );
        let mut span = frame.span.clone();
        if !goes_on {
            self.end_line();
            let frame = self.top();
            let follows_secret = matches!(&frame.role, BlockRole::Note(above) if above.ends_in_secret(&frame.blocks));
            if !frame.blocks.is_empty()
                || !matches!(
                    &frame.role,
                    BlockRole::Note(Callout {
                        kind: CalloutKind::Quotation,
                        ..
                    })
                )
            {
                frame.span.end = at;
            }
            span.start = at;
            self.close_frames_from(self.frames.len() - 1);

            let awaits_title = !matches!(kind, CalloutKind::Spoiler);
            let callout = Callout {
                kind,
                title: Vec::new(),
                awaits_title,
                follows_secret,
            };
            self.push_frame(BlockFrame::new(
                BlockRole::Note(callout),
                Closer::Parser,
                span,
            ));
        }

        self.done = at + line.len() - rest.len();
        if let Some(warning) = warning.filter(|_| !goes_on) {
            self.warn(warning, at..at + line.len());
            // The bracket of `[!Solution: five]` is no part of its title.
            if let Some(length) = rest
                .find(']')
                .filter(|&length| !rest[..length].contains('['))
            {
                self.expect(self.done + length..self.done + length + 1, Sign::Nothing);
            }
        }
    }
}

/// Whether a line starts a note that pupils do not get.
pub fn is_secret_marker(line: &str) -> bool {
    let marker = exact(line).or_else(|| near_miss(line, false));
    marker.is_some_and(|Marker { kind, .. }| {
        Callout {
            kind,
            ..Callout::default()
        }
        .is_secret()
    })
}

/// `[!type]`, with `-` after the bracket if it is shown shut.
fn exact(line: &str) -> Option<Marker<'_>> {
    let (name, rest) = line.strip_prefix("[!")?.split_once(']')?;
    let name = name.split('|').next().unwrap_or_default().trim();
    if name.is_empty() || !name.chars().all(|c| c.is_alphabetic() || c == '-') {
        return None;
    }

    let word = name.to_lowercase();
    let is_ours = word == READERS_MARKER || our_words().any(|ours| ours == word);
    let is_known = our_kind(&slug(name, "")).is_some() || word.ends_with('s');
    // A slip in one of our own words is reported as one.
    let is_slip = !is_known && our_words().any(|ours| strsim::osa_distance(ours, &word) == 1);

    let after_fold = rest.strip_prefix(['-', '+']);
    let kind = if (is_ours && after_fold.is_none()) || is_slip {
        CalloutKind::Marker(name)
    } else {
        let mut header = BoxHeader::named(name, "");
        header.is_folded = rest.starts_with('-');
        CalloutKind::Foreign(header)
    };
    let rest = after_fold.or(rest.strip_prefix(':')).unwrap_or(rest);
    Some(Marker {
        kind,
        rest,
        warning: None,
    })
}

/// `[SOLUTION]`, `[!SOLUTION`, `![SOLUTION]`, `[!SOLUTION 1]`, `[!TEACHER NOTE]` and the like.
fn near_miss(line: &str, follows_sign: bool) -> Option<Marker<'_>> {
    let inside = line.trim_start_matches(['[', '(', '{', '!', '¡', '?', ' ', '\u{A0}']);
    let opening = &line[..line.len() - inside.len()];
    if follows_sign && line.starts_with('!') && !line.starts_with("![") {
        let warning = Some(msg!("folded-as-answer"));
        return Some(Marker {
            kind: CalloutKind::Spoiler,
            rest: &line[1..],
            warning,
        });
    }
    if !opening.contains(['[', '!']) {
        return None;
    }

    let label = inside
        .split([']', ')', '}', ':'])
        .next()
        .unwrap_or_default();
    let first_word = label
        .split(|c: char| !c.is_alphabetic())
        .next()
        .unwrap_or_default();
    let after = |words: &str| {
        inside[words.len()..].trim_start_matches([']', ')', '}', ':', '!', '.', '-', ' '])
    };

    // Without a `!`, it may be "[Answer in metres]".
    let has_bang = opening.contains('!');
    let secret = if has_bang {
        mentioned(label)
    } else {
        labelled(label)
    };
    let (word, rest) = match secret.filter(|kind| kind.is_secret()) {
        Some(kind) if labelled(label).is_some() => (kind.name(), after(label)),
        Some(kind) => (kind.name(), inside),
        None => match our_words().find(|ours| ours.eq_ignore_ascii_case(first_word)) {
            Some(ours) if has_bang => (ours, after(first_word)),
            _ if opening == "[!" => {
                let kind = CalloutKind::Foreign(BoxHeader::named(label, ""));
                return Some(Marker {
                    kind,
                    rest: after(label),
                    warning: None,
                });
            }
            _ => return None,
        },
    };

    let marker = format!("[!{}]", word.to_uppercase());
    let warning = Some(msg!("near-marker", marker = marker));
    Some(Marker {
        kind: CalloutKind::Marker(word),
        rest,
        warning,
    })
}

/// Where a marker has these words after it, by preference not at the start of a quotation, where a good one stands.
fn place_of_stray(marker: &str, rest: &str, body: &Location) -> Location {
    let text = body.text();
    let line = format!("{marker}{}", rest.lines().next().unwrap_or_default());
    let is_quoted = |&start: &usize| text[..start].trim_end_matches(' ').ends_with('>');

    let starts = text.match_indices(&line).map(|(start, _)| start);
    match starts.min_by_key(is_quoted) {
        Some(start) => body.part(start..start + marker.len()),
        None => body.find(marker),
    }
}

/// Reports each marker of a secret note that did not start one, since what follows it would reach
/// pupils.
pub fn report_strays(document: &mut Document, body: &Location, problems: &mut Problems) {
    if !body.text().contains("[!") {
        return;
    }

    for blocks in document.parts() {
        walk_inlines(blocks, &mut |inline| {
            let Inline::Text(text) = inline else {
                return;
            };
            for (word, rest) in text
                .split("[!")
                .skip(1)
                .filter_map(|rest| rest.split_once(']'))
            {
                if NoteKind::parse(word).is_ok_and(NoteKind::is_secret) {
                    let marker = format!("[!{word}]");
                    let place = place_of_stray(&marker, rest, body);
                    problems.add(Problem::error(msg!("stray-marker", word = word)).at(&place));
                }
            }
        });
    }
}
