//! Win within n of your own moves against any defence. Levels: n is at most 2, is 3, or is more.

use itertools::Itertools;

use super::solved::SolvedContest;
use crate::puzzles::prelude::*;
use crate::rulebooks::{Arrangement, Contest, Survey};

pub(in crate::puzzles) const FORM: ContestForm = ContestForm {
    needs_track: false,
    takes_path: false,
    generate,
    read: |code| checked(SolvedContest::read(code)?).ok(),
    set: |contest, ending, _| checked(SolvedContest::new(contest, ending)?),
};

/// A longer strategy would not fit a key.
const MOST_MOVES: u64 = 5;
const MOST_STATIONS_TOLD: usize = 8;

struct ContestWinIn(SolvedContest);

fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    let puzzle = ContestWinIn(SolvedContest::random(request, dice)?);
    let is_fair =
        puzzle.first_moves().len() == 1 && (2..=MOST_MOVES).contains(&puzzle.moves_needed());
    let has_decoy =
        || puzzle.0.survey.winning_moves(&puzzle.0.start).len() > puzzle.quickest().len();
    let is_fair = is_fair && (!request.wants_decoy() || has_decoy());
    (is_fair && puzzle.0.is_workable(request)).then(|| Box::new(puzzle) as BoxedTask)
}

fn checked(solved: SolvedContest) -> Result<BoxedTask, Problem> {
    if solved.quickest(&solved.start).is_empty() {
        return Err(msg!("game-no-winning-move", at = solved.name(&solved.start)).into());
    }
    Ok(Box::new(ContestWinIn(solved)))
}

impl ContestWinIn {
    fn moves_needed(&self) -> u64 {
        self.0.survey.length(&self.0.start).div_ceil(2)
    }

    fn quickest(&self) -> Vec<Arrangement> {
        self.0.quickest(&self.0.start)
    }

    /// The quickest moves, but only one of any that leave the same position.
    fn first_moves(&self) -> Vec<Arrangement> {
        let moves = self.quickest().into_iter();
        moves
            .unique_by(|to| self.contest().book.counts(to))
            .collect()
    }

    fn contest(&self) -> &Contest {
        self.0.contest()
    }

    /// The losing positions that the strategy may hand over, furthest from the end first.
    fn stations(&self) -> Vec<Arrangement> {
        let Self(solved) = self;
        let book = &self.contest().book;

        let mut stations = vec![book.counts(&self.quickest()[0])];
        let mut explored = 0;
        while let Some(station) = stations.get(explored) {
            for defence in solved.moves(&book.arranged(station)) {
                let reply = solved
                    .quickest(&defence)
                    .first()
                    .map(|reply| book.counts(reply));
                stations.extend(reply.filter(|reply| !stations.contains(reply)));
            }
            explored += 1;
        }

        let stations = stations.iter().map(|counts| book.arranged(counts));
        let playable = stations.filter(|at| !solved.is_over(at));
        playable
            .sorted_by_key(|at| solved.survey.length(at))
            .rev()
            .collect()
    }

    /// The first move, and the replies from so many stations.
    fn strategy(&self, stations: usize) -> Vec<Message> {
        let Self(solved) = self;
        let (start, quickest) = (&solved.start, self.quickest());
        let replies = |from: Arrangement| {
            msg!(
                "win-in-step-replies",
                from = solved.name(&from),
                replies = solved.replies(&from)
            )
        };

        let mut steps = vec![msg!(
            "game-step-wins",
            action = solved.action(start, &quickest[0])
        )];
        steps.extend(self.stations().into_iter().take(stations).map(replies));
        for to in solved.survey.winning_moves(start) {
            if !quickest.contains(&to) {
                steps.push(msg!("game-step-slower", action = solved.action(start, &to)));
            }
        }
        steps
    }
}

impl Task for ContestWinIn {
    fn level(&self) -> Level {
        Level::of(self.moves_needed(), 2, 3)
    }

    fn effort(&self) -> u64 {
        10 * self.moves_needed() + self.0.losing_ahead().len() as u64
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
        self.0.moves_key(&self.0.start, &self.quickest())
    }

    fn theme(&self) -> Option<Fingerprint> {
        self.0.theme()
    }

    fn part_credit(&self, parts: &[CheckedPart]) -> Credit {
        let Self(solved) = self;
        let winning = solved.survey.winning_moves(&solved.start);
        let any_win = solved.reply(msg!("win-in-line"), &solved.start, &winning, false);

        let mut chosen = parts[0].chosen().peekable();
        Credit::working_if(chosen.peek().is_some() && chosen.all(|item| any_win.accepts(item)))
    }

    fn given_json(&self) -> Value {
        merged(
            self.0.given_json(),
            json!({ "within": self.moves_needed() }),
        )
    }

    fn answer_json(&self) -> Value {
        json!({ "moves": self.0.moves_json(&self.0.start, &self.quickest()) })
    }

    fn survey(&self) -> Option<&Survey> {
        Some(&self.0.survey)
    }

    fn warning(&self) -> Option<Message> {
        let moves = self.0.move_names(&self.0.start, &self.quickest());
        (self.first_moves().len() > 1).then(|| msg!("doubt-game-first-moves", moves = moves))
    }

    fn statement(&self) -> Statement {
        let Self(solved) = self;
        let (count, moves) = (self.moves_needed(), self.quickest());
        let names = Arg::Choice(solved.move_names(&solved.start, &moves));

        Statement {
            briefing: solved.briefing(),
            question: solved.particulars_and([msg!("game-win-in", count = count)]),
            instruction: msg!("win-in-instruction"),
            particulars: solved.particulars_and([msg!("win-in-particular", count = count)]),
            scene: Some(Scene::Tokens(solved.scene())),
            lines: vec![msg!("win-in-line")],
            replies: vec![solved.reply(msg!("win-in-line"), &solved.start, &moves, false)],
            answer: msg!("win-in-answer", moves = names.clone()),
            brief: Brief::Words(msg!("brief-list", items = names)),
            key: Some(solved.key(&moves)),
        }
    }

    fn explanation(&self) -> Explanation {
        let last = msg!("game-hint-quick", count = self.moves_needed());
        let hints = self.0.hints(&self.quickest(), last);
        Explanation {
            deciding: self.strategy(1),
            ..self.0.explanation(hints, self.strategy(MOST_STATIONS_TOLD))
        }
    }

    fn why(&self) -> Why {
        Why {
            question: msg!("why-win-in"),
            answer: self.strategy(MOST_STATIONS_TOLD),
        }
    }
}
