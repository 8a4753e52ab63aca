//! `mark`: whose each receipt is, and what is written of the class's work.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use serde_json::json;

use crate::handing_in::{CLASS, Homework, class_set, each, marked};
use crate::support::{Scratch, assert_has};

#[test]
fn a_receipt_goes_by_its_signature_and_then_by_its_sheet() {
    let (scratch, homework) = class_set("--spares 1");
    let whose = |heap: &[(usize, &str, bool)]| {
        let receipts = heap
            .iter()
            .map(|&(sheet, name, given)| homework.receipt(sheet, name, json!({ "g": given })));
        let (results, warnings) = marked(&scratch, &receipts.collect::<Vec<_>>());
        (
            each(&results["pupils"], "name"),
            warnings.matches("warning:").count(),
        )
    };

    assert_eq!(
        whose(&[
            (2, "MARTIN lea", false),
            (3, "tom", false),
            (4, "Tom", false)
        ]),
        (json!(CLASS[1..4]), 0)
    );
    // A nickname, a classmate's sheet, and a spare.
    assert_eq!(whose(&[(1, "Mimi", false)]), (json!([CLASS[0]]), 1));
    assert_eq!(
        whose(&[(3, "Tom Evans", false), (3, "Tom Baker", false)]),
        (json!(CLASS[2..4]), 1)
    );
    assert_eq!(whose(&[(6, "Ivy", false)]), (json!([CLASS[4]]), 0));
    assert_eq!(whose(&[(3, "Tom Smith", false)]), (json!([CLASS[2]]), 1));
    // Nobody takes the place of a pupil who has handed in, and no guess is made between two.
    assert_eq!(
        whose(&[(1, "Amina", false), (1, "Noah", false)]),
        (json!([CLASS[0], "Noah"]), 1)
    );
    assert_eq!(whose(&[(6, "Tom", false)]), (json!(["Tom"]), 1));
    assert_eq!(
        whose(&[(3, "Tom Baker", false), (3, "Tom Smith", false)]),
        (json!([CLASS[2], "Tom Smith"]), 1)
    );
    // A platform's choice of sheet says nothing.
    assert_eq!(
        whose(&[(1, "Chen, Ivy", true), (2, "Smith, Noah", true)]),
        (json!([CLASS[4], "Smith, Noah"]), 1)
    );
}

#[test]
fn a_missing_pupil_is_told_from_a_namesake_by_their_sheet() {
    let scratch = Scratch::new();
    scratch.write("class.txt", "Tom Baker\nIvy Chen\nTom Baker");
    let flags = "--class class.txt --kind move --count 2 --marks 4 --seed s";
    let homework = Homework::set(&scratch, "set", flags);

    let receipt = homework.receipt(1, "Tom Baker", json!({}));
    let (results, _) = marked(&scratch, &[receipt]);
    assert_eq!(
        results["missing"],
        json!([
            {"sheet": 2, "name": "Ivy Chen", "class": ""},
            {"sheet": 3, "name": "Tom Baker", "class": "", "namesake": true},
        ])
    );
    let report = scratch.pdf("set/marks-report.pdf");
    report.assert_has(&["Still missing: Ivy Chen and Tom Baker (No. 3)."]);
}

#[test]
fn a_late_pupil_spoils_no_receipt() {
    let (scratch, homework) = class_set("");
    let amended = Homework::set(
        &scratch,
        "new",
        "set/key.pdf --add \"Noah Smith\" --remove Amina",
    );

    scratch.write(
        "heap.txt",
        homework.receipt(2, CLASS[1], json!({})) + &amended.receipt(5, "Noah", json!({})),
    );
    let pupils = &scratch.json("mark new heap.txt")["pupils"];
    assert_eq!(
        (each(pupils, "sheet"), each(pupils, "total")),
        (json!([2, 6]), json!([8, 8]))
    );
}

#[test]
fn pupils_text_stays_text_and_is_left_for_the_teacher() {
    let (scratch, homework) = class_set("--explain --question Why? --answer Because.");
    let text = "=1+1 <b>*so*</b> #panic()";
    let (results, _) = marked(
        &scratch,
        &[homework.receipt(1, CLASS[0], json!({ "w": ["", "Since", text] }))],
    );
    let pupil = &results["pupils"][0];
    assert_eq!(
        (&pupil["marks"], &pupil["toMark"]),
        (&json!([2, 2, null]), &json!(6))
    );

    let mut workbook = Xlsx::new(Cursor::new(scratch.files("set")["marks.xlsx"].clone())).unwrap();
    let cells = workbook.worksheet_range("Marks").unwrap();
    let rows: Vec<Vec<String>> = cells
        .rows()
        .map(|row| row.iter().map(Data::to_string).collect())
        .collect();
    assert_eq!(
        rows[0][3..9],
        [
            "Q1 (/2)",
            "Q1 reason (/2)",
            "Q2 (/2)",
            "Q2 reason (/2)",
            "Q3 (/4)",
            "Total (/12)"
        ]
    );
    assert_eq!(rows[1][3..9], ["2", "0", "2", "", "", "4"]);
    assert_eq!(rows[1][10..], ["", "Since", text]);
    assert_eq!(
        (rows[2][1].as_str(), rows[2][3..].concat()),
        (CLASS[1], String::new())
    );

    scratch
        .pdf("set/marks-report.pdf")
        .assert_has(&["Why?", "Because.", text]);
    scratch
        .pdf("set/marks-feedback.pdf")
        .assert_has(&[CLASS[0], text]);
    scratch.ok("mark set heap.txt --out book.csv");
    assert_has(
        &scratch.read("book.csv"),
        &[&format!("2,0,2,,,4,,Since,'{text}")],
    );
}

#[test]
fn nothing_that_a_pupil_types_stops_the_marking() {
    let scratch = Scratch::new();
    let homework = Homework::set(
        &scratch,
        "set",
        "--kind move --count 1 --explain --question Why? --seed s --paper a5",
    );
    let odd = [
        "W",
        "W\n",
        "\u{200B}",
        "\u{FEFF}a",
        "\u{E000}\u{E0B0}\u{F6BE}",
        "\u{202E}ab ",
        "a\u{301}\u{301}\u{301}\u{301}",
        "\u{301}",
        "\u{AD}",
        "中😀",
        "\0\u{1B}[31m\u{FFFF}",
        "שלום ",
        "مرحبا",
        "\u{2028}\u{2029}",
        "\u{FDD0}\u{FFFD}",
        "\u{A0}W",
        "\u{2003}.",
        "/-",
        "\u{FE0F}\u{200D}",
        "\u{2060}W",
    ];
    let repeated = |text: &str, count: usize| text.chars().cycle().take(count).collect::<String>();
    let receipt = |(index, text): (usize, &&str)| {
        homework.receipt(
            1,
            &repeated(text, 100),
            json!({ "w": [repeated(text, 150 + index), repeated(text, 2000)] }),
        )
    };

    let (results, warnings) = marked(
        &scratch,
        &odd.iter().enumerate().map(receipt).collect::<Vec<_>>(),
    );
    assert_eq!(each(&results["pupils"], "total"), json!(vec![1; odd.len()]));
    assert_has(&warnings, &["which the fonts lack"]);
}

#[test]
fn the_squares_that_the_class_got_wrong_are_counted() {
    let scratch = Scratch::new();
    let homework = Homework::set(
        &scratch,
        "set",
        "--kind map --wall-count 0 --size 4x4 --count 1 --marks 3 --seed s",
    );
    let right: Vec<u64> = serde_json::from_value(homework.right_answers(1)[0][0].clone()).unwrap();
    let receipt = |name: &str, cells: &[u64]| homework.receipt(1, name, json!({ "a": [[cells]] }));

    let heap = [
        receipt("A", &right),
        receipt("B", &right[..2]),
        receipt("C", &[right[0], right[1], 15]),
        receipt("D", &[]),
    ];
    let question = &marked(&scratch, &heap).0["questions"][0];
    assert_eq!(
        ["right", "partly", "wrong", "blank"].map(|grade| &question[grade]),
        [1, 2, 0, 1]
    );
    assert_eq!(
        question["squares"],
        json!([{ "name": "(2, 3)", "missed": 2, "extra": 0 }, { "name": "(4, 4)", "missed": 0, "extra": 1 }])
    );
}

#[test]
fn marking_again_loses_nothing_unasked() {
    let (scratch, homework) = class_set("");
    scratch.write("a.txt", homework.receipt(1, CLASS[0], json!({})));
    scratch.write("b.txt", homework.receipt(2, CLASS[1], json!({})));
    assert_has(
        &scratch.ok("mark set a.txt"),
        &["One pupil has handed in.", "marks.xlsx"],
    );

    let first = scratch.files("set");
    scratch.ok("mark set a.txt");
    assert_has(&scratch.fails("mark set b.txt"), &["--force"]);
    scratch.ok("sheet set/key.pdf --out set --force");
    assert!(scratch.files("set") == first);

    scratch.ok("mark set a.txt b.txt --force");
    scratch.write("set/b.txt", scratch.read("b.txt"));
    assert_eq!(scratch.json("mark set set --force")["unscored"], json!([]));
    assert_has(
        &scratch.fails("mark set set/homework.html"),
        &["has no receipt in it"],
    );
    assert_has(
        &scratch.fails("mark a.txt set/key.pdf"),
        &["Give the key first"],
    );

    scratch.write("set/marks.xlsx", "as a spreadsheet has saved it");
    assert_has(
        &scratch.fails("mark set a.txt --force"),
        &["may hold marks that you have typed in"],
    );
    assert_has(
        &scratch.fails("mark set a.txt --out set/key.pdf"),
        &[".xlsx or .csv"],
    );
}
