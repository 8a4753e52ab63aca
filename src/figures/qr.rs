//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use super::canvas::Canvas;
use super::drawing::Drawing;
use super::ink::Ink;

impl Drawing {
    /// A module is one unit, and the page must leave the quiet margin. `None` if the link is too long.
    pub fn qr_code(link: &str, alt: String) -> Option<Self> {
        let code = QrCode::encode_text(link, QrCodeEcc::Medium).ok()?;

        let mut canvas = Canvas::default();
        for y in 0..code.size() {
            for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
                canvas.rectangle(Ink::Solid, (f64::from(x), f64::from(y)), 1.0, 1.0);
            }
        }

        let side = f64::from(code.size());
        Some(canvas.finish(side, side, alt))
    }
}
