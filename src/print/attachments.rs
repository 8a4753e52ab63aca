//! Reading back the files that are attached to a PDF.
//!
//! A stream is never packed inside another, so an attachment can be found without the PDF's tables.
//! A whole parser would unpack those too, to any size, and would fail on a file that has lost its end.

use std::io::Read;

use flate2::read::ZlibDecoder;
use memchr::memmem;

/// No more are looked at, since each may unpack to the limit.
const MOST_ATTACHMENTS: usize = 8;

/// Each one, as far as it can be read and up to `limit` bytes, with whether that was all of it.
pub fn attachments(pdf: &[u8], limit: u64) -> impl Iterator<Item = (Vec<u8>, bool)> {
    const TYPE: &str = "/EmbeddedFile";

    let after_each = memmem::find_iter(pdf, TYPE).map(|at| &pdf[at + TYPE.len()..]);
    // `/EmbeddedFiles` is their list.
    let files = after_each.filter(|rest| !rest.starts_with(b"s"));
    files.take(MOST_ATTACHMENTS).filter_map(move |rest| {
        let (_, rest) = split_once(rest, "stream")?;
        let stream = split_once(rest, "endstream").map_or(rest, |(stream, _)| stream);
        Some(unpacked(stream.trim_ascii_start(), limit))
    })
}

fn split_once<'a>(bytes: &'a [u8], word: &str) -> Option<(&'a [u8], &'a [u8])> {
    let at = memmem::find(bytes, word.as_bytes())?;
    Some((&bytes[..at], &bytes[at + word.len()..]))
}

/// A program that has saved the PDF again may have left JSON unpacked.
fn unpacked(stream: &[u8], limit: u64) -> (Vec<u8>, bool) {
    let reader: Box<dyn Read> = if stream.starts_with(b"{") {
        Box::new(stream)
    } else {
        Box::new(ZlibDecoder::new(stream))
    };

    let mut bytes = Vec::new();
    let length = reader.take(limit + 1).read_to_end(&mut bytes);
    (bytes, length.is_ok_and(|length| length as u64 <= limit))
}
