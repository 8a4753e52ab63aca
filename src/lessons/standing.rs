//! Who may read a whole page, by what its settings or its name say.

use super::vocabulary::{
    announces_secret, is_among, labelled, mentions_secret, names_secret, words,
};
use crate::document::NoteKind;
use crate::input::Parse;

/// From the most readers to the fewest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    #[default]
    Public,
    Teachers,
    /// In no edition, unless drafts are asked for.
    Draft,
    /// In no edition.
    Private,
}

const UNFINISHED: [&str; 3] = ["draft", "brouillon", "unpublished"];
const CONCEALED: [&str; 7] = [
    "privat",
    "prive",
    "hidden",
    "secret",
    "confidenti",
    "unlisted",
    "headless",
];
/// The keys whose value says who a page is for, or what it is.
const DESCRIBING: &str = "audience for role visibility access public status statut state";
const FILING: &str = "type layout tag category categories";

impl Standing {
    /// What a setting means, whichever tool it was written for.
    pub(super) fn of_setting(key: &str, value: &str) -> Self {
        let key = words(key).concat();
        match bool::parse(value).ok() {
            Some(true) if key == "hide" => Self::Private,
            Some(true) => Self::of_word(&key),
            Some(false) if key.ends_with("publish") || key == "published" => Self::Draft,
            Some(false) if is_among(&key, "public visible share") => Self::Private,
            Some(false) => Self::Public,
            None if key == "password" && !value.is_empty() => Self::Private,
            None if is_among(&key, DESCRIBING) => {
                let each = words(value).into_iter().map(|word| Self::of_word(&word));
                each.max().unwrap_or_default()
            }
            // A longer name may only be the page's subject.
            None if is_among(&key, FILING) => match value.to_lowercase().as_str() {
                "draft" => Self::Draft,
                "private" => Self::Private,
                _ if labelled(value).is_some_and(NoteKind::is_secret) => Self::Teachers,
                _ => Self::Public,
            },
            None => Self::Public,
        }
    }

    /// The same for each `key: value` or `key = value` on a line, with any marks round them.
    pub(super) fn of_line(line: &str) -> Self {
        let each = line.split(',').filter_map(|setting| {
            let mut parts = setting.rsplit([':', '=']);
            let value = parts.next()?.trim_matches(|c: char| !c.is_alphanumeric());
            Some(Self::of_setting(parts.next()?, value))
        });
        each.max().unwrap_or_default()
    }

    fn of_word(word: &str) -> Self {
        let has_any = |stems: &[&str]| stems.iter().any(|stem| word.contains(stem));
        if has_any(&CONCEALED) {
            Self::Private
        } else if has_any(&UNFINISHED) {
            Self::Draft
        } else if has_any(&["teacher", "instructor", "staff", "solution", "answer"])
            || mentions_secret(word)
        {
            Self::Teachers
        } else {
            Self::Public
        }
    }
}

/// Whether a page's title, its name or any of its folders says that it is not for pupils. The path has
/// no ending.
pub fn looks_like_answers(path: &str, title: &str) -> bool {
    announces_secret(title) || path.split('/').any(names_secret)
}
