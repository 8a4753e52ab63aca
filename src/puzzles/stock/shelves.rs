//! Puzzles for practice, on shelves of one kind, level and size.

use itertools::Itertools;

use crate::games::{Ending, Piece, Size};
use crate::input::{Fields, Parse, size_within};
use crate::problem::{Problem, msg};
use crate::puzzles::{
    Dice, Generator, KINDS, Kind, LONGEST_SIDE, Level, Puzzle, PuzzleOptions, PuzzleRequest, Supply,
};

const USUAL_COUNT: u64 = 8;
const MOST_ON_A_SHELF: u64 = 50;
const MOST_IN_ALL: usize = 3000;

pub struct ShelfOrder {
    pub kind: &'static Kind,
    pub request: PuzzleRequest,
    count: usize,
    seed: String,
}

impl ShelfOrder {
    /// The shelves that a `practice` block asks for, with its mistakes noted in it. `generator` is its
    /// folder's.
    pub fn read_all(fields: &mut Fields, generator: Option<Generator>) -> Vec<Self> {
        let named: Option<Vec<&Kind>> = fields.get("kind");
        let options = PuzzleOptions::read(fields);
        let kinds = named.clone().unwrap_or_else(|| {
            let suits = |kind: &&Kind| options.title().is_none_or(|title| kind.suits(title));
            KINDS.iter().copied().filter(suits).collect()
        });
        let sizes = fields
            .checked("sizes", sizes)
            .unwrap_or(vec![options.size.unwrap_or(Size::CHESS)]);
        let levels = match (fields.checked("levels", levels), options.level) {
            (Some(levels), _) => levels,
            (None, Some(level)) => vec![level],
            (None, None) => Level::ALL.to_vec(),
        };
        let count = fields
            .number("count", 1..=MOST_ON_A_SHELF)
            .unwrap_or(USUAL_COUNT) as usize;
        let seed: String = fields.get("seed").unwrap_or_default();

        let mut shelves = Vec::new();
        for kind in kinds.into_iter().unique() {
            let sizes = if kind.is_sized() && options.shape.is_none() && options.title().is_none() {
                &sizes[..]
            } else {
                &sizes[..1]
            };
            for (&size, &level) in sizes.iter().cartesian_product(&levels) {
                let options = PuzzleOptions {
                    size: Some(size),
                    level: Some(level),
                    ..options
                };
                // A kind that does not suit the piece is only a mistake if it was asked for.
                let request = kind.request(options);
                if named.is_none() && request.as_ref().is_err_and(|why| why.field == Some("kind")) {
                    break;
                }
                let Some(request) = fields.blame_own("misere", request) else {
                    break;
                };
                shelves.push(Self {
                    kind,
                    request: request.with_generator(Generator::of_folder(generator, &seed)),
                    count,
                    seed: seed.clone(),
                });
            }
        }

        if shelves.len() * count > MOST_IN_ALL {
            fields.report("count", msg!("limit-puzzles", limit = MOST_IN_ALL));
        }
        shelves
    }

    /// Whether it is on the game that the first steps teach.
    pub fn is_usual_game(&self) -> bool {
        let request = &self.request;
        self.kind.has_board(request)
            && request.shape.is_none()
            && request.piece == Piece::Queen
            && request.ending() == Ending::Normal
    }

    pub fn size(&self) -> Option<Size> {
        self.kind
            .has_board(&self.request)
            .then_some(self.request.size)
    }

    /// Such as `map-2-8x8`.
    pub fn name(&self) -> String {
        let name = format!("{}-{}", self.kind.name, self.request.level.number());
        match self.size() {
            Some(size) => format!("{name}-{size}"),
            None => name,
        }
    }

    /// Each shelf has dice of its own, so adding a shelf or raising the count breaks no link to a
    /// puzzle.
    pub fn puzzles(&self) -> Result<Vec<Puzzle>, Problem> {
        let mut dice = Dice::new(&self.seed, &format!("practice {}", self.name()));
        Supply::default().take(self.kind, self.request, self.count, &mut dice)
    }
}

fn sizes(text: String) -> Result<Vec<Size>, Problem> {
    // "8 x 8" is one size, so only a space between two digits parts sizes.
    let tight = text
        .to_lowercase()
        .replace('×', "x")
        .split('x')
        .map(str::trim)
        .join("x");

    let mut sizes = Vec::new();
    for item in tight.split([',', ';', ' ']).filter(|item| !item.is_empty()) {
        sizes.push(size_within(Size::parse(item)?, LONGEST_SIDE)?);
    }
    if sizes.is_empty() {
        return Err(Problem::unreadable(msg!("bad-size", text = text)));
    }
    Ok(sizes.into_iter().unique_by(Size::to_string).collect())
}

fn levels(numbers: Vec<u64>) -> Result<Vec<Level>, Problem> {
    if numbers.is_empty() {
        return Err(Problem::unreadable(msg!("bad-number", text = "")));
    }
    numbers
        .into_iter()
        .sorted()
        .dedup()
        .map(Level::numbered)
        .collect()
}
