//! The puzzles that a seed gives cannot be guessed.

use itertools::Itertools;
use serde_json::Value;
use wythoff::internals::{KINDS, Parse, Puzzle};

use crate::checkers::{check_regraded, quality};
use crate::sheets::codes;
use crate::support::Scratch;

fn puzzles(flags: &str, count: usize) -> Vec<Value> {
    let found = Scratch::new().json(&format!("puzzle {flags} --count {count} --seed quality"));
    let puzzles = found.as_array().unwrap().clone();
    assert_eq!(puzzles.len(), count);

    for puzzle in &puzzles {
        check_regraded(puzzle);
        let read = Puzzle::parse(puzzle["code"].as_str().unwrap()).unwrap();
        assert_eq!(read.json(), *puzzle);
    }
    puzzles
}

fn assert_quality(kind: &str, level: u64, count: usize) {
    let puzzles = puzzles(&format!("{kind} --level {level}"), count);
    assert!(puzzles.iter().all(|puzzle| puzzle["level"] == level));

    let found = quality(&puzzles);
    let holds = [
        found.commonest_answer.is_none_or(|share| share <= 0.25),
        found.commonest_blunder.is_none_or(|share| share <= 0.4),
        found.yes.is_none_or(|share| (0.4..=0.6).contains(&share)),
        found.walls_that_matter.is_none_or(|share| share >= 0.9),
        found.least_rectangle.is_none_or(|share| share >= 0.5),
        found.commonest_pattern.is_none_or(|share| share <= 0.5),
    ];
    assert!(!holds.contains(&false), "{kind}, level {level}: {found:?}");
}

macro_rules! kinds {
    ($($test:ident: $kind:literal, $counts:expr;)*) => {
        $(#[test] fn $test() {
            for (count, level) in $counts.into_iter().zip(1..).filter(|&(count, _)| count > 0) {
                assert_quality($kind, level, count);
            }
        })*

        #[test]
        fn every_kind_is_held_to_the_figures() {
            assert_eq!(KINDS.iter().map(|kind| kind.name).collect_vec(), [$($kind),*]);
        }
    };
}

// A count under 100 is where no more exist: see "Puzzle quality" in the manual.
kinds! {
    reach: "reach", [100; 3];
    map: "map", [100; 3];
    winning_move: "move", [100; 3];
    win_in: "win-in", [100; 3];
    blunder: "blunder", [100; 3];
    slip: "slip", [100; 3];
    hidden_walls: "hidden-walls", [100; 3];
    strip: "strip", [100; 3];
    guess_rule: "guess-rule", [25; 3];
    nim: "nim", [100; 3];
    grundy: "grundy", [100; 3];
    sum: "sum", [100; 3];
    far: "far", [0, 0, 100];
    sprouts: "sprouts", [100, 100, 40];
    lookouts: "lookouts", [100; 3];
    architect: "architect", [50, 100, 100];
}

/// Small heaps have too few losing positions for a hundred puzzles, but a class's first are balanced.
#[test]
fn near_heaps_are_balanced_while_losing_positions_last() {
    for (level, count) in [(1, 12), (2, 24)] {
        let yes = quality(&puzzles(&format!("far --level {level}"), count)).yes;
        assert!(
            (0.4..=0.6).contains(&yes.unwrap()),
            "level {level}: {yes:?}"
        );
    }
}

#[test]
fn the_piece_uses_half_of_the_largest_board() {
    let found = quality(&puzzles("move --size 26x26", 4));
    assert!(found.least_rectangle.unwrap() >= 0.5);
}

#[test]
fn hidden_walls_serve_a_class_at_each_level() {
    for level in 1..=3 {
        let all = puzzles(&format!("hidden-walls --level {level}"), 30 * 4);
        assert!(all.iter().map(|puzzle| &puzzle["code"]).all_unique());
    }
}

#[test]
fn level_one_begins_where_the_lessons_do() {
    let set = Scratch::new().json("sheet --kind strip --seed g2~123456");
    let first = Puzzle::parse(codes(&set["sheets"][0])[0]).unwrap().json();
    assert_eq!(first["given"]["amounts"][0], 1);
}

#[test]
fn every_seed_gets_the_second_generator() {
    let scratch = Scratch::new();
    for seed in ["week-2", "123456", "g2~123456"] {
        let made =
            |flags: &str| scratch.json(&format!("puzzle move --count 6 --seed {seed} {flags}"));
        assert_eq!(made(""), made("--generator 2"));
        assert_ne!(made(""), made("--generator 1"));
    }
}
