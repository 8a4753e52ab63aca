//! The blocks that are played on screen: one game, the playground with all of them, or the explorer.

use crate::document::{Explorer, Graph, Picture, Play};
use crate::figures::{BoardScene, Drawing};
use crate::games::{Board, Ending, Part, Piece, Size, Square, Subtraction};
use crate::input::{Fields, Named};
use crate::locale::Locale;
use crate::problem::{Problem, Problems, msg};
use crate::setup::Setup;

const SHORTEST_USUAL_SIDE: u64 = 8;

pub fn play(fields: &mut Fields, locale: &Locale, problems: &mut Problems) -> Option<Picture> {
    let size: Option<Size> = fields.get("size");
    let setup: Setup = fields.require("position").get("position")?;

    let part = fields.blame("position", playable(&setup, size))?;
    if size.is_some() && !matches!(part, Part::Board(..)) {
        problems.add(Problem::warning(msg!("size-without-board")).at(&fields.location_of("size")));
    }

    let (graph, still) = fields.blame("position", Graph::new(&part, setup.ending, locale))?;
    Some(picture(still, vec![graph]))
}

/// The setup's one game, with its piece, if it has one, on a board to play on.
fn playable(setup: &Setup, size: Option<Size>) -> Result<Part, Problem> {
    let part = setup.part().ok_or(msg!("cannot-play"))?;
    let Part::Board(smallest, start) = part else {
        return Ok(part.clone());
    };

    let width = smallest.size().width().max(SHORTEST_USUAL_SIDE);
    let height = smallest.size().height().max(SHORTEST_USUAL_SIDE);
    let usual_size = Size::new(width, height)?;

    let board = Board::new(size.unwrap_or(usual_size), smallest.piece())
        .with_walls(smallest.walls().iter().copied())?;
    board.check(*start)?;
    Ok(Part::Board(board, *start))
}

pub fn playground(locale: &Locale) -> Result<Picture, Problem> {
    let size = Size::new(30, 30)?;
    let start = Square::new(8, 7);
    let boards = Piece::NAMES
        .iter()
        .map(|&(_, piece)| Part::Board(Board::new(size, piece), start));
    let heaps = [
        Part::Nim(vec![3, 5, 7]),
        Part::Subtraction(Subtraction::take_away([1, 2, 3])?, 21),
        Part::Subtraction(Subtraction::squares(), 37),
    ];

    let scene = BoardScene {
        at: Some(start),
        ..BoardScene::new(&Board::new(Size::CHESS, Piece::Queen))
    };
    let still = scene.draw(locale);

    let mut games = Vec::new();
    for part in boards.chain(heaps) {
        for ending in [Ending::Normal, Ending::Misere] {
            let (graph, _) = Graph::new(&part, ending, locale)?;
            games.push(graph);
        }
    }
    Ok(picture(still, games))
}

pub fn explorer(fields: &mut Fields, locale: &Locale) -> Option<Picture> {
    let size = fields.get("size").unwrap_or(Size::CHESS);
    let explorer = fields.blame("size", Explorer::new(size, locale))?;
    Some(Picture::Explorer(Box::new(explorer)))
}

fn picture(still: Drawing, games: Vec<Graph>) -> Picture {
    Picture::Play(Box::new(Play {
        still,
        games,
        explains: true,
    }))
}
