//! The settings of puzzles, any of which may be left open.

use crate::games::Size;
use crate::input::{Fields, Parse, Written};
use crate::problem::{Arg, Problem, msg};
use crate::puzzles::{Generator, Level};
use crate::rulebooks::{GameTitle, TITLES};
use crate::setup::{PieceOptions, Shape, read_extent};

/// Chess notation has no more letters, and A4 has no room for more cells.
pub const LONGEST_SIDE: u64 = 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameChoice {
    /// Every kind's usual game, for a table under a top that names another.
    Board,
    /// These two are for strips.
    TakeAway,
    Square,
    Titled(&'static GameTitle),
}

impl GameChoice {
    fn all() -> impl Iterator<Item = Self> + Clone {
        let titled = TITLES.iter().map(|&title| Self::Titled(title));
        [Self::Board, Self::TakeAway, Self::Square]
            .into_iter()
            .chain(titled)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::TakeAway => "takeaway",
            Self::Square => "square",
            Self::Titled(title) => title.name,
        }
    }

    pub fn title(self) -> Option<&'static GameTitle> {
        match self {
            Self::Titled(title) => Some(title),
            _ => None,
        }
    }
}

impl Parse for GameChoice {
    fn parse(text: &str) -> Result<Self, Problem> {
        let is_typed = |game: &Self| game.name().eq_ignore_ascii_case(text.trim());
        Self::all().find(is_typed).ok_or_else(|| {
            let names = Self::all().map(Self::name);
            let message = msg!("bad-word", text = text, words = Arg::choice(names.clone()));
            Problem::unreadable(message).suggest(text, names)
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleOptions {
    pub generator: Option<Generator>,
    pub level: Option<Level>,
    pub size: Option<Size>,
    /// It goes with the size, so that a table with a size of its own has no shape from the top.
    pub shape: Option<Shape>,
    pub piece: PieceOptions,
    pub misere: Option<bool>,
    pub wall_count: Option<u64>,
    pub game: Option<GameChoice>,
    /// The target of a race.
    pub up_to: Option<u64>,
    /// Whether a win in a few also has a slower winning move.
    pub decoy: Option<bool>,
    /// Whether an ending of Sprouts has a winning move to draw.
    pub winnable: Option<bool>,
}

impl PuzzleOptions {
    pub fn read(fields: &mut Fields) -> Self {
        let (generator, level) = (fields.get("generator"), fields.get("level"));
        let (size, shape) = read_extent(fields, LONGEST_SIDE);
        Self {
            generator,
            level,
            size,
            shape,
            piece: PieceOptions::read(fields),
            misere: fields.get("misere"),
            wall_count: fields.number("wall-count", 0..=20),
            game: fields.get("game"),
            up_to: fields.number("up-to", 5..=120),
            decoy: fields.get("decoy"),
            winnable: fields.get("winnable"),
        }
    }

    pub fn write(&self, out: &mut Written) {
        let Self {
            generator,
            level,
            size,
            shape,
            piece,
            misere,
            wall_count,
            game,
            up_to,
            decoy,
            winnable,
        } = *self;
        out.put("generator", generator.map(|generator| generator as u64));
        out.put("level", level.map(Level::number));
        out.put("size", size.map(|size| size.to_string()));
        out.put("shape", shape.map(|shape| shape.to_string()));
        piece.write(out);
        out.put("misere", misere);
        out.put("wall-count", wall_count);
        out.put("game", game.map(GameChoice::name));
        out.put("up-to", up_to);
        out.put("decoy", decoy);
        out.put("winnable", winnable);
    }

    pub fn title(&self) -> Option<&'static GameTitle> {
        self.game?.title()
    }

    /// Only those that `others` leave open.
    pub fn without(self, others: Self) -> Self {
        Self {
            generator: self.generator.filter(|_| others.generator.is_none()),
            level: self.level.filter(|_| others.level.is_none()),
            size: self.size.filter(|_| others.size.is_none()),
            shape: self.shape.filter(|_| others.size.is_none()),
            piece: self.piece.without(others.piece),
            misere: self.misere.filter(|_| others.misere.is_none()),
            wall_count: self.wall_count.filter(|_| others.wall_count.is_none()),
            game: self.game.filter(|_| others.game.is_none()),
            up_to: self.up_to.filter(|_| others.up_to.is_none()),
            decoy: self.decoy.filter(|_| others.decoy.is_none()),
            winnable: self.winnable.filter(|_| others.winnable.is_none()),
        }
    }

    /// These, with `others` for those that are left open.
    pub fn or(self, others: Self) -> Self {
        Self {
            generator: self.generator.or(others.generator),
            level: self.level.or(others.level),
            size: self.size.or(others.size),
            shape: if self.size.is_some() {
                self.shape
            } else {
                others.shape
            },
            piece: self.piece.or(others.piece),
            misere: self.misere.or(others.misere),
            wall_count: self.wall_count.or(others.wall_count),
            game: self.game.or(others.game),
            up_to: self.up_to.or(others.up_to),
            decoy: self.decoy.or(others.decoy),
            winnable: self.winnable.or(others.winnable),
        }
    }
}
