//! The folder that a site is built into.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fs, io};

use super::files::{STAGING, move_making_folders, replace_file};
use super::lock::FolderLock;
use super::manifest::{MANIFEST, Manifest, digest};
use super::salvage::salvage;
use crate::problem::{Problem, Problems, msg};

/// Takes a finished file's route and bytes.
pub type Put<'a> = dyn Fn(&str, &[u8]) -> Result<(), Problem> + Sync + 'a;

/// Refuses an output folder that is the sources, or holds any of the lessons or the files that they
/// use, which later builds would then skip.
pub fn check_apart<'a>(
    sources: &Path,
    mut used: impl Iterator<Item = &'a str>,
    out: &Path,
) -> Result<(), Problem> {
    if let Ok(real_sources) = sources.canonicalize()
        && let Ok(real_out) = out.canonicalize()
        && used.any(|path| real_sources.join(path).starts_with(&real_out))
    {
        return Err(msg!("out-holds-sources", out = out, sources = sources).into());
    }
    Ok(())
}

/// A folder that is being written.
pub struct SiteFolder {
    folder: PathBuf,
    staging: PathBuf,
    /// Whether the folder is new, so that the staging folder can become it in one move.
    fresh: bool,
    old: Manifest,
    /// Files that were there with no manifest to account for them, and that may hold answers.
    unknown: Vec<String>,
    written: Mutex<Vec<WrittenFile>>,
    inputs: Mutex<BTreeMap<String, String>>,
    _lock: FolderLock,
}

struct WrittenFile {
    route: String,
    digest: String,
    /// Whether it was staged rather than found unchanged.
    staged: bool,
}

impl SiteFolder {
    /// Fails, unless forced, if one of the routes is taken by a file that an earlier run did not
    /// write.
    pub fn begin(folder: &Path, routes: &[String], force: bool) -> Result<Self, Problems> {
        let lock = FolderLock::wait_for(folder).map_err(|error| Problem::writing(folder, error))?;
        let fresh = fs::symlink_metadata(folder).is_err();
        if !fresh && !folder.is_dir() {
            return Err(msg!("not-a-folder", path = folder).into());
        }

        let mut old = match Manifest::read(folder) {
            Ok(manifest) => manifest,
            Err(_) if force => Manifest::default(),
            Err(problem) => return Err(problem.into()),
        };

        let mut unknown = Vec::new();
        if force && old.files.is_empty() {
            (old, unknown) = salvage(folder);
        }

        let subfolders: BTreeSet<&str> = routes
            .iter()
            .filter_map(|route| Some(route.rsplit_once('/')?.0))
            .collect();
        if !fresh {
            let mut obstacles = taken_routes(folder, routes, &old, force);
            obstacles.add(linked_subfolders(folder, &subfolders));
            obstacles.check()?;
        }

        let begun = Self {
            folder: folder.to_owned(),
            staging: clear_staging(folder, fresh),
            fresh,
            old,
            unknown,
            written: Mutex::default(),
            inputs: Mutex::default(),
            _lock: lock,
        };
        for subfolder in subfolders.into_iter().chain([""]) {
            fs::create_dir_all(begun.staging.join(subfolder))
                .map_err(|error| begun.failure(error))?;
        }
        Ok(begun)
    }

    pub fn put(&self, route: &str, bytes: &[u8]) -> Result<(), Problem> {
        let digest = digest(bytes);

        // Leaving an unchanged file alone keeps its date, so that only what changed is uploaded.
        let unchanged =
            self.old.files.get(route) == Some(&digest) && self.old.vouches(&self.folder, route);
        if !unchanged {
            fs::write(self.staging.join(route), bytes)
                .map_err(|error| Problem::writing(&self.folder.join(route), error))?;
        }

        let file = WrittenFile {
            route: route.to_owned(),
            digest,
            staged: !unchanged,
        };
        self.written.lock().expect("no writer panics").push(file);
        Ok(())
    }

    /// Leaves these files as they are, if they were all made from these inputs and are still whole.
    pub fn keep(&self, routes: &[String], inputs: &str) -> bool {
        // One with two digests was being replaced when a build was killed, and may be either.
        let is_current = |route: &String| {
            self.old.inputs.get(route).is_some_and(|old| old == inputs)
                && self.old.vouches(&self.folder, route)
                && !self.old.files[route].contains(' ')
        };
        if !routes.iter().all(is_current) {
            return false;
        }

        let kept = routes.iter().map(|route| WrittenFile {
            route: route.clone(),
            digest: self.old.files[route].clone(),
            staged: false,
        });
        self.written.lock().expect("no writer panics").extend(kept);
        true
    }

    /// For the next build's [`SiteFolder::keep`].
    pub fn note_inputs(&self, routes: &[String], inputs: &str) {
        let entries = routes
            .iter()
            .map(|route| (route.clone(), inputs.to_owned()));
        self.inputs
            .lock()
            .expect("no writer panics")
            .extend(entries);
    }

    /// Moves the files into place, and deletes those of earlier runs that are no longer made and
    /// were not edited. Returns a warning for each that was edited: it may hold answers that the
    /// new edition must not.
    pub fn commit(self) -> Result<Problems, Problem> {
        let written = std::mem::take(&mut *self.written.lock().expect("no writer panics"));
        let entries = written
            .iter()
            .map(|file| (file.route.clone(), file.digest.clone()));
        let mut manifest = Manifest::new(entries.collect());
        manifest.inputs = std::mem::take(&mut *self.inputs.lock().expect("no writer panics"));

        if self.fresh {
            self.move_whole(&manifest)
                .map_err(|error| self.failure(error))?;
            return Ok(Problems::default());
        }

        let mut widened = self.old.clone();
        for file in written.iter().filter(|file| file.staged) {
            widened.widen(&file.route, &file.digest);
        }
        self.save(&widened)?;

        let mut warnings = self.clear_leftovers(&mut manifest)?;
        let mut unknown = self.unknown.clone();
        unknown.retain(|route| !manifest.files.contains_key(route));
        if !unknown.is_empty() {
            let message = msg!(
                "unknown-leftovers",
                folder = self.folder.as_path(),
                files = unknown
            );
            warnings.add(Problem::warning(message));
        }

        for file in written.iter().filter(|file| file.staged) {
            self.move_file(&file.route)
                .map_err(|error| self.failure(error))?;
        }

        self.save(&manifest)?;
        Ok(warnings)
    }

    fn move_whole(&self, manifest: &Manifest) -> io::Result<()> {
        fs::write(self.staging.join(MANIFEST), manifest.bytes())?;
        fs::rename(&self.staging, &self.folder)
    }

    fn move_file(&self, route: &str) -> io::Result<()> {
        let from = self.staging.join(route);
        let to = self.folder.join(route);
        fs::rename(&from, &to).or_else(|_| move_making_folders(&from, &to))
    }

    fn save(&self, manifest: &Manifest) -> Result<(), Problem> {
        replace_file(&self.folder.join(MANIFEST), &manifest.bytes())
    }

    /// Deletes the files that the new manifest lacks. One that was edited is added to it instead,
    /// with a warning.
    fn clear_leftovers(&self, manifest: &mut Manifest) -> Result<Problems, Problem> {
        let (unedited, edited): (Vec<&String>, Vec<&String>) = self
            .old
            .files
            .keys()
            .filter(|route| !manifest.files.contains_key(*route))
            .filter(|route| !behind_link(&self.folder, route) && self.folder.join(route).is_file())
            .partition(|route| self.old.vouches(&self.folder, route));

        for route in unedited {
            self.delete(route).map_err(|error| self.failure(error))?;
        }

        let mut warnings = Problems::default();
        for route in edited {
            manifest
                .files
                .insert(route.clone(), self.old.files[route].clone());

            let path = self.folder.join(route);
            warnings.add(Problem::warning(msg!(
                "edited-leftover",
                file = path.as_path()
            )));
        }
        Ok(warnings)
    }

    /// Deletes a file, and the folders that it leaves empty.
    fn delete(&self, route: &str) -> io::Result<()> {
        fs::remove_file(self.folder.join(route))?;

        // Only an empty folder can be removed, so this stops at the first that is in use.
        for subfolder in folders_above(route) {
            if fs::remove_dir(self.folder.join(subfolder)).is_err() {
                break;
            }
        }
        Ok(())
    }

    fn failure(&self, error: io::Error) -> Problem {
        Problem::writing(&self.folder, error)
    }
}

impl Drop for SiteFolder {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.staging).ok();
    }
}

/// Deletes what a killed run left, and says where to stage. That is beside the folder if files can
/// be moved from there, so that a killed run leaves no answer in a pupils' site.
fn clear_staging(folder: &Path, fresh: bool) -> PathBuf {
    let inside = folder.join(STAGING);
    fs::remove_dir_all(&inside).ok();

    let Some(name) = folder.file_name() else {
        return inside;
    };
    let beside = folder.with_file_name(format!(".{}{STAGING}", name.to_string_lossy()));
    fs::remove_dir_all(&beside).ok();
    if fresh {
        return beside;
    }

    let can_move = fs::create_dir(&beside).is_ok() && fs::rename(&beside, &inside).is_ok();
    for tried in [&beside, &inside] {
        fs::remove_dir(tried).ok();
    }
    if can_move { beside } else { inside }
}

fn taken_routes(folder: &Path, routes: &[String], old: &Manifest, force: bool) -> Problems {
    let mut problems = Problems::default();
    for route in routes {
        let path = folder.join(route);
        match fs::symlink_metadata(&path) {
            Ok(metadata) if metadata.is_dir() => {
                problems.add(msg!("in-the-way", path = path.as_path()));
            }
            Ok(_) if !force && !old.files.contains_key(route) => {
                problems.add(msg!("not-ours", path = path.as_path()));
            }
            Err(error) if error.kind() == io::ErrorKind::NotADirectory => {
                problems.add(msg!("in-the-way", path = path.as_path()));
            }
            _ => {}
        }
    }
    problems
}

fn linked_subfolders(folder: &Path, subfolders: &BTreeSet<&str>) -> Problems {
    let mut problems = Problems::default();
    for subfolder in subfolders {
        let any_route_inside = format!("{subfolder}/-");
        if behind_link(folder, &any_route_inside) {
            problems.add(msg!("in-the-way", path = folder.join(subfolder).as_path()));
        }
    }
    problems
}

/// Whether the way to a route goes through a link, which could lead anywhere.
fn behind_link(folder: &Path, route: &str) -> bool {
    folders_above(route).any(|above| folder.join(above).is_symlink())
}

/// The folders that a route is in, the innermost first.
fn folders_above(route: &str) -> impl Iterator<Item = &Path> {
    Path::new(route)
        .ancestors()
        .skip(1)
        .filter(|above| !above.as_os_str().is_empty())
}
