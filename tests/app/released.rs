//! What people keep from earlier releases: see `tests/data/released/README.md`.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use wythoff::internals::{Parse, Puzzle};

use crate::pdf::Pdf;
use crate::support::{Scratch, assert_has, assert_lacks};

const FOLDER: &str = "tests/data/released";
const SECOND: &str = "tests/data/released/second";

/// Whether all that was promised is there. Objects may gain fields.
fn keeps(promised: &Value, found: &Value) -> bool {
    match (promised, found) {
        (Value::Object(promised), Value::Object(found)) => promised
            .iter()
            .all(|(key, value)| found.get(key).is_some_and(|found| keeps(value, found))),
        (Value::Array(promised), Value::Array(found)) => {
            promised.len() == found.len() && promised.iter().zip(found).all(|(a, b)| keeps(a, b))
        }
        _ => promised == found,
    }
}

/// Half of the commands, so that two cores can share the dealing of whole classes.
fn check_commands(half: usize) {
    let scratch = Scratch::copy_of(FOLDER);
    for line in scratch.read("commands.jsonl").lines().skip(half).step_by(2) {
        let (command, promised): (String, Value) = serde_json::from_str(line).unwrap();
        // As the changelog says: a recipe is upgraded, and a seed in a command names its generator.
        let recipe = command.split(' ').find(|word| word.ends_with(".toml"));
        let found = if let Some(recipe) = recipe {
            scratch.ok(&format!("upgrade {recipe}"));
            scratch.json(&command)
        } else if let Some((whole, rest)) = command.split_once(" --only ")
            && command.contains("--class")
        {
            // A reprint needs a key with a record, which making the whole set again gives.
            scratch.ok(&format!("{whole} --generator 1 --out whole"));
            scratch.json(&format!("sheet whole/key.pdf --only {rest}"))
        } else if command.contains("--seed") {
            scratch.json(&format!("{command} --generator 1"))
        } else {
            scratch.json(&command)
        };
        assert!(
            keeps(&promised, &found),
            "`{command}` gave\n{found}\nnot\n{promised}"
        );
    }
}

#[test]
fn odd_commands_keep_their_json() {
    check_commands(0);
}

#[test]
fn even_commands_keep_their_json() {
    check_commands(1);
}

/// Each puzzle's code in some text, in order. In a PDF, the next words run on from it.
fn codes_in(text: &str) -> Vec<String> {
    let is_symbol = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '-';
    let is_code = |text: &&str| Puzzle::parse(text).is_ok_and(|puzzle| puzzle.code() == *text);

    let mut codes = Vec::new();
    for run in text
        .split(|c| !is_symbol(c))
        .filter(|run| run.contains('-'))
    {
        let parts = (0..run.len())
            .flat_map(|start| (start + 7..=run.len()).map(move |end| &run[start..end]));
        codes.extend(parts.filter(is_code).map(str::to_owned));
    }
    codes
}

/// What each file of a stored folder's site holds once it is upgraded, and what it held.
fn codes_of_upgraded_site(folder: &str) -> Vec<(String, Vec<String>, Vec<String>)> {
    let scratch = Scratch::copy_of(folder);
    scratch.ok("upgrade site");
    scratch.ok("build site --edition teacher");

    let files = scratch.files("public");
    let promised: BTreeMap<String, Vec<String>> =
        serde_json::from_str(&scratch.read("site.json")).unwrap();
    let mut found = Vec::new();
    for (route, codes) in promised {
        let bytes = files
            .get(&route)
            .unwrap_or_else(|| panic!("{route} is gone"))
            .clone();
        let text = match route.rsplit('.').next().unwrap() {
            "pdf" => Pdf::read(bytes).text(),
            "html" => String::from_utf8(bytes).unwrap(),
            _ if route.ends_with("catalogue.js") => String::from_utf8(bytes).unwrap(),
            _ => String::new(),
        };
        found.push((route, codes_in(&text), codes));
    }
    found
}

#[test]
fn a_folder_keeps_its_addresses_and_the_puzzles_of_its_lessons_sheets_and_book() {
    for (route, found, promised) in codes_of_upgraded_site(FOLDER) {
        assert_eq!(found, promised, "{route}");
    }
}

#[test]
fn so_does_a_folder_of_the_second_release_which_mixes_the_generators() {
    for (route, found, promised) in codes_of_upgraded_site(SECOND) {
        assert_eq!(
            BTreeSet::from_iter(found),
            BTreeSet::from_iter(promised),
            "{route}"
        );
    }
}

#[test]
fn the_second_releases_seeds_and_recipes_keep_their_puzzles() {
    let scratch = Scratch::copy_of(SECOND);
    scratch.ok("upgrade recipes");

    for line in scratch.read("commands.jsonl").lines() {
        let (command, promised): (String, Vec<String>) = serde_json::from_str(line).unwrap();
        let found = scratch.json(&command.replace(" --generator 2", ""));
        assert_eq!(codes_in(&found.to_string()), promised, "{command}");
    }
}

/// The README's first command.
#[test]
fn the_course_builds_with_its_pdfs_and_keeps_its_addresses() {
    let scratch = Scratch::copy_of(FOLDER);
    scratch.ok("init content --course");
    let (last_line, warnings) = scratch.run("build", 0);
    assert_has(
        &last_line,
        &["the teachers’ edition", "pupils who can open it"],
    );
    assert_lacks(&warnings, &["warning"]);

    let files = scratch.files("public");
    let addresses = scratch.read("course.txt");
    assert!(addresses.lines().count() > 200);
    for route in addresses.lines() {
        let bytes = files
            .get(route)
            .unwrap_or_else(|| panic!("{route} is gone"));
        assert_eq!(
            bytes.starts_with(b"%PDF-"),
            route.ends_with(".pdf"),
            "{route}"
        );
    }

    let book = scratch.pdf("public/book-en.pdf");
    book.assert_has(&[
        "Corner the queen",
        "The final challenge",
        "Notes for the teacher",
    ]);
    assert!(!book.has("generator"));
}

#[test]
fn a_message_file_may_name_any_released_id_and_variable() {
    let scratch = Scratch::copy_of(FOLDER);
    scratch.write("content/a.md", "# A");
    scratch.write("content/messages/en.ftl", scratch.read("messages.ftl"));

    assert_has(
        &scratch.run("check", 0).1,
        &["`rules-ending-usual`, so this has no effect"],
    );
}
