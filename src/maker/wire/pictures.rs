//! `kit` and `picture`.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Serialize;

use super::values::{FormSettings, file_name};
use crate::figures::Palette;
use crate::kit::Kit;
use crate::maker::Maker;
use crate::problem::{Problems, msg};
use crate::puzzles::Puzzle;

const PREVIEW_PAGES: usize = 12;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct KitReply {
    pages: Vec<String>,
    page_count: usize,
    save_as: String,
    data: String,
}

pub(super) fn kit(maker: &Maker<'_>, request: FormSettings) -> Result<KitReply, Problems> {
    let mut fields = request.fields();
    let kit = Kit::read(&mut fields);
    let made = maker.kit(&fields.finish_with(kit)?)?;

    Ok(KitReply {
        pages: made.pages.svgs().take(PREVIEW_PAGES).collect(),
        page_count: made.pages.count(),
        save_as: file_name(&made.title, "", "pdf"),
        data: BASE64_STANDARD.encode(made.pages.pdf()?),
    })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct PictureReply {
    svg: String,
    pdf: String,
    save_as: String,
}

pub(super) fn picture(maker: &Maker<'_>, request: FormSettings) -> Result<PictureReply, Problems> {
    let mut fields = request.fields();
    let puzzle: Option<Puzzle> = fields.require("code").get("code");
    let answer = fields.get("answer") == Some(true);
    let bare = fields.get("bare") == Some(true);
    let palette = Palette::grey_if(fields.get("greyscale") == Some(true));
    let notation = fields.get("notation").unwrap_or(maker.locale.notation);
    let lang = fields.get("lang");
    let puzzle = fields.finish_with(puzzle)?;

    let locale = maker.locale_for(lang.as_ref())?.with_notation(notation);
    let drawing = puzzle.picture(answer, bare, &locale);
    let title = locale.say(&puzzle.kind.title());
    let what = if answer {
        locale.say(&msg!("file-answer"))
    } else {
        String::new()
    };

    Ok(PictureReply {
        svg: drawing.clone().on_paper().svg(palette),
        save_as: file_name(&format!("{title} {}", puzzle.code()), &what, "svg"),
        pdf: BASE64_STANDARD.encode(maker.picture_pdf(drawing, title, palette)?),
    })
}
