//! The mark books that come with a set.

use std::io::{Cursor, Read};

use calamine::{Data, Reader, Xlsx};

use crate::support::{Scratch, assert_has};

const NAMES: [&str; 6] = [
    "=Amy",
    "’Ofa Tui",
    "May 5",
    "<b>Jo</b> & Co",
    "a_x0041_b",
    "True",
];

fn marked_set() -> Scratch {
    let scratch = Scratch::new();
    let rows = NAMES.iter().zip(["9A", "9B"].iter().cycle());
    let rows: String = rows
        .map(|(name, class)| format!("{name},{class}\n"))
        .collect();
    scratch.write("class.csv", format!("Name,Class\n{rows}"));
    scratch.ok("sheet --class class.csv --kind move --count 2 --marks 3 --seed s --out set");
    scratch
}

#[test]
fn the_workbook_keeps_names_as_text_and_adds_up() {
    let bytes = marked_set().files("set")["marks.xlsx"].clone();
    let mut workbook = Xlsx::new(Cursor::new(&bytes)).unwrap();

    let cells = workbook.worksheet_range("Marks").unwrap();
    let headings: Vec<String> = cells
        .rows()
        .next()
        .unwrap()
        .iter()
        .map(Data::to_string)
        .collect();
    assert_eq!(
        headings,
        [
            "Sheet",
            "Class",
            "Name",
            "Level",
            "Q1 (/3)",
            "Q2 (/3)",
            "Total (/6)",
            "Percentage"
        ]
    );
    for name in NAMES {
        assert!(
            cells
                .rows()
                .any(|row| row[2] == Data::String(name.to_owned())),
            "{name}"
        );
    }

    let formulas = workbook.worksheet_formula("Marks").unwrap();
    let formula = |row: u32, column: u32| formulas.get_value((row - 1, column)).unwrap();
    assert_has(formula(2, 6), &["SUM(E2:F2)"]);
    assert_has(formula(7, 7), &["G7/6"]);
    assert_has(formula(10, 4), &["B2:B7=B10", "E2:E7"]);
    assert_has(formula(11, 5), &["AVERAGE(F2:F7)"]);

    let mut zip = zip::ZipArchive::new(Cursor::new(&bytes)).unwrap();
    for index in 0..zip.len() {
        let mut xml = String::new();
        zip.by_index(index)
            .unwrap()
            .read_to_string(&mut xml)
            .unwrap();
        roxmltree::Document::parse(&xml).unwrap();
    }
}

#[test]
fn csv_only_guards_the_names_that_need_it() {
    let csv = marked_set().read("set/marks.csv");
    assert_has(&csv, &[",'=Amy,", ",’Ofa Tui,", ",'May 5,", ",'True,"]);
}

#[test]
fn not_even_force_replaces_a_workbook_that_has_been_saved_again() {
    let scratch = marked_set();
    scratch.ok("sheet set/key.pdf --add \"9A: Noah\" --out set --force");
    assert_has(&scratch.read("set/marks.csv"), &["Noah"]);
    assert_has(
        &String::from_utf8_lossy(&scratch.files("set")["marks.xlsx"]),
        &["Noah"],
    );

    scratch.write("set/marks.xlsx", include_bytes!("../data/class.xlsx"));
    let (_, warning) = scratch.run("sheet set/key.pdf --add \"9B: Ivy\" --out set --force", 0);
    assert_has(&warning, &["marks.xlsx was kept"]);
    assert!(scratch.files("set")["marks.xlsx"] == include_bytes!("../data/class.xlsx"));
}
