//! An endgame in words and figures.

use super::acceptance::with_answer;
use super::endgame::{Endgame, MoveFamily};
use crate::figures::{SproutsLabel, SproutsScene, letter};
use crate::games::Solver;
use crate::games::sprouts::Sprouts;
use crate::puzzles::kinds::prelude::*;
use crate::setup::ending_rule;
use crate::sketch::Sketch;

pub(super) fn statement(endgame: &Endgame) -> Statement {
    let mut statement = match endgame.ending {
        None => counting_statement(endgame),
        Some(ending) => solving_statement(endgame, ending),
    };

    if let Some(sketch) = Sketch::of_game(endgame.spots, &endgame.strokes) {
        statement.key = Some(key(endgame, &sketch));
        statement.scene = Some(scene(endgame, sketch));
    } else {
        // A code may hold a game that there is no room to draw. It is told before the question.
        let question = statement.prompt.split_off(statement.prompt.len() - 1);
        statement.prompt.extend(game_in_words(endgame));
        statement.prompt.extend(question);
    }
    statement
}

fn scene(endgame: &Endgame, sketch: Sketch) -> Scene {
    let mut labels = vec![SproutsLabel::Numbers];
    if endgame.ending.is_some() {
        labels.push(SproutsLabel::Regions);
    }

    Scene::Sprouts(SproutsScene {
        sketch,
        labels,
        fresh: 0,
        counted: false,
        frame: None,
    })
}

fn key(endgame: &Endgame, sketch: &Sketch) -> Scene {
    let answered = with_answer(endgame, sketch).unwrap_or_else(|| sketch.clone());
    let fresh = answered.moves() - sketch.moves();

    let mut labels = vec![SproutsLabel::Numbers, SproutsLabel::Lives];
    if endgame.ending.is_some() {
        labels.push(SproutsLabel::Regions);
    }

    Scene::Sprouts(SproutsScene {
        sketch: answered,
        labels,
        fresh,
        counted: false,
        frame: None,
    })
}

fn game_in_words(endgame: &Endgame) -> Vec<Message> {
    let mut sentences = vec![msg!("sprouts-start", spots = endgame.spots)];
    for (stroke, number) in endgame.strokes.iter().zip(1usize..) {
        let (from, to) = (stroke.from.spot + 1, stroke.to.spot + 1);
        sentences.push(msg!(
            "sprouts-move",
            number = number,
            from = from,
            to = to,
            new = endgame.spots + number,
            same = from == to
        ));
    }
    sentences
}

fn counting_statement(endgame: &Endgame) -> Statement {
    let lives = endgame.lives();
    let total = endgame.total_lives();

    let fields = lives
        .iter()
        .zip(1usize..)
        .map(|(&lives, spot)| (msg!("sprouts-field", spot = spot).into(), lives));
    let check = msg!(
        "sprouts-step-total",
        spots = endgame.spots,
        start = 3 * endgame.spots,
        moves = endgame.strokes.len(),
        total = total
    );
    let steps = vec![msg!("sprouts-hint-lives"), check];
    let answer = msg!(
        "sprouts-answer-lives",
        lives = lives.as_slice(),
        total = total
    );

    Statement {
        lines: vec![msg!("sprouts-line-total")],
        replies: vec![Reply::Numbers(msg!("sprouts-line-lives"), fields.collect())],
        hints: steps.clone(),
        steps,
        ..Statement::new(vec![msg!("sprouts-question-lives")], None, answer)
    }
}

fn solving_statement(endgame: &Endgame, ending: Ending) -> Statement {
    let losing = endgame.is_losing();
    let families = endgame.winning_families().unwrap_or_default();

    let prompt = vec![
        msg!("rules-sprouts"),
        ending_rule(ending),
        msg!("sprouts-question-ending"),
    ];
    let hints = vec![
        msg!("sprouts-hint-ending"),
        msg!("sprouts-hint-outcome", losing = losing),
    ];

    let mut steps = steps_regions(endgame);
    steps.push(step_length(endgame, ending));
    steps.extend(families.iter().map(step_family));
    steps.push(msg!("sprouts-step-others", losing = losing));

    let mut winning_lines: Vec<Message> = families.iter().map(family_in_short).collect();
    winning_lines.dedup();
    let answer = msg!("sprouts-answer-ending", lines = Arg::choice(winning_lines));

    Statement {
        lines: vec![msg!("line-outcome")],
        replies: vec![reply_move(endgame)],
        hints,
        steps,
        ..Statement::new(prompt, None, answer)
    }
}

fn reply_move(endgame: &Endgame) -> Reply {
    let mut options: Vec<(Arg, bool)> = Vec::new();
    for (family, wins) in endgame.choices() {
        options.push((option(&family).into(), wins));
    }
    options.push((msg!("sprouts-option-none").into(), endgame.is_losing()));

    Reply::Choose(msg!("sprouts-reply-move"), options)
}

fn option(family: &MoveFamily) -> Message {
    let line = line_of(family);
    match &family.sides {
        None => line,
        Some([one, other]) if one.is_empty() => {
            msg!(
                "sprouts-option-together",
                line = line,
                spots = numbered(other)
            )
        }
        Some([one, other]) => msg!(
            "sprouts-option-apart",
            line = line,
            one = numbered(one),
            other = numbered(other)
        ),
    }
}

/// The living spots of each region that has a move.
fn steps_regions(endgame: &Endgame) -> Vec<Message> {
    let mut steps = Vec::new();
    for region in 0..endgame.map.regions.len() {
        let has_move = endgame
            .options
            .iter()
            .any(|option| endgame.region_of(option.stroke) == region);
        if has_move {
            let spots = numbered(&endgame.map.living_spots(region));
            steps.push(msg!(
                "sprouts-region",
                region = letter(region),
                spots = spots
            ));
        }
    }
    steps
}

fn step_length(endgame: &Endgame, ending: Ending) -> Message {
    let position = endgame.map.position();
    let length = Solver::new(&Sprouts, ending)
        .length(&position)
        .unwrap_or_default();

    let losing = endgame.is_losing();
    msg!("sprouts-step-length", length = length, losing = losing)
}

fn line_of(family: &MoveFamily) -> Message {
    let [from, to] = family.ends;
    msg!(
        "sprouts-line-between",
        region = letter(family.region),
        from = from + 1,
        to = to + 1,
        same = from == to
    )
}

fn step_family(family: &MoveFamily) -> Message {
    let line = line_of(family);
    match &family.sides {
        None => msg!("sprouts-wins-any", line = line),
        Some([one, other]) if one.is_empty() => {
            msg!(
                "sprouts-wins-together",
                line = line,
                spots = numbered(other)
            )
        }
        Some([one, other]) => msg!(
            "sprouts-wins-apart",
            line = line,
            one = numbered(one),
            other = numbered(other)
        ),
    }
}

fn family_in_short(family: &MoveFamily) -> Message {
    let [from, to] = family.ends;
    msg!(
        "sprouts-short",
        region = letter(family.region),
        from = from + 1,
        to = to + 1,
        careful = family.sides.is_some()
    )
}

/// Spots as a reader counts them, from 1.
fn numbered(spots: &[usize]) -> Vec<usize> {
    spots.iter().map(|spot| spot + 1).collect()
}
