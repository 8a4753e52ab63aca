//! A worked example, to go before some puzzles.

use super::exercise::{Depth, Placing, listed_steps};
use super::rules::SharedRules;
use crate::document::{Block, Inline, Note, NoteKind, Style};
use crate::games::{Board, Ending, Size, Square};
use crate::locale::Locale;
use crate::problem::msg;
use crate::puzzles::boards::solved_board::is_below;
use crate::puzzles::{Dice, GameChoice, Puzzle, PuzzleOptions, Supply};

/// So many are made, since any one may give a sheet's puzzle away.
const CANDIDATES: usize = 12;
/// The smallest board that has such puzzles gives the shortest working.
const SIDES: [u64; 3] = [5, 6, 8];

impl Puzzle {
    /// Small puzzles that are solved as this one is. They come one at a time, as they are wanted.
    pub fn examples(&self, seed: &str) -> impl Iterator<Item = Self> + use<> {
        let kind = self.kind;
        let mut options = PuzzleOptions {
            piece: self
                .board()
                .map(|board| board.piece().into())
                .unwrap_or_default(),
            game: self.title().map(GameChoice::Titled),
            misere: Some(self.task.ending() == Ending::Misere),
            level: Some(self.task.example_level()),
            ..PuzzleOptions::default()
        };

        let instruction = self.statement().instruction;
        let mut supply = Supply::default();
        let mut dice = Dice::new(seed, &format!("example {}", kind.name));
        let sides = SIDES.into_iter().flat_map(|side| [side; CANDIDATES]);
        sides.filter_map(move |side| {
            options.size = Size::new(side, side).ok();
            let example = supply.try_fresh(kind, kind.request(options).ok()?, None, &mut dice)?;
            let asks_the_same = kind.is_sized() || example.statement().instruction == instruction;
            asks_the_same.then_some(example)
        })
    }

    /// Whether this one's examples are the other's too.
    pub fn has_examples_of(&self, other: &Self) -> bool {
        let sort = |puzzle: &Self| {
            let piece = puzzle.board().map(Board::piece);
            (
                puzzle.kind,
                puzzle.statement().instruction,
                piece,
                puzzle.title(),
                puzzle.task.ending(),
                puzzle.task.example_level(),
            )
        };
        sort(self) == sort(other)
    }

    /// Whether a reader could copy any of another puzzle's answer from this one's.
    pub fn gives_away(&self, other: &Self) -> bool {
        if let (Some(own), Some(theirs)) = (self.board(), other.board())
            && is_corner_of(own, theirs)
        {
            return true;
        }

        let theme = self.task.theme();
        let has_same_theme = theme.is_some() && theme == other.task.theme();
        has_same_theme || (self.kind == other.kind && self.answer_key() == other.answer_key())
    }

    /// The puzzle with its solution as ordinary text, which both editions keep.
    pub fn worked_example(&self, rules: &SharedRules, locale: &Locale) -> Block {
        let placing = Placing {
            rules: Some(rules),
            shares_instruction: false,
            depth: Depth::Question,
        };
        let (statement, explanation) = (self.statement(), self.explanation());
        let figure = (explanation.figure.as_ref())
            .or(statement.key.as_ref())
            .or(statement.scene.as_ref());

        let mut blocks = vec![Block::figures(figure.map(|scene| scene.draw(locale)))];
        blocks.extend(self.placed_exercise(&statement, placing, locale).prompt);
        blocks.push(listed_steps(&explanation.steps, locale));

        let answer = locale.say(&msg!("answer-labelled", answer = statement.answer));
        blocks.push(Block::Paragraph(vec![Inline::Styled(
            Style::Strong,
            vec![Inline::Text(answer)],
        )]));

        Block::Note(Box::new(Note {
            kind: NoteKind::Tip,
            id: String::new(),
            title: vec![Inline::Text(locale.say(&msg!("book-example")))],
            blocks,
        }))
    }
}

/// Whether two boards, or one and the other's mirror image, are alike where they overlap. Their
/// crosses are then the same there.
fn is_corner_of(own: &Board, theirs: &Board) -> bool {
    let (own_size, their_size) = (own.size(), theirs.size());
    let side = [own_size, their_size]
        .iter()
        .map(|size| size.width().min(size.height()))
        .min();
    let far = Square::new(side.unwrap_or(1), side.unwrap_or(1));

    let walls = |board: &Board| {
        let mut walls = [board.walls(), board.missing()].concat();
        walls.retain(|&wall| is_below(wall, far));
        walls.sort_unstable();
        walls
    };
    let (own_walls, their_walls) = (walls(own), walls(theirs));
    let is_mirrored = own_walls.len() == their_walls.len()
        && own_walls
            .iter()
            .all(|wall| their_walls.contains(&wall.mirrored()));

    own.piece() == theirs.piece() && (own_walls == their_walls || is_mirrored)
}
