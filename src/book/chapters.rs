//! A book's chapters of puzzles, one for each kind.

use itertools::Itertools;
use rayon::prelude::*;

use crate::document::{Block, BookRole, Document, Exercise, PrintPart};
use crate::input::slug;
use crate::locale::Locale;
use crate::problem::{Problem, msg};
use crate::puzzles::{
    Dice, KINDS, Kind, Level, Order, Puzzle, PuzzleOptions, SharedRules, Statement, Supply,
};
use crate::worksheets::Plan;

/// Puzzles of a kind where the recipe does not say: four at each level, or two of a warm-up.
const USUAL_COUNT: usize = 12;
const WARM_UP_COUNT: usize = 6;

/// A worked example, and the puzzles to solve, easiest first.
pub(super) struct Chapter {
    kind: &'static Kind,
    example: Option<Puzzle>,
    puzzles: Vec<Puzzle>,
}

struct CountedOrder {
    order: Order,
    count: usize,
}

/// None of their puzzles is in `seen`.
pub(super) fn chapters(plan: &Plan, seen: &Supply) -> Result<Vec<Chapter>, Problem> {
    let orders = if plan.chooses_puzzles {
        chosen_orders(plan)
    } else {
        every_kind(plan)
    };
    let kinds: Vec<&'static Kind> = orders
        .iter()
        .map(|counted| counted.order.kind())
        .unique()
        .collect();

    let chapter = |&kind: &&'static Kind| {
        let own: Vec<&CountedOrder> = orders
            .iter()
            .filter(|counted| counted.order.kind() == kind)
            .collect();
        Chapter::deal(kind, &own, plan.seed(), seen.clone())
    };
    // Collected whole, so that the error is the first chapter's on any number of threads.
    let chapters: Vec<Result<Chapter, Problem>> = kinds.par_iter().map(chapter).collect();
    chapters.into_iter().collect()
}

fn chosen_orders(plan: &Plan) -> Vec<CountedOrder> {
    let orders = plan.entries.iter().map(|entry| CountedOrder {
        order: entry.order.clone(),
        count: if entry.is_counted {
            entry.count
        } else {
            USUAL_COUNT
        },
    });
    orders.collect()
}

/// Those that the options allow.
fn every_kind(plan: &Plan) -> Vec<CountedOrder> {
    let orders = KINDS.iter().filter_map(|kind| {
        Some(CountedOrder {
            order: Order::generated(kind, plan.options).ok()?,
            count: if kind.warm_up {
                WARM_UP_COUNT
            } else {
                plan.count.unwrap_or(USUAL_COUNT)
            },
        })
    });
    orders.collect()
}

impl Chapter {
    fn deal(
        kind: &'static Kind,
        orders: &[&CountedOrder],
        seed: &str,
        mut supply: Supply,
    ) -> Result<Self, Problem> {
        let mut puzzles = Vec::new();
        for counted in orders {
            if let Order::Fixed(puzzle) = &counted.order {
                supply.note(puzzle);
                puzzles.push(puzzle.clone());
            }
        }

        let mut dice = Dice::new(seed, &format!("book {}", kind.name));
        let mut first_request = None;
        for counted in orders {
            let Order::Generated { request, level, .. } = counted.order else {
                continue;
            };
            first_request.get_or_insert(request);

            let levels = level.map_or(Level::ALL.to_vec(), |level| vec![level]);
            for (index, &level) in levels.iter().enumerate() {
                let share = (counted.count + levels.len() - 1 - index) / levels.len();
                puzzles.extend(supply.take(kind, request.at_level(level), share, &mut dice)?);
            }
        }
        puzzles.sort_by_key(|puzzle| puzzle.level);

        let like = first_request.unwrap_or(kind.request(PuzzleOptions::default())?);
        let example = [Level::Two, Level::One]
            .into_iter()
            .find_map(|level| supply.try_fresh(kind, like.at_level(level), None, &mut dice));
        Ok(Self {
            kind,
            example,
            puzzles,
        })
    }

    pub(super) fn part(&self, locale: &Locale) -> PrintPart {
        let statements: Vec<Statement> = self.puzzles.iter().map(Puzzle::statement).collect();
        let rules = SharedRules::of(self.puzzles.iter().zip(&statements));
        let mut blocks = Vec::from_iter(rules.block(locale));
        if let Some(example) = &self.example {
            blocks.push(example.worked_example(&rules, locale));
        }

        for puzzles in self.puzzles.chunk_by(|a, b| a.level == b.level) {
            let level = puzzles[0].level.number();
            let heading = locale.say(&msg!("book-level", level = level));
            blocks.push(Block::heading(2, format!("level-{level}"), heading));
            for puzzle in puzzles {
                let exercise = Exercise {
                    id: slug(&puzzle.code(), ""),
                    ..puzzle.exercise(locale)
                };
                blocks.push(Block::Exercise(Box::new(exercise)));
            }
        }

        let mut document = Document {
            title: locale.say(&self.kind.title()),
            description: locale.say(&self.kind.about()),
            blocks,
            ..Document::default()
        };
        document.number();
        PrintPart {
            role: BookRole::Puzzles,
            route: format!("_puzzles/{}", self.kind.name),
            ..PrintPart::new(document, locale)
        }
    }
}
