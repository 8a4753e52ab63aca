//! From a site that has been read to its files.
//!
//! `jobs` groups the files, `routes` names them, and `make` makes each on demand, so that a preview
//! only pays for what it shows. `write` keeps them all, and `rehearsal` none. `inputs` says which PDFs
//! need not be made again.

pub(super) mod inputs;
pub(super) mod jobs;
pub(super) mod make;
pub(super) mod navigation;
pub(super) mod preview;
pub(super) mod rehearsal;
pub(super) mod routes;
pub(super) mod search;
pub(super) mod write;
