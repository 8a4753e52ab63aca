//! Filling in the cards by which lessons offer sheets, kits and books.

use std::path::Path;

use rayon::prelude::*;

use super::binding::books::BookRoutes;
use super::folder::options::SiteOptions;
use super::folder::pages::SourcePage;
use super::folder::paths::from_root;
use super::folder::scan::Listing;
use super::folder::settings::Settings;
use super::offers::kits::KitOrder;
use super::offers::sheets::SheetOrder;
use super::offers::studio::{StudioPages, can_run};
use crate::document::{Block, Edition, Excerpt, Handout, HandoutSource};
use crate::input::{Fields, Parse, TEXT_LIMIT, read_bytes};
use crate::kit::Kit;
use crate::locale::{Lang, Locale};
use crate::maker::{enclosure, limit_of, messages};
use crate::problem::{Location, Problem, Problems, msg};
use crate::site::recipe_link;
use crate::worksheets::{PageAddress, Plan, Recipe, SheetSettings};

/// What the cards offer, and so what has to be made.
#[derive(Default)]
pub(super) struct Offers {
    pub sheets: Vec<SheetOrder>,
    pub kits: Vec<KitOrder>,
    /// The languages whose book is offered.
    pub books: Vec<usize>,
}

impl Offers {
    fn add_book(&mut self, language: usize) {
        if !self.books.contains(&language) {
            self.books.push(language);
        }
    }
}

/// A site's files. A recipe can name no other.
#[derive(Clone, Copy)]
pub(super) struct SiteFiles<'a> {
    pub folder: &'a Path,
    pub listing: &'a Listing,
}

impl SiteFiles<'_> {
    fn read(self, page: &str, typed: &str, limit: u64) -> Result<Vec<u8>, Problem> {
        let path = from_root(page, typed).ok_or_else(|| msg!("outside-folder", path = typed))?;
        let on_disk = (self.listing.get(&path))
            .or_else(|| self.listing.get(&format!("static/{path}")))
            .ok_or_else(|| msg!("not-enclosed", file = typed))?;
        read_bytes(&self.folder.join(on_disk), limit)
    }
}

/// Reads each recipe and fills in its card.
pub(super) fn fill(
    pages: &mut [SourcePage],
    files: SiteFiles<'_>,
    settings: &Settings,
    options: &SiteOptions,
    edition: Edition,
    studio: &StudioPages,
    problems: &mut Problems,
) -> Offers {
    let by_page: Vec<(Offers, Problems)> = pages
        .par_iter_mut()
        .filter(|page| page.inventory.has_cards)
        .map(|page| fill_page(page, files, settings, options, edition, studio))
        .collect();

    let mut all = Offers::default();
    for (offers, report) in by_page {
        all.sheets.extend(offers.sheets);
        all.kits.extend(offers.kits);
        for language in offers.books {
            all.add_book(language);
        }
        problems.add(report);
    }

    if options.without_pdfs {
        Offers::default()
    } else {
        all
    }
}

fn fill_page(
    page: &mut SourcePage,
    files: SiteFiles<'_>,
    settings: &Settings,
    options: &SiteOptions,
    edition: Edition,
    studio: &StudioPages,
) -> (Offers, Problems) {
    // Its sheets keep their seeds and their addresses, whatever else the page becomes.
    let (key, route) = match &page.own_place {
        Some((key, route)) => (key, route),
        None => (&page.key, &page.route),
    };
    let mut filler = CardFiller {
        files,
        path: &page.path,
        settings,
        edition,
        key,
        route,
        language: page.language,
        locale: &page.locale,
        title: page.document.title.clone(),
        studio: studio.route(page.language).filter(|_| can_run(options)),
        counted: 0,
        numbers: Vec::new(),
        offers: Offers::default(),
        problems: Problems::default(),
    };

    page.document.retain(|block| {
        let Block::Handouts(cards) = block else {
            return true;
        };
        for card in cards.iter_mut() {
            filler.fill(card);
        }
        !options.without_pdfs
    });

    (filler.offers, filler.problems)
}

/// What the cards of one page need to know of it, and what they have asked for so far.
struct CardFiller<'a> {
    files: SiteFiles<'a>,
    path: &'a str,
    settings: &'a Settings,
    edition: Edition,
    key: &'a str,
    route: &'a str,
    language: usize,
    locale: &'a Locale,
    title: String,
    /// The route of the studio, if the site has one that works.
    studio: Option<&'a str>,
    /// How many sheets have taken their number from their place.
    counted: u64,
    numbers: Vec<u64>,
    offers: Offers,
    problems: Problems,
}

impl CardFiller<'_> {
    fn fill(&mut self, card: &mut Handout) {
        let filled = match card.source.clone() {
            HandoutSource::Sheet(excerpt) => self.fill_sheet(card, excerpt),
            HandoutSource::Kit(excerpt) => self.fill_kit(card, excerpt),
            HandoutSource::Book => return self.fill_book(card),
        };
        self.problems.keep(filled);
    }

    fn fill_kit(&mut self, card: &mut Handout, excerpt: Excerpt) -> Result<(), Problems> {
        let mut fields = excerpt.fields()?;
        let kit = Kit::read(&mut fields);
        let mut kit = fields.finish_with(kit)?;
        kit.paper = kit.paper.or(self.settings.paper);
        if let Some(file) = &mut kit.messages {
            let bytes = self.files.read(self.path, &file.name, TEXT_LIMIT);
            let bytes = bytes.map_err(|problem| problem.at(&excerpt.location))?;
            file.text = messages(&file.name, &bytes, &mut self.problems)?;
        }

        let number = self.offers.kits.len() + 1;
        let order = KitOrder {
            locale: self.locale_for(kit.lang.as_ref(), &excerpt.location),
            kit,
            location: excerpt.location,
            stem: format!("kits/{}-{number}", self.route.trim_end_matches(".html")),
        };

        card.title = order.kit.title(&order.locale);
        card.thumbnail = order.thumbnail_route();
        card.files = vec![(self.locale.say(&msg!("handout-kit")), order.pdf_route())];
        self.offers.kits.push(order);
        Ok(())
    }

    fn locale_for(&mut self, lang: Option<&Lang>, location: &Location) -> Locale {
        match lang {
            Some(lang) => self
                .settings
                .locale(lang, Some(location), &mut self.problems),
            None => self.locale.clone(),
        }
    }

    fn fill_book(&mut self, card: &mut Handout) {
        let routes = BookRoutes::new(&self.settings.languages[self.language]);
        card.title = self.locale.say(&msg!("handout-book-title"));
        card.thumbnail = routes.thumbnail;
        card.files = vec![(self.locale.say(&msg!("handout-book")), routes.pdf)];

        self.offers.add_book(self.language);
    }

    fn fill_sheet(&mut self, card: &mut Handout, excerpt: Excerpt) -> Result<(), Problems> {
        let mut fields = excerpt.fields()?;
        let number = self.number(&mut fields);
        let mut recipe = Recipe::read(fields);
        let locale = self.locale_for(recipe.settings.lang.as_ref(), &excerpt.location);
        self.complete(&mut recipe.settings, number, &locale);
        recipe.follow_folder(self.settings.generator);

        let mut plan = Plan::of(&recipe)?;
        self.problems.add(std::mem::take(&mut plan.warnings));
        plan.enclose(|file| {
            let bytes = self
                .files
                .read(self.path, &file.name, limit_of(file.kind))?;
            enclosure(file.kind, &file.name, &bytes, &mut self.problems)
        })?;
        if plan.settings.each.take() == Some(true) {
            let warning = Problem::warning(msg!("unused-in-site")).in_field("each");
            self.problems.add(plan.origin.locate(warning));
        }

        let mut order = SheetOrder {
            plan,
            locale,
            location: excerpt.location,
            stem: format!("sheets/{}-{number}", self.route.trim_end_matches(".html")),
            edition: self.edition,
        };

        card.title = recipe.settings.title.clone().unwrap_or_default();
        card.thumbnail = order.thumbnail_route();
        card.files = order
            .files()
            .into_iter()
            .map(|(label, route)| (self.locale.say(&label), route))
            .collect();
        // A link has no room for files.
        if let Some(studio) = self.studio.filter(|_| order.plan.files.is_empty()) {
            card.in_studio = Some(recipe_link(studio, &order.plan.recipe()));
        }

        // After the studio's link, since a set that is made there is not the one on this page.
        self.give_address(&mut order);

        self.offers.sheets.push(order);
        Ok(())
    }

    /// A site that knows its own address knows that of its homework.
    fn give_address(&self, order: &mut SheetOrder) {
        let route = order.homework_route();
        let homework = &mut order.plan.settings.homework;
        if let Some(site) = &self.settings.base_url
            && homework.is_wanted()
            && homework.address.is_none()
        {
            homework.address = PageAddress::parse(&format!("{site}{route}")).ok();
        }
    }

    /// What names a sheet's files. One that gives its own stays out of the count, so that it can be
    /// added anywhere and move no other sheet's address.
    fn number(&mut self, fields: &mut Fields) -> u64 {
        let number = fields.number("number", 1..=9999).unwrap_or_else(|| {
            self.counted += 1;
            self.counted
        });

        if self.numbers.contains(&number) {
            fields.report("number", msg!("sheet-number-taken", number = number));
        }
        self.numbers.push(number);
        number
    }

    /// Writes in what a sheet takes from its page, so that its recipe gives the same sheet anywhere.
    fn complete(&self, settings: &mut SheetSettings, number: u64, locale: &Locale) {
        if settings.title().is_none() {
            settings.title = Some(self.title.clone());
        }
        // The key is the same in every language, so translations get the same puzzles.
        settings
            .seed
            .get_or_insert_with(|| format!("{} {number}", self.key));
        settings.lang = Some(locale.lang.clone());
        settings.notation.get_or_insert(locale.notation);
        settings
            .paper
            .get_or_insert(self.settings.paper.unwrap_or_default());
    }
}
