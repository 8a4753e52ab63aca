//! Classify 0 to n for a game on one heap, then play from n. A take-away game's level is its number
//! of amounts: 2, 3 or 4. Subtract-a-square goes by n: up to 22, where its false pattern holds, up
//! to 39, or more.

use crate::figures::{StripScene, StripShow};
use crate::games::Subtraction;
use crate::input::{Parse, within};
use crate::puzzles::contests;
use crate::puzzles::parts::options::GameChoice;
use crate::puzzles::prelude::*;
use crate::setup::{heap_ending_rule, joined, subtraction_rules};

pub(super) static KIND: Kind = Kind {
    material: Material::Heap,
    cost: 16,
    set_typed: Some((TypedSet::Strip, set)),
    on_contest: Some(contests::track::FORM),
    ..Kind::new("strip", generate, read)
};

const LARGEST_AMOUNT: u64 = 9;
const STARTS: u64 = 64;
/// A strip that is set by hand may go further. Its code starts with a set that no game has.
const LARGEST_SET_AMOUNT: u64 = 30;
const LARGEST_SET_START: u64 = 120;
const LONG_FORM: [u64; 1] = [0];
const USUAL_START: u64 = 21;

struct Strip {
    game: Subtraction,
    ending: Ending,
    start: u64,
}

fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    let strip = match request.game {
        Some(GameChoice::Square) => subtract_a_square(request, dice),
        _ => take_away(request, dice)?,
    };
    Some(Box::new(strip))
}

fn subtract_a_square(request: &PuzzleRequest, dice: &mut Dice) -> Strip {
    Strip {
        game: Subtraction::squares(),
        // The course teaches first that whoever reaches 0 loses.
        ending: Ending::misere_if(request.misere != Some(false)),
        start: dice.within(request.level.pick([9..=22, 23..=39, 40..=59])),
    }
}

fn take_away(request: &PuzzleRequest, dice: &mut Dice) -> Option<Strip> {
    let level = request.level;
    if request.is_choosy() && level == Level::One {
        return first_steps(request, dice);
    }

    let mut amounts = dice.shuffled(1..=level.pick([6, 7, LARGEST_AMOUNT]));
    amounts.truncate(level.pick([2, 3, 4]));

    let strip = Strip {
        game: Subtraction::take_away(amounts).ok()?,
        ending: request.ending(),
        start: dice.within(level.pick([12..=19, 17..=29, 24..=29])),
    };

    // With a period of two, the pattern is only odd and even.
    let period = strip.game.period(strip.ending).ok()??;
    if period.length() <= 2 {
        return None;
    }
    Some(strip)
}

/// The games that the lessons begin with: take up to so many, and then take 1 or an even number.
fn first_steps(request: &PuzzleRequest, dice: &mut Dice) -> Option<Strip> {
    let amounts = match dice.within(2..=9) {
        most @ ..=6 => (1..=most).collect(),
        7 => vec![1, 2, 3],
        other => vec![1, 2 * (other - 6)],
    };

    Some(Strip {
        game: Subtraction::take_away(amounts).ok()?,
        ending: request.ending(),
        start: dice.within(10..=29),
    })
}

fn set(setting: &TypedSetting<'_>, request: &PuzzleRequest) -> Result<BoxedTask, Problem> {
    let (game, ending) = match (setting.moves, request.game) {
        (None, Some(GameChoice::Square)) => (
            Subtraction::squares(),
            Ending::misere_if(request.misere != Some(false)),
        ),
        (Some(_), Some(GameChoice::Square)) => {
            return Err(Problem::error(msg!("moves-with-squares")).in_field("moves"));
        }
        _ => (setting.take_away(LARGEST_SET_AMOUNT)?, request.ending()),
    };

    let largest = game.fixed_amounts().and_then(<[u64]>::last).copied();
    let start = match setting.at {
        Some(text) => within(u64::parse(text)?, 1..=LARGEST_SET_START)?,
        None => USUAL_START.max(3 * largest.unwrap_or(0)),
    };
    Ok(Box::new(Strip {
        game,
        ending,
        start,
    }))
}

fn read(code: &mut CodeReader) -> Option<BoxedTask> {
    let mut amounts = code.set(LARGEST_AMOUNT + 1)?;
    let mut starts = STARTS;
    if amounts == LONG_FORM {
        amounts = code.set(LARGEST_SET_AMOUNT + 1)?;
        starts = LARGEST_SET_START + 1;
    }

    let game = if amounts.is_empty() {
        Subtraction::squares()
    } else {
        Subtraction::take_away(amounts).ok()?
    };
    Some(Box::new(Strip {
        game,
        ending: Ending::misere_if(code.flag()?),
        start: code.take(starts)?,
    }))
}

impl Strip {
    /// Empty for subtract-a-square.
    fn amounts(&self) -> &[u64] {
        self.game.fixed_amounts().unwrap_or_default()
    }

    /// Whether a move takes any number from 1 up to some limit.
    fn is_run(&self) -> bool {
        self.amounts().last() == Some(&(self.amounts().len() as u64))
    }

    fn losing(&self) -> Vec<u64> {
        self.game
            .losing(self.start, self.ending)
            .unwrap_or_default()
    }

    fn winning_moves(&self) -> Vec<u64> {
        let losing = self.losing();
        let mut moves = self.game.moves(&self.start);
        moves.retain(|to| losing.contains(to));
        moves
    }

    fn steps(&self) -> Vec<Message> {
        let game = &self.game;
        let stuck: Vec<u64> = (0..=self.start)
            .take_while(|heap| game.moves(heap).is_empty())
            .collect();
        let mut steps = vec![
            msg!(
                "strip-step-first",
                numbers = Arg::choice(stuck.clone()),
                misere = self.ending == Ending::Misere
            ),
            msg!("strip-step-rule"),
        ];

        let mut examples = self.losing();
        examples.retain(|heap| !stuck.contains(heap));
        for heap in examples.into_iter().take(2) {
            let moves = game.moves(&heap);
            steps.push(msg!("strip-step-cross", number = heap, moves = moves));
        }

        steps.push(self.step_play());
        steps
    }

    fn step_play(&self) -> Message {
        msg!(
            "strip-step-play",
            start = self.start,
            moves = self.game.moves(&self.start),
            winning = self.winning_moves()
        )
    }

    fn replies(&self) -> Vec<Reply> {
        let winning = self.winning_moves();
        let moves = self.game.moves(&self.start);
        let options = moves
            .into_iter()
            .map(|to| (to.into(), winning.contains(&to)));

        vec![
            Reply::Crosses(self.losing()),
            Reply::Pick(msg!("strip-line", start = self.start), options.collect()).or_none(),
        ]
    }
}

impl Task for Strip {
    fn level(&self) -> Level {
        match self.game.fixed_amounts() {
            Some(amounts) => Level::of(amounts.len(), 2, 3),
            None => Level::of(self.start, 22, 39),
        }
    }

    fn newer_level(&self) -> Level {
        if self.is_run() {
            Level::One
        } else {
            self.level()
        }
    }

    fn ending(&self) -> Ending {
        self.ending
    }

    fn effort(&self) -> u64 {
        match self.amounts().last() {
            // The longest strip goes first, since the others only ask about it.
            None => LARGEST_SET_START - self.start,
            Some(largest) => 1000 * u64::from(!self.is_run()) + 40 * largest + self.start,
        }
    }

    fn guesses(&self) -> Vec<Guess> {
        let moves = self.winning_moves();
        let mut guesses = vec![Guess::of(Fingerprint::new().numbers(&moves))];

        // With few amounts, some one of them has to be right more often.
        let percent = 100 / self.game.amounts(self.start).len().clamp(2, 4) - 3;
        guesses.extend(
            moves
                .iter()
                .map(|to| Guess::up_to(percent, Fingerprint::new().number(self.start - to))),
        );
        guesses
    }

    fn write(&self, code: &mut CodeWriter) {
        let is_long = self.start >= STARTS || self.amounts().last() > Some(&LARGEST_AMOUNT);
        if is_long {
            code.set(&LONG_FORM, LARGEST_AMOUNT + 1);
            code.set(self.amounts(), LARGEST_SET_AMOUNT + 1);
        } else {
            code.set(self.amounts(), LARGEST_AMOUNT + 1);
        }

        code.flag(self.ending == Ending::Misere);
        code.put(
            self.start,
            if is_long {
                LARGEST_SET_START + 1
            } else {
                STARTS
            },
        );
    }

    fn canonical_key(&self) -> Fingerprint {
        Fingerprint::new()
            .numbers(self.amounts())
            .number(self.ending as u64)
            .number(self.start)
    }

    fn answer_key(&self) -> Fingerprint {
        Fingerprint::new()
            .numbers(&self.losing())
            .numbers(&self.winning_moves())
    }

    fn theme(&self) -> Option<Fingerprint> {
        let amounts = self.game.fixed_amounts()?;
        let theme = Fingerprint::new().numbers(amounts);
        Some(theme.number(self.ending as u64))
    }

    fn working(&self) -> Option<(Fingerprint, u64)> {
        let shared = Fingerprint::new()
            .numbers(self.amounts())
            .number(self.ending as u64);
        Some((shared, self.start))
    }

    fn follow_on(&self, number: usize) -> Statement {
        let moves = self.winning_moves();
        Statement {
            question: vec![
                msg!("strip-follow-on", number = number),
                msg!("strip-question-move", start = self.start),
            ],
            instruction: msg!("strip-follow-instruction", number = number),
            scene: None,
            answer: msg!(
                "strip-answer-move",
                start = self.start,
                moves = moves.clone()
            ),
            brief: brief_list(moves),
            key: None,
            ..self.statement()
        }
    }

    fn part_credit(&self, parts: &[CheckedPart]) -> Credit {
        let (crosses, moves) = (&parts[0], &parts[1]);
        Credit::for_parts(moves, crosses)
    }

    fn given_json(&self) -> Value {
        let amounts = self.game.fixed_amounts();
        json!({
            "game": if amounts.is_some() { "takeaway" } else { "square" },
            "amounts": amounts,
            "misere": self.ending == Ending::Misere,
            "start": self.start,
        })
    }

    fn answer_json(&self) -> Value {
        json!({ "losing": self.losing(), "moves": self.winning_moves() })
    }

    fn rule_picture(&self) -> Option<Scene> {
        const SHOWN: u64 = 6;
        let scene = StripScene::showing(
            &self.game,
            self.ending,
            SHOWN,
            Some(SHOWN),
            StripShow::Moves,
        );
        scene.ok().map(Scene::Strip)
    }

    fn statement(&self) -> Statement {
        let game = &self.game;
        let start = self.start;
        let losing = self.losing();
        let moves = self.winning_moves();

        let scene = StripScene {
            most: start,
            ..StripScene::default()
        };
        let key = StripScene::showing(game, self.ending, start, Some(start), StripShow::Pattern);

        Statement {
            briefing: Briefing {
                topic: Topic::Strip,
                moves: vec![subtraction_rules(game)],
                goal: Some(heap_ending_rule(game, self.ending)),
                start: Some(msg!("rules-start-strip")),
                terms: Terms::CrossesAndRings,
            },
            question: vec![msg!("strip-question", start = start)],
            instruction: msg!("strip-instruction"),
            particulars: Vec::new(),
            scene: Some(Scene::Strip(scene)),
            lines: vec![msg!("strip-line", start = start)],
            replies: self.replies(),
            answer: msg!(
                "strip-answer",
                losing = losing.as_slice(),
                start = start,
                moves = moves.clone()
            ),
            brief: Brief::Words(msg!(
                "strip-brief",
                losing = joined(&losing, ", "),
                moves = moves
            )),
            key: key.ok().map(Scene::Strip),
        }
    }

    fn explanation(&self) -> Explanation {
        let Self {
            ref game,
            ending,
            start,
        } = *self;
        let winning = self.winning_moves();

        let mut early = self.losing();
        early.pop();
        early.retain(|heap| winning.iter().all(|to| heap < to));
        early.truncate(3);

        let amounts = Arg::choice(game.amounts(start));
        let mut hints = vec![msg!("strip-hint-start", amounts = amounts)];
        if early.len() > 1 {
            hints.push(msg!("strip-hint", numbers = early));
        }
        hints.push(msg!("strip-hint-play", start = start));

        let figure = StripScene::showing(game, ending, start, Some(start), StripShow::Strategy);
        Explanation {
            hints,
            steps: self.steps(),
            figure: figure.ok().map(Scene::Strip),
            ..Explanation::default()
        }
    }

    fn why(&self) -> Why {
        Why {
            question: msg!("why-strip", start = self.start),
            answer: vec![self.step_play(), msg!("why-strip-answer")],
        }
    }
}
