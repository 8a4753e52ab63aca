//! From a file as it was really saved to clean text.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::problem::{Arg, Location, Problem, Problems, msg};

/// The largest lesson, recipe or settings file.
pub const TEXT_LIMIT: u64 = 2 << 20;

/// A file's bytes, refused past `limit`.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::with_capacity(8192);
    let length = File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| Problem::reading(path, error))?;

    if length as u64 > limit {
        return Err(msg!("limit-file", file = path, megabytes = limit >> 20).into());
    }
    Ok(bytes)
}

/// A text file, with a warning if its encoding had to be guessed.
pub fn read_text(path: &Path, warnings: &mut Problems) -> Result<Location, Problem> {
    Ok(text_of(path, &read_bytes(path, TEXT_LIMIT)?, warnings))
}

/// The same, for a file whose bytes are at hand.
pub fn text_of(path: &Path, bytes: &[u8], warnings: &mut Problems) -> Location {
    let (text, old_encoding) = decode(bytes);
    warnings.extend(old_encoding.map(|encoding| guessed_encoding(path, encoding)));

    let name = path.strip_prefix(".").unwrap_or(path).display().to_string();
    Location::file(name, text)
}

/// The warning for a file that is not in Unicode.
pub fn guessed_encoding(file: impl Into<Arg>, encoding: &'static Encoding) -> Problem {
    let encoding = encoding.name().replace("windows", "Windows");
    Problem::warning(msg!("old-encoding", file = file, encoding = encoding))
}

/// Clean text, with the encoding that it was read in if that is not Unicode.
pub fn decode(bytes: &[u8]) -> (String, Option<&'static Encoding>) {
    let (text, encoding, _) = detect(bytes).decode(bytes);
    let is_unicode = encoding.output_encoding() == UTF_8;
    (clean(text), (!is_unicode).then_some(encoding))
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // Without this hint, some short French texts are taken for Baltic or Central European.
    detector.guess(Some(b"fr"), Utf8Detection::Allow)
}

/// Composed, with plain line ends and no control characters.
pub fn clean(mut text: Cow<'_, str>) -> String {
    if is_plain_ascii(&text) {
        return text.into_owned();
    }

    if text.contains(is_unwanted) {
        let with_plain_ends = text.replace("\r\n", "\n").replace('\r', "\n");
        text = Cow::Owned(with_plain_ends.replace(is_unwanted, ""));
    }
    if !is_nfc(&text) {
        text = Cow::Owned(text.nfc().collect());
    }
    text.into_owned()
}

fn is_plain_ascii(text: &str) -> bool {
    let suspect = |byte: u8| (byte < b' ' && byte != b'\n' && byte != b'\t') || byte >= 0x7F;
    // Folded rather than searched, so that the usual clean file is checked many bytes at a time.
    let has_suspect = text.bytes().fold(false, |any, byte| any | suspect(byte));
    !has_suspect
}

fn is_unwanted(c: char) -> bool {
    let is_control = c.is_control() && c != '\n' && c != '\t';
    is_control || matches!(c, '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}')
}

/// Lower-case ASCII words joined by hyphens, or `fallback` if there are none.
pub fn slug(text: &str, fallback: &str) -> String {
    let mut slug = String::with_capacity(text.len());
    let composed = if text.is_ascii() {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.nfc().collect())
    };
    let mut add = |c: char| {
        if c.is_ascii_alphanumeric() {
            slug.push(c.to_ascii_lowercase());
        } else if !slug.is_empty() && !slug.ends_with('-') {
            slug.push('-');
        }
    };
    for c in composed.chars() {
        if c.is_ascii() {
            add(c);
        } else {
            ascii_spelling(c).chars().for_each(&mut add);
        }
    }

    // File systems limit the length of a name.
    slug.truncate(120);
    slug.truncate(slug.trim_end_matches('-').len());

    if slug.is_empty() {
        slug.push_str(fallback);
    }
    slug
}

/// Whether a name has these words in it, together and whole, whatever their case and accents.
pub fn has_words(name: &str, words: &str) -> bool {
    let padded = |text: &str| format!("-{}-", slug(text, text));
    padded(name).contains(&padded(words))
}

/// A letter or a digit in ASCII. Anything else is a space.
fn ascii_spelling(c: char) -> &'static str {
    if !c.is_alphanumeric() {
        return " ";
    }
    deunicode::deunicode_char(c).unwrap_or(" ")
}
