//! Attributes on a line of their own, by which Jekyll's themes make their notes.

use std::ops::Range;

use crate::document::Block;
use crate::lessons::doubts::marked_up;
use crate::lessons::fences::BoxHeader;
use crate::lessons::markdown::reader::{Callout, CalloutKind, MarkdownReader, touches};
use crate::lessons::words::attributes::{Attribute, are_understood};
use crate::problem::msg;

impl<'a> MarkdownReader<'a> {
    /// They are for the block that they touch above, or else for the next.
    pub fn block_attributes(&mut self, list: &'a str, span: Range<usize>) {
        self.end_line();
        if let Some(id) = Attribute::all_in(list).find(|found| found.key == "id") {
            self.mark_place(id.value, span.clone());
        }

        let text = self.text;
        let frame = self.top();
        let (first, above) = frame.latest.clone();
        if first >= frame.blocks.len() || !touches(text, &above, &span) {
            frame.attributes = Some((list, span));
            return;
        }

        let blocks = frame.blocks.split_off(first);
        let may_spill = std::mem::take(&mut frame.may_spill);
        if self.frames.len() == 1 {
            self.starts.truncate(first);
        }
        for block in self.with_attributes(blocks, list, span.clone()) {
            self.add(block, above.start..span.end);
        }

        // A block takes one line of them, so that no run of such lines can nest it without end.
        let frame = self.top();
        frame.latest.0 = usize::MAX;
        frame.may_spill = may_spill;
    }

    pub fn with_attributes(
        &mut self,
        mut blocks: Vec<Block>,
        list: &'a str,
        span: Range<usize>,
    ) -> Vec<Block> {
        // Its block only holds the place of a table of contents.
        if list == "toc" {
            return Vec::new();
        }

        let mut header = BoxHeader::from_attributes(list, "");
        let is_for_looks = are_understood(list);
        match &mut blocks[..] {
            // A heading's attributes go with its whole section.
            [Block::Heading(heading)] if !is_for_looks => {
                heading.doubt = Some(marked_up(&self.body.part(span)));
                return blocks;
            }
            [first, ..]
                if is_for_looks
                    && (header.meaning().is_none() || matches!(first, Block::Heading(_))) =>
            {
                self.warn(msg!("attributes-unused"), span);
                return blocks;
            }
            [Block::Quote(inside)] => {
                header.may_have_heading = true;
                blocks = std::mem::take(inside);
            }
            _ => {}
        }

        let callout = Callout {
            kind: CalloutKind::Foreign(header),
            ..Callout::default()
        };
        self.note(callout, blocks, span)
    }
}
