//! What a command can ask of a site, beyond its settings.

use super::settings::BaseUrl;
use crate::document::Edition;
use crate::locale::Notation;

#[derive(Clone, Debug, Default)]
pub struct SiteOptions {
    pub without_pdfs: bool,
    pub drafts: bool,
    /// Whether private pages are read too, which only their author may see.
    pub private_pages: bool,
    /// Set if the program serves the site itself, and so can be its studio's maker.
    pub view: Option<Viewpoint>,
    /// In place of the settings' own.
    pub edition: Option<Edition>,
    pub notation: Option<Notation>,
    pub base_url: Option<BaseUrl>,
}

/// Through whose eyes a preview shows the site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewpoint {
    /// With a mark on all that pupils do not get.
    Author,
    /// Beside the author's, in a folder of its own.
    Pupils,
    PupilsAlone,
}
