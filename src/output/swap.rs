//! Changing many files, all or none.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::renaming::rename;
use crate::problem::Problem;

/// The old files all leave before any new one comes, so that not even a killed run leaves new
/// sheets beside an old key.
pub(super) struct Swap {
    /// Where the old files wait, in case they must go back.
    aside: PathBuf,
    leaving: Vec<Move>,
    arriving: Vec<Move>,
}

struct Move {
    from: PathBuf,
    to: PathBuf,
}

impl Swap {
    /// The folder `aside` must be on the same disk as the files. The caller deletes it.
    pub fn new(aside: PathBuf) -> Self {
        Self {
            aside,
            leaving: Vec::new(),
            arriving: Vec::new(),
        }
    }

    pub fn remove(&mut self, path: PathBuf) {
        let to = self.aside.join(self.leaving.len().to_string());
        self.leaving.push(Move { from: path, to });
    }

    /// Puts a staged file in its place, instead of any that is there.
    pub fn place(&mut self, staged: PathBuf, path: PathBuf) {
        if fs::symlink_metadata(&path).is_ok_and(|found| !found.is_dir()) {
            self.remove(path.clone());
        }
        self.arriving.push(Move {
            from: staged,
            to: path,
        });
    }

    /// The error names the file that could not be changed.
    pub fn run(&self) -> Result<(), Problem> {
        // Where case is ignored, two of the names may be one file, which has gone by the second.
        let leaving = self
            .leaving
            .iter()
            .filter(|step| fs::symlink_metadata(&step.from).is_ok());
        let leaving = leaving.map(|step| (step, &step.from));
        let arriving = self.arriving.iter().map(|step| (step, &step.to));

        let mut done: Vec<&Move> = Vec::new();
        for (step, place) in leaving.chain(arriving) {
            if let Err(error) = move_making_folders(&step.from, &step.to) {
                for step in done.iter().rev() {
                    rename(&step.to, &step.from).ok();
                }
                return Err(Problem::writing(place, error));
            }
            done.push(step);
        }
        Ok(())
    }
}

fn move_making_folders(from: &Path, to: &Path) -> io::Result<()> {
    match (rename(from, to), to.parent()) {
        (Err(error), Some(folder)) if error.kind() == io::ErrorKind::NotFound => {
            fs::create_dir_all(folder)?;
            rename(from, to)
        }
        (result, _) => result,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_may_be_asked_to_leave_twice() {
        let folder = tempfile::tempdir().unwrap();
        let [staged, path] = ["new", "notes.pdf"].map(|name| folder.path().join(name));
        fs::write(&staged, "new").unwrap();
        fs::write(&path, "old").unwrap();

        let mut swap = Swap::new(folder.path().join("aside"));
        swap.remove(path.clone());
        swap.place(staged, path.clone());
        assert!(swap.run().is_ok());
        assert_eq!(fs::read_to_string(path).unwrap(), "new");
    }
}
