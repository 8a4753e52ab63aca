//! Writing a set's files, without costing a teacher what is there already.

use std::fs;
use std::path::{Path, PathBuf};

use super::SheetCommand;
use crate::cli::Terminal;
use crate::input::slug;
use crate::maker::{MadeFile, MadeSet};
use crate::output::write_folder;
use crate::problem::{Problem, Problems, msg};
use crate::worksheets::SetFile;

impl SheetCommand {
    /// Returns the paths of the files, the sheets first.
    pub(super) fn write(
        &self,
        made: &MadeSet,
        terminal: &Terminal,
    ) -> Result<Vec<PathBuf>, Problems> {
        let folder = self.out.clone().unwrap_or_else(|| self.new_folder(made));
        let differs = |made: &MadeFile| {
            let old = fs::read(folder.join(made.name())).ok();
            old.filter(|old| *old != made.bytes)
        };

        // A few pupils' files never take the place of a class's, even with `--force`.
        let goes_beside =
            !self.only.is_empty() && made.files.iter().any(|made| differs(made).is_some());
        // Beside the old key, a new one would soon be forgotten, and the old one trusted.
        if goes_beside && !made.is_reprint {
            return Err(msg!("needs-own-folder", path = folder.as_path()).into());
        }

        let mut warnings = Problems::default();
        let mut files: Vec<(String, &[u8])> = Vec::new();
        for made in &made.files {
            let name = match made.name().rsplit_once('.') {
                Some((stem, ending)) if goes_beside => format!("{stem}-{}.{ending}", self.whose()),
                _ => made.name(),
            };

            // Nor does anything take the place of marks that have been typed in.
            let path = folder.join(&name);
            let holds_marks = |old: Vec<u8>| old != made.bytes && made.file.may_hold_marks(&old);
            if fs::read(&path).is_ok_and(holds_marks) {
                warnings.add(Problem::warning(msg!(
                    "old-mark-book",
                    file = path.as_path()
                )));
            } else {
                files.push((name, &made.bytes));
            }
        }
        write_folder(&folder, &files, self.force)?;

        if self.only.is_empty() {
            warnings.extend(
                leftovers(&folder, made)
                    .iter()
                    .map(|path| Problem::warning(msg!("old-file", file = path.as_path()))),
            );
        }
        terminal.report(&warnings);
        Ok(files.iter().map(|(name, _)| folder.join(name)).collect())
    }

    fn whose(&self) -> String {
        short_slug(&self.only.join(" "))
    }

    fn new_folder(&self, made: &MadeSet) -> PathBuf {
        let (title, seed) = (short_slug(&made.title), short_slug(made.set.plan.seed()));
        let name = slug(&format!("{title} {seed} {}", self.whose()), "sheets");

        let numbered = (2..).map(|number: usize| format!("{name}-{number}"));
        let mut paths = [name.clone()]
            .into_iter()
            .chain(numbered)
            .map(PathBuf::from);
        paths.find(|path| !path.exists()).unwrap_or_default()
    }
}

fn short_slug(text: &str) -> String {
    slug(text, "").chars().take(60).collect()
}

/// The files of an earlier set that this one does not have, and that could be taken for its own.
fn leftovers(folder: &Path, made: &MadeSet) -> Vec<PathBuf> {
    let mut paths = Vec::from(SetFile::SINGLE.map(|file| folder.join(file.name())));
    for volume in (2..).take_while(|&volume| folder.join(SetFile::Key.name_in(volume)).exists()) {
        paths.extend(SetFile::IN_VOLUMES.map(|file| folder.join(file.name_in(volume))));
    }
    for name in [SetFile::OWN_SHEETS, SetFile::OWN_ANSWERS] {
        let entries = fs::read_dir(folder.join(name)).into_iter().flatten();
        paths.extend(entries.flatten().map(|entry| entry.path()));
    }

    let own: Vec<PathBuf> = (made.files.iter())
        .map(|made| folder.join(made.name()))
        .collect();
    paths.retain(|path| path.exists() && !own.contains(path));
    paths.sort();
    paths
}
