//! Pages that are laid out, as PDF or as SVG.

use typst::foundations::Smart;
use typst_layout::PagedDocument;
use typst_pdf::{PdfOptions, PdfStandard, PdfStandards};

use super::lettering::unprintable_in_book;
use super::world::failure;
use crate::document::Layout;
use crate::problem::{Problem, Problems, msg};

pub struct TypesetPages {
    pub(super) document: PagedDocument,
    pub(super) layout: Layout,
    /// The characters that a book has left out or replaced, for want of a font.
    pub unprintable: String,
}

/// One page, apart from its document.
pub struct Page(pub(super) typst_layout::Page);

impl TypesetPages {
    pub fn count(&self) -> usize {
        self.document.pages().len()
    }

    /// Typst gives every document at least one.
    pub fn first(&self) -> Page {
        Page(self.document.pages()[0].clone())
    }

    pub fn warnings(&self) -> Problems {
        if self.unprintable.is_empty() {
            return Problems::default();
        }
        unprintable_in_book(&self.unprintable).into()
    }

    /// Tagged as PDF/UA-1, which also turns a missing glyph from a silent box into an error.
    pub fn pdf(&self) -> Result<Vec<u8>, Problem> {
        let standards = PdfStandards::new(&[PdfStandard::Ua_1])
            .map_err(|error| msg!("internal", reason = error.message().as_str()))?;
        let options = PdfOptions {
            standards,
            creator: Smart::Custom(Some(creator(self.layout).to_owned())),
            ..PdfOptions::default()
        };
        typst_pdf::pdf(&self.document, &options).map_err(|errors| failure(&errors))
    }

    pub fn svgs(&self) -> impl Iterator<Item = String> {
        let options = typst_svg::SvgOptions::default();
        self.document
            .pages()
            .iter()
            .map(move |page| typst_svg::svg(page, &options))
    }
}

/// What a PDF names as its maker. Books, kits and figures say what they are, so that a rerun can know its
/// own file.
fn creator(layout: Layout) -> &'static str {
    match layout {
        Layout::Book => "wythoff book",
        Layout::Kit => "wythoff kit",
        Layout::Figure => "wythoff diagram",
        Layout::Sheets | Layout::Key(_) | Layout::Hints | Layout::Feedback | Layout::Report => {
            "wythoff"
        }
    }
}

/// Whether this program made a PDF, in this layout.
pub fn is_ours(pdf: &[u8], layout: Layout) -> bool {
    let sign = format!("CreatorTool>{}<", creator(layout));
    pdf.windows(sign.len())
        .any(|window| window == sign.as_bytes())
}
