//! `book`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::Terminal;
use super::flags::{self, FolderFlags, PaperFlags, on};
use super::recipe::RecipeSource;
use crate::document::{Edition, Layout};
use crate::host::AllCores;
use crate::locale::{Lang, Languages, Locale};
use crate::maker::{MadeBook, Maker};
use crate::output::replace_file;
use crate::print::{self, Fonts};
use crate::problem::{Problem, Problems, msg};
use crate::publish::{BookOptions, Site, SiteOptions};
use crate::worksheets::Plan;

/// Set a folder of lessons as a book, or make a book of puzzles alone
#[derive(Args)]
#[command(after_help = "Examples:
  wythoff book --lang fr --out livre.pdf
  wythoff book --edition teacher --paper a5
  wythoff book --puzzles-only --seed spring
  wythoff book --puzzles-only --paper a5 --pages 24 --booklet
  wythoff book --recipe puzzles.toml")]
pub struct BookCommand {
    #[command(flatten)]
    folder: FolderFlags,
    #[arg(long, value_name = "FILE", default_value = "book.pdf")]
    out: PathBuf,
    /// Puzzles of every kind, and no lessons
    #[arg(long, conflicts_with = "dir")]
    puzzles_only: bool,
    /// The puzzles of this recipe, and no lessons
    #[arg(long, value_name = "RECIPE.toml", conflicts_with = "dir")]
    recipe: Option<PathBuf>,
    /// Any text. The same seed always gives the same puzzles
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
    /// The name on the cover
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    author: Option<String>,
    /// Make exactly this many pages
    #[arg(long, value_name = "N")]
    pages: Option<String>,
    /// Two pages to a side, in the order for folding and stapling, with a white cover [default paper: a5]
    #[arg(long)]
    booklet: bool,
    // For a seed that was written down when it gave other puzzles: see the changelog.
    #[arg(long, hide = true)]
    generator: Option<String>,
    /// Replace a file that this program did not write
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    paper: PaperFlags,
}

impl BookCommand {
    pub fn run(self, terminal: &Terminal) -> Result<(), Problems> {
        let options = self.folder.options(terminal)?;
        let fonts = self.paper.fonts()?;
        self.check_out()?;

        let mut flags = flags::fields("book");
        self.paper.set(&mut flags);
        flags.flag("seed", self.seed.as_ref());
        flags.flag("author", self.author.as_ref());
        flags.flag("pages", self.pages.as_ref());
        flags.flag("booklet", on(self.booklet));
        flags.flag("generator", self.generator.as_ref());
        let source = self
            .recipe_file()
            .map(|file| RecipeSource::open(file, terminal));
        let plan = source
            .transpose()?
            .unwrap_or_default()
            .plan(flags, terminal)?;

        let progress = terminal.progress(&msg!("progress-book"), 2);
        let (book, edition) = if self.puzzles_only || self.recipe_file().is_some() {
            // Whoever opens a puzzle book expects its answers at the back.
            let edition = options.edition.unwrap_or(Edition::Teacher);
            (book_of_puzzles(plan, edition, &fonts, terminal)?, edition)
        } else if plan.settings.messages.is_some() {
            let problem = Problem::error(msg!("messages-of-folder")).in_field("messages");
            return Err(plan.origin.locate(problem).into());
        } else {
            let site = Site::read(
                self.folder.folder(),
                &SiteOptions {
                    without_pdfs: true,
                    ..options
                },
            )?;
            terminal.report(&site.warnings);
            let book = site.book(
                &BookOptions {
                    lang: terminal.lang.clone(),
                    generator: plan.options.generator,
                    flags: plan.settings,
                },
                &fonts,
            )?;
            (book, site.edition())
        };
        progress.step();
        replace_file(&self.out, &book.pdf)?;
        drop(progress);

        terminal.report(&book.warnings);
        let written = msg!(
            "book-written",
            file = self.out.as_path(),
            pages = book.pages.count()
        );
        let edition = match edition {
            Edition::Pupil => msg!("book-for-pupils"),
            Edition::Teacher => msg!("book-for-teachers"),
        };
        terminal.result(&written)?;
        if let Some(advice) = &book.advice {
            terminal.result(advice)?;
        }
        terminal.result(&edition)
    }

    /// A file in the folder's place is a recipe too.
    fn recipe_file(&self) -> Option<&Path> {
        self.recipe
            .as_deref()
            .or(self.folder.dir.as_deref().filter(|path| path.is_file()))
    }

    fn check_out(&self) -> Result<(), Problem> {
        let is_ours =
            || std::fs::read(&self.out).is_ok_and(|file| print::is_ours(&file, Layout::Book));
        if self.out.exists() && !self.force && !is_ours() {
            return Err(msg!("not-ours", path = self.out.as_path()).into());
        }
        Ok(())
    }
}

fn book_of_puzzles(
    mut plan: Plan,
    edition: Edition,
    fonts: &Fonts,
    terminal: &Terminal,
) -> Result<MadeBook, Problems> {
    let maker = Maker {
        // The language and the notation of the command line are in the plan.
        locale: &Locale::new(&Lang::default()),
        languages: &Languages::default(),
        fonts,
        host: &AllCores,
    };
    maker.speaker_of(&plan)?;
    terminal.ensure_seed(&mut plan)?;
    maker.puzzle_book(plan, edition)
}
