use std::collections::HashSet;

use itertools::Itertools;
use serde_json::{Value, json};
use wythoff::internals::{KINDS, Lang, Locale, Parse, Puzzle};

use crate::checkers::{check, check_regraded};
use crate::sheets::hints;
use crate::support::{Scratch, assert_has, assert_lacks};

const BOARDS: &[(&str, usize)] = &[
    ("", 30),
    ("--size 7x11", 12),
    ("--size 13x6", 8),
    ("--size 12x12", 8),
    ("--size 20x20", 2),
    ("--size 26x26", 2),
    ("--size 10x9 --piece maharaja", 6),
];
const MISERE: (&str, usize) = ("--size 9x10 --misere", 8);

/// Generates at every level, checks each puzzle, and reads each back from its code.
fn check_kind(kind: &str, requests: &[(&str, usize)]) {
    let scratch = Scratch::new();
    let locales = ["en", "fr"].map(|lang| Locale::new(&Lang::parse(lang).unwrap()));
    for (&(flags, count), level) in requests.iter().cartesian_product(1..=3) {
        let puzzles = scratch.json(&format!(
            "puzzle {kind} {flags} --level {level} --count {count} --seed checked"
        ));
        let puzzles = puzzles.as_array().unwrap();
        assert_eq!(
            puzzles
                .iter()
                .map(|puzzle| &puzzle["given"])
                .collect::<HashSet<_>>()
                .len(),
            count
        );
        for (puzzle, locale) in puzzles.iter().zip(locales.iter().cycle()) {
            assert_eq!(puzzle["level"], level);
            check_regraded(puzzle);
            let read = Puzzle::parse(puzzle["code"].as_str().unwrap()).unwrap();
            assert_eq!(read.json(), *puzzle);
            let exercise = read.exercise_for_lesson(locale);
            assert!(exercise.hints.len() >= 2 && !exercise.responses.is_empty());

            let answer = exercise.solution.unwrap().answer;
            assert_lacks(&answer, &["{", "$"]);
            assert_lacks(&hints(&read.code()).join(" "), &["{", "$", &answer]);
        }
    }
}

macro_rules! kinds {
    ($($test:ident: $kind:literal, $requests:expr;)*) => {
        $(#[test] fn $test() { check_kind($kind, $requests); })*

        #[test]
        fn every_kind_is_checked() {
            assert_eq!(KINDS.iter().map(|kind| kind.name).collect_vec(), [$($kind),*]);
        }
    };
}

kinds! {
    reach: "reach", &[BOARDS, &[MISERE]].concat();
    map: "map", &[BOARDS, &[MISERE, ("--piece rook", 4), ("--piece king", 4)]].concat();
    winning_move: "move", &[BOARDS, &[MISERE, ("--piece rook", 4)]].concat();
    win_in: "win-in", &[BOARDS, &[MISERE, ("--piece king", 4)]].concat();
    blunder: "blunder", &[BOARDS, &[MISERE]].concat();
    slip: "slip", &[BOARDS, &[MISERE]].concat();
    hidden_walls: "hidden-walls", BOARDS;
    strip: "strip", &[("", 40), ("--misere", 15), ("--game square", 10), ("--game square --normal", 10)];
    guess_rule: "guess-rule", &[("", 25), ("--misere", 15)];
    nim: "nim", &[("", 40), ("--misere", 30)];
    grundy: "grundy", BOARDS;
    sum: "sum", &[("", 50), ("--piece king", 20)];
    far: "far", &[("", 50), ("--misere", 20)];
    sprouts: "sprouts", &[("", 12), ("--misere", 3)];
    lookouts: "lookouts", &[("--size 5x5", 3), ("--size 6x6", 20), ("--size 7x7", 20), ("", 8), ("--size 10x10", 2)];
    architect: "architect", &[("", 20), ("--size 6x9", 6), ("--size 9x10 --misere", 4), ("--piece maharaja", 3)];
}

fn pinned() -> Vec<(String, Value)> {
    include_str!("../data/puzzles.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// People keep seeds and codes. If this fails, mend the program: the fixture may grow, and must never change.
#[test]
fn seeds_and_codes_keep_their_puzzles() {
    let scratch = Scratch::new();
    for (line, expected) in pinned() {
        // A typed seed that names no generator is from the first release.
        let flag = if line.contains("g2~") || line.contains("--generator") {
            ""
        } else {
            "--generator 1"
        };
        let found = scratch.json(&format!("{line} {flag}"));
        assert_eq!(found.get("sheets").unwrap_or(&found), &expected, "{line}");
        for puzzle in expected
            .as_array()
            .unwrap()
            .iter()
            .filter(|_| line.starts_with("puzzle"))
        {
            assert_eq!(
                Puzzle::parse(puzzle["code"].as_str().unwrap())
                    .unwrap()
                    .json(),
                *puzzle
            );
        }
    }
}

#[test]
fn a_decoy_is_a_slower_win_and_a_winnable_ending_has_a_move() {
    let scratch = Scratch::new();
    let puzzles = |flags: &str| {
        scratch
            .json(&format!("puzzle {flags} --count 3 --seed s"))
            .as_array()
            .unwrap()
            .clone()
    };

    for ((game, size), level) in [("board", "--size 9x9"), ("kayles", "")]
        .into_iter()
        .cartesian_product(2..=3)
    {
        for puzzle in puzzles(&format!(
            "win-in --decoy --game {game} --level {level} {size}"
        )) {
            check_regraded(&puzzle);
            let given = &puzzle["given"];
            let square = |at: &Value| format!("{},{}", at[0], at[1]);
            let place = match given["at"].as_array() {
                Some(rows) => format!("--game {game} --at \"{}\"", rows.iter().join(" ")),
                None => {
                    let walls = given["walls"]
                        .as_array()
                        .unwrap()
                        .iter()
                        .map(square)
                        .join(" ");
                    format!(
                        "{size} --walls \"{walls}\" --at {}",
                        square(&given["queen"])
                    )
                }
            };

            let count = |puzzle: &Value| puzzle["answer"]["moves"].as_array().unwrap().len();
            assert!(
                count(&scratch.json(&format!("puzzle move {place}"))[0]) > count(&puzzle),
                "{puzzle}"
            );
        }
    }

    for puzzle in puzzles("sprouts --winnable --level 2") {
        check_regraded(&puzzle);
        assert_lacks(
            &scratch.ok(&format!("key {}", puzzle["code"].as_str().unwrap())),
            &["Loses"],
        );
    }
}

#[test]
fn lookouts_says_which_boards_it_takes_and_the_architect_is_set_by_hand() {
    let scratch = Scratch::new();
    assert_has(
        &scratch.fails("puzzle lookouts --size 7x9"),
        &["square board, from 5x5 to 10x10"],
    );
    assert_has(
        &scratch.fails("puzzle lookouts --piece rook"),
        &["only for the usual queen"],
    );

    let drawn = &scratch.json("puzzle architect --size 7x7 --walls \"c2 d4\" --at g6")[0];
    assert_eq!(
        (&drawn["level"], drawn["answer"]["wall"].to_string()),
        (&3.into(), "[4,2]".to_owned())
    );
    assert_has(
        &scratch.fails("puzzle architect --size 4x4 --at b1"),
        &["no single wall"],
    );
}

#[test]
fn every_slip_in_a_code_is_refused() {
    for code in pinned()
        .iter()
        .filter_map(|(_, puzzles)| puzzles[0]["code"].as_str())
        .step_by(2)
    {
        assert_eq!(
            Puzzle::parse(&code.to_lowercase().replace('-', " "))
                .unwrap()
                .code(),
            code
        );
        let code = code.replace('-', "");
        for (at, other) in (0..code.len()).cartesian_product(('0'..='9').chain('A'..='Z')) {
            let (head, tail) = code.split_at(at);
            let swapped: String = tail
                .chars()
                .take(2)
                .collect_vec()
                .into_iter()
                .rev()
                .chain(tail.chars().skip(2))
                .collect();
            let slips = [
                format!("{head}{other}{}", &tail[1..]),
                format!("{head}{other}{tail}"),
                format!("{head}{}", &tail[1..]),
                format!("{head}{swapped}"),
            ];
            assert!(
                slips
                    .iter()
                    .all(|slip| *slip == code || Puzzle::parse(slip).is_err()),
                "{slips:?}"
            );
        }
    }
}

#[test]
fn the_usual_codes_are_short() {
    for kind in ["map", "move", "hidden-walls"] {
        let puzzles =
            Scratch::new().json(&format!("puzzle {kind} --level 2 --count 20 --seed short"));
        assert!(
            puzzles
                .as_array()
                .unwrap()
                .iter()
                .all(|puzzle| puzzle["code"].as_str().unwrap().len() <= 16)
        );
    }
}

#[test]
fn no_mirror_image_repeats() {
    let puzzles = Scratch::new().json("puzzle map --wall-count 1 --count 8 --seed mirrors");
    let walls = puzzles.as_array().unwrap().iter().map(|puzzle| {
        puzzle["given"]["walls"][0]
            .as_array()
            .unwrap()
            .iter()
            .map(Value::as_u64)
            .sorted()
            .collect_vec()
    });
    assert!(walls.into_iter().all_unique());
}

#[test]
fn a_puzzle_set_by_hand_is_solved_and_explained() {
    let scratch = Scratch::new();
    let puzzle = &scratch.json("puzzle hidden-walls --walls \"b3 b2\"")[0];
    assert_eq!(
        puzzle["given"]["losing"],
        json!([[1, 1], [2, 4], [3, 2], [4, 5], [5, 3], [6, 6]])
    );
    check(puzzle);
    let key = scratch.ok(&format!(
        "key {} --notation chess",
        puzzle["code"].as_str().unwrap()
    ));
    assert_has(
        &key,
        &[
            "level 2",
            "No cross can be reached from b3",
            "b2, c3, d4 or e5",
            "Only b2 is left",
        ],
    );
}

#[test]
fn heap_games_are_set_by_hand_and_get_codes() {
    let scratch = Scratch::new();
    for (flags, moves) in [
        (
            "nim --at \"3 5 7\"",
            json!([[2, 5, 7], [3, 4, 7], [3, 5, 6]]),
        ),
        ("strip --moves 1,2,3 --at 21", json!([20])),
        ("far --at \"100 62\"", json!([[38, 62], [99, 61]])),
        ("sum --at \"3,2 + nim 5\"", json!([[[3, 2], [0]]])),
    ] {
        let puzzle = &scratch.json(&format!("puzzle {flags}"))[0];
        assert_eq!(puzzle["answer"]["moves"], moves, "{flags}");
        check_regraded(puzzle);

        let read = Puzzle::parse(puzzle["code"].as_str().unwrap()).unwrap();
        assert_eq!(read.json(), *puzzle);
    }
}

#[test]
fn an_ambiguous_puzzle_says_so() {
    let (json, warning) = Scratch::new().run("puzzle hidden-walls --walls h8 --json", 0);
    assert_has(&json, &["\"unique\":false"]);
    assert_has(&warning, &["ambiguous"]);
}

#[test]
fn a_refusal_says_what_would_work() {
    let scratch = Scratch::new();
    assert_has(
        &scratch.fails("puzzle win-in --size 4x4 --level 3"),
        &["win-in", "level 1", "the size "],
    );
    assert_has(
        &scratch.fails("puzzle guess-rule --count 100 --seed a"),
        &["a count of "],
    );
    assert_has(
        &scratch.fails("puzzle grundy --misere"),
        &["no misère form"],
    );
    assert_has(
        &scratch.fails("puzzle move --walls b2 --at b2"),
        &["(2, 2) is a wall"],
    );
    assert_has(&scratch.fails("key ABCD-EFGH"), &["not a puzzle’s code"]);
}
