//! Visiting every part of the tree.

use super::block::Block;
use super::inline::Inline;
use super::tree::Document;

/// Visits each block in reading order, before what it holds, and says whether it is inside a secret
/// part.
pub fn walk_blocks(blocks: &mut [Block], visit: &mut impl FnMut(&mut Block, bool)) {
    fn walk(blocks: &mut [Block], secret: bool, visit: &mut impl FnMut(&mut Block, bool)) {
        for block in blocks {
            visit(block, secret);
            block.each_list(&mut |inner, hidden| walk(inner, secret || hidden, visit));
        }
    }

    walk(blocks, false, visit);
}

/// Visits each inline in reading order, before what it holds.
pub fn walk_inlines(blocks: &mut [Block], visit: &mut impl FnMut(&mut Inline)) {
    walk_blocks(blocks, &mut |block, _| {
        block.each_line(&mut |line| walk_line(line, visit));
    });
}

pub fn walk_line(line: &mut [Inline], visit: &mut impl FnMut(&mut Inline)) {
    for inline in line {
        visit(inline);

        match inline {
            Inline::Styled(_, content) | Inline::InDoubt(_, content) => walk_line(content, visit),
            Inline::Link(link) => walk_line(&mut link.content, visit),
            Inline::Text(_)
            | Inline::Code(_)
            | Inline::Formula(_)
            | Inline::Image(_)
            | Inline::Break
            | Inline::Footnote(_) => {}
        }
    }
}

impl Document {
    /// Its body, then each footnote.
    pub fn parts(&mut self) -> impl Iterator<Item = &mut Vec<Block>> {
        let footnotes = self.footnotes.iter_mut();
        std::iter::once(&mut self.blocks).chain(footnotes.map(|footnote| &mut footnote.blocks))
    }

    /// Keeps only the blocks, at any depth, that pass the test, which may also change them.
    pub fn retain(&mut self, mut keep: impl FnMut(&mut Block) -> bool) {
        let mut were_kept = Vec::new();
        self.blocks
            .retain_mut(|block| *were_kept.push_mut(keep(block)));
        let mut were_kept = were_kept.into_iter();
        self.starts.retain(|_| were_kept.next() == Some(true));

        for block in &mut self.blocks {
            block.each_list(&mut |inner, _| retain_blocks(inner, &mut keep));
        }
        for footnote in &mut self.footnotes {
            retain_blocks(&mut footnote.blocks, &mut keep);
        }
    }
}

fn retain_blocks(blocks: &mut Vec<Block>, keep: &mut impl FnMut(&mut Block) -> bool) {
    blocks.retain_mut(&mut *keep);
    for block in blocks {
        block.each_list(&mut |inner, _| retain_blocks(inner, keep));
    }
}

impl Block {
    /// Calls `visit` on each list of blocks directly inside this one, and says whether the list is
    /// secret.
    pub fn each_list(&mut self, visit: &mut impl FnMut(&mut Vec<Self>, bool)) {
        match self {
            Self::List { items, .. } => {
                for item in items {
                    visit(item, false);
                }
            }
            Self::Quote(blocks) => visit(blocks, false),
            Self::For(readers, blocks) => visit(blocks, readers.is_secret()),
            Self::Note(note) => visit(&mut note.blocks, note.kind.is_secret()),
            Self::Exercise(exercise) => {
                visit(&mut exercise.prompt, false);
                for hint in &mut exercise.hints {
                    visit(&mut hint.blocks, hint.strong);
                }
                if let Some(solution) = &mut exercise.solution {
                    visit(&mut solution.explanation, true);
                }
            }
            Self::Heading(_)
            | Self::Paragraph(_)
            | Self::Code(_)
            | Self::Formula(_)
            | Self::Table(_)
            | Self::Rule
            | Self::Figures(_)
            | Self::Handouts(_)
            | Self::Practice(_)
            | Self::Studio(_) => {}
        }
    }

    /// Calls `visit` on each line of its own, and not on those of the blocks in it.
    pub fn each_line(&mut self, visit: &mut impl FnMut(&mut Vec<Inline>)) {
        match self {
            Self::Heading(heading) => visit(&mut heading.content),
            Self::Paragraph(content) | Self::Studio(content) => visit(content),
            Self::Table(table) => {
                for cell in table.rows.iter_mut().flatten() {
                    visit(cell);
                }
            }
            Self::Figures(row) => {
                for figure in row {
                    visit(&mut figure.caption);
                }
            }
            Self::Note(note) => visit(&mut note.title),
            Self::Exercise(exercise) => visit(&mut exercise.title),
            Self::List { .. }
            | Self::Quote(_)
            | Self::For(..)
            | Self::Code(_)
            | Self::Formula(_)
            | Self::Rule
            | Self::Handouts(_)
            | Self::Practice(_) => {}
        }
    }
}
