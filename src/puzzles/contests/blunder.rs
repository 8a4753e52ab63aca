//! One move of a game threw away a win: find it and repair it. Levels follow the moves played after
//! it: up to 3, up to 5, or more.

use itertools::Itertools;

use super::solved::SolvedContest;
use crate::figures::TokensScene;
use crate::puzzles::prelude::*;
use crate::rulebooks::{Arrangement, Survey};

pub(in crate::puzzles) const FORM: ContestForm = ContestForm {
    needs_track: false,
    takes_path: true,
    generate,
    read,
    set: |contest, ending, path| checked(SolvedContest::new(contest, ending)?, path.to_vec()),
};

const TRIES_PER_START: usize = 4;
const FEWEST_MOVES: usize = 4;
const MOST_MOVES: usize = 12;

struct ContestBlunder {
    solved: SolvedContest,
    /// The start, then each position that is reached.
    path: Vec<Arrangement>,
}

fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    let mut puzzle = ContestBlunder {
        solved: SolvedContest::random(request, dice)?,
        path: Vec::new(),
    };

    if !puzzle.solved.is_workable(request) {
        return None;
    }

    for _ in 0..TRIES_PER_START {
        puzzle.path = play_erring_once(&puzzle.solved, request.level, dice)?;
        let moves = puzzle.path.len() - 1;
        if puzzle.blunders().len() != 1 || !(FEWEST_MOVES..=MOST_MOVES).contains(&moves) {
            continue;
        }

        // A missed move that ends the game would need no reasoning.
        let is_obvious = puzzle.repairs().iter().any(|to| puzzle.solved.is_over(to));
        if !is_obvious && puzzle.level() == request.level {
            return Some(Box::new(puzzle));
        }
    }
    None
}

/// Few random games have just one blunder, so this plays well, errs once, and plays well again.
fn play_erring_once(
    solved: &SolvedContest,
    level: Level,
    dice: &mut Dice,
) -> Option<Vec<Arrangement>> {
    let survey = &solved.survey;
    let earliest_blunder = dice.within(1..=4) as usize;

    let mut path = vec![solved.start.clone()];
    let mut has_erred = false;
    loop {
        let from = &path[path.len() - 1];
        let mut moves = solved.moves(from);
        if moves.is_empty() {
            return Some(path);
        }

        if !survey.is_losing(from) {
            let errs = !has_erred && path.len() >= earliest_blunder;
            has_erred |= errs;
            moves.retain(|to| survey.is_losing(to) != errs);
        }
        // The players linger, most of all where a long game is wanted.
        let tries = (0..level.pick([2, 3, 5])).filter_map(|_| dice.pick(&moves));
        path.push(tries.max_by_key(|to| survey.length(to))?);
    }
}

fn checked(solved: SolvedContest, path: Vec<Arrangement>) -> Result<BoxedTask, Problem> {
    let puzzle = ContestBlunder { solved, path };
    if puzzle.blunders().is_empty() {
        return Err(msg!("game-no-blunder").into());
    }
    Ok(Box::new(puzzle))
}

fn read(code: &mut CodeReader) -> Option<BoxedTask> {
    let solved = SolvedContest::read(code)?;

    let mut path = vec![solved.start.clone()];
    for _ in 0..code.count()? {
        path.push(code.one_of(&solved.moves(path.last()?))?);
    }
    checked(solved, path).ok()
}

impl ContestBlunder {
    /// The numbers, from 1, of the moves from a winning position to a winning position.
    fn blunders(&self) -> Vec<usize> {
        let wins = |index: usize| !self.solved.survey.is_losing(&self.path[index]);
        (1..self.path.len())
            .filter(|&number| wins(number - 1) && wins(number))
            .collect()
    }

    fn number(&self) -> usize {
        self.blunders()[0]
    }

    /// Where the blunder was made from.
    fn before(&self) -> &Arrangement {
        &self.path[self.number() - 1]
    }

    /// The moves that would have won instead.
    fn repairs(&self) -> Vec<Arrangement> {
        self.solved.survey.winning_moves(self.before())
    }

    fn played(&self) -> impl Iterator<Item = (&Arrangement, &Arrangement)> {
        self.path.iter().tuple_windows()
    }

    /// One for each move up to the blunder. What was played after it proves nothing.
    fn verdicts(&self) -> Vec<Message> {
        let Self { solved, .. } = self;
        let verdict = |((from, to), number): ((&Arrangement, &Arrangement), usize)| {
            let verdict = if solved.survey.is_losing(from) {
                "forced"
            } else if solved.survey.is_losing(to) {
                "good"
            } else {
                "blunder"
            };
            let (from, to) = (solved.name(from), solved.name(to));
            msg!(
                "game-step-move",
                number = number,
                from = from,
                to = to,
                verdict = verdict
            )
        };
        self.played().zip(1..=self.number()).map(verdict).collect()
    }

    fn scene(&self) -> TokensScene {
        self.solved
            .scene()
            .with_path(self.solved.contest(), &self.path)
    }
}

impl Task for ContestBlunder {
    fn level(&self) -> Level {
        Level::of(self.path.len() - 1 - self.number(), 3, 5)
    }

    fn effort(&self) -> u64 {
        (self.path.len() + self.solved.losing_ahead().len()) as u64
    }

    fn guesses(&self) -> Vec<Guess> {
        let number = Fingerprint::new().number(self.number() as u64);
        vec![Guess::up_to(35, number)]
    }

    fn write(&self, code: &mut CodeWriter) {
        self.solved.write(code);

        code.count(self.path.len() as u64 - 1);
        for (from, to) in self.played() {
            let moves = self.solved.moves(from);
            let index = moves.iter().take_while(|other| *other != to).count();
            code.put(index as u64, moves.len() as u64);
        }
    }

    /// Two games from mirrored starts count as one if they go through the same sizes.
    fn canonical_key(&self) -> Fingerprint {
        let taken = |(from, to): (&Arrangement, &Arrangement)| {
            self.solved.contest().taken(from, to).len() as u64
        };
        self.solved
            .canonical_key()
            .numbers(&self.played().map(taken).collect_vec())
    }

    fn answer_key(&self) -> Fingerprint {
        (self.solved.moves_key(self.before(), &self.repairs())).number(self.number() as u64)
    }

    fn theme(&self) -> Option<Fingerprint> {
        self.solved.theme()
    }

    fn part_credit(&self, parts: &[CheckedPart]) -> Credit {
        let (number, repair) = (&parts[0], &parts[1]);
        Credit::for_parts(repair, number)
    }

    fn given_json(&self) -> Value {
        let played = self
            .played()
            .map(|(from, to)| self.solved.move_json(from, to));
        merged(
            self.solved.given_json(),
            json!({ "played": played.collect_vec() }),
        )
    }

    fn answer_json(&self) -> Value {
        let repairs = self.solved.moves_json(self.before(), &self.repairs());
        json!({ "move": self.number(), "repairs": repairs })
    }

    fn survey(&self) -> Option<&Survey> {
        Some(&self.solved.survey)
    }

    fn warning(&self) -> Option<Message> {
        let numbers = self.blunders();
        (numbers.len() > 1).then(|| msg!("doubt-blunders", moves = numbers))
    }

    fn statement(&self) -> Statement {
        let Self { solved, .. } = self;
        let (number, repairs) = (self.number(), self.repairs());
        let names = Arg::Choice(solved.move_names(self.before(), &repairs));

        let options = self.played().zip(1usize..).map(|((from, to), own)| {
            let name = solved.contest().book.move_name(from, to);
            (
                msg!("game-move-option", number = own, name = name).into(),
                own == number,
            )
        });
        let repair_line = msg!("blunder-line-repair");
        let replies = vec![
            Reply::Choose(msg!("blunder-line-move"), options.collect()),
            solved.reply(repair_line.clone(), self.before(), &repairs, false),
        ];

        let key = self
            .scene()
            .with_moves(solved.contest(), self.before(), &repairs);
        Statement {
            briefing: solved.briefing(),
            question: solved.particulars_and([msg!("game-blunder")]),
            instruction: msg!("game-blunder"),
            particulars: solved.particulars_and([]),
            scene: Some(Scene::Tokens(self.scene())),
            lines: vec![msg!("blunder-line-move"), repair_line],
            replies,
            answer: msg!(
                "game-blunder-answer",
                number = number,
                repairs = names.clone()
            ),
            brief: Brief::Words(msg!("blunder-brief", number = number, repairs = names)),
            key: Some(Scene::Tokens(solved.with_crosses(key))),
        }
    }

    fn explanation(&self) -> Explanation {
        let Self { solved, .. } = self;
        let last = msg!("game-hint-pairs", count = self.path.len() - 1);
        let hints = solved.hints(&self.repairs(), last);

        let repairs = solved.reasons_for(self.before());
        let mut verdicts = self.verdicts();
        let explanation = solved.explanation(hints, [verdicts.clone(), repairs.clone()].concat());
        Explanation {
            deciding: verdicts.pop().into_iter().chain(repairs).collect(),
            ..explanation
        }
    }

    fn why(&self) -> Why {
        let mut answer = Vec::from_iter(self.verdicts().pop());
        answer.extend(self.solved.reasons_for(&self.path[self.number()]));
        Why {
            question: msg!("why-blunder"),
            answer,
        }
    }
}
