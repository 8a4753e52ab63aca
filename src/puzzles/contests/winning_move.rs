//! Give every winning move, or "none". Levels count the losing positions that lie ahead, which must be
//! found first: up to 4, up to 8, or more.

use super::solved::SolvedContest;
use crate::puzzles::prelude::*;
use crate::rulebooks::{Arrangement, Contest, Survey};

pub(in crate::puzzles) const FORM: ContestForm = ContestForm {
    needs_track: false,
    takes_path: false,
    generate,
    read: |code| Some(Box::new(ContestMove(SolvedContest::read(code)?))),
    set,
};

struct ContestMove(SolvedContest);

fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    let puzzle = ContestMove(SolvedContest::random(request, dice)?);
    let solved = &puzzle.0;

    let wins_at_once = puzzle.moves().iter().any(|to| solved.is_over(to));
    let is_fair = !wins_at_once && solved.is_workable(request);
    is_fair.then(|| Box::new(puzzle) as BoxedTask)
}

fn set(contest: &Contest, ending: Ending, _: &[Arrangement]) -> Result<BoxedTask, Problem> {
    Ok(Box::new(ContestMove(SolvedContest::new(contest, ending)?)))
}

impl ContestMove {
    fn moves(&self) -> Vec<Arrangement> {
        self.0.survey.winning_moves(&self.0.start)
    }
}

impl Task for ContestMove {
    fn level(&self) -> Level {
        Level::of(self.0.losing_ahead().len(), 4, 8)
    }

    fn effort(&self) -> u64 {
        (2 * self.0.losing_ahead().len() + self.0.moves(&self.0.start).len()) as u64
    }

    fn guesses(&self) -> Vec<Guess> {
        vec![Guess::of(self.answer_key())]
    }

    fn write(&self, code: &mut CodeWriter) {
        self.0.write(code);
    }

    fn canonical_key(&self) -> Fingerprint {
        self.0.canonical_key()
    }

    fn answer_key(&self) -> Fingerprint {
        self.0.moves_key(&self.0.start, &self.moves())
    }

    fn theme(&self) -> Option<Fingerprint> {
        self.0.theme()
    }

    fn part_credit(&self, parts: &[CheckedPart]) -> Credit {
        Credit::for_moves(&parts[0])
    }

    fn given_json(&self) -> Value {
        self.0.given_json()
    }

    fn answer_json(&self) -> Value {
        json!({ "moves": self.0.moves_json(&self.0.start, &self.moves()) })
    }

    fn survey(&self) -> Option<&Survey> {
        Some(&self.0.survey)
    }

    fn warning(&self) -> Option<Message> {
        let Self(solved) = self;
        let at = solved.name(&solved.start);
        solved
            .is_over(&solved.start)
            .then(|| msg!("doubt-game-over", at = at))
    }

    fn statement(&self) -> Statement {
        let Self(solved) = self;
        let moves = self.moves();
        let names = solved.move_names(&solved.start, &moves);
        let line = msg!("line-winning-moves");

        Statement {
            briefing: solved.briefing(),
            question: solved.particulars_and([msg!("question-all-moves")]),
            instruction: msg!("question-all-moves"),
            particulars: solved.particulars_and([]),
            scene: Some(Scene::Tokens(solved.scene())),
            lines: vec![line.clone()],
            replies: vec![solved.reply(line, &solved.start, &moves, true).or_none()],
            answer: msg!("answer-moves", moves = names.clone()),
            brief: brief_list(names),
            key: Some(solved.key(&moves)),
        }
    }

    fn explanation(&self) -> Explanation {
        let Self(solved) = self;
        let last = msg!("game-hint-count", count = solved.losing_ahead().len());
        solved.explanation(
            solved.hints(&self.moves(), last),
            solved.reasons_for(&solved.start),
        )
    }

    fn why(&self) -> Why {
        let Self(solved) = self;
        let mut answer = solved.reasons_for(&solved.start);
        if let Some(to) = self.moves().first() {
            answer.extend(solved.reasons_for(to));
        }
        Why {
            question: msg!("why-move"),
            answer,
        }
    }
}
