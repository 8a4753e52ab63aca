//! Receipts, among any other text. Pupils and teachers keep them, so this is a stored format:
//! `docs/formats.md` describes it, and `homework/receipt.js` writes it.

use serde::Deserialize;

use crate::document::digest;
use crate::puzzles::GivenItem;

/// No word, so that nobody types it by chance.
const OPENING: &str = "WYTHOFFRCPT";
const CLOSING: &str = "ZZ";
const VERSION: char = '1';
const SET_LENGTH: usize = 8;
const CHECKSUM_LENGTH: usize = 8;
const LONGEST_NAME: usize = 100;
const LONGEST_TEXT: usize = 2000;

pub struct Receipt {
    pub set: String,
    pub sheet: usize,
    pub content: ReceiptContent,
}

#[derive(Deserialize)]
pub struct ReceiptContent {
    /// The fingerprint of the sheet that was answered.
    #[serde(rename = "p")]
    pub print: String,
    #[serde(rename = "n")]
    pub name: String,
    /// When it was handed in, by the pupil's own clock.
    #[serde(rename = "t")]
    pub time: i64,
    /// For each question, each part of its answer.
    #[serde(rename = "a")]
    pub answers: Vec<Vec<Vec<GivenItem>>>,
    /// For each question, what is in its text box.
    #[serde(rename = "w", default)]
    texts: Vec<String>,
    /// Whether a platform chose the sheet, which then says nothing of whose work it is.
    #[serde(rename = "g", default)]
    pub is_given: bool,
}

/// Why something that starts as a receipt cannot be read.
#[derive(Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// With the sheet that it seems to be for.
    Damaged(Option<usize>),
    Newer,
}

impl Receipt {
    /// Wrapping and quoting add only spaces and signs, so nothing is read but letters and digits.
    pub fn all_in(text: &str) -> Vec<Result<Self, Unreadable>> {
        let plain = text.chars().filter(char::is_ascii_alphanumeric);
        let plain = plain.collect::<String>().to_ascii_uppercase();
        plain.split(OPENING).skip(1).map(Self::read).collect()
    }

    /// From what follows its opening. The text is all ASCII.
    fn read(text: &str) -> Result<Self, Unreadable> {
        let Some(text) = text.strip_prefix(VERSION) else {
            let is_newer = text.starts_with(|c: char| ('2'..='9').contains(&c));
            return Err(if is_newer {
                Unreadable::Newer
            } else {
                Unreadable::Damaged(None)
            });
        };

        let (set, text) = text
            .split_at_checked(SET_LENGTH)
            .ok_or(Unreadable::Damaged(None))?;
        // A body starts with a letter, as the brace of its JSON does.
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let sheet: usize = text[..text.len() - rest.len()]
            .parse()
            .map_err(|_| Unreadable::Damaged(None))?;

        let content = content_of(set, sheet, rest).ok_or(Unreadable::Damaged(Some(sheet)))?;
        Ok(Self {
            set: set.to_owned(),
            sheet,
            content,
        })
    }

    /// Empty if nothing was written for this question, which is counted from 0.
    pub fn text(&self, question: usize) -> &str {
        self.content.texts.get(question).map_or("", String::as_str)
    }

    pub fn has_work_of(&self, other: &Self) -> bool {
        let (own, others) = (&self.content, &other.content);
        self.sheet == other.sheet && own.answers == others.answers && own.texts == others.texts
    }
}

fn content_of(set: &str, sheet: usize, rest: &str) -> Option<ReceiptContent> {
    let (digits, _) = rest.split_once(CLOSING)?;
    let (body, checksum) = digits.split_at(digits.len().checked_sub(CHECKSUM_LENGTH)?);
    let wanted = digest(&format!("{VERSION}{set}:{sheet}:{body}"));
    if !wanted[..CHECKSUM_LENGTH].eq_ignore_ascii_case(checksum) {
        return None;
    }

    let mut content: ReceiptContent = serde_json::from_slice(&from_base32(body)?).ok()?;
    let is_within = |text: &String, limit: usize| text.chars().count() <= limit;
    if !is_within(&content.name, LONGEST_NAME)
        || !content
            .texts
            .iter()
            .all(|text| is_within(text, LONGEST_TEXT))
    {
        return None;
    }

    content.name = printable(&content.name)
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    content.texts = content.texts.iter().map(|text| printable(text)).collect();
    Some(content)
}

fn from_base32(digits: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let (mut bits, mut count) = (0u32, 0);
    for digit in digits.chars() {
        bits = (bits << 5) | digit.to_digit(32)?;
        count += 5;
        if count >= 8 {
            count -= 8;
            bytes.push((bits >> count) as u8);
        }
    }
    Some(bytes)
}

/// Without the characters that a workbook or a terminal cannot hold.
fn printable(text: &str) -> String {
    let is_unfit = |c: char| (c.is_control() && c != '\n') || matches!(c, '\u{FFFE}' | '\u{FFFF}');
    text.replace(is_unfit, " ").trim().to_owned()
}
