//! Text, breaks, styles and maths.

use std::ops::Range;

use pulldown_cmark::{Event, Tag};

use super::marks::MARK_SIGNS;
use crate::document::{Formula, Inline, Style};
use crate::lessons::fences::find_sign;
use crate::lessons::markdown::reader::{BlockRole, Closer, MarkdownReader, SpanRole};
use crate::lessons::words::arithmetic::{
    are_delimiters_typed, is_punctuation_typed, is_set_difference, starts_lettered_part,
};

/// In bytes.
const LONGEST_SET: usize = 50;

impl MarkdownReader<'_> {
    /// Text that stands in a line just as it reads.
    pub fn line_text(&mut self, span: Range<usize>) {
        if !self.line.is_under_way && self.line.spans.is_empty() && span.start >= self.done {
            self.read_marker(span.start);
        }

        // The parser has dropped it.
        if let Some(before) = self.text[..span.start].strip_suffix('\\')
            && self.done == before.len()
            && is_set_difference(before, self.rest_of_line(span.start, LONGEST_SET))
        {
            self.push_text("\\", before.len());
        }
        self.typed_text(span);
    }

    /// Adds what is left of a stretch, with the signs and the marks that are in it.
    pub fn typed_text(&mut self, span: Range<usize>) {
        while !self.is_too_deep {
            let start = span.start.max(self.done);
            let sign = self
                .signs
                .front()
                .map(|next| next.span.start)
                .filter(|&at| at < span.end);
            let end = sign.unwrap_or(span.end).max(start);

            let words = &self.text[start..end];
            let mark = find_sign(words.as_bytes(), MARK_SIGNS).map(|length| start + length);
            self.done = mark.unwrap_or(end);
            self.push_text(&self.text[start..self.done], start);

            if let Some(at) = mark {
                self.read_mark(at);
                if self.done == at {
                    self.done += 1;
                    self.push_text(&self.text[at..=at], at);
                }
            } else if let Some(next) = self.signs.pop_front_if(|_| sign.is_some()) {
                self.take_sign(next);
            } else {
                return;
            }
        }
    }

    pub fn inline(&mut self, event: Event<'_>, span: Range<usize>) {
        if span.start < self.done {
            return;
        }

        match event {
            Event::Text(text) => self.changed_text(&text, span.clone()),
            Event::SoftBreak | Event::HardBreak => {
                self.line_break(event == Event::HardBreak, span.clone())
            }
            Event::TaskListMarker(done) => {
                self.push_text(if done { "☑ " } else { "☐ " }, span.start)
            }
            Event::Code(code) => self.inline_code(&code, span.clone()),
            Event::InlineHtml(html) => return self.inline_html(&html, span),
            Event::InlineMath(latex) => self.maths(&latex, false, span.clone()),
            Event::DisplayMath(latex) => self.maths(&latex, true, span.clone()),
            Event::FootnoteReference(label) => {
                self.push(Inline::Footnote(label.to_lowercase()), span.start)
            }
            _ => {}
        }
        self.done = self.done.max(span.end);
    }

    /// An entity, or a quotation mark or a dash that the parser has made typographic.
    fn changed_text(&mut self, text: &str, span: Range<usize>) {
        let (before, typed, after) = (
            &self.text[..span.start],
            &self.text[span.clone()],
            &self.text[span.end..],
        );
        let closes_quote =
            typed == "'" && self.line.has_open_quote && !after.starts_with(char::is_alphanumeric);
        if !closes_quote && is_punctuation_typed(before, typed, text, after) {
            return self.push_text(typed, span.start);
        }

        if closes_quote || text == "‘" {
            self.line.has_open_quote = !closes_quote;
        }
        self.push_text(text, span.start);
    }

    fn line_break(&mut self, is_hard: bool, span: Range<usize>) {
        let is_title = matches!(&self.top().role, BlockRole::Note(callout) if callout.awaits_title);
        if is_title && self.line.spans.is_empty() {
            return self.end_line();
        }

        let next_line = self.text[span.end..].trim_start_matches([' ', '\t', '>']);
        if is_hard || (self.line.start.is_some() && starts_lettered_part(next_line)) {
            self.push(Inline::Break, span.start);
        } else {
            // It is kept, so that a lead-in can be told by its line. Renderers treat it as a space.
            self.push_text("\n", span.start);
        }
        self.line.is_under_way = false;
    }

    /// Dollar signs beside a digit are prices, unless they hold LaTeX, as in `90$^\circ$`.
    fn maths(&mut self, latex: &str, displayed: bool, span: Range<usize>) {
        let is_digit = |c: char| c.is_ascii_digit();
        let touches_digit = self.text[..span.start].ends_with(is_digit)
            || self.text[span.end..].starts_with(is_digit);
        let may_be_prices = touches_digit && !displayed;

        let holds_sign = self
            .signs
            .front()
            .is_some_and(|next| next.span.start < span.end)
            && self.text[span.clone()] != self.covered[span.clone()];
        if holds_sign {
            self.typed_text(span);
        } else if may_be_prices && !latex.contains(['\\', '^', '_']) {
            self.push_text(&format!("${latex}$"), span.start);
        } else {
            let formula = Formula::typed(
                latex,
                displayed,
                &self.body.part(span.clone()),
                may_be_prices,
            );
            self.push(Inline::Formula(formula), span.start);
        }
    }

    pub fn start_inline(&mut self, tag: Tag<'_>, span: Range<usize>) {
        let (style, width) = match tag {
            Tag::Emphasis => (Style::Emphasis, 1),
            Tag::Strong => (Style::Strong, 2),
            Tag::Strikethrough => (
                Style::Struck,
                if self.text[span.start..].starts_with("~~") {
                    2
                } else {
                    1
                },
            ),
            link => return self.start_link(link, span),
        };

        // The bars round a cell are not those of `|a|*|b|`.
        let top = self.top();
        let within = match (&top.role, &top.closer) {
            (BlockRole::Cell, Closer::Parser) => {
                top.span.start.min(span.start)..top.span.end.max(span.end)
            }
            _ => 0..self.text.len(),
        };
        let inside = span.start - within.start..span.end - within.start;

        if span.start < self.done || are_delimiters_typed(&self.covered[within], inside, width) {
            self.line.delimiters.push(Some(width));
            self.typed_text(span.start..span.start + width);
        } else {
            self.line.delimiters.push(None);
            self.open_span(SpanRole::Style(style), Closer::Parser, span);
        }
    }

    pub fn end_inline(&mut self, span: Range<usize>) {
        match self.line.delimiters.pop().flatten() {
            Some(width) => self.typed_text(span.end - width..span.end),
            None => {
                self.done = self.done.max(span.end);
                self.close_span(&Closer::Parser);
            }
        }
    }
}
