//! The kits that a site offers.

use crate::host::AllCores;
use crate::kit::Kit;
use crate::locale::{Languages, Locale};
use crate::maker::Maker;
use crate::output::Put;
use crate::print::Fonts;
use crate::problem::{Location, Problems};

/// A kit that a lesson asks for.
pub struct KitOrder {
    pub kit: Kit,
    pub locale: Locale,
    pub location: Location,
    /// Its routes without their endings.
    pub stem: String,
}

impl KitOrder {
    pub fn pdf_route(&self) -> String {
        format!("{}.pdf", self.stem)
    }

    pub fn thumbnail_route(&self) -> String {
        format!("{}.png", self.stem)
    }

    pub fn make(&self, put: &Put<'_>) -> Result<(), Problems> {
        let maker = Maker {
            locale: &self.locale,
            languages: &Languages::default(),
            fonts: Fonts::built_in(),
            host: &AllCores,
        };
        let made = maker
            .kit(&self.kit)
            .map_err(|problems| problems.at(&self.location))?;

        put(&self.pdf_route(), &made.pages.pdf()?)?;
        let thumbnail = made.pages.first().thumbnail()?;
        Ok(put(&self.thumbnail_route(), &thumbnail)?)
    }
}
