use itertools::Itertools;
use serde_json::Value;
use wythoff::internals::{Block, KINDS, Lang, Locale, Parse, Puzzle, plain_text};

use crate::pdf::squeezed;
use crate::support::{Scratch, assert_has};

/// The margin is 12 mm, less what a letter's tail or a line's width takes of it.
const MARGIN: f64 = 11.0;

pub fn codes(sheet: &Value) -> Vec<&str> {
    sheet["codes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|code| code.as_str().unwrap())
        .collect()
}

pub fn hints(code: &str) -> Vec<String> {
    let puzzle = Puzzle::parse(code).unwrap();
    let hints = puzzle
        .exercise_for_lesson(&Locale::new(&Lang::default()))
        .hints;
    let text = |block: &Block| match block {
        Block::Paragraph(words) => plain_text(words),
        other => panic!("{other:?}"),
    };
    hints
        .iter()
        .flat_map(|hint| &hint.blocks)
        .map(text)
        .collect()
}

pub fn answer(code: &str) -> String {
    let puzzle = Puzzle::parse(code).unwrap();
    let exercise = puzzle.exercise_for_lesson(&Locale::new(&Lang::default()));
    exercise.solution.unwrap().answer
}

/// Makes a set, and reads both PDFs back against the JSON.
fn check_set(scratch: &Scratch, flags: &str) -> Value {
    let set = scratch.json(&format!("sheet {flags} --out set --force"));
    let (sheets, pdf, key) = (
        set["sheets"].as_array().unwrap(),
        scratch.pdf("set/sheets.pdf"),
        scratch.pdf("set/key.pdf"),
    );
    assert_eq!(pdf.pages.len() % sheets.len(), 0);
    let mut rest_of_key = key.text();
    for (sheet, pages) in sheets
        .iter()
        .zip(pdf.pages.chunks(pdf.pages.len() / sheets.len()))
    {
        assert!(
            sheet["name"]
                .as_str()
                .is_none_or(|name| pages[0].text.contains(&squeezed(name)) && key.has(name))
        );
        for code in codes(sheet) {
            assert!(pages.iter().any(|page| page.text.contains(code)), "{code}");
            // In the key, each code is followed by its own answer, before the next code.
            for piece in [code.to_owned(), squeezed(&answer(code))] {
                rest_of_key = rest_of_key
                    .split_once(&piece)
                    .unwrap_or_else(|| panic!("{piece} is not in the key: {flags}"))
                    .1
                    .to_owned();
            }
            assert!(!pdf.has(&answer(code)));
        }
    }
    for file in [&pdf, &key] {
        file.assert_margins(MARGIN, 0);
        assert!(file.pages.iter().all(|page| page.images == 0));
        assert_has(
            &String::from_utf8_lossy(&file.bytes),
            &["pdfuaid:part>1<", "/FontFile"],
        );
    }
    set
}

/// Those whose board can have any size, or the others.
fn kinds(sized: bool) -> String {
    KINDS
        .iter()
        .filter(|kind| {
            (kind.is_sized() && !["lookouts", "architect"].contains(&kind.name)) == sized
        })
        .map(|kind| kind.name)
        .join(",")
}

#[test]
fn every_board_kind_fits_at_the_smallest_and_largest_sizes_on_both_papers() {
    for (size, (paper, width)) in ["3x3", "26x26"]
        .into_iter()
        .cartesian_product([("a4", 210.0), ("letter", 215.9)])
    {
        let scratch = Scratch::new();
        let key = if paper == "a4" {
            "compact"
        } else {
            "explained"
        };
        check_set(
            &scratch,
            &format!(
                "--kind {} --size {size} --paper {paper} --key {key} --seed fits",
                kinds(true)
            ),
        );
        assert!((scratch.pdf("set/sheets.pdf").pages[0].size.0 - width).abs() < 0.1);
    }
}

#[test]
fn tall_and_wide_boards_fit() {
    for size in ["3x26", "26x3"] {
        check_set(&Scratch::new(), &format!("--size {size} --seed fits"));
    }
}

#[test]
fn every_other_kind_fits_on_both_papers_and_in_large_print() {
    for flags in [
        "--level 1 --key explained --large-print",
        "--level 3 --paper letter",
    ] {
        check_set(
            &Scratch::new(),
            &format!("--kind {} {flags} --seed fits", kinds(false)),
        );
    }
}

#[test]
fn with_no_arguments_it_makes_one_full_page_and_says_its_seed() {
    let scratch = Scratch::new();
    let (_, note) = scratch.run("sheet", 0);
    let seed = note
        .split("--seed ")
        .nth(1)
        .unwrap()
        .split(' ')
        .next()
        .unwrap();
    let folder = format!("corner-the-queen-{}", seed.replace('~', "-"));
    let sheet = scratch.pdf(&format!("{folder}/sheets.pdf"));
    assert_eq!(sheet.pages.len(), 1);
    sheet.assert_has(&[
        "Name",
        "Date",
        "Whoever cannot move loses",
        "the player who must move",
        "Map",
        "Winning move",
    ]);
    scratch
        .pdf(&format!("{folder}/key.pdf"))
        .assert_has(&[seed]);
    scratch.ok(&format!("sheet --seed {seed}"));
    assert!(scratch.files(&folder) == scratch.files(&format!("{folder}-2")));
}

#[test]
fn a_class_gets_named_sheets_with_different_answers() {
    let scratch = Scratch::new();
    let long = "W".repeat(120);
    scratch.write(
        "class.csv",
        format!("Name;Born;Level\nLéa MARTIN;1066;\nLéa MARTIN;1066;\n#panic() <b>$x$ \\ *;1066;3\n{long};1066;1\n"),
    );
    let set = check_set(
        &scratch,
        "--class class.csv --spares 1 --two-sided --seed class --title \"$#[*_\"",
    );
    let sheets = set["sheets"].as_array().unwrap();
    assert!(
        sheets
            .iter()
            .map(|sheet| codes(sheet).into_iter().map(answer).collect_vec())
            .all_unique()
    );
    assert_eq!(
        sheets
            .iter()
            .map(|sheet| Puzzle::parse(codes(sheet)[0]).unwrap().level.number())
            .collect_vec(),
        [1, 1, 3, 1, 1]
    );
    let pdf = scratch.pdf("set/sheets.pdf");
    assert!(
        pdf.pages.len() == 10
            && pdf.has("$#[*_")
            && pdf.has("Spare 1")
            && !pdf.has("1066")
            && !pdf.has("evel")
    );
    scratch.write("class.csv", scratch.read("class.csv") + "Zoé;;\n");
    let (more, note) = scratch.run("sheet --class class.csv --seed class --json", 0);
    assert_has(
        &note,
        &["Read 5 pupils from columns “Name” and “Level”, starting with “"],
    );
    assert_eq!(
        serde_json::from_str::<Value>(&more).unwrap()["sheets"]
            .as_array()
            .unwrap()[..4],
        sheets[..4]
    );
    assert_eq!(
        scratch.json("sheet set/key.pdf --only 2")["sheets"][0],
        sheets[1]
    );
}

#[test]
fn a_class_that_is_set_in_several_runs_still_has_equal_sheets() {
    let scratch = Scratch::new();
    // The last pupil's name takes more room than any before it.
    scratch.write(
        "class.txt",
        (0..49).map(|number| format!("Pupil {number}\n")).join("") + &"Wm ".repeat(66),
    );
    let set = check_set(
        &scratch,
        "--class class.txt --kind far --count 6 --paper letter --level 3 --seed runs",
    );
    assert_eq!(set["sheets"].as_array().unwrap().len(), 50);
}

#[test]
fn a_recipe_mixes_generated_and_hand_set_puzzles_and_flags_override_it() {
    let scratch = Scratch::new();
    let recipe = "title = 'Mine'\ninstructions = 'Use a pencil.'\nseed = 7\nversions = 2\nhints = true\nblank-boards = 1\n\
        [[puzzles]]\nkind = 'nim'\ncount = 2\n[[puzzles]]\nkind = 'move'\nsize = '7x11'\nwalls = [[2, 2], [3, 5]]\nat = 'f9'\n";
    scratch.write("mine.toml", recipe);
    let set = check_set(&scratch, "mine.toml --title Yours --greyscale");
    scratch.pdf("set/sheets.pdf").assert_has(&[
        "Yours",
        "Use a pencil.",
        "Version B",
        "A board to play on",
    ]);
    scratch
        .pdf("set/hints.pdf")
        .assert_has(&["Hints", "bundles"]);
    let own = scratch.json("sheet --size 7x11 --walls \"b2 c5\" --at f9 --seed x");
    assert_eq!(codes(&own["sheets"][0]), codes(&set["sheets"][1])[2..]);
}

#[test]
fn each_pupil_can_have_a_language() {
    let scratch = Scratch::new();
    scratch.write("class.csv", "Name,Language\nTom,\nLéa,Français\n");
    scratch.ok("sheet --class class.csv --kind map --count 1 --out set");
    let pdf = scratch.pdf("set/sheets.pdf");
    assert_eq!(
        (pdf.pages_with("the queen"), pdf.pages_with("la dame")),
        (vec![1], vec![2])
    );
}

#[test]
fn a_rerun_never_costs_a_key() {
    let scratch = Scratch::new();
    scratch.ok("sheet --kind far --seed a --out set");
    let first = scratch.files("set");
    scratch.ok("sheet --kind far --seed a --out set");
    assert_has(
        &scratch.fails("sheet --kind far --seed b --out set"),
        &["key.pdf", "--force"],
    );
    scratch.fails("book --puzzles-only --out set/key.pdf");
    scratch.fails("diagram --out set/key.pdf");
    assert!(scratch.files("set") == first);
}

#[test]
fn what_cannot_be_printed_is_refused_and_writes_nothing() {
    let scratch = Scratch::new();
    scratch.write("class.txt", "Léa\n李明\n");
    assert_has(
        &scratch.fails("sheet --class class.txt --out set"),
        &["李明", "--font"],
    );
    assert_has(&scratch.fails("sheet --size 30x30 --out set"), &["26"]);
    assert_has(
        &scratch.fails("sheet --size 20x20 --paper a5 --out set"),
        &["It fits with A4 paper"],
    );
    assert_has(
        &scratch.fails("sheet --size 12x26 --paper a5 --out set"),
        &["does not fit"],
    );
    assert!(!scratch.path("set").exists());
}

#[test]
fn an_explained_key_keeps_its_boards_on_the_page() {
    for flags in ["--paper a5", "--size 10x12 --large-print", "--size 20x20"] {
        let scratch = Scratch::new();
        scratch.ok(&format!("sheet --seed a --key explained --out set {flags}"));
        scratch.pdf("set/key.pdf").assert_margins(10.0, 0);
    }
}
