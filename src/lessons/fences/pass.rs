//! The walk down the lines.

use super::boxes::OpenBoxes;
use super::comments::{self, MarkerPairs};
use super::formulas::FormulaSearch;
use super::lines::{SourceLine, find_sign};
use super::scan::Scan;
use super::signs::{Covered, Opening, Sign};
use super::templates::Templates;
use crate::lessons::words::arithmetic::{are_stars_an_operator, is_compared, is_segment};
use crate::lessons::words::attributes::has_class;
use crate::lessons::words::vocabulary::mentions_secret;
use crate::problem::{Location, Problems};

/// In bytes, for code within a line, a tag or an address.
const LONGEST_SKIPPED: usize = 1000;

/// All that is looked for within a line starts with one of these.
const STARTING_SIGNS: &[u8; 10] = b"`\\$%{<>[]*";

/// What asks for a table of contents, which every page has here.
const CONTENTS: [&str; 4] = ["[TOC]", "[toc]", "[[toc]]", "[[_TOC_]]"];

struct LinePass<'a, 'p> {
    scan: Scan<'a, 'p>,
    /// The line that opened the block of code that the pass is in.
    code: Option<SourceLine<'a>>,
    /// Where the code within a line ends that the pass is in. A fence may still cut it short.
    inline_code_end: usize,
    /// The line of the last paragraph that starts furthest in, unless a box's fence came after it.
    prose: Option<SourceLine<'a>>,
    is_in_indented_code: bool,
    /// Whether a line has started with a tag since the last empty one.
    is_in_html: bool,
    /// Whether the last line that is not empty is in a quotation.
    follows_quotation: bool,
    /// Whether a note's marker is above, with no heading since. A later quotation may belong to that note.
    follows_marker: bool,
    boxes: OpenBoxes<'a>,
    pairs: MarkerPairs,
    formulas: FormulaSearch,
    templates: Templates<'a>,
}

pub fn cover<'a>(body: &'a Location, problems: &mut Problems) -> Covered<'a> {
    let mut pass = LinePass {
        scan: Scan::new(body, problems),
        code: None,
        inline_code_end: 0,
        prose: Some(SourceLine::starting("", 0)),
        is_in_indented_code: false,
        is_in_html: false,
        follows_quotation: false,
        follows_marker: false,
        boxes: OpenBoxes::default(),
        pairs: MarkerPairs::default(),
        formulas: FormulaSearch::default(),
        templates: Templates::default(),
    };

    for line in SourceLine::all(body.text()) {
        let line = pass.with_comparison(line);
        pass.scan.line = line;
        pass.read_line(line);
        pass.leave(line);
    }

    pass.boxes.finish(&mut pass.scan);
    let mut covered = pass.scan.covered;
    covered.signs.sort_by_key(|sign| sign.span.start);
    covered
}

impl<'a> LinePass<'a, '_> {
    /// Notes what the next lines need to know of this one.
    fn leave(&mut self, line: SourceLine<'_>) {
        // A line with no sign of its own may go on with a quotation's paragraph.
        let goes_on = line.is_blank() || self.scan.follows_text;
        self.follows_quotation = line.depth() > 0 || (self.follows_quotation && goes_on);
        self.scan.follows_text = !line.is_blank();

        if line.depth() > 0 {
            self.follows_marker |= line.content.starts_with(['[', '!']);
        } else if self.code.is_none() && line.content.starts_with('#') {
            self.follows_marker = false;
        }
    }

    /// Takes the sign of `>5` out of a line's margin. It stays a quotation next to another, and wherever
    /// it may be the answer that has slipped out of a solution.
    fn with_comparison(&mut self, line: SourceLine<'a>) -> SourceLine<'a> {
        let text = self.scan.text;
        let compares = |line: &SourceLine<'_>| {
            line.margin.ends_with('>') && line.depth() == 1 && is_compared(line.content)
        };
        let is_quoted = |next: SourceLine<'_>| next.depth() > 0 && !compares(&next);
        let may_be_quoted = self.follows_quotation || (self.follows_marker && !line.starts_item());
        if !compares(&line) || may_be_quoted || line.next(text).is_some_and(is_quoted) {
            return line;
        }

        let sign = line.content_start() - 1;
        if sign >= self.scan.done {
            self.scan.cover(sign..sign + 1, "", ",");
        }
        SourceLine {
            start: line.start,
            margin: &text[line.start..sign],
            content: &text[sign..line.end()],
        }
    }

    fn read_line(&mut self, line: SourceLine<'a>) {
        if line.start < self.scan.done {
            return self.within_line(line);
        }

        self.boxes.close_those_above(&mut self.scan);
        if let Some(opening) = self.code {
            let is_outside = line.depth() < opening.depth()
                || (line.starts_item() && line.indentation(0) < opening.indentation(0));
            if closes_code(line, opening) {
                self.code = None;
            }
            if !is_outside {
                return self.shield_code(line);
            }
            self.code = None;
        }

        self.is_in_html = !line.is_blank() && (self.is_in_html || line.content.starts_with('<'));
        if line.is_blank() {
            return;
        }
        self.is_in_indented_code = self.is_indented_code(line);
        if self.is_in_indented_code {
            return;
        }

        let is_fence = self.pairs.on_own_line(&mut self.scan) || self.boxes.read(&mut self.scan);
        let is_lazy = |above: &SourceLine<'_>| {
            self.scan.follows_text && !line.starts_item() && above.margin.len() > line.margin.len()
        };
        self.prose = (!is_fence).then(|| self.prose.filter(is_lazy).unwrap_or(line));
        if !is_fence && opens_code(line.content) {
            self.code = Some(line);
        } else if !is_fence {
            self.start_of_line(line);
            self.within_line(line);
        }
    }

    /// Within a block of HTML, the parser would end code at an empty line, and find tags in it.
    fn shield_code(&mut self, line: SourceLine<'_>) {
        if !self.is_in_html {
            return;
        }

        if line.is_blank() && line.depth() == 0 {
            self.scan.cover(line.start - 1..line.start, "", " ");
        }
        for (length, _) in line.content.match_indices('<') {
            let at = line.content_start() + length;
            self.scan.cover(at..at + 1, "", "x");
        }
    }

    /// Only the parser knows for sure, and the reader drops the signs that turn out to be in code.
    fn is_indented_code(&self, line: SourceLine<'_>) -> bool {
        let may_start = self.is_in_indented_code || !self.scan.follows_text;
        let depth = line.depth();
        let is_further_in =
            |above: SourceLine<'_>| line.indentation(depth) >= above.column_after(depth) + 4;
        may_start && self.prose.is_some_and(is_further_in)
    }

    fn start_of_line(&mut self, line: SourceLine<'a>) {
        let scan = &mut self.scan;
        let (text, span) = (line.content.trim_end(), line.content_span());
        let between =
            |opening: &str, closing: &str| text.strip_prefix(opening)?.strip_suffix(closing);

        if let Some(list) = between("{", "}").filter(|list| is_for_a_block(list)) {
            scan.as_rule(span, Sign::Attributes(list.trim_start_matches(':').trim()));
        } else if let Some(name) = between("(", ")=").filter(|name| is_label(name)) {
            scan.as_nothing(span, Sign::Place(name));
        } else if CONTENTS.contains(&text) {
            scan.as_nothing(span, Sign::Nothing);
        } else if let Some(level) = level_without_space(line) {
            let words = line.content.trim_start_matches('#').trim_start();
            let signs = span.start..span.end - words.len();
            scan.cover(span.start..span.start + 1, "", "x");
            scan.note(signs, Sign::Opens(Opening::Heading(level)));
            scan.note(span.end..span.end, Sign::Closes(span.start));
        } else if text.starts_with(':') && !text[1..].starts_with([' ', '\t']) {
            // The parser would take it for a definition, and drop its colon.
            scan.cover(span.start..span.start + 1, "", ",");
        } else if let Some((label, rest)) = text
            .strip_prefix('[')
            .and_then(|rest| rest.split_once("]:"))
            && defines_no_link(line, label, rest)
        {
            let colon = span.start + label.len() + "[]".len();
            scan.cover(colon..colon + 1, "", ",");
        } else {
            comments::on_own_line(scan);
        }
    }

    fn within_line(&mut self, line: SourceLine<'a>) {
        let bytes = self.scan.text.as_bytes();
        let mut at = line.start;
        loop {
            at = at.max(self.scan.done).max(self.inline_code_end);
            let rest = bytes.get(at..line.end()).unwrap_or_default();
            let Some(length) = find_sign(rest, STARTING_SIGNS) else {
                return;
            };
            at += length;
            at += self.read_at(at).max(1);
        }
    }

    /// Returns how many bytes are to be left to the parser.
    fn read_at(&mut self, at: usize) -> usize {
        let scan = &mut self.scan;
        if scan.text[at..].starts_with('*') {
            return cover_operator(scan, at);
        }
        if self.pairs.in_comment(scan, at)
            || comments::within_line(scan, at)
            || self.templates.read(scan, at)
            || self.formulas.read(scan, at)
        {
            return 0;
        }

        let near = scan.near(at, LONGEST_SKIPPED);
        match near.as_bytes() {
            [b'\\', next, ..] if next.is_ascii_punctuation() => 2,
            [b'`', ..] => {
                let run = scan.text[at..]
                    .bytes()
                    .take_while(|&byte| byte == b'`')
                    .count();
                self.inline_code_end = at + code_length(near, run).unwrap_or(0);
                run
            }
            // `[[1]](address)` is a link whose words are in brackets.
            [b'[', b'[', ..] => {
                if let Some(end) = near.find(']').filter(|&end| near[end..].starts_with("]](")) {
                    scan.cover(at + 1..at + 2, "", ",");
                    scan.cover(at + end..at + end + 1, "", ",");
                }
                0
            }
            [b']', b'(', ..] => length_of_value(near, b')').unwrap_or(0),
            [b'<', next, ..] if next.is_ascii_alphabetic() => length_of_value(near, b'>')
                .filter(|&length| near[..length].contains("=\"") || near[..length].contains("://"))
                .unwrap_or(0),
            _ => 0,
        }
    }
}

/// Hides the stars of a product or a power, which would else end the emphasis that they are in.
/// Returns how many stars there are.
fn cover_operator(scan: &mut Scan<'_, '_>, at: usize) -> usize {
    let after = scan.text[at..].trim_start_matches('*');
    let run = scan.text.len() - at - after.len();
    if run <= 2 && are_stars_an_operator(&scan.covered.text[..at], after) {
        scan.cover(at..at + run, "", ",");
    }
    run
}

/// Whether what the parser would drop, as the definition of a link, is a marker or `[AB]: 5 cm`.
fn defines_no_link(line: SourceLine<'_>, label: &str, rest: &str) -> bool {
    let is_marker = line.depth() > 0 && (label.starts_with('!') || mentions_secret(label));
    let has_ending = rest
        .split('.')
        .skip(1)
        .any(|ending| ending.starts_with(char::is_alphabetic));
    let may_be_address = has_ending || rest.contains(['/', '#', '{']) || rest.is_empty();
    is_marker || (!may_be_address && !label.starts_with('^') && is_segment(label))
}

fn fence_length(text: &str) -> usize {
    let Some(sign @ ('`' | '~')) = text.chars().next() else {
        return 0;
    };
    text.len() - text.trim_start_matches(sign).len()
}

fn opens_code(text: &str) -> bool {
    let length = fence_length(text);
    length >= 3 && !(text.starts_with('`') && text[length..].contains('`'))
}

fn closes_code(line: SourceLine<'_>, opening: SourceLine<'_>) -> bool {
    let fence = &opening.content[..fence_length(opening.content)];
    line.content.starts_with(fence)
        && line.content[fence_length(line.content)..].trim().is_empty()
        && line.depth() == opening.depth()
        && line.content_column() < opening.content_column() + 4
}

/// Of the code that a run of backticks opens, if one as long closes it in the same paragraph.
fn code_length(text: &str, run: usize) -> Option<usize> {
    let mut length = run;
    for same in text.as_bytes().get(run..)?.chunk_by(|a, b| a == b) {
        length += same.len();
        match same[0] {
            b'`' if same.len() == run => return Some(length),
            b'\n' if SourceLine::starting(text, length).starts_item() => return None,
            b'\n' if same.len() > 1 || SourceLine::starting(text, length).is_blank() => {
                return None;
            }
            _ => {}
        }
    }
    None
}

/// Of an address or a tag, in which nothing is a formula, unless a template tag is in it.
fn length_of_value(text: &str, closing: u8) -> Option<usize> {
    let end = memchr::memchr3(closing, b'{', b'\n', text.as_bytes())?;
    (text.as_bytes()[end] == closing).then_some(end)
}

fn is_for_a_block(list: &str) -> bool {
    !list.contains(['{', '}'])
        && !list.starts_with("::")
        && (list.starts_with(':') || has_class(list))
}

/// MyST's `(name)=`, but not the sum `(a-b)=`.
fn is_label(name: &str) -> bool {
    let is_part = |c: char| c.is_alphanumeric() || "-_:.".contains(c);
    name.chars().all(is_part) && name.split('-').any(|word| word.len() > 2)
}

/// `##Title`. One sign may be a tag or a number, so it needs a capital and more than one word.
fn level_without_space(line: SourceLine<'_>) -> Option<u8> {
    let words = line.content.trim_start_matches('#');
    let level = u8::try_from(line.content.len() - words.len()).ok()?;
    let is_heading = match level {
        1..=6 if words.starts_with(['\u{A0}', '\u{202F}']) => true,
        1 => words.starts_with(char::is_uppercase) && (words.contains(' ') || line.start == 0),
        2..=6 => words.starts_with(char::is_alphanumeric),
        _ => false,
    };
    (is_heading && !words.contains(" #")).then_some(level)
}
