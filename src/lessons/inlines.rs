//! What is within a line: text, maths, facts and links.

use std::borrow::Cow;
use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Tag};

use super::computed::facts;
use super::dialects::{TextPiece, is_doubt_tag, pieces};
use super::links::take_width;
use super::reader::MarkdownReader;
use super::typography::typeset;
use crate::document::{Formula, Inline, Style};
use crate::problem::{Problem, Severity, msg};

impl MarkdownReader<'_, '_> {
    /// The inlines up to the end of the tag that is open.
    pub fn inlines(&mut self) -> Vec<Inline> {
        let content = self.line();
        self.events.next();
        content
    }

    /// The inlines up to the next event that is not one.
    pub fn line(&mut self) -> Vec<Inline> {
        self.line_within(0)
    }

    /// The same, or up to the tag that ends the doubt that was just opened.
    pub fn doubted_line(&mut self) -> Vec<Inline> {
        self.line_within(1)
    }

    /// A doubt within another adds nothing, so its tags are only counted.
    fn line_within(&mut self, mut open_doubts: usize) -> Vec<Inline> {
        let mut content = Vec::new();
        let mut open_styles = Vec::new();
        while let Some((event, span)) = self.events.next_if(|(event, _)| is_inline(event)) {
            match event {
                Event::InlineHtml(html) if open_doubts > 0 && is_doubt_tag(&html) => {
                    if html.starts_with("</") {
                        open_doubts -= 1;
                    } else {
                        open_doubts += 1;
                    }
                    if open_doubts == 0 {
                        break;
                    }
                }
                Event::InlineHtml(html) => {
                    self.inline_html(&html, span, &mut content, &mut open_styles)
                }
                event => self.inline(event, span, &mut content),
            }
        }

        self.report_open_styles(open_styles);
        self.finish_line(&mut content);
        content
    }

    pub fn finish_line(&self, content: &mut Vec<Inline>) {
        for index in 0..content.len() {
            // A link here is an image from elsewhere, and has no use for its width.
            if let [
                ..,
                Inline::Image(image) | Inline::Link(image),
                Inline::Text(text),
            ] = &mut content[..=index]
            {
                image.width = take_width(text);
            }

            if let Inline::Text(text) = &mut content[index] {
                if let Cow::Owned(typeset) = typeset(text, self.locale) {
                    *text = typeset;
                }
                text.shrink_to_fit();
            }
        }
        content.shrink_to_fit();
    }

    fn inline(&mut self, event: Event<'_>, span: Range<usize>, content: &mut Vec<Inline>) {
        match event {
            Event::Text(text) => {
                self.check_footnote(&text, span.start);
                self.check_comment(&text, span.start);
                self.text(&text, content);
            }
            // Kept, so that the first line of a note can be told from the rest. Renderers treat it
            // as a space.
            Event::SoftBreak => push_text(content, "\n"),
            Event::HardBreak => content.push(Inline::Break),
            Event::TaskListMarker(done) => push_text(content, if done { "☑ " } else { "☐ " }),
            Event::Code(code) => self.code(&code, span, content),
            Event::InlineMath(latex) => self.inline_maths(&latex, span, content),
            Event::DisplayMath(latex) => {
                let formula = Formula::typed(&latex, true, &self.body.part(span), false);
                content.push(Inline::Formula(formula));
            }
            Event::FootnoteReference(label) => content.push(Inline::Footnote(label.to_lowercase())),
            Event::Start(tag) => {
                content.extend(self.nested(span.clone(), |reader| reader.tagged(tag, span)));
            }
            _ => {}
        }
    }

    pub fn text(&self, text: &str, content: &mut Vec<Inline>) {
        if self.lifted.is_empty() {
            return push_text(content, text);
        }

        for piece in pieces(text, self.lifted) {
            match piece {
                TextPiece::Words(words) => push_text(content, words),
                TextPiece::Formula(lifted) => {
                    let formula =
                        Formula::typed(&lifted.latex, lifted.displayed, &lifted.location, true);
                    content.push(Inline::Formula(formula));
                }
            }
        }
    }

    /// The parser leaves the use of an undefined footnote as text, starting with a lone bracket.
    fn check_footnote(&mut self, text: &str, start: usize) {
        let (before, rest) = self.body.text().split_at(start);
        if text != "[" || before.ends_with('\\') {
            return;
        }

        if let Some(label) = footnote_label(rest) {
            let end = start + "[^]".len() + label.len();
            self.report(
                Problem::flaw(msg!("undefined-footnote", label = label)),
                start..end,
            );
        }
    }

    /// A comment that starts within a paragraph and outlasts it is text to the parser, starting
    /// with a lone `<`.
    fn check_comment(&mut self, text: &str, start: usize) {
        let (before, rest) = self.body.text().split_at(start);
        if text.starts_with('<') && rest.starts_with("<!--") && !before.ends_with('\\') {
            self.report(msg!("open-comment"), start..start + "<!--".len());
        }
    }

    /// Styled text, a link or an image.
    fn tagged(&mut self, tag: Tag<'_>, span: Range<usize>) -> Option<Inline> {
        let content = self.inlines();

        match tag {
            Tag::Link {
                link_type,
                dest_url,
                title,
                ..
            } => {
                let address = match link_type {
                    LinkType::Email => format!("mailto:{dest_url}"),
                    _ => dest_url.into_string(),
                };
                self.link(&address, title, content, span)
            }
            Tag::Image {
                dest_url, title, ..
            } => self.image(&dest_url, title, content, span),
            Tag::Strong => Some(Inline::Styled(Style::Strong, content)),
            Tag::Strikethrough => Some(Inline::Styled(Style::Struck, content)),
            _ => Some(Inline::Styled(Style::Emphasis, content)),
        }
    }

    fn code(&mut self, code: &str, span: Range<usize>, content: &mut Vec<Inline>) {
        if let Some(fact) = code.strip_prefix("= ")
            && !self.body.text()[span.clone()].starts_with("``")
        {
            match facts::state(fact, self.locale) {
                Ok(text) => push_text(content, &text),
                // It may be code after all, such as `= 0`.
                Err(problem) if problem.severity == Severity::Unreadable => {
                    self.report(problem.into_flaw(), span);
                    content.push(Inline::Code(code.to_owned()));
                }
                Err(problem) => self.report(problem, span),
            }
        } else {
            content.push(Inline::Code(code.to_owned()));
        }
    }

    /// Dollar signs beside a digit are prices, unless they hold LaTeX, as in `90$^\circ$`.
    fn inline_maths(&self, latex: &str, span: Range<usize>, content: &mut Vec<Inline>) {
        let text = self.body.text();
        let is_digit = |c: char| c.is_ascii_digit();
        let touches_digit =
            text[..span.start].ends_with(is_digit) || text[span.end..].starts_with(is_digit);

        if touches_digit && !latex.contains(['\\', '^', '_']) {
            return self.text(&format!("${latex}$"), content);
        }
        let formula = Formula::typed(latex, false, &self.body.part(span), touches_digit);
        content.push(Inline::Formula(formula));
    }
}

fn is_inline(event: &Event<'_>) -> bool {
    match event {
        Event::Start(tag) => matches!(
            tag,
            Tag::Emphasis | Tag::Strong | Tag::Strikethrough | Tag::Link { .. } | Tag::Image { .. }
        ),
        Event::End(_) | Event::Rule => false,
        _ => true,
    }
}

/// The label of the `[^label]` that the text starts with.
fn footnote_label(text: &str) -> Option<&str> {
    let rest = text.strip_prefix("[^")?;
    let (label, _) = rest[..rest.floor_char_boundary(100)].split_once(']')?;
    if label.is_empty() || label.contains(char::is_whitespace) {
        return None;
    }
    Some(label)
}

fn push_text(content: &mut Vec<Inline>, text: &str) {
    match content.last_mut() {
        Some(Inline::Text(before)) => *before += text,
        _ => content.push(Inline::Text(text.to_owned())),
    }
}
