//! Lookouts: each row and column hides one wall, and a number counts the crosses that it sees.
//! Levels: the hardest of the named rules that is needed.

mod chain;
mod composing;
mod notes;
mod pictures;
mod rules;
mod task;
mod terrain;

pub(in crate::puzzles) use pictures::rules_diagram;

use crate::games::Piece;
use crate::puzzles::prelude::*;
use terrain::SIDES;

pub(super) static KIND: Kind = Kind {
    material: Material::Board,
    techniques: &[
        "last-place",
        "nothing-fits",
        "full",
        "hungry",
        "squeeze",
        "what-if",
    ],
    square_sides: Some((*SIDES.start(), *SIDES.end())),
    misere: false,
    cost: 20,
    most_candidates: 2,
    obstacle,
    ..Kind::new("lookouts", task::generate, task::read)
};

fn obstacle(request: &PuzzleRequest) -> Option<Message> {
    if request.piece != Piece::Queen || request.shape.is_some() {
        return Some(msg!("lookouts-need-queen"));
    }

    let side = request.size.width();
    let fits = side == request.size.height() && SIDES.contains(&side);
    (!fits).then(|| {
        msg!(
            "lookouts-need-square",
            least = *SIDES.start(),
            most = *SIDES.end()
        )
    })
}
