//! Which files each job makes, known without making them.

use std::borrow::Cow;

use foldhash::{HashMap, HashMapExt};
use itertools::Itertools;

use super::jobs::Job;
use crate::locale::Locale;
use crate::problem::{Problems, msg};
use crate::publish::binding::books::BookRoutes;
use crate::publish::folder::outline::SiteOutline;
use crate::publish::folder::paths::same_route;
use crate::publish::site::Site;
use crate::site::{FIXED_ASSETS, StudioMaker, studio_assets};

pub const PREVIEW: &str = "assets/preview.png";
pub const STYLESHEET: &str = "assets/site.css";
pub const SITEMAP: &str = "sitemap.xml";
pub const NOT_FOUND: &str = "404.html";

/// The route of the words that the site's scripts say.
pub fn words_route(locale: &Locale) -> String {
    format!("assets/words-{}.js", locale.lang)
}

impl Site {
    /// The files that a job makes.
    pub fn routes(&self, job: Job) -> Vec<String> {
        match job {
            Job::Preview if self.author_supplies(PREVIEW) => Vec::new(),
            Job::Preview => vec![PREVIEW.to_owned()],
            Job::Assets => self.asset_routes(),
            Job::Studio => self
                .studio_files()
                .into_iter()
                .map(|(route, _)| route)
                .collect(),
            Job::Pages { language, batch } => self.batch_routes(&self.outlines[language], batch),
            Job::Unlisted(index) => self.pages[index].routes().cloned().collect(),
            Job::Search(language) => self.outlines[language].search_routes(),
            Job::Practice(index) => self.practice[index].routes(),
            Job::File(index) => vec![self.files[index].route.clone()],
            Job::Sheet(index) => self.sheets[index].routes(),
            Job::Kit(index) => vec![
                self.kits[index].pdf_route(),
                self.kits[index].thumbnail_route(),
            ],
            Job::Book(language) => vec![BookRoutes::new(&self.outlines[language].locale.lang).pdf],
            Job::Cover(language) => {
                vec![BookRoutes::new(&self.outlines[language].locale.lang).thumbnail]
            }
        }
    }

    fn asset_routes(&self) -> Vec<String> {
        FIXED_ASSETS
            .into_iter()
            .map(|(route, _)| route)
            .chain([STYLESHEET, SITEMAP, NOT_FOUND])
            .filter(|route| !self.author_supplies(route))
            .map(str::to_owned)
            .chain(self.locales().map(words_route))
            .collect()
    }

    pub fn studio_files(&self) -> Vec<(String, Cow<'_, [u8]>)> {
        let mut files = match self.studio.as_ref().map(|studio| &studio.maker) {
            None | Some(StudioMaker::Absent) => return Vec::new(),
            Some(StudioMaker::Server) => Vec::new(),
            Some(StudioMaker::Engine(engine)) => engine
                .files()
                .map(|(route, bytes)| (route.to_owned(), bytes.into()))
                .collect(),
        };

        files.extend(studio_assets());
        files.retain(|(route, _)| !self.author_supplies(route));
        files
    }

    fn batch_routes(&self, outline: &SiteOutline, batch: usize) -> Vec<String> {
        outline.order[outline.positions(batch)]
            .iter()
            .flat_map(|&index| self.pages[index].routes().cloned())
            .collect()
    }

    /// One for each language that any page is in.
    pub fn locales(&self) -> impl Iterator<Item = &Locale> {
        self.pages
            .iter()
            .map(|page| &page.locale)
            .chain([&self.main_outline().locale])
            .unique_by(|locale| &locale.lang)
    }

    /// An author's own file takes the place of a built-in one.
    pub fn author_supplies(&self, route: &str) -> bool {
        self.files.iter().any(|file| file.route == route)
            || (route.ends_with(".html") && self.pages.iter().any(|page| page.route == route))
    }

    /// Finds two sources of one file. Some disks do not tell capitals apart.
    pub fn route_clashes(&self) -> Problems {
        let mut clashes = Problems::default();
        let mut sources: HashMap<String, String> = HashMap::new();
        let mut claim = |route: &str, source: &str| {
            if let Some(other) = sources.insert(route.to_lowercase(), source.to_owned()) {
                clashes.add(same_route(&other, source, route));
            }
        };

        for page in self
            .pages
            .iter()
            .unique_by(|page| (page.language, &page.key))
        {
            let source = if page.path.is_empty() {
                &page.route
            } else {
                &page.path
            };
            claim(&page.route, source);
        }

        for file in &self.files {
            claim(&file.route, &file.path);
        }

        let mut jobs = self.jobs();
        jobs.retain(|job| !matches!(job, Job::Pages { .. } | Job::Unlisted(_) | Job::File(_)));
        for route in jobs.into_iter().flat_map(|job| self.routes(job)) {
            if let Some(file) = sources.get(&route.to_lowercase()) {
                clashes.add(msg!("route-is-ours", file = file, route = route));
            }
        }
        clashes
    }
}
