//! The `sprouts` block: a game, drawn as it ends or move by move.

use crate::document::Picture;
use crate::figures::{SproutsLabel, SproutsScene};
use crate::games::Ending;
use crate::games::sprouts::Search;
use crate::input::{Fields, Parse, named};
use crate::locale::Locale;
use crate::problem::{Problem, msg};
use crate::setup::SPROUTS_BUDGET;
use crate::sketch::{Corner, RegionMap, Sketch, Stroke};

named! {
    enum SproutsShow { Drawing = "drawing", Replay = "replay" }
}

pub fn picture(fields: &mut Fields, locale: &Locale) -> Option<Picture> {
    let spots = fields
        .require("spots")
        .number("spots", 1..=Sketch::MOST_SPOTS);
    let moves: String = fields.get("moves").unwrap_or_default();
    let finish = fields.get("finish").unwrap_or(false);
    let show: SproutsShow = fields.get("show").unwrap_or_default();
    let labels = fields.get("labels").unwrap_or_else(|| usual_labels(show));

    let mut sketch = fields.blame("moves", play(spots? as usize, &moves))?;
    if finish {
        sketch = fields.blame("moves", play_to_end(sketch))?;
    }

    let draw = |moves: usize, fresh: usize| {
        let scene = SproutsScene {
            sketch: sketch.clone(),
            frame: Some(moves),
            labels: labels.clone(),
            fresh,
            counted: true,
        };
        scene.draw(locale)
    };
    let frame = |moves: usize| {
        let drawing = draw(moves, moves.min(1));
        (drawing, locale.say(&sketch.describe(moves)))
    };

    Some(match show {
        SproutsShow::Drawing => Picture::Still(draw(sketch.moves(), 0)),
        SproutsShow::Replay => Picture::Frames((0..=sketch.moves()).map(frame).collect()),
    })
}

fn usual_labels(show: SproutsShow) -> Vec<SproutsLabel> {
    match show {
        SproutsShow::Drawing => Vec::new(),
        // The sentences of a replay name spots by number.
        SproutsShow::Replay => vec![SproutsLabel::Numbers],
    }
}

fn play(spots: usize, moves: &str) -> Result<Sketch, Problem> {
    let mut sketch = Sketch::start(spots);
    for typed in moves.replace(", ", ",").split_whitespace() {
        let strokes = meant_by(typed.trim_end_matches(','), &sketch.map())?;
        sketch = with_roomiest(&sketch, strokes)?;
    }
    Ok(sketch)
}

fn play_to_end(mut sketch: Sketch) -> Result<Sketch, Problem> {
    let mut search = Search::new(SPROUTS_BUDGET);
    loop {
        let mut strokes = best_strokes(&sketch.map(), &mut search);
        if strokes.is_empty() {
            return Ok(sketch);
        }

        strokes.sort_by_key(|stroke| stroke.from.spot == stroke.to.spot);
        sketch = with_roomiest(&sketch, strokes)?;
    }
}

/// The winning moves, or all of them if none is known to win.
fn best_strokes(map: &RegionMap, search: &mut Search) -> Vec<Stroke> {
    let strokes = map.strokes();
    let wins = |&stroke: &Stroke| {
        let next = search.outcome(&map.play(stroke).position(), Ending::Normal);
        next.is_ok_and(|next| next.is_losing())
    };

    let winning: Vec<Stroke> = strokes.iter().copied().filter(wins).collect();
    if winning.is_empty() { strokes } else { winning }
}

/// The roomiest of a few ways to make a move keeps the drawing open for the moves to come.
fn with_roomiest(sketch: &Sketch, strokes: Vec<Stroke>) -> Result<Sketch, Problem> {
    let mut ways = strokes
        .into_iter()
        .filter_map(|stroke| sketch.with(stroke, false))
        .take(4);

    let mut best = ways.next().ok_or(msg!("sprouts-no-room"))?;
    for way in ways {
        if way.clearance() > best.clearance() + 4.0 {
            best = way;
        }
    }
    Ok(best)
}

/// The legal moves that `1-2`, or `1-1(2,3)`, can mean.
fn meant_by(typed: &str, map: &RegionMap) -> Result<Vec<Stroke>, Problem> {
    let illegal = || Problem::error(msg!("sprouts-illegal", text = typed));

    let (ends, apart) = typed.split_once('(').unwrap_or((typed, ""));
    let ends = spot_indices(ends).ok_or_else(illegal)?;
    let apart = spot_indices(apart).ok_or_else(illegal)?;

    let mut strokes = map.strokes();
    strokes.retain(|&stroke| joins(stroke, &ends) && sets_apart(stroke, &apart, map));
    if strokes.is_empty() {
        return Err(illegal());
    }
    Ok(strokes)
}

/// Authors number the spots from 1.
fn spot_indices(text: &str) -> Option<Vec<usize>> {
    let numbers = Vec::<u64>::parse(&text.replace(['-', '–'], " ")).ok()?;
    numbers
        .into_iter()
        .map(|number| (number as usize).checked_sub(1))
        .collect()
}

fn joins(stroke: Stroke, ends: &[usize]) -> bool {
    ends == [stroke.from.spot, stroke.to.spot] || ends == [stroke.to.spot, stroke.from.spot]
}

/// Whether the stroke leaves the boundaries with these spots on one side, and the rest of its
/// region on the other.
fn sets_apart(stroke: Stroke, spots: &[usize], map: &RegionMap) -> bool {
    let (region, start_boundary, _) = map.locate(stroke.from);
    let others: Vec<&[Corner]> = map.regions[region]
        .iter()
        .enumerate()
        .filter(|&(index, _)| index != start_boundary)
        .map(|(_, boundary)| boundary.as_slice())
        .collect();

    let is_named = |boundary: &[Corner]| boundary.iter().any(|corner| spots.contains(&corner.spot));
    let is_left = |boundary: &[Corner]| (stroke.left >> boundary[0].spot) & 1 == 1;
    let named_are_left = others
        .iter()
        .all(|&other| is_named(other) == is_left(other));
    let named_are_right = others
        .iter()
        .all(|&other| is_named(other) != is_left(other));
    if !named_are_left && !named_are_right {
        return false;
    }

    spots.is_empty() || (others.into_iter().any(is_named) && map.sides(stroke).is_some())
}
