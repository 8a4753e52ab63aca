//! SVG to PNG.

use std::fmt::Display;
use std::sync::Arc;

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use resvg::{tiny_skia, usvg};

use super::fonts;
use crate::problem::{Problem, msg};

/// Without a font, resvg drops text and says nothing.
fn options(fonts: impl Iterator<Item = &'static [u8]>) -> usvg::Options<'static> {
    let mut database = usvg::fontdb::Database::new();
    for font in fonts {
        database.load_font_source(usvg::fontdb::Source::Binary(Arc::new(font)));
    }

    database.set_serif_family("Libertinus Serif");
    database.set_sans_serif_family("DejaVu Sans");
    database.set_monospace_family("DejaVu Sans Mono");

    usvg::Options {
        fontdb: Arc::new(database),
        font_family: "Libertinus Serif".to_owned(),
        ..usvg::Options::default()
    }
}

/// For reading an SVG with the program's own fonts.
pub fn svg_options() -> usvg::Options<'static> {
    options(fonts::all())
}

/// A picture `width` pixels wide, on white.
pub fn png(svg: &str, width: u32) -> Result<Vec<u8>, Problem> {
    // Figures use one face. The others only supply rare letters, and cost a small site's build
    // memory to open.
    let options = if svg.is_ascii() {
        options(fonts::text().take(1))
    } else {
        svg_options()
    };
    let tree = usvg::Tree::from_str(svg, &options).map_err(internal)?;

    let scale = width as f32 / tree.size().width();
    let height = (tree.size().height() * scale).round() as u32;
    let mut pixels =
        tiny_skia::Pixmap::new(width, height).ok_or_else(|| internal("an empty picture"))?;
    pixels.fill(tiny_skia::Color::WHITE);

    resvg::render(
        &tree,
        tiny_skia::Transform::from_scale(scale, scale),
        &mut pixels.as_mut(),
    );
    encode_png(&pixels)
}

/// The pixels must be opaque.
pub fn encode_png(pixels: &tiny_skia::Pixmap) -> Result<Vec<u8>, Problem> {
    let (width, height) = (pixels.width(), pixels.height());

    let mut file = Vec::new();
    PngEncoder::new(&mut file)
        .write_image(pixels.data(), width, height, ExtendedColorType::Rgba8)
        .map_err(internal)?;
    Ok(file)
}

fn internal(reason: impl Display) -> Problem {
    Problem::error(msg!("internal", reason = reason.to_string()))
}
