//! Work that comes back: from a heap of files to one receipt for each pupil.

pub(super) mod claims;
pub(super) mod heap;
pub(super) mod receipt;
pub(super) mod unscored;
