//! `build` and `check`.

use std::path::PathBuf;

use clap::Args;

use super::Terminal;
use super::flags::{self, FolderFlags};
use crate::document::Edition;
use crate::problem::{Problem, Problems, msg};
use crate::publish::{Site, SiteOptions};

/// Turn a folder of lessons into a website, with its sheets and its book
#[derive(Args)]
#[command(after_help = "Examples:
  wythoff build
  wythoff build my-lessons --out staff-site --edition teacher

This is the pupils' edition, with no answers, unless wythoff.toml or --edition says otherwise.")]
pub struct BuildCommand {
    #[command(flatten)]
    folder: FolderFlags,
    /// Where the site goes
    #[arg(long, value_name = "DIR", default_value = "public")]
    out: PathBuf,
    /// Where the site will be, in place of the setting
    #[arg(long, value_name = "URL")]
    base_url: Option<String>,
    /// Leave out the sheets and the book, and the links to them
    #[arg(long)]
    no_pdf: bool,
    /// Replace files that an earlier build did not write
    #[arg(long)]
    force: bool,
}

impl BuildCommand {
    pub fn run(self, terminal: &Terminal) -> Result<(), Problems> {
        let site = Site::read(self.folder.folder(), &self.options(terminal)?)?;
        terminal.report(&site.warnings);
        if site.lacks_engine() {
            terminal.note(&msg!("no-engine"));
        }

        let progress = terminal.progress(&msg!("progress-build"), site.jobs().len());
        let warnings = site.write(&self.out, self.force, &|| progress.step())?;
        drop(progress);
        terminal.report(&warnings);

        let summary = site.summary(&self.out.join("index.html"));
        // The program is about to end, and freeing ten thousand pages one piece at a time is slow.
        std::mem::forget(site);

        terminal.print(terminal.locale.say_all(&summary))
    }

    fn options(&self, terminal: &Terminal) -> Result<SiteOptions, Problems> {
        let mut fields = flags::fields("build");
        fields.flag("base-url", self.base_url.as_ref());

        let options = SiteOptions {
            without_pdfs: self.no_pdf,
            base_url: fields.get("base-url"),
            ..self.folder.options(terminal)?
        };
        fields.finish()?;
        Ok(options)
    }
}

/// Check a folder of lessons without writing anything: links, images, blocks, facts,
/// translations, sheets and books
#[derive(Args)]
#[command(after_help = "Example:\n  wythoff check my-lessons --strict")]
pub struct CheckCommand {
    #[command(flatten)]
    folder: FolderFlags,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Leave out the sheets and the book, which take most of the time
    #[arg(long)]
    no_pdf: bool,
}

impl CheckCommand {
    pub fn run(self, terminal: &Terminal) -> Result<(), Problems> {
        let mut options = self.folder.options(terminal)?;
        options.without_pdfs = self.no_pdf;
        // It has all that the other edition has.
        options.edition.get_or_insert(Edition::Teacher);
        let site = Site::read(self.folder.folder(), &options)?;

        let jobs = site.jobs_to_rehearse();
        let progress = terminal.progress(&msg!("progress-check"), jobs.len());
        let mut problems = site.warnings.clone();
        problems.add(site.rehearse(&jobs, &|| progress.step()));
        drop(progress);

        let mut problems = problems.map(Problem::with_flaw_as_error);
        problems.check()?;
        if self.strict && !problems.is_empty() {
            return Err(problems);
        }

        terminal.report(&problems);
        terminal.result(&msg!(
            "checked",
            pages = site.page_count(),
            warnings = problems.len()
        ))
    }
}
