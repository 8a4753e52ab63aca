//! `sheet`.

use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::flags::{self, PaperFlags, PuzzleFlags, on};
use super::progress::TerminalHost;
use super::{Terminal, recipe};
use crate::input::{Fields, read_bytes, slug};
use crate::locale::{Lang, Languages, Locale};
use crate::maker::{MadeSet, Maker, SetRequest};
use crate::output::write_folder;
use crate::print::Fonts;
use crate::problem::{Problem, Problems, msg};
use crate::worksheets::{
    CLASS_FILE_LIMIT, ClassList, Plan, Pupil, Selection, Set, SetFile, SheetCodes,
    is_blank_mark_book,
};

/// Make printable sheets and their key: one for all, several versions, or one for each pupil
#[derive(Args)]
#[command(after_help = "Examples:
  wythoff sheet
  wythoff sheet --kind map,hidden-walls --size 10x12 --level 2 --versions 4
  wythoff sheet --class 5B.xlsx --spares 2 --two-sided --seed week-3
  wythoff sheet --class 5B.xlsx --seed week-3 --only 12
  wythoff sheet --size 7x11 --walls \"b2 c5\" --at f9
  wythoff sheet --class 5B.xlsx --marks 2 --key table
  wythoff sheet --kind nim --at \"3 5 7\" --explain
  wythoff sheet week-3.toml --lang fr")]
pub struct SheetCommand {
    /// A saved recipe. Flags override its settings
    #[arg(value_name = "RECIPE.toml")]
    recipe: Option<PathBuf>,
    /// The folder for sheets.pdf and key.pdf [default: a new one, named after the set and its seed]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Replace different files that are already there
    #[arg(long)]
    force: bool,
    /// Print the names and codes as JSON
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// Printed under the title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    instructions: Option<String>,
    /// The kinds of puzzle; `wythoff puzzle --help` lists them [default: map,move]
    #[arg(long, value_name = "K,K", help_heading = "Puzzles")]
    kind: Option<String>,
    /// Reprint the puzzle with this code
    #[arg(long, help_heading = "Puzzles")]
    code: Option<String>,
    /// A class list (text, CSV, xlsx or ods): a different, named sheet for each pupil
    #[arg(
        long,
        value_name = "FILE",
        conflicts_with = "versions",
        help_heading = "Class"
    )]
    class: Option<PathBuf>,
    /// The list's columns that make a name, by heading or number, in order
    #[arg(
        long,
        value_name = "A,B",
        value_delimiter = ',',
        requires = "class",
        help_heading = "Class"
    )]
    name_columns: Vec<String>,
    /// This many different sheets, lettered from A
    #[arg(long, value_name = "N", help_heading = "Class")]
    versions: Option<String>,
    /// This many more sheets, with no name
    #[arg(long, value_name = "N", help_heading = "Class")]
    spares: Option<String>,
    /// Reprint a sheet, by name or number; may be repeated. Needs the first run's seed
    #[arg(long, value_name = "PUPIL", alias = "pupil", help_heading = "Class")]
    only: Vec<String>,
    /// compact or table, for marking, or explained, for pupils. A table comes with marks.csv [default: compact]
    #[arg(long, value_name = "STYLE", help_heading = "Marking")]
    key: Option<String>,
    /// The marks for each question: score boxes, a total, part marks in the key, and marks.csv
    #[arg(long, value_name = "N", help_heading = "Marking")]
    marks: Option<String>,
    /// Print each puzzle's code even on a sheet with marks. Anyone can turn a code into its answer
    #[arg(long, help_heading = "Marking")]
    codes: bool,
    /// After each puzzle, ask the pupil to explain why
    #[arg(long, help_heading = "Marking")]
    explain: bool,
    /// A written question to go last, in the markdown of lessons
    #[arg(
        long,
        value_name = "TEXT",
        allow_hyphen_values = true,
        help_heading = "Marking"
    )]
    question: Option<String>,
    /// Its model answer, for the key
    #[arg(
        long,
        value_name = "TEXT",
        allow_hyphen_values = true,
        requires = "question",
        help_heading = "Marking"
    )]
    answer: Option<String>,
    /// The lines to write on after a question [default: 3]
    #[arg(long, value_name = "N", help_heading = "Marking")]
    lines: Option<String>,
    /// Open each sheet with a worked example
    #[arg(long, help_heading = "Paper")]
    example: bool,
    /// Turn the page sideways [default: only for a board that is too wide]
    #[arg(long, help_heading = "Paper")]
    landscape: bool,
    /// Two sheets to a page, to be cut apart
    #[arg(long, help_heading = "Paper")]
    two_up: bool,
    /// Also write hints.pdf: strips to cut, gentlest first
    #[arg(long, help_heading = "Paper")]
    hints: bool,
    /// Give each sheet an even number of pages
    #[arg(long, alias = "duplex", help_heading = "Paper")]
    two_sided: bool,
    /// Add this many empty boards to play on
    #[arg(long, value_name = "N", help_heading = "Paper")]
    blank_boards: Option<String>,
    #[command(flatten)]
    puzzles: PuzzleFlags,
    #[command(flatten)]
    paper: PaperFlags,
}

#[derive(Serialize)]
struct SetJson<'a> {
    sheets: Vec<SheetCodes>,
    seed: &'a str,
    files: Vec<String>,
}

impl SheetCommand {
    pub fn run(self, terminal: &Terminal) -> Result<(), Problems> {
        let (request, fonts) = self.request(terminal)?;
        let made = Maker {
            // The language and the notation of the command line are in the plan.
            locale: &Locale::new(&Lang::default()),
            languages: &Languages::default(),
            fonts: &fonts,
            host: &TerminalHost::new(&terminal.locale),
        }
        .make(request)?;
        terminal.report(&made.set.warnings);

        let paths = self.write(&made, terminal)?;
        if self.json {
            return terminal.print(json(&made.set, &paths));
        }
        let files: Vec<&Path> = paths.iter().map(PathBuf::as_path).collect();
        terminal.result(&msg!(
            "sheets-written",
            count = made.set.sheets.len(),
            files = files
        ))
    }

    /// Fails with every mistake in the recipe, the flags, the class list and the fonts.
    fn request(&self, terminal: &Terminal) -> Result<(SetRequest, Fonts), Problems> {
        let mut problems = Problems::default();
        let plan = problems.keep(self.plan(terminal));
        let pupils = problems.keep(self.pupils(terminal));
        let fonts = problems.keep(self.paper.fonts());
        let (Some(mut plan), Some(pupils), Some(fonts)) = (plan, pupils, fonts) else {
            return Err(problems);
        };

        if !self.only.is_empty() && plan.settings.seed.is_none() && plan.needs_seed() {
            return Err(msg!("reprint-needs-seed").into());
        }
        terminal.ensure_seed(&mut plan)?;

        let has_strips = plan
            .entries
            .iter()
            .any(|entry| entry.order.kind().takes_game());
        if plan.options.game.is_some() && !has_strips {
            let warning = Problem::warning(msg!("game-unused")).in_field("game");
            terminal.report(&plan.origin.locate(warning).into());
        }

        let only = match &self.only[..] {
            [] => Selection::All,
            typed => Selection::Several(typed.iter().map(|text| Selection::typed(text)).collect()),
        };
        Ok((
            SetRequest {
                pupils,
                only,
                ..SetRequest::of(plan)
            },
            fonts,
        ))
    }

    fn plan(&self, terminal: &Terminal) -> Result<Plan, Problems> {
        let plan = recipe::plan(self.recipe.as_deref(), self.flags(), terminal);
        match self.recipe.as_deref() {
            Some(file) if plan.is_err() && self.class.is_none() && looks_like_a_class(file) => {
                Err(msg!("class-for-recipe", file = file).into())
            }
            Some(file) if file.extension().is_none() && !file.exists() => {
                Err(msg!("stray-word", file = file).into())
            }
            _ => plan,
        }
    }

    fn flags(&self) -> Fields {
        let mut fields = flags::fields("sheet");
        fields.flag("title", self.title.as_ref());
        fields.flag("instructions", self.instructions.as_ref());
        fields.flag("kind", self.kind.as_ref());
        fields.flag("code", self.code.as_ref());
        fields.flag("versions", self.versions.as_ref());
        fields.flag("spares", self.spares.as_ref());
        fields.flag("key", self.key.as_ref());
        fields.flag("blank-boards", self.blank_boards.as_ref());
        fields.flag("marks", self.marks.as_ref());
        fields.flag("question", self.question.as_ref());
        fields.flag("answer", self.answer.as_ref());
        fields.flag("lines", self.lines.as_ref());
        fields.flag("codes", on(self.codes));
        fields.flag("explain", on(self.explain));
        fields.flag("example", on(self.example));
        fields.flag("landscape", on(self.landscape));
        fields.flag("two-up", on(self.two_up));
        fields.flag("hints", on(self.hints));
        fields.flag("two-sided", on(self.two_sided));

        self.puzzles.set(&mut fields);
        self.paper.set(&mut fields);
        fields
    }

    fn pupils(&self, terminal: &Terminal) -> Result<Vec<Pupil>, Problems> {
        let Some(path) = &self.class else {
            return Ok(Vec::new());
        };

        let bytes = read_bytes(path, CLASS_FILE_LIMIT)?;
        let name = path.display().to_string();
        let list = ClassList::read(&bytes, &name, &self.name_columns, &Languages::default())?;
        terminal.report(&list.warnings);
        terminal.note(&list.summary);
        Ok(list.pupils)
    }

    fn write(&self, made: &MadeSet, terminal: &Terminal) -> Result<Vec<PathBuf>, Problems> {
        let folder = self.out.clone().unwrap_or_else(|| self.new_folder(made));
        let mut files: Vec<(&str, &[u8])> = made
            .files
            .iter()
            .map(|made| (made.file.name(), made.bytes.as_slice()))
            .collect();

        // Not even `--force` may cost a teacher the marks that they have typed in.
        let mark_book = folder.join(SetFile::MarkBook.name());
        let holds_marks = |(name, new): &mut (&str, &[u8])| {
            *name == SetFile::MarkBook.name()
                && std::fs::read(&mark_book)
                    .is_ok_and(|old| old != *new && !is_blank_mark_book(&old))
        };
        let is_kept = files.pop_if(holds_marks).is_some();
        write_folder(&folder, &files, self.force)?;
        if is_kept {
            terminal.report(
                &Problem::warning(msg!("old-mark-book", file = mark_book.as_path())).into(),
            );
        }

        let paths: Vec<PathBuf> = files.iter().map(|(name, _)| folder.join(name)).collect();
        let hints = folder.join(SetFile::Hints.name());
        if !paths.contains(&hints) && hints.exists() {
            terminal.report(&Problem::warning(msg!("old-hints", file = hints.as_path())).into());
        }
        if !is_kept && !paths.contains(&mark_book) && mark_book.exists() {
            let message = msg!("old-marks", file = mark_book.as_path());
            terminal.report(&Problem::warning(message).into());
        }
        Ok(paths)
    }

    fn new_folder(&self, made: &MadeSet) -> PathBuf {
        let short = |text: &str| slug(text, "").chars().take(60).collect::<String>();
        let only = short(&self.only.join(" "));
        let name = slug(
            &format!(
                "{} {} {only}",
                short(&made.title),
                short(made.set.plan.seed())
            ),
            "sheets",
        );

        let numbered = (2..).map(|number: usize| format!("{name}-{number}"));
        let mut paths = [name.clone()]
            .into_iter()
            .chain(numbered)
            .map(PathBuf::from);
        paths.find(|path| !path.exists()).unwrap_or_default()
    }
}

/// By its ending. A recipe may be saved as `.txt` too, but then it sets something.
fn looks_like_a_class(file: &Path) -> bool {
    let has_ending = |endings: &[&str]| {
        let ending = file.extension().unwrap_or_default();
        endings
            .iter()
            .any(|known| ending.eq_ignore_ascii_case(known))
    };
    let Ok(bytes) = read_bytes(file, CLASS_FILE_LIMIT) else {
        return false;
    };

    let sets_nothing = !bytes.is_empty() && !bytes.contains(&b'=');
    has_ending(&["csv", "tsv", "xls", "xlsx", "ods"]) || (has_ending(&["txt"]) && sets_nothing)
}

fn json(set: &Set, paths: &[PathBuf]) -> serde_json::Value {
    serde_json::json!(SetJson {
        sheets: set.codes(),
        seed: set.plan.seed(),
        files: paths
            .iter()
            .map(|path| path.display().to_string())
            .collect(),
    })
}
