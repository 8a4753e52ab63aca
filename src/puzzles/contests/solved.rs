//! What these kinds share: a game with every position solved.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;

use super::code::{LARGEST, read_contest, write_contest};
use crate::input::within;
use crate::puzzles::prelude::*;
use crate::rulebooks::{Arrangement, Contest, GameTerms, Picks, Survey, Wish};

/// A puzzle is to be solved by hand, and its code is read many times over.
const MOST_WORK: u64 = 200_000;
const MOST_NUMBERS: u64 = 30;
/// All are forgotten when there are this many.
const MOST_REMEMBERED: usize = 500;

type Draw = (&'static str, GameTerms, Ending);

thread_local! {
    /// Chance gives the same few small games again and again.
    static DRAWN: RefCell<HashMap<Draw, Option<SolvedContest>>> = RefCell::default();
}

#[derive(Clone)]
pub(super) struct SolvedContest {
    pub survey: Arc<Survey>,
    pub start: Arrangement,
}

impl SolvedContest {
    pub fn new(contest: &Contest, ending: Ending) -> Result<Self, Problem> {
        contest.check_drawable()?;
        if contest.book.work() > MOST_WORK {
            return Err(msg!("limit-game-puzzle").into());
        }
        within(contest.terms.numbers.len() as u64, 1..=MOST_NUMBERS)?;
        for &number in contest.terms.numbers.iter().chain(&contest.terms.amounts) {
            within(number, 0..=LARGEST)?;
        }

        Ok(Self {
            survey: Arc::new(Survey::whole(contest, ending)?),
            start: contest.book.start(),
        })
    }

    pub fn random(request: &PuzzleRequest, dice: &mut Dice) -> Option<Self> {
        let title = request.title()?;
        // Where a level's own positions have run out, a neighbour's may still be graded at it.
        let level = if request.eased {
            dice.below(3)
        } else {
            request.level.number() - 1
        };

        let terms = (title.draw)(&mut Wish {
            level: level as usize,
            size: request.size,
            up_to: request.up_to,
            amounts: request.amounts.map(Amounts::list),
            roll: &mut |range| dice.within(range),
        });

        let draw = (title.name, terms.clone(), request.ending());
        let solve = || Self::new(&Contest::new(title, terms).ok()?, request.ending()).ok();
        DRAWN.with_borrow_mut(|drawn| {
            if drawn.len() == MOST_REMEMBERED {
                drawn.clear();
            }
            drawn.entry(draw).or_insert_with(solve).clone()
        })
    }

    pub fn read(code: &mut CodeReader) -> Option<Self> {
        let (contest, ending) = read_contest(code)?;
        Self::new(&contest, ending).ok()
    }

    pub fn write(&self, code: &mut CodeWriter) {
        write_contest(self.contest(), self.survey.ending, code);
    }

    pub fn contest(&self) -> &Contest {
        &self.survey.contest
    }

    pub fn moves(&self, from: &[u64]) -> Vec<Arrangement> {
        self.contest().book.moves(from)
    }

    pub fn is_over(&self, at: &[u64]) -> bool {
        self.moves(at).is_empty()
    }

    /// The winning moves that lose no time.
    pub fn quickest(&self, from: &[u64]) -> Vec<Arrangement> {
        let mut moves = self.survey.winning_moves(from);
        moves.retain(|to| self.survey.length(to) + 1 == self.survey.length(from));
        moves
    }

    /// The counts of the losing positions that lie ahead, in an order in which they can be found.
    pub fn losing_ahead(&self) -> Vec<Vec<u64>> {
        let start = self.contest().book.counts(&self.start);
        let is_track = self.contest().title.is_track;

        let mut losing = self.survey.losing();
        losing.retain(|counts| {
            if is_track {
                *counts > start
            } else {
                *counts != start
            }
        });
        losing
    }

    /// Whether there is something to find, and a pupil could find it all in a few minutes.
    pub fn is_workable(&self, request: &PuzzleRequest) -> bool {
        let level = if request.eased {
            Level::Three
        } else {
            request.level
        };
        let moves = self.moves(&self.start);
        let can_go_wrong = moves.iter().any(|to| !self.survey.is_losing(to));

        moves.len() > 1
            && can_go_wrong
            && (2..=level.pick([7, 11, 16])).contains(&self.losing_ahead().len())
    }

    pub fn canonical_key(&self) -> Fingerprint {
        let contest = self.contest();
        let name = contest.title.name.bytes().map(u64::from).collect_vec();
        Fingerprint::new()
            .numbers(&name)
            .numbers(&contest.book.likeness())
            .numbers(&contest.terms.amounts)
            .number(self.survey.ending as u64)
    }

    /// Two puzzles from one start, or on one track, give each other away, whatever their kinds.
    pub fn theme(&self) -> Option<Fingerprint> {
        let contest = self.contest();
        if !contest.title.is_track {
            return Some(self.canonical_key());
        }

        let length = contest.book.series().len() as u64;
        Some(
            Fingerprint::new()
                .number(length)
                .numbers(&contest.terms.amounts),
        )
    }

    /// What a pupil would write for a move.
    pub fn move_key(&self, from: &[u64], to: &[u64]) -> Fingerprint {
        let contest = self.contest();
        let tokens = match contest.title.picks {
            Picks::One => Vec::from_iter(contest.picked(from, to)),
            Picks::All => contest.taken(from, to),
        };

        let tableau = contest.book.tableau(from);
        let number = |&index: &usize| match tableau.tokens[index].name {
            Arg::Square(square) => vec![square.column(), square.row()],
            _ => vec![index as u64],
        };
        Fingerprint::new().numbers(&tokens.iter().flat_map(number).collect_vec())
    }

    pub fn moves_key(&self, from: &[u64], moves: &[Arrangement]) -> Fingerprint {
        Fingerprint::new().list(moves.iter().map(|to| self.move_key(from, to)))
    }

    pub fn given_json(&self) -> Value {
        let contest = self.contest();
        json!({
            "game": contest.title.name,
            "at": contest.terms.numbers,
            "amounts": contest.terms.amounts,
            "misere": self.survey.ending == Ending::Misere,
        })
    }

    pub fn move_json(&self, from: &[u64], to: &[u64]) -> Value {
        let contest = self.contest();
        json!({
            "takes": contest.taken(from, to),
            "leaves": contest.json(&contest.book.counts(to)),
        })
    }

    pub fn moves_json(&self, from: &[u64], moves: &[Arrangement]) -> Value {
        moves.iter().map(|to| self.move_json(from, to)).collect()
    }
}
