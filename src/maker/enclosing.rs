//! From the bytes of a file to what a set needs of it.

use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use itertools::Itertools;

use crate::input::{TEXT_LIMIT, text_of};
use crate::locale::Locale;
use crate::print::{attachments, for_paper};
use crate::problem::{Problem, Problems, msg};
use crate::worksheets::{Enclosure, EnclosureKind, Set, SetRecord};

/// The largest key, and the largest image, that is opened.
pub const KEY_LIMIT: u64 = 100 << 20;
const IMAGE_LIMIT: u64 = 30 << 20;
/// Room for the most puzzles and the most files that a set may have.
const RECORD_LIMIT: u64 = 16 << 20;

pub fn is_pdf(bytes: &[u8]) -> bool {
    bytes.starts_with(b"%PDF")
}

/// The set that a key carries.
pub fn open_key(pdf: &[u8], file: &str) -> Result<Set, Problem> {
    let mut records = attachments(pdf, RECORD_LIMIT)
        // Damage at its very start leaves nothing to know a record by.
        .filter(|(bytes, is_whole)| SetRecord::starts(bytes) || !is_whole)
        .dedup();

    Err(Problem::error(match (records.next(), records.next()) {
        (Some((json, true)), None) => return SetRecord::read(&json, file),
        (Some((_, true)), Some((_, true))) => msg!("key-several", file = file),
        (Some(_), _) => msg!("key-damaged", file = file),
        (None, _) => msg!("key-no-record", file = file),
    }))
}

/// The largest file of this kind that is read.
pub fn limit_of(kind: EnclosureKind) -> u64 {
    match kind {
        EnclosureKind::Image => IMAGE_LIMIT,
        EnclosureKind::Messages => TEXT_LIMIT,
        EnclosureKind::Key => KEY_LIMIT,
    }
}

pub fn enclosure(
    kind: EnclosureKind,
    file: &str,
    bytes: &[u8],
    warnings: &mut Problems,
) -> Result<Enclosure, Problems> {
    Ok(match kind {
        EnclosureKind::Image => {
            let image = for_paper(bytes).ok_or_else(|| msg!("sheet-image", file = file))?;
            Enclosure::Image(BASE64_STANDARD.encode(image))
        }
        EnclosureKind::Messages => Enclosure::Messages(messages(file, bytes, warnings)?),
        EnclosureKind::Key => Enclosure::Key(open_key(bytes, file)?.all_codes()),
    })
}

/// The text of a message file that has no mistake.
pub fn messages(file: &str, bytes: &[u8], warnings: &mut Problems) -> Result<String, Problems> {
    if bytes.len() as u64 > TEXT_LIMIT {
        return Err(msg!("limit-file", file = file, megabytes = TEXT_LIMIT >> 20).into());
    }

    let text = text_of(Path::new(file), bytes, warnings);
    Locale::check_messages(&text, warnings)?;
    Ok(text.text().to_owned())
}
