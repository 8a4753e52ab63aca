use std::collections::{BTreeSet, HashMap};

use serde_json::{Value, json};

use super::{get, level, mex};

pub type At = (i64, i64);

#[derive(Clone)]
pub struct Rules {
    pub size: At,
    pub walls: Vec<At>,
    pub misere: bool,
    /// Those of the teacher's shape.
    pub shown_walls: Vec<At>,
    pub missing: Vec<At>,
    /// The first step of each line, the step after that, and the most squares.
    pub ways: Vec<(At, At, i64)>,
    /// Whether the piece or the shape is the teacher's.
    pub is_own: bool,
}

impl Rules {
    /// `fields` says how the piece moves, if its name does not.
    pub fn of_piece(fields: &Value, name: &Value, size: At) -> Self {
        let queens = vec![(1, 0), (0, 1), (1, 1)];
        let (slides, leaps): (Vec<At>, Vec<At>) = match name.as_str().unwrap() {
            "queen" => (queens, vec![]),
            "rook" => (vec![(1, 0), (0, 1)], vec![]),
            "king" => (vec![], queens),
            "maharaja" => (queens, vec![(1, 2), (2, 1)]),
            _ => (get(&fields["slides"]), get(&fields["leaps"])),
        };
        let reach = fields["reach"].as_i64().unwrap_or(99);

        let mut ways: Vec<_> = slides.iter().map(|&step| (step, step, reach)).collect();
        ways.extend(leaps.iter().map(|&step| (step, step, 1)));
        for aside in 1..fields["diagonal"].as_i64().unwrap_or(0) {
            ways.extend(
                [(1 + aside, 1), (1, 1 + aside)].map(|first| (first, (1, 1), reach - aside)),
            );
        }
        Self {
            size,
            ways,
            walls: Vec::new(),
            misere: false,
            shown_walls: Vec::new(),
            missing: Vec::new(),
            is_own: name == "invented" || fields["shape"].is_string(),
        }
    }

    pub fn of(given: &Value, walls: &Value) -> Self {
        let drawn = |sign: char| {
            let rows = given["shape"]
                .as_str()
                .unwrap_or_default()
                .rsplit('/')
                .zip(1..);
            let squares =
                rows.flat_map(|(row, y)| row.chars().zip(1..).map(move |(own, x)| (own, (x, y))));
            squares
                .filter(|&(own, _)| own == sign)
                .map(|(_, at)| at)
                .collect::<Vec<At>>()
        };

        let mut walls: Vec<At> = get(walls);
        walls.retain(|wall| !drawn('#').contains(wall));
        Self {
            walls,
            misere: get(&given["misere"]),
            shown_walls: drawn('#'),
            missing: drawn('-'),
            ..Self::of_piece(given, &given["piece"], get(&given["size"]))
        }
    }

    pub fn is_open(&self, at: &At) -> bool {
        ![&self.walls, &self.shown_walls, &self.missing]
            .iter()
            .any(|squares| squares.contains(at))
    }

    /// Sorted, which puts every move before the square that it is made from.
    pub fn squares(&self) -> Vec<At> {
        self.rectangle(self.size)
            .filter(|at| self.is_open(at))
            .collect()
    }

    /// The squares that the shape has, up to a corner.
    fn rectangle(&self, (width, height): At) -> impl Iterator<Item = At> {
        let squares = (1..=width).flat_map(move |x| (1..=height).map(move |y| (x, y)));
        squares.filter(|at| !self.missing.contains(at))
    }

    /// Ignoring all that is in the way.
    pub fn lines(&self, (x, y): At) -> Vec<Vec<At>> {
        let line = |&(first, step, most): &(At, At, i64)| {
            (0..most)
                .map(|n| (x - first.0 - n * step.0, y - first.1 - n * step.1))
                .take_while(|&(x, y)| x > 0 && y > 0)
                .collect()
        };
        self.ways.iter().map(line).collect()
    }

    pub fn moves(&self, from: At) -> BTreeSet<At> {
        self.lines(from)
            .into_iter()
            .flat_map(|line| line.into_iter().take_while(|at| self.is_open(at)))
            .collect()
    }

    /// A line that only runs off the edge of the shape is not cut.
    fn is_cut(&self, line: &[At]) -> bool {
        let mut beyond = line.iter().skip_while(|at| self.is_open(at));
        let is_wall = beyond.next().is_some_and(|at| !self.missing.contains(at));
        is_wall || beyond.any(|at| self.is_open(at))
    }

    /// The most that any one square has left of and below it.
    fn most(&self, counts: impl Fn(&At) -> bool) -> usize {
        let count = |at: At| self.rectangle(at).filter(&counts).count();
        self.rectangle(self.size).map(count).max().unwrap()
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
        let ends_at_home = |rules: &Self| {
            let squares = rules.squares().into_iter();
            squares
                .filter(|&at| rules.moves(at).is_empty())
                .eq([(1, 1)])
        };
        let bare = Self {
            walls: Vec::new(),
            ..self.clone()
        };
        assert!(
            ends_at_home(self) || (self.is_own && !ends_at_home(&bare)),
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
    8 * rules.rectangle(at).count() <= 5 * rules.most(|_| true)
        && rules.walls.len() as i64 <= (area.isqrt() / 3).max(1)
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
    let area = rules.rectangle(rules.size).count();
    let stride = if rules.is_own {
        area.isqrt() / 4
    } else {
        plain.len() / 3
    }
    .max(2);
    let queen = || get::<At>(&given["queen"]);
    match kind {
        "reach" => {
            assert_eq!(answer["squares"], json!(rules.moves(queen())));
            level(
                rules
                    .lines(queen())
                    .iter()
                    .filter(|line| rules.is_cut(line))
                    .count(),
                1,
                2,
            )
        }
        "architect" => {
            let at = queen();
            let losing_with = |wall: At| {
                let walls = [&rules.walls[..], &[wall]].concat();
                Rules {
                    walls,
                    ..rules.clone()
                }
                .losing()
            };
            let mut walls = rules.squares();
            walls.retain(|&wall| wall != (1, 1) && wall != at && losing_with(wall).contains(&at));
            assert!(!losing.contains(&at));
            assert_eq!(
                (&answer["walls"], json!([answer["wall"]])),
                (&json!(walls), json!(walls))
            );

            let is_new = |cross: &At| {
                *cross != at && cross.0 <= at.0 && cross.1 <= at.1 && !losing.contains(cross)
            };
            if rules.lines(at).concat().contains(&walls[0]) {
                1 + u64::from(losing_with(walls[0]).iter().any(is_new))
            } else {
                3
            }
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
            let all = rules.most(|at| losing.contains(at));
            level(4 * needed, 2 * all, 3 * all)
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
                    && rules.moves(game[game.len() - 1]).is_empty()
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
