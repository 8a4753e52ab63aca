//! Opening the passages that are only for some readers.

use super::block::Block;
use super::readers::Readers;
use super::tree::Document;

impl Document {
    /// Makes ordinary text of each passage, at any depth, whose readers pass the test.
    pub fn open_passages(&mut self, opens: &impl Fn(&Readers) -> bool) {
        if self.blocks.iter().any(is_passage) {
            let starts = std::mem::take(&mut self.starts);
            for (index, block) in std::mem::take(&mut self.blocks).into_iter().enumerate() {
                push_opened(&mut self.blocks, block, opens);
                if let Some(&start) = starts.get(index) {
                    self.starts.resize(self.blocks.len(), start);
                }
            }
        }

        for blocks in self.parts() {
            open_within(blocks, opens);
        }
    }
}

fn is_passage(block: &Block) -> bool {
    matches!(block, Block::For(..))
}

fn open_within(blocks: &mut Vec<Block>, opens: &impl Fn(&Readers) -> bool) {
    if blocks.iter().any(is_passage) {
        for block in std::mem::take(blocks) {
            push_opened(blocks, block, opens);
        }
    }

    for block in blocks {
        block.each_list(&mut |inner, _| open_within(inner, opens));
    }
}

fn push_opened(blocks: &mut Vec<Block>, block: Block, opens: &impl Fn(&Readers) -> bool) {
    match block {
        Block::For(readers, inside) if opens(&readers) => {
            for block in inside {
                push_opened(blocks, block, opens);
            }
        }
        block => blocks.push(block),
    }
}
