//! A recipe and the flags, merged.
//!
//! A flag wins over a table, and a table over the top of its recipe. The exception is a puzzle that
//! the recipe sets by hand: another board would make it another puzzle, so flags leave it alone.

use super::recipe::{MOST_PUZZLES, PuzzleTable, Recipe};
use super::scoring::{Scoring, WrittenQuestion};
use super::settings::SheetSettings;
use super::staging::Staging;
use crate::document::KeyStyle;
use crate::input::Origin;
use crate::lessons::Passage;
use crate::problem::{Location, Problem, Problems, msg};
use crate::puzzles::{Order, PuzzleChoice, PuzzleOptions};

/// The keys that a flag sets in every table of generated puzzles.
const SHARED_KEYS: [&str; 11] = [
    "generator",
    "marks",
    "explain",
    "lines",
    "level",
    "size",
    "count",
    "piece",
    "misere",
    "wall-count",
    "game",
];

/// What each sheet of a set has on it.
#[derive(Clone)]
pub struct Plan {
    pub settings: SheetSettings,
    pub introduction: Option<Passage>,
    /// Those at the top, for puzzles and blank boards that no table asks for.
    pub options: PuzzleOptions,
    pub count: Option<usize>,
    pub entries: Vec<PlanEntry>,
    pub questions: Vec<PlanQuestion>,
    /// Whether any puzzles were named, rather than the usual ones taken.
    pub chooses_puzzles: bool,
    pub origin: Origin,
    pub warnings: Problems,
}

/// Puzzles of one kind, and where they were asked for.
#[derive(Clone)]
pub struct PlanEntry {
    pub order: Order,
    /// The number that a sheet has.
    pub count: usize,
    /// Whether that number was asked for, rather than left open.
    pub is_counted: bool,
    pub scoring: Scoring,
    pub staging: Staging,
    location: Location,
    /// Which table of the recipe it is from.
    table: Option<usize>,
}

#[derive(Clone)]
pub struct PlanQuestion {
    pub written: WrittenQuestion,
    pub scoring: Scoring,
    /// How many of the plan's entries go before it.
    after: usize,
    pub table: Option<usize>,
}

/// One numbered thing on a sheet.
#[derive(Clone, Copy)]
pub enum Slot<'a> {
    /// With its place among the sheet's puzzles.
    Puzzle(usize, &'a PlanEntry),
    /// With its place among the plan's questions.
    Question(usize, &'a PlanQuestion),
}

impl Slot<'_> {
    pub fn scoring(self) -> Scoring {
        match self {
            Self::Puzzle(_, entry) => entry.scoring,
            Self::Question(_, question) => question.scoring,
        }
    }
}

impl PlanEntry {
    /// Points a problem at this entry.
    pub fn blame(&self, problem: Problem) -> Problem {
        let problem = problem.in_table(self.table);
        if self.location.text().is_empty() {
            problem
        } else {
            problem.at(&self.location)
        }
    }
}

impl Plan {
    pub fn of(recipe: &Recipe) -> Result<Self, Problems> {
        Self::with_flags(recipe, &Recipe::default())
    }

    /// Fails with every mistake in either.
    pub fn with_flags(recipe: &Recipe, flags: &Recipe) -> Result<Self, Problems> {
        let top = top_with_flags(&recipe.top, &flags.top);
        let mut problems = top.mistakes.clone();

        let mut entries = Vec::new();
        let mut questions = Vec::new();
        for (index, table) in recipe.tables.iter().enumerate() {
            let table = table_with_flags(table, &recipe.top, &flags.top);
            problems.add(
                table
                    .mistakes
                    .clone()
                    .map(|mistake| mistake.in_table(Some(index))),
            );
            if table.choice.is_made() || table.written.is_none() {
                entries.extend(table.entries(Some(index), &mut problems));
            }
            questions.extend(table.question(Some(index), entries.len()));
        }

        // Puzzles named at the top, as flags name them, take the place of the tables.
        if recipe.tables.is_empty() || top.choice.is_made() {
            entries = top.entries(None, &mut problems);
            questions.clear();
        }
        questions.extend(top.question(None, entries.len()));
        if recipe.top.choice.is_made() && !recipe.tables.is_empty() {
            let location = recipe
                .top
                .origin
                .location_of(&["kind", "walls", "at", "moves", "code"]);
            problems.add(Problem::warning(msg!("tables-replaced")).at(location));
        }

        let puzzles: usize = entries.iter().map(|entry| entry.count).sum();
        if (puzzles + questions.len()) as u64 > MOST_PUZZLES {
            let problem = Problem::error(msg!("limit-puzzles", limit = MOST_PUZZLES));
            problems.add(top.origin.locate(problem.in_field("puzzles")));
        }
        problems.check()?;

        Ok(Self {
            settings: flags.settings.clone().or(recipe.settings.clone()),
            introduction: recipe.introduction.clone(),
            options: flags.top.options.or(recipe.top.options),
            count: top.count.map(|count| count as usize),
            entries,
            questions,
            chooses_puzzles: top.choice.is_made() || top.origin.has("puzzles"),
            origin: top.origin,
            warnings: problems,
        })
    }

    pub fn seed(&self) -> &str {
        self.settings.seed.as_deref().unwrap_or_default()
    }

    pub fn needs_seed(&self) -> bool {
        self.entries.iter().any(|entry| entry.order.is_generated())
    }

    /// What every sheet has, in order.
    pub fn slots(&self) -> Vec<Slot<'_>> {
        let mut slots = Vec::new();
        let mut puzzles = 0..;
        for place in 0..=self.entries.len() {
            for (index, question) in self.questions.iter().enumerate() {
                if question.after == place {
                    slots.push(Slot::Question(index, question));
                }
            }
            if let Some(entry) = self.entries.get(place) {
                let indices = puzzles.by_ref().take(entry.count);
                slots.extend(indices.map(|index| Slot::Puzzle(index, entry)));
            }
        }
        slots
    }

    pub fn has_mark_book(&self) -> bool {
        self.settings.key == Some(KeyStyle::Table) || self.total_marks().is_some()
    }

    /// Anyone can turn a code into its answer, so a sheet that is marked has none unless it asks.
    pub fn prints_codes(&self) -> bool {
        self.settings.codes.unwrap_or(self.total_marks().is_none())
    }

    /// The most that a sheet can score, if it has marks.
    pub fn total_marks(&self) -> Option<u64> {
        let marks = self
            .slots()
            .into_iter()
            .filter_map(|slot| slot.scoring().worth());
        marks.reduce(|total, marks| total + marks)
    }
}

impl Recipe {
    /// The same sheets, with every puzzle in a table of one kind: as a form shows them, and so that
    /// a table that is added to them adds to the sheet.
    pub fn in_tables(&self) -> Result<Self, Problems> {
        let plan = Plan::of(self)?;
        let own_scoring = |table: Option<usize>| {
            table
                .map(|index| self.tables[index].scoring)
                .unwrap_or_default()
        };

        let mut tables = Vec::new();
        let mut last_entry: Option<&PlanEntry> = None;
        for slot in plan.slots() {
            match slot {
                Slot::Puzzle(_, entry)
                    if last_entry.is_some_and(|last| std::ptr::eq(last, entry)) => {}
                Slot::Puzzle(_, entry) => {
                    last_entry = Some(entry);
                    let (choice, options) = match entry.table {
                        Some(index) => (&self.tables[index].choice, self.tables[index].options),
                        None => (&self.top.choice, PuzzleOptions::default()),
                    };
                    tables.push(PuzzleTable {
                        options,
                        count: entry.order.is_generated().then_some(entry.count as u64),
                        choice: choice.only(entry.order.kind()),
                        scoring: own_scoring(entry.table),
                        staging: entry.staging.clone(),
                        ..PuzzleTable::default()
                    });
                }
                Slot::Question(_, question) => tables.push(PuzzleTable {
                    written: Some(question.written.clone()),
                    scoring: own_scoring(question.table),
                    ..PuzzleTable::default()
                }),
            }
        }

        Ok(Self {
            settings: self.settings.clone(),
            introduction: self.introduction.clone(),
            top: PuzzleTable {
                count: None,
                choice: PuzzleChoice::default(),
                written: None,
                ..self.top.clone()
            },
            tables,
        })
    }
}

fn top_with_flags(top: &PuzzleTable, flags: &PuzzleTable) -> PuzzleTable {
    let is_recipes_own = top.choice.is_by_hand() && !flags.choice.is_fixed();
    let mut mistakes = top.mistakes_left(|key| flags.origin.has(key));
    mistakes.add(flags.mistakes.clone());

    PuzzleTable {
        options: if is_recipes_own {
            top.options
        } else {
            flags.options.or(top.options)
        },
        count: flags.count.or(top.count),
        choice: flags.choice.or(&top.choice),
        written: flags.written.clone().or(top.written.clone()),
        scoring: flags.scoring.or(top.scoring),
        staging: Staging::default(),
        origin: top.origin.overridden_by(&flags.origin),
        mistakes,
    }
}

fn table_with_flags(table: &PuzzleTable, top: &PuzzleTable, flags: &PuzzleTable) -> PuzzleTable {
    let options = table.options.or(top.options);
    let scoring = flags.scoring.or(table.scoring).or(top.scoring);
    if table.choice.is_fixed() {
        return PuzzleTable {
            options,
            scoring,
            ..table.clone()
        };
    }

    PuzzleTable {
        options: flags.options.or(options),
        count: flags.count.or(table.count).or(top.count),
        choice: table.choice.clone(),
        written: table.written.clone(),
        staging: table.staging.clone(),
        scoring,
        origin: table.origin.overridden_by(&flags.origin),
        mistakes: table.mistakes_left(|key| SHARED_KEYS.contains(&key) && flags.origin.has(key)),
    }
}

impl PuzzleTable {
    fn mistakes_left(&self, is_overridden: impl Fn(&str) -> bool) -> Problems {
        let is_left = |mistake: &&Problem| !mistake.field.is_some_and(&is_overridden);
        self.mistakes.iter().filter(is_left).cloned().collect()
    }

    fn question(&self, table: Option<usize>, after: usize) -> Option<PlanQuestion> {
        Some(PlanQuestion {
            written: self.written.clone()?,
            scoring: self.scoring,
            after,
            table,
        })
    }

    /// Its puzzles, shared out among its kinds.
    fn entries(&self, index: Option<usize>, problems: &mut Problems) -> Vec<PlanEntry> {
        // Going on with defaults in place of mistakes would report mistakes that were not made.
        if self.mistakes.iter().any(|mistake| mistake.field.is_some()) {
            return Vec::new();
        }

        let mut refusals = Problems::default();
        let orders = self.choice.orders(self.options, &mut refusals);
        problems.add(refusals.map(|problem| self.origin.locate(problem).in_table(index)));

        let total = match (self.count, index) {
            (Some(count), _) => count as usize,
            (None, Some(_)) => orders.len(),
            (None, None) => orders.len().max(pageful(&orders)),
        };
        let shares = shares(&orders, total);

        let location = self.origin.location_of(&["level", "size", "kind", "count"]);
        let left_out: Vec<String> = (orders.iter().zip(&shares))
            .filter(|&(order, &share)| order.is_generated() && share == 0)
            .map(|(order, _)| order.kind().name.to_owned())
            .collect();
        if self.choice.is_made() && total > 0 && !left_out.is_empty() {
            let warning = Problem::warning(msg!("kinds-left-out", kinds = left_out));
            problems.add(
                self.origin
                    .locate(warning.in_field("count"))
                    .in_table(index),
            );
        }

        let entry = |(order, share): (Order, usize)| PlanEntry {
            count: if order.is_generated() { share } else { 1 },
            is_counted: self.count.is_some(),
            scoring: self.scoring,
            staging: self.staging.clone(),
            order,
            location: location.clone(),
            table: index,
        };
        orders.into_iter().zip(shares).map(entry).collect()
    }
}

/// How many puzzles fill a page.
fn pageful(orders: &[Order]) -> usize {
    let is_large = |order: &Order| match order {
        Order::Generated { request, .. } => request.size.width().max(request.size.height()) > 9,
        Order::Fixed(_) => false,
    };
    if orders.iter().any(is_large) { 2 } else { 4 }
}

/// Deals `total` round the orders. One warm-up is enough where there is anything else.
fn shares(orders: &[Order], total: usize) -> Vec<usize> {
    let is_warm_up = |order: &Order| order.kind().warm_up;
    let only_warm_ups = orders.iter().all(is_warm_up);
    let first_round = 0..orders.len();
    let later_rounds = first_round
        .clone()
        .filter(|&index| only_warm_ups || !is_warm_up(&orders[index]));

    let mut shares = vec![0; orders.len()];
    for index in first_round.chain(later_rounds.cycle()).take(total) {
        shares[index] += 1;
    }
    shares
}
