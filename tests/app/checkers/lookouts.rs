//! Lookouts: every layout of walls is tried, and the named rules are followed one square at a time.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde_json::{Value, json};

use super::boards::At;
use super::get;

struct Grid {
    side: i64,
    clues: BTreeMap<At, usize>,
}

fn lines((x, y): At) -> [Vec<At>; 3] {
    [(1, 0), (0, 1), (1, 1)].map(|(left, down)| {
        let squares = (1..).map(|n| (x - n * left, y - n * down));
        squares.take_while(|&(x, y)| x > 0 && y > 0).collect()
    })
}

fn clash(a: At, b: At) -> bool {
    a != b && (a.0 == b.0 || a.1 == b.1 || (a.0.abs_diff(b.0) < 2 && a.1.abs_diff(b.1) < 2))
}

impl Grid {
    /// A row's crosses hang only on the rows below it, so a wrong start is given up at once.
    fn answers(&self, walls: Vec<At>, crosses: Vec<At>) -> Vec<(Vec<At>, Vec<At>)> {
        let y = walls.len() as i64 + 1;
        if y > self.side {
            return vec![(
                walls.into_iter().sorted().collect(),
                crosses.into_iter().sorted().collect(),
            )];
        }

        let places = (1..=self.side).map(|x| (x, y));
        let places = places.filter(|&at| {
            at != (1, 1)
                && !self.clues.contains_key(&at)
                && !walls.iter().any(|&wall| clash(wall, at))
        });
        let with_wall = |wall: At| {
            let (walls, mut crosses) = ([&walls[..], &[wall]].concat(), crosses.clone());
            for at in (1..=self.side).map(|x| (x, y)).filter(|&at| at != wall) {
                let seen = lines(at)
                    .into_iter()
                    .flat_map(|line| line.into_iter().take_while(|to| !walls.contains(to)));
                let seen = seen.filter(|to| crosses.contains(to)).count();
                if self.clues.get(&at).is_some_and(|&clue| clue != seen) {
                    return Vec::new();
                }
                crosses.extend((seen == 0).then_some(at));
            }
            self.answers(walls, crosses)
        };
        places.flat_map(with_wall).collect()
    }

    fn squares(&self) -> impl Iterator<Item = At> + use<> {
        (1..=self.side).cartesian_product(1..=self.side)
    }
}

/// What has been ruled out.
#[derive(Clone, Default, PartialEq)]
struct Pencil {
    no_wall: BTreeSet<At>,
    no_cross: BTreeSet<At>,
    no_ring: BTreeSet<At>,
    walls: BTreeSet<At>,
}

impl Pencil {
    fn is_cross(&self, at: &At) -> bool {
        self.no_wall.contains(at) && self.no_ring.contains(at)
    }

    /// A line as far as a wall; and the part of it up to the first square that may be one.
    fn views(&self, at: At) -> [(Vec<At>, Vec<At>); 3] {
        lines(at).map(|line| {
            let far = line
                .into_iter()
                .take_while(|to| !self.walls.contains(to))
                .collect_vec();
            let near = far
                .iter()
                .copied()
                .take_while_inclusive(|to| self.no_wall.contains(to))
                .collect();
            (far, near)
        })
    }

    fn build(&mut self, wall: At, grid: &Grid) {
        self.walls.insert(wall);
        self.no_cross.insert(wall);
        self.no_wall
            .extend(grid.squares().filter(|&at| clash(wall, at)));
    }

    /// One look at every square, with the rules up to a level.
    fn pass(&mut self, grid: &Grid, level: u64) {
        let lines = (1..=grid.side).flat_map(|n| {
            [
                grid.squares().filter(|at| at.0 == n).collect(),
                grid.squares().filter(|at| at.1 == n).collect(),
            ]
        });
        let mut gaps: Vec<Vec<At>> = lines.collect();

        for at in grid
            .squares()
            .filter(|at| !self.walls.contains(at))
            .collect_vec()
        {
            let (sure, unsure): (Vec<_>, Vec<_>) = self
                .views(at)
                .into_iter()
                .partition(|(_, near)| near.iter().any(|to| self.is_cross(to)));
            let hopeful = unsure
                .iter()
                .filter(|(far, _)| far.iter().any(|to| !self.no_cross.contains(to)))
                .collect_vec();
            self.no_cross.extend((!sure.is_empty()).then_some(at));
            self.no_ring
                .extend((sure.len() + hopeful.len() == 0).then_some(at));

            let clue = grid.clues.get(&at).copied();
            if self.is_cross(&at) || clue == Some(sure.len()) {
                for (far, near) in &unsure {
                    self.no_cross.extend(near);
                    gaps.extend(
                        far.iter()
                            .position(|to| self.is_cross(to))
                            .map(|end| far[..end].to_vec()),
                    );
                }
            }

            let is_ring = self.no_wall.contains(&at) && self.no_cross.contains(&at);
            if is_ring && clue.unwrap_or(1) == sure.len() + hopeful.len() {
                for (far, _) in hopeful {
                    let candidates = far
                        .iter()
                        .filter(|to| !self.no_cross.contains(to))
                        .collect_vec();
                    self.no_wall
                        .extend(far.iter().take_while(|to| Some(to) != candidates.first()));
                    if let [&cross] = candidates[..] {
                        self.no_wall.insert(cross);
                        self.no_ring.insert(cross);
                    }
                }
            }
            if self.no_cross.contains(&at) && self.no_ring.contains(&at) {
                self.build(at, grid);
            }
        }

        for gap in gaps {
            let places = gap
                .iter()
                .filter(|at| !self.no_wall.contains(at))
                .copied()
                .collect_vec();
            if let [wall] = places[..] {
                self.build(wall, grid);
            } else if level > 1 {
                self.no_wall.extend(
                    grid.squares()
                        .filter(|&at| places.iter().all(|&wall| clash(wall, at))),
                );
            }
        }
    }
}

fn is_solved_at(level: u64, grid: &Grid) -> bool {
    let mut pencil = Pencil::default();
    pencil.no_wall.extend(grid.clues.keys().chain([&(1, 1)]));
    for (&at, &clue) in &grid.clues {
        let ruled_out = if clue == 0 {
            &mut pencil.no_ring
        } else {
            &mut pencil.no_cross
        };
        ruled_out.insert(at);
    }

    loop {
        let before = pencil.clone();
        pencil.pass(grid, level);
        if pencil == before {
            return pencil.walls.len() as i64 == grid.side;
        }
    }
}

pub fn check(given: &Value, answer: &Value) -> u64 {
    let clues: Vec<(i64, i64, usize)> = get(&given["clues"]);
    let grid = Grid {
        side: get(&given["size"][0]),
        clues: clues
            .into_iter()
            .map(|(x, y, clue)| ((x, y), clue))
            .collect(),
    };

    let opposite = |&(x, y): &At| (grid.side + 1 - x, grid.side + 1 - y);
    assert!(
        grid.clues
            .keys()
            .all(|at| grid.clues.contains_key(&opposite(at))),
        "{given}"
    );
    assert_eq!(
        json!(grid.answers(Vec::new(), Vec::new())),
        json!([[answer["walls"], answer["losing"]]]),
        "{given}"
    );
    (1..=2)
        .find(|&level| is_solved_at(level, &grid))
        .unwrap_or(3)
}
