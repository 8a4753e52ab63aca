//! Ctrl-C waits for the files that are being moved, and takes the staged ones away: they may hold
//! answers.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once, RwLock};

/// What a shell reports for a program that Ctrl-C has stopped.
const INTERRUPTED: i32 = 130;

/// Writers share it, and an interruption takes it for good.
static GATE: RwLock<()> = RwLock::new(());
static STAGING_FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Does work that an interruption must wait for. Calls must not be nested.
pub(super) fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    static HANDLER: Once = Once::new();
    // Without it, Ctrl-C is like a kill, which the next run recovers from.
    HANDLER.call_once(|| drop(ctrlc::set_handler(stop)));

    let _open = GATE.read();
    work()
}

pub(super) fn delete_if_interrupted(folder: &Path) {
    let mut folders = STAGING_FOLDERS.lock().expect("no writer panics");
    folders.push(folder.to_owned());
}

/// Deletes it now, and leaves its name free for another build.
pub(super) fn delete_staging(folder: &Path) {
    uninterrupted(|| {
        fs::remove_dir_all(folder).ok();
        let mut folders = STAGING_FOLDERS.lock().expect("no writer panics");
        folders.retain(|other| other != folder);
    });
}

fn stop() {
    let _shut = GATE.write();
    for folder in STAGING_FOLDERS.lock().expect("no writer panics").iter() {
        fs::remove_dir_all(folder).ok();
    }
    std::process::exit(INTERRUPTED);
}
