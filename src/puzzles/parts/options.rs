//! The settings of puzzles, any of which may be left open.

use crate::games::{Piece, Size};
use crate::input::{Fields, Named, Written, named, size_within};
use crate::puzzles::{Generator, Level};

/// Chess notation has no more letters, and A4 has no room for more cells.
pub const LONGEST_SIDE: u64 = 26;

named! {
    pub enum HeapGame { TakeAway = "takeaway", Square = "square" }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleOptions {
    pub generator: Option<Generator>,
    pub level: Option<Level>,
    pub size: Option<Size>,
    pub piece: Option<Piece>,
    pub misere: Option<bool>,
    pub wall_count: Option<u64>,
    pub game: Option<HeapGame>,
}

impl PuzzleOptions {
    pub fn read(fields: &mut Fields) -> Self {
        Self {
            generator: fields.get("generator"),
            level: fields.get("level"),
            size: fields.checked("size", |size| size_within(size, LONGEST_SIDE)),
            piece: fields.get("piece"),
            misere: fields.get("misere"),
            wall_count: fields.number("wall-count", 0..=20),
            game: fields.get("game"),
        }
    }

    pub fn write(&self, out: &mut Written) {
        let Self {
            generator,
            level,
            size,
            piece,
            misere,
            wall_count,
            game,
        } = *self;
        out.put("generator", generator.map(|generator| generator as u64));
        out.put("level", level.map(Level::number));
        out.put("size", size.map(|size| size.to_string()));
        out.put("piece", piece.map(Named::name));
        out.put("misere", misere);
        out.put("wall-count", wall_count);
        out.put("game", game.map(Named::name));
    }

    /// Only those that `others` leave open.
    pub fn without(self, others: Self) -> Self {
        Self {
            generator: self.generator.filter(|_| others.generator.is_none()),
            level: self.level.filter(|_| others.level.is_none()),
            size: self.size.filter(|_| others.size.is_none()),
            piece: self.piece.filter(|_| others.piece.is_none()),
            misere: self.misere.filter(|_| others.misere.is_none()),
            wall_count: self.wall_count.filter(|_| others.wall_count.is_none()),
            game: self.game.filter(|_| others.game.is_none()),
        }
    }

    /// These, with `others` for those that are left open.
    pub fn or(self, others: Self) -> Self {
        Self {
            generator: self.generator.or(others.generator),
            level: self.level.or(others.level),
            size: self.size.or(others.size),
            piece: self.piece.or(others.piece),
            misere: self.misere.or(others.misere),
            wall_count: self.wall_count.or(others.wall_count),
            game: self.game.or(others.game),
        }
    }
}
