//! Receipts: finding them in a heap, and reading those that are sound.

use std::io::{Cursor, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::handing_in::{CLASS, Homework, class_set, each, marked};
use crate::support::{Scratch, assert_has, repository};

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
