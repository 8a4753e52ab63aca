//! The manual's examples work.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use wythoff::internals::{FrontMatter, Lang, Locale, Location, Parse, Problems, read_lesson};

use crate::support::{Scratch, repository};

fn page(name: &str) -> String {
    std::fs::read_to_string(repository().join(name)).unwrap()
}

/// Each fenced block's info string and text.
fn blocks(page: &str) -> Vec<(String, String)> {
    let mut events = Parser::new(page);
    let mut blocks = Vec::new();
    while let Some(event) = events.next() {
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event {
            let lines = events.by_ref().map_while(|event| {
                if let Event::Text(text) = event {
                    Some(text.into_string())
                } else {
                    None
                }
            });
            blocks.push((info.into_string(), lines.collect()));
        }
    }
    blocks
}

/// Writes each block that has `file=NAME`, and runs each `wythoff` line of the `sh` blocks, in order.
fn run_examples(name: &str) -> usize {
    let (scratch, mut count) = (Scratch::new(), 0);
    for (info, text) in blocks(&page(name)) {
        if let Some((_, file)) = info.split_once("file=") {
            scratch.write(file, &text);
        }
        for line in text
            .lines()
            .filter_map(|line| line.strip_prefix("wythoff "))
            .filter(|_| info == "sh")
        {
            let line = line.split(" # ").next().unwrap();
            let (line, file) = line
                .split_once(" > ")
                .map_or((line, None), |(line, file)| (line, Some(file.trim())));
            let never_ends = line.starts_with("serve") || line.starts_with("studio");
            let output = scratch.ok(&format!(
                "{line}{}",
                if never_ends { " --help" } else { "" }
            ));
            file.into_iter()
                .for_each(|file| scratch.write(file, &output));
            count += 1;
        }
    }
    count
}

macro_rules! pages {
    ($($test:ident: $page:literal,)*) => { $(#[test] fn $test() { assert!(run_examples($page) > 0); })* };
}

pages! {
    readme: "README.md",
    sheets: "docs/sheets.md",
    sheets_in_french: "docs/sheets.fr.md",
    homework: "docs/homework.md",
    homework_in_french: "docs/homework.fr.md",
    games: "docs/games.md",
    games_in_french: "docs/games.fr.md",
    puzzles: "docs/puzzles.md",
    publishing: "docs/publishing.md",
    hosting: "docs/hosting.md",
    formats: "docs/formats.md",
}

#[test]
fn the_example_lessons_check() {
    let lessons: Vec<_> = blocks(&page("docs/lessons.md"))
        .into_iter()
        .filter(|(info, _)| info == "markdown")
        .collect();
    assert!(lessons.len() >= 3);
    lessons
        .iter()
        .for_each(|(_, lesson)| drop(Scratch::lessons(&[("a.md", lesson)]).ok("check --strict")));
}

#[test]
fn facts_print_what_the_tables_say() {
    let page = page("docs/lessons.md");
    let rows: Vec<Vec<&str>> = page
        .lines()
        .filter(|line| line.starts_with("| `= "))
        .map(|line| line.split('|').map(str::trim).collect())
        .collect();
    assert!(rows.len() > 20);
    for row in rows {
        for (lang, expected) in ["en", "fr"]
            .into_iter()
            .zip(&row[2..])
            .filter(|(_, expected)| !expected.is_empty())
        {
            let (locale, mut problems) = (
                Locale::new(&Lang::parse(lang).unwrap()),
                Problems::default(),
            );
            let document = read_lesson(
                &Location::file("", format!("# {}", row[1])),
                &FrontMatter::default(),
                &locale,
                &mut problems,
            );
            assert_eq!(document.title, *expected, "{}", row[1]);
        }
    }
}
