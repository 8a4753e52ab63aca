//! A teacher's own message file, and what a run has still had to say in English.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Mutex;

use super::files::built_in_messages;
use super::outline::entries;
use crate::problem::{Arg, Problem, msg};

/// How many messages a warning names.
const MOST_NAMED: usize = 12;

#[derive(Clone, Debug)]
pub struct MessageFile {
    pub name: String,
    pub text: String,
}

/// Notes each message as it is said, so that a teacher need only translate those that they print.
pub(super) struct Listener {
    file: String,
    in_english: HashSet<String>,
    /// Whether each was in English.
    heard: Mutex<BTreeMap<&'static str, bool>>,
}

impl Listener {
    pub fn new(file: &MessageFile, is_translation: bool) -> Self {
        Self {
            file: file.name.clone(),
            in_english: if is_translation {
                still_in_english(&file.text)
            } else {
                HashSet::new()
            },
            heard: Mutex::default(),
        }
    }

    pub fn hear(&self, id: &'static str) {
        let mut heard = self.heard.lock().expect("no holder panics");
        heard.insert(id, self.in_english.contains(id));
    }

    pub fn warning(&self, lang: &str) -> Option<Problem> {
        let heard = self.heard.lock().expect("no holder panics");
        let english = heard.iter().filter(|(_, in_english)| **in_english);
        let mut ids: Vec<Arg> = english.map(|(&id, _)| id.into()).collect();

        let (file, count) = (&self.file, ids.len());
        if count > MOST_NAMED {
            ids.truncate(MOST_NAMED);
            ids.push(msg!("and-more", count = count - MOST_NAMED).into());
        }
        let message = match count {
            _ if heard.is_empty() => msg!("messages-unused", file = file, lang = lang),
            0 => return None,
            _ => msg!("still-english", file = file, count = count, ids = ids),
        };
        Some(Problem::warning(message).in_field("messages"))
    }
}

/// The messages that a file lacks, or has copied and not changed. One word, such as "Total", may
/// well be the same in both languages.
fn still_in_english(file: &str) -> HashSet<String> {
    let own: HashMap<&str, Vec<&str>> = (entries(file).into_iter())
        .map(|entry| (entry.id, entry.words()))
        .collect();

    let english = built_in_messages("en");
    let left = entries(&english)
        .into_iter()
        .filter(|entry| match own.get(entry.id) {
            Some(words) => *words == entry.words() && words.len() > 1,
            None => !entry.words().is_empty(),
        });
    left.map(|entry| entry.id.to_owned()).collect()
}
