//! `puzzle` and `key`.

use clap::Args;
use itertools::Itertools;
use serde_json::Value;

use super::Terminal;
use super::flags::{self, PuzzleFlags};
use crate::input::Parse;
use crate::locale::Locale;
use crate::maker::LooseRequest;
use crate::problem::{Location, Problems, msg};
use crate::puzzles::{KINDS, Placing, Puzzle, SharedRules, Statement};

const EXAMPLES: &str = "Examples:
  wythoff puzzle hidden-walls --size 10x12 --level 2 --seed monday
  wythoff puzzle move --size 7x11 --walls \"b2 c5\" --at f9";

fn kinds_and_examples() -> String {
    let names = |sized: bool| {
        KINDS
            .iter()
            .filter(|kind| kind.is_sized() == sized)
            .map(|kind| kind.name)
            .join(", ")
    };
    let (on_boards, others) = (names(true), names(false));
    format!("Kinds:\n  {on_boards}    on a board of any size up to 26x26\n  {others}\n\n{EXAMPLES}")
}

/// Make puzzles, and show them in the terminal
#[derive(Args)]
#[command(after_help = kinds_and_examples())]
pub struct PuzzleCommand {
    /// One of the kinds below, or several with commas between them
    kind: String,
    /// With answers, as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzles: PuzzleFlags,
}

impl PuzzleCommand {
    pub fn run(self, terminal: &Terminal) -> Result<(), Problems> {
        let mut fields = flags::fields("puzzle");
        fields.argument("kind", Location::argument("puzzle", &self.kind));
        self.puzzles.set(&mut fields);

        let mut request = LooseRequest::read(fields)?;
        if request.lacks_seed() {
            request.seed = Some(terminal.new_seed()?);
        }
        show(&request.puzzles()?, self.json, Side::Question, terminal)
    }
}

/// Show the explained key of puzzles, from the codes printed with them
#[derive(Args)]
#[command(after_help = "Example:\n  wythoff key NWDQ-EZWT")]
pub struct KeyCommand {
    #[arg(required = true, value_name = "CODE")]
    codes: Vec<String>,
    /// As JSON
    #[arg(long)]
    json: bool,
}

impl KeyCommand {
    pub fn run(self, terminal: &Terminal) -> Result<(), Problems> {
        show(&self.puzzles()?, self.json, Side::Key, terminal)
    }

    fn puzzles(&self) -> Result<Vec<Puzzle>, Problems> {
        let mut problems = Problems::default();
        let mut puzzles = Vec::new();
        for code in &self.codes {
            match Puzzle::parse(code) {
                Ok(puzzle) => puzzles.push(puzzle),
                Err(problem) => problems.add(problem.at(&Location::argument("key", code))),
            }
        }
        if problems.is_empty() {
            return Ok(puzzles);
        }

        // One code, typed with spaces for its hyphens.
        match Puzzle::parse(&self.codes.concat()) {
            Ok(whole) => Ok(vec![whole]),
            Err(_) => Err(problems),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Question,
    Key,
}

fn show(puzzles: &[Puzzle], json: bool, side: Side, terminal: &Terminal) -> Result<(), Problems> {
    terminal.report(&puzzles.iter().filter_map(Puzzle::warning).collect());
    if json {
        return terminal.print(puzzles.iter().map(Puzzle::json).collect::<Value>());
    }

    let locale = &terminal.locale;
    let statements: Vec<Statement> = puzzles.iter().map(Puzzle::statement).collect();
    let rules = SharedRules::of(puzzles.iter().zip(&statements));

    let mut paragraphs = vec![locale.say_all(&rules.sentences(locale))];
    for (puzzle, statement) in puzzles.iter().zip(statements) {
        paragraphs.push(text(puzzle, statement, &rules, side, locale));
    }
    terminal.print(paragraphs.join("\n\n").trim_end())
}

fn text(
    puzzle: &Puzzle,
    statement: Statement,
    rules: &SharedRules,
    side: Side,
    locale: &Locale,
) -> String {
    let heading = locale.say(&msg!(
        "puzzle-heading",
        title = puzzle.kind.title(),
        level = puzzle.level.number(),
        code = puzzle.code()
    ));
    let placing = Placing {
        rules: Some(rules),
        ..Placing::ALONE
    };
    let mut text = format!(
        "{heading}\n{}\n",
        locale.say_all(&puzzle.prompt(&statement, placing))
    );

    if side == Side::Question {
        if let Some(scene) = &statement.scene {
            text += &format!("\n{}", scene.text(locale));
        }
        return text;
    }

    let explanation = puzzle.explanation();
    if let Some(scene) = explanation.figure.or(statement.key) {
        text += &format!("\n{}", scene.text(locale));
    }
    text.push('\n');
    for (index, step) in explanation.steps.iter().enumerate() {
        text += &format!("{:>3}. {}\n", index + 1, locale.say(step));
    }
    text + &locale.say(&msg!("answer-labelled", answer = statement.answer)) + "\n"
}
