//! `mark`: finding receipts in a heap, telling whose they are, and what is written.

use std::io::{Cursor, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use calamine::{Data, Reader, Xlsx};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::handing_in::{Homework, each};
use crate::support::{Scratch, assert_has, repository};

const CLASS: [&str; 5] = [
    "Amina Diallo",
    "Léa Martin",
    "Tom Baker",
    "Tom Evans",
    "Ivy Chen",
];

fn class_set(flags: &str) -> (Scratch, Homework) {
    let scratch = Scratch::new();
    scratch.write("class.txt", CLASS.join("\n"));
    let homework = Homework::set(
        &scratch,
        "set",
        &format!("--class class.txt --kind move --count 2 --marks 4 --seed s {flags}"),
    );
    (scratch, homework)
}

/// The results, and the warnings.
fn marked(scratch: &Scratch, heap: &[String]) -> (Value, String) {
    scratch.write("heap.txt", heap.concat());
    let (json, warnings) = scratch.run("mark set/key.pdf heap.txt --json --force", 0);
    (serde_json::from_str(&json).unwrap(), warnings)
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_receipt_survives_being_wrapped_quoted_and_surrounded() {
    let scratch = Scratch::new();
    let homework = Homework::set(&scratch, "set", "--kind move --count 2 --seed s");
    let breaks = prop::sample::select(vec![
        "\n", "\r\n> ", "\n> > ", "\u{A0}", "=\r\n", "\u{200B}", " | ",
    ]);
    let spoiling = (1..80usize, breaks, "\\PC{0,60}", any::<bool>());

    let mut runner = TestRunner::deterministic();
    let spoilt = (0..200).map(|pupil| {
        let (width, gap, words, is_lower) = spoiling.new_tree(&mut runner).unwrap().current();
        let receipt = homework
            .receipt(1, &format!("Pupil {pupil}"), json!({}))
            .replace('-', "–");
        let letters: Vec<char> = if is_lower {
            receipt.to_lowercase()
        } else {
            receipt
        }
        .chars()
        .collect();
        let lines: Vec<String> = letters.chunks(width).map(String::from_iter).collect();
        format!(
            "Here is my Wythoff receipt {words}{}{words}",
            lines.join(gap)
        )
    });

    let (results, warnings) = marked(&scratch, &spoilt.collect::<Vec<_>>());
    assert_eq!(
        (each(&results["pupils"], "total"), warnings.as_str()),
        (json!(vec![2; 200]), "")
    );
}

#[test]
fn no_change_of_one_character_is_scored() {
    let (scratch, homework) = class_set("");
    let receipt = homework.receipt(2, CLASS[1], json!({}));
    let places = receipt
        .char_indices()
        .skip("WYTHOFF-RCPT".len())
        .filter(|(_, c)| c.is_alphanumeric());

    let mut heap = vec![homework.receipt(1, CLASS[0], json!({}))];
    for (at, old) in places {
        let (before, after) = (&receipt[..at], &receipt[at + 1..]);
        heap.push(format!(
            "{before}{}{after}",
            if old == '3' { '4' } else { '3' }
        ));
        heap.push(format!("{before}{after}"));
        heap.push(before.to_owned());
    }

    let (results, _) = marked(&scratch, &heap);
    assert_eq!(each(&results["pupils"], "name"), json!([CLASS[0]]));
    assert_eq!(
        results["unscored"].as_array().unwrap().len(),
        heap.len() - 1
    );
}

#[test]
fn receipts_are_found_in_the_files_that_they_come_back_in() {
    let scratch = Scratch::new();
    let homework = Homework::set(&scratch, "set", "--kind move --count 2 --seed s");
    let receipt = |name: &str| homework.receipt(1, name, json!({}));
    let encoded = |name: &str| BASE64_STANDARD.encode(receipt(name));

    let html = receipt("html").replace(' ', "&nbsp;<br class=\"A\">");
    let document = format!("<w:t>{}</w:t>", receipt("docx").replace(' ', "</w:t><w:t>"));
    let document = zipped(&[("word/document.xml", document.as_bytes())]);
    let archive = [
        ("Jo/text.html", html.as_bytes()),
        ("Sam/work.docx", &document),
        ("Max/note.txt", b"Sorry"),
        ("__MACOSX/a", b""),
    ];
    scratch.write("heap/all.zip", zipped(&archive));

    let notepad = receipt("notepad");
    let notepad = [0xFEFF]
        .into_iter()
        .chain(notepad.encode_utf16())
        .flat_map(u16::to_le_bytes);
    scratch.write("heap/deeper/notepad.txt", notepad.collect::<Vec<u8>>());
    scratch.write("heap/.DS_Store", "");

    let part = |head: &str, body: &str| {
        format!("--b\r\n{head}\r\nContent-Transfer-Encoding: base64\r\n\r\n{body}\r\n")
    };
    let message = |kind: &str, parts: [String; 2]| {
        format!(
            "Subject: work\r\nContent-Type: multipart/{kind}; boundary=b\r\n\r\n{}--b--\r\n",
            parts.concat()
        )
    };
    let both =
        ["plain", "html"].map(|kind| part(&format!("Content-Type: text/{kind}"), &encoded("mail")));
    scratch.write("heap/a.eml", message("alternative", both));
    let attached = part(
        "Content-Disposition: attachment; filename=work.txt",
        &encoded("attached"),
    );
    scratch.write(
        "heap/b.eml",
        message(
            "mixed",
            [part("Content-Type: text/plain", "SGk="), attached],
        ),
    );

    let results = scratch.json("mark set heap");
    assert_eq!(
        each(&results["pupils"], "name"),
        json!(["attached", "docx", "html", "mail", "notepad"])
    );
    assert_eq!(
        results["unscored"],
        json!([{ "file": "heap/all.zip/Max/note.txt", "sheet": null, "reason": "none" }])
    );
}

#[test]
fn what_is_not_scored_is_named() {
    let (scratch, homework) = class_set("");
    let other = Homework::set(
        &scratch,
        "other",
        "--class class.txt --kind move --count 2 --seed t",
    );
    let receipt = |sheet: usize, more: Value| homework.receipt(sheet, CLASS[sheet - 1], more);

    let heap = [
        receipt(1, json!({ "t": 200, "a": [[[]], [[]]] })),
        receipt(1, json!({})),
        receipt(2, json!({})),
        receipt(2, json!({})),
        receipt(3, json!({}))[..60].to_owned(),
        receipt(4, json!({})).replace("RCPT-1", "RCPT-2"),
        receipt(4, json!({ "a": [[[4000]], [[]]] })),
        receipt(5, json!({ "p": "00000000" })),
        other.receipt(5, CLASS[4], json!({})),
    ];
    let (results, warnings) = marked(&scratch, &heap);

    assert_eq!(each(&results["pupils"], "total"), json!([0, 8]));
    assert_eq!(each(&results["missing"], "name"), json!(CLASS[2..]));
    assert_eq!(
        each(&results["unscored"], "reason"),
        json!([
            "damaged",
            "newer",
            "outdated",
            "foreign",
            "superseded",
            "repeated",
            "damaged"
        ])
    );

    let sentences = [
        "sheet 3 (Tom Baker) in heap.txt is damaged",
        "sheet 5 (Ivy Chen) in heap.txt is for another set",
    ];
    assert_has(&warnings, &sentences);
    let report = scratch.pdf("set/marks-report.pdf");
    report.assert_has(&sentences);
    report.assert_has(&["Still missing: Tom Baker, Tom Evans and Ivy Chen."]);

    scratch.write("foreign.txt", &heap[8]);
    assert_has(
        &scratch.fails("mark set foreign.txt --out none.xlsx"),
        &["is for another set", "no receipt that can be marked"],
    );
    assert!(!scratch.path("none.xlsx").exists());
}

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
    report.assert_has(&["Still missing: Ivy Chen and Tom Baker with sheet 3."]);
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

#[test]
fn stored_receipts_are_marked_as_they_were() {
    let scratch = Scratch::new();
    scratch.ok(&format!("sheet \"{}\" --out set", stored("homework.toml")));

    let results = scratch.json(&format!("mark set \"{}\"", stored("receipts-1.txt")));
    assert_eq!(results["unscored"], json!([]));
    assert_eq!(
        each(&results["pupils"], "total"),
        json!(vec![&results["outOf"]; 3])
    );
}

fn stored(name: &str) -> String {
    repository()
        .join("tests/data/released")
        .join(name)
        .display()
        .to_string()
}
