//! A language that a set is printed in, with all that is the same on every sheet in it.

use itertools::Itertools;

use super::papers::Papers;
use crate::document::{Block, Edition, Exercise, Solution};
use crate::locale::{Languages, Locale};
use crate::problem::Problems;
use crate::worksheets::recipes::wording::Wording;
use crate::worksheets::{Plan, Sheet};

#[derive(Clone)]
pub(super) struct Voice {
    pub locale: Locale,
    pub title: String,
    /// The teacher's own, if there are any.
    pub rules: Vec<Block>,
    /// The plan's written questions, not yet numbered.
    pub questions: Vec<Exercise>,
}

/// The set's own, then each other one that a pupil has.
pub struct Voices(Vec<Voice>);

impl Voices {
    pub(super) fn main(&self) -> &Voice {
        &self.0[0]
    }

    pub(super) fn of(&self, sheet: &Sheet) -> &Voice {
        let lang = sheet.pupil().and_then(|pupil| pupil.lang.as_ref());
        let own = self.0.iter().find(|voice| Some(&voice.locale.lang) == lang);
        own.unwrap_or(self.main())
    }
}

impl Papers<'_> {
    /// Warnings about the teacher's own words are added to `warnings`.
    pub fn voices(
        &self,
        locale: &Locale,
        languages: &Languages,
        warnings: &mut Problems,
    ) -> Result<Voices, Problems> {
        let notation = self.plan.settings.notation.unwrap_or(locale.notation);
        let voice = |locale: &Locale, problems: &mut Problems| {
            Voice::new(
                self.plan,
                self.title(locale),
                locale.with_notation(notation),
                problems,
            )
        };

        let mut voices = vec![voice(locale, warnings)];
        warnings.check()?;

        let others = (self.hands.iter()).filter_map(|hand| hand.sheet.pupil()?.lang.as_ref());
        for lang in others.unique().filter(|lang| **lang != locale.lang) {
            let locale = languages
                .locale(lang)
                .map_err(|problem| problem.in_field("class"))?;
            voices.push(voice(&locale, &mut Problems::default()));
        }
        Ok(Voices(voices))
    }
}

impl Voice {
    fn new(plan: &Plan, title: String, locale: Locale, problems: &mut Problems) -> Self {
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
