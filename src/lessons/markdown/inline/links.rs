//! Links and images, in markdown's form, a wiki's or HTML's, and bare addresses.

use std::ops::Range;

use linkify::{LinkFinder, LinkKind};
use memchr::memmem;
use pulldown_cmark::{LinkType, Tag};

use super::target;
use crate::document::{ImageWidth, Inline, Link, Style, Target, plain_text};
use crate::lessons::fences::{Sign, SignAt};
use crate::lessons::markdown::reader::{Closer, MarkdownReader, OpenLink, SpanRole};
use crate::lessons::words::arithmetic::is_product;
use crate::problem::msg;

const PICTURES: [&str; 9] = [
    "png", "jpg", "jpeg", "gif", "svg", "webp", "bmp", "tif", "tiff",
];

/// These end the address of an image that stands in for another on a dark page.
const FOR_THE_DARK: [&str; 2] = ["#only-dark", "#gh-dark-mode-only"];

/// The signs of a text, with one more for each bare address in it.
pub fn with_addresses<'a>(mut signs: Vec<SignAt<'a>>, text: &str) -> Vec<SignAt<'a>> {
    let has = |sign: &&str| memmem::find(text.as_bytes(), sign.as_bytes()).is_some();
    if !["://", "www.", "@"].iter().any(has) {
        return signs;
    }

    for link in LinkFinder::new().url_must_have_scheme(false).links(text) {
        // French puts its closing marks after a space that does not break.
        let typed = link
            .as_str()
            .split(['\u{A0}', '\u{202F}', '»', '”', '’', '…'])
            .next()
            .unwrap_or_default();
        let scheme = match link.kind() {
            LinkKind::Email => "mailto:",
            _ if typed.starts_with("www.") => "https://",
            _ if typed.starts_with("http://") || typed.starts_with("https://") => "",
            _ => continue,
        };
        signs.push(SignAt {
            span: link.start()..link.start() + typed.len(),
            sign: Sign::Address(scheme),
        });
    }
    signs.sort_by_key(|sign| sign.span.start);
    signs
}

impl MarkdownReader<'_> {
    pub fn bare_address(&mut self, scheme: &str, span: Range<usize>) {
        let typed = self.text[span.clone()].replace('\\', "");
        let address = format!("{scheme}{typed}");
        let content = vec![Inline::Text(typed)];
        self.push(
            Inline::Link(link(Target::Outside(address), String::new(), content)),
            span.start,
        );
    }

    pub fn start_link(&mut self, tag: Tag<'_>, span: Range<usize>) {
        let is_image = matches!(tag, Tag::Image { .. });
        let (Tag::Link {
            link_type,
            dest_url,
            title,
            ..
        }
        | Tag::Image {
            link_type,
            dest_url,
            title,
            ..
        }) = tag
        else {
            return;
        };

        let is_numbers = match link_type {
            LinkType::WikiLink { .. } => !is_page_name(&dest_url),
            LinkType::Inline => !is_image && is_product(&self.text[span.clone()]),
            _ => false,
        };
        if span.start < self.done || is_numbers {
            self.line.delimiters.push(Some(0));
            return self.typed_text(span);
        }

        let scheme = if link_type == LinkType::Email {
            "mailto:"
        } else {
            ""
        };
        let address = if self.has_templated_address {
            &dest_url
        } else {
            self.uncovered(&dest_url, span.clone())
        };
        let link = OpenLink {
            address: format!("{scheme}{address}"),
            title: self.uncovered(&title, span.clone()).to_owned(),
            is_image,
            form: Some(link_type),
            span: span.clone(),
        };
        self.line.delimiters.push(None);
        self.open_span(SpanRole::Link(link), Closer::Parser, span);
    }

    /// What was typed where the parser read this, somewhere in a stretch.
    fn uncovered<'t>(&'t self, parsed: &'t str, span: Range<usize>) -> &'t str {
        let start = self.covered[span.clone()].rfind(parsed);
        let typed = start.and_then(|start| self.text[span].get(start..start + parsed.len()));
        typed.unwrap_or(parsed)
    }

    pub fn foreign_image(
        &mut self,
        address: &str,
        words: &str,
        width: Option<&str>,
        span: Range<usize>,
    ) {
        let link = OpenLink {
            address: address.trim().to_owned(),
            title: String::new(),
            is_image: true,
            form: None,
            span: span.clone(),
        };
        let content = (!words.is_empty()).then(|| Inline::Text(words.to_owned()));
        if let Some(mut inline) = self.link(link, Vec::from_iter(content)) {
            if let Inline::Image(image) = &mut inline {
                image.width = width.and_then(width_of);
            }
            self.push(inline, span.start);
        }
    }

    pub fn link(&mut self, mut open: OpenLink, mut content: Vec<Inline>) -> Option<Inline> {
        self.line.link_end = open.span.end;
        if let Some(LinkType::WikiLink { has_pothole }) = open.form {
            self.read_wiki_link(&mut open, &mut content, has_pothole);
        }

        let is_guessed = matches!(open.form, None | Some(LinkType::WikiLink { .. }))
            || self.has_templated_address;
        let location = self.body.part(open.span.clone());
        let target = target::of_link(&open.address, is_guessed, &location);
        if !open.is_image {
            let Some(target) = self.problems.keep(target) else {
                return Some(Inline::Styled(Style::Plain, content));
            };
            // An image from elsewhere has become a link, and one link cannot hold another.
            let content = content.into_iter().flat_map(|inline| match inline {
                Inline::Link(inner) => inner.content,
                other => vec![other],
            });
            return Some(Inline::Link(link(target, open.title, content.collect())));
        }

        if FOR_THE_DARK
            .iter()
            .any(|ending| open.address.ends_with(ending))
        {
            return None;
        }
        let width = take_width(&mut content);
        if let Ok(target @ Target::Unresolved { .. }) = target {
            let mut image = link(target, open.title, content);
            image.width = width;
            return Some(Inline::Image(image));
        }

        let address = target::shown(&open.address);
        self.warn(msg!("outside-image", address = &address), open.span);
        if plain_text(&content).is_empty() {
            content = vec![Inline::Text(address)];
        }
        Some(match target {
            Ok(target) => Inline::Link(link(target, open.title, content)),
            Err(_) => Inline::Styled(Style::Emphasis, content),
        })
    }

    /// `[[Page#Heading|words]]`, or `![[picture.png|200]]`.
    fn read_wiki_link(&mut self, open: &mut OpenLink, content: &mut Vec<Inline>, has_words: bool) {
        // In a table, its bar has a backslash. A name for a paragraph has no anchor here, so its page will do.
        let name = open.address.trim_end_matches('\\').trim();
        let name = name.split("#^").next().unwrap_or_default();

        let ending = name.rsplit('.').next().unwrap_or_default().to_lowercase();
        if open.is_image && !PICTURES.contains(&ending.as_str()) {
            self.warn(msg!("embed-as-link"), open.span.clone());
            open.is_image = false;
        }

        let words = if has_words {
            plain_text(content)
        } else {
            String::new()
        };
        if open.is_image {
            let bar = if words.split('x').all(|side| side.parse::<u16>().is_ok()) {
                "|"
            } else {
                ""
            };
            *content = vec![Inline::Text(format!("{bar}{words}"))];
        } else if words.trim().is_empty() {
            *content = vec![Inline::Text(
                name.trim_start_matches('#').replace('#', " > "),
            )];
        }
        open.address = name.replace('%', "%25");
    }
}

/// Rather than a range of numbers such as `[[1, n]]`, or a matrix.
fn is_page_name(name: &str) -> bool {
    let is_range =
        name.contains([',', ';']) && !name.split([',', ';', ' ']).any(|word| word.len() > 3);
    !is_range && !name.contains(['[', ']', '\n']) && !name.trim().is_empty()
}

/// Takes Obsidian's `|100` or `|100x50` off the end of an image's words.
fn take_width(content: &mut [Inline]) -> Option<ImageWidth> {
    let Some(Inline::Text(text)) = content.last_mut() else {
        return None;
    };
    let (words, size) = text.rsplit_once('|')?;
    let width = width_of(size.split('x').next()?)?;
    text.truncate(words.trim_end().len());
    Some(width)
}

/// `200`, `200px` or `50%`.
pub(super) fn width_of(typed: &str) -> Option<ImageWidth> {
    match typed.trim().strip_suffix('%') {
        Some(percent) => percent
            .parse()
            .ok()
            .filter(|percent| (1..=100).contains(percent))
            .map(ImageWidth::Percent),
        None => typed
            .trim()
            .trim_end_matches("px")
            .parse()
            .ok()
            .filter(|&pixels| pixels > 0)
            .map(ImageWidth::Pixels),
    }
}

fn link(target: Target, title: String, content: Vec<Inline>) -> Box<Link> {
    Box::new(Link {
        target,
        title,
        content,
        width: None,
    })
}
