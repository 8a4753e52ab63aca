//! Lines, and the margins that put them in quotations and lists.

use std::ops::Range;

#[derive(Clone, Copy)]
pub struct SourceLine<'a> {
    pub start: usize,
    /// Its indentation, its `>` signs and any list's bullet.
    pub margin: &'a str,
    /// The rest, without the end of the line.
    pub content: &'a str,
}

impl<'a> SourceLine<'a> {
    pub fn starting(text: &'a str, start: usize) -> Self {
        let rest = &text[start..];
        let line = &rest[..memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len())];

        let mut content = line.trim_start_matches([' ', '\t', '>']);
        while let Some(rest) = after_bullet(content) {
            content = rest.trim_start_matches([' ', '\t', '>']);
        }
        Self {
            start,
            margin: &line[..line.len() - content.len()],
            content,
        }
    }

    pub fn all(text: &'a str) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::starting(text, 0)), move |line| line.next(text))
    }

    pub fn content_start(&self) -> usize {
        self.start + self.margin.len()
    }

    pub fn end(&self) -> usize {
        self.content_start() + self.content.len()
    }

    pub fn content_span(&self) -> Range<usize> {
        self.content_start()..self.end()
    }

    pub fn is_blank(&self) -> bool {
        self.content.is_empty() && !self.starts_item()
    }

    pub fn starts_item(&self) -> bool {
        self.margin.contains(|c| !matches!(c, ' ' | '\t' | '>'))
    }

    /// How many quotations it is in.
    pub fn depth(&self) -> usize {
        self.margin.bytes().filter(|&byte| byte == b'>').count()
    }

    /// Its margin, after its first `depth` quotation signs and the space that follows the last.
    fn margin_after(&self, depth: usize) -> &'a str {
        match self.margin.match_indices('>').take(depth).last() {
            Some((last, _)) => {
                let rest = &self.margin[last + 1..];
                rest.strip_prefix(' ').unwrap_or(rest)
            }
            None => self.margin,
        }
    }

    /// The columns of space between its first `depth` quotation signs and whatever is next.
    pub fn indentation(&self, depth: usize) -> usize {
        let spaces = self.margin_after(depth).chars();
        spaces.take_while(|c| c.is_whitespace()).map(width).sum()
    }

    /// The columns between its last quotation sign and its content.
    pub fn content_column(&self) -> usize {
        self.column_after(usize::MAX)
    }

    /// The columns between its first `depth` quotation signs and its content.
    pub fn column_after(&self, depth: usize) -> usize {
        self.margin_after(depth).chars().map(width).sum()
    }

    pub fn next(&self, text: &'a str) -> Option<Self> {
        (self.end() + 1 < text.len()).then(|| Self::starting(text, self.end() + 1))
    }

    pub fn following(&self, text: &'a str) -> impl Iterator<Item = Self> + use<'a> {
        std::iter::successors(self.next(text), move |line| line.next(text))
    }
}

/// Some text that starts within a line, without the quotation signs of its later lines.
pub fn without_margins(text: &str, depth: usize) -> String {
    let mut result = String::new();
    for line in SourceLine::all(text) {
        if line.start == 0 {
            result += line.margin;
        } else {
            result += "\n";
            result += line.margin_after(depth);
        }
        result += line.content;
    }
    result
}

fn width(c: char) -> usize {
    if c == '\t' { 4 } else { 1 }
}

fn after_bullet(text: &str) -> Option<&str> {
    let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_number.len() < text.len() {
        after_number.strip_prefix(['.', ')'])
    } else {
        text.strip_prefix(['-', '*', '+'])
    };
    rest.filter(|rest| rest.starts_with([' ', '\t']))
}

/// Where the first of some signs stands. Most of a lesson is letters and spaces, so those are passed
/// over a block at a time, which the compiler does with vectors.
#[inline]
pub fn find_sign<const N: usize>(text: &[u8], signs: &[u8; N]) -> Option<usize> {
    const BLOCK: usize = 16;
    let is_plain = |byte: &u8| byte.is_ascii_alphabetic() | (*byte == b' ');
    let is_sign = |byte: &u8| !is_plain(byte) && signs.contains(byte);

    let (blocks, tail) = text.as_chunks::<BLOCK>();
    for (index, block) in blocks.iter().enumerate() {
        if !block.iter().fold(true, |all, byte| all & is_plain(byte))
            && let Some(length) = block.iter().position(is_sign)
        {
            return Some(index * BLOCK + length);
        }
    }
    Some(text.len() - tail.len() + tail.iter().position(is_sign)?)
}
