//! Classify 0 to n for a game on one heap, then play from n. A take-away game's level is its number
//! of amounts: 2, 3 or 4. Subtract-a-square goes by n: up to 22, where its false pattern holds, up
//! to 39, or more.

use super::prelude::*;
use crate::figures::{StripScene, StripShow};
use crate::games::Subtraction;
use crate::puzzles::options::HeapGame;
use crate::setup::{heap_ending_rule, subtraction_rules};

pub(super) static KIND: Kind = Kind {
    material: Material::Heap,
    cost: 16,
    ..Kind::new("strip", generate, read)
};

const LARGEST_AMOUNT: u64 = 9;
const STARTS: u64 = 64;

struct Strip {
    game: Subtraction,
    ending: Ending,
    start: u64,
}

fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    let strip = match request.game {
        Some(HeapGame::Square) => subtract_a_square(request, dice),
        Some(HeapGame::TakeAway) | None => take_away(request, dice)?,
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

fn read(code: &mut CodeReader) -> Option<BoxedTask> {
    let amounts = code.set(LARGEST_AMOUNT + 1)?;
    let game = if amounts.is_empty() {
        Subtraction::squares()
    } else {
        Subtraction::take_away(amounts).ok()?
    };

    Some(Box::new(Strip {
        game,
        ending: Ending::misere_if(code.flag()?),
        start: code.take(STARTS)?,
    }))
}

impl Strip {
    /// Empty for subtract-a-square.
    fn amounts(&self) -> &[u64] {
        self.game.fixed_amounts().unwrap_or_default()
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

        steps.push(msg!(
            "strip-step-play",
            start = self.start,
            moves = game.moves(&self.start),
            winning = self.winning_moves()
        ));
        steps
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

    fn ending(&self) -> Ending {
        self.ending
    }

    fn write(&self, code: &mut CodeWriter) {
        code.set(self.amounts(), LARGEST_AMOUNT + 1);
        code.flag(self.ending == Ending::Misere);
        code.put(self.start, STARTS);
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

    fn statement(&self) -> Statement {
        let game = &self.game;
        let start = self.start;
        let losing = self.losing();

        let prompt = vec![
            subtraction_rules(game),
            heap_ending_rule(game, self.ending),
            msg!("strip-question", start = start),
        ];
        let hints = vec![
            msg!("strip-step-rule"),
            msg!("strip-hint", numbers = &losing[..losing.len().min(4)]),
        ];
        let answer = msg!(
            "strip-answer",
            losing = losing,
            start = start,
            moves = Arg::choice(self.winning_moves())
        );

        let scene = StripScene {
            most: start,
            ..StripScene::default()
        };
        let key = StripScene::showing(game, self.ending, start, Some(start), StripShow::Strategy);

        Statement {
            lines: vec![msg!("strip-line", start = start)],
            replies: self.replies(),
            hints,
            key: key.ok().map(Scene::Strip),
            steps: self.steps(),
            ..Statement::new(prompt, Some(Scene::Strip(scene)), answer)
        }
    }
}
