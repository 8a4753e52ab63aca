//! A page as a small picture.

use typst::utils::Scalar;
use typst_render::RenderOptions;

use super::Page;
use crate::figures::encode_png;
use crate::problem::Problem;

/// In pixels.
const WIDTH: f64 = 400.0;

impl Page {
    /// As PNG.
    pub fn thumbnail(&self) -> Result<Vec<u8>, Problem> {
        let options = RenderOptions {
            pixel_per_pt: Scalar::new(WIDTH / self.0.frame.width().to_pt()),
            ..RenderOptions::default()
        };
        encode_png(&typst_render::render(&self.0, &options))
    }
}
