//! How much memory it takes to typeset things, in kilobytes.
//!
//! Typst cannot be stopped when memory runs short, so this is reckoned beforehand. Each figure was measured as
//! peak memory, in a book of thousands of that one thing.

use super::block::{Block, Picture};
use super::inline::Inline;
use super::walk::{walk_blocks, walk_inlines};
use crate::figures::{Drawing, Palette};

const BLOCK: usize = 14;
const NOTE: usize = 18;
const LIST_ITEM: usize = 12;
const TABLE_CELL: usize = 21;
const FOOTNOTE: usize = 70;
/// For anything that interrupts a run of plain words.
const INTERRUPTION: usize = 9;
const LETTERS_FOR_A_KILOBYTE: usize = 3;
const SVG_BYTES_FOR_A_KILOBYTE: usize = 10;

pub fn weight(mut blocks: Vec<Block>) -> usize {
    let mut total = 0;
    walk_blocks(&mut blocks, &mut |block, _| {
        total += BLOCK + of_block(block)
    });
    walk_inlines(&mut blocks, &mut |inline| total += of_inline(inline));
    total
}

/// Apart from the blocks and lines in it.
fn of_block(block: &Block) -> usize {
    match block {
        Block::List { items, .. } => items.len() * LIST_ITEM,
        Block::Table(table) => table.rows.len() * table.columns.len() * TABLE_CELL,
        Block::Note(_) => NOTE,
        Block::Code(code) => of_text(code) + code.lines().count() * INTERRUPTION,
        Block::Formula(formula) => of_text(&formula.mathml),
        Block::Figures(row) => row.iter().map(|figure| of_picture(&figure.content)).sum(),
        Block::Exercise(exercise) => {
            let solved = exercise
                .solution
                .iter()
                .flat_map(|solution| &solution.figure);
            NOTE + exercise
                .figure
                .iter()
                .chain(solved)
                .map(of_drawing)
                .sum::<usize>()
        }
        _ => 0,
    }
}

fn of_inline(inline: &Inline) -> usize {
    match inline {
        Inline::Text(text) => of_text(text),
        Inline::Code(code) => INTERRUPTION + of_text(code),
        Inline::Formula(formula) => of_text(&formula.mathml),
        Inline::Footnote(_) => FOOTNOTE,
        _ => INTERRUPTION,
    }
}

/// A square's name is set in a box, and so is each piece of a very long word.
fn of_text(text: &str) -> usize {
    let pieces: usize = text.split([' ', '<']).map(|word| word.len() / 24).sum();
    let boxes = text.matches('(').count() + pieces;
    text.len().div_ceil(LETTERS_FOR_A_KILOBYTE) + boxes * INTERRUPTION
}

fn of_picture(picture: &Picture) -> usize {
    match picture {
        Picture::Still(still) => of_drawing(still),
        Picture::Play(play) => of_drawing(&play.still),
        Picture::Explorer(explorer) => of_drawing(&explorer.still),
        Picture::Frames(frames) => frames.iter().map(|(still, _)| of_drawing(still)).sum(),
    }
}

fn of_drawing(drawing: &Drawing) -> usize {
    drawing.svg(Palette::Colour).len() / SVG_BYTES_FOR_A_KILOBYTE
}
