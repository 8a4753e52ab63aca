//! Images, as paper takes them.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use typst::foundations::Bytes;
use typst::visualize::SvgImage;

use crate::input::decode;

/// More than 200 to the inch across a page of A4.
const MOST_PIXELS: u32 = 1600;
/// A larger PNG is a photograph.
const LARGEST_PNG: usize = 600 << 10;
const JPEG_QUALITY: u8 = 88;

/// The right way up. `None` if it is damaged.
pub fn decoded(bytes: &[u8]) -> Option<DynamicImage> {
    let reader = ImageReader::new(Cursor::new(bytes))
        .with_guessed_format()
        .ok()?;
    let mut decoder = reader.into_decoder().ok()?;
    // As the decoder's own limit would, had it been left to make room for the picture.
    image::Limits::default()
        .reserve(decoder.total_bytes())
        .ok()?;
    let orientation = decoder.orientation().ok();

    let mut picture = DynamicImage::from_decoder(decoder).ok()?;
    if let Some(orientation) = orientation {
        picture.apply_orientation(orientation);
    }
    Some(picture)
}

fn dimensions(bytes: &[u8]) -> Option<(u32, u32)> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    reader.ok()?.into_dimensions().ok()
}

pub fn is_finer_than_paper(bytes: &[u8]) -> bool {
    dimensions(bytes).is_some_and(|(width, height)| width.max(height) > MOST_PIXELS)
}

/// In kilobytes. Typst keeps every image's file, and its pixels too.
pub fn image_weight(bytes: &[u8]) -> usize {
    let (width, height) = dimensions(bytes).unwrap_or_default();
    (4 * width as usize * height as usize + 2 * bytes.len()) / 1000
}

pub fn parsed_svg(svg: &str) -> Option<roxmltree::Document<'_>> {
    let options = roxmltree::ParsingOptions {
        allow_dtd: true,
        ..roxmltree::ParsingOptions::default()
    };
    roxmltree::Document::parse_with_options(svg, options).ok()
}

/// An image for paper, and for a key to carry; `None` if it cannot be printed. It is
/// saved anew, so it is of a modest size and does not say where a photograph was taken.
pub fn for_paper(bytes: &[u8]) -> Option<Vec<u8>> {
    let Ok(format) = image::guess_format(bytes) else {
        return printable_svg(decode(bytes).0);
    };

    let mut picture = decoded(bytes)?;
    if picture.width().max(picture.height()) > MOST_PIXELS {
        picture = picture.thumbnail(MOST_PIXELS, MOST_PIXELS);
    }

    let mut saved = Vec::new();
    if format != ImageFormat::Jpeg {
        let pixels = picture.to_rgba8();
        pixels
            .write_with_encoder(PngEncoder::new(&mut saved))
            .ok()?;
        if saved.len() <= LARGEST_PNG || pixels.pixels().any(|pixel| pixel[3] < u8::MAX) {
            return Some(saved);
        }
        saved.clear();
    }

    let encoder = JpegEncoder::new_with_quality(&mut saved, JPEG_QUALITY);
    picture.to_rgb8().write_with_encoder(encoder).ok()?;
    Some(saved)
}

/// Typst would leave out its HTML, and cannot reach the files that it links to.
fn printable_svg(svg: String) -> Option<Vec<u8>> {
    let is_foreign = |node: roxmltree::Node<'_, '_>| {
        let mut links = node.attributes().filter(|link| link.name() == "href");
        let is_linked = links.any(|link| !link.value().starts_with("data:"));
        node.has_tag_name("foreignObject") || (node.has_tag_name("image") && is_linked)
    };

    let document = parsed_svg(&svg)?;
    if document.descendants().any(is_foreign) {
        return None;
    }
    // Typst knows an SVG by its first element.
    let root = &svg[document.root_element().range()];
    SvgImage::new(Bytes::from_string(root.to_owned())).ok()?;
    Some(root.into())
}
