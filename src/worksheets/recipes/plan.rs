//! A recipe and the flags, merged: what every sheet of a set has on it.

use super::files::Enclosures;
use super::recipe::{MOST_PUZZLES, PuzzleTable, Recipe};
use super::scoring::{Scoring, WrittenQuestion};
use super::settings::SheetSettings;
use super::staging::Staging;
use super::wording::Wording;
use crate::document::KeyStyle;
use crate::input::Origin;
use crate::lessons::Passage;
use crate::locale::Lang;
use crate::problem::{Location, Problem, Problems, msg};
use crate::puzzles::{Order, PuzzleChoice, PuzzleOptions, PuzzleRequest};
use crate::worksheets::Pupil;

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
    options: PuzzleOptions,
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

    pub fn seed(&self) -> &str {
        self.settings.seed.as_deref().unwrap_or_default()
    }

    pub fn needs_seed(&self) -> bool {
        self.entries.iter().any(|entry| entry.order.is_generated())
    }

    pub fn puzzles_on_a_sheet(&self) -> usize {
        self.entries.iter().map(|entry| entry.count).sum()
    }

    /// Whether both ask for the same puzzles, however they word and print them.
    pub fn deals_like(&self, other: &Self) -> bool {
        let is_same_draw = self.seed() == other.seed()
            && self.is_test() == other.is_test()
            && self.avoided() == other.avoided();
        self.orders().eq(other.orders()) && (is_same_draw || !self.needs_seed())
    }

    /// One for each puzzle on a sheet.
    pub fn orders(&self) -> impl Iterator<Item = &Order> {
        let entries = self.entries.iter();
        entries.flat_map(|entry| std::iter::repeat_n(&entry.order, entry.count))
    }

    /// An entry's request, at a pupil's own level and on their own board.
    pub fn request_for(
        &self,
        entry: &PlanEntry,
        mut request: PuzzleRequest,
        pupil: &Pupil,
    ) -> PuzzleRequest {
        if let Some(level) = pupil.level.filter(|_| !entry.order.is_plain_map()) {
            request = request.at_level(level);
        }
        if let Some(size) = pupil.size.filter(|_| entry.order.kind().is_sized()) {
            request = request.on_board(size);
        }
        request.one_task = self.is_test();
        request
    }

    /// Whether a sheet that suits one pupil suits the other, or someone with no needs of their own.
    pub fn deals_alike(&self, one: Option<&Pupil>, other: Option<&Pupil>) -> bool {
        let usual = Pupil::default();
        let [one, other] = [one, other].map(|pupil| pupil.unwrap_or(&usual));
        self.entries.iter().all(|entry| match entry.order {
            Order::Generated { request, .. } if entry.count > 0 => {
                self.request_for(entry, request, one) == self.request_for(entry, request, other)
            }
            _ => true,
        })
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
        let counts = self.is_test() || self.total_marks().is_some();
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

    /// The most that a sheet can score, if it has marks.
    pub fn total_marks(&self) -> Option<u64> {
        let marks = self
            .slots()
            .into_iter()
            .filter_map(|slot| slot.scoring().worth());
        marks.reduce(|total, marks| total + marks)
    }
}

impl Plan {
    /// A recipe for the same sheets that needs no flags, with every puzzle in a table of one kind:
    /// as a form shows them, and so that a table that is added to them adds to the sheet.
    pub fn recipe(&self) -> Recipe {
        let mut tables = Vec::new();
        let mut last_entry: Option<&PlanEntry> = None;
        for slot in self.slots() {
            match slot {
                Slot::Puzzle(_, entry)
                    if last_entry.is_some_and(|last| std::ptr::eq(last, entry)) => {}
                Slot::Puzzle(_, entry) => {
                    last_entry = Some(entry);
                    tables.push(self.table_of(entry));
                }
                Slot::Question(_, question) => tables.push(PuzzleTable {
                    written: Some(question.written.clone()),
                    scoring: self.own_table(question.table).scoring,
                    ..PuzzleTable::default()
                }),
            }
        }

        Recipe {
            settings: self.settings.clone(),
            introduction: self.introduction.clone(),
            top: PuzzleTable {
                options: self.options,
                instruction: self.merged.top.instruction.clone(),
                scoring: self.merged.top.scoring,
                ..PuzzleTable::default()
            },
            tables,
        }
    }

    /// The top has no settings of its own: they are everyone's.
    fn own_table(&self, table: Option<usize>) -> PuzzleTable {
        match table {
            Some(index) => self.merged.tables[index].clone(),
            None => PuzzleTable {
                choice: self.merged.top.choice.clone(),
                ..PuzzleTable::default()
            },
        }
    }

    fn table_of(&self, entry: &PlanEntry) -> PuzzleTable {
        let own = self.own_table(entry.table);
        let choice = match &entry.order {
            // The flags left it alone, and the top, which now holds them, would not.
            Order::Fixed(puzzle) if own.options.or(self.options) != entry.options => PuzzleChoice {
                code: Some(puzzle.clone()),
                ..PuzzleChoice::default()
            },
            order => own.choice.only(order.kind()),
        };

        PuzzleTable {
            count: entry.order.is_generated().then_some(entry.count as u64),
            choice,
            written: None,
            ..own
        }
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
