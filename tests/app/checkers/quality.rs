//! How good a batch of puzzles is, from their JSON alone. The benchmark `quality` prints these
//! figures, and the tests hold generator 2 to them.

use itertools::Itertools;
use serde_json::{Value, json};

use super::boards::{At, Rules};
use super::{get, walls};

/// Each is a share of the puzzles, or of their walls, where it applies.
#[derive(Debug)]
pub struct Quality {
    /// The most that one answer is right for.
    pub commonest_answer: Option<f64>,
    pub commonest_blunder: Option<f64>,
    pub yes: Option<f64>,
    pub walls_that_matter: Option<f64>,
    /// The least of the board that a piece has left of and below it.
    pub least_rectangle: Option<f64>,
    /// The most hidden walls that one trick solves.
    pub commonest_pattern: Option<f64>,
}

fn list(value: &Value) -> Vec<Value> {
    value.as_array().unwrap().clone()
}

/// Each answer that would be marked right. Where several moves win, a guess at any one counts.
fn right_answers(puzzle: &Value) -> Vec<Value> {
    let (given, answer) = (&puzzle["given"], &puzzle["answer"]);
    let or_none = |moves: Vec<Value>| {
        if moves.is_empty() {
            vec![json!("none")]
        } else {
            moves
        }
    };
    match puzzle["kind"].as_str().unwrap() {
        "reach" => vec![json!(list(&answer["squares"]).len())],
        "move" | "win-in" | "strip" => or_none(list(&answer["moves"])),
        "blunder" => list(&answer["repairs"]),
        "slip" => vec![answer["slip"].clone()],
        "nim" if given["covered"] == true => vec![answer["heap"].clone()],
        "nim" | "sum" => or_none(list(&answer["moves"])),
        "sprouts" if given["task"] == "lives" => vec![answer["total"].clone()],
        // That there is no move is its "no".
        "far" => list(&answer["moves"]),
        // Its JSON has the positions that winning moves leave, which nobody could give as a guess.
        "sprouts" => Vec::new(),
        _ => vec![answer.clone()],
    }
}

fn yes(puzzle: &Value) -> Option<bool> {
    let answer = &puzzle["answer"];
    let outcome = answer["outcome"]
        .as_str()
        .map(|outcome| outcome == "winning");
    outcome.or(answer["losing"].as_bool())
}

fn piece(given: &Value) -> Option<At> {
    given.get("queen").or(given["game"].get(0)).map(get)
}

/// For each wall, whether the answer, or a cross on the way, would change without it.
fn walls_matter(puzzle: &Value) -> Vec<bool> {
    let given = &puzzle["given"];
    // Every row of Lookouts has a wall, whether or not it hides a cross.
    let walls = given.get("walls").or(puzzle["answer"].get("walls"));
    let Some(walls) = walls.filter(|_| puzzle["kind"] != "lookouts") else {
        return Vec::new();
    };

    let rules = Rules::of(given, walls);
    let far = piece(given).unwrap_or(rules.size);
    let what_matters = |rules: &Rules| {
        let mut crosses = rules.losing();
        crosses.retain(|cross| cross.0 <= far.0 && cross.1 <= far.1);
        let mut moves = piece(given).map(|at| rules.moves(at)).unwrap_or_default();
        moves.retain(|to| puzzle["kind"] == "reach" || crosses.contains(to));
        (crosses, moves)
    };

    let matters = |wall: &At| {
        let mut without = rules.clone();
        without.walls.retain(|other| other != wall);
        what_matters(&without) != what_matters(&rules)
    };
    rules.walls.iter().map(matters).collect()
}

fn share(flags: impl IntoIterator<Item = bool>) -> Option<f64> {
    let flags = flags.into_iter().collect_vec();
    let count = flags.iter().filter(|&&flag| flag).count();
    (!flags.is_empty()).then(|| count as f64 / flags.len() as f64)
}

pub fn quality(puzzles: &[Value]) -> Quality {
    let commonest = |guesses: &dyn Fn(&Value) -> Vec<Value>| {
        let most = puzzles
            .iter()
            .flat_map(guesses)
            .counts()
            .into_values()
            .max()?;
        Some(most as f64 / puzzles.len() as f64)
    };
    let rectangle = |puzzle: &Value| {
        let (at, size): (At, At) = (piece(&puzzle["given"])?, get(&puzzle["given"]["size"]));
        Some((at.0 * at.1) as f64 / (size.0 * size.1) as f64)
    };
    let patterns = |puzzle: &Value| match puzzle["kind"].as_str() {
        Some("hidden-walls") => walls::patterns(&puzzle["given"], &puzzle["answer"])
            .into_iter()
            .map(Value::from)
            .collect(),
        _ => Vec::new(),
    };

    Quality {
        commonest_answer: commonest(&right_answers),
        commonest_blunder: commonest(&|puzzle| {
            Vec::from_iter(puzzle["answer"].get("move").cloned())
        }),
        yes: share(puzzles.iter().filter_map(yes)),
        walls_that_matter: share(puzzles.iter().flat_map(walls_matter)),
        least_rectangle: puzzles.iter().filter_map(rectangle).reduce(f64::min),
        commonest_pattern: commonest(&patterns),
    }
}
