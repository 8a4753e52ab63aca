//! An author's images: their forms, what they would give away, and what would go wrong with them.

pub(super) mod image_checks;
pub(super) mod images;
pub(super) mod safe_images;
