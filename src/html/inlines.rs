//! What is within a line, as HTML.

use std::collections::HashSet;

use super::markup::{Markup, encoded};
use crate::document::{Footnote, ImageWidth, Inline, Link, Style, Target, readable_text};

/// The longest text between brackets that is taken for the name of a square.
const LONGEST_NAME: usize = 15;

pub struct InlineWriter<'a> {
    route: &'a str,
    root: &'a str,
    footnotes: &'a [Footnote],
    footnotes_used: HashSet<usize>,
}

impl<'a> InlineWriter<'a> {
    pub fn new(route: &'a str, root: &'a str, footnotes: &'a [Footnote]) -> Self {
        Self {
            route,
            root,
            footnotes,
            footnotes_used: HashSet::new(),
        }
    }

    pub fn markup(&mut self, inlines: &[Inline]) -> Markup {
        let mut out = Markup::default();
        self.write(inlines, &mut out);
        out
    }

    /// A browser may end a line on either side of a formula, even before a comma. So a formula is
    /// tied to the characters that touch it, and the rules for text then hold the rest.
    pub fn write(&mut self, inlines: &[Inline], out: &mut Markup) {
        let (mut before, mut after) = ("", "");
        for (index, inline) in inlines.iter().enumerate() {
            let next = inlines.get(index + 1);
            if let Inline::Text(text) = inline {
                let text = &text[std::mem::take(&mut after).len()..];
                if next.is_some_and(is_inline_formula) {
                    before = touching_end(text);
                }
                write_prose(&text[..text.len() - before.len()], out);
                continue;
            }

            after = match next {
                Some(Inline::Text(text)) if is_inline_formula(inline) => touching_start(text),
                _ => "",
            };
            if before.is_empty() && after.is_empty() {
                self.write_one(inline, out);
            } else {
                out.element("span", &[("class", "whole")], |out| {
                    out.text(before);
                    self.write_one(inline, out);
                    out.text(after);
                });
                before = "";
            }
        }
    }

    fn write_one(&mut self, inline: &Inline, out: &mut Markup) {
        match inline {
            Inline::Text(text) => write_prose(text, out),
            Inline::Code(code) => out.element("code", &[], |out| out.text(code)),
            Inline::Formula(formula) => out.append(&Markup::trusted(&formula.mathml)),
            Inline::Styled(Style::Plain, content) => self.write(content, out),
            Inline::Styled(style, content) => {
                out.element(tag_of(*style), &[], |out| self.write(content, out))
            }
            Inline::InDoubt(_, content) => out.element("span", &[("class", "withheld")], |out| {
                self.write(content, out)
            }),
            Inline::Link(link) => self.link(link, out),
            Inline::Image(link) => self.image(link, out),
            Inline::Break => out.void("br", &[]),
            Inline::Footnote(label) => self.footnote_mark(label, out),
        }
    }

    fn link(&mut self, link: &Link, out: &mut Markup) {
        let address = self.address(&link.target);
        let mut attributes = vec![("href", address.as_str())];
        if !link.title.is_empty() {
            attributes.push(("title", &link.title));
        }
        out.element("a", &attributes, |out| self.write(&link.content, out));
    }

    fn image(&self, link: &Link, out: &mut Markup) {
        let address = self.address(&link.target);
        let alt = readable_text(&link.content);
        let width = link.width.map(|width| match width {
            ImageWidth::Pixels(pixels) => format!("width:{pixels}px"),
            ImageWidth::Percent(percent) => format!("width:{percent}%"),
        });

        let mut attributes = vec![("src", address.as_str())];
        if !link.title.is_empty() {
            attributes.push(("title", &link.title));
        }
        attributes.push(("alt", &alt));
        if let Some(width) = &width {
            attributes.push(("style", width));
        }
        out.void("img", &attributes);
    }

    fn address(&self, target: &Target) -> String {
        let root = self.root;
        match target {
            Target::Outside(address) => address.clone(),
            Target::Page { route, anchor } if anchor.is_empty() => format!("{root}{route}"),
            Target::Page { route, anchor } if route == self.route => {
                format!("#{}", encoded(anchor))
            }
            Target::Page { route, anchor } => format!("{root}{route}#{}", encoded(anchor)),
            Target::File { route } => format!("{root}{}", encoded(route)),
            Target::Unresolved { .. } => String::new(),
        }
    }

    fn footnote_mark(&mut self, label: &str, out: &mut Markup) {
        let Some(index) = self
            .footnotes
            .iter()
            .position(|footnote| footnote.label == label)
        else {
            return;
        };
        let number = index + 1;
        let id = format!("_mark-{number}");
        let address = format!("#_note-{number}");

        // The way back from a footnote leads to its first use.
        let mut attributes = Vec::new();
        if self.footnotes_used.insert(number) {
            attributes.push(("id", id.as_str()));
        }
        attributes.push(("href", &address));
        out.element("sup", &[("class", "note-mark")], |out| {
            out.element("a", &attributes, |out| out.text(&number.to_string()));
        });
    }
}

/// Whether it is a formula within a line, perhaps in bold or italics, and nothing more.
fn is_inline_formula(inline: &Inline) -> bool {
    match inline {
        Inline::Formula(formula) => !formula.displayed,
        Inline::Styled(_, content) => content.len() == 1 && is_inline_formula(&content[0]),
        _ => false,
    }
}

/// The first character, unless it is a space at which a line may end.
fn touching_start(text: &str) -> &str {
    let first = text.chars().next().filter(|c| !c.is_ascii_whitespace());
    &text[..first.map_or(0, char::len_utf8)]
}

/// The last character, unless it is a space at which a line may end.
fn touching_end(text: &str) -> &str {
    let last = text.chars().last().filter(|c| !c.is_ascii_whitespace());
    &text[text.len() - last.map_or(0, char::len_utf8)..]
}

fn tag_of(style: Style) -> &'static str {
    match style {
        Style::Plain => "span",
        Style::Emphasis => "em",
        Style::Strong => "strong",
        Style::Struck => "del",
        Style::Underlined => "u",
        Style::Marked => "mark",
        Style::Lowered => "sub",
        Style::Raised => "sup",
    }
}

pub(super) fn prose(text: &str) -> Markup {
    let mut out = Markup::default();
    write_prose(text, &mut out);
    out
}

/// Text in which the name of a square is never split between lines.
fn write_prose(text: &str, out: &mut Markup) {
    let mut written = 0;
    for start in memchr::memchr_iter(b'(', text.as_bytes()) {
        if let Some(name) = square_name(&text[start..]) {
            out.text(&text[written..start]);
            out.element("span", &[("class", "whole")], |out| out.text(name));
            written = start + name.len();
        }
    }
    out.text(&text[written..]);
}

/// The numbers in brackets, such as `(6, 4)`, that start some text.
fn square_name(text: &str) -> Option<&str> {
    let end = text
        .bytes()
        .take(LONGEST_NAME + 2)
        .position(|byte| byte == b')')?;
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    text[1..end]
        .split(", ")
        .all(is_number)
        .then_some(&text[..=end])
}
