//! A kit, and a picture as a PDF of its own.

use super::Maker;
use crate::document::{Block, Document, Layout, PageSetup, PrintPart, Printout};
use crate::figures::{Drawing, Palette};
use crate::kit::Kit;
use crate::print::TypesetPages;
use crate::problem::Problems;

pub struct MadeKit {
    pub title: String,
    pub pages: TypesetPages,
    pub warnings: Problems,
}

impl Maker<'_> {
    pub fn kit(&self, kit: &Kit) -> Result<MadeKit, Problems> {
        let speaker = self.speaker(kit.lang.as_ref(), kit.messages.as_ref())?;
        let printout = kit.printout(&speaker.locale);
        Ok(MadeKit {
            pages: self.typeset(&printout)?,
            title: printout.title,
            warnings: speaker.warnings(),
        })
    }

    pub fn picture_pdf(
        &self,
        drawing: Drawing,
        title: String,
        palette: Palette,
    ) -> Result<Vec<u8>, Problems> {
        let document = Document {
            blocks: vec![Block::figures([drawing])],
            ..Document::default()
        };
        let setup = PageSetup {
            palette,
            ..PageSetup::default()
        };

        let printout = Printout {
            parts: vec![PrintPart::new(document, self.locale)],
            ..Printout::new(title, Layout::Figure, setup, self.locale)
        };
        Ok(self.typeset(&printout)?.pdf()?)
    }
}
