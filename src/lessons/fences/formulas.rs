//! Formulas that the parser would miss, or cut in two.

use super::lines::without_margins;
use super::looks::{has_commands, has_signs, has_words};
use super::scan::Scan;
use super::signs::Sign;

/// A formula's end is looked for no further off than this.
const LONGEST: usize = 5000;
const DEEPEST_BRACES: usize = 20;

const ENVIRONMENTS: &str = "equation align alignat flalign gather multline eqnarray displaymath \
    aligned gathered array cases matrix pmatrix bmatrix vmatrix";

/// Tools that run markdown first need the backslashes doubled.
const BRACKETS: [(&str, &str); 4] = [
    ("\\(", "\\)"),
    ("\\[", "\\]"),
    ("\\\\(", "\\\\)"),
    ("\\\\[", "\\\\]"),
];

#[derive(Default)]
pub(super) struct FormulaSearch {
    /// Whether the page escapes the brackets of its prose, as some editors do.
    escapes_brackets: Option<bool>,
}

struct FoundFormula {
    /// The offset just past its closing delimiter.
    end: usize,
    latex: String,
    displayed: bool,
    is_guessed: bool,
}

impl FormulaSearch {
    /// Says whether a formula starts there.
    pub fn read(&mut self, scan: &mut Scan<'_, '_>, at: usize) -> bool {
        let rest = &scan.text[at..];
        let found = if rest.starts_with("{math}`") {
            between(scan, at, "{math}`", "`")
        } else if rest.starts_with("$`") {
            between(scan, at, "$`", "`$")
        } else if rest.starts_with("$$") {
            in_double_dollars(scan, at)
        } else if rest.starts_with('$') {
            in_dollars(scan, at)
        } else if rest.starts_with("\\begin{") {
            environment(scan, at)
        } else if rest.starts_with("\\eqref{") {
            between(scan, at, "\\eqref{", "}").map(|found| FoundFormula {
                latex: scan.text[at..found.end].to_owned(),
                ..found
            })
        } else {
            self.in_brackets(scan, at)
        };

        let Some(FoundFormula {
            end,
            latex,
            displayed,
            is_guessed,
        }) = found
        else {
            return scan.done > at;
        };
        scan.as_word(
            at..end,
            Sign::Formula {
                latex,
                displayed,
                is_guessed,
            },
        );
        true
    }

    /// `\(…\)` and `\[…\]`, which in markdown are also just brackets.
    fn in_brackets(&mut self, scan: &mut Scan<'_, '_>, at: usize) -> Option<FoundFormula> {
        let text = scan.text;
        let (opening, closing) = BRACKETS
            .into_iter()
            .find(|(opening, _)| text[at..].starts_with(opening))?;
        let mut found = between(scan, at, opening, closing)?;
        found.displayed = opening.ends_with('[');

        let latex = found.latex.trim();
        let is_on_own_lines = found.latex.starts_with('\n');
        let is_spaced = found.latex.starts_with(' ') && found.latex.ends_with(' ');
        let is_maths =
            if has_commands(latex) || is_on_own_lines || (is_spaced && latex.contains('=')) {
                true
            } else if text[..at].ends_with(char::is_alphabetic)
                || latex.starts_with("\\_")
                || has_words(latex)
            {
                false
            } else if found.displayed {
                latex.contains(['=', '+', '<', '>']) || (is_spaced && has_signs(latex))
            } else {
                has_signs(latex)
                    || !*self
                        .escapes_brackets
                        .get_or_insert_with(|| has_words_in_brackets(text))
            };
        (is_maths && !latex.is_empty()).then_some(found)
    }
}

fn has_words_in_brackets(text: &str) -> bool {
    let mut insides = text
        .split("\\(")
        .skip(1)
        .filter_map(|rest| rest.split_once("\\)"));
    insides.any(|(inside, _)| has_words(inside))
}

/// What stands between two delimiters, if that is no code and no run of paragraphs.
fn between(
    scan: &mut Scan<'_, '_>,
    at: usize,
    opening: &'static str,
    closing: &'static str,
) -> Option<FoundFormula> {
    let start = at + opening.len();
    let end = scan.next(closing, start)?;
    // In a formula, `\\[2pt]` ends a line.
    let opens_again = opening != closing
        && scan
            .next(opening, start)
            .is_some_and(|next| next < end && !scan.text[..next].ends_with('\\'));
    if opens_again || end - start > LONGEST {
        return None;
    }
    enclosed(scan, start, end, closing.len())
}

fn enclosed(scan: &Scan<'_, '_>, start: usize, end: usize, closing: usize) -> Option<FoundFormula> {
    let latex = without_margins(&scan.text[start..end], scan.line.depth());
    if latex.contains('`') || (has_gap(&latex) && has_words(&latex)) {
        return None;
    }
    Some(FoundFormula {
        end: end + closing,
        latex,
        displayed: false,
        is_guessed: true,
    })
}

fn has_gap(latex: &str) -> bool {
    let mut later_lines = latex.trim().split('\n').skip(1);
    later_lines.any(|line| line.trim().is_empty())
}

fn in_double_dollars(scan: &mut Scan<'_, '_>, at: usize) -> Option<FoundFormula> {
    // The second sign opens nothing by itself.
    scan.done = at + "$$".len();
    let mut found = between(scan, at, "$$", "$$")?;

    let stands_alone = scan.line.content.trim_end() == "$$";
    let has_lines = found.latex.contains('\n');
    found.is_guessed = has_gap(&found.latex);
    if found.latex.is_empty() || (found.is_guessed && !has_signs(&found.latex)) {
        return None;
    }
    if has_lines && !stands_alone && has_words(&found.latex) {
        scan.done = found.end;
        return None;
    }

    found.displayed = has_lines || !is_within_sentence(scan, at, &found);
    Some(found)
}

/// Jekyll has no other way to write a formula within a line.
fn is_within_sentence(scan: &Scan<'_, '_>, at: usize, found: &FoundFormula) -> bool {
    let before = scan.text[scan.line.content_start().min(at)..at].trim_end();
    let after = scan.text[found.end..].trim_start_matches(' ');
    let follows_word = before.ends_with(char::is_alphabetic);
    let goes_on = after.starts_with(char::is_alphabetic)
        || (follows_word && after.starts_with([',', '.', ';', '?']));
    let needs_room = ["\\\\", "\\tag", "\\label", "\\begin"]
        .iter()
        .any(|command| found.latex.contains(command));
    goes_on && !needs_room
}

/// The parser reads the plain case. This is for spaces inside the dollars, a table's bar between
/// them, or a line that starts like a list.
fn in_dollars(scan: &mut Scan<'_, '_>, at: usize) -> Option<FoundFormula> {
    let end = at + 1 + length_before_dollar(scan.near(at + 1, LONGEST))?;
    let (before, typed, after) = (
        &scan.text[..at],
        &scan.text[at + 1..end],
        &scan.text[end + 1..],
    );
    let is_digit = |c: char| c.is_ascii_digit();

    let is_tight = typed.trim() == typed;
    if is_tight && !typed.contains(['|', '\n']) {
        scan.done = end + 1;
        return None;
    }

    let mut found = enclosed(scan, at + 1, end, 1).filter(|found| !has_gap(&found.latex))?;
    let latex = found.latex.trim();
    if is_tight {
        let is_price =
            (before.ends_with(is_digit) || after.starts_with(is_digit)) && !has_commands(latex);
        found.is_guessed = false;
        return (!is_price && !has_words(latex)).then_some(found);
    }

    let follows_number = before
        .trim_end_matches([' ', '\u{A0}', '\u{202F}'])
        .ends_with(is_digit);
    let may_be_price = follows_number
        || after.trim_start_matches(' ').starts_with(is_digit)
        || typed.starts_with(is_digit);
    let is_sum_of_prices = follows_number
        && ["\\times", "\\div", "+", "-"]
            .iter()
            .any(|sign| latex.starts_with(sign));
    let spans_cells = typed.contains(" | ") && scan.line.content.starts_with('|');
    let is_unfinished = latex.ends_with(['+', '-', '*', '/', '=', '<', '>', ',']);
    let opens_another =
        typed.ends_with(' ') && after.starts_with(|c: char| c.is_alphabetic() || c == '\\');
    if is_sum_of_prices || spans_cells || is_unfinished || opens_another || has_words(latex) {
        return None;
    }

    let is_letter = latex.chars().count() == 1 && latex.starts_with(char::is_alphabetic);
    (has_commands(latex) || (!may_be_price && (has_signs(latex) || is_letter))).then_some(found)
}

/// Up to the next dollar sign that is neither escaped nor within braces.
fn length_before_dollar(text: &str) -> Option<usize> {
    let mut depth: usize = 0;
    let mut bytes = text.bytes().enumerate();
    while let Some((length, byte)) = bytes.next() {
        match byte {
            b'$' if depth == 0 => return Some(length),
            b'\\' => drop(bytes.next()),
            b'{' if depth == DEEPEST_BRACES => return None,
            b'{' => depth += 1,
            b'}' => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    None
}

fn environment(scan: &mut Scan<'_, '_>, at: usize) -> Option<FoundFormula> {
    let near = scan.near(at, LONGEST);
    let (name, _) = scan.near(at + "\\begin{".len(), 20).split_once('}')?;
    if !ENVIRONMENTS
        .split(' ')
        .any(|known| known == name.trim_end_matches('*'))
    {
        return None;
    }

    scan.next("\\end{", at)
        .filter(|&end| end < at + near.len())?;
    let closing = format!("\\end{{{name}}}");
    let end = at + near.find(&closing)? + closing.len();
    let found = enclosed(scan, at, end, 0)?;
    Some(FoundFormula {
        displayed: true,
        ..found
    })
}
