//! Flags that several commands share.

use std::path::{Path, PathBuf};

use clap::Args;

use super::Terminal;
use crate::input::{Fields, read_bytes};
use crate::print::Fonts;
use crate::problem::{Location, Problem, Problems, msg};
use crate::publish::{SETTINGS, SiteOptions};

const FONT_LIMIT: u64 = 200 << 20;

/// An empty table for a command's flags.
pub fn fields(command: &str) -> Fields {
    Fields::new(Location::argument("wythoff", command))
}

/// A switch, as a setting.
pub fn on(switch: bool) -> Option<&'static str> {
    switch.then_some("true")
}

#[derive(Args)]
#[command(next_help_heading = "Board")]
pub struct BoardFlags {
    /// WIDTHxHEIGHT [default: 8x8; for `solve`, as large as the position needs]
    #[arg(long, value_name = "WxH")]
    pub size: Option<String>,
    /// A picture of the board, in rows from the top: . is a square, # a wall and - no square.
    /// For example, "--..../-...../....../..#..."
    #[arg(long, value_name = "PICTURE", allow_hyphen_values = true)]
    shape: Option<String>,
    /// queen, rook, king, maharaja, or none to start with no moves
    #[arg(long)]
    pub piece: Option<String>,
    /// Steps that the piece may also repeat in a line, each as left,down, such as "2,1 1,2"
    #[arg(long, value_name = "STEPS", allow_hyphen_values = true)]
    slides: Vec<String>,
    /// Steps that it may also make once, over anything
    #[arg(long, value_name = "STEPS", allow_hyphen_values = true)]
    leaps: Vec<String>,
    /// The most steps in a slide
    #[arg(long, value_name = "N")]
    reach: Option<String>,
    /// It may go both left and down by distances that differ by less than this; the queen has 1
    #[arg(long, value_name = "N")]
    diagonal: Option<String>,
    /// Squares that are walls, such as "b2 3,5"
    #[arg(long, value_name = "SQUARES")]
    pub walls: Option<String>,
    /// Whoever cannot move wins
    #[arg(long)]
    pub misere: bool,
}

impl BoardFlags {
    pub fn set(&self, fields: &mut Fields) {
        fields.flag("size", self.size.as_ref());
        fields.flag("piece", self.piece.as_ref());
        fields.flags("slides", &self.slides);
        fields.flags("leaps", &self.leaps);
        fields.flag("reach", self.reach.as_ref());
        fields.flag("diagonal", self.diagonal.as_ref());
        fields.flag("shape", self.shape.as_ref());
        fields.flag("walls", self.walls.as_ref());
        fields.flag("misere", on(self.misere));
    }
}

#[derive(Args)]
#[command(next_help_heading = "Puzzles")]
pub struct PuzzleFlags {
    /// 1, 2 or 3 [default: 1]
    #[arg(long, value_name = "N")]
    level: Option<String>,
    /// How many puzzles: on a sheet, in all; for `puzzle`, of each kind
    #[arg(long, value_name = "N")]
    count: Option<String>,
    /// Any text. The same seed always gives the same puzzles
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
    // For a seed that was written down when it gave other puzzles: see the changelog.
    #[arg(long, hide = true)]
    generator: Option<String>,
    /// Set the puzzle yourself: the piece's square, the slip, the blanks, a game's squares, heaps such as
    /// "3 5 7", a sum such as "4,3 + nim 5", or a position of --game, such as 4x3
    #[arg(long, value_name = "POSITION")]
    at: Option<String>,
    /// The amounts that a move may take or add, in a take-away game, Kayles or the race
    #[arg(long, value_name = "N,N")]
    moves: Option<String>,
    /// How many walls a generated board has
    #[arg(long, value_name = "N")]
    wall_count: Option<String>,
    /// chomp, kayles or race, for move, win-in and blunder; takeaway, square or race, for strips
    #[arg(long)]
    game: Option<String>,
    /// The target of every race [default: various]
    #[arg(long, value_name = "N")]
    up_to: Option<String>,
    /// In a win in a few, offer a slower winning move too
    #[arg(long, help_heading = "Puzzles")]
    decoy: bool,
    /// In Sprouts, set only endings that have a winning move to draw
    #[arg(long, help_heading = "Puzzles")]
    winnable: bool,
    /// Whoever cannot move loses, even in subtract-a-square
    #[arg(long, conflicts_with = "misere")]
    normal: bool,
    #[command(flatten)]
    board: BoardFlags,
}

impl PuzzleFlags {
    pub fn set(&self, fields: &mut Fields) {
        fields.flag("level", self.level.as_ref());
        fields.flag("count", self.count.as_ref());
        fields.flag("seed", self.seed.as_ref());
        fields.flag("generator", self.generator.as_ref());
        fields.flag("at", self.at.as_ref());
        fields.flag("moves", self.moves.as_ref());
        fields.flag("wall-count", self.wall_count.as_ref());
        fields.flag("game", self.game.as_ref());
        fields.flag("up-to", self.up_to.as_ref());
        fields.flag("decoy", on(self.decoy));
        fields.flag("winnable", on(self.winnable));
        fields.flag("misere", self.normal.then_some("false"));
        self.board.set(fields);
    }
}

#[derive(Args)]
#[command(next_help_heading = "Paper")]
pub struct PaperFlags {
    /// a4, letter, a5 or a3
    #[arg(long)]
    paper: Option<String>,
    /// Larger type and boards
    #[arg(long)]
    large_print: bool,
    /// Black and grey only
    #[arg(long, alias = "grayscale")]
    greyscale: bool,
    /// A font file for letters that the built-in fonts lack; may be repeated
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
    /// Your own wording or translation; `wythoff messages --for sheet` writes a file to start from
    #[arg(long, value_name = "FILE.ftl", help_heading = "Language")]
    messages: Option<String>,
}

impl PaperFlags {
    pub fn set(&self, fields: &mut Fields) {
        fields.flag("paper", self.paper.as_ref());
        fields.flag("large-print", on(self.large_print));
        fields.flag("greyscale", on(self.greyscale));
        fields.flag("messages", self.messages.as_ref());
    }

    pub fn fonts(&self) -> Result<Fonts, Problem> {
        fonts_with(&self.font)
    }
}

/// The built-in ones, and those in these files.
pub fn fonts_with(files: &[PathBuf]) -> Result<Fonts, Problem> {
    let mut fonts = Fonts::built_in().clone();
    for path in files {
        let file = read_bytes(path, FONT_LIMIT)?;
        fonts = fonts
            .with(file)
            .ok_or_else(|| msg!("bad-font", file = path.as_path()))?;
    }
    Ok(fonts)
}

/// Where `init` writes, and so where the other commands look, when no folder is named.
pub const USUAL_FOLDER: &str = "content";

#[derive(Args)]
pub struct FolderFlags {
    /// The folder of lessons [default: . if it has a wythoff.toml, else content]
    pub dir: Option<PathBuf>,
    /// pupil, or teacher: with the solutions, teacher's notes and keys. In place of the setting
    #[arg(long)]
    edition: Option<String>,
    /// Include the drafts, and the pages whose date has not come
    #[arg(long)]
    drafts: bool,
}

impl FolderFlags {
    pub fn folder(&self) -> &Path {
        match &self.dir {
            Some(dir) => dir,
            None if Path::new(SETTINGS).exists() => Path::new("."),
            None => Path::new(USUAL_FOLDER),
        }
    }

    pub fn options(&self, terminal: &Terminal) -> Result<SiteOptions, Problems> {
        let mut fields = fields("");
        fields.flag("edition", self.edition.as_ref());
        let edition = fields.get("edition");
        fields.finish()?;

        Ok(SiteOptions {
            edition,
            drafts: self.drafts,
            notation: terminal.notation,
            ..SiteOptions::default()
        })
    }
}
