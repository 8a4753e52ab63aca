//! Guesses at how much room things take, from their characters.

use crate::document::{Block, Inline, Table, plain_text};

/// Characters that are sure to fit on any page, and so need never be split.
const SHORT: usize = 700;
/// Characters in a row after which a line may break.
const LONGEST_WORD: usize = 24;

pub(super) fn is_long(blocks: &[Block]) -> bool {
    length(blocks) >= SHORT
}

pub(super) fn length(blocks: &[Block]) -> usize {
    let lengths = blocks.iter().map(|block| match block {
        Block::Paragraph(content) if !content.iter().any(is_tall) => plain_text(content).len() + 50,
        Block::List { items, .. } => items.iter().map(|item| length(item) + 10).sum(),
        Block::Formula(formula) => formula.latex.len() + 100,
        // It may be of any height.
        _ => SHORT,
    });
    lengths.sum()
}

pub(super) fn is_long_table(table: &Table) -> bool {
    let length = |cell: &Vec<Inline>| {
        if cell.iter().any(is_tall) {
            SHORT
        } else {
            plain_text(cell).len()
        }
    };
    table.rows.iter().flatten().map(length).sum::<usize>() > SHORT
}

fn is_tall(inline: &Inline) -> bool {
    match inline {
        Inline::Image(_) | Inline::Break => true,
        Inline::Styled(_, content) | Inline::InDoubt(_, content) => content.iter().any(is_tall),
        Inline::Link(link) => link.content.iter().any(is_tall),
        Inline::Formula(formula) => formula.mathml.contains("<mtable"),
        Inline::Text(_) | Inline::Code(_) | Inline::Footnote(_) => false,
    }
}

/// The sum of each column's longest word.
pub(super) fn letters_across(table: &Table) -> usize {
    let longest_word = |cell: &Vec<Inline>| {
        let longest = plain_text(cell)
            .split(' ')
            .map(|word| word.chars().count())
            .max();
        longest.unwrap_or(0).min(LONGEST_WORD)
    };
    let widest_cell = |column: usize| {
        table
            .rows
            .iter()
            .filter_map(|row| row.get(column))
            .map(longest_word)
            .max()
    };
    (0..table.columns.len()).filter_map(widest_cell).sum()
}

/// Code with a place to break in each run of characters that is too long for a line.
pub(super) fn breakable(code: &str) -> String {
    let mut broken = String::with_capacity(code.len());
    let mut run = 0;
    for c in code.chars() {
        broken.push(c);
        run = if c.is_whitespace() { 0 } else { run + 1 };
        if run == LONGEST_WORD {
            broken.push('\u{200B}');
            run = 0;
        }
    }
    broken
}
