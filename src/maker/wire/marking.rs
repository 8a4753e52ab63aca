//! `mark`.

use serde::{Deserialize, Serialize};

use super::values::{Download, Upload};
use crate::maker::faults::Fault;
use crate::maker::{Maker, open_key};
use crate::problem::{Message, Problems, msg};
use crate::worksheets::{ReceiptHeap, Results};

#[derive(Deserialize)]
pub(super) struct MarkRequest {
    key: NamedUpload,
    receipts: Vec<NamedUpload>,
}

#[derive(Deserialize)]
struct NamedUpload {
    name: String,
    data: Upload,
}

#[derive(Serialize)]
pub(super) struct MarkReply {
    results: Results,
    files: Vec<Download>,
    notes: Vec<Fault>,
}

pub(super) fn mark(maker: &Maker<'_>, request: MarkRequest) -> Result<MarkReply, Problems> {
    let key = request
        .key
        .data
        .bytes()
        .and_then(|pdf| open_key(&pdf, &request.key.name));
    let set = key.map_err(|problem| problem.in_field("key"))?;

    let mut heap = ReceiptHeap::default();
    for NamedUpload { name, data } in &request.receipts {
        let bytes = data
            .bytes()
            .map_err(|problem| problem.in_field("receipts"))?;
        heap.add(name, &bytes)?;
    }

    let marked = maker.mark(&set, &heap)?;
    let download = |name: &str, what: Message, bytes: &[u8]| {
        Download::new(
            name,
            &marked.results.title,
            &marked.locale.say(&what),
            bytes,
        )
    };
    Ok(MarkReply {
        files: vec![
            download(
                "marks.xlsx",
                msg!("file-marks"),
                &marked.book.workbook(&marked.locale),
            ),
            download(
                "marks-feedback.pdf",
                msg!("file-feedback"),
                &marked.feedback,
            ),
            download("marks-report.pdf", msg!("file-report"), &marked.report),
        ],
        notes: Fault::all(&marked.warnings, maker.locale),
        results: marked.results,
    })
}
