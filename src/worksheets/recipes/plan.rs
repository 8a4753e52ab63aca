//! A recipe and the flags, merged: what every sheet of a set has on it.

use super::files::Enclosures;
use super::recipe::{MOST_PUZZLES, PuzzleTable, Recipe};
use super::scoring::{MarkShares, Scoring, WrittenQuestion};
use super::settings::SheetSettings;
use super::staging::Staging;
use super::wording::Wording;
use crate::document::KeyStyle;
use crate::input::Origin;
use crate::lessons::Passage;
use crate::locale::Lang;
use crate::problem::{Location, Problem, Problems, msg};
use crate::puzzles::{Order, PuzzleOptions};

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
    /// The files that it names, once they have been found.
    pub files: Enclosures,
    pub origin: Origin,
    pub warnings: Problems,
    /// What it came from, with the flags written in.
    pub merged: Recipe,
}

/// Puzzles of one kind, and where they were asked for.
#[derive(Clone)]
pub struct PlanEntry {
    pub order: Order,
    /// The number that a sheet has.
    pub count: usize,
    /// Whether that number was asked for, rather than left open.
    pub is_counted: bool,
    pub instruction: Option<Wording<String>>,
    pub scoring: Scoring,
    pub staging: Staging,
    /// All those that hold for it.
    pub(super) options: PuzzleOptions,
    location: Location,
    /// Which table of the recipe it is from.
    pub(super) table: Option<usize>,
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
    /// Whether pupils get different puzzles from it.
    pub fn varies(&self) -> bool {
        self.count > 0 && self.order.is_generated() && !self.order.is_plain_map()
    }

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
        let top = recipe.top.top_under(&flags.top);
        let mut problems = top.mistakes.clone();

        let mut entries = Vec::new();
        let mut questions = Vec::new();
        for (index, table) in recipe.tables.iter().enumerate() {
            let table = table.under(&recipe.top, &flags.top);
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

        let mut settings = flags.settings.clone().or(recipe.settings.clone());
        let messages_language = settings.messages.as_deref().and_then(Lang::of_file);
        settings.lang = settings.lang.or(messages_language);

        let tables = recipe.tables.iter().map(|table| table.without(&flags.top));
        Ok(Self {
            settings,
            introduction: recipe.introduction.clone(),
            options: flags.top.options.or(recipe.top.options),
            count: top.count.map(|count| count as usize),
            entries,
            questions,
            chooses_puzzles: top.choice.is_made() || top.origin.has("puzzles"),
            files: Enclosures::new(),
            origin: top.origin.clone(),
            warnings: problems,
            merged: Recipe {
                top,
                tables: tables.collect(),
                ..Recipe::default()
            },
        })
    }

    /// Where its top, and each of its tables, was written.
    pub fn origins(&self) -> impl Iterator<Item = &Origin> {
        let tables = self.merged.tables.iter().map(|table| &table.origin);
        std::iter::once(&self.origin).chain(tables)
    }

    pub fn seed(&self) -> &str {
        self.settings.seed.as_deref().unwrap_or_default()
    }

    pub fn needs_seed(&self) -> bool {
        self.entries.iter().any(|entry| entry.order.is_generated())
    }

    pub fn puzzles_on_a_sheet(&self) -> usize {
        self.entries.iter().map(|entry| entry.count).sum()
    }

    /// One for each puzzle on a sheet.
    pub fn orders(&self) -> impl Iterator<Item = &Order> {
        let entries = self.entries.iter();
        entries.flat_map(|entry| std::iter::repeat_n(&entry.order, entry.count))
    }

    /// Its markdown, each piece with its table.
    pub fn passages(&self) -> Vec<(&Passage, Option<usize>)> {
        let mut passages = Vec::new();
        if let Some(Wording::Own(rules)) = &self.settings.rules {
            passages.push((rules, None));
        }
        for PlanQuestion { written, table, .. } in &self.questions {
            passages.push((&written.question, *table));
            passages.extend(written.answer.as_ref().map(|answer| (answer, *table)));
        }
        passages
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

    pub fn is_test(&self) -> bool {
        self.settings.test == Some(true)
    }

    /// Anyone can turn a code into its answer, so work that counts has none unless it asks.
    pub fn prints_codes(&self) -> bool {
        let counts =
            self.is_test() || self.total_marks().is_some() || self.settings.homework.is_wanted();
        self.settings.codes.unwrap_or(!counts)
    }

    /// Whether the rules say how to start. With marks, they only do if they are asked for in full.
    pub fn prints_method(&self) -> bool {
        match self.settings.rules {
            _ if self.is_test() => false,
            Some(Wording::Full) => true,
            Some(_) => false,
            None => self.total_marks().is_none(),
        }
    }

    /// What a question is worth as homework. In a set with no marks, each is worth one.
    pub fn shares(&self, slot: Slot<'_>) -> MarkShares {
        let scoring = slot.scoring();
        let marks = match self.total_marks() {
            Some(_) => scoring.worth().unwrap_or(0),
            None => 1,
        };
        let written = match slot {
            Slot::Puzzle(..) => scoring.for_reason(),
            Slot::Question(..) => marks,
        };
        MarkShares {
            puzzle: marks - written,
            written,
        }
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

impl PuzzleTable {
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
            instruction: self.instruction.clone(),
            scoring: self.scoring,
            staging: self.staging.clone(),
            options: self.options,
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

/// Deals `total` round the orders. Where there is anything else, one warm-up is enough, and one plain map.
fn shares(orders: &[Order], total: usize) -> Vec<usize> {
    let is_single = |order: &Order| order.kind().warm_up || order.is_plain_map();
    let only_singles = orders.iter().all(is_single);
    let first_round = 0..orders.len();
    let later_rounds = first_round
        .clone()
        .filter(|&index| only_singles || !is_single(&orders[index]));

    let mut shares = vec![0; orders.len()];
    for index in first_round.chain(later_rounds.cycle()).take(total) {
        shares[index] += 1;
    }
    shares
}
