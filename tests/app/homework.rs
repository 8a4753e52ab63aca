//! The homework page, its package and its QR codes, as files. The browser tests answer it.

use std::io::{Cursor, Read};

use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{RenderCache, RenderSettings};
use serde_json::json;

use crate::handing_in::{EVERY_KIND, Homework, each, page_data, sheets_html};
use crate::support::{Scratch, assert_has, assert_lacks};

fn class_of(count: usize) -> Scratch {
    let scratch = Scratch::new();
    let names: String = (1..=count)
        .map(|number| format!("Zebedee {number}\n"))
        .collect();
    scratch.write("class.txt", names);
    scratch
}

fn packaged_page(scratch: &Scratch, folder: &str) -> String {
    let package = Cursor::new(scratch.files(folder)["homework-scorm.zip"].clone());
    let mut page = String::new();
    let mut package = zip::ZipArchive::new(package).unwrap();
    package
        .by_name("index.html")
        .unwrap()
        .read_to_string(&mut page)
        .unwrap();
    page
}

/// What the QR code on a page says, at 300 dots to the inch.
fn scanned(pdf: &[u8], page: usize) -> String {
    let pdf = hayro::hayro_syntax::Pdf::new(pdf.to_vec()).unwrap();
    let settings = RenderSettings {
        x_scale: 300.0 / 72.0,
        y_scale: 300.0 / 72.0,
        bg_color: WHITE,
        ..RenderSettings::default()
    };
    let pixels = hayro::render(
        &pdf.pages()[page],
        &RenderCache::new(),
        &Default::default(),
        &settings,
    );

    let (width, height) = (
        usize::from(pixels.width()),
        usize::from(pixels.height()) / 5,
    );
    let grey = |x: usize, y: usize| pixels.data()[y * width + x].g;
    let mut picture = rqrr::PreparedImage::prepare_from_greyscale(width, height, grey);
    let links = picture
        .detect_grids()
        .into_iter()
        .filter_map(|grid| grid.decode().ok());
    links.map(|(_, link)| link).collect()
}

#[test]
fn the_page_holds_no_name_code_seed_or_answer() {
    let scratch = class_of(2);
    let question = "--question \"Why?\n\n> [!SOLUTION]\n> Walrus.\" --answer Narwhal --explain";
    let flags = format!(
        "--class class.txt {EVERY_KIND} {question} --seed pangolin --homework-hints --secret abcdefghijklmnop,ponmlkjihgfedcba"
    );
    let homework = Homework::set(&scratch, "set", &flags);

    let (plain, packaged) = (
        scratch.read("set/homework.html"),
        packaged_page(&scratch, "set"),
    );
    for page in [&plain, &packaged] {
        let html = sheets_html(&page_data(page));
        let both = format!("{page}{html}");
        assert_lacks(
            &both,
            &[
                "Zebedee",
                "pangolin",
                "Walrus",
                "Narwhal",
                "abcdefghijklmnop",
                "\"accepted\":[",
            ],
        );
        assert_lacks(
            &both,
            &homework
                .codes
                .iter()
                .flatten()
                .map(String::as_str)
                .collect::<Vec<_>>(),
        );
        assert_lacks(&html, &["solution", "withheld"]);
        assert_eq!(html.matches("fold hint").count(), 32);
    }
    assert_lacks(&sheets_html(&homework.data), &["seals"]);
    assert_has(&sheets_html(&page_data(&packaged)), &["seals"]);
    assert_has(&scratch.read("set/homework-list.csv"), &["2,Zebedee 2"]);
}

#[test]
fn checks_and_hints_are_the_teachers_choice() {
    let scratch = Scratch::new();
    let plain = Homework::set(&scratch, "plain", "--seed s --hints");
    assert_lacks(&sheets_html(&plain.data), &["seals", "hint"]);

    scratch.ok("sheet --seed s --homework-check --out checked");
    let checked = page_data(&scratch.read("checked/homework.html"));
    assert_eq!(
        (&plain.data["checks"], &checked["checks"]),
        (&json!(false), &json!(true))
    );
    assert_has(&sheets_html(&checked), &["seals"]);

    assert!(!scratch.pdf("plain/sheets.pdf").has(&plain.codes[0][0]));
}

#[test]
fn the_page_for_a_class_is_small() {
    let scratch = class_of(30);
    scratch.ok("sheet --class class.txt --kind move --size 12x12 --count 6 --seed s --homework-check --homework-hints --key table --out set");
    assert!(scratch.files("set")["homework.html"].len() < 1_000_000);
}

#[test]
fn a_picture_is_inside_the_page_once() {
    let scratch = class_of(3);
    scratch.write(
        "a.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>"#,
    );
    let homework = Homework::set(
        &scratch,
        "set",
        "--class class.txt --seed s --question \"![A game](a.svg)\"",
    );

    assert_eq!(
        sheets_html(&homework.data)
            .matches("src=\"data:image/svg+xml;base64,")
            .count(),
        3
    );
    assert_eq!(
        scratch
            .read("set/homework.html")
            .matches("image/svg+xml;base64,")
            .count(),
        1
    );
}

#[test]
fn each_sheet_has_a_qr_code_to_itself_and_a_reprint_keeps_it() {
    let scratch = class_of(2);
    let longer = format!("https://example.org/{}", "maths/Year-9/work_".repeat(4));
    for (folder, address) in [
        ("short", "https://example.org/work.html"),
        ("long", &longer),
    ] {
        let flags = format!(
            "--class class.txt --spares 1 --kind move --count 1 --seed s --address {address}"
        );
        let homework = Homework::set(&scratch, folder, &flags);
        let link = |sheet: usize| {
            format!(
                "{address}#v=1&set={}&sheet={sheet}",
                homework.data["set"].as_str().unwrap()
            )
        };
        assert_eq!(
            each(&homework.data["sheets"], "label"),
            json!(["No. 1", "No. 2", "Spare 1"])
        );
        assert_eq!(scanned(&scratch.files(folder)["sheets.pdf"], 2), link(3));
        assert_has(
            &scratch.read(&format!("{folder}/homework-list.csv")),
            &[&link(2)],
        );

        scratch.ok(&format!("sheet {folder} --only 2 --out again --force"));
        let again = scratch.files("again");
        assert!(again.keys().all(|name| !name.starts_with("homework")));
        assert!(
            again
                .iter()
                .any(|(name, pdf)| name.starts_with("sheets") && scanned(pdf, 0) == link(2))
        );
    }
}

#[test]
fn next_weeks_sheets_do_not_lead_to_this_weeks_page() {
    let scratch = class_of(2);
    scratch.ok(
        "sheet --class class.txt --count 1 --seed s --address https://example.org/a.html --out set",
    );

    let (_, notes) = scratch.run("sheet set --seed t --out next", 0);
    assert_has(&notes, &["--address"]);
    assert_lacks(&scratch.read("next/homework-list.csv"), &["example.org"]);

    scratch.ok("sheet set --seed t --address https://example.org/b.html --out given");
    assert_has(&scratch.read("given/homework-list.csv"), &["b.html"]);
    assert_has(
        &scratch.run("sheet set --only 1 --homework", 0).1,
        &["no homework page"],
    );
}

#[test]
fn a_sheet_block_offers_its_homework_and_the_teachers_key_marks_it() {
    let lesson = "# Work\n\n```sheet\nkind = \"move\"\ncount = 1\nhomework = true\n```\n";
    let scratch = Scratch::new();
    scratch.write("site/index.md", lesson);
    scratch.write(
        "site/wythoff.toml",
        "base-url = \"https://example.org/maths\"",
    );
    scratch.ok("build site --out pupils");
    scratch.ok("build site --out teachers --edition teacher");

    let pupils = scratch.files("pupils/sheets");
    assert_eq!(
        pupils.keys().collect::<Vec<_>>(),
        ["index-1-homework.html", "index-1.pdf", "index-1.png"]
    );
    assert_has(
        &scratch.read("pupils/index.html"),
        &["href=\"sheets/index-1-homework.html\">Answer on screen"],
    );
    assert_has(
        &scratch.read("teachers/index.html"),
        &["index-1-homework-scorm.zip"],
    );
    assert!(
        scanned(&pupils["index-1.pdf"], 0)
            .starts_with("https://example.org/maths/sheets/index-1-homework.html#v=1&set=")
    );

    let homework = Homework {
        data: page_data(&scratch.read("pupils/sheets/index-1-homework.html")),
        ..Homework::set(&scratch, "again", "teachers/sheets/index-1-key.pdf")
    };
    scratch.write("heap.txt", homework.receipt(1, "Ivy", json!({})));
    let results = scratch.json("mark teachers/sheets/index-1-key.pdf heap.txt --out marks.xlsx");
    assert_eq!(each(&results["pupils"], "total"), json!([1]));
}
