//! Running `sheet`.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::Serialize;

use super::SheetCommand;
use super::class::looks_like_a_class;
use super::unused::unused_settings;
use crate::cli::Terminal;
use crate::cli::progress::TerminalHost;
use crate::cli::recipe::RecipeSource;
use crate::locale::{Lang, Languages, Locale};
use crate::maker::{MadeSet, Maker, SetRequest};
use crate::output::check_writable;
use crate::print::Fonts;
use crate::problem::{Problem, Problems, msg};
use crate::worksheets::{Plan, Pupil, Selection, Set, SetFile, SetStanding, SheetCodes};

#[derive(Serialize)]
struct SetJson<'a> {
    sheets: Vec<SheetCodes>,
    seed: &'a str,
    files: Vec<String>,
}

impl SheetCommand {
    pub fn run(self, terminal: &Terminal) -> Result<(), Problems> {
        let mut problems = Problems::default();
        let fonts = problems.keep(self.paper.fonts());
        let maker = Maker {
            // The language and the notation of the command line are in the plan.
            locale: &Locale::new(&Lang::default()),
            languages: &Languages::default(),
            fonts: fonts.as_ref().unwrap_or(Fonts::built_in()),
            host: &TerminalHost::new(&terminal.locale),
        };

        problems.keep(check_writable(
            self.out.as_deref().unwrap_or(Path::new(".")),
        ));
        let request = self.request(&maker, problems, terminal)?;
        let made = maker.make(request)?;
        terminal.report(&made.warnings);

        let paths = self.write(&made, terminal)?;
        if self.json {
            return terminal.print(json(&made, &paths));
        }
        self.report(&made, &paths, terminal)
    }

    /// Fails with these problems, and every mistake in the recipe, the flags and the class lists.
    fn request(
        &self,
        maker: &Maker<'_>,
        mut problems: Problems,
        terminal: &Terminal,
    ) -> Result<SetRequest, Problems> {
        let source = problems.keep(self.source(terminal)).unwrap_or_default();
        let mut flags = self.flags();
        let mut needs = Pupil::default();
        if source
            .key
            .as_ref()
            .is_some_and(|key| !key.pupils().is_empty())
        {
            needs = problems
                .keep(self.own_needs(&mut flags))
                .unwrap_or_default();
        }

        let plan = problems.keep(source.plan(flags, terminal));
        let speaker = plan
            .as_ref()
            .and_then(|plan| problems.keep(maker.speaker_of(plan)));
        let languages = speaker.map(|speaker| speaker.languages).unwrap_or_default();
        let pupils = problems.keep(self.listed_pupils(&languages, terminal));
        let (Some(plan), Some(pupils), false) = (plan, pupils, problems.has_error()) else {
            return Err(problems);
        };

        let mut request = SetRequest {
            pupils,
            ..SetRequest::of(plan)
        };
        if !self.only.is_empty() {
            request.printed = Selection::Typed([&self.only[..], &self.add].concat());
            request.is_reprint = true;
        }
        match source.key {
            Some(key) => self.follow_key(key, &needs, &mut request, terminal)?,
            None => self.check_without_key(&request.plan)?,
        }

        terminal.ensure_seed(&mut request.plan)?;
        terminal.report(&unused_settings(&request.plan));
        Ok(request)
    }

    fn source(&self, terminal: &Terminal) -> Result<RecipeSource, Problems> {
        let Some(file) = self.recipe.as_deref() else {
            return Ok(RecipeSource::default());
        };

        if file.extension().is_none() && !file.exists() {
            return Err(msg!("stray-word", file = file).into());
        }
        let source = RecipeSource::open(file, terminal);
        let is_no_recipe = || !source.as_ref().is_ok_and(RecipeSource::is_sound);
        if self.class.is_empty() && looks_like_a_class(file) && is_no_recipe() {
            return Err(msg!("class-for-recipe", file = file).into());
        }
        source
    }

    fn check_without_key(&self, plan: &Plan) -> Result<(), Problem> {
        if !self.add.is_empty() || !self.remove.is_empty() {
            return Err(msg!("change-needs-key").into());
        }
        if self.only.is_empty() {
            return Ok(());
        }

        if !self.class.is_empty() || (plan.settings.seed.is_none() && plan.needs_seed()) {
            return Err(msg!("reprint-needs-key").into());
        }
        Ok(())
    }

    /// Flags that ask for other puzzles make a new set, for the same pupils. The key's own seed would
    /// give them many of the puzzles that they have had.
    fn follow_key(
        &self,
        key: Set,
        needs: &Pupil,
        request: &mut SetRequest,
        terminal: &Terminal,
    ) -> Result<(), Problem> {
        let listed = std::mem::take(&mut request.pupils);
        request.pupils = self.changed_pupils(&key, listed, needs)?;
        if !request.pupils.is_empty() && request.plan.origin.has("versions") {
            let problem = Problem::error(msg!("versions-for-pupils")).in_field("versions");
            return Err(request.plan.origin.locate(problem));
        }
        if key.plan.deals_like(&request.plan) {
            request.earlier = Some(key);
            return Ok(());
        }

        terminal.note(&msg!("key-as-recipe"));
        if request.plan.needs_seed() && request.plan.seed() == key.plan.seed() {
            request.plan.settings.vary_seed();
        }

        // The page at the key's address has the key's puzzles.
        let homework = &mut request.plan.settings.homework;
        if homework.is_wanted() && homework.address.is_some() && !request.plan.origin.has("address")
        {
            (homework.page, homework.address) = (Some(true), None);
            terminal.note(&msg!("address-dropped"));
        }

        if !self.only.is_empty() && !request.pupils.is_empty() {
            let chosen = self.only.iter().filter(|name| !self.is_added(name));
            let numbers = chosen.map(|name| key.numbers_named(name));
            let numbers = numbers.collect::<Result<Vec<_>, _>>()?.concat();
            (request.pupils).retain(|pupil| match pupil.sheet {
                Some(sheet) => numbers.contains(&sheet),
                None => self.is_added(&pupil.name),
            });

            if !request.plan.origin.has("spares") {
                request.plan.settings.spares = None;
            }
            request.printed = Selection::All;
            request.is_reprint = false;
        }
        Ok(())
    }

    fn report(
        &self,
        made: &MadeSet,
        paths: &[PathBuf],
        terminal: &Terminal,
    ) -> Result<(), Problems> {
        let setup = made.set.plan.settings.page_setup();
        if setup.two_up && setup.two_sided {
            terminal.note(&msg!("flip-on-long-edge"));
        }

        let has_page = made.files.iter().any(|made| made.file == SetFile::Homework);
        if !has_page && made.set.plan.settings.homework.is_wanted() {
            terminal.note(&msg!("homework-not-reprinted"));
        }

        // The pupils' own files are named by their folder.
        let shown = paths.iter().map(|path| match path.parent() {
            Some(folder) if Some(folder) != paths[0].parent() => folder,
            _ => path,
        });
        terminal.result(&msg!(
            "sheets-written",
            count = made.printed.len(),
            files = shown.unique().collect_vec()
        ))?;

        let key = paths
            .iter()
            .find(|path| path.ends_with(SetFile::Key.name()));
        match key.filter(|_| made.set.standing == SetStanding::Amended) {
            Some(key) => terminal.result(&msg!("use-new-key", file = key.as_path())),
            None => Ok(()),
        }
    }
}

fn json(made: &MadeSet, paths: &[PathBuf]) -> serde_json::Value {
    serde_json::json!(SetJson {
        sheets: made.set.codes(&made.printed),
        seed: made.set.plan.seed(),
        files: paths
            .iter()
            .map(|path| path.display().to_string())
            .collect(),
    })
}
