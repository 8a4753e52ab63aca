//! `kit` and `picture`.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Serialize;

use super::values::{SettingsWithFiles, file_name, sent_messages};
use crate::figures::Palette;
use crate::kit::Kit;
use crate::locale::MessageFile;
use crate::maker::Maker;
use crate::maker::faults::Fault;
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
    notes: Vec<Fault>,
}

pub(super) fn kit(maker: &Maker<'_>, request: SettingsWithFiles) -> Result<KitReply, Problems> {
    let mut fields = request.settings.fields();
    let kit = Kit::read(&mut fields);
    let mut kit = fields.finish_with(kit)?;
    if let Some(file) = &mut kit.messages {
        file.text = sent_messages(&file.name, &request.files)?;
    }
    let made = maker.kit(&kit)?;

    Ok(KitReply {
        pages: made.pages.svgs().take(PREVIEW_PAGES).collect(),
        page_count: made.pages.count(),
        save_as: file_name(&made.title, "", "pdf"),
        data: BASE64_STANDARD.encode(made.pages.pdf()?),
        notes: Fault::all(&made.warnings, maker.locale),
    })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct PictureReply {
    svg: String,
    pdf: String,
    save_as: String,
}

pub(super) fn picture(
    maker: &Maker<'_>,
    request: SettingsWithFiles,
) -> Result<PictureReply, Problems> {
    let mut fields = request.settings.fields();
    let puzzle: Option<Puzzle> = fields.require("code").get("code");
    let answer = fields.get("answer") == Some(true);
    let bare = fields.get("bare") == Some(true);
    let palette = Palette::grey_if(fields.get("greyscale") == Some(true));
    let notation = fields.get("notation").unwrap_or(maker.locale.notation);
    let lang = fields.get("lang");
    let messages: Option<String> = fields.get("messages");
    let puzzle = fields.finish_with(puzzle)?;

    let file = messages
        .map(|name| sent_messages(&name, &request.files).map(|text| MessageFile { name, text }));
    let speaker = maker.speaker(lang.as_ref(), file.transpose()?.as_ref())?;
    let locale = speaker.locale.with_notation(notation);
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
