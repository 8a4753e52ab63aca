//! How the crosses of a board are found, in words and in a figure.

use itertools::Itertools;

use super::solved_board::{SolvedBoard, is_below};
use crate::figures::{BoardScene, Scene};
use crate::games::{Ending, Square, Way};
use crate::problem::{Message, msg};
use crate::puzzles::parts::statement::{StepPicture, Why};

const CROSSES_IN_A_HINT: usize = 3;
/// A larger board has one picture, with its crosses numbered.
const LARGEST_IN_STAGES: u64 = 100;
const MOST_STAGES: usize = 4;

/// A wall, or a gap in the board, that keeps one cross from seeing another.
pub struct Screen {
    pub upper: Square,
    pub wall: Square,
    pub lower: Square,
    is_gap: bool,
}

impl Screen {
    pub fn explain(&self) -> Message {
        let Self {
            upper, wall, lower, ..
        } = *self;
        if self.is_gap {
            msg!("step-screen-gap", upper = upper, gap = wall, lower = lower)
        } else {
            msg!("step-screen", upper = upper, wall = wall, lower = lower)
        }
    }
}

impl SolvedBoard {
    /// The crosses among some squares, round by round.
    fn by_round(&self, crosses: Vec<Square>) -> Vec<Vec<Square>> {
        let rounds = self.rounds();
        let groups = crosses
            .into_iter()
            .into_group_map_by(|&cross| rounds.round(cross));
        groups
            .into_iter()
            .sorted()
            .map(|(_, crosses)| crosses)
            .collect()
    }

    /// The walls that hide crosses from this square.
    pub fn screens(&self, upper: Square) -> Vec<Screen> {
        let mut screens = Vec::new();
        for mut line in self.board.piece().lines(upper) {
            if let Some(wall) = line.find(|&to| self.board.is_blocked(to) || self.is_cross(to))
                && self.board.is_blocked(wall)
                && let Some(lower) = line.find(|&to| self.is_cross(to))
                && !self.is_move(upper, lower)
            {
                screens.push(Screen {
                    upper,
                    wall,
                    lower,
                    is_gap: self.board.is_missing(wall),
                });
            }
        }
        screens
    }

    /// Why each of these is a cross. They must include all the crosses that they can get to.
    pub fn steps_to_crosses(&self, crosses: Vec<Square>, within: Square) -> Vec<Message> {
        let mut stuck: Vec<Square> = self.board.free_squares().collect();
        stuck.retain(|&square| self.is_dead_end(square) && is_below(square, within));
        stuck.sort_unstable();

        let misere = self.ending == Ending::Misere;
        let mut steps = vec![msg!(
            "step-stuck",
            squares = stuck.as_slice(),
            misere = misere
        )];
        if !misere {
            steps[0] = followed_by(&steps[0], self.step_rings(&stuck, within));
        }

        let mut rounds = self.by_round(crosses);
        rounds.retain(|round| !stuck.contains(&round[0]));
        for (index, round) in rounds.into_iter().enumerate() {
            let mut step = msg!("step-round", squares = round.as_slice(), first = index == 0);
            for screen in round.iter().flat_map(|&cross| self.screens(cross)) {
                step = followed_by(&step, screen.explain());
            }
            // After the first, the figure shows the rings better than a list would.
            if index == 0 {
                step = followed_by(&step, self.step_rings(&round, within));
            }
            steps.push(step);
        }
        steps
    }

    /// The runs of squares that see some crosses, each by its two ends.
    fn step_rings(&self, crosses: &[Square], within: Square) -> Message {
        let mut ways = self.board.piece().ways().collect_vec();
        ways.sort_by_key(|way| {
            let (right, up) = way.first;
            (right.min(1), up.min(1), right.cmp(&up))
        });

        let mut runs: Vec<Vec<Square>> = Vec::new();
        for (&cross, &way) in crosses.iter().cartesian_product(&ways) {
            let seeing = self.squares_seeing(cross, way, within);
            // Only neighbours can be named by their ends.
            let are_neighbours = |near: &Square, far: &Square| {
                (far.column() - near.column()).max(far.row() - near.row()) == 1
            };
            runs.extend(seeing.chunk_by(are_neighbours).map(<[Square]>::to_vec));
        }

        // A lone square that another run has too would read as a misprint.
        let in_long_runs = runs
            .iter()
            .filter(|run| run.len() > 1)
            .flatten()
            .collect_vec();
        let runs = runs
            .iter()
            .unique()
            .filter(|run| run.len() > 1 || !in_long_runs.contains(&&run[0]))
            .map(|run| {
                let (first, last) = (run[0], run[run.len() - 1]);
                msg!("ring-run", first = first, last = last, one = first == last)
            })
            .collect_vec();
        msg!("step-rings", runs = runs)
    }

    /// The squares from which one way leads to a cross, nearest first.
    fn squares_seeing(&self, cross: Square, way: Way, within: Square) -> Vec<Square> {
        let back = |steps: u64| {
            let right = way.first.0 + steps * way.step.0;
            let up = way.first.1 + steps * way.step.1;
            Square::new(cross.column() + right, cross.row() + up)
        };
        let sees = |&from: &Square| {
            let mut line = way
                .squares(from)
                .take_while(|&to| !self.board.is_blocked(to));
            !self.board.is_blocked(from) && line.contains(&cross)
        };

        let squares = (0..way.length).map(back);
        let squares = squares.take_while(|&from| is_below(from, within));
        squares.filter(sees).collect()
    }

    /// Why the crosses that matter to a piece are where they are.
    pub fn steps_below(&self, from: Square) -> Vec<Message> {
        self.steps_to_crosses(self.crosses_below(from), from)
    }

    /// A scene with all the marks below a square, and each cross numbered by its round.
    pub fn with_working(&self, mut scene: BoardScene, from: Square) -> BoardScene {
        let rounds = self.rounds();
        let numbered = |&cross: &Square| Some((cross, rounds.round(cross)?));
        let is_in_sight =
            |cross: &&Square| !scene.path.contains(cross) && scene.at != Some(**cross);
        scene.badges = scene
            .crosses
            .iter()
            .filter(is_in_sight)
            .filter_map(numbered)
            .collect();

        scene.rings = self.board.free_squares().collect();
        scene.rings.retain(|&square| {
            !self.is_cross(square) && is_below(square, from) && scene.at != Some(square)
        });
        scene
    }

    /// The whole board, a round at a time. The last picture has all the rounds that are left.
    pub fn pictures_of_rounds(&self) -> Vec<StepPicture> {
        let rounds = self.by_round(self.crosses());
        if self.size().area() > LARGEST_IN_STAGES
            || self.ending == Ending::Misere
            || rounds.len() < 2
        {
            return Vec::new();
        }

        let (early, late) = rounds.split_at(rounds.len().min(MOST_STAGES) - 1);
        let mut crosses: Vec<Square> = Vec::new();
        let mut pictures = Vec::new();
        for stage in early.chunks(1).chain([late]) {
            let mut words = Vec::new();
            for round in stage {
                words.push(if crosses.is_empty() {
                    msg!("step-stuck", squares = round.as_slice(), misere = false)
                } else {
                    msg!(
                        "step-round",
                        squares = round.as_slice(),
                        first = words.is_empty()
                    )
                });
                words.extend(
                    round
                        .iter()
                        .flat_map(|&cross| self.screens(cross))
                        .map(|screen| screen.explain()),
                );
                crosses.extend(round);
            }
            words.push(msg!("step-ring-all"));

            let sees_cross =
                |&square: &Square| self.board.reach(square).any(|to| crosses.contains(&to));
            let scene = BoardScene {
                lit: stage.concat(),
                crosses: crosses.clone(),
                rings: self.board.free_squares().filter(sees_cross).collect(),
                ..self.scene()
            };
            pictures.push(StepPicture {
                scene: Scene::Board(scene),
                words,
            });
        }
        pictures
    }

    /// The first square below another that is not as on a board with no walls, since that is where
    /// the work starts. It names no square that is `secret`.
    pub fn hint_first_step(&self, from: Square, secret: &[Square]) -> Option<Message> {
        let plain = self.without_walls();
        let is_changed = |&square: &Square| {
            is_below(square, from) && self.is_cross(square) != plain.is_cross(square)
        };
        let changed = self.board.free_squares().filter(is_changed);
        let first = changed.min_by_key(|square| square.column() + square.row());

        match first.filter(|square| *square != from && !secret.contains(square)) {
            Some(square) => Some(msg!(
                "hint-first-change",
                square = square,
                cross = plain.is_cross(square)
            )),
            None => self
                .hint_first_crosses(from, secret)
                .or_else(|| self.hint_wall(from)),
        }
    }

    /// The first few crosses below a square, stopping short of any that is part of the answer.
    fn hint_first_crosses(&self, from: Square, secret: &[Square]) -> Option<Message> {
        let mut crosses = self.by_round(self.crosses_below(from)).concat();
        crosses.pop();

        let early = crosses
            .into_iter()
            .take_while(|cross| !secret.contains(cross));
        let early: Vec<Square> = early.take(CROSSES_IN_A_HINT).collect();
        if early.len() < 2 {
            return None;
        }
        Some(msg!("map-hint-early", squares = early))
    }

    /// The wall nearest to home, among those below a square.
    pub fn hint_wall(&self, from: Square) -> Option<Message> {
        let walls = self
            .board
            .walls()
            .iter()
            .filter(|&&wall| is_below(wall, from));
        let nearest = walls.min_by_key(|wall| wall.column() + wall.row())?;
        Some(msg!("hint-wall", wall = *nearest))
    }

    /// Why a square wins or loses, to a reader who has the crosses.
    pub fn reasons_for(&self, square: Square) -> Vec<Message> {
        if let Some(&cross) = self.winning_moves(square).first() {
            return vec![msg!("why-winning", square = square, cross = cross)];
        }
        if self.is_dead_end(square) {
            let misere = self.ending == Ending::Misere;
            return vec![msg!("step-stuck", squares = vec![square], misere = misere)];
        }

        let replies = self.replies(square, |to| self.winning_moves(to).first().copied());
        vec![
            msg!("move-step-none", at = square),
            msg!("move-step-replies", replies = replies),
        ]
    }

    /// Asks about a square near enough to home for a full answer to be short. It is a cross on about
    /// half of all boards, so that the question gives nothing away.
    pub fn why_a_square(&self) -> Option<Why> {
        let mut squares: Vec<Square> = self.board.free_squares().collect();
        squares.retain(|&square| {
            !self.is_dead_end(square) && !self.board.reach(square).any(|to| self.is_dead_end(to))
        });

        let walls = self.board.walls().iter();
        let wants_cross = walls
            .map(|wall| wall.column() + wall.row())
            .sum::<u64>()
            .is_multiple_of(2);
        let distance = |square: &Square| (square.column() + square.row()).abs_diff(9);
        let square = squares
            .into_iter()
            .min_by_key(|square| (self.is_cross(*square) != wants_cross, distance(square)))?;

        Some(Why {
            question: msg!("why-square", square = square),
            answer: self.reasons_for(square),
        })
    }
}

pub fn followed_by(first: &Message, second: Message) -> Message {
    msg!("list-sentences", most = first.clone(), last = second)
}
