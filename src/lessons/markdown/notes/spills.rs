//! What has slipped out of a solution or a teacher's note, for want of a `>`, is put back in it.

use crate::document::{Block, Inline};

/// The blocks of the secret part with which a block ends, if it does.
pub(super) fn secret_end(block: &mut Block) -> Option<&mut Vec<Block>> {
    match block {
        Block::Note(note) if note.kind.is_secret() => Some(&mut note.blocks),
        Block::For(readers, blocks) if readers.is_secret() => Some(blocks),
        Block::Exercise(exercise) => Some(&mut exercise.solution.as_mut()?.explanation),
        Block::List { items, .. } => secret_end(items.last_mut()?.last_mut()?),
        _ => None,
    }
}

/// Moves the last block into the secret before it, if it seems to belong there. `touches` says that no
/// empty line parts them.
pub fn take_back(blocks: &mut Vec<Block>, touches: bool) -> bool {
    let [.., before, last] = &mut blocks[..] else {
        return false;
    };
    let is_in_list = matches!(before, Block::List { .. });
    let Some(secret) = secret_end(before) else {
        return false;
    };

    let is_unfinished = match secret.last() {
        None => true,
        Some(Block::Paragraph(content)) => {
            matches!(content.last(), Some(Inline::Text(text)) if text.trim_end().ends_with(':'))
        }
        Some(_) => false,
    };

    let belongs = match last {
        Block::Quote(_) => touches || !is_in_list,
        _ if is_in_list => false,
        Block::Paragraph(_)
        | Block::List { .. }
        | Block::Code(_)
        | Block::Formula(_)
        | Block::Table(_)
        | Block::Figures(_) => touches || is_unfinished,
        Block::Heading(_)
        | Block::Rule
        | Block::For(..)
        | Block::Note(_)
        | Block::Exercise(_)
        | Block::Handouts(_)
        | Block::Practice(_)
        | Block::Studio(_) => false,
    };
    if !belongs {
        return false;
    }

    match std::mem::replace(last, Block::Rule) {
        Block::Quote(inside) => secret.extend(inside),
        block => secret.push(block),
    }
    blocks.pop();
    true
}
