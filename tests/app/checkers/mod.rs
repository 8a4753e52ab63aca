//! Brute-force checkers, which read a puzzle's JSON and share no solving code with the generators.
//!
//! Each asserts that the answer is right and complete, and unique where that is promised, and returns the level.

mod boards;
mod contests;
mod heaps;
mod lookouts;
mod quality;
mod walls;

pub use quality::quality;

use serde::de::DeserializeOwned;
use serde_json::Value;

fn get<T: DeserializeOwned>(value: &Value) -> T {
    serde_json::from_value(value.clone()).unwrap()
}

fn level<T: PartialOrd>(measure: T, one: T, two: T) -> u64 {
    1 + u64::from(measure > one) + u64::from(measure > two)
}

fn mex(values: &[u64]) -> u64 {
    (0..).find(|value| !values.contains(value)).unwrap()
}

pub fn check(puzzle: &Value) {
    assert_eq!(puzzle["level"], checked_level(puzzle), "{puzzle}");
}

/// The same, for generator 2 and for puzzles set by hand, which have a few grades of their own.
pub fn check_regraded(puzzle: &Value) {
    let given = &puzzle["given"];
    let level = match (puzzle["kind"].as_str().unwrap(), checked_level(puzzle)) {
        (_, level) if given["at"].is_array() => level,
        ("move", 2) if boards::is_near_among_few_walls(given) => 1,
        ("strip", _) if heaps::takes_a_run_from_one(given) => 1,
        (_, level) => level,
    };
    assert_eq!(puzzle["level"], level, "{puzzle}");
}

fn checked_level(puzzle: &Value) -> u64 {
    let (given, answer) = (&puzzle["given"], &puzzle["answer"]);
    match puzzle["kind"].as_str().unwrap() {
        kind if given["at"].is_array() => contests::check(kind, given, answer),
        "hidden-walls" => walls::check(given, answer),
        "lookouts" => lookouts::check(given, answer),
        "strip" => heaps::strip(given, answer),
        "guess-rule" => heaps::guess_rule(given, answer),
        "nim" => heaps::nim(given, answer),
        "sum" => heaps::sum(given, answer),
        "far" => heaps::far(given, answer),
        "sprouts" => heaps::sprouts(given, answer),
        kind => boards::check(kind, given, answer),
    }
}
