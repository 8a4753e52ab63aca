//! An author's images, in the forms that browsers and Typst read.

use std::path::Path;

use image::codecs::png::PngEncoder;
use image::{ImageFormat, ImageReader};
use resvg::usvg;

use crate::input::{decode, read_bytes};
use crate::print::{decoded, for_paper, is_finer_than_paper};
use crate::problem::{Problem, msg};

/// The largest file that is published.
pub const FILE_LIMIT: u64 = 200 << 20;

fn has_ending(path: &str, endings: &[&str]) -> bool {
    path.rsplit_once('.').is_some_and(|(_, ending)| {
        endings
            .iter()
            .any(|known| ending.eq_ignore_ascii_case(known))
    })
}

/// Browsers do not show TIFF.
pub fn needs_converting(path: &str) -> bool {
    has_ending(path, &["tif", "tiff"]) && !path.starts_with("static/")
}

pub fn unreadable(path: &Path) -> Problem {
    msg!("bad-image", file = path).into()
}

/// An SVG as plain shapes and embedded pictures: with no reference to another file, and its text
/// as outlines.
pub fn plain_svg(path: &Path, bytes: &[u8]) -> Result<String, Problem> {
    let mut options = crate::figures::svg_options();
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    let tree = usvg::Tree::from_str(&decode(bytes).0, &options).map_err(|_| unreadable(path))?;
    Ok(tree.to_string(&usvg::WriteOptions::default()))
}

pub fn is_svg(path: &Path) -> bool {
    has_ending(&path.to_string_lossy(), &["svg"])
}

/// Whether it is an image at all.
pub fn check(path: &Path) -> Result<(), Problem> {
    if is_svg(path) {
        plain_svg(path, &read_bytes(path, FILE_LIMIT)?)?;
        return Ok(());
    }

    let reader = ImageReader::open(path)
        .and_then(ImageReader::with_guessed_format)
        .map_err(|error| Problem::reading(path, error))?;
    reader.into_dimensions().map_err(|_| unreadable(path))?;
    Ok(())
}

pub fn as_png(path: &Path, bytes: &[u8]) -> Result<Vec<u8>, Problem> {
    let picture = decoded(bytes).ok_or_else(|| unreadable(path))?;

    let mut png = Vec::new();
    picture
        .to_rgba8()
        .write_with_encoder(PngEncoder::new(&mut png))
        .map_err(|_| unreadable(path))?;
    Ok(png)
}

/// The image in a form that Typst reads; `None` if the file is not one, or is damaged.
pub fn for_print(path: &Path) -> Option<Vec<u8>> {
    check(path).ok()?;

    let bytes = read_bytes(path, FILE_LIMIT).ok()?;
    if is_finer_than_paper(&bytes) {
        return for_paper(&bytes);
    }

    match image::guess_format(&bytes) {
        // A photograph is embedded as it is, and keeps its orientation.
        Ok(ImageFormat::Jpeg) => decoded(&bytes).and(Some(bytes)),
        Ok(_) => as_png(path, &bytes).ok(),
        Err(_) => Some(plain_svg(path, &bytes).ok()?.into_bytes()),
    }
}
