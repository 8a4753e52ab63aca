//! `preview`, `make`, `solve` and `puzzle`.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::values::{Download, FormSettings};
use crate::maker::faults::Fault;
use crate::maker::solved::SolvedPuzzle;
use crate::maker::{LooseRequest, MadeFile, MadeSet, Maker, SetRequest};
use crate::problem::{Message, Problem, Problems, msg};
use crate::puzzles::{Order, Puzzle};
use crate::worksheets::{
    Enclosures, Plan, Selection, SetFile, SetRecord, SheetCodes, WrittenPupil, zipped,
};

/// Sheets are counted from 1, in the order of the request.
#[derive(Deserialize)]
pub(super) struct FormSet {
    recipe: FormSettings,
    #[serde(default)]
    pupils: Vec<WrittenPupil>,
    #[serde(default)]
    files: Enclosures,
    dealt: Option<Value>,
    /// The sheet to preview.
    number: Option<usize>,
    /// The sheets to print.
    only: Option<Vec<usize>>,
    #[serde(default)]
    reprint: bool,
}

impl FormSet {
    fn request(&self, maker: &Maker<'_>) -> Result<SetRequest, Problems> {
        let mut plan = Plan::of(&self.recipe.recipe())?;
        plan.enclose(|file| file.among(&self.files))?;

        let mut pupils = Vec::new();
        for (index, pupil) in self.pupils.iter().enumerate() {
            pupils.push(
                pupil
                    .read()
                    .map_err(|problem| problem.about_pupils(vec![index]))?,
            );
        }

        if self.dealt.is_none() {
            pupils.iter_mut().for_each(|pupil| pupil.sheet = None);
        }

        let key = maker.locale.say(&msg!("key-title"));
        let earlier = self
            .dealt
            .as_ref()
            .map(|json| SetRecord::read(json.to_string().as_bytes(), &key));
        let places = |numbers: &Vec<usize>| {
            numbers
                .iter()
                .map(|number| number.wrapping_sub(1))
                .collect()
        };
        Ok(SetRequest {
            pupils,
            earlier: earlier.transpose()?,
            printed: self
                .only
                .as_ref()
                .map(places)
                .map_or(Selection::All, Selection::Places),
            is_reprint: self.reprint,
            ..SetRequest::of(plan)
        })
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct PreviewReply {
    sheet: Vec<String>,
    key: Vec<String>,
    sheet_pages: usize,
    key_pages: usize,
    codes: Vec<String>,
    notes: Vec<Fault>,
}

pub(super) fn preview(maker: &Maker<'_>, form: FormSet) -> Result<PreviewReply, Problems> {
    let place = form.number.unwrap_or(1).wrapping_sub(1);
    let preview = maker.preview(form.request(maker)?, place)?;
    Ok(PreviewReply {
        sheet: preview.sheet.first,
        key: preview.key.first,
        sheet_pages: preview.sheet.count,
        key_pages: preview.key.count,
        codes: preview.codes,
        notes: Fault::all(&preview.warnings, maker.locale),
    })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct MakeReply {
    is_key_whole: bool,
    files: Vec<Download>,
    sheets: Vec<SheetCodes>,
    dealt: SetRecord,
    notes: Vec<Fault>,
}

pub(super) fn make(maker: &Maker<'_>, form: FormSet) -> Result<MakeReply, Problems> {
    let made = maker.make(form.request(maker)?)?;
    Ok(MakeReply {
        is_key_whole: !made.is_reprint,
        files: downloads(&made),
        sheets: made.set.codes(&made.printed),
        dealt: made.set.lasting_record(),
        notes: Fault::all(&made.warnings, maker.locale),
    })
}

/// A folder of the command's comes as one zip file.
fn downloads(made: &MadeSet) -> Vec<Download> {
    let download = |name: String, what: &Message, bytes: &[u8]| {
        Download::new(&name, &made.title, &made.locale.say(what), bytes)
    };

    let mut downloads = Vec::new();
    let (mut sheets, mut answers) = (Vec::new(), Vec::new());
    for MadeFile {
        file,
        volume,
        bytes,
        ..
    } in &made.files
    {
        let mut offer = |what: Message| {
            let what = if *volume > 1 {
                msg!("file-volume", file = what, volume = *volume)
            } else {
                what
            };
            downloads.push(download(file.name_in(*volume), &what, bytes));
        };
        match file {
            SetFile::Sheets => offer(msg!("file-sheets")),
            SetFile::NewSheets => offer(msg!("file-new-sheets")),
            SetFile::Key => offer(msg!("key-title")),
            SetFile::Hints => offer(msg!("book-hints")),
            SetFile::MarksWorkbook => offer(msg!("file-marks")),
            SetFile::Homework => offer(msg!("file-homework")),
            SetFile::HomeworkPackage => offer(msg!("file-homework-package")),
            SetFile::HomeworkList => offer(msg!("file-homework-list")),
            SetFile::MarksCsv => {}
            SetFile::OwnSheet(_) => sheets.push((file.name(), bytes.as_slice())),
            SetFile::OwnAnswers(_) => answers.push((file.name(), bytes.as_slice())),
        }
    }

    for (folder, what, files) in [
        (SetFile::OWN_SHEETS, msg!("file-sheets"), sheets),
        (SetFile::OWN_ANSWERS, msg!("file-answers"), answers),
    ] {
        if !files.is_empty() {
            downloads.push(download(
                format!("{folder}.zip"),
                &what,
                &zipped(&files, ""),
            ));
        }
    }
    downloads
}

pub(super) fn solve(maker: &Maker<'_>, request: FormSettings) -> Result<SolvedPuzzle, Problems> {
    let mut fields = request.fields();
    let notation = fields.get("notation");
    let orders = Order::read(&mut fields);
    fields.finish()?;

    match orders.as_slice() {
        [Order::Fixed(puzzle)] => Ok(maker.solve(puzzle, notation)),
        _ => Err(Problem::error(msg!("missing-key", key = "code"))
            .in_field("code")
            .into()),
    }
}

pub(super) fn puzzle(_: &Maker<'_>, request: FormSettings) -> Result<Vec<Value>, Problems> {
    let puzzles = LooseRequest::read(request.fields())?.puzzles()?;
    Ok(puzzles.iter().map(Puzzle::json).collect())
}
