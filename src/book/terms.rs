//! What a lesson gives to the index.

use crate::document::{
    Block, Document, Inline, NoteKind, Style, plain_text, walk_blocks, walk_inlines,
};

/// The words in bold in its definitions.
pub(super) fn terms_of(document: &mut Document) -> Vec<String> {
    let mut terms = Vec::new();
    walk_blocks(&mut document.blocks, &mut |block, is_secret| {
        if let Block::Note(note) = block
            && !is_secret
            && note.kind == NoteKind::Definition
        {
            walk_inlines(&mut note.blocks, &mut |inline| {
                if let Inline::Styled(Style::Strong, content) = inline {
                    terms.push(plain_text(content));
                }
            });
        }
    });

    terms.retain(|term| term.contains(char::is_alphabetic));
    terms
}
