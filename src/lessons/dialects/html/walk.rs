//! Going through the tags in order.

use std::ops::Range;

use super::element::Element;
use super::tags::{self, HtmlTag};
use super::{blocks, doubts, grids, inline};
use crate::lessons::dialects::doubtful::DOUBT_TAG;
use crate::lessons::dialects::lines::SourceLine;
use crate::lessons::dialects::links::escaped;
use crate::lessons::dialects::step::Step;
use crate::problem::msg;

pub(in crate::lessons::dialects) fn translate(step: &mut Step<'_>) {
    if !step.has_any(&["<"]) {
        return;
    }

    let tags = tags::find_all(step.text, &step.regions());
    let mut opened_blocks: Vec<Range<usize>> = Vec::new();
    let mut left: Vec<&HtmlTag> = Vec::new();
    let mut skip_until = 0;
    let mut doubted_until = 0;
    for (index, tag) in tags.iter().enumerate() {
        let is_ours = tag.name == DOUBT_TAG;
        if is_ours || tag.span.start < skip_until || (tag.is_closing && tag.partner.is_some()) {
            continue;
        }

        let element = Element {
            tags: &tags[index..=tag.partner.unwrap_or(index).max(index)],
        };
        let is_script = step.regions().is_verbatim(tag.span.start);
        if tag.span.start >= doubted_until && !is_script && doubts::is_doubtful(&element) {
            doubted_until = doubts::withhold(step, &element);
        }

        let Some(done) = grids::translate(step, &element)
            .or_else(|| blocks::translate(step, &element))
            .or_else(|| inline::translate(step, &element))
        else {
            let tags = [Some(tag), element.closing()].into_iter().flatten();
            if tag.span.start < doubted_until && !is_script {
                // As text, it is not put in doubt again by the next round.
                for tag in tags {
                    show_as_text(step, tag);
                    opened_blocks.extend(tag.block.clone());
                }
            } else {
                left.extend(tags);
            }
            continue;
        };

        // What it has swallowed is not looked at again.
        skip_until = done;
        for block in [tag, element.last()]
            .into_iter()
            .filter_map(|tag| tag.block.clone())
        {
            opened_blocks.push(block);
        }
    }

    for tag in left {
        if let Some(block) = &tag.block
            && !step.regions().is_verbatim(tag.span.start)
            && !["script", "style"].contains(&tag.name.as_str())
        {
            if !tag.is_closing || tag.partner.is_none() {
                step.warn(msg!("raw-html"), tag.span.clone());
            }
            show_as_text(step, tag);
            opened_blocks.push(block.clone());
        }
    }

    opened_blocks.sort_by_key(|block| block.start);
    opened_blocks.dedup();
    for block in opened_blocks {
        unindent(step, block);
    }
}

/// So that what stands round it is read as markdown.
fn show_as_text(step: &mut Step<'_>, tag: &HtmlTag) {
    let element = Element {
        tags: std::slice::from_ref(tag),
    };
    let typed = element.on_one_line(step.text, tag.span.clone());
    step.replace(tag.span.clone(), escaped(&typed));
}

/// HTML is indented freely, but markdown would take that for code.
fn unindent(step: &mut Step<'_>, block: Range<usize>) {
    let first = SourceLine::at(step.text, block.start);
    let depth = first.depth();
    let own = first.next_margin().len() - (first.after_quotes(depth) - first.start);

    for line in first
        .following(step.text)
        .take_while(|line| line.start < block.end)
    {
        if line.bare_margin() == line.margin || line.indentation(depth) >= own + 4 {
            let start = line.after_indentation(depth, own);
            step.remove(start..line.after_indentation(depth, usize::MAX).max(start));
        }
    }
}
