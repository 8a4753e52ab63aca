//! All that is known of a site once its folder is read.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::folder::options::SiteOptions;
use super::folder::outline::SiteOutline;
use super::folder::pages::SourcePage;
use super::folder::settings::{MAIN_LANGUAGE, Settings};
use super::folder::summary::Secrets;
use super::linking::copies::CopiedFile;
use super::offers::kits::KitOrder;
use super::offers::practice::PracticeOrder;
use super::offers::sheets::SheetOrder;
use crate::document::Edition;
use crate::locale::Languages;
use crate::problem::{Message, Problems};
use crate::site::{StudioFrame, StudioMaker};

/// A folder of lessons that has been read and checked.
pub struct Site {
    pub(super) folder: PathBuf,
    pub(super) options: SiteOptions,
    pub(super) edition: Edition,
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
    pub(super) secrets: Secrets,
    /// The routes of the files that another edition, or an earlier build, may have and this must not.
    pub(super) withheld_routes: HashSet<String>,
    pub warnings: Problems,
}

impl Site {
    pub fn edition(&self) -> Edition {
        self.edition
    }

    /// The last line of its build.
    pub fn summary(&self, home: &Path) -> Vec<Message> {
        self.secrets.summary(self.edition, self.page_count(), home)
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
