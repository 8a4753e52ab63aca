//! All that is known of a site once its folder is read.

use std::path::PathBuf;

use super::copies::CopiedFile;
use super::kits::KitOrder;
use super::options::SiteOptions;
use super::outline::SiteOutline;
use super::pages::SourcePage;
use super::practice::PracticeOrder;
use super::settings::{MAIN_LANGUAGE, Settings};
use super::sheets::SheetOrder;
use crate::locale::Languages;
use crate::problem::Problems;
use crate::site::{StudioFrame, StudioMaker};

/// A folder of lessons that has been read and checked.
pub struct Site {
    pub(super) folder: PathBuf,
    pub(super) options: SiteOptions,
    pub(super) settings: Settings,
    pub(super) pages: Vec<SourcePage>,
    /// One for each language, the main one first.
    pub(super) outlines: Vec<SiteOutline>,
    pub(super) files: Vec<CopiedFile>,
    pub(super) sheets: Vec<SheetOrder>,
    pub(super) kits: Vec<KitOrder>,
    pub(super) practice: Vec<PracticeOrder>,
    /// The languages whose book is offered.
    pub(super) books: Vec<usize>,
    pub(super) studio: Option<StudioFrame>,
    pub warnings: Problems,
}

impl Site {
    /// For a preview, which is at the root of its server wherever the site is to go.
    pub fn host_at_root(&mut self) {
        self.settings.base_url = Some("http://localhost/".to_owned());
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// Those that its studio speaks.
    pub fn languages(&self) -> Languages {
        self.settings.spoken_languages()
    }

    /// Whether it has a studio that nothing will run.
    pub fn lacks_engine(&self) -> bool {
        matches!(&self.studio, Some(studio) if matches!(studio.maker, StudioMaker::Absent))
    }

    pub(super) fn main_outline(&self) -> &SiteOutline {
        &self.outlines[MAIN_LANGUAGE]
    }
}
