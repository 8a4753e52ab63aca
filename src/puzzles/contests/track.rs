//! Cross the losing numbers of a track, then play from the counter. Adding 1 to k is level 1, as are two
//! amounts; three are level 2, and more are level 3.

use itertools::Itertools;

use super::solved::SolvedContest;
use crate::puzzles::prelude::*;
use crate::rulebooks::{Arrangement, Survey};

pub(in crate::puzzles) const FORM: ContestForm = ContestForm {
    needs_track: true,
    takes_path: false,
    generate,
    read,
    set: |contest, ending, _| Ok(Box::new(Track(SolvedContest::new(contest, ending)?))),
};

struct Track(SolvedContest);

/// The whole track is to be marked, so the counter stands in its first half.
fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    let solved = SolvedContest::random(request, dice)?;
    let is_early = 2 * solved.start[0] < solved.contest().book.series().len() as u64;
    is_early.then(|| Box::new(Track(solved)) as BoxedTask)
}

fn read(code: &mut CodeReader) -> Option<BoxedTask> {
    let solved = SolvedContest::read(code).filter(|solved| solved.contest().title.is_track)?;
    Some(Box::new(Track(solved)))
}

impl Track {
    fn losing(&self) -> Vec<u64> {
        self.0
            .survey
            .losing()
            .concat()
            .into_iter()
            .sorted()
            .collect()
    }

    fn moves(&self) -> Vec<Arrangement> {
        self.0.survey.winning_moves(&self.0.start)
    }
}

impl Task for Track {
    fn level(&self) -> Level {
        let amounts = &self.0.contest().terms.amounts;
        if amounts.last() == Some(&(amounts.len() as u64)) {
            Level::One
        } else {
            Level::of(amounts.len(), 2, 3)
        }
    }

    fn effort(&self) -> u64 {
        let contest = self.0.contest();
        (contest.terms.amounts.len() * contest.book.series().len()) as u64
    }

    fn guesses(&self) -> Vec<Guess> {
        vec![Guess::of(self.0.moves_key(&self.0.start, &self.moves()))]
    }

    fn write(&self, code: &mut CodeWriter) {
        self.0.write(code);
    }

    fn canonical_key(&self) -> Fingerprint {
        self.0.canonical_key()
    }

    fn answer_key(&self) -> Fingerprint {
        (self.0.moves_key(&self.0.start, &self.moves())).numbers(&self.losing())
    }

    fn theme(&self) -> Option<Fingerprint> {
        self.0.theme()
    }

    fn part_credit(&self, parts: &[CheckedPart]) -> Credit {
        let (crosses, moves) = (&parts[0], &parts[1]);
        Credit::for_parts(moves, crosses)
    }

    fn given_json(&self) -> Value {
        self.0.given_json()
    }

    fn answer_json(&self) -> Value {
        json!({ "losing": self.losing(), "moves": self.0.moves_json(&self.0.start, &self.moves()) })
    }

    fn survey(&self) -> Option<&Survey> {
        Some(&self.0.survey)
    }

    fn statement(&self) -> Statement {
        let Self(solved) = self;
        let (start, losing) = (solved.start[0], self.losing());
        let moves = self.moves().concat();

        let line = msg!("strip-line", start = start);
        let options = solved.moves(&solved.start).concat().into_iter();
        let options = options.map(|to| (to.into(), moves.contains(&to)));
        let crosses = losing.iter().map(|&number| number as usize).collect();

        Statement {
            briefing: solved.briefing(),
            question: solved.particulars_and([msg!("strip-question", start = start)]),
            instruction: msg!("game-track-instruction"),
            particulars: solved.particulars_and([]),
            scene: Some(Scene::Tokens(solved.scene())),
            lines: vec![line.clone()],
            replies: vec![
                Reply::Tokens(MarkStyle::Cross, vec![crosses]),
                Reply::Pick(line, options.collect()).or_none(),
            ],
            answer: msg!(
                "strip-answer",
                losing = losing.clone(),
                start = start,
                moves = moves.clone()
            ),
            brief: Brief::Words(msg!(
                "strip-brief",
                losing = losing.iter().join(", "),
                moves = moves
            )),
            key: Some(Scene::Tokens(solved.scene().with_marks(
                &solved.survey,
                0,
                true,
            ))),
        }
    }

    fn explanation(&self) -> Explanation {
        let Self(solved) = self;
        let last = msg!("strip-hint-play", start = solved.start[0]);
        let conclusion = solved.reasons_for(&solved.start);

        Explanation {
            hints: solved.hints(&self.moves(), last),
            steps: [solved.working(&solved.survey.losing()), conclusion].concat(),
            ..Explanation::default()
        }
    }

    fn why(&self) -> Why {
        Why {
            question: msg!("why-strip", start = self.0.start[0]),
            answer: self.0.reasons_for(&self.0.start),
        }
    }
}
