//! Marks within a line that the parser takes for text: attributes, highlights, and those of other
//! tools. What may hide some words puts them in doubt. Any other that is not ours is reported.

use std::ops::Range;

use super::links::width_of;
use crate::document::{Inline, Style};
use crate::lessons::doubts::marked_up;
use crate::lessons::fences::Sign;
use crate::lessons::markdown::reader::{Closer, MarkdownReader, SpanRole};
use crate::lessons::words::attributes::{Attribute, are_understood, has_class, is_attribute_list};
use crate::problem::{Problem, msg};

/// In bytes.
const LONGEST: usize = 300;

/// What opens and closes the marks of other tools' extensions, which print as typed.
const FOREIGN: [(&str, &str); 6] = [
    ("^^", "^^"),
    ("++", "++"),
    ("{--", "--}"),
    ("{~~", "~~}"),
    ("^[", "]"),
    ("*[", "]:"),
];

/// Every mark starts with one of these.
pub(super) const MARK_SIGNS: &[u8; 13] = b"{[]=|:%^+*\\$<";

impl<'a> MarkdownReader<'a> {
    pub fn read_mark(&mut self, at: usize) {
        let before = &self.text[..at];
        // Most are a colon, or a sign in a sum.
        let is_spaced = self
            .text
            .as_bytes()
            .get(at + 1)
            .is_none_or(u8::is_ascii_whitespace);
        if before.ends_with('\\') || (is_spaced && !self.text[at..].starts_with(['{', '%'])) {
            return;
        }

        let rest = self.rest_of_line(at, LONGEST);
        if let Some((length, closer)) = hiding_mark(before, rest) {
            self.open_doubt(Closer::Sign(at), at..at + length, false);
            let end = if closer {
                at + length
            } else {
                self.text[at..]
                    .find('\n')
                    .map_or(self.text.len(), |end| at + end)
            };
            return self.expect(end..end, Sign::Closes(at));
        }

        if let Some(list) = attributes_at(rest) {
            self.attributes(list, at..at + rest.find('}').unwrap_or(0) + 1);
        } else if let Some((inside, list)) = bracketed_span(rest) {
            let closer = at + 1 + inside.len();
            let end = closer + self.text[closer..].find('}').unwrap_or(0) + 1;
            let role = if are_understood(list) {
                SpanRole::Style(Style::Plain)
            } else {
                SpanRole::Doubt {
                    warning: marked_up(&self.body.part(at..end)),
                    outlasts: false,
                }
            };
            self.enclose(role, at..at + 1, closer..end);
        } else if let Some(inside) = highlight(before, rest) {
            let closer = at + 2 + inside.len();
            self.enclose(
                SpanRole::Style(Style::Marked),
                at..at + 2,
                closer..closer + 2,
            );
        } else if is_paragraph_name(before, rest) {
            self.done = at + rest.len();
        } else {
            self.report_mark(before, rest, at);
        }
    }

    fn enclose(&mut self, role: SpanRole, opening: Range<usize>, closing: Range<usize>) {
        self.done = opening.end;
        self.expect(closing, Sign::Closes(opening.start));
        self.open_span(role, Closer::Sign(opening.start), opening);
    }

    /// Tools differ on how much of what is before them they go with, so but for a link's they go
    /// with all of the paragraph, the item or the cell.
    fn attributes(&mut self, list: &'a str, span: Range<usize>) {
        if let Some(id) = Attribute::all_in(list).find(|found| found.key == "id") {
            self.mark_place(id.value, span.clone());
        }
        let doubt = (!are_understood(list)).then(|| marked_up(&self.body.part(span.clone())));

        if span.start == self.line.link_end
            && let Some(last) = self.line.innermost().last_mut()
        {
            // A link here is an image from elsewhere, and has no use for its width.
            if let Inline::Image(image) = last {
                image.width = width_in(list).and_then(width_of).or(image.width);
            }
            if let Some(warning) = doubt {
                *last = Inline::InDoubt(warning, vec![std::mem::replace(last, Inline::Break)]);
            }
        } else if !has_class(list) && !self.text[span.clone()].starts_with("{:") {
            return;
        } else if let Some(warning) = doubt {
            self.line.doubt.get_or_insert(warning);
        } else {
            self.warn(msg!("attributes-unused"), span.clone());
        }
        self.done = span.end;
    }

    /// What prints as typed, although its author may have meant something else.
    fn report_mark(&mut self, before: &str, rest: &str, at: usize) {
        if let Some(length) = foreign_mark(before, rest) {
            self.warn(msg!("foreign-marks"), at..at + length);
        } else if let Some(sign) = ["\\begin{", "\\frac", "$$"]
            .iter()
            .find(|sign| rest.starts_with(**sign))
        {
            self.warn(msg!("maths-as-text"), at..at + sign.len());
        } else if rest.starts_with("<--") && before.ends_with("--8") {
            self.warn(msg!("foreign-include"), at - "--8".len()..at + rest.len());
        } else if rest.starts_with("<!--") {
            // A comment that starts within a paragraph and outlasts it is text to the parser.
            self.report(msg!("open-comment"), at..at + "<!--".len());
        } else if let Some(label) = footnote_label(rest) {
            self.report(
                Problem::flaw(msg!("undefined-footnote", label = label)),
                at..at + "[^]".len() + label.len(),
            );
        } else if let Some(address) = spaced_address(rest) {
            self.warn(msg!("spaced-address"), at + 2..at + 2 + address.len());
        }
    }
}

fn is_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "-_:".contains(c))
}

/// The length of a role, a directive, a spoiler or a comment, and whether that is all of it. If not,
/// it goes on to the end of its line.
fn hiding_mark(before: &str, rest: &str) -> Option<(usize, bool)> {
    let named = |opening: char, closing: &str, end: char| {
        let (name, after) = rest.strip_prefix(opening)?.split_once(closing)?;
        let length = after
            .find(end)
            .map(|length| rest.len() - after.len() + length + 1);
        is_name(name).then_some((length.unwrap_or(rest.len()), length.is_some()))
    };

    match rest.as_bytes() {
        [b'{', ..] => named('{', "}`", '`'),
        [b':', ..] if !before.ends_with(char::is_alphanumeric) => named(':', "[", ']'),
        [b'|', b'|', ..] => {
            // "AB || CD and EF || GH" are parallel lines, and round a letter or two they are a vector's length.
            let (inside, _) = rest[2..].split_once("||")?;
            let is_length = inside.len() <= 2 && !inside.starts_with(|c: char| c.is_ascii_digit());
            let opens = !before.ends_with(char::is_alphanumeric) && inside.trim() == inside;
            (opens && !inside.contains('|') && !is_length).then_some((inside.len() + 4, true))
        }
        [b'%', b'%', next, ..] if next.is_ascii_alphabetic() => Some((rest.len(), false)),
        [b'%', b' ', ..] if before.ends_with('\n') => Some((rest.len(), false)),
        _ => None,
    }
}

/// What is between the braces that some text starts with, if that is attributes.
fn attributes_at(text: &str) -> Option<&str> {
    let (list, _) = text.strip_prefix('{')?.split_once('}')?;
    let list = list.trim_start_matches(':').trim();
    is_attribute_list(list).then_some(list)
}

/// The words and the attributes of `[some words]{.class}`.
fn bracketed_span(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?;
    let mut depth = 1;
    let end = inside.find(|c| {
        depth += i32::from(c == '[') - i32::from(c == ']');
        depth == 0
    })?;
    Some((&inside[..end], attributes_at(&inside[end + 1..])?))
}

fn width_in(list: &str) -> Option<&str> {
    Attribute::all_in(list).find_map(|found| match found.key {
        "width" => Some(found.value),
        "style" => found
            .value
            .split(';')
            .find_map(|rule| rule.trim().strip_prefix("width:")),
        _ => None,
    })
}

/// The words of `==marked words==`.
fn highlight<'t>(before: &str, text: &'t str) -> Option<&'t str> {
    let (inside, after) = text.strip_prefix("==")?.split_once("==")?;
    let is_part = |c: char| c.is_alphanumeric() || c == '=';
    let is_apart = !before.ends_with(is_part) && !after.starts_with(is_part);
    (is_apart && !inside.is_empty() && inside.trim() == inside && !inside.starts_with('='))
        .then_some(inside)
}

/// The `^a1b2c3` or `^block-id` by which Obsidian links to a paragraph, but not the power in `x ^n-12`.
fn is_paragraph_name(before: &str, text: &str) -> bool {
    let Some(name) = text
        .trim_end()
        .strip_prefix('^')
        .filter(|_| before.ends_with([' ', '\n']))
    else {
        return false;
    };
    let is_long = |part: &str| part.len() >= 4 && part.contains(|c: char| c.is_ascii_alphabetic());
    name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') && name.split('-').any(is_long)
}

/// The length of a mark such as `++ctrl++`, `^[a note]`, `:smile:`, or a link by a name that is not defined.
fn foreign_mark(before: &str, text: &str) -> Option<usize> {
    let between =
        |opening: &str, closing: &str| Some(text.strip_prefix(opening)?.split_once(closing)?.0);
    let is_words =
        |inside: &&str| inside.starts_with(char::is_alphabetic) && inside.trim() == *inside;
    let is_label = |inside: &&str| {
        inside.len() > 2
            && is_words(inside)
            && inside
                .chars()
                .all(|c| c.is_ascii_lowercase() || "_-".contains(c))
    };

    let emoji = between(":", ":").filter(|inside| before.ends_with(' ') && is_label(inside));
    let link = between("][", "]").filter(is_label);
    let other = FOREIGN.iter().find_map(|(opening, closing)| {
        let inside = between(opening, closing).filter(is_words)?;
        Some(opening.len() + inside.len() + closing.len())
    });
    other
        .or(emoji.map(|name| name.len() + 2))
        .or(link.map(|name| name.len() + 3))
}

/// The parser leaves the use of a footnote that is not defined as text.
fn footnote_label(text: &str) -> Option<&str> {
    let (label, _) = text.strip_prefix("[^")?.split_once(']')?;
    (!label.is_empty() && !label.contains(char::is_whitespace)).then_some(label)
}

/// The name of a file, with a space in it, where the address of a link would be.
fn spaced_address(text: &str) -> Option<&str> {
    let (inside, _) = text.strip_prefix("](")?.split_once(')')?;
    let address = inside.split(" \"").next()?.split(" '").next()?.trim_end();
    let address = address.trim_end_matches(['"', '\'']);
    let (_, ending) = address.rsplit_once('.')?;
    let is_ending =
        (2..=4).contains(&ending.len()) && ending.chars().all(|c| c.is_ascii_alphabetic());
    (address.contains(' ') && is_ending).then_some(address)
}
