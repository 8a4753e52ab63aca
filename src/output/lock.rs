//! Builds into one folder take turns, or the teachers' keys could end up in the pupils' site.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::manifest::digest;

/// The system lets go of it when the program ends, however it ends.
pub(super) struct FolderLock {
    _file: File,
}

impl FolderLock {
    /// The file is kept with the temporary ones, since the folder may not exist, and is published.
    pub fn wait_for(folder: &Path) -> io::Result<Self> {
        let name = digest(real_path(folder)?.as_os_str().as_encoded_bytes());
        let path = std::env::temp_dir().join(format!("wythoff-{name}.lock"));

        // It may be another user's, and need only be readable.
        let file = File::create_new(&path).or_else(|_| File::open(&path))?;
        file.lock()?;
        Ok(Self { _file: file })
    }
}

/// The same however it is spelled, and whether or not it exists yet.
pub(super) fn real_path(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    match (path.canonicalize(), path.parent(), path.file_name()) {
        (Err(_), Some(parent), Some(name)) => Ok(real_path(parent)?.join(name)),
        (real, _, _) => real,
    }
}
