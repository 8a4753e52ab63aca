//! The files of a set.

use super::spreadsheet::is_blank_csv;
use super::workbook::is_blank_workbook;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetFile {
    Sheets,
    /// Those that have just been dealt into an earlier set, and so are still to be printed.
    NewSheets,
    Key,
    Hints,
    MarksCsv,
    MarksWorkbook,
    Homework,
    HomeworkPackage,
    /// Each pupil's number and link.
    HomeworkList,
    /// One pupil's sheet, under this name.
    OwnSheet(String),
    /// One pupil's pages of an explained key, with no record.
    OwnAnswers(String),
}

impl SetFile {
    /// Those that a set has at most one of.
    pub const SINGLE: [Self; 9] = [
        Self::Sheets,
        Self::NewSheets,
        Self::Key,
        Self::Hints,
        Self::MarksCsv,
        Self::MarksWorkbook,
        Self::Homework,
        Self::HomeworkPackage,
        Self::HomeworkList,
    ];
    /// Those that a very large set has one of in each volume.
    pub const IN_VOLUMES: [Self; 4] = [Self::Sheets, Self::NewSheets, Self::Key, Self::Hints];
    pub const OWN_SHEETS: &str = "sheets";
    pub const OWN_ANSWERS: &str = "answers";

    /// Within the set's folder.
    pub fn name(&self) -> String {
        match self {
            Self::Sheets => "sheets.pdf".to_owned(),
            Self::NewSheets => "new-sheets.pdf".to_owned(),
            Self::Key => "key.pdf".to_owned(),
            Self::Hints => "hints.pdf".to_owned(),
            Self::MarksCsv => "marks.csv".to_owned(),
            Self::MarksWorkbook => "marks.xlsx".to_owned(),
            Self::Homework => "homework.html".to_owned(),
            Self::HomeworkPackage => "homework-scorm.zip".to_owned(),
            Self::HomeworkList => "homework-list.csv".to_owned(),
            Self::OwnSheet(stem) => format!("{}/{stem}.pdf", Self::OWN_SHEETS),
            Self::OwnAnswers(stem) => format!("{}/{stem}.pdf", Self::OWN_ANSWERS),
        }
    }

    /// The first volume has the plain name. Volumes are counted from 1.
    pub fn name_in(&self, volume: usize) -> String {
        match self.name().rsplit_once('.') {
            Some((stem, ending)) if volume > 1 && Self::IN_VOLUMES.contains(self) => {
                format!("{stem}-volume-{volume}.{ending}")
            }
            _ => self.name(),
        }
    }

    /// Whether a site's pupils' edition has it.
    pub fn is_for_pupils(&self) -> bool {
        matches!(self, Self::Sheets | Self::Homework)
    }

    /// Whether an old file of this kind may have a teacher's marks in it.
    pub fn may_hold_marks(&self, old: &[u8]) -> bool {
        match self {
            Self::MarksCsv => !is_blank_csv(old),
            Self::MarksWorkbook => !is_blank_workbook(old),
            _ => false,
        }
    }
}
