//! All that a set needs of the files that its recipe names.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

/// By the names that the recipe gives them.
pub type Enclosures = BTreeMap<String, Enclosure>;

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Enclosure {
    /// In base64.
    Image(String),
    Messages(String),
    /// The codes of a key's puzzles, and nothing of its pupils.
    Key(Vec<String>),
    /// A digest of those codes, in their place.
    Withheld(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EnclosureKind {
    Image,
    Messages,
    Key,
}

impl Enclosure {
    pub fn kind(&self) -> EnclosureKind {
        match self {
            Self::Image(_) => EnclosureKind::Image,
            Self::Messages(_) => EnclosureKind::Messages,
            Self::Key(_) | Self::Withheld(_) => EnclosureKind::Key,
        }
    }

    /// What tells one key to avoid from another, and gives away none of its puzzles.
    pub fn digest(&self) -> Option<String> {
        match self {
            Self::Key(codes) => {
                let codes = codes.iter().sorted().dedup().join(" ");
                Some(format!("{:016x}", xxh3_64(codes.as_bytes())))
            }
            Self::Withheld(digest) => Some(digest.clone()),
            Self::Image(_) | Self::Messages(_) => None,
        }
    }

    pub fn length(&self) -> usize {
        match self {
            Self::Image(text) | Self::Messages(text) | Self::Withheld(text) => text.len(),
            Self::Key(codes) => codes.iter().map(String::len).sum(),
        }
    }
}
