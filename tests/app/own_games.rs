//! Invented pieces, and boards of any shape.

use itertools::Itertools;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};
use wythoff::internals::{Lang, Locale, Parse, Puzzle};

use crate::checkers::check_regraded;
use crate::support::{Scratch, assert_has, assert_lacks, body_of};

const STAIRCASE: &str = "..------/...-----/....----/.....---/......--/.......-/......../........";
const BOARD_KINDS: [&str; 8] = [
    "reach",
    "map",
    "move",
    "win-in",
    "blunder",
    "slip",
    "hidden-walls",
    "grundy",
];

/// Checks a puzzle by brute force, reads it back from its code, and has it explained.
pub fn check_whole(puzzle: &Value) {
    check_regraded(puzzle);
    let read = Puzzle::parse(puzzle["code"].as_str().unwrap()).unwrap();
    assert_eq!(read.json(), *puzzle);

    for lang in ["en", "fr"] {
        let exercise = read.exercise_for_lesson(&Locale::new(&Lang::parse(lang).unwrap()));
        assert!(exercise.hints.len() >= 2 && !exercise.responses.is_empty());
        assert_lacks(&format!("{:?}", (exercise.prompt, exercise.hints)), &["{$"]);
        assert_lacks(&format!("{:?}", exercise.solution.unwrap()), &["{$"]);
    }
}

pub fn without_spans(html: &str) -> String {
    html.replace(r#"<span class="whole">"#, "")
        .replace("</span>", "")
}

fn random_game(chance: &mut ChaCha8Rng) -> String {
    let mut below = |bound: u32| chance.next_u32() % bound;
    let piece = ["queen", "rook", "king", "none"][below(4) as usize];
    let mut flags = format!("--piece {piece} --leaps {},{}", below(3), 1 + below(3));
    if below(3) > 0 {
        flags += &format!(" --slides {},{}", 1 + below(2), below(3));
        flags += ["", " --reach 2", " --reach 3"][below(3) as usize];
    }
    flags += ["", "", " --diagonal 2"][below(3) as usize];

    let (width, height) = (6 + below(3), 6 + below(3));
    let mut sign = || {
        ["-", "-", "#"]
            .get(below(30) as usize)
            .copied()
            .unwrap_or(".")
    };
    let mut rows = (0..height).map(|_| (0..width).map(|_| sign()).join(""));
    format!("{flags} --shape={}", rows.join("/"))
}

#[test]
fn random_pieces_and_shapes_give_right_puzzles_of_every_kind() {
    let scratch = Scratch::new();
    let mut chance = ChaCha8Rng::seed_from_u64(1907);

    for kind in BOARD_KINDS {
        let mut made = Vec::new();
        for round in 0..12 {
            let (game, level) = (random_game(&mut chance), 1 + round % 3);
            let has_misere = !["hidden-walls", "grundy"].contains(&kind) && round % 2 == 1;
            let ending = if has_misere { "--misere" } else { "" };
            let line = format!(
                "puzzle {kind} {game} {ending} --level {level} --count 2 --seed own --json"
            );

            // A piece may be too weak for a level, and that is said.
            let output = scratch.command(&line).output().unwrap();
            if !output.status.success() {
                let error = String::from_utf8(output.stderr).unwrap();
                assert!(
                    error.contains("found") && error.contains("hint"),
                    "{line}: {error}"
                );
                continue;
            }
            for puzzle in serde_json::from_slice::<Vec<Value>>(&output.stdout).unwrap() {
                check_whole(&puzzle);
                made.push(level);
            }
        }
        assert!(
            made.len() >= 8 && made.iter().unique().count() >= 2,
            "{kind}: {made:?}"
        );
    }
}

#[test]
fn a_board_in_the_shape_of_an_l_has_every_kind_at_every_level() {
    let scratch = Scratch::new();
    let shape = ["----...."; 4].join("/") + &"/........".repeat(4);
    for (kind, level) in BOARD_KINDS.into_iter().cartesian_product(1..=3) {
        let line = format!("puzzle {kind} --shape {shape} --level {level} --count 2 --seed a");
        for puzzle in scratch.json(&line).as_array().unwrap() {
            assert_eq!(puzzle["given"]["shape"], shape);
            check_whole(puzzle);
        }
    }
}

fn puzzles_of(set: &Value) -> Vec<Vec<Value>> {
    let sheets = set["sheets"].as_array().unwrap().iter();
    let read = |code: &Value| Puzzle::parse(code.as_str().unwrap()).unwrap().json();
    sheets
        .map(|sheet| {
            sheet["codes"]
                .as_array()
                .unwrap()
                .iter()
                .map(read)
                .collect()
        })
        .collect()
}

#[test]
fn each_pupil_gets_other_puzzles_on_the_teachers_shape_and_walls() {
    let scratch = Scratch::new();
    let shape = "--..../-...../....../..#..-";
    let line = format!(
        "sheet --shape={shape} --piece rook --leaps 1,1 --kind map,move --count 2 --versions 8 --seed a --out set"
    );
    let sheets = puzzles_of(&scratch.json(&line));

    let answers = |sheet: &Vec<Value>| {
        sheet
            .iter()
            .map(|puzzle| puzzle["answer"].clone())
            .collect_vec()
    };
    assert!(sheets.len() == 8 && sheets.iter().map(answers).all_unique());
    for puzzle in sheets.iter().flatten() {
        assert!(
            puzzle["given"]["walls"]
                .as_array()
                .unwrap()
                .contains(&json!([3, 1]))
        );
        assert_eq!(puzzle["given"]["leaps"], json!([[1, 1]]));
        check_regraded(puzzle);
    }

    // The key alone gives the same sheets again.
    scratch.ok("sheet set/key.pdf --out again");
    assert_eq!(scratch.files("again"), scratch.files("set"));
}

#[test]
fn walls_without_a_square_are_what_puzzles_are_generated_on() {
    let puzzles =
        Scratch::new().json("puzzle move --walls \"b2 c5\" --wall-count 0 --count 5 --seed a");
    let puzzles = puzzles.as_array().unwrap();
    assert!(
        puzzles
            .iter()
            .all(|puzzle| puzzle["given"]["walls"] == json!([[2, 2], [3, 5]]))
    );
    assert!(
        puzzles
            .iter()
            .map(|puzzle| &puzzle["given"]["queen"])
            .all_unique()
    );
}

#[test]
fn a_table_that_names_a_piece_or_a_size_starts_afresh() {
    let scratch = Scratch::new();
    let tables = ["", "leaps = '2,1'", "piece = 'rook'", "size = '7x7'"];
    let tables = tables
        .map(|own| format!("[[puzzles]]\nkind = 'map'\n{own}\n"))
        .concat();
    scratch.write(
        "r.toml",
        format!("seed = 'a'\nreach = 3\nshape = '{STAIRCASE}'\n{tables}"),
    );

    let given = |flags: &str| {
        let set = scratch.json(&format!("sheet r.toml --force {flags}"));
        let facts = |puzzle: &Value| {
            let given = &puzzle["given"];
            json!([
                given["piece"],
                given["reach"],
                given["leaps"],
                given["shape"].is_string()
            ])
        };
        puzzles_of(&set)[0].iter().map(facts).collect::<Value>()
    };
    assert_eq!(
        given("--out a"),
        json!([
            ["invented", 3, [], true],
            ["invented", 3, [[2, 1]], true],
            ["rook", null, null, true],
            ["invented", 3, [], false],
        ])
    );

    // A flag reaches every table, and the key's record holds just what was dealt.
    assert_eq!(
        given("--reach 2 --out b")[2],
        json!(["invented", 2, [], true])
    );
    let late = puzzles_of(&scratch.json("sheet b/key.pdf --spares 1 --out c"));
    let rook = &late.last().unwrap()[2]["given"];
    assert_eq!(
        (&rook["slides"], &rook["reach"]),
        (&json!([[1, 0], [0, 1]]), &json!(2))
    );
}

#[test]
fn the_rules_are_put_into_words() {
    let scratch = Scratch::new();
    let line = "solve queen 5,5 --reach 3 --diagonal 2 --slides 3,1 --leaps \"0,4 5,5\" --walls b2";
    assert_has(
        &scratch.ok(line),
        &[
            "slide up to 3 squares left, down or diagonally down-left",
            "the two distances differ by at most 1 and neither is more than 3",
            "hop 3 left and 1 down, up to 3 times",
            "leap 4 down, or 5 left and 5 down, over anything",
            "its own lane",
        ],
    );
    assert_has(
        &scratch.ok(&format!("{line} --lang fr")),
        &[
            "glisser de 3 cases au plus",
            "bondir de 3 à gauche et 1 en bas",
        ],
    );
}

#[test]
fn dead_ends_and_gaps_are_explained_on_the_sheet() {
    let scratch = Scratch::new();
    let shape = "......./......./......./......./......./..--.../..--...";
    scratch.ok(&format!("sheet --shape={shape} --seed a --hints --out set"));

    let [sheet, hints] = ["set/sheets.pdf", "set/hints.pdf"].map(|name| scratch.pdf(name));
    sheet.assert_has(&[
        "dead end, such as (5, 1)",
        "Mark the dead ends first",
        "has no square",
    ]);
    assert!(!sheet.has("house") && !hints.has("house"));
}

#[test]
fn what_does_not_hold_is_refused_with_the_reason() {
    let scratch = Scratch::new();
    for (line, status, reason) in [
        ("puzzle far --reach 3", 1, "golden ratio"),
        (
            "puzzle hidden-walls --piece none --leaps \"1,2 2,1\" --level 2",
            1,
            "a piece that slides",
        ),
        ("puzzle hidden-walls --wall-count 0", 1, "none to hide"),
        ("sheet --leaps 0,0", 1, "goes nowhere"),
        ("sheet --slides -1,2", 2, "away from the corner"),
        ("sheet --leaps 2", 2, "not a list of steps"),
        ("sheet --leaps 8,1", 1, "the limit is 7"),
        ("grid none", 1, "has no move"),
        ("solve king 3,3 --reach 2", 1, "has none"),
        ("solve queen 1,2 --shape -./..", 1, "no square at (1, 2)"),
        ("solve queen 3000,2 --reach 2", 1, "2000"),
        ("kit --shape ../.. --size 3x3", 1, "this shape is 2x2"),
    ] {
        assert_has(&scratch.run(line, status).1, &[reason, "hint"]);
    }
}

/// Fraenkel's pairs for a diagonal of 2 are n√2 and n√2 + 2n, rounded down.
#[test]
fn the_wider_diagonal_has_fraenkels_pairs() {
    let grid = Scratch::new().json("grid queen --diagonal 2 --size 200x700");
    let losing: Vec<(u64, u64)> = serde_json::from_value(grid["losing"].clone()).unwrap();

    let upper = losing.into_iter().filter(|(column, row)| column <= row);
    let pairs = (0..).map(|n: u64| ((2 * n * n).isqrt() + 1, (2 * n * n).isqrt() + 2 * n + 1));
    assert_eq!(
        upper.collect_vec(),
        pairs.take_while(|&(column, _)| column <= 200).collect_vec()
    );
}

#[test]
fn lessons_take_any_piece_and_shape() {
    let lesson = "# A\n\n`= heaps:21,30 reach 3 loses`; `= heaps:4,10 diagonal 2 loses`; \
        `= rook 3,3 leaps 2,2 to 1,1`; `= losing shape -../.../..#`; `= moves none 3,3 leaps 2,1 1,2`.\n\n\
        ```variant\nsize = '5x5'\nreach = 3\n```\n\n\
        ```play\nposition = '3,2'\nreach = 2\nshape = '''\n-..\n...\n...'''\n```\n\n\
        ```explorer\nleaps = '3,1'\n```\n\n\
        ```practice\nleaps = '3,1'\nlevel = 1\ncount = 1\n```\n";
    let (body, warnings) = body_of(lesson, "teacher");

    assert_eq!(warnings, "");
    assert_has(
        &without_spans(&body),
        &[
            "(22, 31) loses; (5, 11) loses; from (3, 3) go to (1, 1); (1, 1), (2, 3) and (3, 2); (1, 2) and (2, 1).",
            "Crosses on (1, 1), (1, 5), (2, 3), (3, 2), (5, 1) and (5, 5)",
            r#""piece":"invented""#,
            r#""missing":[6]"#,
        ],
    );
}

#[test]
fn each_of_several_pieces_says_how_walls_stop_it() {
    let scratch = Scratch::new();
    let table = "[[puzzles]]\nkind = 'move'\nwall-count = 2\n";
    let recipe = format!("seed = 'a'\n{table}diagonal = 2\n{table}slides = '2,1'\n");
    scratch.write("two.toml", &recipe);
    scratch.ok("sheet two.toml --out set");

    let text = scratch.pdf("set/sheets.pdf").text();
    let (shared, own) = text.split_once("Twoplayers").unwrap();
    assert_has(shared, &["walls"]);
    assert_lacks(shared, &["lane", "hop"]);
    assert_has(own, &["lane", "Ahop"]);
}

#[test]
fn a_gap_that_would_pass_for_a_white_square_is_dark() {
    let scratch = Scratch::new();
    let dark_squares = |shape: &str| {
        scratch.ok(&format!("diagram --shape={shape} --show empty --out a.svg"));
        let svg = scratch.read("a.svg");
        let dark = svg.split('<').filter(|tag| tag.contains("#5c6170"));
        dark.flat_map(|tag| tag.matches("h40v40h-40z")).count()
    };

    assert_eq!(dark_squares("..../.-../...."), 1);
    assert_eq!(dark_squares("...../.---./....."), 3);
    assert_eq!(dark_squares("..../.--./.--./...."), 0);
    assert_eq!(dark_squares("..--/...-/...."), 0);
}

#[test]
fn settings_that_change_nothing_are_pointed_out() {
    let scratch = Scratch::new();
    let warnings = |flags: &str| scratch.run(&format!("sheet {flags} --force"), 0).1;

    assert_has(&warnings("--game chomp --reach 3"), &["change nothing"]);
    assert_has(&warnings("--up-to 20"), &["target of the race"]);
    assert_lacks(&warnings("--game race --up-to 20"), &["no puzzle"]);
    assert_lacks(&warnings("--reach 3"), &["no puzzle"]);
}

#[test]
fn a_book_on_another_piece_leaves_out_the_queens_own_boards() {
    let scratch = Scratch::new();
    scratch.write("book.toml", "seed = 'a'\npiece = 'king'\nleaps = '2,1'\n");
    scratch.ok("book book.toml --out book.pdf");

    let book = scratch.pdf("book.pdf");
    assert!(book.has("The final challenge") && !book.has("Composed boards"));
}
