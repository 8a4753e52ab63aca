//! `book`.

use serde::Serialize;

use super::values::{Download, SettingsWithFiles};
use crate::document::Edition;
use crate::maker::Maker;
use crate::maker::faults::Fault;
use crate::problem::Problems;
use crate::worksheets::Plan;

const PREVIEW_PAGES: usize = 4;

#[derive(Serialize)]
pub(super) struct BookReply {
    file: Download,
    pages: usize,
    advice: String,
    preview: Vec<String>,
    notes: Vec<Fault>,
}

pub(super) fn book(maker: &Maker<'_>, request: SettingsWithFiles) -> Result<BookReply, Problems> {
    let mut plan = Plan::of(&request.settings.recipe())?;
    plan.enclose(|file| file.among(&request.files))?;
    let made = maker.puzzle_book(plan, Edition::Teacher)?;

    Ok(BookReply {
        file: Download::new("book.pdf", &made.title, "", &made.pdf),
        pages: made.pages.count(),
        advice: maker.locale.say_all(&made.advice),
        preview: made.pages.svgs().take(PREVIEW_PAGES).collect(),
        notes: Fault::all(&made.warnings, maker.locale),
    })
}
