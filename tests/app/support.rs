//! A scratch folder in which to run the program.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

use crate::pdf::Pdf;

pub struct Scratch(tempfile::TempDir);

/// Splits a line as a shell would, knowing only quotes.
pub fn words(line: &str) -> Vec<String> {
    let pieces = line.split('"').enumerate().flat_map(|(at, piece)| {
        if at % 2 == 1 {
            vec![piece]
        } else {
            piece.split_whitespace().collect()
        }
    });
    pieces.map(str::to_owned).collect()
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Every file below a folder, by its path from there.
pub fn files_in(root: &Path) -> BTreeMap<String, Vec<u8>> {
    let (mut files, mut pending) = (BTreeMap::new(), vec![root.to_owned()]);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(
                fs::read_dir(path)
                    .unwrap()
                    .map(|entry| entry.unwrap().path()),
            );
        } else {
            files.insert(
                path.strip_prefix(root)
                    .unwrap()
                    .to_str()
                    .unwrap()
                    .replace('\\', "/"),
                fs::read(path).unwrap(),
            );
        }
    }
    files
}

#[track_caller]
pub fn assert_has(text: &str, wanted: &[&str]) {
    for piece in wanted {
        assert!(text.contains(piece), "`{piece}` is not in:\n{text}");
    }
}

#[track_caller]
pub fn assert_lacks(text: &str, unwanted: &[&str]) {
    for piece in unwanted {
        assert!(!text.contains(piece), "`{piece}` is in:\n{text}");
    }
}

/// What a lesson becomes, on one line and without its frame, and the warnings of its build.
#[track_caller]
pub fn body_of(lesson: &str, edition: &str) -> (String, String) {
    let scratch = Scratch::lessons(&[("a.md", lesson), ("static/assets/preview.png", "")]);
    let (_, warnings) = scratch.run(&format!("build --edition {edition}"), 0);

    let html = scratch.read("public/a.html").replace('\n', "");
    let (_, main) = html.split_once("<main").unwrap();
    let (body, _) = main.split_once("<nav").unwrap();
    (body.to_owned(), warnings)
}

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With these files in `content/`.
    pub fn lessons(files: &[(&str, &str)]) -> Self {
        let scratch = Self::new();
        files
            .iter()
            .for_each(|(name, text)| scratch.write(&format!("content/{name}"), text));
        scratch
    }

    /// With a copy of a folder of the repository.
    pub fn copy_of(folder: &str) -> Self {
        let scratch = Self::new();
        for (name, bytes) in files_in(&repository().join(folder)) {
            scratch.write(&name, bytes);
        }
        scratch
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn pdf(&self, name: &str) -> Pdf {
        Pdf::read(fs::read(self.path(name)).unwrap())
    }

    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        files_in(&self.path(folder))
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wythoff"));
        command.args(words(line)).current_dir(self.path(""));
        command
    }

    /// Standard output and standard error of a run that must end with this status.
    #[track_caller]
    pub fn run(&self, line: &str, status: i32) -> (String, String) {
        let Output {
            status: found,
            stdout,
            stderr,
        } = self.command(line).output().unwrap();
        let (stdout, stderr) = (
            String::from_utf8(stdout).unwrap(),
            String::from_utf8(stderr).unwrap(),
        );
        assert!(
            found.code() == Some(status) && !stderr.contains("panicked"),
            "`{line}` ended with {found}:\n{stderr}"
        );
        (stdout, without_progress(&stderr))
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        self.run(line, 0).0
    }

    #[track_caller]
    pub fn fails(&self, line: &str) -> String {
        self.run(line, 1).1
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{line} --json"))).unwrap()
    }
}

/// Lines such as "Building 3/9" only show on a slow or busy machine.
fn without_progress(stderr: &str) -> String {
    let is_progress = |line: &str| {
        let (label, count) = line.trim_end().rsplit_once(' ').unwrap_or_default();
        let (done, total) = count.split_once('/').unwrap_or_default();
        label.starts_with(char::is_uppercase)
            && done.parse::<u64>().is_ok()
            && total.parse::<u64>().is_ok()
    };
    stderr
        .split_inclusive('\n')
        .filter(|line| !is_progress(line))
        .collect()
}
