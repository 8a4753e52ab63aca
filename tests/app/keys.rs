//! The record that a key carries.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use hayro_interpret::hayro_syntax::Pdf;
use hayro_interpret::hayro_syntax::object::{Array, Dict, Stream};
use serde_json::{Value, json};

use crate::sets::{handed_out, hands};
use crate::support::{Scratch, assert_has, assert_lacks};

/// As any reader of PDFs would find it, rather than as the program does.
fn record_in(pdf: &[u8]) -> Option<Value> {
    let pdf = Pdf::new(pdf.to_vec()).unwrap();
    let root: Dict = pdf.xref().get(pdf.xref().root_id()).unwrap();
    let files = root.get::<Dict>("Names")?.get::<Dict>("EmbeddedFiles")?;

    let mut entries = files.get::<Array>("Names").unwrap().flex_iter();
    entries
        .next::<hayro_interpret::hayro_syntax::object::String>()
        .unwrap();
    let file: Dict = entries.next().unwrap();
    assert!(file.contains_key("Desc"), "PDF/UA asks for a description");
    let stream: Stream = file.get::<Dict>("EF").unwrap().get("F").unwrap();
    Some(serde_json::from_slice(&stream.decoded().unwrap()).unwrap())
}

/// Just enough of a PDF to carry these bytes.
fn carrying(mut content: impl Read) -> Vec<u8> {
    let start = b"%PDF-1.7\n1 0 obj <</Type /EmbeddedFile /Filter /FlateDecode>>\nstream\n";
    let mut encoder = ZlibEncoder::new(start.to_vec(), Compression::fast());
    std::io::copy(&mut content, &mut encoder).unwrap();
    let mut pdf = encoder.finish().unwrap();
    pdf.write_all(b"\nendstream endobj").unwrap();
    pdf
}

#[test]
fn only_the_key_holds_the_record_and_no_more_than_it_shows() {
    let (scratch, set) =
        handed_out("--hints --each --key explained --question Why? --answer Because.");
    let files = scratch.files("set");
    for (name, bytes) in &files {
        assert_eq!(record_in(bytes).is_some(), name == "key.pdf", "{name}");
    }

    let record = record_in(&files["key.pdf"]).unwrap();
    assert_eq!(record["version"], 1);
    assert_eq!(
        record["sheets"][1]["pupil"],
        json!({ "name": "Léa Martin", "level": 2 })
    );
    assert_eq!(record["sheets"][1]["codes"], set["sheets"][1]["codes"]);
    assert_has(&record["recipe"].to_string(), &["Why?", "Because."]);
    assert_has(
        &String::from_utf8_lossy(&files["key.pdf"]),
        &["pdfuaid:part>1<"],
    );

    scratch.ok("sheet set/key.pdf --only Tom --out tom");
    let toms = record_in(&scratch.files("tom")["key.pdf"])
        .unwrap()
        .to_string();
    assert_lacks(&toms, &["Léa", &hands(&set)["Léa Martin"][0]]);
}

#[test]
fn a_key_that_is_set_in_several_runs_holds_one_whole_record() {
    let scratch = Scratch::new();
    scratch.write(
        "class.txt",
        (1..=60)
            .map(|number| format!("Pupil {number}\n"))
            .collect::<String>(),
    );
    let set = scratch.json("sheet --class class.txt --kind far --level 3 --seed s --out set");
    let again = scratch.json("sheet set/key.pdf --only 1 --only 60");
    assert_eq!(
        again["sheets"],
        json!([set["sheets"][0], set["sheets"][59]])
    );
}

#[test]
fn a_record_of_version_1_opens_whole() {
    let scratch = Scratch::new();
    let record = include_str!("../data/released/record-1.json");
    let record: Value = serde_json::from_str(record).unwrap();
    scratch.write("key.pdf", carrying(record.to_string().as_bytes()));

    let (set, notes) = scratch.run("sheet key.pdf --out set --json", 0);
    assert_eq!(notes, "");
    assert_eq!(record_in(&scratch.files("set")["key.pdf"]).unwrap(), record);
    let set: Value = serde_json::from_str(&set).unwrap();
    assert_eq!(set["sheets"][0]["codes"], record["sheets"][0]["codes"]);
}

#[test]
fn a_pdf_that_is_no_usable_key_says_why_and_what_to_do() {
    let (scratch, _) = handed_out("");
    let files = scratch.files("set");
    let (key, record) = (&files["key.pdf"], record_in(&files["key.pdf"]).unwrap());
    let with = |path: &str, value: Value| {
        let mut changed = record.clone();
        *changed.pointer_mut(path).unwrap() = value;
        carrying(changed.to_string().as_bytes())
    };

    let start = memchr::memmem::find(key, b"/Type/EmbeddedFile").unwrap();
    let mut flipped = key.clone();
    flipped[start + 400] ^= 1;
    let huge = b"{\"format\":\"wythoff set\"".chain(std::io::repeat(b' ').take(40 << 20));

    for (pdf, words) in [
        (files["sheets.pdf"].clone(), "not the pupils’ sheets"),
        (b"not a PDF".to_vec(), "does not hold the record"),
        (carrying(&b"another file"[..]), "does not hold the record"),
        (flipped, "damaged"),
        (key[..start + 400].to_vec(), "damaged"),
        (carrying(huge), "damaged"),
        (with("/sheets/0/codes", json!([])), "damaged"),
        (with("/sheets/0/number", json!(2)), "damaged"),
        (with("/lastNumber", json!(u64::MAX)), "damaged"),
        (with("/recipe/seed", json!({ "a": 1 })), "damaged"),
        (
            with("/sheets/0/codes/0", json!("ABCD-EFGH")),
            "cannot be read",
        ),
        (
            with("/sheets/0/codes/0", record["sheets"][0]["codes"][3].clone()),
            "cannot be read",
        ),
        (with("/version", json!(2)), "later version"),
        (
            [key.clone(), with("/recipe/seed", json!("t"))].concat(),
            "several sets",
        ),
    ] {
        scratch.write("k.pdf", pdf);
        assert_has(&scratch.fails("sheet k.pdf --out out"), &[words, "hint"]);
        assert!(!scratch.path("out").exists());
    }
}

#[test]
fn an_explained_key_gives_away_no_puzzle_of_the_test_that_it_avoids() {
    let (scratch, test) = handed_out("--test");
    let practice = scratch.json("sheet set --avoid set --key explained --out practice");
    let record = record_in(&scratch.files("practice")["key.pdf"])
        .unwrap()
        .to_string();
    assert!(
        hands(&test)
            .values()
            .flatten()
            .all(|code| !record.contains(code))
    );

    assert_eq!(hands(&scratch.json("sheet practice")), hands(&practice));
    assert_has(&scratch.fails("sheet practice --add Noah"), &["--avoid"]);
    let mut late = hands(&scratch.json("sheet practice --add Noah --avoid set/key.pdf"));
    assert!(late.remove("Noah").is_some());
    assert_eq!(late, hands(&practice));
}
