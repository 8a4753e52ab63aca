//! The kinds of puzzle.

mod architect;
mod blunder;
mod far;
mod grundy;
mod guess_rule;
mod hidden_walls;
pub(super) mod lookouts;
mod map;
mod nim;
mod reach;
mod slip;
mod sprouts;
mod strip;
mod sum;
mod win_in;
mod winning_move;

use super::Kind;
use crate::input::Parse;
use crate::problem::{Arg, Problem, msg};

/// Codes store a kind's place here, so a new one goes at the end.
pub static KINDS: &[&Kind] = &[
    &reach::KIND,
    &map::KIND,
    &winning_move::KIND,
    &win_in::KIND,
    &blunder::KIND,
    &slip::KIND,
    &hidden_walls::KIND,
    &strip::KIND,
    &guess_rule::KIND,
    &nim::KIND,
    &grundy::KIND,
    &sum::KIND,
    &far::KIND,
    &sprouts::KIND,
    &lookouts::KIND,
    &architect::KIND,
];

/// What people get when they name no kind.
pub(super) static USUAL_KINDS: [&Kind; 2] = [&map::KIND, &winning_move::KIND];
pub(super) static USUAL_WITH_A_GAME: [&Kind; 3] =
    [&winning_move::KIND, &win_in::KIND, &blunder::KIND];
pub(super) static USUAL_WITH_WALLS: &Kind = &map::KIND;
pub(super) static USUAL_WITH_MOVES: &Kind = &strip::KIND;
pub(super) static USUAL_WITH_A_SQUARE: &Kind = &winning_move::KIND;

impl Parse for &'static Kind {
    fn parse(text: &str) -> Result<Self, Problem> {
        let typed = text.trim().replace(['_', ' '], "-");
        if let Some(kind) = KINDS
            .iter()
            .find(|kind| kind.name.eq_ignore_ascii_case(&typed))
        {
            return Ok(kind);
        }

        let names = || KINDS.iter().map(|kind| kind.name);
        let message = msg!("bad-word", text = text, words = Arg::choice(names()));
        Err(Problem::unreadable(message).suggest(text, names()))
    }
}

impl Parse for Vec<&'static Kind> {
    fn parse(text: &str) -> Result<Self, Problem> {
        let mut names: Vec<&str> = text
            .split([',', ' ', ';'])
            .filter(|name| !name.is_empty())
            .collect();
        if names.is_empty() {
            names.push(text);
        }
        names.into_iter().map(Parse::parse).collect()
    }
}
