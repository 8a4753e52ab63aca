//! Standard output, standard error, and the language in which they speak.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::progress::Progress;
use crate::input::Fields;
use crate::locale::{Lang, Locale, Notation};
use crate::problem::{Arg, Location, Message, Problem, Problems, msg};
use crate::puzzles::picked_seed;
use crate::worksheets::Plan;

/// What `--lang` may name.
#[derive(Clone, Copy)]
pub enum AllowedLanguages {
    BuiltIn,
    Any,
}

#[derive(Clone)]
pub struct Terminal {
    pub locale: Locale,
    /// As given on the command line, where they override a file's settings.
    pub lang: Option<Lang>,
    pub notation: Option<Notation>,
}

impl Terminal {
    pub fn new(
        lang: Option<String>,
        notation: Option<String>,
        allowed: AllowedLanguages,
    ) -> (Self, Problems) {
        let mut fields = Fields::new(Location::argument("", ""));
        fields.flag("lang", lang);
        fields.flag("notation", notation);

        let lang = fields.checked("lang", |lang: Lang| match allowed {
            AllowedLanguages::BuiltIn if !lang.is_built_in() => {
                let words = Arg::choice(Lang::BUILT_IN);
                let message = msg!("bad-word", text = lang.as_str(), words = words);
                Err(Problem::unreadable(message))
            }
            _ => Ok(lang),
        });
        let notation = fields.get("notation");
        let locale = Locale::new(&lang.clone().unwrap_or_default())
            .with_notation(notation.unwrap_or_default());

        let terminal = Self {
            locale,
            lang,
            notation,
        };
        (terminal, fields.problems)
    }

    /// Writes a result. A reader that has stopped, such as `head`, is no failure.
    pub fn write(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Problems> {
        let mut out = BufWriter::new(io::stdout().lock());
        match write(&mut out).and_then(|()| out.flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Problem::writing(Path::new("-"), error).into())
            }
            _ => Ok(()),
        }
    }

    pub fn print(&self, text: impl std::fmt::Display) -> Result<(), Problems> {
        self.write(|out| writeln!(out, "{text}"))
    }

    pub fn result(&self, message: &Message) -> Result<(), Problems> {
        self.print(self.locale.say(message))
    }

    pub fn note(&self, message: &Message) {
        writeln!(io::stderr(), "{}", self.locale.say(message)).ok();
    }

    /// Picks a seed, and says which.
    pub fn new_seed(&self) -> Result<String, Problem> {
        let seed = fresh_seed()?;
        self.note(&msg!("seed-chosen", seed = &seed));
        Ok(seed)
    }

    /// Gives a plan a seed, if it needs one and has none.
    pub fn ensure_seed(&self, plan: &mut Plan) -> Result<(), Problem> {
        if plan.settings.seed.is_none() && plan.needs_seed() {
            plan.settings.seed = Some(self.new_seed()?);
        }
        Ok(())
    }

    pub fn report(&self, problems: &Problems) {
        // This takes the colours out wherever they would not show.
        write!(anstream::stderr(), "{}", self.locale.report(problems, true)).ok();
    }

    pub fn progress(&self, label: &Message, total: usize) -> Progress {
        Progress::new(self.locale.say(label), total)
    }
}

fn fresh_seed() -> Result<String, Problem> {
    let chance = getrandom::u32().map_err(|error| msg!("internal", reason = error.to_string()))?;
    Ok(picked_seed(chance))
}
