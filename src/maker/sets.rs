//! From a plan and a class to pages.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::volumes::sheets_in_a_volume;
use super::{Maker, Speaker};
use crate::document::{Edition, KeyStyle, Printout};
use crate::host::Stage;
use crate::html::PageHome;
use crate::locale::Locale;
use crate::print::{self, Page};
use crate::problem::{Problem, Problems, msg};
use crate::worksheets::{
    Papers, Plan, Pupil, Selection, Set, SetFile, SetStanding, Voices, deal, zipped,
};

const PREVIEW_PAGES: usize = 6;
/// Typst remembers each PDF that it has set, which speeds up the next, until it is told to forget.
const FILES_AT_ONCE: usize = 40;

pub struct SetRequest {
    /// With its seed and its files: the maker picks no seed, and opens no file.
    pub plan: Plan,
    pub pupils: Vec<Pupil>,
    /// What was handed out before.
    pub earlier: Option<Set>,
    /// The sheets to print.
    pub printed: Selection,
    /// Whether pupils have had these already. The key is then for them alone, unless it has changed.
    pub is_reprint: bool,
    /// The pupils' edition is the sheets alone, on paper and on screen.
    pub edition: Edition,
    /// The most sheets in one PDF. With none given, it is as many as memory allows.
    pub volume_size: Option<usize>,
}

impl SetRequest {
    /// Every file, with no names.
    pub fn of(plan: Plan) -> Self {
        Self {
            plan,
            pupils: Vec::new(),
            earlier: None,
            printed: Selection::All,
            is_reprint: false,
            edition: Edition::Teacher,
            volume_size: None,
        }
    }
}

pub struct MadeSet {
    pub set: Set,
    /// The places of the sheets that were printed.
    pub printed: Vec<usize>,
    /// Whether it only repeats a part of a set, whose key still holds.
    pub is_reprint: bool,
    pub title: String,
    /// The set's own language.
    pub locale: Locale,
    pub files: Vec<MadeFile>,
    pub warnings: Problems,
}

pub struct MadeFile {
    pub file: SetFile,
    /// Counted from 1.
    pub volume: usize,
    pub bytes: Vec<u8>,
    /// Of the sheets only.
    pub first_page: Option<Page>,
}

impl MadeFile {
    pub fn name(&self) -> String {
        self.file.name_in(self.volume)
    }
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

/// Some of a set's sheets, with the languages to write them in.
struct SetDraft<'a> {
    set: &'a Set,
    papers: Papers<'a>,
    speaker: Speaker,
    voices: Voices,
    warnings: Problems,
}

impl Maker<'_> {
    /// Only chooses the puzzles, which is enough to show that there are enough.
    pub fn deal(&self, plan: Plan, pupils: &[Pupil]) -> Result<Set, Problems> {
        deal(plan, pupils, None, usize::MAX, self.host)
    }

    pub fn make(&self, request: SetRequest) -> Result<MadeSet, Problems> {
        let set = self.deal_again(&request)?;
        let printed = set.places(&request.printed)?;
        let is_key_whole = !request.is_reprint || set.standing == SetStanding::Amended;
        let in_key = if is_key_whole {
            set.places(&Selection::All)?
        } else {
            printed.clone()
        };

        let is_wanted =
            |file: &SetFile| request.edition == Edition::Teacher || file.is_for_pupils();
        let mut record = set.record(&in_key);
        if set.plan.settings.key == Some(KeyStyle::Explained) {
            record.withhold_avoided();
        }

        let mut draft = self.draft(&set, &in_key)?;
        let most = sheets_in_a_volume(&set.plan, &set.pupils(), self.locale)?;
        let volume_size = request.volume_size.unwrap_or(most);
        let mut files = Vec::new();
        for (places, volume) in in_key.chunks(volume_size).zip(1..) {
            let mut printouts = self.printouts(&mut draft, places, &printed)?;
            if volume == 1 && printouts[0].1.setup.landscape {
                record.turn_pages();
            }

            // Any volume of the key opens the whole set.
            printouts.retain_mut(|(file, printout)| {
                printout.record = (*file == SetFile::Key).then(|| record.json().into());
                is_wanted(file) && !printout.parts.is_empty()
            });
            files.extend(self.typeset_all(&printouts, volume)?);
        }
        if is_key_whole && set.is_whole {
            files.extend(self.files_of_whole(&draft, &set.plan));
            files.retain(|made| is_wanted(&made.file));
        }

        let locale = draft.speaker.locale.clone();
        let (title, warnings) = (draft.papers.title(&locale), draft.all_warnings());
        Ok(MadeSet {
            set,
            printed,
            is_reprint: !is_key_whole,
            title,
            locale,
            files,
            warnings,
        })
    }

    /// The files that stand for the whole set, and so that a reprint's few sheets must not replace.
    fn files_of_whole(&self, draft: &SetDraft<'_>, plan: &Plan) -> Vec<MadeFile> {
        let SetDraft { papers, voices, .. } = draft;
        let locale = &draft.speaker.locale;

        let mut files = Vec::new();
        if plan.has_mark_book() {
            let book = papers.mark_book(locale);
            files.push((SetFile::MarksCsv, book.csv(locale)));
            files.push((SetFile::MarksWorkbook, book.workbook(locale)));
        }

        if plan.settings.homework.is_wanted() {
            let homework = papers.homework(voices, self.host);
            let package = homework.package();
            let package = package
                .each_ref()
                .map(|(name, text)| (name, text.as_bytes()));

            files.push((SetFile::Homework, homework.page(PageHome::Anywhere).into()));
            files.push((SetFile::HomeworkPackage, zipped(&package, "")));
            files.extend(
                papers
                    .homework_list(locale)
                    .map(|list| (SetFile::HomeworkList, list)),
            );
        }

        let plain = |(file, bytes)| MadeFile {
            file,
            volume: 1,
            bytes,
            first_page: None,
        };
        files.into_iter().map(plain).collect()
    }

    /// A list and a seed are a poor record of who had what, so a pupil's reprint needs the key.
    fn deal_again(&self, request: &SetRequest) -> Result<Set, Problems> {
        let SetRequest { plan, pupils, .. } = request;
        let needs_key = request.is_reprint && !pupils.is_empty();
        let refusal = || Problem::error(msg!("reprint-needs-key")).in_field("class");
        if needs_key && request.earlier.is_none() {
            return Err(refusal().into());
        }

        self.speaker_of(plan)?;
        let set = deal(
            plan.clone(),
            pupils,
            request.earlier.as_ref(),
            usize::MAX,
            self.host,
        )?;
        if needs_key && set.standing == SetStanding::Fresh {
            return Err(refusal().into());
        }
        Ok(set)
    }

    fn typeset_all(
        &self,
        printouts: &[(SetFile, Printout)],
        volume: usize,
    ) -> Result<Vec<MadeFile>, Problems> {
        let done = AtomicUsize::new(0);
        let typeset = |(file, printout): &(SetFile, Printout)| -> Result<MadeFile, Problems> {
            let pages = self.typeset_sheets(printout)?;
            let made = MadeFile {
                file: file.clone(),
                volume,
                bytes: pages.pdf()?,
                first_page: (*file == SetFile::Sheets).then(|| pages.first()),
            };

            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            self.host.report(Stage::Typesetting, done, printouts.len());
            Ok(made)
        };

        self.host.report(Stage::Typesetting, 0, printouts.len());
        let mut files = Vec::new();
        for batch in printouts.chunks(FILES_AT_ONCE) {
            if volume > 1 || !files.is_empty() {
                print::forget();
            }
            for file in self.host.map(batch, typeset) {
                files.push(file?);
            }
        }
        Ok(files)
    }

    /// One sheet, by its place, and its key. It does not depend on the sheets after it, so those
    /// are not dealt.
    pub fn preview(&self, request: SetRequest, place: usize) -> Result<Preview, Problems> {
        self.speaker_of(&request.plan)?;
        let (earlier, most) = (request.earlier.as_ref(), place.saturating_add(1));
        let set = deal(request.plan, &request.pupils, earlier, most, self.host)?;
        let places = set.places(&Selection::Places(vec![place]))?;

        let mut draft = self.draft(&set, &places)?;
        let printouts = self.printouts(&mut draft, &places, &places)?;
        let pages_of = |wanted: SetFile| -> Result<PreviewPages, Problems> {
            let (_, printout) = (printouts.iter())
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
            codes: set.sheets[place].codes.clone(),
            warnings: draft.all_warnings(),
        })
    }

    /// What can be found wrong with a set without typesetting it. Returns its warnings.
    pub fn check(&self, plan: Plan) -> Result<Problems, Problems> {
        let set = self.deal(plan, &[])?;
        let places = set.places(&Selection::All)?;
        let mut draft = self.draft(&set, &places)?;
        for (_, printout) in &self.printouts(&mut draft, &places, &places)? {
            print::check_widths(printout)
                .map_err(|problem| self.with_remedies(problem.into(), printout))?;
        }
        Ok(draft.all_warnings())
    }

    pub fn speaker_of(&self, plan: &Plan) -> Result<Speaker, Problem> {
        let speaker = self.speaker(plan.settings.lang.as_ref(), plan.message_file().as_ref());
        speaker.map_err(|problem| plan.origin.locate(problem))
    }

    fn draft<'s>(&self, set: &'s Set, in_key: &[usize]) -> Result<SetDraft<'s>, Problems> {
        self.check_letters(set, in_key)?;
        let speaker = self.speaker_of(&set.plan)?;
        let papers = Papers::of(set, in_key, self.host)?;

        let mut warnings = set.warnings.clone();
        let Speaker {
            locale, languages, ..
        } = &speaker;
        let voices = papers.voices(locale, languages, &mut warnings)?;
        warnings.extend(papers.secret_warning());
        Ok(SetDraft {
            set,
            papers,
            speaker,
            voices,
            warnings,
        })
    }

    /// For the sheets at these places, of which only the `printed` ones are in more than the key. The
    /// sheets come first.
    fn printouts(
        &self,
        draft: &mut SetDraft<'_>,
        places: &[usize],
        printed: &[usize],
    ) -> Result<Vec<(SetFile, Printout)>, Problems> {
        let papers = draft.papers.only(places);
        let mut printouts = papers.printouts(printed, &draft.voices, self.host)?;
        Self::suit_paper(draft.set, &mut printouts, &mut draft.warnings);
        Ok(printouts)
    }
}

impl SetDraft<'_> {
    fn all_warnings(&self) -> Problems {
        let mut warnings = self.warnings.clone();
        warnings.add(self.speaker.warnings());
        warnings
    }
}
