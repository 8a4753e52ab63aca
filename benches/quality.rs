//! How easily each generator's puzzles can be guessed, and how much of their boards matters, over 100
//! puzzles of each kind and level, or as many as there are. Flags of `puzzle`, as `size=12x12`, may
//! follow `--`.

// It uses only a part of what the tests do.
#[allow(dead_code)]
#[path = "../tests/app/checkers/mod.rs"]
mod checkers;

use std::time::Instant;

use serde_json::{Map, Value, json};
use wythoff::internals::{AllCores, Fonts, KINDS, Lang, Languages, Locale, Maker, Route};

/// The most that there are, up to 100.
fn puzzles(maker: &Maker<'_>, request: &mut Value) -> Vec<Value> {
    let found = [100, 60, 40, 30, 20, 10].into_iter().find_map(|count| {
        request["count"] = json!(count);
        maker
            .answer(Route::Puzzle, request.to_string().as_bytes())
            .ok()
    });
    serde_json::from_str(found.as_deref().unwrap_or("[]")).expect("the route gives a list")
}

fn main() {
    let maker = Maker {
        locale: &Locale::new(&Lang::default()),
        languages: &Languages::default(),
        fonts: Fonts::built_in(),
        host: &AllCores,
    };
    let arguments: Vec<String> = std::env::args().collect();
    let settings = arguments
        .iter()
        .filter_map(|argument| argument.split_once('='));
    let settings: Map<String, Value> = settings
        .map(|(key, value)| (key.to_owned(), json!(value)))
        .collect();

    println!(
        "kind          level generator puzzles answer blunder  yes walls rectangle pattern seconds"
    );
    for kind in KINDS
        .iter()
        .filter(|kind| settings.get("kind").is_none_or(|name| name == kind.name))
    {
        for (level, generator) in [(1, 1), (1, 2), (2, 1), (2, 2), (3, 1), (3, 2)] {
            let mut request = json!({ "kind": kind.name, "level": level, "generator": generator, "seed": "quality" });
            request
                .as_object_mut()
                .expect("it is an object")
                .extend(settings.clone());

            let start = Instant::now();
            let puzzles = puzzles(&maker, &mut request);
            let seconds = start.elapsed().as_secs_f64();

            let quality = checkers::quality(&puzzles);
            let percent = |share: Option<f64>| {
                share.map_or(String::new(), |share| format!("{:.0}%", 100.0 * share))
            };
            println!(
                "{:<13} {level:>5} {generator:>9} {:>7} {:>6} {:>7} {:>4} {:>5} {:>9} {:>7} {seconds:>7.2}",
                kind.name,
                puzzles.len(),
                percent(quality.commonest_answer),
                percent(quality.commonest_blunder),
                percent(quality.yes),
                percent(quality.walls_that_matter),
                percent(quality.least_rectangle),
                percent(quality.commonest_pattern),
            );
        }
    }
}
