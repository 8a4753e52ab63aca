//! Listing a folder, without ever leaving it.

use std::collections::BTreeMap;
use std::fs::{self, DirEntry};
use std::io;
use std::path::{Path, PathBuf};

use super::paths::{composed, is_underscored_index, lesson_stem};
use crate::output::{MANIFEST, STAGING};
use crate::problem::{Problem, Problems, msg};

const DEEPEST: usize = 16;

/// Every file, by its path from the folder: composed, with slashes. The value is that path as the
/// disk spells it.
pub type Listing = BTreeMap<String, String>;

/// Editors', tools' and systems' own files, and what a killed build leaves.
fn is_litter(name: &str) -> bool {
    const NAMES: [&str; 6] = [
        ".git",
        ".DS_Store",
        "__MACOSX",
        "Thumbs.db",
        "ehthumbs.db",
        "desktop.ini",
    ];

    name.starts_with(".#")
        || name.starts_with("._")
        || name.starts_with(".~lock.")
        || name.starts_with("~$")
        || name.ends_with('~')
        || name.contains(STAGING)
        || NAMES.iter().any(|litter| name.eq_ignore_ascii_case(litter))
}

/// Static files may need odd names, such as `.nojekyll`.
fn is_skipped(name: &str, is_static: bool) -> bool {
    let is_odd = name.starts_with(['.', '_', '#']) || name == "node_modules";
    is_litter(name) || (is_odd && !is_static && !is_underscored_index(name))
}

/// Whether Jekyll would publish the lessons in a folder that we skip.
fn is_collection(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let is_lesson = |entry: DirEntry| lesson_stem(&entry.file_name().to_string_lossy()).is_some();

    name.starts_with('_')
        && !["_drafts", "_includes", "_layouts", "_site"].contains(&&*name)
        && folder.with_file_name("_config.yml").exists()
        && entries_of(folder).is_ok_and(|entries| entries.into_iter().any(is_lesson))
}

/// Whether a folder was written by a build, or by a tool that marks its folders as caches.
fn is_output(folder: &Path) -> bool {
    [MANIFEST, STAGING, "CACHEDIR.TAG"]
        .iter()
        .any(|sign| folder.join(sign).exists())
}

/// Whether a change at a path, within the folder `root`, can change the site.
pub fn is_source(root: &Path, path: &Path) -> bool {
    let is_static = path.starts_with(root.join("static"));
    let has_skipped_name = |inner: &Path| {
        let name = inner.file_name();
        name.is_some_and(|name| is_skipped(&name.to_string_lossy(), is_static))
    };

    let mut below_root = path.ancestors().take_while(|inner| *inner != root);
    path != root && !below_root.any(|inner| is_output(inner) || has_skipped_name(inner))
}

pub fn scan(folder: &Path, problems: &mut Problems) -> Result<Listing, Problem> {
    let root = match folder.canonicalize() {
        Ok(root) if root.is_dir() => root,
        Ok(_) => return Err(msg!("file-for-folder", file = folder).into()),
        Err(_) => return Err(msg!("no-folder", folder = folder).into()),
    };
    let mut scan = FolderScan {
        root,
        listing: Listing::new(),
        pending: vec![String::new()],
    };

    while let Some(prefix) = scan.pending.pop() {
        let entries = problems.keep(entries_of(&folder.join(&prefix)));
        for entry in entries.unwrap_or_default() {
            problems.keep(scan.visit(&entry, &prefix));
        }
    }
    Ok(scan.listing)
}

fn entries_of(folder: &Path) -> Result<Vec<DirEntry>, Problem> {
    fs::read_dir(folder)
        .and_then(|entries| entries.collect::<io::Result<Vec<DirEntry>>>())
        .map_err(|error| Problem::reading(folder, error))
}

struct FolderScan {
    root: PathBuf,
    listing: Listing,
    /// The folders still to list, each as what the paths in it start with.
    pending: Vec<String>,
}

impl FolderScan {
    /// Lists a file or queues a folder, or says why it cannot.
    fn visit(&mut self, entry: &DirEntry, prefix: &str) -> Result<(), Problem> {
        let name = entry.file_name();
        let Some(name) = name.to_str() else {
            let message = msg!("skipped-name", file = entry.path().as_path());
            return Err(Problem::warning(message));
        };
        if is_skipped(name, prefix.starts_with("static/")) {
            if is_collection(&entry.path()) {
                let message = msg!("skipped-folder", folder = entry.path().as_path());
                return Err(Problem::warning(message));
            }
            return Ok(());
        }

        let relative = format!("{prefix}{name}");
        let kind = entry
            .file_type()
            .map_err(|error| Problem::reading(&entry.path(), error))?;
        if kind.is_file() || (kind.is_symlink() && self.leads_to_own_file(&entry.path())) {
            self.listing.insert(composed(relative.clone()), relative);
            return Ok(());
        }

        let path = entry.path();
        if !kind.is_dir() {
            let message = msg!("skipped-link", file = path.as_path());
            return Err(Problem::warning(message));
        }
        if prefix.matches('/').count() >= DEEPEST {
            return Err(msg!("limit-folders", folder = path.as_path(), limit = DEEPEST).into());
        }

        if !is_output(&path) {
            self.pending.push(relative + "/");
        }
        Ok(())
    }

    fn leads_to_own_file(&self, link: &Path) -> bool {
        link.canonicalize()
            .is_ok_and(|target| target.starts_with(&self.root) && target.is_file())
    }
}
