//! Keys as tables, marks, written questions, and what supports a pupil.

use itertools::Itertools;
use serde_json::Value;

use crate::pdf::squeezed;
use crate::sheets::{answer, codes, hints};
use crate::support::{Scratch, assert_has, assert_lacks};

fn with_class(count: usize) -> Scratch {
    let scratch = Scratch::new();
    let names = (1..=count).map(|number| format!("Pupil {number}x\n"));
    scratch.write("class.txt", names.collect::<String>());
    scratch
}

fn sheets(set: &Value) -> &[Value] {
    set["sheets"].as_array().unwrap()
}

#[test]
fn a_table_gives_each_pupil_their_own_answers_on_one_page() {
    let scratch = with_class(30);
    let set = scratch.json("sheet --class class.txt --kind move --key table --seed t --out set");
    let key = scratch.pdf("set/key.pdf");
    assert_eq!(key.pages.len(), 1);

    let text = key.text();
    for (sheet, number) in sheets(&set).iter().zip(1..) {
        let (_, rest) = text.split_once(&format!("Pupil{number}x")).unwrap();
        let row = rest.split("Pupil").next().unwrap();

        let mut wanted = Vec::new();
        for code in codes(sheet) {
            let puzzle = &scratch.json(&format!("key {code}"))[0];
            let moves = puzzle["answer"]["moves"].as_array().unwrap();
            wanted.extend(moves.iter().map(|to| format!("{},{}", to[0], to[1])));
        }
        let found = row.split('(').skip(1).map(|rest| rest.split(')').next());
        assert_eq!(found.flatten().collect_vec(), wanted, "{row}");
    }
}

#[test]
fn a_table_of_small_boards_takes_three_pages() {
    let scratch = with_class(30);
    scratch.ok("sheet --class class.txt --kind map --key table --seed t --out set");
    assert!(scratch.pdf("set/key.pdf").pages.len() <= 3);
}

#[test]
fn a_mark_book_keeps_names_as_text_and_is_never_replaced_once_filled_in() {
    let scratch = Scratch::new();
    scratch.write("class.csv", "Name\tLevel\n=Sum Ann\t1\nLéa; \"Lou\"\t2\n");
    let line = "sheet --class class.csv --kind far --count 2 --marks 3 --seed m --out set --force";

    scratch.ok(line);
    assert_eq!(
        scratch.read("set/marks.csv"),
        "\u{FEFF}Sheet,Name,Level,Q1 (/3),Q2 (/3),Total (/6)\r\n\
        1,'=Sum Ann,1,,,\r\n2,\"Léa; \"\"Lou\"\"\",2,,,\r\n"
    );
    scratch.pdf("set/sheets.pdf").assert_has(&["/3", "/6"]);
    scratch
        .pdf("set/key.pdf")
        .assert_has(&["Marks: 6 in all", "Questions 1 and 2, out of 3 each."]);

    let filled = scratch.read("set/marks.csv").replace("1,,,", "1,3,2,5");
    scratch.write("set/marks.csv", &filled);
    assert_has(&scratch.run(line, 0).1, &["was kept as it is"]);
    assert_eq!(scratch.read("set/marks.csv"), filled);

    scratch.ok(&line.replace("set", "fr --lang fr"));
    assert_has(&scratch.read("fr/marks.csv"), &["1;'=Sum Ann;1;;;"]);
}

#[test]
fn a_written_question_has_checked_facts_and_its_answer_only_in_the_key() {
    let scratch = Scratch::new();
    let recipe = "[[puzzles]]\nquestion = 'Explain why `= 3,2 loses`, for $n^2$.'\n\
        answer = 'All `= count moves 3,2` moves fail.'\n";
    scratch.write("r.toml", recipe);
    scratch.ok("sheet r.toml --out set");

    let sheet = scratch.pdf("set/sheets.pdf");
    assert!(sheet.has("Explain why (3, 2)") && !sheet.has("moves fail"));
    scratch
        .pdf("set/key.pdf")
        .assert_has(&["All 4 moves fail."]);

    scratch.write("r.toml", recipe.replace("3,2 loses", "3,3 loses"));
    assert_has(&scratch.fails("sheet r.toml --out other"), &["r.toml:2"]);
}

#[test]
fn explain_asks_about_the_pupils_own_puzzle() {
    let scratch = Scratch::new();
    scratch.ok("sheet --at 6,4 --out plain --kind move");
    scratch.ok("sheet --at 7,4 --out set --kind move --explain");
    assert!(!scratch.pdf("plain/sheets.pdf").has("Explain"));
    scratch.pdf("set/sheets.pdf").assert_has(&["Explain"]);
    scratch.pdf("set/key.pdf").assert_has(&["(6, 4)"]);
}

#[test]
fn a_model_answer_points_to_a_figure_only_where_it_is_printed() {
    let scratch = Scratch::new();
    let line = "sheet --code VJJF-6EGT --explain";
    scratch.ok(&format!("{line} --out compact"));
    scratch.ok(&format!("{line} --key explained --out explained"));

    assert!(!scratch.pdf("compact/key.pdf").has("The second figure"));
    scratch
        .pdf("explained/key.pdf")
        .assert_has(&["The second figure", "The small numbers"]);
}

#[test]
fn a_table_gives_nim_moves_as_the_question_asks_for_them() {
    let scratch = Scratch::new();
    scratch.ok("sheet --kind nim --at \"3 5 7\" --key table --out set");
    scratch
        .pdf("set/key.pdf")
        .assert_has(&["1 from A", "1 from B", "1 from C"]);
}

#[test]
fn a_sheet_with_marks_leaves_its_codes_to_the_key() {
    let scratch = Scratch::new();
    scratch.write(
        "table.toml",
        "[[puzzles]]\nkind = 'nim'\n[[puzzles]]\nkind = 'map'\nmarks = 3",
    );
    scratch.write("bare.toml", "kind = 'nim'\ncount = 1\ncodes = false");
    for (flags, is_printed) in [
        ("--count 2", true),
        ("--count 2 --marks 2", false),
        ("--count 2 --marks 2 --key table", false),
        ("table.toml --key explained", false),
        ("bare.toml", false),
        ("--count 2 --marks 2 --codes", true),
    ] {
        let set = scratch.json(&format!("sheet {flags} --hints --seed a --out set --force"));
        let [sheet, hints, key] =
            ["sheets", "hints", "key"].map(|name| scratch.pdf(&format!("set/{name}.pdf")));
        for code in codes(&sheets(&set)[0]) {
            assert_eq!(
                (sheet.has(code), hints.has(code)),
                (is_printed, is_printed),
                "{flags}"
            );
            assert!(key.has(code), "{flags}");
        }
        assert!(!key.has("generator"));
    }
}

#[test]
fn a_question_keeps_its_blank_and_leaves_its_answer_to_the_key() {
    let scratch = Scratch::new();
    scratch.write(
        "r.toml",
        "[[puzzles]]\nquestion = \"Who wins?\\n\\nAnswer: ......\"\nanswer = 'Answer: Ada'",
    );
    assert_lacks(&scratch.run("sheet r.toml --out one", 0).1, &["warning"]);
    scratch.pdf("one/sheets.pdf").assert_has(&["Answer:"]);

    scratch.write(
        "r.toml",
        "[[puzzles]]\nquestion = 'Who wins? **Answer:** Ada'",
    );
    assert_has(
        &scratch.run("sheet r.toml --out two", 0).1,
        &["r.toml:2:", "looks like an answer"],
    );
    assert!(!scratch.pdf("two/sheets.pdf").has("Ada") && scratch.pdf("two/key.pdf").has("Ada"));
}

#[test]
fn the_plain_map_goes_to_a_whole_named_class() {
    let scratch = with_class(4);
    let set = scratch.json("sheet --class class.txt --kind map --wall-count 0 --count 1 --out set");
    assert!(sheets(&set).len() == 4 && sheets(&set).iter().map(codes).all_equal());
    assert_eq!(scratch.pdf("set/sheets.pdf").pages_with("Pupil 4x"), [4]);
}

#[test]
fn a_worked_example_changes_no_puzzle_and_gives_none_away() {
    let scratch = Scratch::new();
    for kind in ["map", "nim", "strip", "far"] {
        let line = format!("sheet --kind {kind} --versions 3 --seed e --out set --force");
        let plain = scratch.json(&line);
        let set = scratch.json(&format!("{line} --example"));
        assert_eq!(sheets(&set), sheets(&plain));

        let pdf = scratch.pdf("set/sheets.pdf");
        let examples = pdf.pages_with("A worked example");
        assert_eq!(examples.len(), 3, "{kind}");
        for (sheet, page) in sheets(&set).iter().zip(examples) {
            for code in codes(sheet) {
                assert!(!pdf.pages_with(&answer(code)).contains(&page), "{code}");
            }
        }
    }
}

#[test]
fn the_rules_stand_once_and_only_for_the_games_on_the_sheet() {
    let scratch = Scratch::new();
    scratch.ok("sheet --kind reach --piece maharaja --seed r --out reach");
    let text = scratch.pdf("reach/sheets.pdf").text();
    assert_eq!(text.matches("leap").count(), 1);
    assert_lacks(&text, &["heap", &squeezed("a ring")]);

    scratch.ok("sheet --kind nim --seed r --out nim");
    assert_lacks(&scratch.pdf("nim/sheets.pdf").text(), &["queen", "cross"]);
}

#[test]
fn a_list_gives_a_pupil_another_size_or_large_print_and_several_can_be_reprinted() {
    let scratch = Scratch::new();
    scratch.write(
        "class.csv",
        "Name,Size,Large print\nAmina,,\nLéa,6x6,\nTom,,yes\n",
    );
    let line = "sheet --class class.csv --kind map --count 1 --two-up --seed s";
    let set = scratch.json(&format!("{line} --out set"));

    let size = |sheet: &Value| {
        let puzzle = &scratch.json(&format!("key {}", codes(sheet)[0]))[0];
        puzzle["given"]["size"].to_string()
    };
    assert_eq!(
        sheets(&set).iter().map(size).collect_vec(),
        ["[8,8]", "[6,6]", "[8,8]"]
    );

    let pdf = scratch.pdf("set/sheets.pdf");
    let pages = ["Amina", "Léa", "Tom"].map(|name| pdf.pages_with(name));
    assert_eq!(pages, [[1], [1], [2]]);

    let again = scratch.json("sheet set/key.pdf --only Tom --only 1 --out again");
    assert_eq!(
        sheets(&again),
        [&set["sheets"][0], &set["sheets"][2]].map(Value::clone)
    );
}

#[test]
fn the_pupils_whose_level_cannot_be_served_are_named() {
    let scratch = Scratch::new();
    scratch.write("class.csv", "Name,Level\nAmina,1\nLéa,3\n");
    let refusal = scratch.fails("sheet --class class.csv --kind win-in --count 1 --size 4x4");
    assert_has(&refusal, &["on 4x4 for Léa\n", "another level"]);
}

#[test]
fn hints_come_gentlest_first_and_hold_no_answer() {
    let scratch = Scratch::new();
    let set = scratch.json("sheet --kind move,far,nim --count 3 --hints --seed h --out set");
    let strips = scratch.pdf("set/hints.pdf").text();

    for code in codes(&set["sheets"][0]) {
        let hints = hints(code);
        let places = hints
            .iter()
            .map(|hint| strips.find(&squeezed(hint)).unwrap());
        assert!(places.is_sorted(), "{code}");
        assert!(!strips.contains(&squeezed(&answer(code))), "{code}");
    }
}
