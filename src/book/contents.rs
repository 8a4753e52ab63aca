//! The chapters of puzzles that a book is to have, before any puzzle is chosen.

use crate::lessons::Passage;
use crate::puzzles::{Kind, Order};
use crate::worksheets::{ChapterStage, Plan, Staging};

/// Puzzles of a kind where the recipe does not say: four at each level.
pub(super) const USUAL_COUNT: usize = 12;

#[derive(Clone, Default)]
pub(super) struct ChapterPlan {
    /// `None` for the chapter of a kind.
    pub title: Option<String>,
    pub description: String,
    /// The part that starts with it.
    pub part: Option<String>,
    pub introduction: Option<Passage>,
    pub runs: Vec<PuzzleRun>,
}

/// Puzzles of one kind.
#[derive(Clone)]
pub(super) struct PuzzleRun {
    pub order: Order,
    pub count: usize,
    pub stage: ChapterStage,
    pub title: Option<String>,
    /// Whether it was nobody's request, and so is left out if its board has too few puzzles.
    pub is_optional: bool,
}

impl PuzzleRun {
    pub(super) fn new(order: Order, count: usize) -> Self {
        Self {
            order,
            count,
            stage: ChapterStage::Middle,
            title: None,
            is_optional: false,
        }
    }
}

impl ChapterPlan {
    /// Its kind, if it is the chapter of one.
    pub(super) fn kind(&self) -> Option<&'static Kind> {
        self.runs
            .first()
            .map(|run| run.order.kind())
            .filter(|_| self.title.is_none())
    }
}

/// Those that a recipe's tables name, in the order of their first tables.
pub(super) fn chosen_chapters(plan: &Plan) -> Vec<ChapterPlan> {
    let mut chapters: Vec<ChapterPlan> = Vec::new();
    for entry in &plan.entries {
        let Staging {
            title,
            chapter,
            part,
            introduction,
            stage,
        } = entry.staging.clone();
        let is_its_own = |known: &ChapterPlan| {
            known.title == chapter
                && (chapter.is_some() || known.kind() == Some(entry.order.kind()))
        };
        let index = chapters.iter().position(is_its_own).unwrap_or_else(|| {
            chapters.push(ChapterPlan {
                title: chapter.clone(),
                ..ChapterPlan::default()
            });
            chapters.len() - 1
        });

        let count = match stage {
            _ if entry.is_counted => entry.count,
            _ if chapter.is_some() || title.is_some() => 1,
            Some(ChapterStage::Finale) => 1,
            Some(ChapterStage::WarmUp) => 3,
            Some(ChapterStage::Middle) | None => USUAL_COUNT,
        };

        let own = &mut chapters[index];
        own.part = own.part.take().or(part);
        own.introduction = own.introduction.take().or(introduction);
        own.runs.push(PuzzleRun {
            stage: stage.unwrap_or_default(),
            title,
            ..PuzzleRun::new(entry.order.clone(), count)
        });
    }
    chapters
}
