//! A puzzle's passage into a language, as part of a document.

use itertools::Itertools;

use super::Puzzle;
use super::statement::{Reply, Statement};
use crate::document::{Block, Exercise, Hint, Inline, MarkStyle, Response, Solution};
use crate::figures::{CELL, Cell, Scene};
use crate::games::Square;
use crate::locale::Locale;
use crate::problem::{Arg, msg};

impl Puzzle {
    /// Its level is not shown: no pupil's page should say "easy".
    pub fn exercise(&self, locale: &Locale) -> Exercise {
        let statement = self.statement();
        let scene = statement.scene.as_ref();
        let hints = statement
            .hints
            .iter()
            .enumerate()
            .map(|(index, hint)| Hint {
                blocks: vec![Block::text(locale.say(hint))],
                strong: index > 0,
            });

        Exercise {
            title: vec![Inline::Text(locale.say(&self.kind.title()))],
            code: Some(self.code()),
            prompt: vec![Block::text(locale.say_all(&statement.prompt))],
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
            hints: hints.collect(),
            solution: Some(self.solution(&statement, locale)),
            ..Exercise::default()
        }
    }

    fn solution(&self, statement: &Statement, locale: &Locale) -> Solution {
        let mut answer = vec![statement.answer.clone()];
        answer.extend(self.task.warning());

        let steps = statement
            .steps
            .iter()
            .map(|step| vec![Block::text(locale.say(step))]);
        let mut explanation = vec![Block::List {
            start: Some(1),
            items: steps.collect(),
        }];
        if let Some(aside) = &statement.aside {
            explanation.push(Block::figures([aside.draw(locale)]));
        }

        Solution {
            answer: locale.say_all(&answer),
            figure: statement.key.as_ref().map(|scene| scene.draw(locale)),
            explanation,
        }
    }
}

fn response(reply: &Reply, scene: Option<&Scene>, locale: &Locale) -> Response {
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
        Reply::Squares(mark, sets) => mark_squares(*mark, sets, scene, locale),
        Reply::Crosses(numbers) => Response::Mark {
            label: locale.say(&msg!("reply-mark")),
            mark: MarkStyle::Cross,
            side: CELL,
            cells: match scene {
                Some(Scene::Strip(strip)) => strip.cells(),
                _ => Vec::new(),
            },
            none: numbers.is_empty(),
            accepted: Some(vec![
                numbers.iter().map(|&number| number as usize).collect(),
            ]),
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
            accepted: Some(right(options)),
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
    sets: &[Vec<Square>],
    scene: Option<&Scene>,
    locale: &Locale,
) -> Response {
    let squares: Vec<Square> = match scene {
        Some(Scene::Board(scene)) => scene.board.free_squares().collect(),
        _ => Vec::new(),
    };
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
