//! Two markers that say that what is between them is a solution.

use std::ops::Range;

use super::lines::{SourceLine, lines};
use super::step::Step;
use crate::lessons::doubts::Edge;

struct FoundEdge {
    edge: Edge,
    span: Range<usize>,
}

pub(super) fn translate(step: &mut Step<'_>) {
    let mut opener: Option<FoundEdge> = None;
    for found in edges(step) {
        match (found.edge, opener.take()) {
            (Edge::Closes, Some(first)) => enclose(step, first.span, found.span),
            (Edge::Closes, None) => {}
            (_, Some(first)) if first.edge == Edge::Opens => opener = Some(first),
            _ => opener = Some(found),
        }
    }

    if let Some(first) = opener.filter(|first| first.edge == Edge::Opens) {
        let end = step.text.len();
        step.doubt_blocks(first.span.start..end);
        step.remove(first.span);
    }
}

fn enclose(step: &mut Step<'_>, opener: Range<usize>, closer: Range<usize>) {
    step.doubt(opener.start..closer.end);
    step.remove(opener);
    step.remove(closer);
}

/// A marker is a comment, or has a line to itself.
fn edges(step: &Step<'_>) -> Vec<FoundEdge> {
    let mut found = Vec::new();
    let mut done = 0;
    for line in lines(step.text) {
        if line.start < done {
            continue;
        }

        if line.content.contains("<!--") {
            found.extend(in_comments(step, line));
        } else if let Some(edge) = on_own_line(step, line) {
            done = edge.span.end;
            found.push(edge);
        }
    }
    found
}

fn in_comments(step: &Step<'_>, line: SourceLine<'_>) -> Vec<FoundEdge> {
    let comments = line
        .content
        .match_indices("<!--")
        .filter_map(|(offset, _)| {
            let span = step
                .regions()
                .comments
                .around(line.content_start() + offset)?
                .clone();
            let edge = Edge::of(&step.text[span.clone()])?;
            Some(FoundEdge { edge, span })
        });
    comments.collect()
}

fn on_own_line(step: &Step<'_>, line: SourceLine<'_>) -> Option<FoundEdge> {
    let text = line.content.trim_end();
    // A sentence is no marker, and a tag or a note has an end of its own.
    let is_plain = text.starts_with(char::is_alphabetic) && text.contains(char::is_lowercase);
    if text.is_empty() || is_plain || text.starts_with('<') || text.starts_with("[!") {
        return None;
    }

    let edge = Edge::of(text).filter(|&edge| edge != Edge::Names || text.starts_with('['))?;
    let mut span = line.content_span();

    // A directive that is only a marker has a fence to close it.
    if let Some(fence) = ["```", ":::"]
        .into_iter()
        .find(|fence| text.starts_with(fence))
    {
        let mut following = line.following(step.text);
        span.end = following
            .find(|line| line.content.starts_with(fence))?
            .end();
    }

    let regions = step.regions();
    let is_own_fence = regions
        .fenced_code
        .around(span.start)
        .is_some_and(|code| code.start == span.start);
    (is_own_fence || !regions.is_verbatim(span.start)).then_some(FoundEdge { edge, span })
}
