//! Markers such as `BEGIN SOLUTION` and `END SOLUTION`, in whatever signs a tool puts round them.

use super::verdict::labelled_so;
use crate::document::{Block, Excerpt, Readers};
use crate::lessons::words::vocabulary::{
    CONCEALED, HIDING, fits_a_label, is_among, is_secret_word, may_name_secret, words,
};

const LONGEST_MARKER: usize = 80;
const OPENING: &str = "begin start debut region";
const CLOSING: &str = "end stop fin endregion";
const PLAIN: &str = "tag title";
const COMMENT_SIGNS: [&str; 7] = ["#", "//", "/*", "--", "%", ";", "<!--"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edge {
    Opens,
    /// It only says "solution", and so may open one.
    Names,
    Closes,
}

impl Edge {
    pub fn of(marker: &str) -> Option<Self> {
        if marker.len() > LONGEST_MARKER || !may_name_secret(marker) {
            return None;
        }

        let words = words(marker);
        let has_any = |list: &str| words.iter().any(|word| is_among(word, list));
        let fits = |word: &String| {
            fits_a_label(word)
                || [OPENING, CLOSING, CONCEALED, HIDING, PLAIN]
                    .iter()
                    .any(|list| is_among(word, list))
        };
        let is_secret =
            has_any(CONCEALED) || has_any(HIDING) || words.iter().any(|word| is_secret_word(word));
        if !is_secret || !words.iter().all(fits) {
            return None;
        }

        let inside = marker.trim_start_matches(['<', '!', '-', '[', ' ']);
        let has_slash = marker.starts_with(['<', '[']) && inside.starts_with('/');
        Some(if has_any(CLOSING) || has_slash {
            Self::Closes
        } else if has_any(OPENING) {
            Self::Opens
        } else {
            Self::Names
        })
    }

    fn of_code(line: &str) -> Option<Self> {
        let line = line.trim();
        let is_comment = COMMENT_SIGNS.iter().any(|sign| line.starts_with(sign));
        if !is_comment && line != line.to_uppercase() {
            return None;
        }
        Self::of(line).or_else(|| Self::of(line.split_once(':')?.0))
    }
}

/// `x = 5  # solution`.
fn ends_in_label(line: &str) -> bool {
    let comment = [" #", " //"].iter().find_map(|sign| line.split_once(sign));
    comment
        .is_some_and(|(_, words)| Edge::of(words.split(':').next().unwrap_or_default()).is_some())
}

/// A block of code, cut where its comments mark a solution.
pub fn split_code(code: &Excerpt) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut lines = code.text.split_inclusive('\n');
    let mut shown = String::new();

    while let Some(line) = lines.next() {
        let opens = matches!(Edge::of_code(line), Some(Edge::Opens | Edge::Names));
        if !opens && !ends_in_label(line) {
            shown += line;
            continue;
        }

        let mut secret = line.to_owned();
        while opens && let Some(line) = lines.next() {
            secret += line;
            if Edge::of_code(line) == Some(Edge::Closes) {
                break;
            }
        }

        if !shown.trim().is_empty() {
            blocks.push(Block::Code(std::mem::take(&mut shown)));
        }
        let warning = labelled_so(&code.location.find(line.trim()));
        blocks.push(Block::For(
            Readers::InDoubt(warning),
            vec![Block::Code(secret)],
        ));
    }

    if blocks.is_empty() || !shown.trim().is_empty() {
        blocks.push(Block::Code(shown));
    }
    blocks
}
