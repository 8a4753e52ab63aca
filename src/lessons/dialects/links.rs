//! Wiki links, bare addresses, and Obsidian's other marks within a line.

use std::ops::Range;

use linkify::{LinkFinder, LinkKind};

use super::lines::SourceLine;
use super::step::Step;
use crate::problem::msg;

/// It starts an address in another tool's form, which may be a bare name and so is looked for in the
/// whole folder. Unicode keeps this character for a program's own use.
pub const GUESSED: char = '\u{FDD2}';

const LONGEST_LINK: usize = 500;

/// What asks for a table of contents, which every page has here.
const CONTENTS: [&str; 4] = ["[TOC]", "[toc]", "[[toc]]", "[[_TOC_]]"];

pub(super) fn translate(step: &mut Step<'_>) {
    for start in step.find("[[") {
        wiki_link(step, start);
    }
    for sign in CONTENTS {
        for start in step.find(sign) {
            if SourceLine::at(step.text, start).content.trim() == sign {
                step.remove(start..start + sign.len());
            }
        }
    }

    if step.has_any(&["://", "www.", "@"]) {
        bare_addresses(step);
    }
    highlights(step);
    paragraph_marks(step);
}

/// An address as it stands in the brackets of a link.
pub(super) fn guessed(address: &str) -> String {
    let address = address.trim().replace(['\n', '\t'], "");
    format!("<{GUESSED}{}>", escaped(&address))
}

/// Text that markdown leaves as it is.
pub(super) fn escaped(text: &str) -> String {
    let mut result = String::new();
    for c in text.chars() {
        if "\\`*_[]<>&|$\"".contains(c) {
            result.push('\\');
        }
        result.push(if c == '\n' { ' ' } else { c });
    }
    result
}

/// An image, with its width if it has one.
pub(super) fn image(address: &str, words: &str, width: Option<&str>) -> String {
    let width = width.map(|width| format!("{{width={}}}", width.trim()));
    format!(
        "![{}]({}){}",
        escaped(words),
        guessed(address),
        width.unwrap_or_default()
    )
}

/// `[[Page#Heading|words]]`, or `![[picture.png|200]]`.
fn wiki_link(step: &mut Step<'_>, start: usize) {
    let rest = &step.text[start + 2..];
    let line = rest[..rest.floor_char_boundary(LONGEST_LINK)]
        .lines()
        .next()
        .unwrap_or_default();
    let Some((inside, after)) = line.split_once("]]") else {
        return;
    };
    let (target, label) = inside.split_once('|').unwrap_or((inside, ""));
    let target = target.trim_end_matches('\\').trim();

    // `[[1, n]]` is a range of numbers, and `[[1]](address)` a link whose words are in brackets.
    let is_range =
        target.contains([',', ';']) && !target.split([',', ';', ' ']).any(|word| word.len() > 3);
    let is_contents = CONTENTS.contains(&&step.text[start..start + inside.len() + 4]);
    if target.is_empty()
        || inside.contains(['[', ']'])
        || after.starts_with('(')
        || is_range
        || is_contents
        || !step.regions().is_prose(start)
    {
        return;
    }

    let is_embedded = step.text[..start].ends_with('!');
    let span = start - usize::from(is_embedded)..start + inside.len() + 4;
    if is_embedded && is_picture(target) {
        let width = label
            .split('x')
            .next()
            .filter(|width| width.parse::<u32>().is_ok());
        let words = if width.is_some() { "" } else { label };
        return step.replace(span, image(target, words, width));
    }

    if is_embedded {
        step.warn(msg!("embed-as-link"), span.clone());
    }
    // A mark on a paragraph has no anchor here, so its page will do.
    let (target, _) = target.split_once("#^").unwrap_or((target, ""));
    let words = match label.trim() {
        "" => escaped(&target.trim_start_matches('#').replace('#', " > ")),
        label => label.to_owned(),
    };
    step.replace(
        span,
        format!("[{words}]({})", guessed(&target.replace('%', "%25"))),
    );
}

fn is_picture(name: &str) -> bool {
    let ending = name.rsplit('.').next().unwrap_or_default().to_lowercase();
    [
        "png", "jpg", "jpeg", "gif", "svg", "webp", "bmp", "tif", "tiff",
    ]
    .contains(&ending.as_str())
}

fn bare_addresses(step: &mut Step<'_>) {
    let mut finder = LinkFinder::new();
    finder.url_must_have_scheme(false);

    for link in finder.links(step.text) {
        // French puts its closing marks after a space that does not break.
        let typed = link
            .as_str()
            .split(['\u{A0}', '\u{202F}', '»', '”', '’', '…'])
            .next();
        let typed = typed.unwrap_or_default();
        let scheme = match link.kind() {
            LinkKind::Email => "mailto:",
            _ if typed.starts_with("www.") => "https://",
            _ if typed.starts_with("http://") || typed.starts_with("https://") => "",
            _ => continue,
        };

        let span = link.start()..link.start() + typed.len();
        if is_all_prose(step, &span) {
            let typed = &typed.replace('\\', "");
            let address = escaped(&format!("{scheme}{typed}"));
            let link = if scheme.is_empty() {
                format!("<{typed}>")
            } else {
                format!("[{}](<{address}>)", escaped(typed))
            };
            step.replace(span, link);
        }
    }
}

fn is_all_prose(step: &Step<'_>, span: &Range<usize>) -> bool {
    let regions = step.regions();
    regions.is_prose(span.start) && regions.is_prose(span.end - 1)
}

/// `==marked words==`.
fn highlights(step: &mut Step<'_>) {
    let text = step.text;
    let signs = step.find("==");

    let mut done = 0;
    for (&start, &end) in signs.iter().zip(signs.iter().skip(1)) {
        let inside = &text[start + 2..end];
        let is_apart = |c: char| !c.is_alphanumeric() && c != '=';
        let is_highlight = !inside.is_empty()
            && inside.trim() == inside
            && !inside.contains('\n')
            && text[..start].chars().next_back().is_none_or(is_apart)
            && text[end + 2..].chars().next().is_none_or(is_apart);

        if start >= done && is_highlight && is_all_prose(step, &(start..end + 2)) {
            step.replace(start..start + 2, "<mark>");
            step.replace(end..end + 2, "</mark>");
            done = end + 2;
        }
    }
}

/// The `^a1b2c3` by which Obsidian links to a paragraph.
fn paragraph_marks(step: &mut Step<'_>) {
    for start in step.find(" ^") {
        let mark = step.text[start + 2..].lines().next().unwrap_or_default();
        if mark.len() == 6
            && mark.chars().all(|c| c.is_ascii_alphanumeric())
            && step.regions().is_prose(start)
        {
            step.remove(start..start + 2 + mark.len());
        }
    }
}
