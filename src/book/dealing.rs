//! Choosing the puzzles of a book's chapters.

use super::contents::{ChapterPlan, PuzzleRun};
use crate::host::Host;
use crate::problem::Problem;
use crate::puzzles::{Dice, Generator, Kind, Level, Order, Puzzle, PuzzleOptions, Supply};
use crate::worksheets::ChapterStage;

/// In a chapter that a recipe names, and in one of the usual chapters.
const RIVALS_FOR_A_FINALE: usize = 7;
const RIVALS_FOR_A_USUAL_FINALE: usize = 30;

#[derive(Clone)]
pub(super) struct Chapter {
    pub plan: ChapterPlan,
    pub example: Option<Puzzle>,
    /// In order: the warm-ups, the middle and the finale.
    pub puzzles: Vec<StagedPuzzle>,
    /// Whether its stages and levels are named.
    pub has_headings: bool,
}

#[derive(Clone)]
pub(super) struct StagedPuzzle {
    pub puzzle: Puzzle,
    pub stage: ChapterStage,
    pub title: Option<String>,
}

pub(super) struct BookDealer<'a> {
    pub seed: &'a str,
    pub generator: Generator,
    /// The puzzles that may not come again.
    pub seen: Supply,
}

impl BookDealer<'_> {
    /// The chapters of kinds cannot repeat each other, so they are dealt side by side. The others
    /// come after them, one by one.
    pub(super) fn deal(
        mut self,
        plans: Vec<ChapterPlan>,
        host: &dyn Host,
    ) -> Result<Vec<Chapter>, Problem> {
        for run in plans.iter().flat_map(|plan| &plan.runs) {
            if let Order::Fixed(puzzle) = &run.order {
                self.seen.note(puzzle);
            }
        }

        let (of_kinds, others): (Vec<_>, Vec<_>) = plans
            .into_iter()
            .enumerate()
            .partition(|(_, plan)| plan.kind().is_some());
        // Collected whole, so that the error is the first chapter's on any number of threads.
        let dealt = host.map(&of_kinds, |(index, plan)| {
            (*index, self.chapter(plan.clone(), *index))
        });

        let mut chapters = Vec::new();
        for (index, chapter) in dealt {
            chapters.push((index, chapter?));
        }
        for (index, plan) in others {
            for (_, chapter) in &chapters {
                chapter.note_in(&mut self.seen);
            }
            chapters.push((index, self.chapter(plan, index)?));
        }

        chapters.sort_by_key(|(index, _)| *index);
        let chapters = chapters.into_iter().map(|(_, chapter)| chapter);
        Ok(chapters
            .filter(|chapter| !chapter.puzzles.is_empty())
            .collect())
    }

    fn chapter(&self, plan: ChapterPlan, index: usize) -> Result<Chapter, Problem> {
        // A chapter's title may be translated, so it cannot name the dice.
        let purpose = match plan.kind() {
            Some(kind) => format!("book {}", kind.name),
            None => format!("book chapter {index}"),
        };
        let mut dice = Dice::new(self.seed, &purpose);
        let mut supply = self.seen.clone();

        let mut runs: Vec<&PuzzleRun> = plan.runs.iter().collect();
        if plan.kind().is_some() {
            runs.sort_by_key(|run| run.order.is_generated());
        }

        let mut puzzles = Vec::new();
        for run in runs {
            let taken = match self.take(run, &mut supply, &mut dice) {
                Err(_) if run.is_optional => Vec::new(),
                taken => taken?,
            };
            puzzles.extend(taken.into_iter().map(|puzzle| StagedPuzzle {
                puzzle,
                stage: run.stage,
                title: run.title.clone(),
            }));
        }

        // An author's own chapter keeps the order of its tables.
        let rank = |staged: &StagedPuzzle| match staged.stage {
            ChapterStage::WarmUp => 0,
            ChapterStage::Middle if plan.kind().is_some() => staged.puzzle.level.number(),
            ChapterStage::Middle => 1,
            ChapterStage::Finale => 4,
        };
        puzzles.sort_by_key(rank);

        let example = plan
            .kind()
            .and_then(|kind| self.example(kind, &plan, &puzzles, &mut supply, &mut dice));
        Ok(Chapter {
            plan,
            example,
            puzzles,
            has_headings: true,
        })
    }

    /// Spread over the levels, unless the run has one.
    fn take(
        &self,
        run: &PuzzleRun,
        supply: &mut Supply,
        dice: &mut Dice,
    ) -> Result<Vec<Puzzle>, Problem> {
        let (kind, request, level) = match &run.order {
            Order::Fixed(puzzle) => return Ok(vec![puzzle.clone()]),
            Order::Generated {
                kind,
                request,
                level,
            } => (*kind, request.with_generator(Some(self.generator)), *level),
        };
        let levels = match (level, run.stage) {
            (Some(level), _) => vec![level],
            (None, ChapterStage::WarmUp) => vec![Level::One],
            (None, ChapterStage::Middle) => Level::ALL.to_vec(),
            (None, ChapterStage::Finale) => vec![Level::Three],
        };

        if run.stage == ChapterStage::Finale && run.is_optional {
            let request = request.at_level(levels[0]);
            let tries = (0..RIVALS_FOR_A_USUAL_FINALE)
                .map_while(|_| supply.try_briefly(kind, request, dice));
            let mut rising: Vec<Puzzle> = tries.collect();
            request.put_in_order(&mut rising);
            return Ok(Vec::from_iter(rising.pop()));
        }

        // With no larger board to make it a finale, it is the hardest of several, where so many exist.
        let is_choosy = run.stage == ChapterStage::Finale && !kind.has_board(&request);
        if is_choosy && self.generator == Generator::Second {
            let request = request.at_level(levels[0]);
            let count = run.count + RIVALS_FOR_A_FINALE;
            if let Ok(mut rising) = supply.take(kind, request, count, dice) {
                return Ok(rising.split_off(RIVALS_FOR_A_FINALE));
            }
        }

        let mut puzzles = Vec::new();
        for (index, &level) in levels.iter().enumerate() {
            let share = (run.count + levels.len() - 1 - index) / levels.len();
            puzzles.extend(supply.take(kind, request.at_level(level), share, dice)?);
        }
        Ok(puzzles)
    }

    fn example(
        &self,
        kind: &'static Kind,
        plan: &ChapterPlan,
        puzzles: &[StagedPuzzle],
        supply: &mut Supply,
        dice: &mut Dice,
    ) -> Option<Puzzle> {
        if self.generator == Generator::Second {
            let model = puzzles
                .iter()
                .find(|staged| staged.puzzle.level > Level::One)
                .or(puzzles.first())?;
            let mut examples = model.puzzle.examples(self.seed);
            return examples.find(|example| {
                !puzzles
                    .iter()
                    .any(|staged| example.gives_away(&staged.puzzle))
            });
        }

        let first_request = plan.runs.iter().find_map(|run| match run.order {
            Order::Generated { request, .. } => Some(request),
            Order::Fixed(_) => None,
        });
        let like = first_request
            .or(kind.request(PuzzleOptions::default()).ok())?
            .with_generator(Some(self.generator));
        [Level::Two, Level::One]
            .into_iter()
            .find_map(|level| supply.try_fresh(kind, like.at_level(level), None, dice))
    }
}

impl Chapter {
    fn note_in(&self, supply: &mut Supply) {
        let puzzles = self.puzzles.iter().map(|staged| &staged.puzzle);
        for puzzle in puzzles.chain(&self.example) {
            supply.note(puzzle);
        }
    }
}
