//! The search index: texts of a few pages each, and the words that lead to them. A search loads the
//! words that start as its own do, and then only the texts that hold them. The scripts'
//! `types.d.ts` gives the format.

use std::collections::BTreeMap;

use foldhash::HashMap;
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::sections::{CardKeywords, sections};
use super::written_words::{Prominence, WrittenWords};
use crate::document::Document;
use crate::html::encoded;

/// A site of up to so many pages has all its words in one file.
const FEW_PAGES: usize = 200;

/// `SearchEntry` in `types.d.ts`: address, title, heading, text and keywords.
type SearchEntry = [String; 5];

#[derive(Default, serde::Serialize)]
pub struct SearchText(Vec<SearchEntry>);

/// The words of one text, in plain form.
pub struct TextWords(HashMap<String, Prominence>);

impl SearchText {
    pub fn add_page(
        &mut self,
        route: &str,
        title: &str,
        document: &Document,
        card_keywords: &CardKeywords<'_>,
    ) {
        for section in sections(document, card_keywords) {
            let address = if section.id.is_empty() {
                route.to_owned()
            } else {
                format!("{route}#{}", encoded(&section.id))
            };

            let mut keywords = section
                .keywords
                .iter()
                .unique()
                .map(|word| word.replace('-', ""));
            self.0.push([
                address,
                title.to_owned(),
                section.title,
                section.text.trim().to_owned(),
                keywords.join(" "),
            ]);
        }
    }

    /// A puzzle on a page's practice shelves.
    pub fn add_puzzle(&mut self, route: &str, title: &str, code: &str) {
        self.0.push([
            format!("{route}#v=1&code={code}"),
            title.to_owned(),
            code.to_owned(),
            String::new(),
            code.replace('-', ""),
        ]);
    }

    pub fn words(&self) -> TextWords {
        // Most words come many times, so each is only made plain once.
        let mut written = WrittenWords::new();
        for [_, title, heading, text, keywords] in &self.0 {
            written.add(text, Prominence::Text);
            written.add(keywords, Prominence::Text);
            written.add(heading, Prominence::Heading);
            written.add(title, Prominence::Title);
        }

        let mut words: HashMap<String, Prominence> = HashMap::default();
        for (word, prominence) in written.into_words() {
            let plain = plain_form(&word);
            for word in plain
                .split(|c: char| !c.is_alphanumeric())
                .filter(|word| !word.is_empty())
            {
                let known = words.entry(word.to_owned()).or_insert(prominence);
                *known = prominence.max(*known);
            }
        }
        TextWords(words)
    }
}

/// Without accents, capitals or ligatures, as `plainForm` in the scripts makes a query.
fn plain_form(word: &str) -> String {
    if word.is_ascii() {
        return word.to_ascii_lowercase();
    }

    let mut plain = String::new();
    for letter in word.nfkd().flat_map(char::to_lowercase) {
        match letter {
            'œ' => plain += "oe",
            'æ' => plain += "ae",
            'ß' => plain += "ss",
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' => plain.push('d'),
            'ς' => plain.push('σ'),
            mark if is_combining_mark(mark) => {}
            _ => plain.push(letter),
        }
    }
    plain
}

/// The shards that the words of so many pages are kept in.
pub fn shard_names(pages: usize) -> Vec<String> {
    if pages <= FEW_PAGES {
        return vec!["all".to_owned()];
    }

    let letters = ('a'..='z').map(String::from);
    letters.chain(["0", "other"].map(String::from)).collect()
}

fn shard_of(word: &str) -> &str {
    match word.as_bytes()[0] {
        b'a'..=b'z' => &word[..1],
        b'0'..=b'9' => "0",
        _ => "other",
    }
}

/// Each word of a site, with the numbers of the texts that have it.
pub struct Vocabulary(BTreeMap<String, Vec<(usize, Prominence)>>);

impl Vocabulary {
    pub fn of(texts: Vec<TextWords>) -> Self {
        let mut words: HashMap<String, Vec<(usize, Prominence)>> = HashMap::default();
        for (number, text) in texts.into_iter().enumerate() {
            for (word, prominence) in text.0 {
                words.entry(word).or_default().push((number, prominence));
            }
        }
        Self(words.into_iter().collect())
    }

    /// `SearchWords` in `types.d.ts`.
    pub fn shard(&self, name: &str) -> String {
        let words = self
            .0
            .iter()
            .filter(|(word, _)| name == "all" || shard_of(word) == name);
        words.map(|(word, texts)| line(word, texts)).join("\n")
    }
}

fn line(word: &str, texts: &[(usize, Prominence)]) -> String {
    let mut line = word.to_owned();
    let mut before = 0;
    for &(number, prominence) in texts {
        line.push(' ');
        push_in_base_36(number - before, &mut line);
        match prominence {
            Prominence::Text => {}
            Prominence::Heading => line.push('#'),
            Prominence::Title => line.push('!'),
        }
        before = number;
    }
    line
}

fn push_in_base_36(number: usize, text: &mut String) {
    if number >= 36 {
        push_in_base_36(number / 36, text);
    }
    text.extend(char::from_digit((number % 36) as u32, 36));
}
