//! Code: within a line, where it may be a fact, and in blocks, which may be computed.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event};

use super::notes::is_secret_marker;
use super::reader::{BlockRole, CalloutKind, MOST_INNER_PARSERS, MarkdownReader, PlacedEvent};
use crate::document::{Block, Excerpt, Formula, Inline, Readers};
use crate::lessons::doubts::marked_up;
use crate::lessons::words::attributes::are_understood;
use crate::problem::{Severity, msg};

/// Blocks that other tools draw or run.
const DRAWN_ELSEWHERE: [&str; 8] = [
    "mermaid", "plantuml", "graphviz", "tikz", "dataview", "geogebra", "desmos", "chart",
];

impl MarkdownReader<'_> {
    /// The lines of a block without their margins, from the text as it was typed or as it is covered.
    pub fn gathered<'t>(
        &self,
        from: &str,
        pieces: impl IntoIterator<Item = impl std::borrow::Borrow<PlacedEvent<'t>>>,
        span: Range<usize>,
    ) -> Excerpt {
        let mut excerpt = Excerpt::new(self.body.part(span));
        for piece in pieces {
            let PlacedEvent {
                event,
                span,
                is_verbatim,
            } = piece.borrow();
            match event {
                _ if *is_verbatim => {
                    excerpt.push(&from[span.clone()], self.body.span.start + span.start)
                }
                Event::Text(text) | Event::Html(text) => {
                    excerpt.push(text, self.body.span.start + span.start)
                }
                _ => {}
            }
        }
        excerpt
    }

    pub fn code_block(
        &mut self,
        kind: &CodeBlockKind<'_>,
        pieces: Vec<PlacedEvent<'_>>,
        span: Range<usize>,
    ) {
        self.end_line();
        if span.start < self.done {
            return;
        }

        let code = self.gathered(self.text, &pieces, span.clone());
        let info = match kind {
            CodeBlockKind::Fenced(info) => info.trim(),
            CodeBlockKind::Indented if self.is_misindented(&code) => {
                return self.read_excerpt(&self.gathered(self.covered, pieces, span), false);
            }
            CodeBlockKind::Indented => "",
        };
        self.drop_signs(span.end);

        let (language, attributes) = info.split_once(char::is_whitespace).unwrap_or((info, ""));
        if matches!(language, "math" | "{math}") {
            let formula = Formula::typed(&code.text, true, &code.location, false);
            return self.add_alone(Block::Formula(formula), span);
        }
        if DRAWN_ELSEWHERE.contains(&language.trim_matches(['{', '}'])) {
            let opening = span.start..span.start + self.rest_of_line(span.start, span.len()).len();
            self.warn(msg!("foreign-block", name = language), opening);
        }

        let is_understood = !is_directive(language) && are_understood(attributes);
        let doubt = (!is_understood).then(|| marked_up(&code.location));
        let mut blocks = self.computer.fence(language, code, self.problems);
        if let Some(warning) = doubt {
            blocks = vec![Block::For(Readers::InDoubt(warning), blocks)];
        }
        for block in blocks {
            self.add_alone(block, span.clone());
        }
    }

    /// Whether it is a secret, or the body of a box, that only its indentation makes code.
    fn is_misindented(&mut self, code: &Excerpt) -> bool {
        if self.inner_parsers >= MOST_INNER_PARSERS {
            return false;
        }

        let first_line = code.text.lines().next().unwrap_or_default();
        if first_line
            .trim_start()
            .strip_prefix('>')
            .is_some_and(|rest| is_secret_marker(rest.trim_start()))
        {
            let start = code.location.span.start - self.body.span.start;
            self.warn(msg!("indented-secret"), start..start + first_line.len());
            return true;
        }

        let top = self.top();
        top.blocks.is_empty()
            && matches!(&top.role, BlockRole::Note(callout) if matches!(callout.kind, CalloutKind::Foreign(_)))
    }

    /// What is in code means only itself. The end of an indented box takes no room, and still counts.
    fn drop_signs(&mut self, end: usize) {
        let count = self.signs.partition_point(|sign| sign.span.start < end);
        let ends: Vec<_> = self
            .signs
            .drain(..count)
            .filter(|sign| sign.span.is_empty())
            .collect();
        for sign in ends.into_iter().rev() {
            self.signs.push_front(sign);
        }
        self.done = self.done.max(end);
    }

    pub fn inline_code(&mut self, code: &str, span: Range<usize>) {
        self.drop_signs(span.end);
        let typed = &self.text[span.clone()];
        let code = if typed == &self.covered[span.clone()] {
            code
        } else {
            typed.trim_matches('`')
        };

        if let Some(fact) = code.strip_prefix("= ").filter(|_| !typed.starts_with("``")) {
            match self.computer.fact(fact) {
                Ok(words) => return self.push_text(&words, span.start),
                // It may be code after all, such as `= 0`.
                Err(problem) if problem.severity == Severity::Unreadable => {
                    self.report(problem.into_flaw(), span.clone())
                }
                Err(problem) => return self.report(problem, span),
            }
        }
        self.push(Inline::Code(code.to_owned()), span.start);
    }

    /// What another tool's tags say is code. It is a block if it has lines of its own.
    pub fn foreign_code(&mut self, code: &str, span: Range<usize>) {
        if self.is_for_words_only() || (self.line.is_under_way && !code.contains('\n')) {
            return self.push(Inline::Code(code.trim().to_owned()), span.start);
        }

        let mut excerpt = Excerpt::new(self.body.part(span.clone()));
        excerpt.push(
            &format!("{}\n", code.trim_start_matches('\n').trim_end()),
            self.body.span.start + span.start,
        );
        for block in self.computer.fence("", excerpt, self.problems) {
            self.add_alone(block, span.clone());
        }
    }
}

/// Whether a fence asks another tool to do something with its lines, rather than to show them.
fn is_directive(language: &str) -> bool {
    let language = language.to_lowercase();
    language.starts_with('{')
        || language.starts_with("ad-")
        || ["quiz", "question", "qcm"]
            .iter()
            .any(|word| language.contains(word))
}
