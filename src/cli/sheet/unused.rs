//! Warnings about settings that change no puzzle of a sheet.

use crate::problem::{Problem, Problems, msg};
use crate::puzzles::{GameChoice, Kind, Order};
use crate::setup::PieceOptions;
use crate::worksheets::Plan;

pub(super) fn unused_settings(plan: &Plan) -> Problems {
    let options = plan.options;
    let mut warnings = Vec::new();

    let uses_game = |kind: &Kind| match options.title() {
        Some(title) => kind.suits(title),
        None => kind.takes_game(),
    };
    let is_usual = matches!(options.game, None | Some(GameChoice::Board));
    if !is_usual && !plan.orders().any(|order| uses_game(order.kind())) {
        warnings.push(Problem::warning(msg!("game-unused")).in_field("game"));
    }

    let describes_board = options.shape.is_some() || options.piece != PieceOptions::default();
    if describes_board && plan.orders().all(|order| order.title().is_some()) {
        warnings.push(Problem::warning(msg!("board-unused")).in_field("game"));
    }

    let is_race = |order: &Order| order.title().is_some_and(|title| title.is_track);
    if options.up_to.is_some() && !plan.orders().any(is_race) {
        warnings.push(Problem::warning(msg!("target-unused")).in_field("up-to"));
    }

    for key in ["author", "pages", "booklet"]
        .into_iter()
        .filter(|key| plan.origin.has(key))
    {
        warnings.push(Problem::warning(msg!("unused-in-sheet", key = key)).in_field(key));
    }

    Problems::from(warnings).map(|warning| plan.origin.locate(warning))
}
