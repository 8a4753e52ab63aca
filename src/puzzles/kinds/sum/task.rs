//! Making a sum, and what the rest of the program asks of it.

use super::parts::{
    checked_parts, part_json, part_key, place_key, random_board, random_nim, random_take_away,
    read_part, write_part,
};
use super::puzzle::SumPuzzle;
use super::statement::{explanation, statement};
use crate::games::Part;
use crate::input::Parse;
use crate::puzzles::prelude::*;
use crate::setup::{Games, Setup, place_json};

pub(super) fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    let mut parts = vec![random_board(request, dice)?];

    // Drawn at every level, though only the third uses it.
    let hard_heap_count = dice.within(1..=2) as usize;
    let heap_count = request.level.pick([1, 2, hard_heap_count]);
    for takes_away in dice.shuffled([false, true]).into_iter().take(heap_count) {
        if takes_away {
            parts.push(random_take_away(dice)?);
        } else {
            parts.push(random_nim(dice));
        }
    }
    let puzzle = SumPuzzle::new(parts);

    // Most sums are won by lowering the Nim heap, which would soon be guessed.
    let is_won_on_board = !puzzle.plans()[0].moves.is_empty();
    let is_kept = request.eased || puzzle.total() == 0 || is_won_on_board || dice.one_in(2);
    if !is_kept {
        return None;
    }
    Some(Box::new(puzzle))
}

pub(super) fn set(setting: &TypedSetting<'_>, _: &PuzzleRequest) -> Result<BoxedTask, Problem> {
    let setup = Setup::parse(setting.position()?)?;
    if setup.ending == Ending::Misere {
        return Err(msg!("kind-not-misere", kind = setting.kind).into());
    }

    let Games::Sum(sum) = &setup.games else {
        return Err(msg!("bad-sum").into());
    };
    let parts = checked_parts(sum.parts()).ok_or(msg!("bad-sum"))?;
    Ok(Box::new(SumPuzzle::new(parts)))
}

pub(super) fn read(code: &mut CodeReader) -> Option<BoxedTask> {
    let count = code.take(2)? + 2;
    let parts = (0..count)
        .map(|_| read_part(code))
        .collect::<Option<Vec<Part>>>()?;
    Some(Box::new(SumPuzzle::new(parts)))
}

impl Task for SumPuzzle {
    fn level(&self) -> Level {
        let raises_a_value = self
            .plans()
            .iter()
            .any(|plan| plan.target > plan.value && !plan.moves.is_empty());

        if raises_a_value {
            Level::Three
        } else {
            Level::of(self.parts().len(), 2, 3)
        }
    }

    fn effort(&self) -> u64 {
        self.values().iter().sum::<u64>() + 10 * self.parts().len() as u64
    }

    fn guesses(&self) -> Vec<Guess> {
        let mut guesses = Vec::new();
        for (plan, index) in self.plans().into_iter().zip(0..) {
            let moves = plan.moves.iter().map(place_key);
            guesses.extend(moves.map(|to| Guess::of(to.number(index))));
        }
        if guesses.is_empty() {
            guesses.push(Guess::of(Fingerprint::new()));
        }
        guesses
    }

    fn write(&self, code: &mut CodeWriter) {
        code.put(self.parts().len() as u64 - 2, 2);
        for part in self.parts() {
            write_part(part, code);
        }
    }

    fn canonical_key(&self) -> Fingerprint {
        let mut parts: Vec<Fingerprint> = self.parts().iter().map(part_key).collect();
        parts.sort();
        Fingerprint::new().list(parts)
    }

    fn answer_key(&self) -> Fingerprint {
        let moves = self
            .winning_moves()
            .into_iter()
            .map(|places| Fingerprint::new().list(places.iter().map(place_key)));
        Fingerprint::new().numbers(&self.values()).list(moves)
    }

    fn part_credit(&self, parts: &[CheckedPart]) -> Credit {
        let (values, moves) = (&parts[0], &parts[1]);
        Credit::for_parts(values, moves)
    }

    fn given_json(&self) -> Value {
        let games: Value = self.parts().iter().map(part_json).collect();
        json!({ "games": games })
    }

    fn answer_json(&self) -> Value {
        let moves: Value = self
            .winning_moves()
            .iter()
            .map(|places| places.iter().map(place_json).collect::<Value>())
            .collect();
        json!({ "values": self.values(), "moves": moves })
    }

    fn statement(&self) -> Statement {
        statement(self)
    }

    fn explanation(&self) -> Explanation {
        explanation(self)
    }
}
