//! The HTML that is left once `dialects` has been through it: styles, breaks and comments.

use std::ops::Range;

use super::dialects::is_doubt_tag;
use super::doubts::marked_up;
use super::reader::MarkdownReader;
use crate::document::{Inline, Style};
use crate::problem::{Problem, msg};

/// A tag that has opened a style, and whose end has not come yet.
pub(super) struct OpenStyle {
    style: Style,
    /// Where in the line it stands, as text.
    index: usize,
    span: Range<usize>,
}

impl MarkdownReader<'_, '_> {
    pub fn inline_html(
        &mut self,
        html: &str,
        span: Range<usize>,
        content: &mut Vec<Inline>,
        open: &mut Vec<OpenStyle>,
    ) {
        let name = html.trim_start_matches(['<', '/']).trim_end_matches('>');
        let is_closing = html.starts_with("</");

        if is_doubt_tag(html) {
            if is_closing {
                open.clear();
            }
            return self.doubt_tag(is_closing, span, content);
        }

        match style_of(name) {
            Some(style) if !is_closing => {
                let index = content.len();
                open.push(OpenStyle { style, index, span });
                // The second keeps the words that follow apart from the tag.
                content.extend([Inline::Text(html.to_owned()), Inline::Text(String::new())]);
            }
            Some(style) if let Some(opener) = open.pop_if(|last| last.style == style) => {
                let mut inside = content.split_off(opener.index + 1);
                self.finish_line(&mut inside);
                content[opener.index] = Inline::Styled(style, inside);
            }
            _ => content.push(self.html(html, span)),
        }

        // Every later stage recurses over the styles.
        if open.len() > 8 {
            self.report_open_styles(std::mem::take(open));
        }
    }

    /// Whatever markdown has made of what is between them, a tag that lacks its partner puts the
    /// whole of that side in doubt.
    fn doubt_tag(&mut self, is_closing: bool, span: Range<usize>, content: &mut Vec<Inline>) {
        let warning = marked_up(&self.body.part(span));
        let inside = if is_closing {
            std::mem::take(content)
        } else {
            self.doubted_line()
        };
        content.push(Inline::InDoubt(warning, inside));
    }

    pub fn report_open_styles(&mut self, open: Vec<OpenStyle>) {
        for OpenStyle { span, .. } in open {
            self.report(Problem::warning(msg!("raw-html")), span);
        }
    }

    /// Comments are dropped, `<br>` breaks the line, and anything else stays text.
    fn html(&mut self, html: &str, span: Range<usize>) -> Inline {
        let shown = self.without_comments(html, span.clone());
        if shown.trim() == "<br>" {
            return Inline::Break;
        }

        if shown.contains('<') {
            self.report(Problem::warning(msg!("raw-html")), span);
        }
        Inline::Text(shown)
    }

    pub fn without_comments(&mut self, html: &str, span: Range<usize>) -> String {
        let mut pieces = html.split("<!--");
        let mut shown = pieces.next().unwrap_or_default().to_owned();

        let mut in_comment = false;
        for piece in pieces {
            let after_comment = piece.split_once("-->").map(|(_, after)| after);
            in_comment = after_comment.is_none();
            shown += after_comment.unwrap_or_default();
        }

        if in_comment {
            self.report(msg!("open-comment"), span);
        }
        shown
    }
}

fn style_of(tag: &str) -> Option<Style> {
    Some(match tag {
        "b" => Style::Strong,
        "i" => Style::Emphasis,
        "s" => Style::Struck,
        "u" => Style::Underlined,
        "mark" => Style::Marked,
        "sub" => Style::Lowered,
        "sup" => Style::Raised,
        _ => return None,
    })
}
