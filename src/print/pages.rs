//! Pages that are laid out, as PDF or as SVG.

use typst::foundations::Smart;
use typst::layout::{Frame, FrameItem, Point, Size};
use typst::model::Document;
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
            .map(move |page| typst_svg::svg(&only_ink(page), &options))
    }

    /// Two pages to a side, in the order that folds into a booklet. Their count is a multiple of four.
    /// Tags and links follow the order of reading, so this has neither.
    pub fn booklet_pdf(&self) -> Result<Vec<u8>, Problem> {
        let pages = self.document.pages();
        let side = |index: usize| {
            let (early, late) = (&pages[index], &pages[pages.len() - 1 - index]);
            if index.is_multiple_of(2) {
                side_by_side(late, early)
            } else {
                side_by_side(early, late)
            }
        };
        let sides = (0..pages.len() / 2).map(side).collect();

        let options = PdfOptions {
            tagged: false,
            creator: Smart::Custom(Some(creator(self.layout).to_owned())),
            ..PdfOptions::default()
        };
        let booklet = PagedDocument::new(sides, self.document.info().clone());
        typst_pdf::pdf(&booklet, &options).map_err(|errors| failure(&errors))
    }
}

fn side_by_side(left: &typst_layout::Page, right: &typst_layout::Page) -> typst_layout::Page {
    let (width, height) = (left.frame.width(), left.frame.height());
    let mut frame = Frame::hard(Size::new(width * 2.0, height));
    frame.push_frame(Point::zero(), only_ink(left).frame);
    frame.push_frame(Point::with_x(width), only_ink(right).frame);
    typst_layout::Page {
        frame,
        fill: Smart::Auto,
        ..left.clone()
    }
}

/// Without its links and tags. Typst's SVG would write a link's address as it is, which a `&` spoils.
fn only_ink(page: &typst_layout::Page) -> typst_layout::Page {
    fn strip(frame: &mut Frame) {
        frame.retain(|item| {
            if let FrameItem::Group(group) = item {
                strip(&mut group.frame);
            }
            !matches!(item, FrameItem::Link(..) | FrameItem::Tag(_))
        });
    }

    let mut page = page.clone();
    strip(&mut page.frame);
    page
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
