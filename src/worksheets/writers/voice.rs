//! A language that a set is printed in, with all that is the same on every sheet in it.

use crate::document::{Block, Edition, Exercise, Solution};
use crate::locale::Locale;
use crate::problem::Problems;
use crate::worksheets::Plan;
use crate::worksheets::recipes::wording::Wording;

pub(super) struct Voice {
    pub locale: Locale,
    pub title: String,
    /// The teacher's own, if there are any.
    pub rules: Vec<Block>,
    /// The plan's written questions, not yet numbered.
    pub questions: Vec<Exercise>,
}

impl Voice {
    pub(super) fn new(plan: &Plan, title: String, locale: Locale, problems: &mut Problems) -> Self {
        let mut questions = Vec::new();
        for question in &plan.questions {
            let mut mistakes = Problems::default();
            let prompt =
                question
                    .written
                    .question
                    .blocks_for(Edition::Pupil, &locale, &mut mistakes);
            let answer = question.written.answer.iter();
            let explanation = answer
                .flat_map(|answer| answer.blocks(&locale, &mut mistakes))
                .collect();
            problems.add(mistakes.map(|mistake| mistake.in_table(question.table)));

            questions.push(Exercise {
                prompt,
                ruled_lines: question.scoring.lines(),
                solution: Some(Solution {
                    explanation,
                    ..Solution::default()
                }),
                ..Exercise::default()
            });
        }

        let rules = match &plan.settings.rules {
            Some(Wording::Own(rules)) => rules.blocks_for(Edition::Pupil, &locale, problems),
            _ => Vec::new(),
        };
        Self {
            locale,
            title,
            rules,
            questions,
        }
    }
}
