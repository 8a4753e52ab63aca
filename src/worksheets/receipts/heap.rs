//! The text in whatever files receipts have come back in.

use std::io::{Cursor, Read};

use mail_parser::{MessageParser, MimeHeaders};
use zip::ZipArchive;

use crate::input::{decode, words_of_html};
use crate::problem::{Problem, msg};

/// The most that a heap may hold, once it is unpacked.
pub const HEAP_LIMIT: u64 = 200 << 20;
/// Such as a document, attached to a message, in an archive.
const DEEPEST: usize = 4;

#[derive(Default)]
pub struct ReceiptHeap {
    /// Each file's name and text.
    pub(super) texts: Vec<(String, String)>,
    size: u64,
}

impl ReceiptHeap {
    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        self.count(bytes)?;

        // A platform sends all of a class's files as one archive, and each is named by itself.
        let files = if has_ending(name, "zip") {
            self.unpacked(bytes)?
        } else {
            Vec::new()
        };
        for (inner, bytes) in &files {
            let text = self.text_of(inner, bytes, 1)?;
            self.texts.push((format!("{name}/{inner}"), text));
        }
        if files.is_empty() {
            let text = self.text_of(name, bytes, 0)?;
            self.texts.push((name.to_owned(), text));
        }
        Ok(())
    }

    fn count(&mut self, bytes: &[u8]) -> Result<(), Problem> {
        self.size += bytes.len() as u64;
        if self.size > HEAP_LIMIT {
            let problem = Problem::error(msg!("limit-receipts", megabytes = HEAP_LIMIT >> 20));
            return Err(problem.in_field("receipts"));
        }
        Ok(())
    }

    fn text_of(&mut self, name: &str, bytes: &[u8], depth: usize) -> Result<String, Problem> {
        // Documents and workbooks are archives of XML.
        let inside = match depth {
            DEEPEST.. => Vec::new(),
            _ if has_ending(name, "eml") => parts_of_message(bytes),
            _ => self.unpacked(bytes)?,
        };
        if inside.is_empty() {
            let (text, _) = decode(bytes);
            return Ok(if has_ending(name, "html htm xml") {
                without_tags(&text)
            } else {
                text
            });
        }

        let texts = inside
            .iter()
            .map(|(name, bytes)| self.text_of(name, bytes, depth + 1));
        texts.collect()
    }

    /// Nothing, if it is no archive. A damaged file gives what can be read of it.
    fn unpacked(&mut self, bytes: &[u8]) -> Result<Vec<(String, Vec<u8>)>, Problem> {
        let Ok(mut archive) = ZipArchive::new(Cursor::new(bytes)) else {
            return Ok(Vec::new());
        };

        let mut files = Vec::new();
        for index in 0..archive.len() {
            let name = archive
                .name_for_index(index)
                .and_then(Result::ok)
                .unwrap_or_default()
                .into_owned();
            if name.ends_with('/') || name.split('/').any(is_hidden) {
                continue;
            }

            let mut content = Vec::new();
            if let Ok(file) = archive.by_index(index) {
                file.take(HEAP_LIMIT).read_to_end(&mut content).ok();
            }
            self.count(&content)?;
            files.push((name, content));
        }
        Ok(files)
    }
}

/// Whether a system put a file or a folder there, rather than a person.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

fn has_ending(name: &str, endings: &str) -> bool {
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
    endings
        .split(' ')
        .any(|known| known.eq_ignore_ascii_case(ending))
}

/// Its text, once, though it may have been sent as HTML too; then its attachments.
fn parts_of_message(bytes: &[u8]) -> Vec<(String, Vec<u8>)> {
    let Some(message) = MessageParser::default().parse(bytes) else {
        return Vec::new();
    };

    let bodies = (0..message.text_body_count()).filter_map(|index| message.body_text(index));
    let bodies = bodies.map(|text| (String::new(), text.into_owned().into_bytes()));
    let attachments = message.attachments().map(|part| {
        let name = if part.is_message() {
            ".eml"
        } else {
            part.attachment_name().unwrap_or_default()
        };
        (name.to_owned(), part.contents().to_vec())
    });
    bodies.chain(attachments).collect()
}

/// A homework page that is sent back in place of its receipt has none, though its script looks like one.
fn without_tags(markup: &str) -> String {
    if markup.contains("id=\"homework-data\"") {
        return String::new();
    }
    words_of_html(markup)
}
