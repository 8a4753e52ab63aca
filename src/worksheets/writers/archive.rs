//! Several files as one.

use std::io::{Cursor, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

/// A zip file with no date in it, so that the same files give the same bytes.
pub fn zipped(files: &[(impl AsRef<str>, &[u8])], comment: &str) -> Vec<u8> {
    let write = || -> ZipResult<Vec<u8>> {
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Stored)
            .system(zip::System::Unix)
            .last_modified_time(DateTime::default());

        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.set_comment(comment)?;
        for (name, bytes) in files {
            zip.start_file(name.as_ref(), options)?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().expect("the names differ, and a vector takes any bytes")
}
