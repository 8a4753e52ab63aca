use std::collections::{BTreeSet, HashMap};

use serde_json::{Value, json};

use super::{get, level, mex};

pub type At = (i64, i64);

#[derive(Clone)]
pub struct Rules {
    pub size: At,
    pub walls: Vec<At>,
    pub piece: String,
    pub misere: bool,
}

impl Rules {
    pub fn of(given: &Value, walls: &Value) -> Self {
        Self {
            size: get(&given["size"]),
            walls: get(walls),
            piece: get(&given["piece"]),
            misere: get(&given["misere"]),
        }
    }

    /// Sorted, which puts every move before the square that it is made from.
    pub fn squares(&self) -> Vec<At> {
        (1..=self.size.0)
            .flat_map(|x| (1..=self.size.1).map(move |y| (x, y)))
            .filter(|at| !self.walls.contains(at))
            .collect()
    }

    /// Ignoring walls.
    pub fn lines(&self, (x, y): At) -> Vec<Vec<At>> {
        let ways: &[(i64, i64, i64)] = match self.piece.as_str() {
            "rook" => &[(1, 0, 26), (0, 1, 26)],
            "king" => &[(1, 0, 1), (0, 1, 1), (1, 1, 1)],
            "queen" => &[(1, 0, 26), (0, 1, 26), (1, 1, 26)],
            _ => &[(1, 0, 26), (0, 1, 26), (1, 1, 26), (1, 2, 1), (2, 1, 1)],
        };
        let line = |&(dx, dy, far): &(i64, i64, i64)| {
            (1..=far)
                .map(|n| (x - n * dx, y - n * dy))
                .take_while(|&(x, y)| x > 0 && y > 0)
                .collect()
        };
        ways.iter().map(line).collect()
    }

    pub fn moves(&self, from: At) -> BTreeSet<At> {
        self.lines(from)
            .into_iter()
            .flat_map(|line| line.into_iter().take_while(|at| !self.walls.contains(at)))
            .collect()
    }

    fn loses(&self, at: At, losing: &BTreeSet<At>) -> bool {
        let moves = self.moves(at);
        if moves.is_empty() {
            !self.misere
        } else {
            moves.is_disjoint(losing)
        }
    }

    pub fn losing(&self) -> BTreeSet<At> {
        self.squares()
            .into_iter()
            .fold(BTreeSet::new(), |mut losing, at| {
                losing.extend(self.loses(at, &losing).then_some(at));
                losing
            })
    }

    pub fn assert_fair(&self) {
        assert!(!self.walls.contains(&(1, 1)));
        assert!(
            self.squares()
                .into_iter()
                .all(|at| at == (1, 1) || !self.moves(at).is_empty()),
            "a dead end"
        );
        assert!(
            self.walls
                .iter()
                .all(|&(x, y)| !self.walls.contains(&(x + 1, y - 1))),
            "a pinch"
        );
    }

    /// The first moves that win within `count` of one's own moves.
    fn wins_within(&self, from: At, count: u64, known: &mut HashMap<(At, u64), bool>) -> Vec<At> {
        let mut wins = |to: &At| {
            let replies = self.moves(*to);
            !(replies.is_empty() && self.misere)
                && replies.into_iter().all(|reply| {
                    if !known.contains_key(&(reply, count)) {
                        let won = (self.misere && self.moves(reply).is_empty())
                            || !self.wins_within(reply, count - 1, known).is_empty();
                        known.insert((reply, count), won);
                    }
                    known[&(reply, count)]
                })
        };
        if count == 0 {
            Vec::new()
        } else {
            self.moves(from).into_iter().filter(&mut wins).collect()
        }
    }
}

pub fn is_near_among_few_walls(given: &Value) -> bool {
    let (rules, at): (_, At) = (Rules::of(given, &given["walls"]), get(&given["queen"]));
    let area = rules.size.0 * rules.size.1;
    8 * at.0 * at.1 <= 5 * area && rules.walls.len() as i64 <= (area.isqrt() / 3).max(1)
}

pub fn check(kind: &str, given: &Value, answer: &Value) -> u64 {
    let rules = Rules::of(given, &given["walls"]);
    rules.assert_fair();
    let (losing, plain) = (
        rules.losing(),
        Rules {
            walls: Vec::new(),
            ..rules.clone()
        }
        .losing(),
    );
    let stride = (plain.len() / 3).max(2);
    let queen = || get::<At>(&given["queen"]);
    match kind {
        "reach" => {
            assert_eq!(answer["squares"], json!(rules.moves(queen())));
            level(
                rules
                    .lines(queen())
                    .iter()
                    .filter(|line| line.iter().any(|at| rules.walls.contains(at)))
                    .count(),
                1,
                2,
            )
        }
        "map" => {
            assert_eq!(answer["losing"], json!(losing));
            level(losing.difference(&plain).count(), stride, 2 * stride)
        }
        "move" => {
            let at = queen();
            assert_eq!(answer["moves"], json!(&rules.moves(at) & &losing));
            let needed = losing
                .iter()
                .filter(|&&(x, y)| x <= at.0 && y <= at.1 && (x, y) != at)
                .count();
            level(4 * needed, 2 * losing.len(), 3 * losing.len())
        }
        "win-in" => {
            let (count, mut known) = (get(&given["within"]), HashMap::new());
            let moves = rules.wins_within(queen(), count, &mut known);
            assert_eq!((answer["moves"].clone(), moves.len()), (json!(moves), 1));
            assert_eq!(rules.wins_within(queen(), count - 1, &mut known), []);
            level(count, 2, 3)
        }
        "blunder" => {
            let game: Vec<At> = get(&given["game"]);
            assert!(
                game.windows(2)
                    .all(|pair| rules.moves(pair[0]).contains(&pair[1]))
                    && game.last() == Some(&(1, 1))
            );
            let blunders: Vec<usize> = (1..game.len())
                .filter(|&n| !losing.contains(&game[n - 1]) && !losing.contains(&game[n]))
                .collect();
            assert_eq!(json!(blunders), json!([answer["move"]]));
            assert_eq!(
                answer["repairs"],
                json!(&rules.moves(game[blunders[0] - 1]) & &losing)
            );
            level(game.len() - 1 - blunders[0], 3, 5)
        }
        "slip" => {
            let shown: BTreeSet<At> = get(&given["crosses"]);
            let broken: Vec<At> = rules
                .squares()
                .into_iter()
                .filter(|&at| rules.loses(at, &shown) != shown.contains(&at))
                .collect();
            assert_eq!(json!(broken), json!([answer["slip"]]));
            assert_eq!(answer["losing"], losing.contains(&broken[0]));
            level(
                shown.symmetric_difference(&losing).count(),
                stride,
                2 * stride,
            )
        }
        "grundy" => {
            let blanks: Vec<At> = get(&given["blanks"]);
            let (mut values, mut chains) = (HashMap::new(), HashMap::new());
            for at in rules.squares() {
                values.insert(
                    at,
                    mex(&rules
                        .moves(at)
                        .iter()
                        .map(|to| values[to])
                        .collect::<Vec<u64>>()),
                );
                if blanks.contains(&at) {
                    chains.insert(
                        at,
                        1 + rules
                            .moves(at)
                            .iter()
                            .filter_map(|to| chains.get(to))
                            .max()
                            .unwrap_or(&0),
                    );
                }
            }
            assert_eq!(
                answer["values"],
                json!(blanks.iter().map(|at| values[at]).collect::<Vec<u64>>())
            );
            level(chains.into_values().max().unwrap(), 2, 4)
        }
        _ => panic!("no checker for {kind}"),
    }
}
