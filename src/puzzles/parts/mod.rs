//! What every kind of puzzle is made with: chance, levels, options, and the digits of a code.

pub(super) mod credit;
pub(super) mod dice;
pub(super) mod digits;
pub(super) mod fingerprint;
pub(super) mod generator;
pub(super) mod guess;
pub(super) mod level;
pub(super) mod options;
pub(super) mod request;
pub(super) mod statement;
