//! Tiny boards that teach the game by doing, for someone who arrives knowing nothing.

use super::diagram::moves_diagram;
use super::exercise::response;
use crate::document::{Block, Exercise, Hint, MarkStyle, MovesAsked, RuleCard, Solution};
use crate::figures::{BoardScene, Scene};
use crate::games::{Board, Ending, Piece, Size, Square};
use crate::locale::Locale;
use crate::problem::{Arg, msg};
use crate::puzzles::boards::solved_board::SolvedBoard;
use crate::puzzles::parts::statement::{Reply, Terms};
use crate::setup::obstacle_rules;

const WALL: Square = Square::new(2, 2);

struct FirstStep {
    /// It chooses the step's words in the message files.
    name: &'static str,
    scene: BoardScene,
    /// With no piece to move, it asks for crosses.
    asks: Option<MovesAsked>,
    /// Any one of these is right.
    answers: Vec<Vec<Square>>,
}

/// In order. Each says what the one before has shown, so pupils who get no solutions miss nothing.
pub fn first_steps(locale: &Locale) -> Vec<Exercise> {
    let steps = steps().into_iter().zip(1..);
    steps
        .map(|(step, number)| step.exercise(number, locale))
        .collect()
}

fn steps() -> Vec<FirstStep> {
    let solved = |side: u64, wall: Option<Square>| {
        let board =
            Size::new(side, side).and_then(|size| Board::new(size, Piece::Queen).with_walls(wall));
        SolvedBoard::new(board.expect("the wall is on it"), Ending::Normal)
    };
    let (tiny, small, walled) = (solved(3, None), solved(4, None), solved(4, Some(WALL)));

    let any_of = |squares: Vec<Square>| squares.into_iter().map(|square| vec![square]).collect();
    let reach = |at: Square| Vec::from_iter(tiny.board.reach(at));
    let step = |name, scene, asks, answers| FirstStep {
        name,
        scene,
        asks,
        answers,
    };

    let (corner, edge) = (tiny.far_corner(), Square::new(3, 2));
    let (far, beside) = (small.far_corner(), Square::new(4, 3));
    let mut rings: Vec<Square> = tiny.board.free_squares().collect();
    rings.retain(|&square| tiny.is_move(square, Square::CORNER));
    let ringed = BoardScene {
        crosses: vec![Square::CORNER],
        rings,
        ..tiny.scene()
    };

    vec![
        step(
            "move",
            tiny.scene_with_piece(corner),
            Some(MovesAsked::Move),
            any_of(reach(corner)),
        ),
        step(
            "reach",
            tiny.scene_with_piece(edge),
            Some(MovesAsked::Reach),
            vec![reach(edge)],
        ),
        step(
            "win",
            small.scene_with_piece(far),
            Some(MovesAsked::Move),
            any_of(small.winning_moves(far)),
        ),
        step(
            "cross",
            ringed,
            None,
            vec![
                tiny.crosses()
                    .into_iter()
                    .filter(|&cross| cross != Square::CORNER)
                    .collect(),
            ],
        ),
        step(
            "trap",
            small.scene_with_moves(beside, &[]),
            Some(MovesAsked::Move),
            any_of(small.winning_moves(beside)),
        ),
        step("map", small.scene(), None, vec![small.crosses()]),
        step("wall", walled.scene(), None, vec![walled.crosses()]),
    ]
}

impl FirstStep {
    fn exercise(mut self, number: usize, locale: &Locale) -> Exercise {
        let board = self.scene.board.clone();
        let briefing = SolvedBoard::new(board.clone(), Ending::Normal).briefing(Terms::None);
        let mut rules = briefing.moves;
        rules.extend(obstacle_rules(&[&board], false));
        rules.extend(briefing.goal);

        // A cross that is printed already is neither wanted nor wrong.
        if self.asks.is_none() && !self.scene.crosses.is_empty() {
            self.answers
                .push([&self.scene.crosses[..], &self.answers[0]].concat());
        }

        let mut solved = self.scene.clone();
        let answer = match solved.at {
            Some(at) => {
                let squares = self.answers.concat();
                solved.show_moves_to(at, squares.clone());
                match self.answers.len() {
                    1 => Arg::from(squares),
                    _ => Arg::choice(squares),
                }
            }
            None => {
                solved.crosses.extend(&self.answers[0]);
                Arg::from(self.answers[0].as_slice())
            }
        };

        let (step, scene) = (self.name, Scene::Board(self.scene));
        let reply = match self.asks {
            Some(asks) => Reply::Landings(asks, self.answers),
            None => Reply::Squares(MarkStyle::Cross, self.answers),
        };
        Exercise {
            code: Some(format!("START-{number}")),
            rule_card: Some(RuleCard {
                picture: Some(moves_diagram(Piece::Queen, !board.walls().is_empty()).draw(locale)),
                words: locale.in_short().say_all(&rules),
                terms: String::new(),
            }),
            prompt: vec![Block::text(
                locale.say(&msg!("start-question", step = step)),
            )],
            figure: Some(scene.draw(locale)),
            responses: vec![response(&reply, Some(&scene), locale)],
            hints: vec![Hint {
                blocks: vec![Block::text(locale.say(&msg!("start-hint", step = step)))],
                strong: false,
            }],
            solution: Some(Solution {
                answer: locale.say(&msg!("start-answer", squares = answer)),
                figure: Some(Scene::Board(solved).draw(locale)),
                explanation: vec![Block::text(locale.say(&msg!("start-why", step = step)))],
                ..Solution::default()
            }),
            ..Exercise::default()
        }
    }
}
