//! What authors mean by their words and signs: answers and teachers' notes, boxes, the attributes of a
//! block, and arithmetic.

pub(super) mod arithmetic;
pub(super) mod attributes;
pub(super) mod box_names;
pub(super) mod typography;
pub(super) mod vocabulary;
