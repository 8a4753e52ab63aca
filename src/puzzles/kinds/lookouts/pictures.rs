//! A puzzle, its answer, and a solver's notes on the way, as figures.

use super::chain::ChainLink;
use super::composing::all_numbers;
use super::notes::Notes;
use super::terrain::{Squares, Terrain, bit, listed};
use crate::games::{Board, Piece, Size};
use crate::puzzles::prelude::*;

const MOST_STEPS_IN_A_PICTURE: usize = 3;

/// With these walls and crosses. A 0 that has its cross moves to the corner of its square.
fn scene(notes: &Notes, walls: Squares, crosses: Squares) -> BoardScene {
    let size = Size::new(notes.terrain.side, notes.terrain.side).expect("it is small");
    let board = Board::new(size, Piece::Queen).with_walls(listed(walls));

    let numbered = |squares: Squares| {
        let with_number = |square: Square| Some((square, notes.numbers.on(bit(square))? as u64));
        listed(squares)
            .into_iter()
            .filter_map(with_number)
            .collect()
    };
    BoardScene {
        crosses: listed(crosses),
        values: numbered(notes.terrain.all & !crosses),
        badges: numbered(crosses),
        ..BoardScene::new(&board.expect("the walls are on it"))
    }
}

pub(super) fn puzzle_scene(notes: &Notes) -> BoardScene {
    scene(notes, 0, bit(Square::CORNER))
}

pub(super) fn solved_scene(notes: &Notes) -> BoardScene {
    scene(notes, notes.walls, notes.crosses())
}

fn notes_scene(notes: &Notes) -> BoardScene {
    let rings = notes.rings() & !notes.numbers.all();
    BoardScene {
        rings: listed(rings),
        dots: listed(notes.open() & !notes.crosses() & !notes.rings()),
        ..solved_scene(notes)
    }
}

/// What is known at the start, and then after every few steps. Each picture lights the squares that
/// its steps start from, and frames the walls that they find.
pub(super) fn step_pictures(start: &Notes, mut links: &[ChainLink]) -> Vec<StepPicture> {
    let mut pictures = vec![StepPicture {
        scene: Scene::Board(notes_scene(start)),
        words: vec![msg!("lookouts-opening")],
    }];

    while !links.is_empty() {
        let most = &links[..links.len().min(MOST_STEPS_IN_A_PICTURE)];
        let finds_wall = |link: &ChainLink| link.after.walls != link.before.walls;
        // The steps after a wall lean on all that follows from it, which only a new picture shows.
        let is_mere_counting = most.iter().all(ChainLink::is_last_in_line);
        let count = most
            .iter()
            .position(finds_wall)
            .filter(|_| !is_mere_counting);
        let (shown, rest) = links.split_at(count.map_or(most.len(), |place| place + 1));

        let (before, after) = (&shown[0].before, &shown[shown.len() - 1].after);
        let anchors = shown
            .iter()
            .fold(0, |anchors, link| anchors | link.anchor());
        pictures.push(StepPicture {
            scene: Scene::Board(BoardScene {
                lit: listed(anchors),
                framed: listed(after.walls & !before.walls),
                ..notes_scene(after)
            }),
            words: shown.iter().map(ChainLink::sentence).collect(),
        });
        links = rest;
    }
    pictures
}

/// A finished board with every number. It is smaller than any puzzle, so it gives none away.
pub(in crate::puzzles) fn rules_diagram() -> BoardScene {
    let terrain = Terrain::new(4);
    let walls = [(2, 1), (4, 2), (1, 3), (3, 4)].map(|(column, row)| bit(Square::new(column, row)));
    let numbers = all_numbers(terrain, walls.iter().sum());

    let notes = Notes::new(terrain, numbers.only(!numbers.0[0]));
    scene(&notes, walls.iter().sum(), numbers.0[0])
}
