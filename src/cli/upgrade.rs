//! `upgrade`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::Terminal;
use crate::problem::{Problems, msg};
use crate::publish::{Upgrade, upgrade};

/// Keep the puzzles of a recipe or a folder that was made with an earlier release
#[derive(Args)]
#[command(after_help = "Examples:
  wythoff upgrade week-3.toml
  wythoff upgrade my-lessons")]
pub struct UpgradeCommand {
    /// A recipe, or a folder of lessons or recipes
    path: PathBuf,
}

impl UpgradeCommand {
    pub fn run(self, terminal: &Terminal) -> Result<(), Problems> {
        let path = self.path.as_path();
        terminal.result(&match upgrade(path)? {
            Upgrade::Done(files) => {
                let files: Vec<&Path> = files.iter().map(PathBuf::as_path).collect();
                msg!("upgraded", files = files)
            }
            Upgrade::NotNeeded => msg!("upgrade-not-needed", path = path),
            Upgrade::Unseeded => msg!("upgrade-unseeded", path = path),
        })
    }
}
