//! What authors call things: answers and teachers' notes, boxes, and the attributes of a block.

pub(super) mod attributes;
pub(super) mod box_names;
pub(super) mod typography;
pub(super) mod vocabulary;
