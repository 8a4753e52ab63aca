//! `mark`: from a key and receipts to a mark book, feedback slips and a report.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use itertools::Itertools;

use super::Terminal;
use super::flags::fonts_with;
use super::progress::TerminalHost;
use super::recipe::key_in;
use crate::input::read_bytes;
use crate::locale::{Lang, Languages, Locale};
use crate::maker::{KEY_LIMIT, Maker, MarkedSet, is_pdf, open_key};
use crate::output::write_folder;
use crate::problem::{Problem, Problems, msg};
use crate::worksheets::{HEAP_LIMIT, ReceiptHeap, Set, SetFile, is_hidden, is_untouched_workbook};

/// These follow the name of the mark book.
const FEEDBACK: &str = "-feedback.pdf";
const REPORT: &str = "-report.pdf";

/// Mark homework that was handed in on screen: a mark book, a slip for each pupil, and a report
#[derive(Args)]
#[command(after_help = "Examples:
  wythoff mark week-3/key.pdf receipts.txt
  wythoff mark week-3/key.pdf inbox late.eml --force
  wythoff mark week-3/key.pdf submissions.zip --out 5B.xlsx")]
pub struct MarkCommand {
    /// The key of the set
    #[arg(value_name = "key.pdf")]
    key: PathBuf,
    /// Files or folders with receipts in them: text, email, HTML, documents or zip files. `-` is standard input
    #[arg(required = true)]
    receipts: Vec<PathBuf>,
    /// The mark book, as .xlsx or .csv. The slips and the report go beside it [default: marks.xlsx, beside the key]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace the files of an earlier run, but never a workbook that you have saved or a filled CSV file
    #[arg(long)]
    force: bool,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// A font file for letters that the built-in fonts lack; may be repeated
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
}

impl MarkCommand {
    pub fn run(self, terminal: &Terminal) -> Result<(), Problems> {
        let key = key_in(&self.key);
        let out =
            (self.out.clone()).unwrap_or_else(|| key.with_file_name(SetFile::MarksWorkbook.name()));

        let mut problems = Problems::default();
        let set = problems.keep(open(&key));
        let kind = problems.keep(kind_of_book(&out));
        let fonts = problems.keep(fonts_with(&self.font));
        let mut heap = ReceiptHeap::default();
        for path in &self.receipts {
            problems.keep(gather(path, &mut heap));
        }
        let (Some(set), Some(kind), Some(fonts), false) = (set, kind, fonts, problems.has_error())
        else {
            return Err(problems);
        };

        let maker = Maker {
            locale: &Locale::new(&Lang::default()),
            languages: &Languages::default(),
            fonts: &fonts,
            host: &TerminalHost::new(&terminal.locale),
        };
        let marked = maker.mark(&set, &heap)?;
        terminal.report(&marked.warnings);

        let paths = self.write(&marked, &out, &kind)?;
        if self.json {
            let mut json = serde_json::json!(marked.results);
            json["files"] = paths
                .iter()
                .map(|path| path.display().to_string())
                .collect();
            return terminal.print(json);
        }

        terminal.print(terminal.locale.say_all(&marked.results.attendance()))?;
        let written: usize = marked
            .results
            .pupils
            .iter()
            .map(|pupil| pupil.written.len())
            .sum();
        if written > 0 {
            terminal.result(&msg!("marks-left", count = written))?;
        }
        terminal.result(&msg!(
            "marks-written-to",
            files = paths.iter().map(PathBuf::as_path).collect_vec()
        ))
    }

    /// Returns the paths of the files, the mark book first.
    fn write(
        &self,
        marked: &MarkedSet,
        out: &Path,
        kind: &SetFile,
    ) -> Result<Vec<PathBuf>, Problems> {
        let book = match kind {
            SetFile::MarksCsv => marked.book.csv(&marked.locale),
            _ => marked.book.workbook(&marked.locale),
        };
        let beside = |ending: &str| {
            let stem = out.file_stem().unwrap_or_default().to_string_lossy();
            out.with_file_name(format!("{stem}{ending}"))
        };
        let files = [
            (out.to_owned(), &book),
            (beside(FEEDBACK), &marked.feedback),
            (beside(REPORT), &marked.report),
        ];

        let mut problems = Problems::default();
        for (path, bytes) in &files {
            let Some(old) = fs::read(path).ok().filter(|old| old != *bytes) else {
                continue;
            };
            let is_book = path == out;
            if is_book && !kind.may_hold_marks(&old) {
                continue;
            }
            if is_book && !is_untouched_workbook(&old) {
                problems.add(msg!("marks-typed-in", file = path.as_path()));
            } else if !self.force {
                problems.add(msg!("marks-would-replace", file = path.as_path()));
            }
        }
        problems.check()?;

        let named = files.each_ref().map(|(path, bytes)| {
            (
                path.file_name().unwrap_or_default().to_string_lossy(),
                bytes,
            )
        });
        let folder = out.parent().filter(|folder| !folder.as_os_str().is_empty());
        write_folder(folder.unwrap_or(Path::new(".")), &named, true)?;
        Ok(files.map(|(path, _)| path).into())
    }
}

fn kind_of_book(path: &Path) -> Result<SetFile, Problem> {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    match ending.to_str() {
        Some("xlsx") => Ok(SetFile::MarksWorkbook),
        Some("csv") => Ok(SetFile::MarksCsv),
        _ => Err(msg!("not-a-mark-book", file = path).into()),
    }
}

/// Receipts are often saved in the set's folder.
fn is_the_teachers_own(name: &str) -> bool {
    let is_of_set = SetFile::SINGLE.iter().any(|file| file.name() == name);
    is_of_set || name.ends_with(FEEDBACK) || name.ends_with(REPORT)
}

fn open(key: &Path) -> Result<Set, Problem> {
    let pdf = read_bytes(key, KEY_LIMIT)?;
    if !is_pdf(&pdf) {
        return Err(msg!("key-comes-first", file = key).into());
    }
    open_key(&pdf, &key.display().to_string())
}

/// Adds a file, or all that is in a folder.
fn gather(path: &Path, heap: &mut ReceiptHeap) -> Result<(), Problem> {
    let name = path.display().to_string();
    if name == "-" {
        let mut bytes = Vec::new();
        let read = io::stdin().take(HEAP_LIMIT + 1).read_to_end(&mut bytes);
        read.map_err(|error| Problem::reading(path, error))?;
        return heap.add(&name, &bytes);
    }
    if !path.is_dir() {
        return heap.add(&name, &read_bytes(path, HEAP_LIMIT)?);
    }

    let entries = fs::read_dir(path).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let entries = entries.map_err(|error| Problem::reading(path, error))?;
    for entry in entries.iter().sorted_by_key(|entry| entry.file_name()) {
        // A link to a folder may lead round in a circle.
        let is_linked_folder = entry.path().is_symlink() && entry.path().is_dir();
        let name = entry.file_name().to_string_lossy().into_owned();
        if !is_linked_folder && !is_hidden(&name) && !is_the_teachers_own(&name) {
            gather(&entry.path(), heap)?;
        }
    }
    Ok(())
}
