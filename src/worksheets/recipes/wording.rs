//! How much a sheet says of its rules, or of a task.

use crate::input::Fields;
use crate::problem::{Problem, msg};

/// One word as short as this is a slip for one of ours, rather than a text.
const LONGEST_SLIP: usize = 12;

#[derive(Clone, Debug)]
pub enum Wording<Text> {
    Full,
    Short,
    Absent,
    Own(Text),
}

impl<Text: AsRef<str>> Wording<Text> {
    pub fn read(
        fields: &mut Fields,
        key: &'static str,
        read_own: impl FnOnce(&mut Fields, &'static str) -> Option<Text>,
    ) -> Option<Self> {
        let own = read_own(fields, key)?;
        let word = own.as_ref().trim().to_lowercase();
        match word.as_str() {
            "full" | "true" => Some(Self::Full),
            "short" => Some(Self::Short),
            "none" | "false" | "" => Some(Self::Absent),
            _ if word.len() <= LONGEST_SLIP && word.chars().all(char::is_alphabetic) => {
                let slip = Problem::unreadable(msg!("bad-wording", text = own.as_ref()));
                fields.report(key, slip.suggest(&word, ["full", "short", "none"]));
                None
            }
            _ => Some(Self::Own(own)),
        }
    }

    /// As it is typed.
    pub fn written(&self) -> &str {
        match self {
            Self::Full => "full",
            Self::Short => "short",
            Self::Absent => "none",
            Self::Own(text) => text.as_ref(),
        }
    }
}

/// Some text, unless it has too many characters.
pub fn limited(
    fields: &mut Fields,
    key: &'static str,
    read: fn(&mut Fields, &'static str) -> Option<String>,
    limit: usize,
) -> Option<String> {
    let text = read(fields, key)?;
    if text.chars().count() > limit {
        fields.report(key, msg!("limit-text", limit = limit));
        return None;
    }
    Some(text)
}
