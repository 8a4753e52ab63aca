//! Hugo's shortcodes and Jekyll's Liquid. None is run, but the common ones say something that our
//! markdown can.

use std::collections::HashMap;
use std::ops::Range;

use super::callout::Callout;
use super::lines::SourceLine;
use super::links::{GUESSED, escaped, image};
use super::shortcode::TemplateTag;
use super::step::Step;
use crate::lessons::vocabulary::mentioned;
use crate::problem::msg;

pub(super) fn translate(step: &mut Step<'_>) {
    if !step.has_any(&["{{", "{%"]) {
        return;
    }

    let tags = find_tags(step);
    let closers = pair(&tags);
    let mut is_done = vec![false; tags.len()];
    let mut skip_until = 0;
    for (index, tag) in tags.iter().enumerate() {
        if is_done[index] || tag.span.start < skip_until {
            continue;
        }

        match closers.get(&index) {
            Some(&closer) => {
                is_done[closer] = true;
                if translate_pair(step, tag, &tags[closer]) == Inside::Done {
                    skip_until = tags[closer].span.end;
                }
            }
            None => translate_single(step, tag),
        }
    }
}

fn find_tags<'a>(step: &Step<'a>) -> Vec<TemplateTag<'a>> {
    let mut tags: Vec<TemplateTag<'_>> = Vec::new();
    for start in step.find("{") {
        if tags.last().is_none_or(|last| last.span.end <= start) {
            tags.extend(TemplateTag::at(step.text, start));
        }
    }
    tags
}

/// For the index of each tag that opens a pair, that of the one that closes it.
fn pair(tags: &[TemplateTag<'_>]) -> HashMap<usize, usize> {
    let mut open: HashMap<&str, Vec<usize>> = HashMap::new();
    let mut closers = HashMap::new();
    for (index, tag) in tags.iter().enumerate() {
        let same = open.entry(tag.name).or_default();
        if !tag.is_closing {
            same.push(index);
        } else if let Some(opener) = same.pop() {
            closers.insert(opener, index);
        }
    }
    closers
}

/// Whether the tags within a pair are still to be translated.
#[derive(PartialEq, Eq)]
enum Inside {
    Open,
    Done,
}

fn translate_pair(
    step: &mut Step<'_>,
    opener: &TemplateTag<'_>,
    closer: &TemplateTag<'_>,
) -> Inside {
    let inside = opener.span.end..closer.span.start;
    let line = SourceLine::at(step.text, opener.span.start);
    let new_line = format!("\n{}", line.next_margin());

    let (before, after, rest) = match opener.name {
        "comment" | "capture" => {
            step.warn(msg!("foreign-comment"), opener.span.clone());
            step.remove(opener.span.start..closer.span.end);
            return Inside::Done;
        }
        "raw" => {
            keep_braces(step, inside);
            (String::new(), String::new(), Inside::Done)
        }
        "highlight" => ("~~~~".to_owned(), "~~~~".to_owned(), Inside::Done),
        "katex" | "math" => {
            let is_displayed =
                opener.arguments.contains("display") || step.text[inside.clone()].contains('\n');
            let dollars = match step.text[inside].trim_start().starts_with(['$', '\\']) {
                true if opener.name == "math" => "",
                _ if is_displayed => "$$",
                _ => "$",
            };
            (dollars.to_owned(), dollars.to_owned(), Inside::Done)
        }
        _ => match box_name(opener) {
            Some(name) => {
                let opening = format!("{new_line}::: {name} {}{new_line}", opener.title());
                (opening, format!("{new_line}:::{new_line}"), Inside::Open)
            }
            None => {
                step.doubt(opener.span.start..closer.span.end);
                (String::new(), String::new(), Inside::Open)
            }
        },
    };

    step.replace(opener.span.clone(), before);
    step.replace(closer.span.clone(), after);
    rest
}

/// So that the next round does not take them for tags.
fn keep_braces(step: &mut Step<'_>, span: Range<usize>) {
    for (offset, _) in step.text[span.clone()].match_indices('{') {
        let brace = span.start + offset;
        let is_tag = TemplateTag::at(step.text, brace).is_some();
        if is_tag
            && !step.regions().is_verbatim(brace)
            && !step.text[span.clone()].contains(['$', '\\'])
        {
            step.insert(brace, "\\");
        }
    }
}

/// What `containers` is to call it, if the pair makes a note or a fold.
fn box_name(tag: &TemplateTag<'_>) -> Option<String> {
    let kind = tag
        .named("type")
        .or(tag.named("style"))
        .unwrap_or(tag.first());
    let name = match tag.name {
        "if" | "unless" => return mentioned(tag.arguments).map(|_| "teacher".to_owned()),
        // In these themes, a hint is any kind of note.
        "hint" if !tag.arguments.is_empty() => format!("box-{kind}"),
        "notice" | "alert" | "callout" | "admonition" if !kind.contains(' ') => {
            format!("{}-{kind}", tag.name)
        }
        name if name.contains("code") => return None,
        name => name.to_owned(),
    };

    let callout = Callout {
        name: &name,
        title: tag.title(),
        is_folded: false,
    };
    callout.translate().is_some().then_some(name)
}

fn translate_single(step: &mut Step<'_>, tag: &TemplateTag<'_>) {
    let is_address =
        tag.arguments.ends_with("relative_url") || tag.arguments.ends_with("absolute_url");
    let replacement = match tag.name {
        "site.baseurl" | "site.url" | "page.root" if tag.is_value => as_address(step, tag, ""),
        path if tag.is_value && is_address => as_address(
            step,
            tag,
            &format!("/{}", path.trim_matches(['\'', '"', '/'])),
        ),
        "link" => as_address(
            step,
            tag,
            &format!("/{}", tag.first().trim_start_matches('/')),
        ),
        "ref" | "relref" => as_address(step, tag, tag.first()),
        "figure" if let Some(address) = tag.named("src") => {
            let caption = tag
                .named("caption")
                .or(tag.named("title"))
                .unwrap_or_default();
            let picture = image(
                address,
                tag.named("alt").unwrap_or(caption),
                tag.named("width"),
            );
            let gap = SourceLine::at(step.text, tag.span.start).paragraph_break();
            format!("{picture}{gap}{caption}")
        }
        "raw" => String::new(),
        name => {
            step.warn(msg!("template-tag", name = name), tag.span.clone());
            // A value is part of a sentence, which would read as whole without it.
            if tag.is_value {
                escaped(&step.text[tag.span.clone()]).replace('{', "\\{")
            } else {
                String::new()
            }
        }
    };
    step.replace(tag.span.clone(), replacement);
}

fn as_address(step: &Step<'_>, tag: &TemplateTag<'_>, path: &str) -> String {
    let before = &step.text[..tag.span.start];
    let path = path.replace(' ', "%20");

    if before.ends_with("](") || before.ends_with("]: ") {
        format!("{GUESSED}{path}")
    } else {
        path
    }
}
