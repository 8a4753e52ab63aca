//! Paper that suits the board, kits and pictures. Nothing is ever clipped.

use itertools::Itertools;
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use wythoff::internals::KINDS;

use crate::support::{Scratch, assert_has};

fn page_sizes(scratch: &Scratch, flags: &str) -> Vec<(i64, i64)> {
    scratch.ok(&format!("sheet --seed p --out set --force {flags}"));
    let pages = scratch.pdf("set/sheets.pdf").pages;
    let rounded = |size: (f64, f64)| (size.0.round() as i64, size.1.round() as i64);
    pages.iter().map(|page| rounded(page.size)).collect()
}

#[test]
fn the_paper_follows_the_board() {
    let scratch = Scratch::new();
    for (flags, size) in [
        ("--kind map --size 5x5 --count 12", (210, 297)),
        ("--kind map --size 20x4 --count 1 --paper a5", (210, 148)),
        ("--kind map --count 2 --landscape", (297, 210)),
        ("--kind map --count 6 --paper a3", (297, 420)),
        ("--kind map --count 1 --versions 2 --two-up", (297, 210)),
    ] {
        assert_eq!(page_sizes(&scratch, flags), [size], "{flags}");
    }
}

#[test]
fn a_refusal_offers_only_paper_that_works() {
    let scratch = Scratch::new();
    let line =
        "sheet --kind blunder --size 17x19 --piece maharaja --count 1 --large-print --seed a";
    let refusal = scratch.fails(&format!("{line} --paper a5"));
    assert_has(&refusal, &["It fits with ordinary print or A4 paper"]);
    scratch.ok(&format!("{line} --paper a4"));
    scratch.ok(&line.replace("--large-print", "--paper a5"));
}

#[test]
fn a_sweep_of_kinds_sizes_papers_and_keys_clips_nothing() {
    let mut dice = TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]);
    let mut pick = |choices: &[&'static str]| choices[dice.next_u32() as usize % choices.len()];

    let mut printed = 0;
    for (kind, key) in KINDS
        .iter()
        .cartesian_product(["compact", "table", "explained"])
    {
        let size = pick(&["6x7", "8x8", "10x12", "16x5", "6x15", "19x19"]);
        let size = if kind.square_sides.is_some() {
            "10x10"
        } else {
            size
        };
        let flags = [
            format!("--kind {} --key {key}", kind.name),
            format!("--size {}", if kind.is_sized() { size } else { "8x8" }),
            format!("--paper {}", pick(&["a4", "letter", "a5", "a3"])),
            format!("--level {}", pick(&["1", "2"])),
            format!("--lang {}", pick(&["en", "fr"])),
            pick(&["", "--large-print", "--landscape", "--two-up"]).to_owned(),
            pick(&["", "--example", "--explain --marks 2", "--hints"]).to_owned(),
        ];
        let line = format!(
            "sheet {} --count 2 --seed g2~123456 --out set",
            flags.join(" ")
        );

        let scratch = Scratch::new();
        let output = scratch.command(&line).output().unwrap();
        if !output.status.success() {
            let refusal = String::from_utf8(output.stderr).unwrap();
            let is_too_large =
                ["does not fit", "ne tient pas"].map(|words| refusal.contains(words));
            assert!(is_too_large.contains(&true), "{line}: {refusal}");
            continue;
        }

        printed += 1;
        for name in scratch
            .files("set")
            .keys()
            .filter(|name| name.ends_with(".pdf"))
        {
            scratch.pdf(&format!("set/{name}")).assert_margins(7.0, 0);
        }
    }
    assert!(printed >= 34, "only {printed} of the sets fitted");
}

#[test]
fn what_would_run_off_the_page_is_an_error() {
    let scratch = Scratch::new();
    let rows = "1 \\\\ ".repeat(90);
    scratch.write(
        "r.toml",
        format!("question = '$\\begin{{matrix}} {rows} \\end{{matrix}}$'"),
    );
    let refusal = scratch.fails("sheet r.toml --out set");
    assert!(
        refusal.contains("run off page") || refusal.contains("does not fit"),
        "{refusal}"
    );
    assert!(!scratch.path("set").exists());
}

#[test]
fn a_kit_has_all_its_parts_and_a_large_board_is_tiled() {
    let scratch = Scratch::new();
    scratch.ok("kit --size 12x12 --square 35 --players 6");
    let kit = scratch.pdf("kit.pdf");
    kit.assert_margins(7.0, 0);
    kit.assert_has(&[
        "Part 1 of 6",
        "Part 6 of 6",
        "Pieces to cut out",
        "Game record",
        "Tournament",
        "Round 5",
    ]);

    scratch.ok("kit --lang fr");
    assert!(!scratch.pdf("kit.pdf").has("Tournament"));
    scratch.write("kit.pdf", "mine");
    assert_has(&scratch.fails("kit"), &["--force"]);
}

#[test]
fn any_puzzle_or_its_answer_is_a_picture() {
    let scratch = Scratch::new();
    for kind in KINDS {
        let puzzle = &scratch.json(&format!("puzzle {} --seed p", kind.name))[0];
        let code = puzzle["code"].as_str().unwrap();
        scratch.ok(&format!("diagram --code {code} --out asked.svg"));
        scratch.ok(&format!("diagram --code {code} --answer --out solved.svg"));
        assert_has(&scratch.read("asked.svg"), &["<svg"]);
        assert_ne!(scratch.read("asked.svg"), scratch.read("solved.svg"));
    }

    scratch.ok("diagram --code PCXT-96KR-FAZS --out a.png");
    assert!(image::open(scratch.path("a.png")).unwrap().width() >= 600);
    scratch.ok("diagram --code PCXT-96KR-FAZS --out a.pdf");
    scratch.pdf("a.pdf").assert_has(&["PCXT-96KR-FAZS"]);
}
