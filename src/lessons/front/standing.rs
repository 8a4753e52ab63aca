//! Who may read a whole page, by what its settings or its name say.

use crate::document::NoteKind;
use crate::lessons::words::vocabulary::{
    CONCEALED, heads_secret, is_among, labelled, mentions_secret, names_secret, words,
};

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
const KEPT_BACK: [&str; 7] = [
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
        match truth_of(value) {
            Some(true) if key == "hide" => Self::Private,
            Some(true) => Self::of_word(&key),
            Some(false) if key.ends_with("publish") || key == "published" => Self::Draft,
            Some(false) if is_among(&key, "public visible share render") => Self::Private,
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
        if has_any(&KEPT_BACK) {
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

fn truth_of(value: &str) -> Option<bool> {
    match value.to_lowercase().as_str() {
        "true" | "yes" | "y" | "on" | "oui" | "vrai" => Some(true),
        "false" | "no" | "n" | "off" | "non" | "faux" | "never" => Some(false),
        _ => None,
    }
}

/// What a page's title, its name or any of its folders says of its readers, with the one that says so.
/// The path has no ending.
pub fn standing_by_name<'a>(path: &'a str, title: &'a str) -> Option<(Standing, &'a str)> {
    let of_name = |name: &str| match words(name).first().map_or("", String::as_str) {
        "draft" | "drafts" | "brouillon" | "brouillons" => Standing::Draft,
        // "Hidden walls" is a puzzle.
        word if is_among(word, CONCEALED) && words(name).len() == 1 => Standing::Private,
        _ if names_secret(name) => Standing::Teachers,
        _ => Standing::Public,
    };
    let of_title = if heads_secret(title) {
        Standing::Teachers
    } else {
        Standing::Public
    };

    let each = path.split('/').map(|name| (of_name(name), name));
    let (standing, name) = each
        .chain([(of_title, title)])
        .max_by_key(|(standing, _)| *standing)?;
    (standing != Standing::Public).then_some((standing, name))
}
