//! Why an endgame is won or lost: an answer to every try, up to where the number of moves left is
//! settled, and can be counted.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;

use super::acceptance::answered;
use super::endgame::{Endgame, solved_moves};
use super::naming::{numbered, with_route};
use super::statement::scene;
use crate::figures::letter;
use crate::games::sprouts::{Position, Sprouts};
use crate::puzzles::prelude::*;
use crate::sketch::{RegionMap, Sketch, Stroke};

/// A reader can check this many moves by trying them.
const EASY_TO_COUNT: u64 = 2;

pub(super) fn explanation(endgame: &Endgame) -> Explanation {
    match endgame.ending {
        None => of_counting(endgame),
        Some(ending) => of_solving(endgame, ending),
    }
}

fn of_counting(endgame: &Endgame) -> Explanation {
    let (spots, moves) = (endgame.spots, endgame.strokes.len());
    let busiest = endgame.lives().into_iter().position_min().unwrap_or(0);

    let by_lives = (1usize..)
        .zip(endgame.lives())
        .into_group_map_by(|&(_, lives)| lives);
    let mut steps = Vec::new();
    for (lives, group) in by_lives.into_iter().sorted() {
        let spots = group.into_iter().map(|(spot, _)| spot).collect_vec();
        steps.push(msg!(
            "sprouts-step-ends",
            spots = spots,
            ends = 3 - lives,
            lives = lives
        ));
    }
    steps.push(msg!(
        "sprouts-step-total",
        spots = spots,
        start = 3 * spots,
        moves = moves,
        total = endgame.total_lives()
    ));

    Explanation {
        hints: vec![
            followed_by(
                &msg!("sprouts-hint-lives"),
                msg!("sprouts-hint-spot", spot = busiest + 1),
            ),
            msg!("sprouts-hint-check", spots = spots, moves = moves),
        ],
        steps,
        ..Explanation::default()
    }
}

fn of_solving(endgame: &Endgame, ending: Ending) -> Explanation {
    let mut analyst = Analyst {
        ending,
        lengths: HashMap::new(),
    };
    let regions = steps_regions(endgame);
    let most = analyst.lengths(&endgame.map).last().copied().unwrap_or(0);
    let hints = vec![
        followed_by(
            &msg!("sprouts-hint-regions", count = endgame.map.regions.len()),
            msg!("sprouts-hint-ending"),
        ),
        regions
            .iter()
            .cloned()
            .reduce(|most, last| followed_by(&most, last))
            .unwrap_or(msg!("sprouts-over")),
        msg!(
            "sprouts-hint-parity",
            most = most,
            misere = ending == Ending::Misere
        ),
    ];

    let mut steps = regions;
    steps.push(msg!(
        "sprouts-step-parity",
        misere = ending == Ending::Misere
    ));

    // The proof follows the moves that the figure has.
    let mut losing = endgame.map.clone();
    let drawn = answered(endgame).map(|sketch| sketch.after(endgame.strokes.len() + 1).map());
    let mut winning = endgame.options.iter().map(|option| option.stroke);
    let is_shown = |after: &RegionMap| drawn.as_ref().is_none_or(|drawn| drawn == after);
    let mut deciding = Vec::new();
    if !endgame.is_losing()
        && let Some(stroke) = winning.find(|&stroke| {
            let after = endgame.map.play(stroke);
            is_shown(&after) && analyst.is_losing(&after)
        })
    {
        let line = name(&endgame.map, stroke);
        deciding.push(msg!(
            "sprouts-step-play",
            line = line,
            new = losing.lives.len() + 1
        ));
        losing = losing.play(stroke);
    }
    deciding.extend(analyst.answers_to_every_try(&losing));
    steps.extend_from_slice(&deciding);

    let ended = answered(endgame).and_then(|sketch| played_out(sketch, ending));
    let more_moves = ended
        .as_ref()
        .map_or(0, Sketch::moves)
        .saturating_sub(endgame.strokes.len());
    let shows_more = ended.as_ref().map(Sketch::moves) > answered(endgame).map(Sketch::moves);
    let ended = ended.filter(|_| shows_more);

    Explanation {
        hints,
        steps,
        deciding,
        figure: None,
        pictures: Vec::new(),
        legend: endgame.sketch().map(|_| msg!("sprouts-legend")),
        aside_legend: ended
            .is_some()
            .then(|| msg!("sprouts-step-figure", count = more_moves)),
        aside: ended.map(|sketch| scene(endgame, &sketch, &[])),
    }
}

/// The living spots of each region that has a move.
fn steps_regions(endgame: &Endgame) -> Vec<Message> {
    let regions = endgame
        .options
        .iter()
        .map(|option| endgame.region_of(option.stroke));
    let step = |region: usize| {
        let spots = numbered(&endgame.map.living_spots(region));
        msg!("sprouts-region", region = letter(region), spots = spots)
    };
    regions.sorted().dedup().map(step).collect()
}

/// The game to its end, with the winner making no mistake, if there is room to draw it.
fn played_out(sketch: &Sketch, ending: Ending) -> Option<Sketch> {
    let mut sketch = sketch.clone();
    loop {
        let options = solved_moves(&sketch.map(), ending)?;
        if options.is_empty() {
            return Some(sketch);
        }

        let can_win = options.iter().any(|option| option.wins);
        let mut best = options
            .iter()
            .filter(|option| option.wins == can_win)
            .take(3);
        sketch = best.find_map(|option| sketch.with(option.stroke, false))?;
    }
}

/// A move by its ends, since the regions' letters change with every move; and by its route, where
/// another route would leave another game.
fn name(map: &RegionMap, stroke: Stroke) -> Message {
    let ends = |stroke: Stroke| {
        let (from, to) = (stroke.from.spot + 1, stroke.to.spot + 1);
        (from.min(to), from.max(to))
    };
    let (from, to) = ends(stroke);
    let line = msg!("sprouts-ends", from = from, to = to);

    let routes = map
        .strokes()
        .into_iter()
        .filter(|&other| ends(other) == (from, to))
        .collect_vec();
    if routes
        .iter()
        .map(|&route| map.play(route).position())
        .all_equal()
    {
        return line;
    }

    let region = map.locate(stroke.from).0;
    if routes
        .iter()
        .all(|route| map.locate(route.from).0 == region)
    {
        return with_route(line, map.sides(stroke).as_ref());
    }

    let mut company = numbered(&map.living_spots(region));
    company.retain(|spot| ![from, to].contains(spot));
    let line = msg!("sprouts-ends-beside", line = line, spots = company);
    let mut own = routes
        .iter()
        .filter(|route| map.locate(route.from).0 == region);
    if own.all(|&route| map.sides(route) == map.sides(stroke)) {
        return line;
    }
    with_route(line, map.sides(stroke).as_ref())
}

struct Analyst {
    ending: Ending,
    /// For each position, every number of moves that the game may still last.
    lengths: HashMap<Position, BTreeSet<u64>>,
}

impl Analyst {
    fn lengths(&mut self, map: &RegionMap) -> BTreeSet<u64> {
        self.lengths_from(map.position())
    }

    fn lengths_from(&mut self, position: Position) -> BTreeSet<u64> {
        if let Some(known) = self.lengths.get(&position) {
            return known.clone();
        }

        let mut lengths = BTreeSet::new();
        for next in Sprouts.moves(&position) {
            lengths.extend(self.lengths_from(next).into_iter().map(|length| length + 1));
        }
        if lengths.is_empty() {
            lengths.insert(0);
        }

        self.lengths.insert(position, lengths.clone());
        lengths
    }

    /// How many moves are left, if no play can change that.
    fn settled_length(&mut self, map: &RegionMap) -> Option<u64> {
        self.lengths(map).into_iter().exactly_one().ok()
    }

    fn is_losing(&self, map: &RegionMap) -> bool {
        match solved_moves(map, self.ending).unwrap_or_default()[..] {
            [] => self.ending == Ending::Normal,
            ref options => options.iter().all(|option| !option.wins),
        }
    }

    /// For a position in which the player who must move loses.
    fn answers_to_every_try(&mut self, map: &RegionMap) -> Vec<Message> {
        if let Some(length) = self.settled_length(map)
            && length <= EASY_TO_COUNT
        {
            return vec![msg!("sprouts-step-settled", length = length)];
        }

        // Tries with the same answer, and the same count after it, make one step.
        let mut answers: Vec<(Message, Vec<Message>)> = Vec::new();
        for attempt in map.strokes() {
            let answer = self.answer(&map.play(attempt));
            let attempt = name(map, attempt);
            if answers.iter().any(|(_, tries)| tries.contains(&attempt)) {
                continue;
            }

            match answers.iter_mut().find(|(known, _)| *known == answer) {
                Some((_, tries)) => tries.push(attempt),
                None => answers.push((answer, vec![attempt])),
            }
        }

        let step = |(answer, tries): (Message, Vec<Message>)| {
            let tries = tries
                .into_iter()
                .reduce(|most, last| msg!("list-clauses", most = most, last = last));
            msg!(
                "sprouts-step-try",
                tries = Vec::from_iter(tries),
                answer = answer
            )
        };
        let mut steps = vec![msg!("sprouts-step-tries", new = map.lives.len() + 1)];
        steps.extend(answers.into_iter().map(step));
        steps
    }

    /// The winning move that leaves least to count.
    fn answer(&mut self, map: &RegionMap) -> Message {
        let options = solved_moves(map, self.ending).unwrap_or_default();
        let winning = options
            .iter()
            .filter(|option| option.wins)
            .map(|option| option.stroke);
        let best = winning.min_by_key(|&stroke| {
            let lengths = self.lengths(&map.play(stroke));
            (lengths.len(), lengths.last().copied())
        });
        let Some(stroke) = best else {
            return msg!("sprouts-answer-stuck");
        };

        let line = name(map, stroke);
        match self.settled_length(&map.play(stroke)) {
            Some(length) => msg!("sprouts-answer-settled", line = line, length = length),
            None => msg!("sprouts-answer-again", line = line),
        }
    }
}
