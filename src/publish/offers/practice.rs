//! The puzzles of a `practice` block, in files that its page loads when they are wanted.

use std::sync::OnceLock;

use rayon::prelude::*;
use serde::Serialize;

use crate::document::{Block, Edition, Exercise, walk_blocks};
use crate::figures::Palette;
use crate::html::exercise_html;
use crate::locale::Locale;
use crate::output::Put;
use crate::problem::{Location, Problem, Problems, msg};
use crate::publish::folder::pages::SourcePage;
use crate::puzzles::{Puzzle, ShelfOrder, first_steps};
use crate::site::data_file;

pub struct PracticeOrder {
    /// The route of its page.
    pub page: String,
    /// The folder of its files.
    folder: String,
    has_start: bool,
    shelves: Vec<Shelf>,
    pub locale: Locale,
    pub location: Location,
    edition: Edition,
}

struct Shelf {
    order: ShelfOrder,
    /// The search index wants them too.
    puzzles: OnceLock<Result<Vec<Puzzle>, Problem>>,
}

/// `Shelf` in the scripts' `types.d.ts`.
#[derive(Serialize)]
struct ShelfData {
    kind: &'static str,
    title: String,
    about: String,
    picture: Option<String>,
    level: u64,
    size: Option<String>,
    file: String,
    codes: Vec<String>,
}

/// Gives each block its catalogue's route, and returns what has to be made.
pub fn orders(pages: &mut [SourcePage], edition: Edition) -> Vec<PracticeOrder> {
    pages
        .iter_mut()
        .filter(|page| page.inventory.has_practice)
        .flat_map(|page| orders_of(page, edition))
        .collect()
}

fn orders_of(page: &mut SourcePage, edition: Edition) -> Vec<PracticeOrder> {
    let generator = page.front.generator;
    let mut orders = Vec::new();
    let mut visit = |block: &mut Block, _| {
        let Block::Practice(practice) = block else {
            return;
        };

        let mut fields = practice
            .recipe
            .fields()
            .expect("its lesson has read it once");
        let shelves = ShelfOrder::read_all(&mut fields, generator)
            .into_iter()
            .map(|order| Shelf {
                order,
                puzzles: OnceLock::new(),
            });
        let name = page.route.trim_end_matches(".html");
        let order = PracticeOrder {
            page: page.route.clone(),
            folder: format!("assets/practice/{name}-{}", orders.len() + 1),
            has_start: practice.has_start,
            shelves: shelves.collect(),
            locale: page
                .locale
                .with_notation(fields.get("notation").unwrap_or(page.locale.notation)),
            location: practice.recipe.location.clone(),
            edition,
        };

        practice.catalogue = order.catalogue_route();
        orders.push(order);
    };

    for blocks in page.document.parts() {
        walk_blocks(blocks, &mut visit);
    }
    orders
}

impl Shelf {
    fn puzzles(&self) -> Result<&[Puzzle], Problem> {
        let puzzles = self.puzzles.get_or_init(|| self.order.puzzles());
        puzzles.as_deref().map_err(Problem::clone)
    }
}

impl PracticeOrder {
    fn catalogue_route(&self) -> String {
        format!("{}/catalogue.js", self.folder)
    }

    fn start_route(&self) -> Option<String> {
        self.has_start.then(|| format!("{}/start.js", self.folder))
    }

    fn shelf_route(&self, shelf: &Shelf) -> String {
        format!("{}/{}.js", self.folder, shelf.order.name())
    }

    pub fn routes(&self) -> Vec<String> {
        let shelves = self.shelves.iter().map(|shelf| self.shelf_route(shelf));
        shelves
            .chain(self.start_route())
            .chain([self.catalogue_route()])
            .collect()
    }

    /// A shelf that cannot be filled is left to `make` to report.
    pub fn codes(&self) -> Vec<String> {
        let shelves = self.shelves.par_iter().flat_map_iter(Shelf::puzzles);
        shelves.flatten_iter().map(Puzzle::code).collect()
    }

    pub fn make(&self, put: &Put<'_>) -> Result<(), Problems> {
        let mut made = Vec::from_iter(self.start_route().map(|file| self.make_start(file, put)));
        let places = (0..self.shelves.len()).into_par_iter();
        made.par_extend(places.map(|index| self.make_shelf(index, put)));

        let mut problems = Problems::default();
        let catalogue: Vec<ShelfData> = made
            .into_iter()
            .filter_map(|shelf| problems.keep(shelf))
            .collect();
        problems.check()?;

        let route = self.catalogue_route();
        Ok(put(&route, &data_file(&route, &catalogue))?)
    }

    fn make_start(&self, file: String, put: &Put<'_>) -> Result<ShelfData, Problem> {
        let steps = first_steps(&self.locale);
        let codes = steps.iter().filter_map(|step| step.code.clone()).collect();
        let picture = steps[0]
            .rule_card
            .as_ref()
            .and_then(|card| card.picture.as_ref());
        let picture = picture.map(|drawing| drawing.svg(Palette::Colour));

        let pages: Vec<String> = steps.into_iter().map(|step| self.html(step)).collect();
        put(&file, &data_file(&file, &pages))?;
        Ok(ShelfData {
            kind: "start",
            title: self.locale.say(&msg!("start-title")),
            about: self.locale.say(&msg!("start-about")),
            picture,
            level: 1,
            size: None,
            file,
            codes,
        })
    }

    fn make_shelf(&self, index: usize, put: &Put<'_>) -> Result<ShelfData, Problem> {
        let shelf = &self.shelves[index];
        let puzzles = shelf
            .puzzles()
            .map_err(|problem| problem.at(&self.location))?;

        let file = self.shelf_route(shelf);
        let exercises = puzzles
            .iter()
            .map(|puzzle| puzzle.exercise_for_practice(&self.locale));
        let pages: Vec<String> = exercises.map(|exercise| self.html(exercise)).collect();
        put(&file, &data_file(&file, &pages))?;

        let kind = shelf.order.kind;
        let is_first_of_kind = self.shelves[..index]
            .iter()
            .all(|other| other.order.kind != kind);
        let example = if is_first_of_kind {
            kind.example(shelf.order.request.title())
        } else {
            None
        };
        Ok(ShelfData {
            kind: kind.name,
            title: self.locale.say(&kind.title()),
            about: self.locale.say(&kind.about()),
            picture: example.map(|scene| scene.draw(&self.locale).svg(Palette::Colour)),
            level: shelf.order.request.level.number(),
            size: shelf.order.size().map(|size| size.to_string()),
            file,
            codes: puzzles.iter().map(Puzzle::code).collect(),
        })
    }

    fn html(&self, mut exercise: Exercise) -> String {
        if self.edition == Edition::Pupil {
            exercise.withhold_answer();
        }
        exercise_html(exercise, &self.locale)
    }
}
