//! A game part played, and which of its moves win.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use itertools::Itertools;

use crate::games::Ending;
use crate::games::sprouts::{Position, Search};
use crate::sketch::{RegionMap, Sketch, Stroke};

/// The most lives in play that can be reasoned about.
const MOST_LIVES: u64 = 8;

pub(super) struct Endgame {
    pub spots: usize,
    pub strokes: Vec<Stroke>,
    pub map: RegionMap,
    /// The ending, or `None` if the task is to count lives.
    pub ending: Option<Ending>,
    /// Every move. Empty if the task is to count lives.
    pub options: Vec<SolvedMove>,
    /// Drawing is slow, so the game, and the game with its answer, are each drawn once.
    pub sketch: OnceLock<Option<Sketch>>,
    pub answered: OnceLock<Option<Sketch>>,
}

pub(super) struct SolvedMove {
    pub stroke: Stroke,
    pub wins: bool,
}

/// Moves that a reader would call the same. Explanations list them in the order of these fields.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct MoveFamily {
    pub region: usize,
    /// The two spots, the lesser first.
    pub ends: [usize; 2],
    /// The other living spots on each side, where that matters.
    pub sides: Option<[Vec<usize>; 2]>,
}

pub(super) fn solved_moves(map: &RegionMap, ending: Ending) -> Option<Vec<SolvedMove>> {
    let mut search = Search::new(u64::MAX);

    let mut moves = Vec::new();
    for stroke in map.strokes() {
        let after = map.play(stroke).position();
        let wins = search.outcome(&after, ending).ok()?.is_losing();
        moves.push(SolvedMove { stroke, wins });
    }
    Some(moves)
}

impl Endgame {
    pub(super) fn new(spots: usize, strokes: Vec<Stroke>, ending: Option<Ending>) -> Option<Self> {
        let map = strokes
            .iter()
            .fold(RegionMap::start(spots), |map, &stroke| map.play(stroke));

        let mut options = Vec::new();
        if let Some(ending) = ending {
            if !(1..=MOST_LIVES).contains(&map.position().lives()) {
                return None;
            }
            options = solved_moves(&map, ending)?;
        }

        Some(Self {
            spots,
            strokes,
            map,
            ending,
            options,
            sketch: OnceLock::new(),
            answered: OnceLock::new(),
        })
    }

    /// `None` if there is no room to draw it.
    pub(super) fn sketch(&self) -> Option<&Sketch> {
        let draw = || Sketch::for_page(self.spots, &self.strokes);
        self.sketch.get_or_init(draw).as_ref()
    }

    /// Those of each spot, whether or not they can still be used.
    pub(super) fn lives(&self) -> Vec<u64> {
        self.map.lives.iter().map(|&lives| lives.into()).collect()
    }

    pub(super) fn total_lives(&self) -> u64 {
        self.lives().iter().sum()
    }

    pub(super) fn lives_in_play(&self) -> u64 {
        self.map.position().lives()
    }

    pub(super) fn is_losing(&self) -> bool {
        !self.options.iter().any(|option| option.wins)
    }

    /// The position after each winning move, with repeats.
    pub(super) fn winning_positions(&self) -> impl Iterator<Item = Position> {
        self.options
            .iter()
            .filter(|option| option.wins)
            .map(|option| self.map.play(option.stroke).position())
    }

    pub(super) fn region_of(&self, stroke: Stroke) -> usize {
        self.map.locate(stroke.from).0
    }

    /// The families of winning moves; `None` if words cannot tell them from losing moves.
    pub(super) fn winning_families(&self) -> Option<Vec<MoveFamily>> {
        let mut verdicts: BTreeMap<MoveFamily, bool> = BTreeMap::new();
        for option in &self.options {
            let family_wins = *verdicts.entry(self.family(option)).or_insert(option.wins);
            if family_wins != option.wins {
                return None;
            }
        }

        verdicts.retain(|_, wins| *wins);
        Some(verdicts.into_keys().collect())
    }

    /// Every move that a reader could name, and whether it wins. Routes are told apart wherever they
    /// leave different games, and not only where one wins, which would give the answer away.
    pub(super) fn choices(&self) -> BTreeMap<MoveFamily, bool> {
        let line = |stroke: Stroke| (self.region_of(stroke), sorted_ends(stroke));
        let by_line = self
            .options
            .iter()
            .into_group_map_by(|option| line(option.stroke));

        let mut choices = BTreeMap::new();
        for ((region, ends), routes) in by_line {
            let mut results = routes
                .iter()
                .map(|route| self.map.play(route.stroke).position());
            let mut sides = routes.iter().map(|route| self.map.sides(route.stroke));
            let route_matters = !results.all_equal() && !sides.all_equal();

            for route in routes {
                let mut family = MoveFamily {
                    region,
                    ends,
                    sides: None,
                };
                if route_matters {
                    family.sides = self.map.sides(route.stroke);
                }
                *choices.entry(family).or_insert(false) |= route.wins;
            }
        }
        choices
    }

    fn family(&self, option: &SolvedMove) -> MoveFamily {
        let region = self.region_of(option.stroke);
        let ends = sorted_ends(option.stroke);

        let sides_matter = self.options.iter().any(|other| {
            other.wins != option.wins
                && sorted_ends(other.stroke) == ends
                && self.region_of(other.stroke) == region
        });
        let sides = if sides_matter {
            self.map.sides(option.stroke)
        } else {
            None
        };

        MoveFamily {
            region,
            ends,
            sides,
        }
    }
}

fn sorted_ends(stroke: Stroke) -> [usize; 2] {
    let (from, to) = (stroke.from.spot, stroke.to.spot);
    [from.min(to), from.max(to)]
}
