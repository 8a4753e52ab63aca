//! Which games are kept. This decides which puzzle a seed gives, so all of it is fixed for good, the
//! clearances included. Generator 1 draws each game to see if it has room, and generator 2 keeps to
//! games that are short enough to have it.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use super::endgame::{Endgame, SolvedMove, solved_moves};
use crate::puzzles::prelude::*;
use crate::sketch::{RegionMap, Sketch, Stroke};

/// The least room round a spot, in a drawing's units, that leaves space for a pencil.
const CLEARANCE: f64 = 20.0;
/// The same, once the answer has been drawn in.
const ANSWER_CLEARANCE: f64 = CLEARANCE * 0.7;
/// How many moves are tried in looking for an answer that has that room.
const ANSWER_TRIES: usize = 6;
/// The most sorts of winning move that can be told briefly.
const MOST_FAMILIES: usize = 5;

pub(super) fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    let (spots, moves) = if request.is_choosy() && request.level == Level::One {
        // The total of the lives hangs on these two alone, so they vary more.
        let spots = dice.within(2..=4);
        (spots as usize, dice.within(2..=(spots + 1).min(4)))
    } else {
        let spots = dice.within(3..=4) as usize;
        (
            spots,
            dice.within(request.level.pick([2..=4, 4..=6, 2..=5])),
        )
    };
    let strokes = random_game(spots, moves, dice)?;

    let ending = match request.level {
        Level::One => None,
        Level::Two | Level::Three => Some(request.ending()),
    };
    let endgame = Endgame::new(spots, strokes, ending)?;

    if ending.is_some() && !is_worth_solving(&endgame, request, dice) {
        return None;
    }
    if endgame.winning_families()?.len() > MOST_FAMILIES {
        return None;
    }
    Some(Box::new(endgame))
}

fn random_game(spots: usize, moves: u64, dice: &mut Dice) -> Option<Vec<Stroke>> {
    let mut map = RegionMap::start(spots);
    let mut strokes = Vec::new();
    for _ in 0..moves {
        // Loops have many forms each, and would crowd out the plainer moves. All three are drawn,
        // even if the first is no loop.
        let legal = map.strokes();
        let stroke = (0..3)
            .filter_map(|_| dice.pick(&legal))
            .min_by_key(|stroke| stroke.from.spot == stroke.to.spot)?;

        map = map.play(stroke);
        strokes.push(stroke);
    }
    Some(strokes)
}

/// Some move has to lose, and generator 1 keeps only one in three of the games where all do.
fn is_worth_solving(endgame: &Endgame, request: &PuzzleRequest, dice: &mut Dice) -> bool {
    endgame.lives_in_play() >= 4
        && !(request.winnable && endgame.is_losing())
        && endgame.options.iter().any(|option| !option.wins)
        && (!endgame.is_losing() || request.is_newer() || dice.one_in(3))
}

/// A game's spots, its moves and its ending.
type Game = (usize, Vec<Stroke>, Option<Ending>);

/// Drawing is slow, and a site deals the same games for each language and for its search index.
static VERDICTS: LazyLock<Mutex<HashMap<Game, bool>>> = LazyLock::new(Mutex::default);

/// Whether the game, and its answer, can be drawn with room for a pencil.
pub(super) fn passes_last_test(endgame: &Endgame) -> bool {
    let verdicts = || VERDICTS.lock().expect("nothing panics with this lock");
    let game = (endgame.spots, endgame.strokes.clone(), endgame.ending);
    if let Some(&verdict) = verdicts().get(&game) {
        return verdict;
    }

    let verdict = has_room(endgame);
    verdicts().insert(game, verdict);
    verdict
}

fn has_room(endgame: &Endgame) -> bool {
    let Some(sketch) = Sketch::of_game(endgame.spots, &endgame.strokes) else {
        return false;
    };
    sketch.clearance() >= CLEARANCE && with_answer(endgame, &sketch, ANSWER_CLEARANCE).is_some()
}

/// The drawing with a winning move added; or, if there is none, a try and the reply that beats it.
pub(super) fn answered(endgame: &Endgame) -> Option<&Sketch> {
    let draw = || {
        let sketch = endgame.sketch()?;
        with_answer(endgame, sketch, ANSWER_CLEARANCE).or_else(|| with_answer(endgame, sketch, 0.0))
    };
    endgame.answered.get_or_init(draw).as_ref()
}

fn with_answer(endgame: &Endgame, sketch: &Sketch, clearance: f64) -> Option<Sketch> {
    let Some(ending) = endgame.ending else {
        return Some(sketch.clone());
    };

    let after_move = with_best_move(sketch, &endgame.options, clearance)?;
    let replies = solved_moves(&after_move.map(), ending)?;
    if endgame.is_losing() && !replies.is_empty() {
        with_best_move(&after_move, &replies, clearance)
    } else {
        Some(after_move)
    }
}

/// The drawing with a move that wins, or with any move if none does.
fn with_best_move(sketch: &Sketch, options: &[SolvedMove], clearance: f64) -> Option<Sketch> {
    let can_win = options.iter().any(|option| option.wins);
    options
        .iter()
        .filter(|option| option.wins == can_win)
        .take(ANSWER_TRIES)
        .filter_map(|option| sketch.with(option.stroke, true))
        .find(|drawn| drawn.clearance() >= clearance)
}
