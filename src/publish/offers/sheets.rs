//! The sheets that a site offers.

use crate::document::Edition;
use crate::host::AllCores;
use crate::locale::{Languages, Locale};
use crate::maker::{Maker, SetRequest};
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
    fn route(&self, file: &SetFile) -> String {
        match file {
            SetFile::Sheets => format!("{}.pdf", self.stem),
            _ => format!("{}-{}", self.stem, file.name()),
        }
    }

    /// The label and the route of each file to download.
    pub fn files(&self) -> Vec<(Message, String)> {
        let mut files = vec![(msg!("handout-sheet"), self.route(&SetFile::Sheets))];
        let has_homework = self.plan.settings.homework.is_wanted();
        if has_homework {
            files.push((msg!("handout-homework"), self.homework_route()));
        }
        if self.edition == Edition::Pupil {
            return files;
        }

        files.push((msg!("handout-key"), self.route(&SetFile::Key)));
        if self.plan.settings.hints == Some(true) && !self.plan.entries.is_empty() {
            files.push((msg!("handout-hints"), self.route(&SetFile::Hints)));
        }
        if self.plan.has_mark_book() {
            files.push((
                msg!("handout-workbook"),
                self.route(&SetFile::MarksWorkbook),
            ));
            files.push((msg!("handout-marks"), self.route(&SetFile::MarksCsv)));
        }
        if has_homework {
            files.push((
                msg!("handout-package"),
                self.route(&SetFile::HomeworkPackage),
            ));
        }
        files
    }

    pub fn homework_route(&self) -> String {
        self.route(&SetFile::Homework)
    }

    /// Where the teachers' edition may have put what this one lacks.
    pub fn withheld_routes(&self) -> Vec<String> {
        match self.edition {
            Edition::Pupil => [
                SetFile::Key,
                SetFile::Hints,
                SetFile::MarksCsv,
                SetFile::MarksWorkbook,
                SetFile::HomeworkPackage,
            ]
            .map(|file| self.route(&file))
            .into(),
            Edition::Teacher => Vec::new(),
        }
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
            // Its card names its files before they are made.
            volume_size: Some(usize::MAX),
            ..SetRequest::of(self.plan.clone())
        };
        let made = self.with_maker(|maker| maker.make(request))?;

        for file in &made.files {
            put(&self.route(&file.file), &file.bytes)?;
            if let Some(page) = &file.first_page {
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
