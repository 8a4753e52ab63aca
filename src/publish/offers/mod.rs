//! What a lesson can offer beside its text: sheets, kits, practice and the studio.

pub(super) mod kits;
pub(super) mod practice;
pub(super) mod sheets;
pub(super) mod studio;
