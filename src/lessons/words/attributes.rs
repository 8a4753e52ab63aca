//! The attributes that other tools give a block or a span. Those that only set its looks are
//! understood. Any other may be what hides it.

use super::vocabulary::{is_among, is_number, mentions_secret, words};

const KEYS: &str = "align valign width height color colour size face border cellpadding \
    cellspacing bgcolor colspan rowspan scope start type lang dir alt src href name label \
    target rel loading markdown open icon appearance collapse caption linenums \
    display margin fig-alt fig-align hl_lines linenos showlinenumbers nonumber unnumbered - :";
const CLASSES: &str = "left right center centre centered middle align float clearfix inline end \
    wide narrow small large big sm md lg xs xl text fs fw bold italic underline smallcaps mark \
    img image figure caption responsive fluid rounded shadow table row col column container grid \
    btn button primary secondary light dark title highlight annotate unnumbered unlisted no toc \
    alert box info tip warning danger success important";
const HIDING_STYLES: [&str; 5] = [
    "display:none",
    "visibility:hidden",
    "color:white",
    "color:transparent",
    "opacity:0",
];

#[derive(Clone, Copy)]
pub struct Attribute<'a> {
    pub key: &'a str,
    pub value: &'a str,
}

impl<'a> Attribute<'a> {
    /// Each of `.class #id key="some words" flag`.
    pub fn all_in(list: &'a str) -> impl Iterator<Item = Self> {
        let mut quote = None;
        let parts_items = move |c: char| {
            if quote == Some(c) {
                quote = None;
            } else if quote.is_none() && matches!(c, '"' | '\'') {
                quote = Some(c);
            }
            quote.is_none() && (c.is_whitespace() || c == ',' || c == ';')
        };

        let items = list.trim_start_matches(':').split(parts_items);
        items.filter(|item| !item.is_empty()).map(Self::parse)
    }

    fn parse(item: &'a str) -> Self {
        let (key, value) = if let Some(class) = item.strip_prefix('.') {
            ("class", class)
        } else if let Some(id) = item.strip_prefix('#') {
            ("id", id)
        } else {
            item.split_once('=').unwrap_or((item, ""))
        };
        Self {
            key,
            value: value.trim_matches(['"', '\'']),
        }
    }

    pub fn is_understood(self) -> bool {
        match self.key {
            "class" => words(self.value).iter().all(|word| is_about_looks(word)),
            "id" | "title" | "file" | "filename" => !mentions_secret(self.value),
            "style" => !hides(self.value),
            key => is_among(&key.to_lowercase(), KEYS),
        }
    }
}

pub fn are_understood(list: &str) -> bool {
    Attribute::all_in(list).all(Attribute::is_understood)
}

/// A word of a class. A letter or two, as in `mt-3`, is a margin or a size.
pub fn is_about_looks(word: &str) -> bool {
    is_number(word) || is_among(word, CLASSES) || (word.len() == 2 && word.starts_with(['m', 'p']))
}

/// Whether a browser would not show what has this style.
pub fn hides(style: &str) -> bool {
    let style = style.replace(' ', "").to_lowercase();
    style
        .split(';')
        .any(|rule| HIDING_STYLES.contains(&rule.trim_end_matches("!important")))
}

/// Whether what stands between two braces starts as attributes do, rather than as a set.
pub fn is_attribute_list(list: &str) -> bool {
    let first = list.split_whitespace().next().unwrap_or_default();
    let (key, _) = first.split_once('=').unwrap_or_default();
    let is_name = |name: &str| name.starts_with(char::is_alphabetic);
    first.strip_prefix(['.', '#']).is_some_and(is_name)
        || (key.len() > 2 && key.chars().all(|c| c.is_ascii_lowercase()))
}

pub fn has_class(list: &str) -> bool {
    is_attribute_list(list) && list.split(' ').any(|item| item.starts_with('.'))
}
