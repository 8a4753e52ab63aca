//! What marking found, as `mark --json` and the studio give it.

use std::cmp::Reverse;
use std::ops::Not;

use itertools::Itertools;
use serde::Serialize;

use super::scripts::{Grade, MarkedWork, Script, ScriptAnswer};
use crate::puzzles::CheckedAnswer;
use crate::worksheets::receipts::unscored::Unscored;
use crate::worksheets::recipes::plan::Slot;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Results {
    pub title: String,
    pub out_of: u64,
    pub pupils: Vec<PupilResult>,
    pub missing: Vec<ResultOwner>,
    pub questions: Vec<QuestionResult>,
    unscored: Vec<Unscored>,
}

#[derive(Serialize)]
pub struct ResultOwner {
    pub sheet: usize,
    pub name: String,
    pub class: String,
    /// Whether only its sheet tells it from another.
    #[serde(skip_serializing_if = "Not::not")]
    pub namesake: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PupilResult {
    #[serde(flatten)]
    owner: ResultOwner,
    marks: Vec<Option<u64>>,
    total: u64,
    to_mark: u64,
    pub written: Vec<WrittenAnswer>,
}

#[derive(Serialize)]
pub struct WrittenAnswer {
    question: usize,
    text: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct QuestionResult {
    pub(super) number: usize,
    pub(super) title: String,
    out_of: Option<u64>,
    pub(super) written: bool,
    pub(super) right: usize,
    pub(super) partly: usize,
    pub(super) wrong: usize,
    pub(super) blank: usize,
    pub(super) squares: Vec<SquareResult>,
}

/// How many pupils went wrong on a square, or on a strip's number.
#[derive(Serialize)]
pub struct SquareResult {
    pub(super) name: String,
    pub(super) missed: usize,
    pub(super) extra: usize,
}

impl MarkedWork<'_> {
    pub fn results(&self) -> Results {
        let missing = self.missing().map(|hand| ResultOwner {
            sheet: hand.sheet.number,
            name: self.locale().show(&hand.sheet.label()),
            class: self.papers.class_of(hand).to_owned(),
            namesake: false,
        });
        let slots = self.papers.plan.slots().into_iter().enumerate();

        let mut results = Results {
            title: self.voices.main().title.clone(),
            out_of: self.out_of(),
            pupils: self.scripts.iter().map(PupilResult::of).collect(),
            missing: missing.collect(),
            questions: slots
                .map(|(index, slot)| self.question(index, slot))
                .collect(),
            unscored: self.unscored.clone(),
        };
        results.mark_namesakes();
        results
    }

    fn question(&self, index: usize, slot: Slot<'_>) -> QuestionResult {
        let answers = self.scripts.iter().map(|script| &script.answers[index]);
        let count = |grade: Grade| {
            answers
                .clone()
                .filter(|answer| answer.grade() == grade)
                .count()
        };
        let checked = answers.clone().filter_map(ScriptAnswer::checked);

        QuestionResult {
            number: index + 1,
            title: Self::title_of(slot, self.locale()),
            out_of: Some(self.papers.plan.shares(slot).all()).filter(|&marks| marks > 0),
            written: matches!(slot, Slot::Question(..)),
            right: count(Grade::Right),
            partly: count(Grade::Partly),
            wrong: count(Grade::Wrong),
            blank: count(Grade::Blank),
            squares: wrong_squares(checked),
        }
    }
}

impl Results {
    fn mark_namesakes(&mut self) {
        let handed_in = self.pupils.iter_mut().map(|pupil| &mut pupil.owner);
        let named = handed_in
            .chain(&mut self.missing)
            .filter(|owner| !owner.name.is_empty());
        let by_name = named.into_group_map_by(|owner| (owner.name.clone(), owner.class.clone()));
        for owner in by_name
            .into_values()
            .filter(|same| same.len() > 1)
            .flatten()
        {
            owner.namesake = true;
        }
    }

    /// All that pupils have typed: their written answers, and the names of those on no list.
    pub fn typed_text(&self) -> String {
        let mut text = String::new();
        for pupil in &self.pupils {
            text += &pupil.owner.name;
            text.extend(pupil.written.iter().map(|answer| answer.text.as_str()));
        }
        text
    }
}

impl PupilResult {
    fn of(script: &Script<'_>) -> Self {
        let written = script
            .answers
            .iter()
            .zip(1..)
            .filter_map(|(answer, question)| {
                let text = answer.written()?.to_owned();
                Some(WrittenAnswer { question, text })
            });

        Self {
            owner: ResultOwner {
                sheet: script.hand.sheet.number,
                name: script.name.clone(),
                class: script.class.to_owned(),
                namesake: false,
            },
            marks: script.answers.iter().map(ScriptAnswer::marks).collect(),
            total: script.total(),
            to_mark: script.to_mark(),
            written: written.collect(),
        }
    }
}

/// The most often wrong first.
pub(super) fn wrong_squares<'a>(
    answers: impl Iterator<Item = &'a CheckedAnswer>,
) -> Vec<SquareResult> {
    let cells = answers.flat_map(CheckedAnswer::wrong_cells);
    let by_name = cells.into_group_map_by(|wrong| &wrong.cell.2).into_iter();

    let squares = by_name.map(|(name, cells)| {
        let missed = cells.iter().filter(|wrong| wrong.is_missed).count();
        SquareResult {
            name: name.clone(),
            missed,
            extra: cells.len() - missed,
        }
    });
    squares
        .sorted_by_key(|square| (Reverse(square.missed + square.extra), square.name.clone()))
        .collect()
}
