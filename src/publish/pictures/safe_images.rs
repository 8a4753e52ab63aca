//! What an author would not know that an image holds, and would not publish: where a photograph was
//! taken, and scripts.

use std::io::Cursor;
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageDecoder, ImageFormat, ImageReader};
use memchr::memmem;

use super::images::{is_svg, plain_svg, unreadable};
use crate::input::decode;
use crate::print::{decoded, parsed_svg};
use crate::problem::Problem;

const JPEG_QUALITY: u8 = 90;

/// The same bytes, unless they hold one of those. Then the picture alone is saved anew.
pub fn cleaned(path: &Path, bytes: Vec<u8>) -> Result<Vec<u8>, Problem> {
    if is_svg(path) && may_run_scripts(&decode(&bytes).0) {
        return Ok(plain_svg(path, &bytes)?.into_bytes());
    }
    if has_position(&bytes) == Some(true) {
        return saved_anew(&bytes).ok_or_else(|| unreadable(path));
    }
    Ok(bytes)
}

fn may_run_scripts(svg: &str) -> bool {
    let Some(document) = parsed_svg(svg) else {
        return true;
    };

    let is_code = |attribute: roxmltree::Attribute<'_, '_>| {
        let value = attribute.value().replace(char::is_whitespace, "");
        attribute.name().starts_with("on") || value.to_lowercase().contains("javascript:")
    };
    document.descendants().any(|node| {
        ["script", "iframe", "object", "embed"].contains(&node.tag_name().name())
            || node.attributes().any(is_code)
    })
}

fn has_position(bytes: &[u8]) -> Option<bool> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let mut decoder = reader.ok()?.into_decoder().ok()?;
    let exif = decoder.exif_metadata().ok().flatten().unwrap_or_default();
    let xmp = decoder.xmp_metadata().ok().flatten().unwrap_or_default();

    // What cannot be read may hold one too.
    let is_in_exif = !exif.is_empty()
        && exif::parse_exif(&exif).ok().is_none_or(|(fields, _)| {
            fields
                .iter()
                .any(|field| field.tag.context() == exif::Context::Gps)
        });
    Some(is_in_exif || memmem::find(&xmp, b"GPSL").is_some())
}

fn saved_anew(bytes: &[u8]) -> Option<Vec<u8>> {
    let picture = decoded(bytes)?;
    let mut saved = Cursor::new(Vec::new());
    let result = match image::guess_format(bytes).ok()? {
        ImageFormat::Jpeg => {
            picture.write_with_encoder(JpegEncoder::new_with_quality(&mut saved, JPEG_QUALITY))
        }
        format => picture.write_to(&mut saved, format),
    };
    result.ok().map(|()| saved.into_inner())
}
