//! Running the steps in order.

use super::formulas::{self, LiftedFormula};
use super::step::Step;
use super::survey::Survey;
use super::{
    attributes, comments, containers, html, leftovers, links, pairs, quotes, spans, templates,
};
use crate::problem::{Location, Problems};

/// Each round opens one more level of containers, and notes nest no deeper than this.
const MOST_ROUNDS: usize = 16;

pub struct Translated {
    pub body: Location,
    /// The text holds a stand-in for each.
    pub formulas: Vec<LiftedFormula>,
}

pub fn translate(body: &Location, problems: &mut Problems) -> Translated {
    let mut body = body.clone();
    let mut survey = Survey::of(body.text());
    let mut lifted = Vec::new();
    let mut run = |find: &mut dyn FnMut(&mut Step<'_>)| {
        let mut step = Step::new(&body, &survey, problems);
        find(&mut step);

        let edits = step.into_edits();
        let has_changed = !edits.is_empty();
        if has_changed {
            body = body.rewritten(edits);
            survey = Survey::of(body.text());
        }
        has_changed
    };

    run(&mut quotes::complete_margins);

    // What a container holds may look like code until the container is opened.
    for _ in 0..MOST_ROUNDS {
        run(&mut |step| formulas::lift(step, &mut lifted));
        let changes = [
            run(&mut pairs::translate),
            run(&mut comments::remove),
            run(&mut templates::translate),
            run(&mut html::translate),
            run(&mut containers::translate),
        ];
        if !changes.contains(&true) {
            break;
        }
    }

    run(&mut quotes::translate);
    run(&mut attributes::translate);
    run(&mut spans::withhold);
    run(&mut links::translate);
    run(&mut leftovers::report);
    Translated {
        body,
        formulas: lifted,
    }
}
