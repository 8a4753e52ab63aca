//! Which pages have the studio, and what runs it.

use crate::publish::folder::options::SiteOptions;
use crate::publish::folder::pages::SourcePage;
use crate::publish::folder::settings::Settings;
use crate::site::{Engine, StudioFrame, StudioMaker};

/// The language and the route of each page that has the studio.
pub struct StudioPages(Vec<(usize, String)>);

/// Whether a studio would make sheets, if a page had one.
pub fn can_run(options: &SiteOptions) -> bool {
    options.view.is_some() || Engine::IS_BUILT_IN
}

impl StudioPages {
    pub fn exist(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn find(pages: &[SourcePage]) -> Self {
        let with_studio = pages
            .iter()
            .filter(|page| page.shown && page.inventory.has_studio);
        Self(
            with_studio
                .map(|page| (page.language, page.route.clone()))
                .collect(),
        )
    }

    /// The studio in a language, or else any.
    pub fn route(&self, language: usize) -> Option<&str> {
        let own = self.0.iter().find(|(other, _)| *other == language);
        own.or(self.0.first()).map(|(_, route)| route.as_str())
    }

    /// `None` if no page has the studio.
    pub fn frame(&self, settings: &Settings, options: &SiteOptions) -> Option<StudioFrame> {
        if !self.exist() {
            return None;
        }

        let maker = if options.view.is_some() {
            StudioMaker::Server
        } else {
            match Engine::for_site(settings.message_files()) {
                Some(engine) => StudioMaker::Engine(Box::new(engine)),
                None => StudioMaker::Absent,
            }
        };
        Some(StudioFrame {
            maker,
            languages: settings.spoken_languages(),
            paper: settings.paper,
        })
    }
}
