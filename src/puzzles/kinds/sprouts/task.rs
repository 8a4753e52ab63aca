//! An endgame's code, fingerprints and JSON.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::acceptance::passes_last_test;
use super::endgame::Endgame;
use super::explanation::explanation;
use super::statement::statement;
use crate::puzzles::prelude::*;
use crate::sketch::{Corner, RegionMap, Sketch};

/// In the order in which codes store them.
const ENDINGS: [Option<Ending>; 3] = [None, Some(Ending::Normal), Some(Ending::Misere)];
const GAME_LENGTHS: u64 = 12;

/// How fingerprints tell the two tasks apart.
const COUNTING: u64 = 0;
const SOLVING: u64 = 1;

pub(super) fn read(code: &mut CodeReader) -> Option<BoxedTask> {
    let spots = code.take(Sketch::MOST_SPOTS)? as usize + 1;
    let ending = code.one_of(&ENDINGS)?;

    let mut map = RegionMap::start(spots);
    let mut strokes = Vec::new();
    for _ in 0..code.take(GAME_LENGTHS)? {
        let stroke = code.one_of(&map.strokes())?;
        map = map.play(stroke);
        strokes.push(stroke);
    }

    Some(Box::new(Endgame::new(spots, strokes, ending)?))
}

/// Undone by [`CodeReader::one_of`].
fn write_one_of<T: PartialEq>(item: &T, items: &[T], code: &mut CodeWriter) {
    let index = items
        .iter()
        .position(|other| other == item)
        .expect("it was chosen from this list");
    code.put(index as u64, items.len() as u64);
}

impl Task for Endgame {
    fn level(&self) -> Level {
        if self.ending.is_none() {
            Level::One
        } else if self.lives_in_play() <= 5 {
            Level::Two
        } else {
            Level::Three
        }
    }

    fn ending(&self) -> Ending {
        self.ending.unwrap_or(Ending::Normal)
    }

    fn effort(&self) -> u64 {
        self.lives_in_play() + self.options.len() as u64 + self.strokes.len() as u64
    }

    fn guesses(&self) -> Vec<Guess> {
        match self.ending {
            None => vec![
                Guess::number(self.total_lives()),
                Guess::up_to(3, self.answer_key()),
            ],
            Some(_) => vec![
                Guess::yes_or_no(self.is_losing()),
                Guess::up_to(6, self.canonical_key()),
            ],
        }
    }

    fn write(&self, code: &mut CodeWriter) {
        code.put(self.spots as u64 - 1, Sketch::MOST_SPOTS);
        write_one_of(&self.ending, &ENDINGS, code);

        code.put(self.strokes.len() as u64, GAME_LENGTHS);
        let mut map = RegionMap::start(self.spots);
        for stroke in &self.strokes {
            write_one_of(stroke, &map.strokes(), code);
            map = map.play(*stroke);
        }
    }

    /// Drawings of one reduced position are one puzzle to solve, though not one to count.
    fn canonical_key(&self) -> Fingerprint {
        let position = Fingerprint::new().numbers(&self.map.position().reduced_form());
        match self.ending {
            None => position.number(COUNTING).numbers(&self.lives()),
            Some(ending) => position.number(SOLVING).number(ending as u64),
        }
    }

    /// Its position, and the shape of its drawing with the dead spots left in.
    fn look(&self) -> Fingerprint {
        let boundary = |corners: &Vec<Corner>| {
            let lives = corners
                .iter()
                .map(|corner| u64::from(self.map.lives[corner.spot]));
            Fingerprint::new().numbers(&lives.sorted().collect_vec())
        };
        let region = |boundaries: &Vec<Vec<Corner>>| {
            Fingerprint::new().list(boundaries.iter().map(boundary).sorted())
        };
        self.canonical_key()
            .list(self.map.regions.iter().map(region).sorted())
    }

    fn answer_key(&self) -> Fingerprint {
        if self.ending.is_none() {
            return Fingerprint::new().number(COUNTING).numbers(&self.lives());
        }

        let positions: BTreeSet<Fingerprint> = self
            .winning_positions()
            .map(|position| Fingerprint::new().numbers(&position.reduced_form()))
            .collect();
        Fingerprint::new().number(SOLVING).list(positions)
    }

    fn passes_last_test(&self) -> bool {
        passes_last_test(self)
    }

    fn part_credit(&self, parts: &[CheckedPart]) -> Credit {
        // Any move says "wins", and the last option says "loses".
        let is_counting = !parts[0].numbers.is_empty();
        let says_wins = || {
            parts[0]
                .chosen()
                .any(|option| option < self.choices().len())
        };
        Credit::working_if(!is_counting && says_wins() && !self.is_losing())
    }

    fn given_json(&self) -> Value {
        let moves: Vec<[usize; 2]> = self
            .strokes
            .iter()
            .map(|stroke| [stroke.from.spot + 1, stroke.to.spot + 1])
            .collect();

        json!({
            "spots": self.spots,
            "moves": moves,
            "position": self.map.position().to_string(),
            "task": if self.ending.is_some() { "ending" } else { "lives" },
            "misere": self.ending == Some(Ending::Misere),
        })
    }

    fn answer_json(&self) -> Value {
        if self.ending.is_none() {
            return json!({ "lives": self.lives(), "total": self.total_lives() });
        }

        let moves: BTreeSet<String> = self
            .winning_positions()
            .map(|position| position.to_string())
            .collect();
        json!({
            "outcome": if self.is_losing() { "losing" } else { "winning" },
            "moves": moves,
        })
    }

    fn statement(&self) -> Statement {
        statement(self)
    }

    fn explanation(&self) -> Explanation {
        explanation(self)
    }

    fn example_level(&self) -> Level {
        self.level().min(Level::Two)
    }
}
