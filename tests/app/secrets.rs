//! Paper that checks itself. The letters are read from what a sheet is printed from.

use std::collections::HashMap;

use serde_json::Value;
use wythoff::internals::*;

use crate::handing_in::{parts_of, right_answer};
use crate::support::{Scratch, assert_has, repository};

/// A puzzle's code, the letter of each of its squares in the order of reading, and its words.
struct Lettered {
    code: String,
    squares: Vec<(String, char)>,
    words: String,
}

fn sheets(recipe: &str) -> Vec<Vec<Lettered>> {
    let (locale, languages) = (Locale::new(&Lang::default()), Languages::default());
    let maker = Maker {
        locale: &locale,
        languages: &languages,
        fonts: Fonts::built_in(),
        host: &AllCores,
    };
    let recipe = Recipe::read(Fields::toml(&Location::file("recipe", recipe)).unwrap());
    let set = maker.deal(Plan::of(&recipe).unwrap(), &[]).unwrap();
    let places = set.places(&Selection::All).unwrap();
    let papers = Papers::of(&set, &places, maker.host).unwrap();
    let voices = papers
        .voices(&locale, &languages, &mut Problems::default())
        .unwrap();

    let (_, printout) = papers
        .printouts(&places, &voices, maker.host)
        .unwrap()
        .remove(0);
    let sheets = printout
        .parts
        .iter()
        .map(|part| part.document.blocks.iter().filter_map(lettered).collect());
    sheets.collect()
}

fn lettered(block: &Block) -> Option<Lettered> {
    let Block::Exercise(exercise) = block else {
        return None;
    };
    let alt = exercise.figure.as_ref().map_or("", |figure| &figure.alt);
    let list = alt.split_once("Letters: ").map_or("", |(_, list)| list);

    let mut squares = Vec::new();
    for item in list
        .split_inclusive(char::is_uppercase)
        .filter(|item| item.len() > 1)
    {
        let (name, letter) = item.rsplit_once(' ').unwrap();
        let name = name.trim_start_matches(", ").trim_start_matches(" and ");
        squares.push((name.to_owned(), letter.parse().unwrap()));
    }

    let paragraphs = exercise.prompt.iter().filter_map(|block| match block {
        Block::Paragraph(line) => Some(plain_text(line)),
        _ => None,
    });
    let words = paragraphs
        .collect::<String>()
        .replace('\u{2060}', "")
        .replace(char::is_whitespace, " ");
    Some(Lettered {
        code: exercise.code.clone()?,
        squares,
        words,
    })
}

impl Lettered {
    fn listed(&self, choice: &str) -> Option<char> {
        let label = format!(" {choice} → ").replace(char::is_whitespace, " ");
        self.words.split_once(&label)?.1.chars().next()
    }

    /// What a pupil with the right answer copies.
    fn solved(&self) -> String {
        let mut parts = parts_of(&self.code);
        // The last part is the one with letters, unless an earlier one is on the figure.
        let on_figure = parts
            .iter()
            .position(|part| part["type"] == "mark" && !self.squares.is_empty());
        let part = parts.swap_remove(on_figure.unwrap_or(parts.len() - 1));
        let right: Vec<i64> = serde_json::from_value(right_answer(&part)).unwrap();
        let name = |item: &Value| item.as_str().unwrap().to_owned();

        match part["type"].as_str().unwrap() {
            "fill" => self
                .listed(&(right.iter().sum::<i64>() % 10).to_string())
                .into_iter()
                .collect(),
            _ if right == [-1] => self.listed("none").into_iter().collect(),
            "mark" => {
                let names: Vec<String> = right
                    .iter()
                    .map(|&cell| name(&part["cells"][cell as usize][2]))
                    .collect();
                let squares = self
                    .squares
                    .iter()
                    .filter(|(square, _)| names.contains(square));
                squares.map(|&(_, letter)| letter).collect()
            }
            _ => right
                .iter()
                .filter_map(|&option| self.listed(&name(&part["options"][option as usize])))
                .collect(),
        }
    }
}

#[test]
fn right_answers_spell_the_word_in_every_kind_and_neighbours_differ() {
    let words = ["OTTERS", "BADGERS", "HERON"];
    let mut tables: Vec<String> = KINDS
        .iter()
        .map(|kind| format!("kind = '{}'", kind.name))
        .collect();
    for game in ["chomp", "kayles", "race"] {
        tables.push(format!("game = '{game}'\nkind = 'move,win-in,blunder'"));
    }

    for (table, level) in tables.iter().flat_map(|table| [(table, 1), (table, 2)]) {
        let top = format!("seed = 's'\nversions = 4\nsecret = {words:?}");
        let recipe = format!(
            "{top}\n[[puzzles]]\nkind = 'map'\n[[puzzles]]\n{table}\nlevel = {level}\ncount = 3"
        );
        for (sheet, word) in sheets(&recipe).iter().zip(words.iter().cycle()) {
            let shares: Vec<String> = sheet.iter().map(Lettered::solved).collect();
            assert_eq!(shares.concat(), *word, "{table} at level {level}");
            assert!(shares.iter().all(|share| !share.is_empty()), "{shares:?}");
        }
    }
}

#[test]
fn filler_is_like_the_words_and_spells_nothing_rude() {
    let list = std::fs::read_to_string(repository().join("templates/rude-words.txt")).unwrap();
    let rude: Vec<&str> = list
        .lines()
        .skip(1)
        .flat_map(str::split_whitespace)
        .collect();
    let all =
        sheets("seed = 's'\nversions = 26\nkind = 'move'\ncount = 4\nsecret = 'DUCK,SHIP,QUIZ'");

    for (place, puzzle) in all
        .iter()
        .enumerate()
        .flat_map(|(place, sheet)| sheet.iter().map(move |puzzle| (place, puzzle)))
    {
        let mut lines: HashMap<(usize, i64), String> = HashMap::new();
        for (square, letter) in &puzzle.squares {
            let [column, row] = [1, 4].map(|at| i64::from(square.as_bytes()[at]));
            for line in [row, column, row + column, row - column]
                .into_iter()
                .enumerate()
            {
                lines.entry(line).or_default().push(*letter);
            }
        }
        for line in lines.values() {
            let both_ways = format!("{line} {}", line.chars().rev().collect::<String>());
            assert_eq!(
                rude.iter().find(|word| both_ways.contains(**word)),
                None,
                "{line}"
            );
        }

        // One slip must not make a rude word of the secret one either.
        let unfit = match (place % 3, puzzle.solved().as_str()) {
            (0, "D") => "FS",
            (1, "P") => "T",
            _ => "",
        };
        assert!(
            puzzle
                .squares
                .iter()
                .all(|(_, letter)| !unfit.contains(*letter))
        );
        assert!(puzzle.squares.len() > 20);
    }

    let is_common = |rare: char| {
        let others = all
            .iter()
            .step_by(3)
            .flatten()
            .flat_map(|puzzle| &puzzle.squares);
        others.filter(|(_, letter)| *letter == rare).count() > 20
    };
    assert!(is_common('Q') && is_common('Z'));
}

#[test]
fn a_secret_changes_no_puzzle_and_a_reprint_has_the_same_letters() {
    let scratch = Scratch::new();
    scratch.write("class.txt", "Ivy Chen\nTom Baker\nJo Evans");
    let plain = scratch.json("sheet --class class.txt --seed s --out plain");
    let lettered =
        scratch.json("sheet --class class.txt --seed s --secret OTTER,BADGER,HERON --out set");
    assert_eq!(plain["sheets"], lettered["sheets"]);
    scratch
        .pdf("set/key.pdf")
        .assert_has(&["The secret word is BADGER on No. 2."]);

    scratch.ok("sheet set --only Tom --out again");
    let sheets = scratch.pdf("set/sheets.pdf");
    assert_eq!(
        scratch.pdf("again/sheets.pdf").pages[0].text,
        sheets.pages[1].text
    );
    assert!(sheets.has("Secret word") && !sheets.has("BADGER"));
}

#[test]
fn a_word_that_does_not_fit_is_refused_with_the_lengths_that_would() {
    let scratch = Scratch::new();
    let flags = "sheet --kind map --wall-count 0 --count 1 --size 6x6 --seed s";
    assert_has(
        &scratch.fails(&format!("{flags} --secret otter,badger")),
        &["`badger` has 6 letters", "words of 1 to 5"],
    );
    assert_has(
        &scratch.fails("sheet --kind slip --count 3 --seed s --secret otter"),
        &["words of exactly 3"],
    );
    assert!(scratch.files("").is_empty());

    let (_, warnings) = scratch.run("sheet --versions 2 --seed s --secret otter", 0);
    assert_has(&warnings, &["only one secret word"]);
}
