//! All that a game has to say for itself.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::Arc;

use itertools::Itertools;

use super::tableau::Tableau;
use crate::games::{Ending, Size};
use crate::problem::{Arg, Message, Problem};

/// A position, in numbers of its game's own choosing.
pub type Arrangement = Vec<u64>;

/// What sets a game up. It is all that a code stores, so its meaning is fixed for good.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameTerms {
    /// Those that are typed after its name.
    pub numbers: Vec<u64>,
    /// Those that are typed after `moves`, sorted.
    pub amounts: Vec<u64>,
}

/// How a move is made on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Picks {
    /// Picking a token makes the move that takes it and the fewest others.
    One,
    /// Every token that the move takes is picked.
    All,
}

/// What a puzzle's generator would like.
pub struct Wish<'a> {
    /// From 0 to 2. The caller grades what it gets, so this only has to make that level likely.
    pub level: usize,
    /// The most room that it may take, if it takes a size.
    pub size: Size,
    /// The last number of its track, if the teacher has chosen one.
    pub up_to: Option<u64>,
    /// Those that the teacher has chosen.
    pub amounts: Option<Vec<u64>>,
    /// The only source of chance. Once a game is released, the order of its draws is fixed.
    pub roll: &'a mut dyn FnMut(RangeInclusive<u64>) -> u64,
}

/// A game by name, before it is set up.
pub struct GameTitle {
    pub name: &'static str,
    pub title: fn() -> Message,
    /// How a pupil writes a move down.
    pub move_naming: fn() -> Message,
    /// A small winning position, as it is typed.
    pub example: &'static str,
    /// The positions of a game from there that has one blunder, as they are typed.
    pub example_game: &'static str,
    /// A position that can be made out at the size of an icon.
    pub emblem: &'static str,
    /// Empty if it takes no `moves`.
    pub usual_amounts: &'static [u64],
    /// Whether it fills a rectangle, which `size` can limit.
    pub takes_size: bool,
    pub picks: Picks,
    /// Whether position `[n]` is token `n` of its tableau, so that crosses can be drawn on them.
    pub is_track: bool,
    pub(super) read_numbers: fn(&str) -> Result<Vec<u64>, Problem>,
    /// Refuses any terms that make no game, or are past its limits.
    pub(super) open: fn(&GameTerms) -> Result<Arc<dyn Rulebook>, Problem>,
    pub draw: fn(&mut Wish<'_>) -> GameTerms,
}

impl PartialEq for GameTitle {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for GameTitle {}

impl Hash for GameTitle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl fmt::Debug for GameTitle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// A game that has been set up.
pub trait Rulebook: fmt::Debug + Send + Sync {
    fn start(&self) -> Arrangement;

    /// Always in the same order, since codes store a move by its place.
    fn moves(&self, from: &[u64]) -> Vec<Arrangement>;

    /// The numbers that a position is known by. Positions that share them must play alike.
    fn counts(&self, at: &[u64]) -> Vec<u64> {
        at.to_vec()
    }

    /// Some position that has these counts.
    fn arranged(&self, counts: &[u64]) -> Arrangement {
        counts.to_vec()
    }

    /// Equal for two starts that are the same puzzle, or mirror images.
    fn likeness(&self) -> Vec<u64>;

    /// About how many moves a search of every position would look at, found without searching.
    fn work(&self) -> u64;

    /// The Grundy value, if there is a quicker way to it than a search.
    fn value(&self, _at: &[u64]) -> Option<u64> {
        None
    }

    /// The counts of its positions 0, 1, 2…, if it has such a series.
    fn series(&self) -> Vec<Vec<u64>> {
        Vec::new()
    }

    /// How to move, in words that hold however it is set up.
    fn rules(&self) -> Message;

    /// What is left to say of this one.
    fn particulars(&self) -> Option<Message> {
        None
    }

    fn goal(&self, ending: Ending) -> Message;

    /// How its positions are named, unless that is plain.
    fn naming(&self) -> Option<Message> {
        None
    }

    /// How to set about finding the losing positions.
    fn method(&self) -> Message;

    /// How to make a move on screen.
    fn prompt(&self) -> Message;

    fn position_name(&self, counts: &[u64]) -> Arg {
        bracketed(counts)
    }

    /// What a pupil writes for a move.
    fn move_name(&self, from: &[u64], to: &[u64]) -> Arg;

    /// The start of a sentence, such as "Adding 2 makes 17".
    fn action(&self, from: &[u64], to: &[u64]) -> Message;

    /// The same tokens in the same places, whatever the position.
    fn tableau(&self, at: &[u64]) -> Tableau;
}

/// The brackets keep it from being read as a square, and no line may break within it.
pub(super) fn bracketed(counts: &[u64]) -> Arg {
    format!("[{}]", counts.iter().join(",\u{A0}")).into()
}
