//! From a plan and a class to pages.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::document::{Edition, Printout};
use crate::host::{Host, Stage};
use crate::locale::{Lang, Languages, Locale};
use crate::print::{self, Fonts, Images, Page, TypesetPages};
use crate::problem::{Problem, Problems, msg};
use crate::puzzles::Puzzle;
use crate::worksheets::{Plan, Pupil, Selection, Set, SetFile, deal};

const PREVIEW_PAGES: usize = 6;

pub struct Maker<'a> {
    /// The language of replies, and of sheets whose recipe names none.
    pub locale: &'a Locale,
    pub languages: &'a Languages,
    pub fonts: &'a Fonts,
    pub host: &'a dyn Host,
}

pub struct SetRequest {
    /// With its seed: the maker never picks one.
    pub plan: Plan,
    pub pupils: Vec<Pupil>,
    pub only: Selection,
    /// The pupils' edition is the sheets alone.
    pub edition: Edition,
}

impl SetRequest {
    /// Every file, with no names.
    pub fn of(plan: Plan) -> Self {
        Self {
            plan,
            pupils: Vec::new(),
            only: Selection::All,
            edition: Edition::Teacher,
        }
    }
}

pub struct MadeSet {
    pub set: Set,
    pub title: String,
    /// The set's own language.
    pub locale: Locale,
    pub files: Vec<MadeFile>,
}

pub struct MadeFile {
    pub file: SetFile,
    pub bytes: Vec<u8>,
    /// Of the sheets only.
    pub first_page: Option<Page>,
}

pub struct Preview {
    pub sheet: PreviewPages,
    pub key: PreviewPages,
    pub codes: Vec<String>,
    pub warnings: Problems,
}

pub struct PreviewPages {
    /// The first few, as SVG.
    pub first: Vec<String>,
    pub count: usize,
}

impl Maker<'_> {
    /// Only chooses the puzzles, which is enough to show that there are enough.
    pub fn deal(&self, plan: Plan, pupils: &[Pupil]) -> Result<Set, Problems> {
        deal(plan, pupils, usize::MAX, self.host)
    }

    pub fn make(&self, request: SetRequest) -> Result<MadeSet, Problems> {
        let locale = self.locale_of(&request.plan)?;
        let mut set = self.deal(request.plan, &request.pupils)?;
        set.keep(&request.only)?;

        let mut printouts = self.printouts(&mut set, &locale)?;
        if request.edition == Edition::Pupil {
            printouts.retain(|(file, _)| *file == SetFile::Sheets);
        }

        let done = AtomicUsize::new(0);
        self.host.report(Stage::Typesetting, 0, printouts.len());
        let files = self.host.map(&printouts, |(file, printout)| {
            let pages = self.typeset_sheets(printout)?;
            let made = MadeFile {
                file: *file,
                bytes: pages.pdf()?,
                first_page: (*file == SetFile::Sheets).then(|| pages.first()),
            };

            self.host.report(
                Stage::Typesetting,
                done.fetch_add(1, Ordering::Relaxed) + 1,
                printouts.len(),
            );
            Ok(made)
        });

        let mut files = files.into_iter().collect::<Result<Vec<_>, Problems>>()?;
        if request.edition == Edition::Teacher && set.plan.has_mark_book() {
            files.push(MadeFile {
                file: SetFile::MarkBook,
                bytes: set.mark_book(&locale),
                first_page: None,
            });
        }
        Ok(MadeSet {
            title: set.title(&locale),
            set,
            locale,
            files,
        })
    }

    /// One sheet, by its number, and its key. It does not depend on the sheets after it, so those
    /// are not dealt.
    pub fn preview(
        &self,
        plan: Plan,
        pupils: &[Pupil],
        number: usize,
    ) -> Result<Preview, Problems> {
        let locale = self.locale_of(&plan)?;
        let mut set = deal(plan, pupils, number, self.host)?;
        set.keep(&Selection::Numbers(vec![number]))?;

        let printouts = self.printouts(&mut set, &locale)?;
        let pages_of = |wanted: SetFile| -> Result<PreviewPages, Problems> {
            let (_, printout) = printouts
                .iter()
                .find(|(file, _)| *file == wanted)
                .expect("a set has sheets and a key");
            let pages = self.typeset_sheets(printout)?;
            Ok(PreviewPages {
                first: pages.svgs().take(PREVIEW_PAGES).collect(),
                count: pages.count(),
            })
        };
        Ok(Preview {
            sheet: pages_of(SetFile::Sheets)?,
            key: pages_of(SetFile::Key)?,
            codes: set.sheets[0].puzzles.iter().map(Puzzle::code).collect(),
            warnings: set.warnings,
        })
    }

    /// What can be found wrong with a set without typesetting it. Returns its warnings.
    pub fn check(&self, plan: Plan) -> Result<Problems, Problems> {
        let locale = self.locale_of(&plan)?;
        let mut set = self.deal(plan, &[])?;
        for (_, printout) in self.printouts(&mut set, &locale)? {
            print::check_widths(&printout)
                .map_err(|problem| self.with_remedies(problem.into(), &printout))?;
        }
        Ok(set.warnings)
    }

    fn locale_of(&self, plan: &Plan) -> Result<Locale, Problem> {
        let locale = self.locale_for(plan.settings.lang.as_ref());
        locale.map_err(|problem| plan.origin.locate(problem))
    }

    pub(super) fn locale_for(&self, lang: Option<&Lang>) -> Result<Locale, Problem> {
        match lang {
            Some(lang) if *lang != self.locale.lang => {
                let locale = self
                    .languages
                    .locale(lang)
                    .map_err(|problem| problem.in_field("lang"))?;
                Ok(locale.with_notation(self.locale.notation))
            }
            _ => Ok(self.locale.clone()),
        }
    }

    /// The sheets come first. Any warnings are added to the set's.
    fn printouts(
        &self,
        set: &mut Set,
        locale: &Locale,
    ) -> Result<Vec<(SetFile, Printout)>, Problems> {
        self.check_letters(set)?;

        let mut warnings = Problems::default();
        let mut printouts = set.printouts(locale, self.languages, self.host, &mut warnings)?;
        Self::suit_paper(set, &mut printouts, &mut warnings);
        set.warnings.add(warnings);
        Ok(printouts)
    }

    /// Typesetting would notice too, but could not say whose text is at fault.
    fn check_letters(&self, set: &Set) -> Result<(), Problems> {
        let mut problems = Problems::default();

        let settings = &set.plan.settings;
        for (field, text) in [
            ("title", settings.title()),
            ("instructions", settings.instructions()),
        ] {
            let letters = self.fonts.lacks(text.unwrap_or_default());
            if !letters.is_empty() {
                let problem = Problem::error(msg!("font-lacks", letters = letters));
                problems.add(set.plan.origin.locate(problem.in_field(field)));
            }
        }

        for question in &set.plan.questions {
            let written = &question.written;
            for (field, passage) in [
                ("question", Some(&written.question)),
                ("answer", written.answer.as_ref()),
            ] {
                let letters = self
                    .fonts
                    .lacks(passage.map_or("", |passage| &passage.text));
                if !letters.is_empty() {
                    let problem = Problem::error(msg!("font-lacks", letters = letters));
                    problems.add(problem.in_field(field).in_table(question.table));
                }
            }
        }

        for sheet in &set.sheets {
            let name = sheet.name().unwrap_or_default();
            let letters = self.fonts.lacks(name);
            if !letters.is_empty() {
                let message = msg!("font-lacks-name", name = name, letters = letters);
                problems.add(Problem::error(message).about_pupils(vec![sheet.number - 1]));
            }
        }
        problems.check()
    }

    pub(super) fn typeset(&self, printout: &Printout) -> Result<TypesetPages, Problems> {
        self.host.go_on()?;
        print::typeset(printout, self.fonts, &Images::new())
    }
}
