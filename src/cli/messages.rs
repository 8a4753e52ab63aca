//! `messages`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::Terminal;
use crate::locale::{Lang, built_in_messages, messages_for_paper};
use crate::output::replace_file;
use crate::problem::{Problems, msg};

/// Print the messages as a Fluent file, to translate or reword
#[derive(Args)]
#[command(after_help = "Examples:
  wythoff messages --for sheet --out es.ftl
  wythoff messages --out my-lessons/messages/de.ftl")]
pub struct MessagesCommand {
    /// Only those that something needs
    #[arg(long = "for", value_name = "WHAT", default_value = "site")]
    purpose: MessagesPurpose,
    /// A new file to write, in place of printing them
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum MessagesPurpose {
    /// Sheets, kits and books of puzzles
    #[value(aliases = ["sheets", "kit", "book"])]
    Sheet,
    /// Every message
    Site,
}

impl MessagesCommand {
    pub fn run(self, terminal: &Terminal) -> Result<(), Problems> {
        // A new language starts from English.
        let lang = terminal
            .lang
            .clone()
            .filter(Lang::is_built_in)
            .unwrap_or_default();
        let text = match self.purpose {
            MessagesPurpose::Sheet => messages_for_paper(lang.base()),
            MessagesPurpose::Site => built_in_messages(lang.base()),
        };

        let Some(path) = self.out.as_deref() else {
            return terminal.print(text);
        };
        if path.exists() {
            return Err(msg!("messages-exist", file = path).into());
        }
        replace_file(path, text.as_bytes())?;
        terminal.result(&msg!("written", files = path))
    }
}
