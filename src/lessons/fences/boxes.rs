//! Boxes that are marked by indentation or by fences.
//!
//! ````text
//! !!! tip "Title"        ::: tip Title        ```{tip} Title
//!     MkDocs             most others          MyST
//!                        :::                  ```
//! ````

use super::header::BoxHeader;
use super::lines::SourceLine;
use super::scan::Scan;
use super::signs::{Opening, Sign};
use crate::lessons::words::vocabulary::labelled;
use crate::problem::msg;

/// The reader refuses far fewer.
const MOST_OPEN: usize = 50;

#[derive(Default)]
pub(super) struct OpenBoxes<'a> {
    open: Vec<OpenBox<'a>>,
    /// Where the last line ends that is not empty.
    last_end: usize,
}

struct OpenBox<'a> {
    opening: SourceLine<'a>,
    end: BoxEnd<'a>,
}

enum BoxEnd<'a> {
    /// At a line of these signs.
    Fence(&'a str),
    /// Before a line with less indentation than this.
    Indentation(usize),
}

impl<'a> OpenBoxes<'a> {
    /// Closes those that the line is not in.
    pub fn close_those_above(&mut self, scan: &mut Scan<'a, '_>) {
        let line = scan.line;
        let is_over = |open: &OpenBox<'_>| {
            let depth = open.opening.depth();
            let is_empty = line.is_blank() && line.depth() == depth;
            line.depth() < depth
                || matches!(open.end, BoxEnd::Indentation(least) if !is_empty && line.indentation(depth) < least)
        };

        if let Some(first) = self.open.iter().position(is_over) {
            self.close_from(first, scan);
        }
        if !line.is_blank() {
            self.last_end = line.end();
        }
    }

    pub fn finish(&mut self, scan: &mut Scan<'a, '_>) {
        self.close_from(0, scan);
    }

    fn close_from(&mut self, first: usize, scan: &mut Scan<'a, '_>) {
        let end = self.last_end.max(scan.done);
        for OpenBox { opening, end: kind } in self.open.drain(first..).rev() {
            if matches!(kind, BoxEnd::Fence(_)) {
                scan.warn(msg!("open-box"), opening.content_span());
            }
            scan.note(end..end, Sign::Closes(opening.content_start()));
        }
    }

    /// Says whether the line opens or closes a box.
    pub fn read(&mut self, scan: &mut Scan<'a, '_>) -> bool {
        let text = scan.line.content;
        let Some(sign @ ('!' | '?' | '=' | ':' | '/' | '`' | '~')) = text.chars().next() else {
            return false;
        };
        let (signs, rest) = text.split_at(text.len() - text.trim_start_matches(sign).len());

        match sign {
            '!' | '?' | '=' => self.open.len() < MOST_OPEN && self.open_indented(scan, signs, rest),
            _ if signs.len() < 3 => false,
            _ if rest.trim().is_empty() => self.close_fenced(scan, signs),
            _ => self.open.len() < MOST_OPEN && self.open_fenced(scan, signs, rest.trim()),
        }
    }

    fn open_indented(&mut self, scan: &mut Scan<'a, '_>, signs: &str, rest: &'a str) -> bool {
        let (line, words) = (scan.line, rest.trim_start_matches(['+', '-', '!']).trim());
        let is_word = words.starts_with(char::is_alphabetic) && !signs.starts_with('=');
        if signs.len() < 2 || !(is_word || words.starts_with(['"', '\''])) {
            return false;
        }

        let mut header = BoxHeader::parse(words);
        let is_secret = header.meaning().is_some_and(|meaning| meaning.is_secret());
        header.is_folded = signs.starts_with('?') && !rest.starts_with('+');
        if signs.len() != 3 && !is_secret {
            return false;
        }

        let (depth, own) = (line.depth(), line.content_column());
        let is_filled = |other: &SourceLine<'_>| !other.is_blank() || other.depth() != depth;
        let first = line.following(scan.text).find(is_filled);
        let indentation = first.filter(|first| first.depth() >= depth);
        let indentation =
            indentation.map_or(0, |first| first.indentation(depth).saturating_sub(own));

        // Without a body or a title, it is someone exclaiming.
        let has_title = words.ends_with('"') && !header.name.contains(' ');
        if indentation < 2 && !is_secret && !has_title {
            return false;
        }

        scan.as_rule(line.content_span(), Sign::Opens(Opening::Box(header)));
        if indentation >= 2 {
            // As the item of a list, it has the parser take the indentation off its body.
            let width = indentation.min(4).min(line.content.len() - "___".len());
            scan.cover(line.content_span(), &format!("{:width$}___", "+"), " ");
            let end = BoxEnd::Indentation(own + 2);
            self.open.push(OpenBox { opening: line, end });
            return true;
        }

        // An answer whose indentation was forgotten is the next paragraph.
        let mut end = line.end();
        if is_secret {
            scan.warn(msg!("unindented-secret"), line.content_span());
            let is_text = |other: &SourceLine<'_>| {
                !other.is_blank() && !other.content.starts_with(['#', '!', '?', '='])
            };
            let following = line
                .following(scan.text)
                .skip_while(|other| !is_filled(other));
            end = following
                .take_while(is_text)
                .last()
                .map_or(end, |last| last.end());
        }
        scan.note(end..end, Sign::Closes(line.content_start()));
        true
    }

    fn open_fenced(&mut self, scan: &mut Scan<'a, '_>, fence: &'a str, words: &'a str) -> bool {
        let is_like_code = fence.starts_with(['`', '~']);
        if !words.starts_with(|c: char| c.is_alphabetic() || c == '{') {
            return false;
        }

        let line = scan.line;
        let mut header = BoxHeader::parse(words);
        if is_like_code && !self.holds_markdown(fence, words, &header) {
            return false;
        }
        if fence.starts_with('/')
            && header.meaning().is_none()
            && scan.next("///\n", line.end()).is_none()
        {
            return false;
        }

        let has_options = words.starts_with("ad-") || fence.starts_with('/');
        let options = line.following(scan.text).take_while(|option| {
            (has_options || option.content.starts_with(':')) && header.take_option(option.content)
        });
        let end = options.last().unwrap_or(line).end();

        header.may_have_heading = !words.contains('|');
        scan.as_rule(line.content_start()..end, Sign::Opens(Opening::Box(header)));
        let end = BoxEnd::Fence(fence);
        self.open.push(OpenBox { opening: line, end });
        true
    }

    /// MyST's `{note}`, Obsidian's `ad-note` or plain `solution`, rather than a language. A directive
    /// that we do not know may hold code, unless it is among others that hold each other.
    fn holds_markdown(&self, fence: &str, words: &str, header: &BoxHeader<'_>) -> bool {
        if !words.starts_with('{') && !words.starts_with("ad-") {
            return labelled(&header.name).is_some();
        }

        let is_within_directive = self
            .open
            .last()
            .is_some_and(|open| open.opening.content.starts_with("````"));
        let is_layout = (fence.len() > 3 || is_within_directive) && header.is_directive;
        let is_raw = header.name.contains("code") || header.name == "math";
        header.meaning().is_some() || (is_layout && !is_raw)
    }

    fn close_fenced(&mut self, scan: &mut Scan<'a, '_>, signs: &str) -> bool {
        // Fewer backticks than opened the box start a block of code in it.
        let is_closed = |open: &OpenBox<'_>| match open.end {
            BoxEnd::Fence(fence) if fence.starts_with(['`', '~']) => signs.starts_with(fence),
            BoxEnd::Fence(fence) => signs[..1] == fence[..1],
            BoxEnd::Indentation(_) => false,
        };
        let Some(open) = self.open.pop_if(|open| is_closed(open)) else {
            return false;
        };

        scan.as_rule(
            scan.line.content_span(),
            Sign::Closes(open.opening.content_start()),
        );
        true
    }
}
