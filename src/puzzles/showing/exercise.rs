//! A puzzle's passage into a language, as part of a document.

use itertools::Itertools;

use super::rules::{SharedRules, own_rules};
use crate::document::{
    Block, Exercise, Figure, Hint, Inline, MarkStyle, MovedPiece, MovesAsked, Picture, Response,
    Solution,
};
use crate::figures::{CELL, Cell, Scene};
use crate::games::Square;
use crate::locale::Locale;
use crate::problem::{Arg, Message, msg};
use crate::puzzles::Puzzle;
use crate::puzzles::parts::statement::{Brief, Explanation, Reply, Statement, StepPicture};

/// How much of its solution an exercise carries.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// None of it.
    Question,
    /// Enough to mark from, and no hints.
    Answer,
    /// Hints, and the deciding step.
    Deciding,
    EveryStep,
}

/// What stands round an exercise, and so need not be said in it.
#[derive(Clone, Copy)]
pub struct Placing<'a> {
    pub rules: Option<&'a SharedRules>,
    /// Whether its kind's instruction is given once for several puzzles.
    pub shares_instruction: bool,
    pub depth: Depth,
}

impl Placing<'_> {
    pub const ALONE: Self = Self {
        rules: None,
        shares_instruction: false,
        depth: Depth::EveryStep,
    };
}

impl Puzzle {
    /// With both of its prompts and solutions, since a lesson is a page and a chapter.
    pub fn exercise_for_lesson(&self, locale: &Locale) -> Exercise {
        let (statement, explanation) = (self.statement(), self.explanation());
        let prompt = self.prompt(&statement, Placing::ALONE);
        Exercise {
            screen_prompt: Some(locale.on_screen().say_all(&prompt)),
            short_solution: self.solution(&statement, &explanation, Depth::Deciding, locale),
            ..self.placed_exercise(&statement, Placing::ALONE, locale)
        }
    }

    pub fn hints(&self, locale: &Locale) -> Vec<Hint> {
        hints_of(&self.explanation(), locale)
    }

    /// The rules that are left to say, then the question.
    pub fn prompt(&self, statement: &Statement, placing: Placing<'_>) -> Vec<Message> {
        let mut prompt = match placing.rules {
            Some(rules) => rules.left_to_say(self, &statement.briefing),
            None => own_rules(self, &statement.briefing),
        };

        if placing.shares_instruction {
            prompt.extend_from_slice(&statement.particulars);
        } else {
            prompt.extend_from_slice(&statement.question);
        }
        prompt
    }

    pub fn placed_exercise(
        &self,
        statement: &Statement,
        placing: Placing<'_>,
        locale: &Locale,
    ) -> Exercise {
        let scene = statement.scene.as_ref();
        let explanation = match placing.depth {
            Depth::Question | Depth::Answer => Explanation::default(),
            Depth::Deciding | Depth::EveryStep => self.explanation(),
        };

        let mut exercise = Exercise {
            title: vec![Inline::Text(locale.say(&self.kind.title()))],
            code: Some(self.code()),
            prompt: paragraph(&self.prompt(statement, placing), locale),
            figure: scene.map(|scene| scene.draw(locale)),
            columns_to_write_in: scene.and_then(Scene::columns_to_write_in),
            lines: statement
                .lines
                .iter()
                .map(|line| locale.say(line))
                .collect(),
            responses: statement
                .replies
                .iter()
                .map(|reply| response(reply, scene, locale))
                .collect(),
            hints: hints_of(&explanation, locale),
            solution: self.solution(statement, &explanation, placing.depth, locale),
            ..Exercise::default()
        };
        if placing.shares_instruction {
            exercise.instruction = Some(locale.say(&statement.instruction));
        }
        exercise
    }

    fn solution(
        &self,
        statement: &Statement,
        explanation: &Explanation,
        depth: Depth,
        locale: &Locale,
    ) -> Option<Solution> {
        let mut answer = vec![statement.answer.clone()];
        answer.extend(self.task.warning());

        let mut solution = Solution {
            answer: locale.say_all(&answer),
            ..Solution::default()
        };
        let mut figure = statement.key.as_ref();
        match depth {
            Depth::Question => return None,
            Depth::Answer => match &statement.brief {
                Brief::Words(words) => solution.brief = locale.say(words),
                Brief::Board(scene) => solution.thumbnail = Some(scene.draw_small(locale)),
                Brief::CountedBoard(scene, count) => {
                    solution.thumbnail = Some(scene.draw_small(locale));
                    solution.brief = count.to_string();
                }
            },
            Depth::Deciding => {
                let is_short = !explanation.deciding.is_empty();
                let steps = if is_short {
                    &explanation.deciding
                } else {
                    &explanation.steps
                };
                solution.explanation = paragraph(steps, locale);
                // Where the marks on the figure are the whole answer, words would only repeat it.
                if statement.lines.is_empty() && self.task.warning().is_none() {
                    solution.answer.clear();
                }
            }
            Depth::EveryStep if !explanation.pictures.is_empty() => {
                figure = None;
                solution.explanation = vec![in_pictures(&explanation.pictures, locale)];
            }
            Depth::EveryStep => {
                figure = explanation.figure.as_ref().or(figure);
                solution.explanation = every_step(explanation, locale);
            }
        }

        solution.figure = figure.map(|scene| scene.draw(locale));
        Some(solution)
    }
}

fn hints_of(explanation: &Explanation, locale: &Locale) -> Vec<Hint> {
    let hint = |(index, hint): (usize, &Message)| Hint {
        blocks: vec![Block::text(locale.say(hint))],
        strong: index > 0,
    };
    explanation.hints.iter().enumerate().map(hint).collect()
}

/// Nothing, if there are no sentences.
fn paragraph(sentences: &[Message], locale: &Locale) -> Vec<Block> {
    if sentences.is_empty() {
        return Vec::new();
    }
    vec![Block::text(locale.say_all(sentences))]
}

fn in_pictures(pictures: &[StepPicture], locale: &Locale) -> Block {
    let frame =
        |picture: &StepPicture| (picture.scene.draw(locale), locale.say_all(&picture.words));
    Block::Figures(vec![Figure {
        id: String::new(),
        number: None,
        caption: Vec::new(),
        content: Picture::Frames(pictures.iter().map(frame).collect()),
    }])
}

pub(super) fn listed_steps(steps: &[Message], locale: &Locale) -> Block {
    Block::List {
        start: Some(1),
        items: steps
            .iter()
            .map(|step| vec![Block::text(locale.say(step))])
            .collect(),
    }
}

fn every_step(explanation: &Explanation, locale: &Locale) -> Vec<Block> {
    let mut blocks = vec![listed_steps(&explanation.steps, locale)];

    let legends = [&explanation.legend, &explanation.aside_legend];
    let legends = legends.into_iter().flatten().cloned().collect_vec();
    blocks.extend(paragraph(&legends, locale));

    if let Some(aside) = &explanation.aside {
        blocks.push(Block::figures([aside.draw(locale)]));
    }
    blocks
}

pub(super) fn response(reply: &Reply, scene: Option<&Scene>, locale: &Locale) -> Response {
    let names =
        |options: &[(Arg, bool)]| options.iter().map(|(name, _)| locale.show(name)).collect();
    let right =
        |options: &[(Arg, bool)]| options.iter().positions(|(_, right)| *right).collect_vec();

    match reply {
        Reply::OrNone(reply) => {
            let mut response = response(reply, scene, locale);
            response.allow_none();
            response
        }
        Reply::Squares(mark, sets) => mark_squares(*mark, None, sets, scene, locale),
        Reply::Landings(asks, sets) => {
            mark_squares(MarkStyle::Dot, Some(*asks), sets, scene, locale)
        }
        Reply::Crosses(numbers) => Response::Mark {
            label: locale.say(&msg!("reply-mark")),
            mark: MarkStyle::Cross,
            side: CELL,
            cells: match scene {
                Some(Scene::Strip(strip)) => strip.cells(),
                _ => Vec::new(),
            },
            piece: None,
            none: numbers.is_empty(),
            accepted: Some(vec![
                numbers.iter().map(|&number| number as usize).collect(),
            ]),
        },
        Reply::Tokens(mark, sets) => Response::Mark {
            label: locale.say(&msg!("reply-mark")),
            mark: *mark,
            side: CELL,
            cells: match scene {
                Some(Scene::Tokens(tokens)) => tokens.cells(locale),
                _ => Vec::new(),
            },
            piece: None,
            none: sets.iter().any(Vec::is_empty),
            accepted: Some(sets.clone()),
        },
        Reply::Pick(label, options) => Response::Pick {
            label: locale.say(label),
            options: names(options),
            none: false,
            accepted: Some(right(options)),
        },
        Reply::Choose(label, options) => Response::Choose {
            label: locale.say(label),
            options: names(options),
            losing: None,
            accepted: Some(right(options)),
        },
        Reply::Outcome { is_losing } => Response::Choose {
            label: locale.say(&msg!("reply-outcome")),
            options: Vec::from(
                [false, true].map(|losing| locale.say(&msg!("outcome-word", losing = losing))),
            ),
            losing: Some(1),
            accepted: Some(vec![usize::from(*is_losing)]),
        },
        Reply::Numbers(label, fields) => Response::Fill {
            label: locale.say(label),
            fields: fields.iter().map(|(field, _)| locale.show(field)).collect(),
            side: CELL,
            cells: None,
            none: false,
            accepted: Some(fields.iter().map(|&(_, number)| number).collect()),
        },
        Reply::Values(values) => {
            let (squares, accepted): (Vec<Square>, Vec<u64>) = values.iter().copied().unzip();
            Response::Fill {
                label: locale.say(&msg!("reply-values")),
                fields: squares
                    .iter()
                    .map(|&square| locale.square(square))
                    .collect(),
                side: CELL,
                cells: Some(board_cells(scene, &squares, locale)),
                none: false,
                accepted: Some(accepted),
            }
        }
    }
}

fn mark_squares(
    mark: MarkStyle,
    asks: Option<MovesAsked>,
    sets: &[Vec<Square>],
    scene: Option<&Scene>,
    locale: &Locale,
) -> Response {
    let (squares, at): (Vec<Square>, _) = match scene {
        Some(Scene::Board(scene)) => (scene.board.free_squares().collect(), scene.at),
        _ => (Vec::new(), None),
    };
    let cell = squares.iter().position(|&square| Some(square) == at);
    let indices = |set: &Vec<Square>| {
        squares
            .iter()
            .positions(|square| set.contains(square))
            .collect()
    };

    Response::Mark {
        label: locale.say(&msg!("reply-mark")),
        mark,
        side: CELL,
        cells: board_cells(scene, &squares, locale),
        piece: cell.zip(asks).map(|(cell, asks)| MovedPiece { cell, asks }),
        // A puzzle that is set by hand may leave nothing to mark.
        none: sets.iter().any(Vec::is_empty),
        accepted: Some(sets.iter().map(indices).collect()),
    }
}

fn board_cells(scene: Option<&Scene>, squares: &[Square], locale: &Locale) -> Vec<Cell> {
    match scene {
        Some(Scene::Board(scene)) => scene.cells(squares, locale),
        _ => Vec::new(),
    }
}
