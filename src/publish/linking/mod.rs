//! Where each link leads, and which of the author's files the site therefore needs.

pub(super) mod copies;
pub(super) mod destination;
pub(super) mod guesses;
pub(super) mod links;
