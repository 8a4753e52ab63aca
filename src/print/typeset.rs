//! Running Typst.

use std::collections::HashMap;

use typst::foundations::{Bytes, Label};
use typst::introspection::Introspector;
use typst::model::Document;
use typst::utils::PicoStr;
use typst_layout::PagedDocument;

use super::gather::gather;
use super::one_pass::compile_in_one_pass;
use super::runs::Run;
use super::world::{PrintWorld, failure};
use super::{Fonts, TypesetPages, bounds, paper};
use crate::document::{Layout, Printout};
use crate::problem::{Problem, Problems, msg};

/// The label that the templates leave where a puzzle would be clipped or too small.
const DOES_NOT_FIT: &str = "does-not-fit";
/// As `key.typ` names it.
const RECORD_FILE: &str = "wythoff-set.json";

pub fn typeset(printout: &Printout, fonts: &Fonts) -> Result<TypesetPages, Problems> {
    paper::check_widths(printout)?;
    match &Run::all(printout)[..] {
        [only] => typeset_run(printout, only, fonts),
        runs => typeset_in_runs(printout, runs, fonts),
    }
}

/// Frees what Typst remembers from one document to the next, which otherwise grows without end.
pub fn forget() {
    typst::comemo::evict(0);
}

fn typeset_in_runs(
    printout: &Printout,
    runs: &[Run<'_>],
    fonts: &Fonts,
) -> Result<TypesetPages, Problems> {
    let set = |run: Run<'_>| {
        let pages = typeset_run(printout, &run, fonts);
        forget();
        pages.map(|pages| pages.document)
    };

    let mut documents: Vec<PagedDocument> = Vec::new();
    let mut least_pages = 0;
    for &run in runs {
        let pages_before = documents
            .iter()
            .map(|document| document.pages().len())
            .sum();
        let document = set(Run {
            pages_before,
            least_pages,
            ..run
        })?;
        if printout.layout == Layout::Sheets {
            least_pages = run.pages_each(document.pages().len());
        }
        documents.push(document);
    }

    // If a longer sheet has turned up, those before it must be padded to match.
    for (&run, document) in runs.iter().zip(&mut documents) {
        if run.pages_each(document.pages().len()) < least_pages {
            *document = set(Run { least_pages, ..run })?;
        }
    }

    let info = documents[0].info().clone();
    let pages = documents
        .into_iter()
        .flat_map(|document| document.pages().to_vec());
    Ok(TypesetPages {
        document: PagedDocument::new(pages.collect(), info),
        layout: printout.layout,
        unprintable: String::new(),
    })
}

fn typeset_run(
    printout: &Printout,
    run: &Run<'_>,
    fonts: &Fonts,
) -> Result<TypesetPages, Problems> {
    let given = gather(printout, run, fonts)?;
    let mut files: HashMap<String, Bytes> = given
        .images
        .into_iter()
        .map(|(name, bytes)| (name, Bytes::new(bytes)))
        .collect();
    files.insert("data.json".to_owned(), Bytes::from_string(given.json));
    if let Some(record) = run.record(printout) {
        files.insert(
            RECORD_FILE.to_owned(),
            Bytes::from_string(record.to_owned()),
        );
    }

    let world = PrintWorld { fonts, files };
    let compiled = match printout.layout {
        Layout::Sheets => compile_in_one_pass(&world),
        _ => typst::compile(&world),
    };
    let document = compiled.output.map_err(|errors| failure(&errors))?;
    if has_label(&document, DOES_NOT_FIT) {
        return Err(paper::does_not_fit(printout).into());
    }
    // A warning, such as a layout that does not settle, would be a wrong page in someone's hand.
    if !compiled.warnings.is_empty() {
        return Err(failure(&compiled.warnings).into());
    }
    if let Some(index) = document
        .pages()
        .iter()
        .position(|page| !bounds::is_whole(page))
    {
        let problem = Problem::error(msg!("off-the-page", page = run.pages_before + index + 1));
        return Err(problem.into());
    }

    Ok(TypesetPages {
        document,
        layout: printout.layout,
        unprintable: given.unprintable,
    })
}

fn has_label(document: &PagedDocument, name: &str) -> bool {
    Label::new(PicoStr::intern(name))
        .is_some_and(|label| document.introspector().label_count(label) > 0)
}
