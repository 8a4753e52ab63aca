//! A sum in words and figures.

use itertools::Itertools;

use super::puzzle::SumPuzzle;
use crate::figures::{HeapsScene, letter};
use crate::games::{Board, GrundyGrid, Part, Place};
use crate::puzzles::prelude::*;
use crate::setup::{ending_rule, joined, piece_name, piece_rules};

pub(super) fn statement(puzzle: &SumPuzzle) -> Statement {
    let winning = puzzle.winning_moves();
    let start = puzzle.sum.start();

    let options = puzzle
        .sum
        .moves(&start)
        .into_iter()
        .map(|after| (describe(&start, &after).into(), winning.contains(&after)));
    let moves: Vec<Message> = winning
        .iter()
        .map(|after| describe(&start, after))
        .collect();

    let scene = Scene::Several(puzzle.parts().iter().map(part_scene).collect());
    let answer = msg!("sum-answer", values = puzzle.values(), moves = moves);

    let briefs: Vec<Message> = winning
        .iter()
        .map(|after| {
            let changed = changed_game(&start, after);
            msg!(
                "sum-brief-move",
                game = letter(changed),
                to = &after[changed]
            )
        })
        .collect();
    let brief = msg!(
        "sum-brief",
        values = joined(&puzzle.values(), ", "),
        moves = briefs
    );
    let values = puzzle.values().into_iter().enumerate();
    let values = values.map(|(index, value)| (letter(index).into(), value));

    let mut rules = vec![msg!("rules-sum")];
    let mut particulars = Vec::new();
    for (index, part) in puzzle.parts().iter().enumerate() {
        particulars.push(part_rule(letter(index), part));
        if let Part::Board(board, _) = part {
            rules.push(piece_rules(board.piece()));
        }
    }

    Statement {
        briefing: Briefing {
            topic: Topic::Sum,
            moves: rules.into_iter().dedup().collect(),
            goal: Some(ending_rule(Ending::Normal)),
            start: None,
            terms: Terms::WinningAndLosing,
        },
        question: [particulars.clone(), vec![msg!("sum-question")]].concat(),
        instruction: msg!("sum-question"),
        particulars,
        scene: Some(scene),
        lines: vec![msg!("sum-line"), msg!("line-winning-moves")],
        replies: vec![
            Reply::Numbers(msg!("sum-line"), values.collect()),
            Reply::Pick(msg!("line-winning-moves"), options.collect()).or_none(),
        ],
        answer,
        brief: Brief::Words(brief),
        key: Some(key(puzzle)),
    }
}

pub(super) fn explanation(puzzle: &SumPuzzle) -> Explanation {
    let first = match &puzzle.parts()[0] {
        Part::Board(_, at) => msg!("sum-hint-board", at = *at),
        _ => msg!("sum-hint-heap"),
    };
    Explanation {
        hints: vec![
            msg!("sum-hint-start", count = puzzle.parts().len()),
            first,
            msg!("sum-hint"),
        ],
        steps: steps(puzzle),
        deciding: vec![step_total(puzzle)],
        ..Explanation::default()
    }
}

fn changed_game(before: &[Place], after: &[Place]) -> usize {
    before
        .iter()
        .zip(after)
        .take_while(|(before, after)| before == after)
        .count()
}

/// The one game that a move changes, and where it leaves it.
fn describe(before: &[Place], after: &[Place]) -> Message {
    let changed = changed_game(before, after);
    msg!("sum-move", game = letter(changed), to = &after[changed])
}

fn part_rule(name: String, part: &Part) -> Message {
    match part {
        Part::Board(board, _) => msg!(
            "sum-rule-piece",
            game = name,
            piece = piece_name(board.piece())
        ),
        Part::Nim(_) => msg!("sum-rule-nim", game = name),
        Part::Subtraction(game, _) => match game.fixed_amounts() {
            Some(amounts) => msg!(
                "sum-rule-heap",
                game = name,
                amounts = Arg::choice(amounts.to_vec())
            ),
            None => msg!("sum-rule-square", game = name),
        },
    }
}

fn steps(puzzle: &SumPuzzle) -> Vec<Message> {
    let mut steps = Vec::new();
    for (index, (part, value)) in puzzle.parts().iter().zip(puzzle.values()).enumerate() {
        steps.push(step_value(letter(index), part, value));
    }
    steps.push(step_total(puzzle));

    if puzzle.total() != 0 {
        for (index, plan) in puzzle.plans().iter().enumerate() {
            steps.push(msg!(
                "sum-step-target",
                game = letter(index),
                target = plan.target,
                moves = Arg::choice(&plan.moves)
            ));
        }
    }
    steps
}

fn step_value(name: String, part: &Part, value: u64) -> Message {
    match part {
        Part::Board(_, at) => msg!("sum-step-board", game = name, at = *at, value = value),
        Part::Nim(_) => msg!("sum-step-nim", game = name, value = value),
        Part::Subtraction(game, heap) => {
            let values = game.grundy_values(*heap).unwrap_or_default();
            msg!(
                "sum-step-heap",
                game = name,
                heap = *heap,
                values = joined(&values, ", "),
                value = value
            )
        }
    }
}

fn step_total(puzzle: &SumPuzzle) -> Message {
    msg!(
        "sum-step-total",
        values = puzzle.values(),
        total = puzzle.total()
    )
}

fn part_scene(part: &Part) -> Scene {
    match part {
        Part::Board(board, at) => Scene::Board(BoardScene {
            at: Some(*at),
            ..BoardScene::new(board)
        }),
        Part::Nim(heaps) => heaps_scene(heaps.clone()),
        Part::Subtraction(_, heap) => heaps_scene(vec![*heap]),
    }
}

fn heaps_scene(heaps: Vec<u64>) -> Scene {
    Scene::Heaps(HeapsScene {
        heaps,
        ..HeapsScene::default()
    })
}

fn key(puzzle: &SumPuzzle) -> Scene {
    let planned = puzzle.parts().iter().zip(puzzle.plans());
    let scenes = planned.map(|(part, plan)| match part {
        Part::Board(board, at) => Scene::Board(board_key(board, *at, &plan.moves)),
        Part::Nim(_) | Part::Subtraction(..) => part_scene(part),
    });
    Scene::Several(scenes.collect())
}

/// The board with its values, and its winning moves lit.
fn board_key(board: &Board, at: Square, winning: &[Place]) -> BoardScene {
    let mut scene = BoardScene {
        at: Some(at),
        ..BoardScene::new(board)
    };

    if let Ok(grid) = GrundyGrid::new(board) {
        let squares = || board.size().squares();
        scene.values = squares()
            .filter_map(|square| Some((square, grid.value(square)?)))
            .collect();
        scene.lit = squares()
            .filter(|&square| winning.contains(&Place::Square(square)))
            .collect();
    }
    scene
}
