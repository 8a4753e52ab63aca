//! The line that is being read, and the spans that are open within it.

use std::borrow::Cow;
use std::mem::take;
use std::ops::Range;

use super::reader::{BlockFrame, BlockRole, Closer, DEEPEST, InlineSpan, MarkdownReader, SpanRole};
use crate::document::{Block, Inline, Style};
use crate::lessons::words::typography::typeset;
use crate::problem::Problem;

impl MarkdownReader<'_> {
    /// `at` is where it was typed.
    pub fn push(&mut self, inline: Inline, at: usize) {
        if let Inline::Text(text) = &inline {
            return self.push_text(text, at);
        }
        self.line.start.get_or_insert(at);
        self.line.is_under_way = true;
        self.line.content.push(inline);
    }

    pub fn push_text(&mut self, text: &str, at: usize) {
        let is_first = self.line.start.is_none();
        let text = if is_first {
            text.trim_start_matches([' ', '\t', '\n'])
        } else {
            text
        };
        if text.is_empty() {
            return;
        }

        self.line.start.get_or_insert(at);
        self.line.is_under_way = true;
        match self.line.innermost().last_mut() {
            Some(Inline::Text(before)) => *before += text,
            _ => self.line.content.push(Inline::Text(text.to_owned())),
        }
    }

    pub fn open_span(&mut self, role: SpanRole, closer: Closer, span: Range<usize>) {
        if self.line.spans.len() >= DEEPEST {
            return self.refuse_depth(span);
        }

        self.line.spans.push(InlineSpan {
            role,
            closer,
            start: self.line.content.len(),
            is_over: false,
        });
    }

    /// Says whether one waits for this. If one of the parser's is open within it, it ends with that.
    pub fn close_span(&mut self, closer: &Closer) -> bool {
        let spans = &mut self.line.spans;
        let Some(index) = spans
            .iter()
            .rposition(|span| span.closer == *closer && !span.is_over)
        else {
            return false;
        };
        spans[index].is_over = true;

        let is_held = |span: &InlineSpan| span.closer == Closer::Parser && !span.is_over;
        let free = spans.iter().rposition(is_held).map_or(0, |last| last + 1);
        if let Some(first) = spans[free..].iter().position(|span| span.is_over) {
            for doubt in self.close_spans_from(free + first) {
                self.reopen(doubt);
            }
        }
        true
    }

    /// Returns the doubts among them whose own end has not come yet.
    fn close_spans_from(&mut self, first: usize) -> Vec<(SpanRole, Closer)> {
        let mut going_on = Vec::new();
        while self.line.spans.len() > first
            && let Some(InlineSpan {
                role,
                closer,
                start,
                is_over,
            }) = self.line.spans.pop()
        {
            match (&role, closer) {
                _ if is_over => {}
                (SpanRole::Doubt { warning, outlasts }, closer) => {
                    going_on.insert(
                        0,
                        (
                            SpanRole::Doubt {
                                warning: warning.clone(),
                                outlasts: *outlasts,
                            },
                            closer,
                        ),
                    );
                }
                (_, Closer::Tag(name)) => *self.top().wrappers.entry(name).or_default() += 1,
                _ => {}
            }

            let inside = self.line.content.split_off(start);
            self.finish_span(role, inside);
        }
        going_on
    }

    fn reopen(&mut self, (role, closer): (SpanRole, Closer)) {
        self.open_span(role, closer, self.done..self.done);
    }

    fn finish_span(&mut self, role: SpanRole, inside: Vec<Inline>) {
        let at = self.done;
        let inline = match role {
            SpanRole::Link(link) => self.link(link, self.typeset(inside)),
            SpanRole::Style(style) if style != Style::Plain && !is_blank(&inside) => {
                Some(Inline::Styled(style, self.typeset(inside)))
            }
            SpanRole::Doubt { warning, .. } if !is_blank(&inside) => {
                Some(Inline::InDoubt(warning, self.typeset(inside)))
            }
            _ => return inside.into_iter().for_each(|inline| self.push(inline, at)),
        };
        inline.into_iter().for_each(|inline| self.push(inline, at));
    }

    pub fn open_doubt_warning(&self) -> Option<Problem> {
        self.line.spans.iter().find_map(|span| match &span.role {
            SpanRole::Doubt { warning, .. } => Some(warning.clone()),
            _ => None,
        })
    }

    pub fn is_in_link(&self) -> bool {
        self.line
            .spans
            .iter()
            .any(|span| matches!(span.role, SpanRole::Link(_)))
    }

    /// Where no block can start, a space has to do.
    pub fn end_paragraph(&mut self) {
        if self.is_for_words_only() {
            self.push_text(" ", self.done);
        } else {
            self.end_line();
        }
    }

    /// Makes a paragraph of the line. A doubt that outlasts it goes on round the blocks that follow.
    pub fn end_line(&mut self) {
        let going_on = self.close_spans_from(0);
        trim_end(&mut self.line.content);
        let mut content = self.line.content.split_off(0);
        let doubt = self.line.doubt.take();
        self.line.is_under_way = false;
        self.line.has_open_quote = false;

        if let Some(start) = self.line.start.take() {
            content = self.typeset(content);
            if let Some(warning) = doubt {
                content = vec![Inline::InDoubt(warning, content)];
            }
            self.add_line(content, start..self.done.max(start));
        }
        if let BlockRole::Note(callout) = &mut self.top().role {
            callout.awaits_title = false;
        }

        for (role, closer) in going_on {
            let holds_blocks = matches!(
                self.top().role,
                BlockRole::Plain | BlockRole::Note(_) | BlockRole::Item | BlockRole::Footnote(_)
            );
            match role {
                SpanRole::Doubt {
                    outlasts: false, ..
                } => {}
                SpanRole::Doubt { warning, .. } if holds_blocks => {
                    let start = warning
                        .location
                        .as_ref()
                        .map_or(0, |place| place.span.start - self.body.span.start);
                    let mut frame = BlockFrame::new(BlockRole::Plain, closer, start..start);
                    frame.doubt = Some(warning);
                    self.push_frame(frame);
                }
                role => self.reopen((role, closer)),
            }
        }
    }

    /// A displayed formula is a block of its own.
    fn add_line(&mut self, content: Vec<Inline>, span: Range<usize>) {
        let is_displayed =
            |inline: &Inline| matches!(inline, Inline::Formula(formula) if formula.displayed);
        if !content.iter().any(is_displayed) || self.is_for_words_only() {
            return self.add_words(content, span);
        }

        let mut words = Vec::new();
        for inline in content {
            match inline {
                Inline::Formula(formula) if formula.displayed => {
                    self.add_words(take(&mut words), span.clone());
                    self.add(Block::Formula(formula), span.clone());
                }
                inline => words.push(inline),
            }
        }
        self.add_words(words, span);
    }

    fn add_words(&mut self, words: Vec<Inline>, span: Range<usize>) {
        if let BlockRole::Note(callout) = &mut self.top().role
            && take(&mut callout.awaits_title)
        {
            callout.title = words;
        } else if !is_blank(&words) {
            self.add(Block::Paragraph(words), span);
        }
    }

    fn typeset(&self, mut content: Vec<Inline>) -> Vec<Inline> {
        for inline in &mut content {
            if let Inline::Text(text) = inline {
                if let Cow::Owned(typeset) = typeset(text, self.computer.lang()) {
                    *text = typeset;
                }
                text.shrink_to_fit();
            }
        }
        content
    }
}

fn trim_end(content: &mut Vec<Inline>) {
    while let Some(last) = content.last_mut() {
        match last {
            Inline::Break => {}
            Inline::Text(text) => {
                text.truncate(text.trim_end_matches([' ', '\t', '\n']).len());
                if !text.is_empty() {
                    return;
                }
            }
            _ => return,
        }
        content.pop();
    }
}

fn is_blank(content: &[Inline]) -> bool {
    content
        .iter()
        .all(|inline| matches!(inline, Inline::Text(text) if text.trim().is_empty()))
}
