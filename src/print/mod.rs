//! From documents to PDF, through an embedded Typst.
//!
//! The templates are fixed, and read a printout as JSON: text is never formatted into source, so it
//! stays text. There is no date or timestamp, so the same input gives the same bytes.

mod attachments;
mod back;
mod blocks;
mod bounds;
mod data;
mod fonts;
mod gather;
mod images;
mod index;
mod lengths;
mod lettering;
mod one_pass;
mod pages;
mod paper;
mod runs;
#[cfg(feature = "app")]
mod thumbnail;
mod typeset;
mod world;

pub use attachments::attachments;
pub use fonts::{FontCatalogue, Fonts};
pub use gather::template_data;
pub use images::{decoded, for_paper, image_weight, is_finer_than_paper, parsed_svg};
pub use lettering::unprintable_in_book;
pub use pages::{Page, TypesetPages, is_ours};
pub use paper::{check_widths, cramped_large_cell, is_larger_turned, is_misfit};
pub use typeset::{forget, typeset};
