//! Links and images.

use std::ops::Range;

use pulldown_cmark::CowStr;

use super::reader::MarkdownReader;
use super::target;
use crate::document::{ImageWidth, Inline, Link, Style, Target};
use crate::problem::{Problem, msg};

impl MarkdownReader<'_, '_> {
    pub fn link(
        &mut self,
        address: &str,
        title: CowStr<'_>,
        content: Vec<Inline>,
        span: Range<usize>,
    ) -> Option<Inline> {
        let location = self.body.part(span).as_typed();
        let Some(target) = self.problems.keep(target::of_link(address, &location)) else {
            return Some(Inline::Styled(Style::Plain, content));
        };

        // An image from elsewhere has become a link, and one link cannot hold another.
        let content = content.into_iter().flat_map(|inline| match inline {
            Inline::Link(inner) => inner.content,
            other => vec![other],
        });
        Some(Inline::Link(link(target, title, content.collect())))
    }

    pub fn image(
        &mut self,
        address: &str,
        title: CowStr<'_>,
        mut content: Vec<Inline>,
        span: Range<usize>,
    ) -> Option<Inline> {
        let location = self.body.part(span).as_typed();
        let target = target::of_link(address, &location);
        if let Ok(target @ Target::Unresolved { .. }) = target {
            return Some(Inline::Image(link(target, title, content)));
        }

        let address = target::shown(address);
        self.problems
            .add(Problem::warning(msg!("outside-image", address = &address)).at(&location));
        if content.is_empty() {
            content.push(Inline::Text(address));
        }
        Some(match target {
            Ok(target) => Inline::Link(link(target, title, content)),
            Err(_) => Inline::Styled(Style::Emphasis, content),
        })
    }
}

/// Takes `{width=200}` or `{width=50%}` off the start of the text after an image.
pub(super) fn take_width(text: &mut String) -> Option<ImageWidth> {
    let (width, rest) = text.strip_prefix("{width=")?.split_once('}')?;
    let width = match width.strip_suffix('%') {
        Some(percent) => percent
            .parse()
            .ok()
            .filter(|percent| (1..=100).contains(percent))
            .map(ImageWidth::Percent),
        None => width
            .trim_end_matches("px")
            .parse()
            .ok()
            .filter(|&pixels| pixels > 0)
            .map(ImageWidth::Pixels),
    };

    *text = rest.to_owned();
    width
}

fn link(target: Target, title: CowStr<'_>, content: Vec<Inline>) -> Box<Link> {
    Box::new(Link {
        target,
        title: title.into_string(),
        content,
        width: None,
    })
}
