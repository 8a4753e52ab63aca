//! Messages that name a term, a message or a function that does not exist. Fluent would print the
//! name itself.

use std::collections::HashMap;

use super::files::{built_in_messages, message_ids};
use super::outline::{UsedName, entries};

/// A longer chain of references is taken for a circle.
const DEEPEST: usize = 8;

/// A message of an author's file, and the name in it that means nothing.
pub(super) struct BrokenMessage {
    pub id: String,
    pub name: String,
}

pub(super) fn broken_messages(file: &str) -> Vec<BrokenMessage> {
    let english = built_in_messages("en");
    let names = Names {
        own: entries(file)
            .into_iter()
            .map(|entry| (entry.id, entry.names))
            .collect(),
        built_in: message_ids(&english).map(|(id, _)| id).collect(),
    };

    let broken = message_ids(file).filter_map(|(id, _)| {
        let name = names.undefined_behind(id, 0)?;
        Some(BrokenMessage {
            id: id.to_owned(),
            name,
        })
    });
    broken.collect()
}

/// The file, with each broken message renamed, so that the built-in one is used.
pub(super) fn without_broken_messages(file: &str) -> String {
    if file.is_empty() {
        return String::new();
    }

    let broken = broken_messages(file);
    let mut usable = file.to_owned();
    let ids: Vec<(&str, usize)> = message_ids(file).collect();
    for (id, start) in ids.into_iter().rev() {
        if broken.iter().any(|message| message.id == id) {
            usable.insert_str(start, "broken-");
        }
    }
    usable
}

struct Names<'a> {
    own: HashMap<&'a str, Vec<UsedName<'a>>>,
    built_in: Vec<&'a str>,
}

impl Names<'_> {
    /// This name if it is not defined, or else one that its message uses and that is not.
    fn undefined_behind(&self, name: &str, depth: usize) -> Option<String> {
        let Some(used) = self.own.get(name).filter(|_| depth < DEEPEST) else {
            let is_defined = depth < DEEPEST && self.built_in.contains(&name);
            return (!is_defined).then(|| name.to_owned());
        };

        used.iter().find_map(|used| match *used {
            UsedName::Message(id) => self.undefined_behind(id, depth + 1),
            UsedName::Term(id) => self.undefined_behind(&format!("-{id}"), depth + 1),
            UsedName::Function(id) if id != "NUMBER" => Some(format!("{id}()")),
            UsedName::Function(_) | UsedName::Variable(_) => None,
        })
    }
}
