//! What each tag opens or closes.

use std::ops::Range;

use super::tags::{Element, HtmlTag, closing_tags, tags_in};
use crate::document::{Block, Inline, Style};
use crate::input::{Named, words_of_html};
use crate::lessons::doubts::marked_up;
use crate::lessons::fences::{BoxHeader, without_margins};
use crate::lessons::markdown::reader::{
    BlockRole, Callout, Closer, MarkdownReader, OpenLink, SpanRole,
};
use crate::problem::msg;

/// In bytes, from a tag for a style to the one that closes it.
const LONGEST_SPAN: usize = 5000;

impl<'a> MarkdownReader<'a> {
    /// `is_in_block` says that it stands in a block of HTML, where it is surely meant as a tag.
    pub(super) fn tag(&mut self, tag: &HtmlTag, is_in_block: bool) {
        if tag.span.start < self.done {
            return;
        }
        if let Some(name) = tag.attribute("id").or(tag.attribute("name")) {
            self.mark_place(name, tag.span.clone());
        }

        let is_read = if tag.is_closing {
            self.closing_tag(tag)
        } else {
            self.opening_tag(tag, is_in_block)
        };
        if !is_read {
            let follows_term = self.text[..tag.span.start].ends_with(char::is_alphanumeric);
            if !(follows_term && tag.has_only_words()) {
                self.warn(msg!("raw-html"), tag.span.clone());
            }
            self.typed_text(tag.span.clone());
        }
        self.done = self.done.max(tag.span.end);
    }

    fn closing_tag(&mut self, tag: &HtmlTag) -> bool {
        let (element, closer) = (tag.element(), Closer::Tag(tag.name.clone()));
        if element == Element::Unknown {
            self.typed_text(tag.span.clone());
            if !self.close(&closer) {
                self.warn(msg!("raw-html"), tag.span.clone());
            }
            return true;
        }

        let was_open = self.close(&closer);
        if !element.is_inline() {
            self.end_paragraph();
        }
        if !was_open && tag.name != "p" {
            self.warn(msg!("open-tag", tag = &tag.name), tag.span.clone());
        }
        true
    }

    /// Says whether it is read as a tag. In `a<p and q>b`, it is none.
    fn opening_tag(&mut self, tag: &HtmlTag, is_in_block: bool) -> bool {
        let (element, span) = (tag.element(), tag.span.clone());
        let closer = Closer::Tag(tag.name.clone());
        let end = self.next_closing_tag(tag);
        let is_plain = matches!(
            element,
            Element::Wrapper | Element::Style(Style::Plain) | Element::Unknown
        );
        let is_doubtful = tag.conceals() || (is_plain && tag.has_unknown_attribute());

        match element {
            Element::Comment => self.comment(span),
            Element::Break if is_in_block && !self.line.is_under_way => {}
            Element::Break => self.push(Inline::Break, span.start),
            Element::Rule if self.is_for_words_only() => {}
            Element::Rule => self.add_alone(Block::Rule, span),
            Element::Image => return self.image(tag),
            Element::Code | Element::Preformatted | Element::Script => {
                return self.literal(tag, end);
            }
            Element::Unknown => return self.unknown(tag, end.is_some(), is_doubtful),
            _ if element.is_inline() && is_doubtful => self.open_doubt(closer, span, end.is_some()),
            Element::Link => return self.anchor(tag, end),
            Element::Style(style) => {
                let is_closed_soon = |end: usize| {
                    end - span.start < LONGEST_SPAN && !self.text[span.start..end].contains("\n\n")
                };
                if !end.is_some_and(|end| style == Style::Plain || is_closed_soon(end)) {
                    return false;
                }
                self.warn_of_looks(tag);
                self.open_span(SpanRole::Style(style), closer, span);
            }
            _ if !is_in_block
                && end.is_none()
                && !is_doubtful
                && !matches!(element, Element::Details | Element::Item) =>
            {
                return false;
            }
            _ => self.block_tag(tag, end.is_some(), is_doubtful),
        }
        true
    }

    fn block_tag(&mut self, tag: &HtmlTag, is_closed: bool, is_doubtful: bool) {
        let (element, span) = (tag.element(), tag.span.clone());
        let closer = Closer::Tag(tag.name.clone());
        self.close_siblings(tag);

        if let Some(name) = box_name(tag).filter(|_| is_closed || element == Element::Details) {
            return self.open_box(BoxHeader::named(name, ""), closer, span);
        }

        self.end_paragraph();
        if is_doubtful && (element == Element::Wrapper || self.is_for_words_only()) {
            // A paragraph ends by itself. Any other holds all that follows.
            return self.open_doubt(closer, span, is_closed || tag.name != "p");
        }

        let role = match element {
            _ if self.is_for_words_only() => {
                return self.open_span(SpanRole::Style(Style::Plain), closer, span);
            }
            Element::Heading(level) => BlockRole::Heading(level, String::new()),
            Element::Quotation => BlockRole::Note(Callout::default()),
            Element::Summary => BlockRole::Summary,
            Element::List => self.list(tag),
            Element::Item => BlockRole::Item,
            Element::Table => BlockRole::Table {
                columns: Vec::new(),
                rows: Vec::new(),
                has_merged_cells: false,
            },
            Element::Row => BlockRole::Row,
            Element::Cell => BlockRole::Cell,
            _ => {
                if !is_closed && tag.name != "p" {
                    self.warn(msg!("open-tag", tag = &tag.name), span);
                }
                self.warn_of_looks(tag);
                return *self.top().wrappers.entry(tag.name.clone()).or_default() += 1;
            }
        };

        // A hidden part takes its whole list or table with it.
        let is_part = matches!(
            role,
            BlockRole::Item | BlockRole::Row | BlockRole::Cell | BlockRole::Summary
        );
        let is_merged = ["colspan", "rowspan"]
            .iter()
            .any(|name| tag.attribute(name).is_some_and(|count| count != "1"));
        let is_whole =
            |role: &BlockRole<'_>| matches!(role, BlockRole::List(_) | BlockRole::Table { .. });
        let whole = self
            .frames
            .iter()
            .rposition(|frame| is_whole(&frame.role))
            .filter(|_| is_part);
        if is_doubtful && is_part && whole.is_none() {
            return self.open_doubt(closer, span, true);
        }

        self.open(role, closer, span.clone());
        let index = whole.unwrap_or(self.frames.len() - 1);
        let frame = &mut self.frames[index];
        if is_doubtful {
            frame.doubt = Some(marked_up(&self.body.part(span)));
        }
        if let BlockRole::Table {
            has_merged_cells, ..
        } = &mut frame.role
        {
            *has_merged_cells |= is_merged;
        }
    }

    /// HTML lets these go without their closing tags.
    fn close_siblings(&mut self, tag: &HtmlTag) {
        let names: &[&str] = match tag.name.as_str() {
            "p" => {
                self.close(&Closer::Tag("p".to_owned()));
                return;
            }
            "li" | "dd" | "dt" => &["li", "dd"],
            "td" | "th" => &["td", "th"],
            "tr" => &["td", "th", "tr"],
            _ => return,
        };
        while let Closer::Tag(name) = self.top().closer.clone()
            && names.contains(&name.as_str())
            && self.close(&Closer::Tag(name))
        {}
    }

    fn list(&mut self, tag: &HtmlTag) -> BlockRole<'a> {
        if tag.name == "ul" {
            return BlockRole::List(None);
        }
        if tag.attribute("type").is_some_and(|kind| kind != "1") {
            self.warn(msg!("lettered-list"), tag.span.clone());
        }
        let start = tag
            .attribute("start")
            .and_then(|start| start.parse::<u16>().ok());
        BlockRole::List(Some(start.unwrap_or(1).into()))
    }

    /// It is dropped, once any sign on it has been read.
    fn comment(&mut self, span: Range<usize>) {
        let typed = &self.text[span.clone()];
        if !typed.starts_with("<!--") {
            self.in_doubt(span.clone(), |reader| reader.typed_text(span));
        } else if !typed.trim_end().ends_with("-->") {
            self.report(msg!("open-comment"), span);
        } else {
            self.pass_signs(span.end);
        }
    }

    fn in_doubt(&mut self, span: Range<usize>, read: impl FnOnce(&mut Self)) {
        let closer = Closer::Sign(span.start);
        self.open_doubt(closer.clone(), span, true);
        read(self);
        self.close(&closer);
    }

    fn image(&mut self, tag: &HtmlTag) -> bool {
        let Some(address) = tag.attribute("src") else {
            return false;
        };

        let words = tag
            .attribute("alt")
            .or(tag.attribute("title"))
            .unwrap_or_default();
        let add = |reader: &mut Self| {
            reader.foreign_image(address, words, tag.attribute("width"), tag.span.clone())
        };
        if tag.conceals() {
            self.in_doubt(tag.span.clone(), add);
        } else {
            add(self);
        }
        true
    }

    fn anchor(&mut self, tag: &HtmlTag, end: Option<usize>) -> bool {
        let role = match (tag.attribute("href"), end) {
            (Some(address), Some(end)) => SpanRole::Link(OpenLink {
                address: address.trim().replace(['\n', '\t'], ""),
                title: String::new(),
                is_image: false,
                form: None,
                span: tag.span.start..end,
            }),
            (Some(_), None) => {
                self.warn(msg!("open-tag", tag = "a"), tag.span.clone());
                return true;
            }
            // It only marks a place, unless it is the `<a and b>` of `0<a and b>0`.
            (None, _) if tag.attribute("name").or(tag.attribute("id")).is_none() => return false,
            (None, Some(_)) => SpanRole::Style(Style::Plain),
            (None, None) => return true,
        };
        self.open_span(role, Closer::Tag(tag.name.clone()), tag.span.clone());
        true
    }

    /// Code and scripts are taken from the text up to their closing tag, as no markdown is in them.
    fn literal(&mut self, tag: &HtmlTag, end: Option<usize>) -> bool {
        let element = tag.element();
        let Some(end) = end.or((element == Element::Script).then_some(self.text.len())) else {
            return false;
        };
        if element == Element::Code
            && (end - tag.span.end > LONGEST_SPAN || self.text[tag.span.end..end].contains("\n\n"))
        {
            return false;
        }

        let whole = tag.span.start
            ..self.text[end..]
                .find('>')
                .map_or(self.text.len(), |length| end + length + 1);
        let depth = self
            .frames
            .iter()
            .filter(|frame| {
                frame.closer == Closer::Parser && matches!(frame.role, BlockRole::Note(_))
            })
            .count();
        let html = without_margins(&self.text[whole.clone()], depth);

        let add = |reader: &mut Self| match element {
            Element::Script => reader.push_text(&html, whole.start),
            Element::Code => reader.push(
                Inline::Code(words_of_html(&html).replace('\n', " ").replace("\\|", "|")),
                whole.start,
            ),
            _ => reader.foreign_code(&format!("{}\n", words_of_html(&html)), whole.clone()),
        };
        if element == Element::Script || tags_in(&html).any(|inner| inner.conceals()) {
            self.in_doubt(whole.clone(), add);
        } else {
            add(self);
        }
        self.done = whole.end;
        true
    }

    fn unknown(&mut self, tag: &HtmlTag, is_closed: bool, is_doubtful: bool) -> bool {
        let (closer, span) = (Closer::Tag(tag.name.clone()), tag.span.clone());
        match tag.secret_kind() {
            Some(kind) if is_closed && !self.line.is_under_way => {
                self.open_box(BoxHeader::named(kind.name(), ""), closer, span)
            }
            Some(_) | None if is_closed => {
                self.open_doubt(closer, span.clone(), true);
                self.typed_text(span);
            }
            _ if is_doubtful => self.in_doubt(span.clone(), |reader| reader.typed_text(span)),
            _ => return false,
        }
        true
    }

    fn warn_of_looks(&mut self, tag: &HtmlTag) {
        if tag.has_looks() {
            self.warn(msg!("attributes-unused"), tag.span.clone());
        }
    }

    /// Where the next tag of its name starts that is a closing one.
    fn next_closing_tag(&mut self, tag: &HtmlTag) -> Option<usize> {
        let all = self
            .closing_tags
            .get_or_insert_with(|| closing_tags(self.covered));
        let same = all.get(&tag.name)?;
        same.get(same.partition_point(|&start| start < tag.span.end))
            .copied()
    }
}

/// The name of the box that it makes, if it hides what it holds or calls that an answer.
fn box_name(tag: &HtmlTag) -> Option<&'static str> {
    match (tag.element(), tag.secret_kind()) {
        (Element::Wrapper | Element::Details | Element::Quotation, Some(kind)) => Some(kind.name()),
        (Element::Details, _) if tag.attribute("open").is_some() => Some("box"),
        (Element::Details, _) => Some("details"),
        (Element::Wrapper, _) if tag.is_hidden() => Some("details"),
        _ => None,
    }
}
