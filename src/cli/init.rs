//! `init`.

use std::path::PathBuf;

use clap::Args;
use include_dir::{Dir, include_dir};

use super::Terminal;
use super::flags::USUAL_FOLDER;
use crate::output::{FileSetError, write_folder};
use crate::problem::{Problems, msg};

static STARTER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates/starter");
static COURSE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/content");
static WORKFLOWS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates/workflows");

/// Start a folder of lessons
#[derive(Args)]
#[command(after_help = "Examples:
  wythoff init my-lessons
  wythoff init mes-lecons --lang fr
  wythoff init my-course --course --workflows")]
pub struct InitCommand {
    /// The folder to write
    #[arg(default_value = USUAL_FOLDER)]
    dir: PathBuf,
    /// The whole course, in English and French, rather than a small starter
    #[arg(long, alias = "full")]
    course: bool,
    /// Add workflows that publish the site to GitHub Pages and GitLab Pages
    #[arg(long)]
    workflows: bool,
}

impl InitCommand {
    pub fn run(self, terminal: &Terminal) -> Result<(), Problems> {
        let lessons = match STARTER.get_dir(terminal.locale.lang.base()) {
            Some(starter) if !self.course => starter,
            _ => &COURSE,
        };
        let mut files = files_below(lessons);

        if self.workflows {
            // They are kept without their leading dot, which tools would hide or leave out of a
            // package.
            for (path, bytes) in files_below(&WORKFLOWS) {
                files.push((format!(".{path}"), bytes));
            }
        }

        let folder = self.dir.as_path();
        match write_folder(folder, &files, false) {
            Ok(()) => {
                terminal.result(&msg!("initialised", count = files.len(), folder = folder))?;
                if self.workflows {
                    terminal.result(&msg!("workflows-need-address"))?;
                }
                Ok(())
            }
            Err(FileSetError::Taken(_)) => Err(msg!("init-taken", folder = folder).into()),
            Err(FileSetError::Failed(problems)) => Err(problems),
        }
    }
}

/// Each file below a folder, by its path from there.
fn files_below(root: &'static Dir<'static>) -> Vec<(String, &'static [u8])> {
    let mut files = Vec::new();
    let mut pending = vec![root];

    while let Some(folder) = pending.pop() {
        pending.extend(folder.dirs());
        for file in folder.files() {
            if let Ok(path) = file.path().strip_prefix(root.path()) {
                files.push((path.display().to_string(), file.contents()));
            }
        }
    }
    files
}
