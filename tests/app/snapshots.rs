//! What pages, figures and paper look like. These may change, but not by accident.
//!
//! After a change that is meant, run the tests with `INSTA_UPDATE=always`, and look at what was written.

use hayro::hayro_interpret::InterpreterSettings;
use hayro::hayro_syntax::Pdf;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{RenderCache, RenderSettings};
use image::{Rgba, RgbaImage};
use insta::assert_snapshot;

use crate::support::{Scratch, repository};

fn built_pages() -> Scratch {
    let scratch = Scratch::copy_of("tests/data/released");
    scratch.ok("upgrade site");
    scratch.ok("build site --no-pdf --edition teacher");
    scratch
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let text = &text[text
        .find(start)
        .unwrap_or_else(|| panic!("no {start} in {text}"))..];
    &text[..text.find(end).unwrap() + end.len()]
}

/// A line for each tag, so that a difference is easy to find.
fn in_lines(markup: &str) -> String {
    markup.replace("><", ">\n<")
}

#[test]
fn html() {
    let scratch = built_pages();
    assert_snapshot!("prose", scratch.read("public/games/lecon-un.html"));
    assert_snapshot!("search", scratch.read("public/assets/search-en-0.js"));

    let puzzles = scratch.read("public/games/puzzles.html");
    assert_snapshot!("puzzles", in_lines(between(&puzzles, "<main", "</main>")));

    let figures = scratch.read("public/games/figures.html");
    assert_snapshot!("pairs", between(&figures, "<table", "</table>"));
}

#[test]
fn cards() {
    let scratch = Scratch::copy_of("tests/data/released");
    let preview = crate::running::Running::start(&scratch, "serve site");
    let page = preview.ask("GET /index.html", "");
    assert_snapshot!("cards", between(&page, "<ul class=\"handouts\"", "</ul>"));
}

#[test]
fn figures() {
    let page = built_pages().read("public/games/figures.html");
    let figures: Vec<&str> = page.split("<figure").skip(1).collect();
    assert_eq!(figures.len(), 13);

    for figure in figures {
        let id = figure
            .split("id=\"")
            .nth(1)
            .unwrap()
            .split('"')
            .next()
            .unwrap();
        assert_snapshot!(
            format!("figure-{id}"),
            in_lines(between(figure, " ", "</figure>"))
        );
    }
}

/// A page at 72 dots to the inch.
fn picture(pdf: Vec<u8>, page: usize) -> RgbaImage {
    let pdf = Pdf::new(pdf).unwrap();
    let settings = RenderSettings {
        bg_color: WHITE,
        ..RenderSettings::default()
    };
    let pixels = hayro::render(
        &pdf.pages()[page - 1],
        &RenderCache::new(),
        &InterpreterSettings::default(),
        &settings,
    );
    RgbaImage::from_raw(
        pixels.width().into(),
        pixels.height().into(),
        pixels.data_as_u8_slice().to_vec(),
    )
    .unwrap()
}

/// Processors shade edges a little differently, but one cross in place of a ring is a hundred pixels.
#[track_caller]
fn assert_looks_like(scratch: &Scratch, pdf: &str, page: usize, name: &str) {
    let found = picture(std::fs::read(scratch.path(pdf)).unwrap(), page);
    let path = repository().join(format!("tests/app/snapshots/{name}.png"));
    if std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        found.save(&path).unwrap();
    }

    let reference = image::open(&path).unwrap().into_rgba8();
    assert_eq!(found.dimensions(), reference.dimensions(), "{name}");
    let differs =
        |(a, b): &(&Rgba<u8>, &Rgba<u8>)| a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > 32);
    let changed = found
        .pixels()
        .zip(reference.pixels())
        .filter(differs)
        .count();
    assert!(
        changed < 10,
        "{changed} pixels differ from {}",
        path.display()
    );
}

#[test]
fn a_sheet_and_its_key_on_paper() {
    let scratch = Scratch::new();
    scratch.ok("sheet --kind move,hidden-walls,strip,nim --seed looks --out set");
    assert_looks_like(&scratch, "set/sheets.pdf", 1, "sheet");
    assert_looks_like(&scratch, "set/key.pdf", 1, "compact-key");
}

#[test]
fn an_explained_key_on_paper() {
    let scratch = Scratch::new();
    scratch.ok("sheet --kind blunder,sprouts --count 2 --level 2 --key explained --greyscale --lang fr --seed looks --out set");
    assert_looks_like(&scratch, "set/key.pdf", 1, "explained-key");
}

#[test]
fn a_lesson_in_a_book() {
    let scratch = Scratch::copy_of("tests/data/released");
    scratch.ok("upgrade site");
    scratch.ok("book site --edition teacher");
    let book = scratch.pdf("book.pdf");
    assert_looks_like(
        &scratch,
        "book.pdf",
        book.pages_with("Apart.")[0],
        "book-figures",
    );
    assert_looks_like(
        &scratch,
        "book.pdf",
        book.pages_with("A quotation.")[0],
        "book-prose",
    );
}

#[test]
fn formulas_in_a_book() {
    let scratch = Scratch::lessons(&[("a.md", &crate::maths::structures())]);
    scratch.ok("book --paper a5");
    assert_looks_like(&scratch, "book.pdf", 4, "book-formulas");
}
