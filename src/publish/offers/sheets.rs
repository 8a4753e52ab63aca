//! The sheets that a site offers.

use std::ops::RangeInclusive;

use crate::document::Edition;
use crate::host::AllCores;
use crate::locale::{Languages, Locale};
use crate::maker::{Maker, SetRequest, sheets_in_a_volume};
use crate::output::Put;
use crate::print::Fonts;
use crate::problem::{Location, Message, Problems, msg};
use crate::worksheets::{Plan, SetFile, Sheet};

/// A sheet that a lesson asks for.
pub struct SheetOrder {
    pub plan: Plan,
    pub locale: Locale,
    pub location: Location,
    /// Its routes without their endings.
    pub stem: String,
    pub edition: Edition,
}

impl SheetOrder {
    fn route(&self, file: &SetFile, volume: usize) -> String {
        match file {
            SetFile::Sheets if volume == 1 => format!("{}.pdf", self.stem),
            _ => format!("{}-{}", self.stem, file.name_in(volume)),
        }
    }

    /// Those that a file comes in. If a sheet is too large for any, `make` reports it.
    fn volumes(&self, file: &SetFile) -> RangeInclusive<usize> {
        if !SetFile::IN_VOLUMES.contains(file) {
            return 1..=1;
        }

        let size = sheets_in_a_volume(&self.plan, &[], &self.locale);
        1..=size.map_or(1, |size| self.plan.sheets_for(&[]).div_ceil(size))
    }

    /// The label and the route of each file to download.
    pub fn files(&self) -> Vec<(Message, String)> {
        let has_homework = self.plan.settings.homework.is_wanted();
        let has_hints = self.plan.settings.hints == Some(true) && !self.plan.entries.is_empty();
        let has_marks = self.plan.has_mark_book();
        let offers = [
            (SetFile::Sheets, msg!("handout-sheet"), true),
            (SetFile::Homework, msg!("handout-homework"), has_homework),
            (SetFile::Key, msg!("handout-key"), true),
            (SetFile::Hints, msg!("handout-hints"), has_hints),
            (SetFile::MarksWorkbook, msg!("handout-workbook"), has_marks),
            (SetFile::MarksCsv, msg!("handout-marks"), has_marks),
            (
                SetFile::HomeworkPackage,
                msg!("handout-package"),
                has_homework,
            ),
        ];

        let mut files = Vec::new();
        for (file, label, is_made) in offers {
            if !is_made || (self.edition == Edition::Pupil && !file.is_for_pupils()) {
                continue;
            }
            for volume in self.volumes(&file) {
                let label = match volume {
                    1 => label.clone(),
                    _ => msg!("file-volume", file = label.clone(), volume = volume),
                };
                files.push((label, self.route(&file, volume)));
            }
        }
        files
    }

    pub fn homework_route(&self) -> String {
        self.route(&SetFile::Homework, 1)
    }

    /// Where the teachers' edition may have put what this one lacks.
    pub fn withheld_routes(&self) -> Vec<String> {
        if self.edition == Edition::Teacher {
            return Vec::new();
        }

        let secret = SetFile::SINGLE.iter().filter(|file| !file.is_for_pupils());
        let routes =
            secret.flat_map(|file| self.volumes(file).map(|volume| self.route(file, volume)));
        routes.collect()
    }

    pub fn thumbnail_route(&self) -> String {
        format!("{}.png", self.stem)
    }

    pub fn routes(&self) -> Vec<String> {
        let files = self.files().into_iter().map(|(_, route)| route);
        files.chain([self.thumbnail_route()]).collect()
    }

    /// All that decides how it comes out.
    pub fn identity(&self) -> String {
        let Plan {
            settings,
            options,
            files,
            ..
        } = &self.plan;
        format!(
            "{} {settings:?} {options:?} {files:?}",
            self.location.text()
        )
    }

    /// The board sizes of its puzzles, and the codes that it prints. If there are too few, `make` reports it.
    pub fn keywords(&self) -> Vec<String> {
        let Ok(set) = self.with_maker(|maker| maker.deal(self.plan.clone(), &[])) else {
            return Vec::new();
        };

        let prints_codes = self.plan.prints_codes();
        let mut keywords = Vec::new();
        for puzzle in set.sheets.iter().flat_map(Sheet::puzzles).flatten() {
            keywords.extend(prints_codes.then(|| puzzle.code()));
            keywords.extend(puzzle.board().map(|board| board.size().to_string()));
        }
        keywords
    }

    /// What can be found without typesetting it.
    pub fn check(&self) -> Problems {
        match self.with_maker(|maker| maker.check(self.plan.clone())) {
            Ok(warnings) => warnings.at(&self.location),
            Err(problems) => problems,
        }
    }

    /// Makes its files, and returns its warnings.
    pub fn make(&self, put: &Put<'_>) -> Result<Problems, Problems> {
        let request = SetRequest {
            edition: self.edition,
            ..SetRequest::of(self.plan.clone())
        };
        let made = self.with_maker(|maker| maker.make(request))?;

        for file in &made.files {
            put(&self.route(&file.file, file.volume), &file.bytes)?;
            if let Some(page) = file.first_page.as_ref().filter(|_| file.volume == 1) {
                put(&self.thumbnail_route(), &page.thumbnail()?)?;
            }
        }
        Ok(made.warnings.at(&self.location))
    }

    fn with_maker<T>(
        &self,
        work: impl FnOnce(&Maker<'_>) -> Result<T, Problems>,
    ) -> Result<T, Problems> {
        let maker = Maker {
            locale: &self.locale,
            languages: &Languages::default(),
            fonts: Fonts::built_in(),
            host: &AllCores,
        };
        work(&maker).map_err(|problems| problems.at(&self.location))
    }
}
