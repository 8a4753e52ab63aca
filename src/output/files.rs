//! Writing a single file, or a set of files that belong together.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::interruption::uninterrupted;
use super::renaming::rename;
use super::swap::Swap;
use crate::problem::{Problem, Problems, msg};

pub const STAGING: &str = ".wythoff-staging";

/// Writes one file whole, or leaves it as it was.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    if path.is_dir() {
        return Err(msg!("not-a-file", path = path).into());
    }
    uninterrupted(|| write_and_rename(path, bytes)).map_err(|error| Problem::writing(path, error))
}

fn write_and_rename(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;

    // Made as any file is, so that it gets the usual permissions rather than a temporary file's.
    let mut file = tempfile::Builder::new()
        .prefix(".wythoff-")
        .make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(bytes)?;
    rename(&file.into_temp_path(), path)
}

/// Fails if nothing could be written in a folder, so that slow work need not be done first.
pub fn check_writable(folder: &Path) -> Result<(), Problem> {
    let nearest = folder.ancestors().find(|above| above.exists());
    let nearest = nearest.unwrap_or(Path::new("."));
    if !nearest.is_dir() {
        return Err(msg!("not-a-folder", path = nearest).into());
    }
    tempfile::tempfile_in(nearest).map_err(|error| Problem::writing(folder, error))?;
    Ok(())
}

/// Why a set of files was not written.
pub enum FileSetError {
    /// Nothing is wrong but that different files have some of the names.
    Taken(Problems),
    Failed(Problems),
}

impl From<FileSetError> for Problems {
    fn from(error: FileSetError) -> Self {
        match error {
            FileSetError::Taken(problems) | FileSetError::Failed(problems) => problems,
        }
    }
}

struct NewFile<'a> {
    path: PathBuf,
    bytes: &'a [u8],
}

impl NewFile<'_> {
    fn would_replace_another(&self) -> bool {
        fs::symlink_metadata(&self.path).is_ok()
            && !fs::read(&self.path).is_ok_and(|old| old == self.bytes)
    }
}

/// Writes files that belong together, such as sheets and their key, all or none.
///
/// Unless forced, it replaces no file by a different one, not even its own: the sheets may be
/// photocopied already.
pub fn write_folder(
    folder: &Path,
    files: &[(impl AsRef<str>, impl AsRef<[u8]>)],
    force: bool,
) -> Result<(), FileSetError> {
    let files: Vec<NewFile<'_>> = files
        .iter()
        .map(|(name, bytes)| NewFile {
            path: folder.join(name.as_ref()),
            bytes: bytes.as_ref(),
        })
        .collect();

    if folder.is_file() {
        return Err(FileSetError::Failed(
            msg!("not-a-folder", path = folder).into(),
        ));
    }
    check_free(&files, force)?;
    uninterrupted(|| stage_and_move(folder, &files))
        .map_err(|problem| FileSetError::Failed(problem.into()))
}

fn check_free(files: &[NewFile<'_>], force: bool) -> Result<(), FileSetError> {
    let mut problems = Problems::default();
    let mut folder_in_the_way = false;
    for file in files {
        let path = file.path.as_path();
        if path.is_dir() {
            problems.add(msg!("in-the-way", path = path));
            folder_in_the_way = true;
        } else if !force && file.would_replace_another() {
            problems.add(msg!("would-replace", path = path));
        }
    }

    if folder_in_the_way {
        return Err(FileSetError::Failed(problems));
    }
    problems.check().map_err(FileSetError::Taken)
}

fn stage_and_move(folder: &Path, files: &[NewFile<'_>]) -> Result<(), Problem> {
    let staging = fs::create_dir_all(folder)
        .and_then(|()| tempfile::Builder::new().prefix(STAGING).tempdir_in(folder))
        .map_err(|error| Problem::writing(folder, error))?;

    let mut swap = Swap::new(staging.path().join("old"));
    for (index, file) in files.iter().enumerate() {
        let staged = staging.path().join(index.to_string());
        fs::write(&staged, file.bytes).map_err(|error| Problem::writing(&file.path, error))?;
        swap.place(staged, file.path.clone());
    }
    swap.run()
}
