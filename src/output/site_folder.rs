//! The folder that a site is built into.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fs, io};

use super::files::STAGING;
use super::interruption::{delete_if_interrupted, delete_staging, uninterrupted};
use super::lock::FolderLock;
use super::manifest::{MANIFEST, Manifest, digest};
use super::obstacles::{behind_link, folders_above, linked_subfolders, taken_routes};
use super::renaming::rename;
use super::salvage::salvage;
use super::swap::Swap;
use crate::document::Edition;
use crate::problem::{Problem, Problems, msg};

/// Takes a finished file's route and bytes.
pub type Put<'a> = dyn Fn(&str, &[u8]) -> Result<(), Problem> + Sync + 'a;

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
        uninterrupted(|| begun.make_staging(subfolders)).map_err(|error| begun.failure(error))?;
        Ok(begun)
    }

    /// Fails with each file that the site must not hold, and that is not ours to delete. Any file of a
    /// teachers' edition may have answers in it.
    pub fn check_no_secret_stays(
        &self,
        routes: &[String],
        withheld: &HashSet<String>,
        edition: Edition,
    ) -> Result<(), Problems> {
        if self.fresh {
            return Ok(());
        }

        let mut suspects: BTreeSet<&String> = withheld.iter().collect();
        if edition == Edition::Pupil && !self.old.for_pupils {
            suspects.extend(self.old.files.keys());
        }
        for route in routes {
            suspects.remove(route);
        }

        let mut problems = Problems::default();
        for route in suspects {
            let file = self.folder.join(route);
            if file.is_file() && !self.old.vouches(&self.folder, route) {
                problems.add(msg!("secret-leftover", file = file.as_path()));
            }
        }
        problems.check()
    }

    fn make_staging(&self, subfolders: BTreeSet<&str>) -> io::Result<()> {
        delete_if_interrupted(&self.staging);
        for subfolder in subfolders.into_iter().chain([""]) {
            fs::create_dir_all(self.staging.join(subfolder))?;
        }
        Ok(())
    }

    pub fn put(&self, route: &str, bytes: &[u8]) -> Result<(), Problem> {
        let digest = digest(bytes);

        // Leaving an unchanged file alone keeps its date, so that only what changed is uploaded.
        let unchanged =
            self.old.files.get(route) == Some(&digest) && self.old.vouches(&self.folder, route);
        if !unchanged {
            uninterrupted(|| fs::write(self.staging.join(route), bytes))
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
    /// were not edited. Returns warnings about what may hold answers that the folder should not.
    pub fn commit(self, edition: Edition) -> Result<Problems, Problem> {
        let written = std::mem::take(&mut *self.written.lock().expect("no writer panics"));
        let entries = written
            .iter()
            .map(|file| (file.route.clone(), file.digest.clone()));
        let mut manifest = Manifest::new(entries.collect());
        manifest.inputs = std::mem::take(&mut *self.inputs.lock().expect("no writer panics"));
        manifest.for_pupils = edition == Edition::Pupil;

        if self.fresh {
            uninterrupted(|| self.move_whole(&manifest)).map_err(|error| self.failure(error))?;
            return Ok(Problems::default());
        }

        let (unedited, edited) = self.leftovers(&manifest);
        let warnings = self.warnings(&manifest, &edited);
        // They stay listed, so that every build warns of them.
        for route in edited {
            manifest
                .files
                .insert(route.clone(), self.old.files[route].clone());
        }

        let staged: Vec<&WrittenFile> = written.iter().filter(|file| file.staged).collect();
        uninterrupted(|| self.swap(&unedited, &staged, &manifest))?;
        Ok(warnings)
    }

    fn move_whole(&self, manifest: &Manifest) -> io::Result<()> {
        fs::write(self.staging.join(MANIFEST), manifest.bytes())?;
        rename(&self.staging, &self.folder)
    }

    /// The files of earlier builds that the new manifest lacks: those that are as they were
    /// written, and those that were edited.
    fn leftovers(&self, manifest: &Manifest) -> (Vec<&String>, Vec<&String>) {
        self.old
            .files
            .keys()
            .filter(|route| !manifest.files.contains_key(*route))
            .filter(|route| !behind_link(&self.folder, route) && self.folder.join(route).is_file())
            .partition(|route| self.old.vouches(&self.folder, route))
    }

    fn warnings(&self, manifest: &Manifest, edited: &[&String]) -> Problems {
        let folder = self.folder.as_path();
        let mut messages = Vec::new();
        if self.old.for_pupils && !manifest.for_pupils {
            messages.push(msg!("no-longer-for-pupils", folder = folder));
        }
        for route in edited {
            messages.push(msg!("edited-leftover", file = folder.join(route).as_path()));
        }

        let mut unknown = self.unknown.clone();
        unknown.retain(|route| !manifest.files.contains_key(route));
        if !unknown.is_empty() {
            messages.push(msg!("unknown-leftovers", folder = folder, files = unknown));
        }
        messages.into_iter().map(Problem::warning).collect()
    }

    fn swap(
        &self,
        leftovers: &[&String],
        staged: &[&WrittenFile],
        manifest: &Manifest,
    ) -> Result<(), Problem> {
        let mut swap = Swap::new(self.staging.join(STAGING));
        for route in leftovers {
            swap.remove(self.folder.join(route));
        }

        let mut widened = self.old.clone();
        for WrittenFile { route, digest, .. } in staged {
            swap.place(self.staging.join(route), self.folder.join(route));
            widened.widen(route, digest);
        }

        let before = fs::read(self.folder.join(MANIFEST));
        self.save_manifest(&widened.bytes())?;
        if let Err(problem) = swap.run() {
            self.delete_empty_folders(staged.iter().map(|file| &file.route));
            match before {
                Ok(bytes) => drop(self.save_manifest(&bytes)),
                Err(_) => drop(fs::remove_file(self.folder.join(MANIFEST))),
            }
            return Err(problem);
        }

        self.delete_empty_folders(leftovers.iter().copied());
        self.save_manifest(&manifest.bytes())
    }

    fn save_manifest(&self, bytes: &[u8]) -> Result<(), Problem> {
        let (staged, path) = (self.staging.join(MANIFEST), self.folder.join(MANIFEST));
        fs::write(&staged, bytes)
            .and_then(|()| rename(&staged, &path))
            .map_err(|error| Problem::writing(&path, error))
    }

    /// Those that these routes were in.
    fn delete_empty_folders<'a>(&self, routes: impl Iterator<Item = &'a String>) {
        for route in routes {
            // Only an empty folder can be removed, so this stops at the first that is in use.
            for subfolder in folders_above(route) {
                if fs::remove_dir(self.folder.join(subfolder)).is_err() {
                    break;
                }
            }
        }
    }

    fn failure(&self, error: io::Error) -> Problem {
        Problem::writing(&self.folder, error)
    }
}

impl Drop for SiteFolder {
    fn drop(&mut self) {
        delete_staging(&self.staging);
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
