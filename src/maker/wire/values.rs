//! What several routes take or give.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::games::Size;
use crate::input::{Fields, Parse, size_within, slug};
use crate::locale::Lang;
use crate::problem::{Problem, msg};
use crate::puzzles::{LONGEST_SIDE, Level};
use crate::worksheets::{Pupil, Recipe};

/// The largest file that the studio takes.
pub const UPLOAD_LIMIT: usize = 8 << 20;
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

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct FormPupil {
    name: String,
    level: Option<u64>,
    lang: Option<String>,
    size: Option<String>,
    large_print: Option<bool>,
}

impl FormPupil {
    pub fn all_from(pupils: Vec<Pupil>) -> Vec<Self> {
        let written = |pupil: Pupil| Self {
            name: pupil.name,
            level: pupil.level.map(Level::number),
            lang: pupil.lang.map(|lang| lang.to_string()),
            size: pupil.size.map(|size| size.to_string()),
            large_print: Some(pupil.large_print),
        };
        pupils.into_iter().map(written).collect()
    }

    pub fn read_all(pupils: &[Self]) -> Result<Vec<Pupil>, Problem> {
        let read = |(index, pupil): (usize, &Self)| {
            pupil
                .read()
                .map_err(|problem| problem.about_pupils(vec![index]))
        };
        pupils.iter().enumerate().map(read).collect()
    }

    fn read(&self) -> Result<Pupil, Problem> {
        let size = |text: &str| size_within(Size::parse(text)?, LONGEST_SIDE);
        Ok(Pupil {
            name: self.name.clone(),
            level: self.level.map(Level::numbered).transpose()?,
            lang: self.lang.as_deref().map(Lang::parse).transpose()?,
            size: self.size.as_deref().map(size).transpose()?,
            large_print: self.large_print == Some(true),
        })
    }
}

/// A name for a download: a title, then a word for what the file is.
pub(super) fn file_name(title: &str, what: &str, ending: &str) -> String {
    let stem: String = slug(title, "").chars().take(LONGEST_FILE_STEM).collect();
    format!("{}.{ending}", slug(&format!("{stem} {what}"), "wythoff"))
}
