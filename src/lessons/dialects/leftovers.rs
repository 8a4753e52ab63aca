//! What is shown as it was typed, although its author may have meant something else.

use super::lines::{SourceLine, lines};
use super::step::Step;
use crate::problem::msg;

/// No construct here is longer.
const LONGEST: usize = 300;

/// Blocks that other tools draw or run.
const DRAWN_ELSEWHERE: [&str; 8] = [
    "mermaid", "plantuml", "graphviz", "tikz", "dataview", "geogebra", "desmos", "chart",
];

pub(super) fn report(step: &mut Step<'_>) {
    report_signs(step);
    report_marks(step);

    if step.has_any(&["```", ")="]) {
        for line in lines(step.text) {
            report_line(step, line);
        }
    }
    if step.has_any(&["|"]) {
        report_spare_cells(step);
    }
}

/// The rest of a line, as far as any construct could reach.
fn from(text: &str, start: usize) -> &str {
    let rest = &text[start..];
    rest[..rest.floor_char_boundary(LONGEST)]
        .lines()
        .next()
        .unwrap_or_default()
}

/// Pairs of marks from other tools' extensions, such as `++ctrl++`, `^[a note]` or `:smile:`.
fn report_marks(step: &mut Step<'_>) {
    let pairs = [
        ("^^", "^^"),
        ("++", "++"),
        ("{--", "--}"),
        ("{~~", "~~}"),
        ("^[", "]"),
        ("*[", "]:"),
        (" :", ":"),
        ("][", "]"),
    ];
    for (opening, closing) in pairs {
        for start in step.find_anywhere(opening) {
            let Some((inside, _)) = from(step.text, start + opening.len()).split_once(closing)
            else {
                continue;
            };

            let is_name = |c: char| c.is_ascii_lowercase() || "_-".contains(c);
            let fits = match opening {
                " :" | "][" => inside.len() > 2 && inside.chars().all(is_name),
                _ => inside.starts_with(char::is_alphabetic) && inside.trim() == inside,
            };
            if fits && step.regions().is_prose(start) {
                step.warn(
                    msg!("foreign-marks"),
                    start..start + opening.len() + inside.len() + closing.len(),
                );
            }
        }
    }
}

fn report_signs(step: &mut Step<'_>) {
    for sign in ["\\begin{", "\\frac", "$$"] {
        for start in step.find(sign) {
            if step.regions().is_prose(start) {
                step.warn(msg!("maths-as-text"), start..start + sign.len());
            }
        }
    }

    for start in step.find("--8<--") {
        let line = SourceLine::at(step.text, start);
        step.warn(msg!("foreign-include"), line.content_span());
    }

    // An address with a space in it makes no link.
    for start in step.find_anywhere("](") {
        let rest = from(step.text, start);
        if let Some((inside, _)) = rest.split_once(')')
            && let address = without_title(inside)
            && address.contains(' ')
            && address
                .trim_end_matches(QUOTES)
                .rsplit_once('.')
                .is_some_and(|(_, ending)| is_file_ending(ending))
            && step.regions().is_prose(start)
        {
            step.warn(msg!("spaced-address"), start + 2..start + address.len());
        }
    }
}

const QUOTES: [char; 2] = ['"', '\''];

/// A link's address, without the title in quotes that may follow it.
fn without_title(inside: &str) -> &str {
    for quote in QUOTES {
        if let Some(open) = inside.trim_end().strip_suffix(quote)
            && let Some((address, _)) = open.split_once(&format!(" {quote}"))
        {
            return address.trim_end();
        }
    }
    inside
}

fn is_file_ending(ending: &str) -> bool {
    (2..=4).contains(&ending.len()) && ending.chars().all(|c| c.is_ascii_alphabetic())
}

fn report_line(step: &mut Step<'_>, line: SourceLine<'_>) {
    if let Some(language) = line.content.strip_prefix("```")
        && DRAWN_ELSEWHERE.contains(&language.trim().trim_matches(['{', '}']))
        && let Some(code) = step.regions().fenced_code.around(line.content_start())
        && code.start >= line.start
    {
        let message = msg!("foreign-block", name = language.trim());
        step.warn(message, line.content_span());
    }

    // MyST's labels.
    let is_label =
        line.content.starts_with('(') && line.content.ends_with(")=") && line.content.len() > 5;
    if is_label && step.regions().is_prose(line.content_start()) {
        step.warn(msg!("foreign-marks"), line.content_span());
    }
}

/// Markdown drops the cells of a row that has more than the table's first.
fn report_spare_cells(step: &mut Step<'_>) {
    for span in step.regions().spare_cells.iter() {
        let spare = step.text.get(span.clone()).unwrap_or_default();
        if spare.contains(|c: char| c != '|' && !c.is_whitespace()) {
            step.warn(msg!("spare-cells"), span);
        }
    }
}
