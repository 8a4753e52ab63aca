//! A teacher's own rules, instructions, images and messages.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};
use itertools::Itertools;
use wythoff::internals::KINDS;

use crate::pdf::Pdf;
use crate::support::{Scratch, assert_has, assert_lacks};

fn sheet(flags: &str) -> Pdf {
    let scratch = Scratch::new();
    scratch.ok(&format!("sheet --seed s --out set {flags}"));
    scratch.pdf("set/sheets.pdf")
}

fn picture(width: u32, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::new(width, 20)
        .write_to(&mut bytes, format)
        .unwrap();
    bytes.into_inner()
}

fn images(pdf: &Pdf) -> usize {
    pdf.pages.iter().map(|page| page.images).sum()
}

#[test]
fn the_rules_are_full_short_absent_or_the_teachers() {
    assert!(sheet("--rules full").has("Start at the house"));

    let short = sheet("--rules short");
    assert!(short.has("Get to the house to win.") && !short.has("Start at the house"));
    assert!(sheet("--rules short --lang fr").has("Arrive à la maison pour gagner."));

    assert!(!sheet("--rules none").has("The rules"));
    let own = sheet("--rules \"Play as we did on **Monday**.\"");
    assert!(own.has("The rules Play as we did on Monday.") && !own.has("take turns"));
    assert!(sheet("--kind nim --rules \"- Take turns.\n- Be kind.\"").has("Be kind."));

    let (_, slip) = Scratch::new().run("sheet --rules shrot", 2);
    assert_has(&slip, &["Did you mean `short`"]);
}

#[test]
fn without_the_rules_a_puzzle_still_says_what_nobody_could_guess() {
    assert!(sheet("--rules none --moves 1,4 --at 20").has("take 1 or 4"));
    assert!(sheet("--rules none --kind nim --misere").has("takes the last counter loses"));
}

#[test]
fn a_tables_instruction_is_full_short_absent_or_the_teachers() {
    let scratch = Scratch::new();
    let table = |kind: &str, count: u32, instruction: &str| {
        format!("[[puzzles]]\nkind = '{kind}'\ncount = {count}\ninstruction = '{instruction}'\n")
    };
    let tables = [
        table("map", 1, "short"),
        table("win-in", 1, "none"),
        table("reach", 3, "Colour her squares."),
        table("move", 1, "Can you win?"),
    ];
    scratch.write("r.toml", tables.concat());
    scratch.ok("sheet r.toml --seed s --out set");

    let pdf = scratch.pdf("set/sheets.pdf");
    pdf.assert_has(&[
        "Cross the losing squares.",
        "Win in ",
        "3–5 Reach Colour her squares.",
        "Can you win?",
    ]);
    assert_lacks(&pdf.text(), &["Itisyourturn", "Markeverysquare"]);
}

#[test]
fn a_puzzle_with_another_task_keeps_its_own_words() {
    let pdf = sheet("--kind nim --count 9 --level 2 --instruction \"Find a good move.\"");
    pdf.assert_has(&[
        "Find a good move.",
        "How many counters are in the covered heap?",
    ]);
}

#[test]
fn a_question_holds_images_which_its_key_then_carries() {
    let scratch = Scratch::new();
    scratch.write(
        "plans/my pictures/photo.jpg",
        picture(3000, ImageFormat::Jpeg),
    );
    scratch.write("plans/answer.png", picture(30, ImageFormat::Png));
    scratch.write("plans/line.svg", "<?xml version='1.0'?><svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><path d='M0 0 9 9'/></svg>");
    let recipe = "[[puzzles]]\nquestion = 'Who wins? ![A game](<my pictures/photo.jpg>) ![](line.svg)'\nanswer = '![](answer.png)'\n";
    scratch.write("plans/r.toml", recipe);

    scratch.ok("sheet plans/r.toml --out set");
    assert_eq!(images(&scratch.pdf("set/sheets.pdf")), 1);
    assert_eq!(images(&scratch.pdf("set/key.pdf")), 2);

    std::fs::remove_dir_all(scratch.path("plans")).unwrap();
    scratch.ok("sheet set/key.pdf --out again");
    assert!(scratch.files("set") == scratch.files("again"));
}

#[test]
fn a_photograph_loses_what_its_camera_wrote() {
    let scratch = Scratch::new();
    let jpeg = picture(30, ImageFormat::Jpeg);
    scratch.write(
        "a.jpg",
        [&jpeg[..2], b"\xFF\xFE\x00\x09my home", &jpeg[2..]].concat(),
    );
    scratch.ok("sheet --question ![](a.jpg) --out set");
    assert_lacks(
        &String::from_utf8_lossy(&scratch.files("set")["sheets.pdf"]),
        &["my home"],
    );
}

#[test]
fn an_image_that_cannot_be_had_is_an_error_at_its_question() {
    let scratch = Scratch::new();
    scratch.write("words.png", "words");
    scratch.write(
        "linked.svg",
        "<svg xmlns='http://www.w3.org/2000/svg'><image href='words.png'/></svg>",
    );
    for (image, words) in [
        ("gone.png", "cannot read"),
        ("words.png", "not an image"),
        ("linked.svg", "link to no other file"),
        ("https://example.org/a.png", "from the web"),
    ] {
        let refusal = scratch.fails(&format!("sheet --question ![]({image})"));
        assert_has(&refusal, &[words, "--question"]);
    }
}

#[test]
fn a_lessons_sheet_takes_images_from_its_own_folder_alone() {
    let lesson = |image: &str| {
        format!("# A\n\n```sheet\nquestion = '![]({image})'\nanswer = '![](b.png)'\n```\n")
    };
    let scratch = Scratch::lessons(&[("unit/a.md", &lesson("a.png"))]);
    for file in ["content/unit/a.png", "content/unit/b.png", "outside.png"] {
        scratch.write(file, picture(30, ImageFormat::Png));
    }

    scratch.ok("build");
    assert_eq!(images(&scratch.pdf("public/sheets/unit/a-1.pdf")), 1);
    assert!(!scratch.path("public/unit/b.png").exists());

    let before = scratch.files("public/sheets");
    scratch.write("content/unit/a.png", picture(60, ImageFormat::Png));
    scratch.ok("build");
    assert!(scratch.files("public/sheets") != before);

    scratch.write("content/unit/a.md", lesson("../../outside.png"));
    assert_has(&scratch.fails("build"), &["outside"]);
}

#[test]
fn a_message_file_rewords_a_sheet_a_kit_and_a_book() {
    let scratch = Scratch::new();
    scratch.write(
        "mine.ftl",
        "sheet-name = Explorer\nrules-walls = Mind the hedges.\n",
    );
    scratch.write(
        "r.toml",
        "messages = 'mine.ftl'\nseed = 's'\n[[puzzles]]\nkind = 'map'\ncount = 1\n",
    );

    for (line, file) in [
        ("sheet r.toml --out set", "set/sheets.pdf"),
        ("kit --messages mine.ftl", "kit.pdf"),
        ("book --recipe r.toml", "book.pdf"),
    ] {
        assert_eq!(scratch.run(line, 0).1, "");
        assert!(scratch.pdf(file).has("Mind the hedges."), "{line}");
    }

    std::fs::remove_file(scratch.path("mine.ftl")).unwrap();
    scratch.ok("sheet set/key.pdf --out again");
    assert!(scratch.pdf("again/sheets.pdf").has("Explorer"));
}

#[test]
fn a_run_names_the_messages_that_it_printed_in_english() {
    let scratch = Scratch::new();
    let (_, refusal) = scratch.run("sheet --lang es", 2);
    assert_has(&refusal, &["messages --for sheet --out es.ftl"]);

    scratch.ok("messages --for sheet --out es.ftl");
    assert_has(
        &scratch.fails("messages --for sheet --out es.ftl"),
        &["already there"],
    );
    let start = scratch.read("es.ftl");
    assert_lacks(&start, &["studio-", "site-menu", "script-", "class-read"]);

    let line = "sheet --messages es.ftl --kind reach --count 1 --rules none --seed s";
    let (_, warning) = scratch.run(line, 0);
    assert_has(&warning, &["still in English"]);
    assert_lacks(&warning, &["nim-"]);

    scratch.write(
        "es.ftl",
        start
            .replace("Working", "Borrador")
            .replace(" the ", " el ")
            .replace(" a ", " un "),
    );
    let count = |warning: &str| warning.split(' ').nth(1).unwrap().parse::<u32>().unwrap();
    assert!(count(&scratch.run(&format!("{line} --out set"), 0).1) < count(&warning));
    assert!(scratch.pdf("set/sheets.pdf").has("Borrador"));

    assert_has(
        &scratch.run(&format!("{line} --lang fr"), 0).1,
        &["rien ici n’est dans cette langue"],
    );
}

#[test]
fn the_messages_for_paper_are_all_that_sheets_kits_and_books_say() {
    let scratch = Scratch::new();
    let translated = scratch.ok("messages --for sheet --lang fr");
    scratch.write("oc.ftl", translated);
    scratch.write("a.csv", "Name,Class\nLéa,A\nTom,B\n");
    let kinds = KINDS.iter().map(|kind| kind.name).join(",");
    scratch.write(
        "r.toml",
        format!(
            "kind = '{kinds}'\nsize = '6x6'\ncount = {}\nseed = 's'\n",
            KINDS.len()
        ),
    );

    for line in [
        "sheet r.toml --class a.csv --level 2 --test --marks 2 --explain --hints --key table",
        "sheet r.toml --example --blank-boards 1 --key explained --question Why?",
        "kit --players 20",
        "book --recipe r.toml",
    ] {
        assert_lacks(
            &scratch.run(&format!("{line} --messages oc.ftl"), 0).1,
            &["English"],
        );
    }
}

#[test]
fn a_pupil_can_have_the_language_of_a_message_file() {
    let scratch = Scratch::new();
    scratch.write("es.ftl", "sheet-name = Nombre\n");
    scratch.write("class.csv", "Name,Language\nTom,\nInés,es\n");
    scratch.ok("sheet --class class.csv --lang en --messages es.ftl --out set");
    assert_eq!(scratch.pdf("set/sheets.pdf").pages_with("Nombre"), [2]);
}

#[test]
fn a_book_says_that_it_does_not_use_a_tables_instruction() {
    let scratch = Scratch::new();
    scratch.write(
        "r.toml",
        "[[puzzles]]\nkind = 'nim'\ncount = 1\ninstruction = 'short'\n",
    );
    assert_has(
        &scratch.run("book --recipe r.toml", 0).1,
        &["`instruction` has no effect", "r.toml:4"],
    );
}
