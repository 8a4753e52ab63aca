//! Reading and checking a whole folder, step by step.

use std::path::Path;

use super::options::SiteOptions;
use super::settings::Settings;
use super::site::Site;
use super::studio::StudioPages;
use super::{
    cards, copies, edition, image_checks, links, outline, pages, practice, scan, sections,
};
use crate::document::Edition;
use crate::problem::{Location, Problems};

impl Site {
    /// Reads a folder, and fails with every mistake in it.
    pub fn read(folder: &Path, options: &SiteOptions) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let listing = scan::scan(folder, &mut problems)?;

        let mut settings = Settings::read(folder, &listing, &mut problems);
        if let Some(notation) = options.notation {
            settings.notation = notation;
        }
        if let Some(address) = &options.base_url {
            settings.base_url = Some(address.0.clone());
        }

        let mut pages = pages::read(folder, &listing, &mut settings, options, &mut problems);
        sections::complete(&mut pages, &settings, &mut problems);

        // The links in solutions are checked too, so the edition is applied after them.
        let images = links::resolve(&mut pages, folder, &listing, &mut problems);
        if options.edition == Edition::Pupil {
            edition::keep_for_pupils(&mut pages);
        }
        let studio_pages = StudioPages::find(&mut pages);
        let offers = cards::fill(&mut pages, &settings, options, &studio_pages, &mut problems);

        problems.add(image_checks::check(images, !offers.books.is_empty()));

        pages.retain(|page| page.shown);
        let practice = practice::orders(&mut pages, options.edition);
        let outlines = outline::arrange(&pages, &settings);
        let files = copies::list(&mut pages, &listing, &settings);

        let mut site = Self {
            folder: folder.to_owned(),
            options: options.clone(),
            studio: studio_pages.frame(&settings, options),
            settings,
            pages,
            outlines,
            files,
            sheets: offers.sheets,
            kits: offers.kits,
            practice,
            books: offers.books,
            warnings: Problems::default(),
        };
        problems.add(site.route_clashes());

        let mut problems = problems.map(pages::excuse_new_files);
        problems.sort_by_cached_key(|problem| problem.location.as_ref().map(Location::position));
        problems.check()?;
        site.warnings = problems;
        Ok(site)
    }
}
