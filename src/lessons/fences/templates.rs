//! Hugo's shortcodes and Jekyll's Liquid. None is run, but the common ones say something that a
//! lesson can.

use std::collections::HashMap;

use deunicode::deunicode;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::comments::leave_out;
use super::header::BoxHeader;
use super::lines::without_margins;
use super::scan::Scan;
use super::shortcode::TemplateTag;
use super::signs::{Opening, Sign};
use crate::lessons::words::vocabulary::mentioned;
use crate::problem::msg;

const NOT_IN_ADDRESS: &AsciiSet = &CONTROLS.add(b' ');

#[derive(Default)]
pub(super) struct Templates<'a> {
    /// By the offset of each tag that opens a pair, the one that closes it. It is made when first needed.
    closers: Option<HashMap<usize, TemplateTag<'a>>>,
    /// By the offset of each closing tag that is still to come, what it means.
    awaited: HashMap<usize, Sign<'a>>,
    /// Tags are plain text up to this offset.
    raw_until: usize,
}

impl<'a> Templates<'a> {
    /// Says whether a tag starts there.
    pub fn read(&mut self, scan: &mut Scan<'a, '_>, at: usize) -> bool {
        let Some(tag) = TemplateTag::at(scan.text, at).filter(|_| at >= self.raw_until) else {
            return false;
        };

        match self.awaited.remove(&at) {
            Some(Sign::Nothing) => scan.as_nothing(tag.span, Sign::Nothing),
            Some(sign) => scan.as_edge(tag.span, sign),
            None => match self
                .closers
                .get_or_insert_with(|| pair(scan.text))
                .remove(&at)
            {
                Some(closer) => self.read_pair(scan, tag, closer),
                None => read_single(scan, tag),
            },
        }
        true
    }

    fn read_pair(
        &mut self,
        scan: &mut Scan<'a, '_>,
        tag: TemplateTag<'a>,
        closer: TemplateTag<'a>,
    ) {
        let (whole, inside) = (
            tag.span.start..closer.span.end,
            &scan.text[tag.span.end..closer.span.start],
        );
        let depth = scan.line.depth();

        match tag.name {
            "comment" | "capture" => leave_out(scan, whole),
            "highlight" => scan.as_edge(whole, Sign::Code(without_margins(inside, depth))),
            "katex" | "math"
                if !inside.trim_start().starts_with(['$', '\\']) || tag.name == "katex" =>
            {
                let formula = Sign::Formula {
                    latex: without_margins(inside, depth),
                    displayed: tag.arguments.contains("display") || inside.contains('\n'),
                    is_guessed: false,
                };
                scan.as_word(whole, formula);
            }
            "raw" | "math" => {
                self.raw_until = closer.span.start;
                self.awaited.insert(closer.span.start, Sign::Nothing);
                scan.as_nothing(tag.span, Sign::Nothing);
            }
            _ => {
                let opening = header_of(&tag).map_or(Opening::Doubt, Opening::Box);
                self.awaited
                    .insert(closer.span.start, Sign::Closes(tag.span.start));
                scan.as_edge(tag.span, Sign::Opens(opening));
            }
        }
    }
}

fn pair(text: &str) -> HashMap<usize, TemplateTag<'_>> {
    let mut open: HashMap<&str, Vec<usize>> = HashMap::new();
    let mut closers = HashMap::new();

    for tag in text
        .match_indices('{')
        .filter_map(|(at, _)| TemplateTag::at(text, at))
    {
        // The `{%` within a `{{%` is no tag of its own.
        if text[..tag.span.start].ends_with('{') {
            continue;
        }

        let same = open.entry(tag.name).or_default();
        if !tag.is_closing {
            same.push(tag.span.start);
        } else if let Some(opener) = same.pop() {
            closers.insert(opener, tag);
        }
    }
    closers
}

/// `None` unless the pair makes a note or a fold.
fn header_of<'a>(tag: &TemplateTag<'a>) -> Option<BoxHeader<'a>> {
    let kind = tag
        .named("type")
        .or(tag.named("style"))
        .unwrap_or(tag.first());
    let is_open = tag.arguments.contains("open=true") || tag.named("open") == Some("true");
    let name = match tag.name {
        "if" | "unless" => mentioned(tag.arguments).map(|_| "teacher".to_owned())?,
        "details" if is_open => "box".to_owned(),
        // In these themes, a hint is any kind of note.
        "hint" if !tag.arguments.is_empty() => format!("box-{kind}"),
        "notice" | "alert" | "callout" | "admonition" if !kind.contains(' ') => {
            format!("{}-{kind}", tag.name)
        }
        name if name.contains("code") => return None,
        name => name.to_owned(),
    };

    let header = BoxHeader::named(&name, tag.title());
    header.meaning().is_some().then_some(header)
}

fn read_single<'a>(scan: &mut Scan<'a, '_>, tag: TemplateTag<'a>) {
    if let Some(address) = address_in(&tag).filter(|address| address.len() <= tag.span.len()) {
        // The parser passes over spaces before an address.
        let spaces = " ".repeat(tag.span.len() - address.len());
        scan.as_word(tag.span.clone(), Sign::Words(address.clone()));
        scan.cover(tag.span, &(spaces + &address), "");
        scan.covered.has_templated_address = true;
        return;
    }

    if let ("figure", Some(address)) = (tag.name, tag.named("src")) {
        let caption = tag
            .named("caption")
            .or(tag.named("title"))
            .unwrap_or_default();
        let figure = Sign::Figure {
            address,
            words: tag.named("alt").unwrap_or(caption),
            width: tag.named("width"),
            caption,
        };
        return scan.as_edge(tag.span, figure);
    }

    if tag.name != "raw" {
        scan.warn(msg!("template-tag", name = tag.name), tag.span.clone());
    }
    // A value is part of a sentence, which would read as whole without it.
    if tag.is_value {
        scan.as_word(
            tag.span.clone(),
            Sign::Words(scan.text[tag.span].to_owned()),
        );
    } else {
        scan.as_nothing(tag.span, Sign::Nothing);
    }
}

fn address_in(tag: &TemplateTag<'_>) -> Option<String> {
    let is_filtered =
        tag.arguments.ends_with("relative_url") || tag.arguments.ends_with("absolute_url");
    let address = match tag.name {
        "site.baseurl" | "site.url" | "page.root" if tag.is_value => String::new(),
        path if tag.is_value && is_filtered => format!("/{}", path.trim_matches(['\'', '"', '/'])),
        "link" => format!("/{}", tag.first().trim_start_matches('/')),
        "ref" | "relref" => deunicode(tag.first()),
        _ => return None,
    };
    // A cover has to be ASCII, so that its offsets are the text's own.
    Some(utf8_percent_encode(&address, NOT_IN_ADDRESS).to_string())
}
