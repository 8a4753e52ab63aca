//! A block of HTML: its tags, and the markdown that is between them.

use std::ops::Range;

use super::tags::{Element, HtmlTag, tags_in};
use crate::document::Excerpt;
use crate::lessons::markdown::reader::{Closer, MOST_INNER_PARSERS, MarkdownReader};

impl MarkdownReader<'_> {
    pub fn html_block(&mut self, html: &Excerpt, is_among_tags: bool) {
        if !is_among_tags {
            self.end_line();
        }

        let mut start = 0;
        for mut tag in tags_in(&html.text) {
            if self.is_too_deep {
                return;
            }
            if stands_in_markdown(
                &tag,
                &html.text[start.min(tag.span.start)..tag.span.start],
                &html.text[tag.span.end..],
            ) {
                continue;
            }

            self.between_tags(html, start..tag.span.start);
            start = tag.span.end;
            tag.span = html.span_within(tag.span, self.body);
            self.pass_signs(tag.span.start);
            self.tag(&tag, true);
        }
        self.between_tags(html, start..html.text.len());

        if !is_among_tags {
            self.end_line();
        }
    }

    pub fn inline_html(&mut self, html: &str, span: Range<usize>) {
        match tags_in(html).next() {
            Some(mut tag) => {
                tag.span = span;
                self.tag(&tag, false);
            }
            None => self.typed_text(span),
        }
    }

    fn between_tags(&mut self, html: &Excerpt, stretch: Range<usize>) {
        let text = html.text.get(stretch.clone()).unwrap_or_default();
        let span = html.span_within(stretch.clone(), self.body);
        if text.is_empty() || span.end <= self.done {
            return;
        }

        if self.inner_parsers >= MOST_INNER_PARSERS {
            // It is no HTML that we can read, such as a tag with no end.
            self.open_doubt(Closer::Sign(span.start), span.clone(), false);
            self.typed_text(span.clone());
            self.close(&Closer::Sign(span.start));
        } else if !text.trim().is_empty() {
            self.read_excerpt(&as_markdown(html, stretch), true);
        }

        if text.ends_with(char::is_whitespace) {
            self.push_text(
                if text.trim_end_matches(' ').ends_with('\n') {
                    "\n"
                } else {
                    " "
                },
                span.end,
            );
        }
    }
}

/// Whether a tag is left for the parser to find again, so that emphasis may go on across it. Alone on
/// its line, it would start a block of HTML once more.
fn stands_in_markdown(tag: &HtmlTag, before: &str, after: &str) -> bool {
    let is_break = |side: Option<char>| side.is_none_or(|c| c == '\n');
    let is_alone = is_break(before.trim_end_matches([' ', '\t']).chars().next_back())
        && is_break(after.trim_start_matches([' ', '\t']).chars().next());
    tag.element().is_inline() && tag.element() != Element::Comment && !is_alone
}

/// HTML is indented freely, but markdown would take that for code.
fn as_markdown(html: &Excerpt, stretch: Range<usize>) -> Excerpt {
    let mut markdown = Excerpt::new(html.location.clone());
    let mut start = stretch.start;
    let mut indentation = None;

    for line in html.text[stretch].split_inclusive('\n') {
        let spaces = line.len() - line.trim_start_matches([' ', '\t']).len();
        if start > 0 && !html.text[..start].ends_with('\n') {
            // No list starts in `<td>1. e4</td>`. The comma stands for the end of the tag, which has been read.
            if !line.trim().is_empty() {
                markdown.push(",", html.offset_in_file(start - 1));
                markdown.push(line, html.offset_in_file(start));
            }
        } else {
            let margin = spaces.min(*indentation.get_or_insert(spaces));
            markdown.push(&line[margin..], html.offset_in_file(start + margin));
        }
        start += line.len();
    }
    markdown
}
