//! Words that another tool hides from its readers, and markers that say that a solution is between
//! them.

use std::ops::Range;

use super::scan::Scan;
use super::signs::{Opening, Sign};
use crate::lessons::doubts::Edge;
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

/// Says whether a comment starts there. They are often answers, so they are left out.
pub(super) fn within_line(scan: &mut Scan<'_, '_>, at: usize) -> bool {
    let rest = &scan.text[at..];
    let Some((opening, closing)) = COMMENTS
        .into_iter()
        .find(|(opening, _)| rest.starts_with(opening))
    else {
        return false;
    };
    if is_something_else(scan, at, opening) {
        return false;
    }

    let end = match scan.next(closing, at + opening.len()) {
        // kramdown's ends in `{:/}` or `{:/comment}`.
        Some(end) if closing == "{:/" => scan.next("}", end).unwrap_or(end) + 1,
        Some(end) => end + closing.len(),
        // Obsidian hides all the rest.
        None if opening == "%%" && at == scan.line.content_start() => scan.text.len(),
        None => return false,
    };
    leave_out(scan, at..end);
    true
}

/// `[//]: # (words)`. Markdown only drops these at the start of a block, and with no brackets in them.
pub(super) fn on_own_line(scan: &mut Scan<'_, '_>) {
    let line = scan.line;
    let is_comment = |rest: &str| rest.trim_start().starts_with(['#', '<']);
    if line.content.starts_with("[//]:")
        || line
            .content
            .strip_prefix("[comment]:")
            .is_some_and(is_comment)
    {
        if scan.follows_text {
            scan.warn(msg!("foreign-comment"), line.content_span());
        }
        scan.as_nothing(line.content_span(), Sign::Nothing);
    }
}

pub(super) fn leave_out(scan: &mut Scan<'_, '_>, span: Range<usize>) {
    scan.warn(msg!("foreign-comment"), span.clone());
    scan.as_nothing(span, Sign::Nothing);
}

/// Signs that only look like a comment's: a remainder, a sum, an anchor, or real HTML.
fn is_something_else(scan: &mut Scan<'_, '_>, at: usize, opening: &str) -> bool {
    let text = scan.text;
    match opening {
        // It is a comment after all if the next such signs on its line can only close one.
        "%%" => {
            let next = scan
                .next("%%", at + 2)
                .filter(|&next| next < scan.line.end());
            is_remainder(text, at) && next.is_none_or(|next| is_remainder(text, next))
        }
        "{#" => scan
            .next("}", at)
            .is_none_or(|end| !text[..end].ends_with('#')),
        ">!" => text[..at].ends_with(char::is_alphanumeric),
        "<!-" => text[at..].starts_with("<!--"),
        _ => false,
    }
}

/// `7 %% 2` or `7%%2`.
fn is_remainder(text: &str, start: usize) -> bool {
    let (before, after) = (&text[..start], &text[start + 2..]);
    let is_digit = |c: char| c.is_ascii_digit();
    before.ends_with(' ') == after.starts_with(' ')
        && before.trim_end_matches(' ').ends_with(is_digit)
        && after.trim_start_matches(' ').starts_with(is_digit)
}

/// Markers such as `BEGIN SOLUTION` and `END SOLUTION`.
#[derive(Default)]
pub(super) struct MarkerPairs {
    /// The last one, if it opens a solution or may do.
    last: Option<(Edge, Range<usize>)>,
    /// Whether a comment was found that another within it leaves open. No more are looked for then.
    is_unbalanced: bool,
}

impl MarkerPairs {
    /// Says whether a comment of HTML starts there. It is the parser's, unless it holds another.
    pub fn in_comment(&mut self, scan: &mut Scan<'_, '_>, at: usize) -> bool {
        if !scan.text[at..].starts_with("<!--") {
            return false;
        }
        let Some(first_end) = scan.next("-->", at).map(|end| end + "-->".len()) else {
            return false;
        };

        match self.matching_end(scan, at, first_end) {
            Some(end) if end > first_end => leave_out(scan, at..end),
            _ => {
                if let Some(edge) = Edge::of(&scan.text[at..first_end]) {
                    self.add(scan, edge, at..first_end);
                }
                scan.done = first_end;
            }
        }
        true
    }

    /// HTML ends a comment at its first `-->`, but its author meant the one that matches.
    fn matching_end(
        &mut self,
        scan: &mut Scan<'_, '_>,
        at: usize,
        first_end: usize,
    ) -> Option<usize> {
        let (mut opening, mut end) = (at, first_end);
        while let Some(inner) = scan.next("<!--", opening + 1).filter(|&inner| inner < end) {
            let next = scan.next("-->", end).filter(|_| !self.is_unbalanced);
            self.is_unbalanced = next.is_none();
            (opening, end) = (inner, next? + "-->".len());
        }
        Some(end)
    }

    /// Says whether the line is a marker, and nothing else.
    pub fn on_own_line(&mut self, scan: &mut Scan<'_, '_>) -> bool {
        let text = scan.line.content.trim_end();
        // A sentence is no marker, and a tag or a note has an end of its own.
        let is_plain = text.starts_with(char::is_alphabetic) && text.contains(char::is_lowercase);
        if text.is_empty() || is_plain || text.starts_with('<') || text.starts_with("[!") {
            return false;
        }
        let Some(edge) =
            Edge::of(text).filter(|&edge| edge != Edge::Names || text.starts_with('['))
        else {
            return false;
        };

        // A directive that is only a marker has a fence to close it.
        let mut span = scan.line.content_span();
        if let Some(fence) = ["```", ":::"]
            .into_iter()
            .find(|fence| text.starts_with(fence))
        {
            let Some(closing) = scan.next(fence, span.end) else {
                return false;
            };
            span.end = scan.next("\n", closing).unwrap_or(scan.text.len());
        }
        self.add(scan, edge, span)
    }

    /// Says whether the marker is known to be one. A mere name is, once something closes it.
    fn add(&mut self, scan: &mut Scan<'_, '_>, edge: Edge, span: Range<usize>) -> bool {
        let is_open = matches!(self.last, Some((Edge::Opens, _)));
        match edge {
            Edge::Closes => {
                let Some((first, opening)) = self.last.take() else {
                    return false;
                };
                if first == Edge::Names {
                    put_edge(scan, opening.clone(), Sign::Opens(Opening::Doubt));
                }
                put_edge(scan, span, Sign::Closes(opening.start));
            }
            _ if is_open => return false,
            Edge::Opens => {
                put_edge(scan, span.clone(), Sign::Opens(Opening::Doubt));
                self.last = Some((edge, span));
            }
            Edge::Names => self.last = Some((edge, span)),
        }
        edge != Edge::Names
    }
}

fn put_edge<'a>(scan: &mut Scan<'a, '_>, span: Range<usize>, sign: Sign<'a>) {
    if scan.text[span.clone()].starts_with('<') {
        scan.note(span, sign);
    } else {
        scan.as_rule(span, sign);
    }
}
