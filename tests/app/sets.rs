//! A set that lasts: reprints, late pupils, retakes, several classes and tests.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde_json::Value;
use wythoff::internals::{
    AllCores, Fields, Fonts, KINDS, Lang, Languages, Locale, Location, Maker, Parse, Plan, Puzzle,
    Recipe, SetRequest,
};

use crate::sheets::{answer, codes};
use crate::support::{Scratch, assert_has, assert_lacks};

pub const CLASS: &str = "Name,Level\nAmina Diallo,\nLéa Martin,2\nTom Baker,\nZoé Petit,\n";

/// Each pupil's codes, by name.
pub fn hands(set: &Value) -> BTreeMap<String, Vec<String>> {
    let sheets = set["sheets"].as_array().unwrap().iter();
    let hand = |sheet: &Value| {
        let name = sheet["name"].as_str().unwrap_or("spare").to_owned();
        (name, codes(sheet).into_iter().map(str::to_owned).collect())
    };
    sheets.map(hand).collect()
}

fn all_codes(set: &Value) -> BTreeSet<String> {
    hands(set).into_values().flatten().collect()
}

/// With the set in `set`, and its list gone.
pub fn handed_out(flags: &str) -> (Scratch, Value) {
    let scratch = Scratch::new();
    scratch.write("class.csv", CLASS);
    let set = scratch.json(&format!(
        "sheet --class class.csv --seed s --out set {flags}"
    ));
    std::fs::remove_file(scratch.path("class.csv")).unwrap();
    (scratch, set)
}

#[test]
fn a_key_alone_gives_every_file_again_byte_for_byte() {
    let kinds = KINDS.iter().map(|kind| kind.name).join(",");
    let (scratch, _) = handed_out(&format!(
        "--kind {kinds} --size 7x7 --marks 2 --hints --example --spares 1 --question Why? --lang fr"
    ));
    scratch.ok("sheet set/key.pdf --out again");
    assert!(scratch.files("set") == scratch.files("again"));
}

#[test]
fn flags_and_a_puzzle_set_by_hand_pass_through_a_key() {
    let scratch = Scratch::new();
    let recipe =
        "level = 3\n[[puzzles]]\nkind = 'move'\nlevel = 1\nmarks = 1\n[[puzzles]]\nat = 'g8'\n";
    scratch.write("r.toml", recipe);
    scratch.ok("sheet r.toml --level 2 --size 6x6 --marks 3 --versions 2 --seed s --out set");
    let (_, notes) = scratch.run("sheet set/key.pdf --out again", 0);
    assert_eq!(notes, "");
    assert!(scratch.files("set") == scratch.files("again"));
}

#[test]
fn a_reprint_is_the_very_same_page_even_from_a_list_in_another_order() {
    let (scratch, set) = handed_out("--example");
    scratch.write(
        "sorted.csv",
        "Name\nPETIT Zoe\nTom Baker\nAmina Diallo\nLéa Martin\n",
    );

    for (folder, more) in [("a", ""), ("b", "--class sorted.csv")] {
        let again = scratch.json(&format!(
            "sheet set/key.pdf --only Léa --out {folder} {more}"
        ));
        assert_eq!(
            again["sheets"].as_array().unwrap(),
            &[set["sheets"][1].clone()]
        );

        let whole = scratch.pdf("set/sheets.pdf");
        let page = &whole.pages[whole.pages_with("Léa Martin")[0] - 1];
        assert_eq!(
            scratch.pdf(&format!("{folder}/sheets.pdf")).pages[0].text,
            page.text
        );
    }
}

#[test]
fn a_reprint_asks_for_the_key_and_never_replaces_the_classs_files() {
    let (scratch, _) = handed_out("--marks 1");
    scratch.write("class.csv", CLASS);
    let before = scratch.files("set");

    let refusal = scratch.fails("sheet --class class.csv --seed s --only Tom --out set --force");
    assert_has(&refusal, &["key.pdf --only"]);
    scratch.ok("sheet set/key.pdf --only Tom --out set --force");
    for change in ["--level 2", "--avoid set"] {
        let refusal = scratch.fails(&format!("sheet set --only Tom {change} --out set --force"));
        assert_has(&refusal, &["new key", "new folder"]);
    }

    let mut after = scratch.files("set");
    after.retain(|name, _| !name.contains("-tom."));
    assert!(after == before);
    assert!(scratch.pdf("set/sheets-tom.pdf").has("Tom Baker"));
}

#[test]
fn pupils_join_leave_and_change_level_and_nobody_elses_sheet_changes() {
    let (scratch, set) = handed_out("--spares 1 --marks 1");
    let mut expected = hands(&set);

    let joined =
        scratch.json("sheet set/key.pdf --add \"Noah Smith\" --level 3 --remove Zoé --out b");
    let noahs = hands(&joined)["Noah Smith"].clone();
    assert!(noahs.iter().all(|code| !all_codes(&set).contains(code)));
    assert_eq!(Puzzle::parse(&noahs[3]).unwrap().level.number(), 3);
    let zoes = expected.remove("Zoé Petit").unwrap();
    expected.insert("Noah Smith".to_owned(), noahs);
    assert_eq!(hands(&joined), expected);

    let new = scratch.pdf("b/new-sheets.pdf");
    assert!(new.has("Noah Smith") && new.has("No. 6") && !new.has("Tom"));
    assert_lacks(&scratch.read("b/marks.csv"), &["Zoé"]);

    // His sheet alone is printed, but the key has changed, so it is the whole class's.
    let harder = scratch.json("sheet b/key.pdf --only Tom --level 2 --large-print --out c");
    let toms = hands(&harder)["Tom Baker"].clone();
    assert_eq!(hands(&harder).len(), 1);
    assert_eq!(Puzzle::parse(&toms[3]).unwrap().level.number(), 2);
    assert!(
        toms.iter()
            .all(|code| !expected["Tom Baker"].contains(code))
    );
    expected.insert("Tom Baker".to_owned(), toms);
    assert_eq!(
        hands(&scratch.json("sheet c/key.pdf --key explained")),
        expected
    );

    // A retake avoids even what the pupil who left was given.
    let retake = all_codes(&scratch.json("sheet --versions 4 --seed s --avoid c/key.pdf"));
    assert!(zoes.iter().all(|code| !retake.contains(code)));
}

#[test]
fn a_change_that_could_go_wrong_is_refused_with_a_way_out() {
    let (scratch, _) = handed_out("");
    scratch.ok("sheet set/key.pdf --add \"Tom Price\" --out two");
    scratch.ok("sheet set/key.pdf --only Tom --out one");
    scratch.ok("sheet --versions 2 --out versions");

    for (line, advice) in [
        ("set/key.pdf --add \"lea martin\"", "already has a sheet"),
        (
            "two/key.pdf --only Tom --level 3",
            "Tom Baker (No. 3) and Tom Price (No. 5)",
        ),
        ("two/key.pdf --remove Tom", "whole name"),
        ("set/key.pdf --only Amna", "Did you mean `Amina`"),
        ("one/key.pdf --add Noah", "whole class’s key"),
        ("versions/key.pdf --add Noah", "--spares"),
        ("--add Noah", "key.pdf --add"),
        ("set/key.pdf --versions 3", "no versions"),
    ] {
        assert_has(&scratch.fails(&format!("sheet {line}")), &[advice]);
    }
}

#[test]
fn a_key_with_other_settings_is_a_new_set_for_the_same_pupils() {
    let (scratch, set) = handed_out("");
    let (next, notes) = scratch.run("sheet set/key.pdf --seed t --json", 0);
    let next: Value = serde_json::from_str(&next).unwrap();
    assert_has(&notes, &["new set"]);
    assert!(hands(&next).keys().eq(hands(&set).keys()));
    assert_ne!(hands(&next), hands(&set));

    let retake =
        scratch.json("sheet set/key.pdf --avoid set/key.pdf --only Tom --only Léa --out r");
    assert_eq!(
        hands(&retake).keys().collect_vec(),
        ["Léa Martin", "Tom Baker"]
    );
    assert!(all_codes(&retake).is_disjoint(&all_codes(&set)));

    // The retake's key remembers what it avoided.
    std::fs::remove_dir_all(scratch.path("set")).unwrap();
    let late = scratch.json("sheet r/key.pdf --add Noah");
    assert_eq!(hands(&late)["Tom Baker"], hands(&retake)["Tom Baker"]);
    assert!(all_codes(&late).is_disjoint(&all_codes(&set)));
}

#[test]
fn an_avoided_puzzle_never_comes_back_even_when_fresh_ones_run_out() {
    let scratch = Scratch::new();
    let line = "sheet --kind move --count 2 --size 3x3 --seed s";
    let mut seen = BTreeSet::new();
    let mut keys = String::new();
    for week in 0..40 {
        let output = scratch
            .command(&format!("{line} {keys} --out w{week} --json"))
            .output()
            .unwrap();
        if !output.status.success() {
            assert!(week > 0);
            return assert_has(&String::from_utf8_lossy(&output.stderr), &["keys to avoid"]);
        }

        for code in all_codes(&serde_json::from_slice(&output.stdout).unwrap()) {
            assert!(seen.insert(code));
        }
        keys += &format!(" --avoid w{week}/key.pdf");
    }
    panic!("a board of 3x3 never ran out");
}

#[test]
fn a_recipe_names_its_keys_to_avoid_from_its_own_folder() {
    let (scratch, set) = handed_out("");
    scratch.write(
        "plans/r.toml",
        "seed = 's'\nversions = 4\navoid = ['../set/key.pdf']\n",
    );
    assert!(all_codes(&scratch.json("sheet plans/r.toml")).is_disjoint(&all_codes(&set)));
}

#[test]
fn several_classes_are_one_set_grouped_and_labelled() {
    let scratch = Scratch::new();
    scratch.write("9A.csv", "Léa Martin\nTom Baker\n");
    scratch.write("9B.csv", "Tom Baker\nZoé Petit\n");
    scratch.write(
        "year.csv",
        "Name,Class\nLéa Martin,9A\nTom Baker,9B\nTom Baker,9A\nZoé Petit,9B\n",
    );

    for lists in ["--class 9A.csv --class 9B.csv", "--class year.csv"] {
        let set = scratch.json(&format!(
            "sheet {lists} --seed s --key table --out set --force"
        ));
        let sheets = set["sheets"].as_array().unwrap();
        assert_eq!(
            sheets.iter().map(|sheet| &sheet["class"]).collect_vec(),
            ["9A", "9A", "9B", "9B"]
        );
        assert!(sheets.iter().flat_map(codes).all_unique());

        let pdf = scratch.pdf("set/sheets.pdf");
        assert_eq!(pdf.pages_with("9B ·"), [3, 4]);
        assert!(scratch.pdf("set/key.pdf").has("9B"));
        assert_has(
            &scratch.read("set/marks.csv"),
            &["Sheet,Class,Name,Level", "9B,Zoé Petit"],
        );
    }

    assert_eq!(
        scratch.json("sheet set/key.pdf --only 9b")["sheets"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
    assert_has(
        &scratch.fails("sheet set/key.pdf --add Noah"),
        &["9A or 9B"],
    );
    let late = scratch.json("sheet set/key.pdf --add \"9a: Noah\"");
    assert_eq!(
        (&late["sheets"][2]["name"], &late["sheets"][2]["class"]),
        (&"Noah".into(), &"9A".into())
    );
}

#[test]
fn a_class_column_changes_nobodys_puzzles() {
    let scratch = Scratch::new();
    scratch.write("plain.csv", "Name\nLéa\nTom\nZoé\n");
    scratch.write("classes.csv", "Name,Class\nLéa,9A\nTom,9B\nZoé,9A\n");
    let [plain, classes] = ["plain", "classes"]
        .map(|list| scratch.json(&format!("sheet --class {list}.csv --seed s")));
    assert_eq!(hands(&plain), hands(&classes));
}

#[test]
fn a_test_has_one_task_for_all_with_the_rules_but_no_method_or_code() {
    let scratch = Scratch::new();
    let line = "sheet --kind nim,strip,map --count 3 --level 2 --versions 12 --seed s --example";
    let (_, warning) = scratch.run(&format!("{line} --marks 1 --out marked"), 0);
    assert_has(&warning, &["different tasks", "--test"]);
    assert!(scratch.pdf("marked/sheets.pdf").has("covered heap"));
    assert!(!scratch.pdf("marked/sheets.pdf").has("start by splitting"));

    let set = scratch.json(&format!("{line} --test --out test"));
    let sheets = scratch.pdf("test/sheets.pdf");
    sheets.assert_has(&["take turns", "A position is losing"]);
    for unwanted in [
        "covered",
        "start by splitting",
        "Start at the house",
        "start at 0",
        "worked example",
    ] {
        assert!(!sheets.has(unwanted), "{unwanted}");
    }
    let key = scratch.pdf("test/key.pdf");
    assert!(
        all_codes(&set)
            .iter()
            .all(|code| !sheets.has(code) && key.has(code))
    );
}

#[test]
fn a_test_is_refused_if_pupils_levels_would_give_them_different_tasks() {
    let scratch = Scratch::new();
    scratch.write("class.csv", CLASS);
    let refusal = scratch.fails("sheet --class class.csv --kind sprouts --count 1 --test");
    assert_has(&refusal, &["same task", "sprouts"]);
}

#[test]
fn each_pupil_gets_files_of_their_own() {
    let (scratch, set) = handed_out("--each --two-up --key explained");
    let own = scratch.files("set/sheets");
    assert_eq!(
        own.keys().collect_vec(),
        [
            "01-amina-diallo.pdf",
            "02-lea-martin.pdf",
            "03-tom-baker.pdf",
            "04-zoe-petit.pdf"
        ]
    );

    for file in ["sheets/03-tom-baker.pdf", "answers/03-tom-baker.pdf"] {
        let pdf = scratch.pdf(&format!("set/{file}"));
        assert!(hands(&set)["Tom Baker"].iter().all(|code| pdf.has(code)));
        assert!(pdf.has("Tom Baker") && !pdf.has("Zoé"));
    }

    let (_, warning) = scratch.run("sheet set/key.pdf --remove Zoé --out set --force", 0);
    assert_has(&warning, &["04-zoe-petit.pdf is from an earlier run"]);
}

#[test]
fn two_sheets_to_a_page_keep_their_halves_on_the_back() {
    let (scratch, _) = handed_out("--two-up --two-sided --kind far --count 1");
    let pdf = scratch.pdf("set/sheets.pdf");
    for page in &pdf.pages[..2] {
        let [first, second] = ["Amina", "Léa"].map(|name| page.left_of(name));
        assert!(first < page.size.0 / 2.0 && second > page.size.0 / 2.0);
    }
}

#[test]
fn a_shared_instruction_stands_over_its_own_puzzles() {
    let scratch = Scratch::new();
    let recipe = "size = '3x3'\n[[puzzles]]\nkind = 'move'\ncount = 2\n[[puzzles]]\nkind = 'map'\ncount = 6\n";
    scratch.write("r.toml", recipe);
    scratch.ok("sheet r.toml --seed s --out set");
    let text = scratch.pdf("set/sheets.pdf").text();
    assert!(text.rfind("Winningmove").unwrap() < text.find("3–8").unwrap());
}

#[test]
fn a_whole_class_plays_its_tournament_in_groups() {
    let scratch = Scratch::new();
    scratch.ok("kit --players 28");
    let kit = scratch.pdf("kit.pdf");
    assert_eq!(kit.pages_with("Tournament: group").len(), 4);
    assert!(kit.has("one-sided"));
}

#[test]
fn a_folder_that_cannot_be_written_is_refused_before_any_work() {
    let scratch = Scratch::new();
    scratch.write("file", "");
    let refusal = scratch.fails("sheet --out file/set");
    assert_has(&refusal, &["file"]);
    assert_lacks(&refusal, &["Seed"]);
}

#[test]
fn scarce_answers_are_all_used_before_a_class_is_refused() {
    let scratch = Scratch::new();
    let set = scratch.json("sheet --kind far --count 2 --versions 12 --seed s");
    let answers = |hand: &Vec<String>| hand.iter().map(|code| answer(code)).collect_vec();
    assert!(hands(&set).values().map(answers).all_unique());

    let refusal = scratch.fails("sheet --kind map --count 1 --size 3x3 --versions 26 --seed s");
    assert_has(&refusal, &["different lists of answers", "the size 6x6"]);
}

#[test]
fn retakes_that_are_made_one_at_a_time_differ_and_a_test_is_not_the_practice_sheet() {
    let (scratch, set) = handed_out("--spares 1");
    let [toms, zoes] = ["Tom", "Zoé"]
        .map(|name| hands(&scratch.json(&format!("sheet set --avoid set --only {name}"))));
    assert_eq!((toms.len(), zoes.len()), (1, 1));
    assert_ne!(toms["Tom Baker"], zoes["Zoé Petit"]);

    let test = hands(&scratch.json("sheet set --test"));
    assert!(hands(&set).iter().all(|(name, codes)| test[name] != *codes));
}

#[test]
fn a_late_pupil_is_printed_along_with_a_reprint() {
    let (scratch, _) = handed_out("");
    let (result, _) = scratch.run("sheet set --only Léa --add Noah --out b", 0);
    assert_has(&result, &["2 sheets", "start from b/key.pdf"]);
    scratch
        .pdf("b/sheets.pdf")
        .assert_has(&["Léa Martin", "Noah"]);
}

#[test]
fn a_class_keeps_its_name_when_its_list_is_exported_again() {
    let scratch = Scratch::new();
    scratch.write("9A.csv", "Léa Martin\nTom Baker\n");
    scratch.write("9B.csv", "Tom Baker\nZoé Petit\n");
    scratch.write("export (2).csv", "Tom Baker\nNoah Smith\nLéa Martin\n");
    let set = scratch.json("sheet --class 9A.csv --class 9B.csv --out set");

    let again =
        scratch.json("sheet set --class \"export (2).csv\" --class 9B.csv --only \"9a: Tom\"");
    assert_eq!(
        again["sheets"].as_array().unwrap(),
        &[set["sheets"][1].clone()]
    );
}

#[test]
fn written_questions_count_towards_a_volume_and_a_site_links_to_each() {
    let table = format!("|a|b|\n|-|-|\n{}", "|1|2|\n".repeat(800));
    let questions = |count: usize| {
        format!("[[puzzles]]\nquestion = 'Why?'\nanswer = '''\n{table}'''\n").repeat(count)
    };

    let scratch = Scratch::new();
    scratch.write("r.toml", questions(40));
    assert_has(
        &scratch.fails("sheet r.toml"),
        &["too large to be set together"],
    );

    let lesson = format!("# A\n\n```sheet\nspares = 3\n{}```", questions(15));
    let scratch = Scratch::lessons(&[("a.md", &lesson)]);
    scratch.ok("build content --out site");
    let second = "sheets/a-1-sheets-volume-2.pdf";
    assert_has(
        &scratch.read("site/a.html"),
        &[second, "Sheet (PDF), volume 2"],
    );
    assert!(scratch.pdf(&format!("site/{second}")).has("Why?"));
}

#[test]
fn each_volume_has_its_own_sheets_and_opens_the_whole_set() {
    let maker = Maker {
        locale: &Locale::new(&Lang::default()),
        languages: &Languages::default(),
        fonts: Fonts::built_in(),
        host: &AllCores,
    };
    let recipe = Location::file("r", "seed = 'v'\nversions = 5\nmarks = 1\ncodes = true");
    let plan = Plan::of(&Recipe::read(Fields::toml(&recipe).unwrap())).unwrap();
    let request = SetRequest {
        volume_size: Some(2),
        ..SetRequest::of(plan)
    };
    let made = maker.make(request).unwrap();

    let scratch = Scratch::new();
    for file in &made.files {
        std::fs::write(scratch.path(&file.name()), &file.bytes).unwrap();
    }
    assert_eq!(made.files.len(), 3 * 2 + 2);

    let endings = ["", "-volume-2", "-volume-3"];
    for (place, sheet) in made.set.sheets.iter().enumerate() {
        for name in ["sheets", "key"] {
            let has_it = |ending: &&str| {
                scratch
                    .pdf(&format!("{name}{ending}.pdf"))
                    .has(&sheet.codes[0])
            };
            assert_eq!(
                endings.into_iter().filter(has_it).collect_vec(),
                [endings[place / 2]]
            );
        }
    }

    let again = scratch.json("sheet key-volume-3.pdf --only A --out again");
    assert_eq!(codes(&again["sheets"][0]), made.set.sheets[0].codes);
}
