//! All that a set needs of the files that its recipe names.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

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
            Self::Key(_) => EnclosureKind::Key,
        }
    }

    pub fn length(&self) -> usize {
        match self {
            Self::Image(text) | Self::Messages(text) => text.len(),
            Self::Key(codes) => codes.iter().map(String::len).sum(),
        }
    }
}
