//! The arguments of `sheet`.

use std::path::PathBuf;

use clap::Args;

use crate::cli::flags::{self, PaperFlags, PuzzleFlags, on};
use crate::input::Fields;

/// Make printable sheets and their key: one for all, several versions, or one for each pupil
#[derive(Args)]
#[command(after_help = "Examples:
  wythoff sheet
  wythoff sheet --kind map,hidden-walls --size 10x12 --level 2 --versions 4
  wythoff sheet --class 5B.xlsx --spares 2 --two-sided --seed week-3
  wythoff sheet week-3/key.pdf --only Tom
  wythoff sheet week-3/key.pdf --add \"Noah Smith\"
  wythoff sheet --class 9A.csv --class 9B.csv --test --marks 2 --key table
  wythoff sheet --class again.csv --test --avoid test/key.pdf
  wythoff sheet --class 5B.xlsx --homework --marks 2
  wythoff sheet --size 7x11 --walls \"b2 c5\" --at f9
  wythoff sheet --kind nim --at \"3 5 7\" --explain
  wythoff sheet week-3.toml --lang fr
  wythoff sheet --rules short --messages es.ftl")]
pub struct SheetCommand {
    /// A saved recipe, or the key of an earlier set. Flags override its settings
    #[arg(value_name = "RECIPE.toml|key.pdf")]
    pub(super) recipe: Option<PathBuf>,
    /// The folder for sheets.pdf and key.pdf [default: a new one, named after the set and its seed]
    #[arg(long, value_name = "DIR")]
    pub(super) out: Option<PathBuf>,
    /// Replace different files that are already there
    #[arg(long)]
    pub(super) force: bool,
    /// Print the names and codes as JSON
    #[arg(long)]
    pub(super) json: bool,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// Printed under the title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    instructions: Option<String>,
    /// The box of rules: full, short, none, or your own text [default: full]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    rules: Option<String>,
    /// What each puzzle asks: full, short, none, or your own text [default: full]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    instruction: Option<String>,
    /// Leave out the puzzles of this key, as for a retake; may be repeated
    #[arg(long, value_name = "key.pdf", help_heading = "Puzzles")]
    avoid: Vec<String>,
    /// The kinds of puzzle; `wythoff puzzle --help` lists them [default: map,move]
    #[arg(long, value_name = "K,K", help_heading = "Puzzles")]
    kind: Option<String>,
    /// Reprint the puzzle with this code
    #[arg(long, help_heading = "Puzzles")]
    code: Option<String>,
    /// A class list (text, CSV, xlsx or ods): a different, named sheet for each pupil; may be repeated
    #[arg(
        long,
        value_name = "FILE",
        conflicts_with = "versions",
        help_heading = "Class"
    )]
    pub(super) class: Vec<PathBuf>,
    /// The list's columns that make a name, by heading or number, in order
    #[arg(
        long,
        value_name = "A,B",
        value_delimiter = ',',
        requires = "class",
        help_heading = "Class"
    )]
    pub(super) name_columns: Vec<String>,
    /// This many different sheets, lettered from A
    #[arg(long, value_name = "N", help_heading = "Class")]
    versions: Option<String>,
    /// This many more sheets, with no name
    #[arg(long, value_name = "N", help_heading = "Class")]
    spares: Option<String>,
    /// Reprint a sheet from its key, by name, number or class; may be repeated. --level, --size and
    /// --large-print are then that pupil's alone
    #[arg(long, value_name = "PUPIL", alias = "pupil", help_heading = "Class")]
    pub(super) only: Vec<String>,
    /// Add a late pupil to a key's set, as "Noah Smith" or "9B: Noah Smith"; may be repeated
    #[arg(long, value_name = "PUPIL", help_heading = "Class")]
    pub(super) add: Vec<String>,
    /// Take a pupil who has left out of a key's set; may be repeated
    #[arg(long, value_name = "PUPIL", help_heading = "Class")]
    pub(super) remove: Vec<String>,
    /// Also write a PDF for each pupil
    #[arg(long, help_heading = "Class")]
    each: bool,
    /// The same task for everyone in each question, with no method, example or code
    #[arg(long, help_heading = "Marking")]
    test: bool,
    /// compact or table, for marking, or explained, for pupils. A table comes with a mark book [default: compact]
    #[arg(long, value_name = "STYLE", help_heading = "Marking")]
    key: Option<String>,
    /// The marks for each question: score boxes, a total, part marks in the key, and a mark book
    #[arg(long, value_name = "N", help_heading = "Marking")]
    marks: Option<String>,
    /// Print each puzzle's code even on a test, homework or a sheet with marks. Anyone can turn a code into its answer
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
    /// Also write homework.html, where pupils answer on screen and hand in, and a SCORM package of it
    #[arg(long, help_heading = "Homework")]
    homework: bool,
    /// Where homework.html will be put: each sheet gets a QR code to itself
    #[arg(long, value_name = "URL", help_heading = "Homework")]
    address: Option<String>,
    /// Let pupils check their answers as they go
    #[arg(long, help_heading = "Homework")]
    homework_check: bool,
    /// Let pupils take each puzzle's first hint
    #[arg(long, help_heading = "Homework")]
    homework_hints: bool,
    /// Put letters on the puzzles, so that right answers spell one of these words
    #[arg(long, value_name = "WORD,WORD", help_heading = "Paper")]
    secret: Option<String>,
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
    pub(super) paper: PaperFlags,
}

impl SheetCommand {
    /// Those that are also keys of a recipe.
    pub(super) fn flags(&self) -> Fields {
        let mut fields = flags::fields("sheet");
        fields.flag("title", self.title.as_ref());
        fields.flag("instructions", self.instructions.as_ref());
        fields.flag("rules", self.rules.as_ref());
        fields.flag("instruction", self.instruction.as_ref());
        fields.flags("avoid", &self.avoid);
        fields.flag("test", on(self.test));
        fields.flag("each", on(self.each));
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
        fields.flag("homework", on(self.homework));
        fields.flag("address", self.address.as_ref());
        fields.flag("homework-check", on(self.homework_check));
        fields.flag("homework-hints", on(self.homework_hints));
        fields.flag("secret", self.secret.as_ref());
        fields.flag("example", on(self.example));
        fields.flag("landscape", on(self.landscape));
        fields.flag("two-up", on(self.two_up));
        fields.flag("hints", on(self.hints));
        fields.flag("two-sided", on(self.two_sided));

        self.puzzles.set(&mut fields);
        self.paper.set(&mut fields);
        fields
    }
}
