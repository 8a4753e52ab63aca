//! Tags that part paragraphs, fold things away, or only wrap them.

use super::element::Element;
use super::tags::{HtmlTag, words_in};
use crate::input::Named;
use crate::lessons::dialects::containers::PLAIN_QUOTATION;
use crate::lessons::dialects::step::Step;
use crate::problem::msg;

/// They lay a page out, and say nothing of their own.
const BLOCK_WRAPPERS: [&str; 13] = [
    "p",
    "div",
    "center",
    "section",
    "article",
    "aside",
    "figure",
    "figcaption",
    "summary",
    "main",
    "header",
    "footer",
    "nav",
];
const INLINE_WRAPPERS: [&str; 6] = ["span", "font", "small", "big", "abbr", "nobr"];

pub(super) fn translate(step: &mut Step<'_>, element: &Element<'_>) -> Option<usize> {
    let tag = element.first();
    let name = tag.name.as_str();
    let gap = element.line(step.text).paragraph_break();

    if !tag.is_closing
        && let Some(kind) = fold_name(element)
    {
        return fold(step, element, &kind);
    }
    match name {
        _ if is_wrapper(tag) => {
            unwrap(step, element)?;
        }
        _ if tag.is_closing || tag.block.is_none() => return None,
        "hr" => step.replace(tag.span.clone(), format!("{gap}***{gap}")),
        "blockquote" if element.closing().is_some() => {
            return fold(step, element, PLAIN_QUOTATION);
        }
        "h1" | "h2" | "h3" | "h4" | "h5" | "h6" if element.is_in_one_block() => {
            let signs = "#".repeat(name[1..].parse().ok()?);
            let words = element.on_one_line(step.text, element.inside()?);
            step.replace(
                element.span(),
                format!("{gap}{signs} {}{gap}", words.trim()),
            );
            return Some(element.span().end);
        }
        "pre" => {
            let code = words_in(&step.text[element.inside()?]);
            let code = code.trim_matches('\n');
            let margin = element.line(step.text).next_margin();
            let block = format!("{gap}~~~~~~\n{margin}{code}\n{margin}~~~~~~{gap}");
            step.replace(element.span(), block);
            return Some(element.span().end);
        }
        _ => return None,
    }
    Some(tag.span.end)
}

pub(super) fn is_inline_wrapper(tag: &HtmlTag) -> bool {
    INLINE_WRAPPERS.contains(&tag.name.as_str())
}

pub(super) fn is_wrapper(tag: &HtmlTag) -> bool {
    BLOCK_WRAPPERS.contains(&tag.name.as_str()) || is_inline_wrapper(tag)
}

/// What `containers` is to call it, if it hides what it holds.
pub(super) fn fold_name(element: &Element<'_>) -> Option<String> {
    let tag = element.first();
    let is_wrapper = is_wrapper(tag);
    match tag.secret_kind() {
        Some(kind) if is_wrapper || element.closing().is_some() => Some(kind.name().to_owned()),
        _ if tag.name == "details" && tag.attribute("open").is_some() => Some("box".to_owned()),
        _ if tag.name == "details" || (is_wrapper && tag.is_hidden()) => Some("details".to_owned()),
        _ => None,
    }
}

fn fold(step: &mut Step<'_>, element: &Element<'_>, kind: &str) -> Option<usize> {
    let tag = element.first();

    // A note cannot stand within a table's row, or in the middle of a sentence.
    let is_in_line = step.regions().table_rows.contains(tag.span.start) || is_inline_wrapper(tag);
    if is_in_line {
        element.closing()?;
        step.warn(msg!("foreign-comment"), element.span());
        step.remove(element.span());
        return Some(element.span().end);
    }

    let mut opening = tag.span.clone();
    let mut title = String::new();
    if let Some(summary) = summary(element) {
        title = element.on_one_line(step.text, summary.inside()?);
        opening.end = summary.span().end;
    }

    let gap = element.line(step.text).paragraph_break();
    let title = without_styles(&title);
    step.replace(opening.clone(), format!("{gap}::: {kind} | {title}{gap}"));
    if let Some(closing) = element.closing() {
        step.replace(closing.span.clone(), format!("{gap}:::{gap}"));
    }
    Some(opening.end)
}

fn summary<'a>(details: &Element<'a>) -> Option<Element<'a>> {
    let rest = details.tags.get(1..)?;
    if rest.first()?.name != "summary" {
        return None;
    }

    let end = rest
        .iter()
        .position(|tag| tag.name == "summary" && tag.is_closing)?;
    Some(Element {
        tags: &rest[..=end],
    })
}

/// The words of a title, with its entities still spelled for markdown.
fn without_styles(title: &str) -> String {
    words_in(&title.replace('&', "&amp;"))
        .trim()
        .trim_matches('*')
        .to_owned()
}

fn unwrap(step: &mut Step<'_>, element: &Element<'_>) -> Option<()> {
    let tag = element.first();
    if element.closing().is_none() {
        // In `a<p and q>b`, it is no tag at all.
        if tag.block.is_none() && !tag.is_closing {
            return None;
        }
        if tag.name != "p" {
            step.warn(msg!("open-tag", tag = &tag.name), tag.span.clone());
        }
    }
    let style = tag.attribute("style").unwrap_or_default();
    if ["color", "font", "decoration", "vertical", "border"]
        .iter()
        .any(|name| style.contains(name))
        || tag.attribute("color").is_some()
    {
        step.warn(msg!("attributes-unused"), tag.span.clone());
    }

    let is_block = BLOCK_WRAPPERS.contains(&tag.name.as_str());
    for tag in [tag, element.last()] {
        let gap = match &tag.block {
            Some(_) if is_block => Element {
                tags: std::slice::from_ref(tag),
            }
            .line(step.text)
            .paragraph_break(),
            None if is_block => " ".to_owned(),
            _ => String::new(),
        };
        step.replace(tag.span.clone(), gap);
    }
    Some(())
}
