//! `kit`.

use std::path::PathBuf;

use clap::Args;

use super::Terminal;
use super::flags::{self, BoardFlags, on};
use super::recipe::path_of;
use crate::document::Layout;
use crate::host::AllCores;
use crate::input::{Fields, Named, TEXT_LIMIT, read_bytes, read_text};
use crate::kit::Kit;
use crate::locale::{Lang, Languages, Locale};
use crate::maker::{Maker, messages};
use crate::output::replace_file;
use crate::print::{self, Fonts};
use crate::problem::{Problem, Problems, msg};

/// Print a board for real counters, with pieces, a rules card, a game record and a tournament table
#[derive(Args)]
#[command(after_help = "Examples:
  wythoff kit
  wythoff kit --size 9x11 --out kit.pdf
  wythoff kit --size 12x12 --square 35 --players 6")]
pub struct KitCommand {
    /// The same settings, saved. Flags override them
    #[arg(value_name = "RECIPE.toml")]
    recipe: Option<PathBuf>,
    #[arg(long, value_name = "FILE", default_value = "kit.pdf")]
    out: PathBuf,
    /// Replace a file that is not a kit
    #[arg(long)]
    force: bool,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// The players in the tournament, from 2 to 64; more than 16 play in groups [default: 8]
    #[arg(long, value_name = "N")]
    players: Option<String>,
    /// The side of a square, from 12 to 60 mm [default: at least 20, and as large as the pages allow]
    #[arg(long, value_name = "MM", help_heading = "Paper")]
    square: Option<String>,
    /// a4, letter, a5 or a3
    #[arg(long, help_heading = "Paper")]
    paper: Option<String>,
    /// Turn the board's pages sideways [default: if that takes fewer]
    #[arg(long, help_heading = "Paper")]
    landscape: bool,
    /// Black and grey only
    #[arg(long, alias = "grayscale", help_heading = "Paper")]
    greyscale: bool,
    /// Your own wording or translation; `wythoff messages --for sheet` writes a file to start from
    #[arg(long, value_name = "FILE.ftl", help_heading = "Language")]
    messages: Option<String>,
    #[command(flatten)]
    board: BoardFlags,
}

impl KitCommand {
    pub fn run(self, terminal: &Terminal) -> Result<(), Problems> {
        let mut fields = self.fields(terminal)?;
        let kit = Kit::read(&mut fields);
        if self
            .out
            .extension()
            .is_some_and(|ending| !ending.eq_ignore_ascii_case("pdf"))
        {
            fields.problems.add(Problem::error(msg!(
                "kit-is-pdf",
                file = self.out.as_path()
            )));
        }
        let origin = fields.origin();
        let mut kit = fields.finish_with(kit)?;

        if let Some(file) = &mut kit.messages {
            let location = origin.location_of(&["messages"]);
            let path = path_of(&file.name, location, self.recipe.as_deref());
            let bytes = read_bytes(&path, TEXT_LIMIT).map_err(|problem| problem.at(location))?;

            let mut warnings = Problems::default();
            file.text = messages(&path.display().to_string(), &bytes, &mut warnings)?;
            terminal.report(&warnings);
        }

        let is_another_file =
            std::fs::read(&self.out).is_ok_and(|file| !print::is_ours(&file, Layout::Kit));
        if is_another_file && !self.force {
            return Err(msg!("not-ours", path = self.out.as_path()).into());
        }

        let maker = Maker {
            // The language and the notation of the command line are in the kit.
            locale: &Locale::new(&Lang::default()),
            languages: &Languages::default(),
            fonts: Fonts::built_in(),
            host: &AllCores,
        };
        let made = maker
            .kit(&kit)
            .map_err(|problems| problems.map(|problem| origin.locate(problem)))?;
        terminal.report(&made.warnings);
        replace_file(&self.out, &made.pages.pdf()?)?;
        terminal.result(&msg!(
            "book-written",
            file = self.out.as_path(),
            pages = made.pages.count()
        ))
    }

    fn fields(&self, terminal: &Terminal) -> Result<Fields, Problems> {
        let mut fields = flags::fields("kit");
        if let Some(path) = &self.recipe {
            let mut warnings = Problems::default();
            fields = Fields::toml(&read_text(path, &mut warnings)?)?;
            terminal.report(&warnings);
        }

        self.board.set(&mut fields);
        fields.flag("title", self.title.as_ref());
        fields.flag("players", self.players.as_ref());
        fields.flag("square", self.square.as_ref());
        fields.flag("messages", self.messages.as_ref());
        fields.flag("paper", self.paper.as_ref());
        fields.flag("landscape", on(self.landscape));
        fields.flag("greyscale", on(self.greyscale));
        fields.flag("lang", terminal.lang.as_ref().map(|lang| lang.as_str()));
        fields.flag("notation", terminal.notation.map(Named::name));
        Ok(fields)
    }
}
