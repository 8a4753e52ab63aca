//! The command line: a thin file for each command.
//!
//! Results go to standard output; problems and progress to standard error. The exit status is 2
//! for a call that cannot be parsed, and 1 for any other failure. Clap only splits the arguments:
//! their values are read as a file's settings are, so that every mistake is reported, with the same
//! hints.

mod book;
mod build;
mod diagram;
mod flags;
mod grid;
mod init;
mod kit;
mod mark;
mod messages;
mod progress;
mod puzzle;
mod recipe;
mod serve;
mod sheet;
mod solve;
mod terminal;
mod upgrade;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::problem::{Location, Problem, Problems, Severity};
use terminal::{AllowedLanguages, Terminal};

/// Lessons, puzzles and printable sheets for Wythoff's game and other impartial games
#[derive(Parser)]
#[command(
    name = "wythoff",
    version,
    after_help = "Examples:
  wythoff sheet                      a sheet of puzzles and its key, ready to print
  wythoff studio                     the same, in your browser
  wythoff init site --course         the whole course, as lessons that you can edit
  wythoff build site                 a website from a folder of lessons
  wythoff solve queen 6,4            who wins, and why"
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The language: en or fr, or another that you have messages for
    #[arg(long, global = true, help_heading = "Language", value_name = "LANG")]
    lang: Option<String>,
    /// How squares are shown: coordinates, chess or heaps
    #[arg(long, global = true, help_heading = "Language")]
    notation: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    Sheet(Box<sheet::SheetCommand>),
    Mark(mark::MarkCommand),
    Studio(serve::StudioCommand),
    Kit(kit::KitCommand),
    Puzzle(puzzle::PuzzleCommand),
    Key(puzzle::KeyCommand),
    Init(init::InitCommand),
    Build(build::BuildCommand),
    Check(build::CheckCommand),
    Serve(serve::ServeCommand),
    Book(book::BookCommand),
    Upgrade(upgrade::UpgradeCommand),
    Solve(solve::SolveCommand),
    Grid(grid::GridCommand),
    Diagram(diagram::DiagramCommand),
    Messages(messages::MessagesCommand),
    /// Print completions for a shell
    #[command(after_help = "Example:
  wythoff completions bash > ~/.local/share/bash-completion/completions/wythoff")]
    Completions {
        shell: clap_complete::Shell,
    },
}

impl Command {
    fn run(self, terminal: &Terminal) -> Result<(), Problems> {
        match self {
            Self::Sheet(command) => command.run(terminal),
            Self::Mark(command) => command.run(terminal),
            Self::Studio(command) => command.run(terminal),
            Self::Kit(command) => command.run(terminal),
            Self::Puzzle(command) => command.run(terminal),
            Self::Key(command) => command.run(terminal),
            Self::Init(command) => command.run(terminal),
            Self::Build(command) => command.run(terminal),
            Self::Check(command) => command.run(terminal),
            Self::Serve(command) => command.run(terminal),
            Self::Book(command) => command.run(terminal),
            Self::Upgrade(command) => command.run(terminal),
            Self::Solve(command) => command.run(terminal),
            Self::Grid(command) => command.run(terminal),
            Self::Diagram(command) => command.run(terminal),
            Self::Messages(command) => command.run(terminal),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Arguments::command(), "wythoff", &mut script);
                terminal.write(|out| out.write_all(&script))
            }
        }
    }
}

pub fn main() -> ExitCode {
    // The stages recurse over nested text and formulas, and some systems give a thread little
    // stack.
    const STACK: usize = 32 << 20;
    rayon::ThreadPoolBuilder::new()
        .stack_size(STACK)
        .build_global()
        .ok();

    match std::thread::Builder::new().stack_size(STACK).spawn(run) {
        Ok(thread) => thread.join().unwrap_or(ExitCode::FAILURE),
        Err(_) => ExitCode::FAILURE,
    }
}

fn run() -> ExitCode {
    let Arguments {
        command,
        lang,
        notation,
    } = Arguments::parse();

    let allowed = match command {
        // These may be given messages for any language.
        Command::Book(_) | Command::Sheet(_) | Command::Kit(_) | Command::Messages(_) => {
            AllowedLanguages::Any
        }
        _ => AllowedLanguages::BuiltIn,
    };
    let (terminal, mut problems) = Terminal::new(lang, notation, allowed);

    let Err(problems) = problems.check().and_then(|()| command.run(&terminal)) else {
        return ExitCode::SUCCESS;
    };
    terminal.report(&problems);

    if problems.iter().any(is_unreadable_argument) {
        ExitCode::from(2)
    } else {
        ExitCode::from(1)
    }
}

fn is_unreadable_argument(problem: &Problem) -> bool {
    let location = problem.location.as_ref();
    problem.severity == Severity::Unreadable && location.is_some_and(Location::is_argument)
}
