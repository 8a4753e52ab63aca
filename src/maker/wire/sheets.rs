//! `preview`, `make`, `solve` and `puzzle`.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::values::{FormPupil, FormSettings, file_name};
use crate::maker::faults::Fault;
use crate::maker::solved::SolvedPuzzle;
use crate::maker::{LooseRequest, Maker, SetRequest};
use crate::problem::{Problem, Problems, msg};
use crate::puzzles::{Order, Puzzle};
use crate::worksheets::{Plan, Selection, SetFile, SheetCodes};

#[derive(Deserialize)]
pub(super) struct PreviewRequest {
    recipe: FormSettings,
    #[serde(default)]
    pupils: Vec<FormPupil>,
    number: Option<usize>,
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

pub(super) fn preview(
    maker: &Maker<'_>,
    request: PreviewRequest,
) -> Result<PreviewReply, Problems> {
    let plan = Plan::of(&request.recipe.recipe())?;
    let pupils = FormPupil::read_all(&request.pupils)?;

    let preview = maker.preview(plan, &pupils, request.number.unwrap_or(1))?;
    Ok(PreviewReply {
        sheet: preview.sheet.first,
        key: preview.key.first,
        sheet_pages: preview.sheet.count,
        key_pages: preview.key.count,
        codes: preview.codes,
        notes: Fault::all(&preview.warnings, maker.locale),
    })
}

#[derive(Deserialize)]
pub(super) struct MakeRequest {
    recipe: FormSettings,
    #[serde(default)]
    pupils: Vec<FormPupil>,
    only: Option<Vec<usize>>,
}

#[derive(Serialize)]
pub(super) struct MakeReply {
    files: Vec<Download>,
    sheets: Vec<SheetCodes>,
    notes: Vec<Fault>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Download {
    name: &'static str,
    save_as: String,
    data: String,
}

pub(super) fn make(maker: &Maker<'_>, request: MakeRequest) -> Result<MakeReply, Problems> {
    let plan = Plan::of(&request.recipe.recipe())?;
    let made = maker.make(SetRequest {
        pupils: FormPupil::read_all(&request.pupils)?,
        only: request.only.map_or(Selection::All, Selection::Numbers),
        ..SetRequest::of(plan)
    })?;

    let downloads = made.files.iter().map(|made_file| {
        let (what, ending) = match made_file.file {
            SetFile::Sheets => (msg!("file-sheets"), "pdf"),
            SetFile::Key => (msg!("key-title"), "pdf"),
            SetFile::Hints => (msg!("book-hints"), "pdf"),
            SetFile::MarkBook => (msg!("file-marks"), "csv"),
        };
        Download {
            name: made_file.file.name(),
            save_as: file_name(&made.title, &made.locale.say(&what), ending),
            data: BASE64_STANDARD.encode(&made_file.bytes),
        }
    });
    Ok(MakeReply {
        files: downloads.collect(),
        sheets: made.set.codes(),
        notes: Fault::all(&made.set.warnings, maker.locale),
    })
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
