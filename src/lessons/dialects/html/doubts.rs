//! The elements that are not understood well enough to show to pupils.

use super::blocks::{fold_name, is_inline_wrapper, is_wrapper};
use super::element::Element;
use super::tags::HtmlTag;
use crate::lessons::dialects::step::Step;
use crate::lessons::vocabulary::is_among;

/// A browser shows what these hold, whether or not they can be put into markdown.
const PLAIN_TEXT: &str = "table thead tbody tfoot tr th td caption ul ol li dl dt dd q blockquote \
    h1 h2 h3 h4 h5 h6 pre code kbd tt a b strong i em cite var s del strike u ins mark sub sup br hr img";
/// Their translation keeps the words of any tags within them, and nothing of the tags.
const FLATTENED: &str = "pre code kbd tt";

pub(super) fn is_doubtful(element: &Element<'_>) -> bool {
    let tag = element.first();
    if tag.is_closing || tag.name == "details" {
        return false;
    }
    // An answer that says so is folded away, if it has an end.
    if fold_name(element).is_some() && element.closing().is_some() {
        return false;
    }

    if is_wrapper(tag) {
        return tag.has_unknown_attribute();
    }
    if !is_among(&tag.name, PLAIN_TEXT) {
        return element.closing().is_some() || tag.has_unknown_attribute() || tag.conceals();
    }

    let loses_its_tag = |inner: &&HtmlTag| match tag.name.as_str() {
        "ul" | "ol" | "table" => !is_wrapper(inner),
        name => is_among(name, FLATTENED),
    };
    tag.conceals()
        || element
            .tags
            .iter()
            .filter(loses_its_tag)
            .any(HtmlTag::conceals)
}

/// Returns where the doubt ends.
pub(super) fn withhold(step: &mut Step<'_>, element: &Element<'_>) -> usize {
    let tag = element.first();
    let mut span = element.span();
    if element.closing().is_none() && is_wrapper(tag) {
        // A paragraph ends by itself, and so does a span in it. Any other holds all that follows.
        let rest = &step.text[span.end..];
        let ends_soon = tag.name == "p" || is_inline_wrapper(tag);
        span.end += rest
            .find("\n\n")
            .filter(|_| ends_soon)
            .unwrap_or(rest.len());
    }

    if tag.block.is_none() || is_inline_wrapper(tag) || tag.name == "img" {
        step.doubt(span.clone());
    } else {
        step.doubt_blocks(span.clone());
    }
    span.end
}
