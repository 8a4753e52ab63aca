//! From a strip's losing numbers, find the k amounts that may be taken. Levels: k is 2, 3 or 4.

use itertools::Itertools;

use crate::figures::{StripScene, StripShow};
use crate::games::Subtraction;
use crate::puzzles::prelude::*;
use crate::setup::ending_rule;

pub(super) static KIND: Kind = Kind {
    cost: 24,
    set_typed: Some((TypedSet::Amounts, set)),
    ..Kind::new("guess-rule", generate, read)
};

const LARGEST_AMOUNT: u64 = 9;
const END: u64 = 24;

struct GuessRule {
    game: Subtraction,
    ending: Ending,
    losing: Vec<u64>,
}

fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    let mut amounts = dice.shuffled(1..=LARGEST_AMOUNT);
    amounts.truncate(request.level.pick([2, 3, 4]));
    GuessRule::unique(amounts, request.ending())
}

fn set(setting: &TypedSetting<'_>, request: &PuzzleRequest) -> Result<BoxedTask, Problem> {
    if setting.at.is_some() {
        return Err(msg!("moves-only", kind = setting.kind).into());
    }

    let game = setting.take_away(LARGEST_AMOUNT)?;
    let amounts = game.fixed_amounts().unwrap_or_default().to_vec();
    GuessRule::unique(amounts, request.ending())
        .ok_or_else(|| Problem::error(msg!("rule-not-unique")).in_field("moves"))
}

fn read(code: &mut CodeReader) -> Option<BoxedTask> {
    let amounts = code.set(LARGEST_AMOUNT + 1)?;
    let ending = Ending::misere_if(code.flag()?);
    GuessRule::unique(amounts, ending)
}

impl GuessRule {
    /// The puzzle, if no other choice of as many amounts gives its strip.
    fn unique(amounts: Vec<u64>, ending: Ending) -> Option<BoxedTask> {
        let game = Subtraction::take_away(amounts).ok()?;
        let losing = game.losing(END, ending).ok()?;
        let puzzle = Self {
            game,
            ending,
            losing,
        };

        let answers = puzzle
            .possible()
            .into_iter()
            .combinations(puzzle.amounts().len())
            .filter(|amounts| puzzle.is_given_by(amounts))
            .count();
        if answers != 1 {
            return None;
        }
        Some(Box::new(puzzle))
    }

    fn is_given_by(&self, amounts: &[u64]) -> bool {
        Subtraction::take_away(amounts.iter().copied())
            .and_then(|game| game.losing(END, self.ending))
            .is_ok_and(|losing| losing == self.losing)
    }

    fn amounts(&self) -> &[u64] {
        self.game.fixed_amounts().unwrap_or_default()
    }

    /// A cross from which this amount would reach another cross.
    fn cross_forbidding(&self, amount: u64) -> Option<u64> {
        self.losing
            .iter()
            .map(|lower| lower + amount)
            .find(|upper| self.losing.contains(upper))
    }

    fn possible(&self) -> Vec<u64> {
        (1..=LARGEST_AMOUNT)
            .filter(|&amount| self.cross_forbidding(amount).is_none())
            .collect()
    }

    /// A ring from which no other possible amount reaches a cross.
    fn ring_needing(&self, amount: u64) -> Option<u64> {
        let possible = self.possible();
        (1..=END).find(|&ring| {
            possible
                .iter()
                .all(|&other| self.reaches_cross(ring, other) == (other == amount))
        })
    }

    fn reaches_cross(&self, from: u64, amount: u64) -> bool {
        from.checked_sub(amount)
            .is_some_and(|to| self.losing.contains(&to))
    }

    fn step_excluded(&self) -> Message {
        let mut excluded: Vec<Message> = Vec::new();
        for amount in 1..=LARGEST_AMOUNT {
            if let Some(upper) = self.cross_forbidding(amount) {
                excluded.push(msg!(
                    "guess-excluded",
                    amount = amount,
                    upper = upper,
                    lower = upper - amount
                ));
            }
        }

        let left = self.possible();
        msg!("guess-step-excluded", amounts = excluded, left = left)
    }

    fn steps(&self) -> Vec<Message> {
        let amounts = self.amounts();
        let mut steps = vec![self.step_excluded()];

        let mut needed: Vec<u64> = Vec::new();
        for &amount in amounts {
            if let Some(ring) = self.ring_needing(amount) {
                needed.push(amount);
                steps.push(msg!(
                    "guess-step-needed",
                    amount = amount,
                    ring = ring,
                    cross = ring - amount
                ));
            }
        }

        let mut spare = self.possible();
        spare.retain(|amount| !amounts.contains(amount));
        if needed.len() < amounts.len() {
            steps.extend(self.steps_choosing(&needed));
        } else if !spare.is_empty() {
            steps.push(msg!(
                "guess-step-full",
                count = amounts.len(),
                spare = Arg::choice(spare)
            ));
        }
        steps
    }

    /// The possible amounts of which a number needs one: a ring to reach a cross, and in misère
    /// play a cross to have a move at all.
    fn ways_out(&self, number: u64) -> Vec<u64> {
        let mut ways = self.possible();
        if !self.losing.contains(&number) {
            ways.retain(|&amount| self.reaches_cross(number, amount));
        } else if self.ending == Ending::Misere {
            ways.retain(|&amount| amount <= number);
        } else {
            ways.clear();
        }
        ways
    }

    /// The numbers that rule out every other way to make up the amounts.
    fn steps_choosing(&self, needed: &[u64]) -> Vec<Message> {
        let amounts = self.amounts();
        let mut rivals: Vec<Vec<u64>> = self
            .possible()
            .into_iter()
            .combinations(amounts.len())
            .collect();
        rivals
            .retain(|rival| rival != amounts && needed.iter().all(|amount| rival.contains(amount)));

        let fails = |rival: &Vec<u64>, number: u64| {
            let ways = self.ways_out(number);
            !ways.is_empty() && !ways.iter().any(|way| rival.contains(way))
        };
        let count_failing = |rivals: &[Vec<u64>], number| {
            rivals.iter().filter(|rival| fails(rival, number)).count()
        };

        let mut steps = Vec::new();
        while let Some(number) = (1..=END)
            .rev()
            .max_by_key(|&number| count_failing(&rivals, number))
            && count_failing(&rivals, number) > 0
        {
            rivals.retain(|rival| !fails(rival, number));
            steps.push(msg!(
                "guess-step-one-of",
                number = number,
                ring = !self.losing.contains(&number),
                amounts = Arg::choice(self.ways_out(number))
            ));
        }

        let mut rest = amounts.to_vec();
        rest.retain(|amount| !needed.contains(amount));
        steps.push(msg!(
            "guess-step-only",
            count = amounts.len(),
            amounts = rest
        ));
        steps
    }

    fn hints(&self) -> Vec<Message> {
        let mut hints = vec![msg!("guess-hint")];
        // Crosses that are far apart are the easiest to miss.
        let mut amounts = (1..=LARGEST_AMOUNT).rev();
        let excluded = amounts.find_map(|amount| Some((self.cross_forbidding(amount)?, amount)));
        if let Some((upper, amount)) = excluded {
            let example = msg!("guess-hint-crosses", upper = upper, lower = upper - amount);
            hints[0] = followed_by(&hints[0], example);
        }

        let rings = self
            .amounts()
            .iter()
            .filter_map(|&amount| self.ring_needing(amount));
        let rings: Vec<u64> = rings.sorted().collect();
        hints.push(msg!("guess-hint-rings", rings = rings));
        hints
    }

    fn scene(&self, show: StripShow) -> Option<Scene> {
        StripScene::showing(&self.game, self.ending, END, None, show)
            .ok()
            .map(Scene::Strip)
    }
}

impl Task for GuessRule {
    fn level(&self) -> Level {
        Level::of(self.amounts().len(), 2, 3)
    }

    fn ending(&self) -> Ending {
        self.ending
    }

    fn effort(&self) -> u64 {
        self.possible().len() as u64
    }

    fn guesses(&self) -> Vec<Guess> {
        vec![Guess::of(self.answer_key())]
    }

    fn write(&self, code: &mut CodeWriter) {
        code.set(self.amounts(), LARGEST_AMOUNT + 1);
        code.flag(self.ending == Ending::Misere);
    }

    fn canonical_key(&self) -> Fingerprint {
        Fingerprint::new()
            .numbers(self.amounts())
            .number(self.ending as u64)
    }

    fn answer_key(&self) -> Fingerprint {
        Fingerprint::new().numbers(self.amounts())
    }

    fn part_credit(&self, parts: &[CheckedPart]) -> Credit {
        Credit::for_search(&parts[0])
    }

    fn given_json(&self) -> Value {
        json!({
            "up_to": END,
            "losing": self.losing,
            "move_count": self.amounts().len(),
            "misere": self.ending == Ending::Misere,
        })
    }

    fn answer_json(&self) -> Value {
        json!({ "amounts": self.amounts() })
    }

    fn statement(&self) -> Statement {
        let amounts = self.amounts();
        let options = (1..=LARGEST_AMOUNT).map(|amount| (amount.into(), amounts.contains(&amount)));

        let count = amounts.len();

        Statement {
            briefing: Briefing {
                topic: Topic::Strip,
                moves: vec![msg!("rules-secret")],
                goal: Some(ending_rule(self.ending)),
                start: None,
                terms: Terms::CrossesAndRings,
            },
            question: vec![msg!(
                "guess-question",
                count = count,
                largest = LARGEST_AMOUNT
            )],
            instruction: msg!("guess-instruction", largest = LARGEST_AMOUNT),
            particulars: vec![msg!("guess-particular", count = count)],
            scene: self.scene(StripShow::Pattern),
            lines: vec![msg!("guess-line")],
            replies: vec![Reply::Pick(msg!("guess-line"), options.collect())],
            answer: msg!("guess-answer", amounts = amounts),
            brief: brief_list(amounts.to_vec()),
            key: None,
        }
    }

    fn explanation(&self) -> Explanation {
        let steps = self.steps();
        let mut deciding = vec![msg!("guess-hint-possible", amounts = self.possible())];
        if self.possible().len() > self.amounts().len() {
            let needs = self.amounts().iter().filter_map(|&amount| {
                Some(msg!(
                    "guess-need",
                    ring = self.ring_needing(amount)?,
                    amount = amount
                ))
            });
            let needs: Vec<Message> = needs.collect();
            let choosing = &steps[1 + needs.len()..];
            if !needs.is_empty() {
                deciding.push(msg!("guess-needs", needs = needs));
            }
            deciding.extend(
                choosing
                    .iter()
                    .filter(|step| step.id != "guess-step-full")
                    .cloned(),
            );
        }

        Explanation {
            hints: self.hints(),
            steps,
            deciding,
            figure: self.scene(StripShow::Strategy),
            ..Explanation::default()
        }
    }
}
