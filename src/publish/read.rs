//! Reading and checking a whole folder, step by step.

use std::collections::HashSet;
use std::path::Path;

use super::cards;
use super::folder::options::SiteOptions;
use super::folder::paths::file_route;
use super::folder::settings::Settings;
use super::folder::summary::Secrets;
use super::folder::{edition, outline, pages, scan, sections, standings};
use super::linking::{copies, links};
use super::offers::practice;
use super::offers::studio::{StudioPages, can_run};
use super::pictures::image_checks;
use super::site::Site;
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

        let edition = options.edition.unwrap_or(settings.edition);

        let mut pages = pages::read(folder, &listing, &mut settings, &mut problems);
        edition::mark_tools_pages(&mut pages);
        standings::settle(&mut pages, options, &mut problems);
        sections::complete(&mut pages, &settings, &mut problems);

        // The links in solutions are checked too, so the edition is made after them.
        let images = links::resolve(&mut pages, folder, &listing, &mut problems);
        let used_anywhere = copies::used_by(&pages);
        let has_studio = can_run(options) && StudioPages::find(&pages).exist();
        let secrets = Secrets::of(&pages, !options.without_pdfs, has_studio);
        let has_studio = has_studio && edition == Edition::Teacher;
        edition::keep(&mut pages, edition, has_studio, options.view);

        let studio_pages = StudioPages::find(&pages);
        let offers = cards::fill(
            &mut pages,
            cards::SiteFiles {
                folder,
                listing: &listing,
            },
            &settings,
            options,
            edition,
            &studio_pages,
            &mut problems,
        );
        problems.add(image_checks::check(images, !offers.books.is_empty()));

        let mut used = copies::used_by(&pages);
        used.extend(settings.logo.as_deref().map(file_route));
        let mut withheld: HashSet<String> = &used_anywhere - &used;
        let files = copies::list(&used, &withheld, &listing, &mut problems);

        let hidden = pages.extract_if(.., |page| !page.shown);
        withheld.extend(hidden.flat_map(|page| page.routes().cloned().collect::<Vec<String>>()));
        withheld.extend(
            offers
                .sheets
                .iter()
                .flat_map(|sheet| sheet.withheld_routes()),
        );

        let practice = practice::orders(&mut pages, edition);
        let outlines = outline::arrange(&pages, &settings);

        let mut site = Self {
            folder: folder.to_owned(),
            options: options.clone(),
            studio: studio_pages.frame(&settings, options),
            edition,
            secrets,
            withheld_routes: withheld,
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

        problems.sort_by_cached_key(|problem| problem.location.as_ref().map(Location::position));
        problems.check()?;
        site.warnings = problems;
        Ok(site)
    }
}
