//! The small games of the research projects, which lessons can draw and state facts about.

use itertools::Itertools;

use crate::document::Picture;
use crate::figures::BoardScene;
use crate::games::{Board, Ending, Game, Piece, Size, Solver, Square};
use crate::input::{Fields, Parse, named, size_within, within};
use crate::locale::Locale;
use crate::problem::{Arg, Problem, msg};
use crate::setup::{joined, split_at_word};

/// They are solved move by move, so they have to stay small.
const LONGEST_SIDE: u64 = 60;
const WIDEST_DIAGONAL: u64 = 10;
const LARGEST_OF_THREE_HEAPS: u64 = 15;

named! {
    enum VariantShow { Crosses = "crosses", Moves = "moves", Empty = "empty" }
}

/// The queen, with a limit to her moves or with a wider diagonal (Fraenkel's game).
struct VariantQueen {
    /// The most that she may go left, and the most that she may go down.
    reach: u64,
    /// When she goes both left and down, the two distances differ by less than this.
    diagonal: u64,
}

impl VariantQueen {
    fn new(reach: Option<u64>, diagonal: Option<u64>) -> Self {
        Self {
            reach: reach.unwrap_or(u64::MAX),
            diagonal: diagonal.unwrap_or(1),
        }
    }

    fn allows(&self, left: u64, down: u64) -> bool {
        let is_on_a_line = left == 0 || down == 0 || left.abs_diff(down) < self.diagonal;
        is_on_a_line && (1..=self.reach).contains(&left.max(down))
    }

    fn losing(&self, size: Size) -> Result<Vec<Square>, Problem> {
        let mut solver = Solver::new(self, Ending::Normal);
        let mut losing = Vec::new();
        for square in size.squares() {
            if solver.outcome(&square)?.is_losing() {
                losing.push(square);
            }
        }
        Ok(losing)
    }
}

impl Game for VariantQueen {
    type Position = Square;

    fn moves(&self, from: &Square) -> Vec<Square> {
        (0..from.column())
            .cartesian_product(0..from.row())
            .filter(|&(left, down)| self.allows(left, down))
            .map(|(left, down)| Square::new(from.column() - left, from.row() - down))
            .collect()
    }
}

/// Three heaps, kept in rising order. A move takes the same amount from one or more of them.
struct ThreeHeaps {
    /// How many heaps a move may take from, besides one.
    together: Vec<u64>,
}

impl Game for ThreeHeaps {
    type Position = Vec<u64>;

    fn moves(&self, heaps: &Vec<u64>) -> Vec<Vec<u64>> {
        let is_allowed = |chosen: &Vec<usize>| {
            chosen.len() == 1 || self.together.contains(&(chosen.len() as u64))
        };

        let mut moves = Vec::new();
        for chosen in (0..heaps.len()).powerset().filter(is_allowed) {
            let most = chosen.iter().map(|&heap| heaps[heap]).min().unwrap_or(0);
            for amount in 1..=most {
                let mut next = heaps.clone();
                for &heap in &chosen {
                    next[heap] -= amount;
                }
                next.sort_unstable();
                moves.push(next);
            }
        }
        moves
    }
}

/// The `variant` block.
pub fn picture(fields: &mut Fields, locale: &Locale) -> Option<Picture> {
    let queen = VariantQueen::new(
        fields.number("reach", 1..=LONGEST_SIDE),
        fields.number("diagonal", 1..=WIDEST_DIAGONAL),
    );
    let show = fields.get("show").unwrap_or_default();
    let at: Option<Square> = fields.get("at");
    let size = fields
        .require("size")
        .checked("size", |size| size_within(size, LONGEST_SIDE))?;

    let board = Board::new(size, Piece::Queen);
    let mut scene = BoardScene::new(&board);
    if let Some(square) = at {
        fields.blame("at", board.check(square))?;
        scene.at = at;
    }

    match show {
        VariantShow::Empty => {}
        VariantShow::Crosses => scene.crosses = fields.blame("size", queen.losing(size))?,
        VariantShow::Moves => {
            let from = fields.blame("show", at.ok_or(msg!("missing-square")))?;
            scene.lit = queen.moves(&from);
        }
    }
    Some(Picture::Still(scene.draw(locale)))
}

/// The square of a position such as `6,4 reach 3 diagonal 2`, and whether it loses. `None` if it
/// has neither word.
pub fn outcome(position: &str) -> Result<Option<(Square, bool)>, Problem> {
    let mut square = Vec::new();
    let (mut reach, mut diagonal) = (None, None);

    let mut words = position.split_whitespace();
    while let Some(word) = words.next() {
        let mut number =
            |most: u64| within(u64::parse(words.next().unwrap_or_default())?, 1..=most);
        match word {
            "reach" => reach = Some(number(LONGEST_SIDE)?),
            "diagonal" => diagonal = Some(number(WIDEST_DIAGONAL)?),
            _ => square.push(word),
        }
    }
    if reach.is_none() && diagonal.is_none() {
        return Ok(None);
    }

    let square = Square::parse(&square.join(" "))?;
    size_within(Size::new(square.column(), square.row())?, LONGEST_SIDE)?;

    let queen = VariantQueen::new(reach, diagonal);
    let outcome = Solver::new(&queen, Ending::Normal).outcome(&square)?;
    Ok(Some((square, outcome.is_losing())))
}

/// The losing positions that `3 together 2,3` asks for: those of three heaps of up to 3.
pub fn losing_triples(text: &str) -> Result<Arg, Problem> {
    let (largest, together) = split_at_word(text, "together");
    let largest = within(u64::parse(&largest)?, 0..=LARGEST_OF_THREE_HEAPS)?;
    let together = match together {
        Some(counts) => Vec::<u64>::parse(&counts)?,
        None => Vec::new(),
    };
    for &count in &together {
        within(count, 2..=3)?;
    }

    let game = ThreeHeaps { together };
    let mut solver = Solver::new(&game, Ending::Normal);
    let mut losing = Vec::new();
    for heaps in (0..=largest).combinations_with_replacement(3) {
        if solver.outcome(&heaps)?.is_losing() {
            losing.push(format!("({})", joined(&heaps, ", ")));
        }
    }
    Ok(losing.into())
}
