//! What several routes take or give.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::input::{Fields, slug};
use crate::problem::{Problem, msg};
use crate::worksheets::{Enclosure, Enclosures, Recipe};

/// The largest file that the studio takes.
pub const UPLOAD_LIMIT: usize = 20 << 20;
const LONGEST_FILE_STEM: usize = 60;

pub(super) fn unreadable(error: impl ToString) -> Problem {
    msg!("bad-request", reason = error.to_string()).into()
}

/// Settings are read by the same reader as a file's, which names each mistake in every language.
#[derive(Default, Deserialize)]
pub(super) struct FormSettings(Map<String, Value>);

impl FormSettings {
    pub fn fields(&self) -> Fields {
        Fields::json(&self.0)
    }

    pub fn recipe(&self) -> Recipe {
        Recipe::read(self.fields())
    }
}

/// Settings, with the files that they name beside them.
#[derive(Deserialize)]
pub(super) struct SettingsWithFiles {
    #[serde(default)]
    pub files: Enclosures,
    #[serde(flatten)]
    pub settings: FormSettings,
}

/// A file, in base64.
#[derive(Default, Deserialize)]
pub(super) struct Upload(String);

impl Upload {
    pub fn bytes(&self) -> Result<Vec<u8>, Problem> {
        let bytes = BASE64_STANDARD.decode(&self.0).map_err(unreadable)?;
        if bytes.len() > UPLOAD_LIMIT {
            return Err(msg!("limit-upload", megabytes = UPLOAD_LIMIT >> 20).into());
        }
        Ok(bytes)
    }
}

/// A file for the page to save.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Download {
    /// The one that the command gives it.
    name: String,
    save_as: String,
    data: String,
}

impl Download {
    pub fn new(name: &str, title: &str, what: &str, bytes: &[u8]) -> Self {
        let ending = name.rsplit('.').next().unwrap_or_default();
        Self {
            name: name.to_owned(),
            save_as: file_name(title, what, ending),
            data: BASE64_STANDARD.encode(bytes),
        }
    }
}

/// The text of a message file among those that the page has sent.
pub(super) fn sent_messages(name: &str, files: &Enclosures) -> Result<String, Problem> {
    match files.get(name) {
        Some(Enclosure::Messages(text)) => Ok(text.clone()),
        _ => Err(Problem::error(msg!("not-enclosed", file = name)).in_field("messages")),
    }
}

/// A name for a download: a title, then a word for what the file is.
pub(super) fn file_name(title: &str, what: &str, ending: &str) -> String {
    let stem: String = slug(title, "").chars().take(LONGEST_FILE_STEM).collect();
    format!("{}.{ending}", slug(&format!("{stem} {what}"), "wythoff"))
}
